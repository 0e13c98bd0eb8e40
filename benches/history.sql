-- Fills the database for `scale.rs`. Each of 100,000 players has won the last ten dailies, today's
-- included, and has a copy of game 1, which is over.

BEGIN;

-- The ids are as long and as far apart as real ones. `scale.rs` works them out in the same way.
CREATE TEMP TABLE people AS
WITH RECURSIVE numbers(i) AS (
    SELECT 0
    UNION ALL
    SELECT i + 1 FROM numbers WHERE i < 99999
)
SELECT
    i,
    300000000000000000 + i * 7919000000 AS player,
    (SELECT max(seen_at) FROM members) AS now
FROM numbers;

-- These are dailies #53 to #62.
CREATE TEMP TABLE days AS
SELECT i + 1 AS number, 53 + i AS day FROM people WHERE i < 10;

INSERT INTO players (
    player, theme, last_variant, last_level, current_game, solved_variants, pending_import
)
SELECT player, NULL, 'killer', 'easy', NULL, 'killer', NULL FROM people;

-- Every fifth player is in server 100, and the rest are spread over 997 others.
INSERT INTO members (server, player, name, seen_at)
SELECT iif(i % 5 = 0, 100, 1000 + i % 997), player, 'Player ' || i, now FROM people;

-- Each has ten wins of five minutes, a summary that agrees with them, and has had ten puzzles.
INSERT INTO results (player, number, variant, level, outcome, time, credible, ended_at)
SELECT player, number, 'killer', 'easy', 'won', 300000, 1, now FROM people, days;

INSERT INTO summaries (
    player, variant, level, played, won, streak, best_streak, best_time, timed_wins, total_time
)
SELECT player, 'killer', 'easy', 10, 10, 10, 10, 300000, 10, 3000000 FROM people;

INSERT INTO had (player, variant, level, line, spent)
SELECT player, 'killer', 'easy', number, 1 FROM people, days;

-- The dailies were started at random times, so that a leaderboard has something to sort.
INSERT INTO daily_results (
    player, variant, day, game, zone, outcome, credible, started_at, ended_at
)
SELECT
    player, 'killer', day, i, 'Europe/Paris', 'won', 1,
    now - 100000 - abs(random() % 3000000), now
FROM people, days;

INSERT INTO daily_streaks (player, last_day, run, best_run, has_day_off, extended_at)
SELECT player, 62, 10, 10, 1, now FROM people;

INSERT INTO daily_wins (player, variant, wins, won_at) SELECT player, 'killer', 10, now FROM people;

-- December starts with #42.
INSERT INTO monthly_points (month, variant, player, points, scored_at)
SELECT 42, 'killer', player, 30, now FROM people;

INSERT INTO games (
    id, player, slot, revision, opened_at, touched_at, level, hardest, public, origin, puzzle,
    solution, state, history
)
SELECT
    NULL, people.player, slot, revision, opened_at, touched_at, level, hardest, public, origin,
    puzzle, solution, state, history
FROM people, games
WHERE games.id = 1;

COMMIT;
