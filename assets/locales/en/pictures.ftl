### The words in pictures and PDFs, and their alt text.

## A grid in words, for a screen reader

alt-board = { $variant } Sudoku, with 0 for a blank.
alt-row = Row { $number }: { $values }
alt-cursor = Cursor at { $cursor }.
alt-cages = Cages, as a sum and each cell's row and column. { $cages }.
alt-cage-without-sum = no sum: { $cells }

## The key to the stats card's calendar

stats-won = Won
stats-assisted = Assisted
stats-missed = Missed
alt-calendar = Dailies of the last five weeks: { $won } won, { $assisted } assisted, { $missed } missed

## What stands in place of a grid that may not be seen: a daily's banner, and the cover of a pause

banner-daily = { $level } { $variant }
banner-post = Mini, Classic and Killer
pause-cover = Paused
alt-pause-cover = Paused at { $time }. The grid is hidden.

## The stats card: four tiles of totals, a table with a row for each level, and a calendar

stats-title = { $variant } Sudoku
stats-streak = Streak
stats-best = Best
stats-average = Average
stats-played = Played
stats-daily-streak = Daily streak
stats-best-daily = Best run
stats-won-of = { $won } of { $played }
stats-streak-and-top = { $streak } (top { $best })
alt-stats = { $variant } Sudoku stats
alt-no-time = none
alt-stats-level = { $level }: played { $played }, won { $won }, streak { $streak }, best streak { $best_streak }, best time { $best }, average time { $average }
alt-daily-streak = Daily streak: { $count }
alt-best-daily-run = Best daily run: { $count }

## Printed pages

pdf-title = { $level } { $variant } Sudoku
pdf-rules-classic = Fill every row, column and box with the digits 1 to { $size }.
pdf-rules-killer = Fill every row, column and box with 1 to { $size }. A cage adds up to its number, and repeats no digit.
pdf-solutions = Solutions
pdf-reference-title = Quick reference
pdf-reference-subtitle = For Killer Sudoku
pdf-fresh-puzzle = Fresh puzzle { $number }
pdf-practice = Practice: { $technique }
