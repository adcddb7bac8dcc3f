-- The count and the sum of a busy key's tallies after a time, for one length of
-- window. A row only saves adding them up again, and may be deleted at any time.
CREATE TABLE running_totals (
    key    TEXT NOT NULL,
    span   BIGINT NOT NULL,
    since  BIGINT NOT NULL,
    steps  BIGINT NOT NULL,
    amount TEXT NOT NULL,
    PRIMARY KEY (key, span)
) {{clustered}};
