-- The Discord application of the last start, so that a start with another token can be noticed.
ALTER TABLE host ADD COLUMN application INTEGER;
-- Whether unused parts of the file may hold pieces of rows that a player deleted.
ALTER TABLE host ADD COLUMN has_remnants INTEGER NOT NULL DEFAULT 1 CHECK (has_remnants IN (0, 1));
-- How far `nonet demo` has moved its clock ahead.
ALTER TABLE host ADD COLUMN demo_shift INTEGER NOT NULL DEFAULT 0 CHECK (demo_shift >= 0);

-- When the bot was found to be no longer in the server. Null while it is there.
ALTER TABLE servers ADD COLUMN gone_at INTEGER;

-- For a game that could not be read, the slot that it was taken out of, or 'ended'.
ALTER TABLE games ADD COLUMN set_aside TEXT CHECK (set_aside IS NULL OR slot IS NULL);
CREATE INDEX games_set_aside ON games (id) WHERE set_aside NOT NULL;
ALTER TABLE games ADD COLUMN shared INTEGER NOT NULL DEFAULT 0 CHECK (shared IN (0, 1));

-- A result that was made under a clock that was ahead. It counts in no streak until its date comes.
ALTER TABLE daily_results ADD COLUMN premature INTEGER NOT NULL DEFAULT 0 CHECK (premature IN (0, 1));

-- Unset if the host's clock was set back during the race, so that `ended_at` gives only the order.
ALTER TABLE racers ADD COLUMN timed INTEGER NOT NULL DEFAULT 1 CHECK (timed IN (0, 1));

-- The finishes of racers who have since deleted their data, which hold the others' places.
CREATE TABLE anonymous_finishes (
    race INTEGER NOT NULL REFERENCES races ON DELETE CASCADE,
    outcome TEXT NOT NULL CHECK (outcome IN ('won', 'assisted')),
    ended_at INTEGER NOT NULL,
    timed INTEGER NOT NULL CHECK (timed IN (0, 1))
) STRICT;
CREATE INDEX anonymous_finishes_by_race ON anonymous_finishes (race);

-- Each server's last few daily posts. Yesterday's may still be owed an edit after today's is out.
CREATE TABLE recent_posts (
    -- An id is never used twice, so a late answer from Discord cannot be taken for another post's.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    -- Discord drops a message that repeats the nonce of a recent one.
    nonce TEXT NOT NULL CHECK (length(nonce) BETWEEN 1 AND 25),
    -- Null until Discord is known to have taken it.
    message INTEGER,
    written_at INTEGER NOT NULL,
    changes INTEGER NOT NULL DEFAULT 0 CHECK (changes >= 0),
    refresh_at INTEGER,
    UNIQUE (server, day)
) STRICT;
INSERT INTO recent_posts (server, day, channel, nonce, message, written_at, changes, refresh_at)
    SELECT server, day, channel, printf('%x-%d', channel, day), message, written_at, changes, refresh_at
    FROM posts WHERE server IN (SELECT server FROM servers);
DROP TABLE posts;
ALTER TABLE recent_posts RENAME TO posts;
CREATE INDEX posts_due ON posts (refresh_at);
