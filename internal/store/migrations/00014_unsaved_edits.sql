-- What a person has typed into a proposal's editor and not yet saved. A row is
-- deleted with the proposal's content, and once the proposal no longer waits.
CREATE TABLE unsaved_edits (
    proposal TEXT NOT NULL,
    address  TEXT NOT NULL,
    form     TEXT NOT NULL,
    PRIMARY KEY (proposal, address)
);
{{postgres}} ALTER TABLE unsaved_edits ALTER form SET STATISTICS 0;
