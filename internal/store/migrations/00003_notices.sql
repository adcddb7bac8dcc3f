-- What each colleague has been told of a proposal on a channel, and has still to
-- be told. A row holds no content, and is deleted once nothing more will follow.
-- The row of a daily digest has no proposal, and times in place of events.
CREATE TABLE notices (
    proposal   TEXT NOT NULL,
    channel    TEXT NOT NULL,
    address    TEXT NOT NULL,
    news       TEXT NOT NULL,   -- the kind of the last event that deserves a message of its own
    news_event BIGINT NOT NULL,
    event      BIGINT NOT NULL, -- the proposal's last event
    told       BIGINT NOT NULL, -- the last event that has been dealt with
    ref        TEXT NOT NULL,   -- the channel's name for the last message
    due_since  BIGINT NOT NULL, -- 0 while there is nothing to tell
    PRIMARY KEY (proposal, channel, address)
) {{clustered}};
CREATE INDEX notices_due ON notices (channel, address, proposal) WHERE due_since > 0;
