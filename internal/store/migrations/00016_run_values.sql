-- Values that runs lately returned, and those that agents supplied with nothing to vouch
-- for them, which have no kind. An erasure deletes a proposal's rows.
CREATE TABLE run_values (
    key      TEXT NOT NULL, -- of the agent, the requester, the scope and the value
    kind     TEXT NOT NULL,
    action   TEXT NOT NULL,
    path     TEXT NOT NULL,
    proposal TEXT NOT NULL,
    at       BIGINT NOT NULL,
    until    BIGINT NOT NULL,
    PRIMARY KEY (key, kind, action, path)
) {{clustered}};
CREATE INDEX run_values_by_proposal ON run_values (proposal);
