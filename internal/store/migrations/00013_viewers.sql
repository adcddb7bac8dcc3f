-- Who has a card open. A row is no part of the record, and may be deleted at any time.
CREATE TABLE viewers (
    proposal TEXT NOT NULL,
    address  TEXT NOT NULL,
    until    BIGINT NOT NULL,
    PRIMARY KEY (proposal, address)
) {{clustered}};
