-- Sessions and sign-in links. Only a hash of each secret is stored, and a row
-- is deleted once it has expired.
CREATE TABLE tickets (
    hash       TEXT PRIMARY KEY,
    kind       TEXT NOT NULL,
    address    TEXT NOT NULL,
    next       TEXT NOT NULL,
    expires_at BIGINT NOT NULL
) {{clustered}};
CREATE INDEX tickets_by_address ON tickets (address, kind);
CREATE INDEX tickets_by_expiry ON tickets (expires_at);
