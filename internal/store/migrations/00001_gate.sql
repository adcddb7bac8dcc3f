-- Times are microseconds since 1970, in UTC. A "key" is a keyed hash, so that
-- stops and counters outlive an erasure without holding anyone's address.

-- The log. Rows are only added; an erasure empties salt, payload and content.
-- A proposal's payload is stored here and nowhere else.
CREATE TABLE events (
    seq            {{serial}},
    at             BIGINT NOT NULL,
    kind           TEXT NOT NULL,
    proposal       TEXT NOT NULL,
    actor          TEXT NOT NULL,
    status         TEXT NOT NULL,
    digest         TEXT NOT NULL,
    data           TEXT NOT NULL,
    content_digest TEXT NOT NULL,
    salt           TEXT NOT NULL,
    payload        TEXT NOT NULL,
    content        TEXT NOT NULL
);
CREATE INDEX events_by_proposal ON events (proposal, seq);

-- Ids sort by time. Lists of owners are written ",a,b,". Only search is personal.
CREATE TABLE proposals (
    id         TEXT PRIMARY KEY,
    action     TEXT NOT NULL,
    agent      TEXT NOT NULL,
    status     TEXT NOT NULL,
    verdict    TEXT NOT NULL,
    digest     TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    due_at     BIGINT NOT NULL, -- when time next changes it; 0 for never
    place      TEXT NOT NULL,
    waiting    TEXT NOT NULL,   -- the owners whose attention it asks for
    restricted TEXT NOT NULL,
    runnable   INTEGER NOT NULL,
    desk       TEXT NOT NULL,
    category   TEXT NOT NULL,
    thread     TEXT NOT NULL,
    mail       TEXT NOT NULL,
    revision   BIGINT NOT NULL, -- the event that holds the present payload
    outcome    BIGINT NOT NULL, -- the event that holds the result or the reason; 0 for none
    state      TEXT NOT NULL,
    search     TEXT NOT NULL
);
CREATE INDEX proposals_by_status ON proposals (status, id);
CREATE INDEX proposals_by_agent ON proposals (agent, id);
CREATE INDEX proposals_pending ON proposals (agent) WHERE status = 'pending';
CREATE INDEX proposals_due ON proposals (due_at) WHERE due_at > 0;
CREATE INDEX proposals_runnable ON proposals (id) WHERE runnable = 1;
CREATE INDEX proposals_placed ON proposals (place, expires_at, id, waiting, restricted) WHERE place <> '';
CREATE INDEX proposals_by_thread ON proposals (thread, id) WHERE thread <> '';

-- Finds a proposal again by its payload, an idempotency key or its Message-ID.
CREATE TABLE aliases (
    key      TEXT NOT NULL,
    proposal TEXT NOT NULL,
    payload  TEXT NOT NULL, -- for an idempotency key: the key of the payload it came with
    PRIMARY KEY (key, proposal)
) {{clustered}};

-- What waiting, stopped and cancelled proposals hold over an effect and a target.
CREATE TABLE guards (
    key      TEXT NOT NULL,
    kind     TEXT NOT NULL,
    until    BIGINT NOT NULL,
    proposal TEXT NOT NULL,
    PRIMARY KEY (key, kind, until, proposal)
) {{clustered}};

CREATE TABLE tallies (
    key      TEXT NOT NULL,
    at       BIGINT NOT NULL,
    proposal TEXT NOT NULL,
    step     TEXT NOT NULL,
    amount   TEXT NOT NULL,
    PRIMARY KEY (key, at, proposal, step)
) {{clustered}};
CREATE INDEX tallies_by_proposal ON tallies (proposal);

-- Inbound mail. An erasure empties salt and raw.
CREATE TABLE mails (
    id          TEXT PRIMARY KEY,
    key         TEXT NOT NULL UNIQUE, -- of the desk and the bytes
    desk        TEXT NOT NULL,
    thread      TEXT NOT NULL,
    sender      TEXT NOT NULL,        -- a key
    kind        TEXT NOT NULL,        -- customer, automated or colleague
    received_at BIGINT NOT NULL,
    due_at      BIGINT NOT NULL,      -- when it is queued again; 0 once handled
    proposal    TEXT NOT NULL,
    problem     TEXT NOT NULL,
    salt        TEXT NOT NULL,
    raw         {{bytes}} NOT NULL
);
CREATE INDEX mails_by_thread ON mails (thread, id);
CREATE INDEX mails_due ON mails (due_at) WHERE due_at > 0;

-- The thread of each Message-ID.
CREATE TABLE threads (
    key    TEXT PRIMARY KEY,
    thread TEXT NOT NULL
) {{clustered}};

CREATE TABLE policies (
    digest     TEXT PRIMARY KEY,
    version    BIGINT NOT NULL,
    adopted_at BIGINT NOT NULL,
    text       TEXT NOT NULL
);

-- Small things, as JSON: API keys, standing grants, deputies, the pause switch,
-- mailbox cursors, evaluations and secrets.
CREATE TABLE entries (
    kind  TEXT NOT NULL,
    name  TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (kind, name)
) {{clustered}};
