### The words of the touch grid. None has any markup.

## The screens that are no game in play: a finish, a review and a daily's cover

button-done = Done
card-key-move = Key move { $number } of { $count }.
button-other-games = Other games
card-daily-title = Daily { $day } · { $variant }
card-next-daily = A new one opens tomorrow: use /daily in Discord.
grid-shared = Your result is in the channel.
grid-share-refused = Nonet may not post in that channel. You can still share the result from chat.
grid-share-slow = Discord has not yet said whether your result is in the channel.

## The card and the marks of whichever panel a game in play has open

card-removes = This removes { $removal }.
button-close = Close
button-play-on = Play on
button-next-hint = Next hint
button-to-digit = To digit
button-yes = Yes

## Each message that starts with page- is handed to the browser, which only fills in its arguments.
## So none of them may have a selector or a function

page-list-locale = { list-locale }

## The buttons, the menus and the list of keys

page-pause = { button-pause }
page-sudoku = Sudoku
page-cage-helper = Cage helper
page-keypad = Keypad
page-more = More
page-choose-a-puzzle = Choose a puzzle
page-killer = { variant-killer }
page-mini = Mini
page-mini-killer = Mini Killer
page-mini-daily = Mini daily
page-classic = { variant-classic }
page-keys = Keys
page-undo = Undo
page-redo = { button-redo }
page-notes = Notes
page-erase = Erase
page-hint = { button-hint }
page-help = Help
page-nudge = { button-nudge }
page-check = { button-check }
page-show-mistakes = { button-show-mistakes }
page-auto-notes = { button-auto-notes }
page-game = Game
page-new-puzzle = { button-new-puzzle }
page-clear = { button-clear }
page-give-up = { button-give-up }
page-close = { button-close }
page-today = Today
page-killer-daily = Killer daily
page-classic-daily = Classic daily
page-easy = { level-easy }
page-medium = { level-medium }
page-hard = { level-hard }
page-expert = { level-expert }
page-extreme = { level-extreme }
page-go-on-with = Go on with
page-keys-digit = A digit
page-keys-digit-does = Place a digit, or note it in several cells
page-keys-note = Shift + digit
page-keys-note-does = Add or remove a note
page-keys-n-does = Turn notes on or off
page-keys-arrows = Arrows
page-keys-arrows-do = Move; with Shift, select several cells
page-keys-drag = Drag, Shift + click
page-keys-drag-does = Select several cells
page-keys-erase = Backspace, Delete, 0
page-keys-undo = Ctrl + Z
page-keys-redo = Ctrl + Y
page-keys-redo-does = Redo, as does Ctrl + Shift + Z
page-keys-h-does = Hint; Enter then applies it
page-keys-escape = Esc
page-keys-escape-does = Close a hint, or select nothing
page-keys-list = This list
page-keys-mac = On a Mac, Cmd works as Ctrl.
page-hide-mistakes = { button-hide-mistakes }
page-playing-as = Playing as { $name }
page-how-it-works = How this technique works

## How things stand

page-saved = Saved
page-saving = Saving
page-offline = Offline
page-welcome = Welcome
page-no-game = You have no game going.
page-needs-connection = That needs a connection. Digits and notes do not.
page-no-such-digit = The digits run from 1 to { $size } here.
page-choose-a-cell = Choose a cell first.
page-disconnected = Disconnected

## What a screen reader says of a cell, with commas between

page-cell-clue = clue { $digit }
page-cell-blank = blank
page-cell-notes = notes { $digits }
page-cell-wrong = wrong
page-cell-in-cage = in the { $sum } cage of { $cells }
page-cell-in-plain-cage = in the plain cage of { $cells }

## The cage helper and the calculator

page-sum-and-size = { $sum } in { $size }
page-set = Set { $set }
page-set-misfit = Set { $set }, which does not fit
page-pencil-in = { button-pencil-in }
page-clear-around = { button-clear-around }
page-selection-total = These total { $total }.
page-known-total = Whole cages and digits make { $total }.

# $working is such as "45 − 38 = 7". $cells is a list of cells, or a page-other-cells.
page-left-inside = In { $houses }, that leaves { $working } for { $cells }.
page-left-outside = Outside { $houses }, that leaves { $working } for { $cells }.

# There are always six or more.
page-other-cells = the other { $count } cells
page-row = { row }
page-column = { column }
page-box = { box }
page-rows = { rows }
page-columns = { columns }
page-boxes = { boxes }

## Signing in

page-could-not-sign-in = Could not sign in
page-try-again = Try again
page-back-to-game = Back to your game
page-needs-link = Use /grid in Discord for a link to your game.
page-unreachable = Nonet cannot be reached just now.
page-discord-silent = Discord did not answer. Close this, and use /grid again.
page-discord-refused = Discord turned the Activity away. Close this, and use /grid again.
page-needs-permission = Nonet needs your permission to see who you are. Close this, and use /grid again.
