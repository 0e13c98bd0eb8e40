-- Fills the database for `season.rs`. Each of 50,000 players has finished three in five of the last
-- 365 days' dailies, taking the variants in turn, and every tenth player is in server 100.

BEGIN;

CREATE TEMP TABLE people AS
WITH RECURSIVE numbers(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM numbers WHERE i < 49999)
SELECT i, 300000000000000000 + i * 7919000000 AS player, (SELECT max(seen_at) FROM members) AS now
FROM numbers;

-- The last is #437, which is 31 December 2027.
CREATE TEMP TABLE days AS SELECT 73 + i AS day FROM people WHERE i < 365;

INSERT INTO members (server, player, name, seen_at)
SELECT iif(i % 10 = 0, 100, 1000 + i % 997), player, 'Player ' || i, now FROM people;

INSERT INTO daily_results (player, variant, day, game, zone, outcome, credible, started_at, ended_at)
SELECT
    player, CASE (i / 10 + day) % 3 WHEN 0 THEN 'mini' WHEN 1 THEN 'classic' ELSE 'killer' END,
    day, i, 'UTC', iif((i / 10 + day) % 7 = 0, 'assisted', 'won'), 1,
    now - 100000 - abs(random() % 3000000), now
FROM people CROSS JOIN days WHERE (i / 10 + day) % 5 < 3;

INSERT INTO monthly_points (month, variant, player, points, scored_at)
SELECT day + 1 - strftime('%d', '2026-10-20', day || ' days') AS month, variant, player,
    sum(iif(outcome = 'won', 3, 1)), max(ended_at)
FROM daily_results GROUP BY player, variant, month;

-- Every streak is taken as alive, which gives that board the most to sort.
INSERT INTO daily_streaks (player, last_day, run, best_run, has_day_off, extended_at)
SELECT player, 437, 1 + i % 30, 30, 0, now FROM people;

INSERT INTO daily_wins (player, variant, wins, won_at)
SELECT player, variant, count(*), now FROM people JOIN daily_results USING (player)
WHERE outcome = 'won' GROUP BY player, variant;

COMMIT;
