-- The clock's last reading, by which a jump is noticed. It starts from the latest sign of life,
-- and is 0 if there has been none.
ALTER TABLE host ADD COLUMN clock_at INTEGER NOT NULL DEFAULT 0;
UPDATE host SET clock_at = max(
    alive_at,
    (SELECT coalesce(max(at), 0) FROM interactions),
    (SELECT coalesce(max(touched_at), 0) FROM games),
    (SELECT coalesce(max(written_at), 0) FROM posts)
);

-- The stretch of time that the clock has jumped across. Both are null while it is trusted.
ALTER TABLE host ADD COLUMN jumped_from INTEGER;
ALTER TABLE host ADD COLUMN jumped_to INTEGER;

-- When to ask Discord whether the player is still in the server. It is 14 days after a visit.
ALTER TABLE members ADD COLUMN ask_at INTEGER NOT NULL DEFAULT 0;
UPDATE members SET ask_at = seen_at + 14 * 24 * 60 * 60 * 1000;
CREATE INDEX members_due ON members (ask_at);

-- The race whose lobby the player has pressed since they last saw a game.
ALTER TABLE players ADD COLUMN current_race INTEGER;

-- Keyed hashes of the deleted players who may still be in a copy that an upgrade has left.
CREATE TABLE erasures (hash BLOB PRIMARY KEY CHECK (length(hash) = 32)) STRICT, WITHOUT ROWID;
