### What is said of a game, in chat and on the touch grid, and the buttons under a board.
###
### Messages for chat may use Discord's markup.

## Placeholders

# This fills a private placeholder, and a public answer follows it.
here-it-is = Here it is.

## The keypad, and the form that one of its keys opens

keypad-pick-box = To move, pick a box with the arrows.
keypad-pick-cell = The arrows now pick a cell of { $house }.
keypad-pick-either = The arrows pick a box, and the green keys a cell of it.
keypad-cursor = The cursor is at { $cursor }. { $moving }
legend-notes = notes
legend-undo = undo
legend-next = next blank
legend-erase = erase
legend-cage-sets = cage sets
legend-back = back to boxes
legend-type = type
legend-more = hints and more
form-examples = 245 puts 5 in r2c4 · 240 erases it · 24+136 adds notes · r1c12=56 sets them · b5-3 clears
form-field = Row, column, digit
form-title = Type moves
draft-heading-picture = Read from the picture
draft-heading = Check this grid
draft-playable = Are all the digits right?
draft-solved = Every cell is filled in, and it is all correct.
draft-several-wrong = This has no solution, so one or more digits are wrong. Compare it with your puzzle, and correct them.
draft-digits-missing = This has several solutions, so a digit is missing or misread. Compare it with your puzzle.
draft-suspect = the { $digit } at { $cell }

# $suspects is a list of draft-suspect.
draft-one-wrong = { $count ->
    [one] This has no solution: **{ $suspects }** is probably wrong.
   *[other] This has no solution. Probably one digit is wrong: **{ $suspects }**.
}
draft-doubts = { $count ->
    [one] Look at { $cells }, in the orange frame. It may be misread.
   *[other] Look at { $cells }, in the orange frames. They may be misread.
}
draft-many-doubts = Look at the { $count } cells in orange frames. Some may be misread.
draft-without-notes = Small pencil marks are ignored.
draft-takes-no-notes = Only digits can be corrected here: 245 puts 5 in r2c4, and 240 empties it.
button-yes-play = Yes, play
button-yes-hint = Yes, show a hint
button-correct = Correct a cell
button-go-on-without = Go on without { $cell }
correction-title = Correct the grid
correction-examples = 245 puts 5 in row 2, column 4 · 240 empties that cell
button-post = Post
posted-hint = **{ $name }** posted a hint.

## The buttons of the panels that take the keypad's place

button-nudge = Nudge
button-hint = Hint
button-check = Check
button-auto-notes = Auto notes
button-cage-sets = Cage sets
button-hide-mistakes = Hide mistakes
button-show-mistakes = Show mistakes
button-touch-grid = Touch grid
button-print = Print
button-clear = Clear
button-pause = Pause
button-redo = Redo
button-back = Back
button-give-up = Give up
button-show-solution = Show solution
button-new-puzzle = New puzzle
button-pencil-in = Pencil in
button-clear-around = Clear { $digits } around
button-full-hint = Full hint
button-clear-it = Clear it
button-reveal-it = Reveal it
button-bring-it-back = Bring it back
button-refill-them = Refill them
button-skip = Skip
button-lesson = Lesson
button-apply = Apply
button-apply-next = Apply + next
button-to-next-digit = To next digit
button-next-lesson = Next lesson
button-another = Another
button-refill = Refill
button-keep-mine = Keep mine
button-yes-help-me = Yes, help me
button-yes-end-the-game = Yes, end the game
button-yes-leave-it = Yes, leave it
button-yes-enter-them = Yes, enter them
button-no = No
button-sums = Sums

## A paused board

button-resume = Resume

## The line that says what the last tap or typed move did

new-theme = Your boards are now drawn in the { $theme } theme.
out-of-date = A tap on an out-of-date board is skipped, so a double tap counts once. This is the board now.

## What is said under a board in ordinary play: conflicts, the cage's sets and the notes mode

your-task = **Your task:** { $task }
cage-heading = { $size ->
    [one] **{ $sum } in { $size } cell:**
   *[other] **{ $sum } in { $size } cells:**
}
cage-none-fits = (none fits the digits and notes so far)
cage-always = (always { $digits })
guide-cage-sets = Tap a set to cross it off, or to bring it back.
guide-assists-ranked = Nudge, Hint, Check and Show mistakes are assists: the game then counts as played, not won.
guide-assists = Nudge, Hint, Check and Show mistakes are assists.
guide-cell-notes = Digits are notes in { $cursor }.
guide-cage-notes = Digits are notes in the whole cage of { $cursor }.

## What a first game says, a line at a time. $rule is one of rules-*

guide-first-cage = A dashed cage adds up to its number. { $size ->
    [one] This one has a single cell, so enter { $sum }.
   *[other] So the { $sum } at { $cell } is { $digits }, in an order that you will find later.
}
guide-move-by-green-keys = The green keys are that box's cells. Tap a dot to pick an empty one.
guide-move-by-arrows = The arrows now pick a cell of that box. Pick an empty one.
guide-rule-in-chat = { $rule } The arrows move the blue cell.
guide-rule-on-grid = { $rule } Tap an empty cell.
guide-begin-in-chat = Find the fullest of the outlined boxes. Tap the arrow that points to it.
guide-begin-on-grid = Find the fullest row, column or outlined box. Tap an empty cell in it.
guide-begin-by-cages-in-chat = Find a small cage. Tap the arrow that points to its outlined box.
guide-begin-by-cages-on-grid = Find a small cage. Tap an empty cell in it.
guide-enter = Which digit is not in its row, column or box? If two would fit, try another cell.
guide-enter-in-cage = Which digit fits its cage, row, column and box? If two would, try another cell.
guide-look = Never guess. Look for a cell where only one digit fits.
guide-lead-row = Which digit is missing from the framed row? Tap it.
guide-lead-column = Which digit is missing from the framed column? Tap it.
guide-lead-box = Which digit is missing from the framed box? Tap it.
guide-lead-peers = Which digit is not yet in the blue cell's row, column or box? Tap it.
guide-lead-back = Never guess. Tap the empty cell in the frame, where only one digit fits.
guide-look-at-cages = Never guess. Small cages have the fewest choices.
guide-dead-end = An empty cell has no digit left, so an earlier one is wrong. A hint finds it.
guide-mend-in-chat = Red breaks a rule. Tap ↶ to take your last digit back.
guide-mend-on-grid = Red breaks a rule. Tap Undo to take your last digit back.

## The 45 rule's arithmetic for one house, in words

sums-no-crossing = No cage with a blank in **{ $house }** crosses its edge.
sums-none-inside = No cage lies inside **{ $house }**
sums-inside = The cages inside **{ $house }** total { $total }
sums-over = Those that cover it total { $total }
sums-placed-outside = { $total } of that is placed outside
sums-placed-inside = { $total } more is placed in it

# $amounts is one or more of the clauses above.
sums-for-cells = { $size ->
    [one] { $amounts }, so { $cells } is { $total }.
   *[other] { $amounts }, so { $cells } total { $total }.
}
sums-for-blanks = { $amounts }, so { spelt-size } blanks total { $total }.

## The finish card, and the result that Share posts

button-share = Share
button-remind-me = Remind me
button-play-this-puzzle = Play this puzzle
button-review = Review
button-solution = Solution
shared-won-in = { $name } solved **{ $title }** in **{ $time }**, unassisted.
shared-won = { $name } solved **{ $title }**, unassisted.
shared-assisted-in = { $name } solved **{ $title }** in **{ $time }**, with help.
shared-assisted = { $name } solved **{ $title }**, with help.
shared-played = { $name } played **{ $title }**.
button-play-same-daily = Play daily { $day }

## Stats, settings and privacy

stats-heading = Stats of { $name }
settings-theme = Your boards are drawn in the **{ $theme }** theme. `/settings theme` changes it.
settings-reminder = If you have finished no daily by **{ $time }**, `{ $zone }` time, Nonet sends you a direct message. `/settings reminder_off` ends that.
settings-no-reminder = You have no reminder. `/settings reminder` sets one.

# $name is a language-name, here and below.
settings-language = Nonet writes to you in **{ $name }**. `/settings language` changes that.
data-export = This is everything that Nonet stores about you.
data-ask-delete = **Delete all your data?** Your games, stats, streaks and settings go, in every server, and cannot be brought back. `/privacy export` gives you a copy first.
    Some things stay. Messages that Nonet has already posted stay in their channels, with your name in them. An attempt at today's daily, or at an open challenge, stays spent. Your digits stay on a co-op board, without your name, and an exclusion from a server's boards still holds.
button-yes-delete-it-all = Yes, delete it all
button-no-keep-it = No, keep it
data-deleted = Your data is deleted. If you use Nonet again, you start afresh.
data-kept = Nothing was deleted.

## PDFs and exports

printed = { $count ->
    [one] **{ $title }**: { $count } puzzle.
   *[other] **{ $title }**: { $count } puzzles.
}
printed-with-solutions = { $count ->
    [one] **{ $title }**: { $count } puzzle, with its solution.
   *[other] **{ $title }**: { $count } puzzles, with solutions.
}
export-puzzle = The puzzle, which `/import` reads:
export-progress = Your progress, which `/place` reads:
export-link = Open it in SudokuPad

## The answers to `/grid`

grid-link = Your game, on a grid that you can touch.
grid-link-beside-activity = If the grid does not open inside Discord, open it in your browser.
grid-link-terms = The link is yours alone: it works once, within ten minutes, and that browser then stays signed in.
button-open-the-touch-grid = Open the touch grid
grid-off = This host has not turned the touch grid on. `/play` and `/daily` work here in chat.

## The rules that a grid breaks, in words

more-conflicts = { $count ->
    [one] And { $count } more conflict.
   *[other] And { $count } more conflicts.
}
conflict-in-house = { CAPITAL($house) } repeats { $digit } at { $cells }.
conflict-in-cage = { CAPITAL($cage) } repeats { $digit } at { $cells }.
conflict-of-sum = { CAPITAL($cage) } adds up to { $actual }.

## What is said of a game that is over

finish-solved-in = Solved in { $time }!
finish-solved = Solved!
finish-assisted-in = Solved in { $time }, with help
finish-assisted = Solved, with help
finish-solution = The solution
finish-gave-up = You gave up
finish-out-of-time = The race ran out of time
finish-unfinished = Left unfinished
counts-race = The lobby shows the order.
counts-challenge = The challenge's post shows the standings.
counts-unranked-challenge = Unranked, since the challenge has closed or the puzzle was yours.
counts-archive = From the archive, so it counts for no streak, board or stats.
counts-coop = Co-op counts in nobody's stats.
counts-unranked = Unranked.
counts-won = Won.
counts-played = Played, not won.
ruling-voided = An admin has voided this finish, so it counts on none of this server's boards.
ruling-excluded = An admin has excluded you from this server's boards, posts and contests.
finish-best-time = That is your best time at this level.
finish-too-fast = That is under a second a blank, so it sets no time.
finish-large-batch = One move entered more than { $most } digits, so it sets no time.
finish-clock-set-back = The host's clock was set back during this game, so it has no time.
finish-solution-hidden = The solution stays hidden while others can still play this puzzle.
finish-hardest = Hardest technique needed: { $technique }.
finish-place = { $is_today ->
    [yes] { ordinal-place } of { $count } today in this server.
   *[no] { ordinal-place } of { $count } at this daily in this server.
}
finish-first-here = You are the first in this server to finish it.
finish-first = You are the first to finish it.
finish-place-so-far = { ordinal-place } of { $count } to have finished.

# Discord words $when as "in 9 hours".
finish-next-daily = The next daily opens { $when }: `/daily`
finish-about-dailies = There is a new puzzle for everyone each day: `/daily`
finish-reminder-set = If you have finished no daily by { $time }, { $zone } time, Nonet will remind you.
former-players = Former players
former-player = A former player
share-of-digits = { $count ->
    [one] • { $name } — { $count } right digit
   *[other] • { $name } — { $count } right digits
}
share-of-cells = { $count ->
    [one] • { $name } — { $count } cell
   *[other] • { $name } — { $count } cells
}
win-streak = Win streak: { $count }.
daily-streak = { $count ->
    [0] Finish any daily to start a streak.
    [one] 🔥 Daily streak: { $count } day.
   *[other] 🔥 Daily streak: { $count } days.
}
daily-streak-with-day-off = 🔥 Daily streak: { $count } days. You have a day off: you can miss one day and keep it.
review-wait = You spent { $time } here. This was available.

## What an action did, in a line or a few

wrong-notes = The notes in { $cells } leave out the answer.
wrong-sets = { $count ->
    [one] The true set is crossed off in the cage at { $cells }.
   *[other] The true set is crossed off in the cages at { $cells }.
}
wrong-digits = { $count ->
    [one] { $cells } is wrong.
   *[other] { $cells } are wrong.
}
undid = Undid { $step }.
redid = Redid { $step }.
superseded = Others have changed those cells since, so that step stays.
cleared = Cleared the board. Undo brings it all back.
filled-notes = Filled in the notes.
pencilled-in = Pencilled in the open sets.

# $effect is one of effect-*, here and below.
cleared-around = { CAPITAL($effect) }.
checked-right = Checked: everything so far is right.

# $slips is one or more of the sentences wrong-*.
checked-wrong = ⚠ Checked. { $slips }
a-teammate = A teammate
overtaken-by-digit = { $name } has just put { a-digit } in { $cell }, so your move was not made.
overtaken = { $name } has just changed { $cell }, so your move was not made.
entered-nothing = That changed nothing.
entered = Entered { $moves }.
erased = Erased { $cell }.
practice-on-track = { $left ->
    [one] Good: the same step removes { $left } more note.
   *[other] Good: the same step removes { $left } more notes.
}
practice-beside = Not wrong, but not the step that the task asks for.
practice-false-digit = ⚠ { $cell } is not { $digit }. Undo takes it back.
practice-true-note = ⚠ { $cell } must keep its { $digit }. Undo puts it back.
applied-erasure = Cleared the wrong { $digit } from { $cell }.
applied-refill = Refilled { $cells }.
effect-placed = placed { $cell }={ $digit }
applied-step = { $technique } ({ $area })
applied-reveal = Revealed: { $effect }.
applied-one-step = { $step }: { $effect }.

# This follows a numbered list of applied-step.
applied-steps = That { $effect }.
effect-removed = removed { $removal }

# Both numbers are 4 or more.
effect-removed-many = removed { $notes } notes from { $cells } cells

## What a player is told when they have asked for too much

limit-slow-jobs = The limit is { $most } prints, imports, posted hints, races, challenges or co-op boards a minute.
limit-games-a-minute = The limit is { $most } new games a minute.
limit-games-a-day = The limit is { $most } new games a day.
wait-seconds = { $count ->
    [one] Try again in { $count } second.
   *[other] Try again in { $count } seconds.
}
wait-minutes = { $count ->
    [one] Try again in { $count } minute.
   *[other] Try again in { $count } minutes.
}
wait-hours = { $count ->
    [one] Try again in { $count } hour.
   *[other] Try again in { $count } hours.
}

## What a game is called, and what a player is told before they start a daily

title-bank = { $variant } · { $level } · { $id }
title-replay = { $variant } · { $level } · { $id } (replay)
title-fresh = { $variant } · { $level }

# $day is a daily's number, such as #66, here and elsewhere.
title-daily = Daily { $day } · { $variant } · { $level }
title-race = Race · { $variant } · { $level }

# $id is a challenge's number.
title-challenge = Challenge { $id } · { $variant } · { $level }
title-unranked-challenge = Challenge { $id } · { $variant } · { $level } (unranked)
title-archive = Archive · Daily { $day } · { $variant } · { $level }
title-coop = Co-op · { $variant } · { $level }
title-imported = Imported · { $variant } · { $level }
title-practice = Practice · { $variant } · { $technique }
rules-classic = Fill every row, column and box with 1 to { $size }, once each.
rules-killer = Fill every row, column and box with 1 to { $size }, once each. A dashed cage adds up to its number, and repeats no digit.
cover-terms = One attempt, timed from start to finish. Hints are allowed.
cover-challenge-terms = One attempt, timed from start to finish. With a hint, you rank behind those who needed none.
cover-usual-time = { $count ->
    [one] It usually takes { $count } minute.
   *[other] It usually takes { $count } minutes.
}
cover-earlier = Daily { $earlier } is unfinished and still counts. Starting { $day } closes it.
old-post-heading = That post is for daily { $day }.
old-post = Today's is { $today }. You can still play { $day }. From the archive it counts for no streak, board or stats.
use-attempt-heading = Use up your one attempt at daily { $day }?
use-attempt = Its date is still open in some time zones. From the archive it counts for no streak, board or stats.

## The heading and the text of a hint, a nudge, a verdict, a question or a pause

paused-heading = Paused.
nudge-heading = Nudge.
paused-contest = The grid is hidden, but the time that ranks you runs on.
paused = The timer is stopped, and the grid hidden.
place-in-plan = Step { $number } of { $length } toward a digit
task-method = Use { $technique }, then place the digit or remove the notes that it tells you to.
task-pattern = Find { $technique }, then place the digit or remove the notes that it tells you to.
hint-wrong-digit-heading = A wrong digit
hint-wrong-digit = The { $digit } in { $cell } is not part of the solution, so it has to go first.
hint-reveal-heading = No step found
hint-reveal = None of Nonet's techniques works here, but it can reveal { $cell }.
hint-wrong-sets-heading = Check your sets
hint-wrong-notes-heading = Check your notes
hint-wrong-notes = { $slips } Have them refilled, or Skip if you only note some digits.

# A heading, such as a technique's name, that runs on into its text.
hint-heading = { $heading }.
nudge-wrong-digit = One of your digits in { $area } is wrong.
nudge-wrong-notes = Your notes in { $area } rule out something true.
nudge-stuck = None of Nonet's techniques works here, but a hint can reveal a cell.
task-passed-heading = That is { $technique }.
task-passed = You have passed this lesson.
task-shown-heading = The hint has shown you { $technique }.
task-shown = To pass the lesson, find it yourself in another puzzle.

## What a player is asked before they lose a win or a game, and what they are told if not asked

ask-keep-notes = Refill your own notes, or keep them?
keep-notes-choice = Refill writes every candidate in every cell. Keep mine fills only the cells without notes, and takes what is impossible out of yours, so an answer that you left out stays out.
ask-give-up = Give up?
ask-show-solution = Show the solution, and end the game?
ask-leave = Leave this game for the new one?
ask-large-batch = Enter { $count } digits at once?
large-batch-cost = A move of more than { $most } digits sets no time. You could still win, and would rank behind those who have a time. To keep your time, enter { $most } or fewer in each move.

# $cost is one of the clauses cost-*.
cost = { CAPITAL($cost) }.
cost-and-streaks = { CAPITAL($cost) }, and end { $streaks }.
ask-check = Check the board?
ask-show-mistakes = Show mistakes?
ask-nudge = Take a nudge?
ask-hint = Take a hint?
cost-race = You would be out of this race
cost-place = You would rank behind everyone who finishes unassisted
cost-challenge = You would be out of this challenge, with no second attempt
cost-daily-win = It would still count for your daily streak, but set no ranked time
cost-coop = It would end for everyone
cost-win = It would count as played, not won
cost-progress = Your progress in it would be lost
your-daily-streak = your daily streak of { $count }
your-win-streak = your win streak of { $count }
assisted-ranked = That was an assist, so this game now counts as played, not won.
assisted-coop = That was an assist, so the whole team's finish will say "with help".
assisted-unranked = That was an assist, which costs nothing in an unranked game.

## Naming an undo step, so that Undo and Redo can say what they did

step-clear = Clear
step-auto-notes = Auto notes
step-pencil-in = Pencil in
step-cage-sets = the change to the cage sets at { $cells }
step-hint-about = the hint about { $cells }
step-hint-to-digits = the hint that led to { $digits }
step-notes = the change to the notes in { $cells }
step-annotation = the change to the marks in { $cells }
step-erasing = erasing { $cell }
