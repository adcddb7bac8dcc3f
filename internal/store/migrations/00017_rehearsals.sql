-- The past mail that a rehearsal has read. An erasure leaves only the keys and
-- the readers of a row, so that no later rehearsal reads the mail again.
CREATE TABLE rehearsed (
    id         TEXT PRIMARY KEY, -- the key that the same mail has in mails
    desk       TEXT NOT NULL,
    kind       TEXT NOT NULL,    -- received, sent or erased
    digest     TEXT NOT NULL,    -- a key of its bytes
    message    TEXT NOT NULL,    -- keys of Message-IDs: its own, the one it answers, and its thread's first
    parent     TEXT NOT NULL,
    thread     TEXT NOT NULL,
    written_at BIGINT NOT NULL,
    place      TEXT NOT NULL,
    problem    TEXT NOT NULL,
    seen_by    TEXT NOT NULL,    -- the last run that found it in the source
    listed     INTEGER NOT NULL, -- 1 if the desk's rehearsal counts it
    judged_in  TEXT NOT NULL,    -- the round that verdict, restricted and result are from
    failed_in  TEXT NOT NULL,    -- the last run in which a model failed on it
    verdict    TEXT NOT NULL,
    restricted TEXT NOT NULL,
    result     TEXT NOT NULL,
    answer     TEXT NOT NULL,    -- the id of what a colleague sent
    differs    INTEGER NOT NULL,
    mark       TEXT NOT NULL
);
CREATE INDEX rehearsed_by_message ON rehearsed (message);
CREATE INDEX rehearsed_by_parent ON rehearsed (parent);
CREATE INDEX rehearsed_by_thread ON rehearsed (thread);

-- Apart, since SQLite rewrites the whole of a row that changes.
CREATE TABLE rehearsed_bytes (
    mail TEXT PRIMARY KEY,
    raw  {{bytes}} NOT NULL
);

CREATE TABLE rehearsed_causes (
    mail  TEXT NOT NULL,
    cause TEXT NOT NULL,
    gist  TEXT NOT NULL,
    words TEXT NOT NULL
);
CREATE INDEX rehearsed_causes_by_mail ON rehearsed_causes (mail);
{{postgres}} ALTER TABLE rehearsed ALTER place SET STATISTICS 0, ALTER problem SET STATISTICS 0, ALTER result SET STATISTICS 0;
{{postgres}} ALTER TABLE rehearsed_bytes ALTER raw SET STATISTICS 0;
{{postgres}} ALTER TABLE rehearsed_causes ALTER gist SET STATISTICS 0, ALTER words SET STATISTICS 0;
