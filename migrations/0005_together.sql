-- An assisted finish holds a daily streak, so a streak can last beyond its last win.
ALTER TABLE daily_records ADD COLUMN kept_until INTEGER;
-- When the daily of `last_win` was won, which orders those who share a place.
ALTER TABLE daily_records ADD COLUMN won_at INTEGER;

-- Every streak is counted again by that rule. A run is a stretch of finished dailies with no day
-- between them but excused ones, and its length is its number of wins.
CREATE TEMP TABLE runs AS
WITH finishes AS (
    SELECT player, variant, day, outcome, ended_at,
        lag(day) OVER (PARTITION BY player, variant ORDER BY day) AS previous
    FROM daily_results WHERE outcome IN ('won', 'assisted') AND NOT premature
), numbered AS (
    SELECT *, sum(
        previous IS NULL OR day - previous - 1 >
            (SELECT count(*) FROM excused WHERE excused.day > previous AND excused.day < finishes.day)
    ) OVER (PARTITION BY player, variant ORDER BY day) AS number
    FROM finishes
)
SELECT player, variant, sum(outcome = 'won') AS length, max(day) AS last_day
FROM numbered GROUP BY player, variant, number HAVING length > 0;
CREATE INDEX temp.runs_by_player ON runs (player, variant, last_day);

UPDATE daily_records AS record SET
    (kept_until, run) = (
        SELECT last_day, length FROM runs
        WHERE (player, variant) = (record.player, record.variant) ORDER BY last_day DESC LIMIT 1
    ),
    best_run = (SELECT max(length) FROM runs WHERE (player, variant) = (record.player, record.variant)),
    won_at = (
        SELECT ended_at FROM daily_results
        WHERE (player, variant, day) = (record.player, record.variant, record.last_win)
    )
WHERE (player, variant) IN (SELECT player, variant FROM runs);
DROP TABLE runs;

-- A daily that was given up or left since then has ended the last run.
UPDATE daily_records AS record SET run = 0 WHERE EXISTS (
    SELECT 1 FROM daily_results
    WHERE (player, variant) = (record.player, record.variant) AND day > record.kept_until
        AND outcome NOT IN ('won', 'assisted') AND NOT premature AND day NOT IN excused
);

-- Follows from daily_results. A month goes by the number of its first day.
CREATE TABLE monthly_points (
    month INTEGER NOT NULL,
    variant TEXT NOT NULL,
    player INTEGER NOT NULL,
    points INTEGER NOT NULL CHECK (points > 0),
    scored_at INTEGER NOT NULL,
    PRIMARY KEY (month, variant, player)
) STRICT, WITHOUT ROWID;
INSERT INTO monthly_points (month, variant, player, points, scored_at)
    SELECT day + 1 - strftime('%d', '2026-10-20', day || ' days') AS month, variant, player,
        sum(iif(outcome = 'won', 3, 1)), max(ended_at)
    FROM daily_results WHERE outcome IN ('won', 'assisted') GROUP BY month, variant, player;
CREATE INDEX monthly_points_by_player ON monthly_points (player);

-- Keyed hashes of the players whom a server keeps off its boards. They outlast a player's data.
CREATE TABLE exclusions (
    server INTEGER NOT NULL,
    hash BLOB NOT NULL CHECK (length(hash) = 32),
    PRIMARY KEY (server, hash)
) STRICT, WITHOUT ROWID;

-- The same players by id and name, for as long as Nonet has their data.
CREATE TABLE excluded_players (
    server INTEGER NOT NULL,
    player INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (server, player)
) STRICT, WITHOUT ROWID;

-- The role that each post pings, and whether each gets a thread.
ALTER TABLE servers ADD COLUMN role INTEGER;
ALTER TABLE servers ADD COLUMN has_threads INTEGER NOT NULL DEFAULT 0 CHECK (has_threads IN (0, 1));

-- The last time that each part of a server's post went wrong.
CREATE TABLE post_failures (
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    part TEXT NOT NULL CHECK (part IN ('message', 'ping', 'thread')),
    -- Discord's own code for the cause, if it gave one.
    code INTEGER,
    failed_at INTEGER NOT NULL,
    PRIMARY KEY (server, part)
) STRICT, WITHOUT ROWID;

CREATE TABLE reminders (
    player INTEGER PRIMARY KEY,
    hour INTEGER NOT NULL CHECK (hour BETWEEN 0 AND 23),
    zone TEXT NOT NULL,
    -- Null once it has stopped.
    due_at INTEGER,
    reminded_day INTEGER,
    -- The last daily that the player started, and how many days they have been reminded since.
    started_day INTEGER,
    unheeded INTEGER NOT NULL CHECK (unheeded >= 0)
) STRICT;
CREATE INDEX reminders_due ON reminders (due_at);

-- A co-op board is a row of `games` that belongs to no player and has no slot.
CREATE TABLE coops (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    server INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    message INTEGER,
    -- Which seat last changed each cell, as JSON.
    ledger TEXT NOT NULL,
    changes INTEGER NOT NULL DEFAULT 0 CHECK (changes >= 0),
    written_at INTEGER NOT NULL,
    refresh_at INTEGER
) STRICT;
CREATE INDEX coops_due ON coops (refresh_at);

CREATE TABLE coop_seats (
    -- A ledger holds this id, so it is never used twice.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game INTEGER NOT NULL REFERENCES coops ON DELETE CASCADE,
    player INTEGER NOT NULL,
    name TEXT NOT NULL,
    is_opener INTEGER NOT NULL CHECK (is_opener IN (0, 1)),
    -- The opener's seat is kept for them until they join.
    presence TEXT NOT NULL CHECK (presence IN ('kept', 'seated', 'left')),
    state TEXT NOT NULL,
    history BLOB NOT NULL,
    -- The revisions that this seat's last few saves made, as JSON.
    saves TEXT NOT NULL,
    UNIQUE (game, player)
) STRICT;
CREATE INDEX coop_seats_by_player ON coop_seats (player);
CREATE UNIQUE INDEX coop_seats_taken ON coop_seats (player) WHERE presence = 'seated';
