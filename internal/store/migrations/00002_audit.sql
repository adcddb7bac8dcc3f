-- The log's Merkle tree, a run of leaves to a row. Only the last row changes.
CREATE TABLE seals (
    start      BIGINT PRIMARY KEY, -- how many leaves come before it
    last_event BIGINT NOT NULL,
    peaks      {{bytes}} NOT NULL, -- of the tree before it
    leaves     {{bytes}} NOT NULL, -- for each event, 8 bytes of seq and 32 of hash
    checkpoint TEXT NOT NULL,      -- the signed root of the tree up to its end
    signer     TEXT NOT NULL       -- the public key that signed it
);
CREATE INDEX seals_by_event ON seals (last_event);

-- The event that erased a mail; 0 for none.
ALTER TABLE mails ADD COLUMN erased BIGINT NOT NULL DEFAULT 0;

-- The planner's statistics would keep samples of what an erasure removes.
{{postgres}} ALTER TABLE events ALTER payload SET STATISTICS 0, ALTER content SET STATISTICS 0, ALTER salt SET STATISTICS 0;
{{postgres}} ALTER TABLE mails ALTER raw SET STATISTICS 0, ALTER problem SET STATISTICS 0, ALTER salt SET STATISTICS 0;
{{postgres}} ALTER TABLE proposals ALTER search SET STATISTICS 0;
