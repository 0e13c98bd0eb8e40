-- A daily's boards list every finisher, and no longer just those with a time.
DROP INDEX daily_times;
CREATE INDEX daily_finishes
    ON daily_results (day, variant, player, started_at, ended_at, outcome, credible, premature)
    WHERE outcome IN ('won', 'assisted');

-- Follows from daily_results.
CREATE TABLE daily_wins (
    player INTEGER NOT NULL,
    variant TEXT NOT NULL,
    wins INTEGER NOT NULL CHECK (wins > 0),
    -- When the latest of them came, which orders those who share a place.
    won_at INTEGER NOT NULL,
    PRIMARY KEY (player, variant)
) STRICT, WITHOUT ROWID;

INSERT INTO daily_wins (player, variant, wins, won_at)
    SELECT player, variant, count(*), max(ended_at)
    FROM daily_results WHERE outcome = 'won' AND NOT premature GROUP BY player, variant;

DROP TABLE daily_records;

-- Follows from daily_results and excused. A player has one streak, across all dailies.
CREATE TABLE daily_streaks (
    player INTEGER PRIMARY KEY,
    last_day INTEGER NOT NULL,
    run INTEGER NOT NULL CHECK (run > 0),
    best_run INTEGER NOT NULL CHECK (best_run >= run),
    has_day_off INTEGER NOT NULL CHECK (has_day_off IN (0, 1)),
    -- When the first daily of `last_day` was finished, which orders those who share a place.
    extended_at INTEGER NOT NULL
) STRICT;

-- Each day on which a player finished a daily, and how many days they had missed just before it.
CREATE TEMP TABLE days_played AS
WITH days AS (
    SELECT player, day, min(ended_at) AS at,
        row_number() OVER in_order AS number, lag(day) OVER in_order AS previous
    FROM daily_results WHERE outcome IN ('won', 'assisted') AND NOT premature
    GROUP BY player, day
    WINDOW in_order AS (PARTITION BY player ORDER BY day)
)
SELECT player, number, day, at, day - previous - 1 -
    (SELECT count(*) FROM excused WHERE excused.day > previous AND excused.day < days.day) AS missed
FROM days;

CREATE UNIQUE INDEX temp.days_played_in_order ON days_played (player, number);

-- Every streak is counted by the rule of `src/stats/streaks.rs`, a day at a time.
WITH RECURSIVE steps (player, number, day, at, run, best_run, has_day_off) AS (
    SELECT player, number, day, at, 1, 1, 0 FROM days_played WHERE number = 1
    UNION ALL
    SELECT next.player, next.number, next.day, next.at,
        iif(missed <= has_day_off, run + 1, 1),
        max(best_run, iif(missed <= has_day_off, run + 1, 1)),
        missed < has_day_off OR (missed <= has_day_off AND (run + 1) % 7 = 0)
    FROM steps JOIN days_played AS next
        ON next.player = steps.player AND next.number = steps.number + 1
)
INSERT INTO daily_streaks (player, last_day, run, best_run, has_day_off, extended_at)
    SELECT player, max(day), run, best_run, has_day_off, at FROM steps GROUP BY player;

DROP TABLE days_played;

-- The variants of which the player has solved a puzzle, with spaces between.
ALTER TABLE players ADD COLUMN solved_variants TEXT NOT NULL DEFAULT '';

UPDATE players SET solved_variants = coalesce(
    (
        SELECT group_concat(variant, ' ') FROM (
            SELECT DISTINCT variant FROM results
            WHERE player = players.player AND outcome IN ('won', 'assisted')
        )
    ),
    iif(has_solved, last_variant, '')
);

ALTER TABLE players DROP COLUMN has_solved;

-- A daily now counts as the variant last played. Whoever has played nothing starts on a Mini.
UPDATE players SET last_variant = coalesce(
    (SELECT variant FROM results WHERE player = players.player ORDER BY number DESC LIMIT 1),
    iif(current_game IS NULL, 'mini', last_variant)
);

ALTER TABLE players ADD COLUMN prefers_grid INTEGER NOT NULL DEFAULT 0 CHECK (prefers_grid IN (0, 1));

-- The daily whose cover the player has seen since they last saw a game.
ALTER TABLE players ADD COLUMN cover_variant TEXT;
ALTER TABLE players ADD COLUMN cover_day INTEGER CHECK ((cover_day IS NULL) = (cover_variant IS NULL));

-- What a player has been offered unasked, which happens only once.
CREATE TABLE suggestions (
    player INTEGER NOT NULL,
    subject TEXT NOT NULL CHECK (subject IN ('mini-killer', 'daily-post')),
    -- It is 0 for a subject that is of no one server.
    server INTEGER NOT NULL,
    PRIMARY KEY (player, subject, server)
) STRICT, WITHOUT ROWID;

-- The channel from which the touch grid was opened, and to which it shares a result.
ALTER TABLE grid_keys ADD COLUMN channel INTEGER;

-- A server that the bot joined before this moment has had Nonet already, and gets no welcome.
ALTER TABLE host ADD COLUMN welcomes_from INTEGER NOT NULL DEFAULT 0;
UPDATE host SET welcomes_from = min(clock_at, unixepoch() * 1000);
