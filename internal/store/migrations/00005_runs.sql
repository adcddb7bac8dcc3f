-- Which proposals have started to run on an effect and a target, in the log's order.
CREATE TABLE runs (
    key      TEXT NOT NULL,
    event    BIGINT NOT NULL,
    proposal TEXT NOT NULL,
    PRIMARY KEY (key, event)
) {{clustered}};
