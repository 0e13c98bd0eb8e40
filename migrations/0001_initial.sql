-- Times are milliseconds since 1970 and durations are milliseconds. A day is a daily's number.
-- Players, servers, channels and messages go by their Discord ids.

PRAGMA application_id = 0x4E6F6E65;

CREATE TABLE host (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    hash_key BLOB NOT NULL,
    alive_at INTEGER NOT NULL
) STRICT;
INSERT INTO host VALUES (1, randomblob(32), 0);

-- Discord may deliver an interaction twice.
CREATE TABLE interactions (id INTEGER PRIMARY KEY, at INTEGER NOT NULL) STRICT;

CREATE TABLE players (
    player INTEGER PRIMARY KEY,
    theme TEXT,
    last_variant TEXT NOT NULL,
    last_level TEXT NOT NULL,
    current_game INTEGER,
    has_solved INTEGER NOT NULL,
    pending_import TEXT
) STRICT;

CREATE TABLE games (
    -- Buttons carry this id, so it is never used twice.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player INTEGER NOT NULL,
    -- Null once the game is over.
    slot TEXT,
    revision INTEGER NOT NULL,
    opened_at INTEGER NOT NULL,
    touched_at INTEGER NOT NULL,
    level TEXT NOT NULL,
    hardest TEXT,
    public INTEGER NOT NULL,
    origin TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    solution TEXT NOT NULL,
    state TEXT NOT NULL,
    history BLOB NOT NULL
) STRICT;
CREATE UNIQUE INDEX games_by_player ON games (player, slot);
CREATE INDEX games_over ON games (touched_at) WHERE slot IS NULL;

-- The bank puzzles that a player has met. A spent one no longer counts in their stats.
CREATE TABLE had (
    player INTEGER NOT NULL,
    variant TEXT NOT NULL,
    level TEXT NOT NULL,
    line INTEGER NOT NULL,
    spent INTEGER NOT NULL,
    PRIMARY KEY (player, variant, level, line)
) STRICT, WITHOUT ROWID;

CREATE TABLE results (
    player INTEGER NOT NULL,
    -- Counts this player's results, in the order in which they came.
    number INTEGER NOT NULL,
    variant TEXT NOT NULL,
    level TEXT NOT NULL,
    outcome TEXT NOT NULL,
    time INTEGER NOT NULL,
    credible INTEGER NOT NULL,
    ended_at INTEGER NOT NULL,
    PRIMARY KEY (player, number)
) STRICT, WITHOUT ROWID;

-- Follows from results.
CREATE TABLE summaries (
    player INTEGER NOT NULL,
    variant TEXT NOT NULL,
    level TEXT NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    best_time INTEGER,
    timed_wins INTEGER NOT NULL,
    total_time INTEGER NOT NULL,
    PRIMARY KEY (player, variant, level)
) STRICT, WITHOUT ROWID;

CREATE TABLE dailies (
    day INTEGER NOT NULL,
    variant TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    solution TEXT NOT NULL,
    PRIMARY KEY (day, variant)
) STRICT, WITHOUT ROWID;

CREATE TABLE daily_results (
    player INTEGER NOT NULL,
    variant TEXT NOT NULL,
    day INTEGER NOT NULL,
    game INTEGER NOT NULL,
    zone TEXT NOT NULL,
    outcome TEXT NOT NULL,
    credible INTEGER NOT NULL,
    started_at INTEGER NOT NULL,
    ended_at INTEGER NOT NULL,
    PRIMARY KEY (player, variant, day)
) STRICT, WITHOUT ROWID;
CREATE INDEX daily_times ON daily_results (day, variant, player, started_at, ended_at, outcome, credible)
    WHERE outcome = 'won' AND credible;

-- Follows from daily_results and excused.
CREATE TABLE daily_records (
    player INTEGER NOT NULL,
    variant TEXT NOT NULL,
    wins INTEGER NOT NULL,
    last_win INTEGER,
    run INTEGER NOT NULL,
    best_run INTEGER NOT NULL,
    PRIMARY KEY (player, variant)
) STRICT, WITHOUT ROWID;

CREATE TABLE excused (day INTEGER PRIMARY KEY) STRICT;

-- Keyed hashes of the attempts that deleted players made at dailies which are still open.
CREATE TABLE spent_attempts (hash BLOB PRIMARY KEY, day INTEGER NOT NULL) STRICT, WITHOUT ROWID;

CREATE TABLE servers (
    server INTEGER PRIMARY KEY,
    zone TEXT NOT NULL,
    hour INTEGER NOT NULL,
    channel INTEGER,
    -- Null while posts are off.
    next_post_at INTEGER
) STRICT;
CREATE INDEX servers_due ON servers (next_post_at);

CREATE TABLE members (
    server INTEGER NOT NULL,
    player INTEGER NOT NULL,
    name TEXT NOT NULL,
    seen_at INTEGER NOT NULL,
    PRIMARY KEY (server, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_by_player ON members (player);

CREATE TABLE voids (
    server INTEGER NOT NULL,
    day INTEGER NOT NULL,
    player INTEGER NOT NULL,
    PRIMARY KEY (server, day, player)
) STRICT, WITHOUT ROWID;

-- Each server's latest daily post.
CREATE TABLE posts (
    server INTEGER PRIMARY KEY,
    day INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    -- Null until Discord is known to have taken it.
    message INTEGER,
    written_at INTEGER NOT NULL,
    changes INTEGER NOT NULL DEFAULT 0,
    refresh_at INTEGER
) STRICT;
CREATE INDEX posts_due ON posts (refresh_at);

CREATE TABLE races (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    message INTEGER,
    variant TEXT NOT NULL,
    level TEXT NOT NULL,
    -- When the lobby lapses; once the race has started, when it ends.
    deadline INTEGER NOT NULL,
    started_at INTEGER,
    puzzle TEXT,
    solution TEXT,
    changes INTEGER NOT NULL DEFAULT 0,
    refresh_at INTEGER
) STRICT;
CREATE INDEX races_by_deadline ON races (deadline);
CREATE INDEX races_due ON races (refresh_at);

CREATE TABLE racers (
    -- The order of joining. A race's first racer may start it.
    id INTEGER PRIMARY KEY,
    race INTEGER NOT NULL REFERENCES races ON DELETE CASCADE,
    player INTEGER NOT NULL,
    name TEXT NOT NULL,
    game INTEGER,
    filled INTEGER NOT NULL DEFAULT 0,
    outcome TEXT,
    ended_at INTEGER,
    UNIQUE (race, player)
) STRICT;
CREATE INDEX racers_by_player ON racers (player);
