### The words of the touch grid. None has any markup.

## The screens that are no game in play: a finish, a review and a daily's cover

button-done = Done
card-key-move = Key move { $number } of { $count }.
card-daily-title = Daily { $day } · { $variant }
card-next-daily = A new one opens tomorrow.
card-about-dailies = There is a new puzzle for everyone each day.
card-standing = { $place }. { $name } — { $figure }
home-go-on-with = Go on with { $title }
home-done = ✓ { $title } — done
home-given-up = { $title } — given up
grid-earlier-daily = This is an earlier day's daily. Today's is on Home.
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
page-classic = { variant-classic }
page-keys = Keys
page-undo = Undo
page-redo = { button-redo }
page-notes = Notes
page-corner = Corner
page-colour = Colour
page-select = Select
page-home = Home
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
page-easy = { level-easy }
page-medium = { level-medium }
page-hard = { level-hard }
page-expert = { level-expert }
page-extreme = { level-extreme }
page-keys-digit = A digit
page-keys-digit-does = Place a digit, or note it in several cells
page-keys-note = Shift or Ctrl + digit
page-keys-note-does = Add or remove a note
page-keys-modes-do = Enter digits, corner marks, notes or colours; Space goes to the next of these
page-keys-n-does = Turn notes on or off
page-keys-arrows = Arrows
page-keys-arrows-do = Move; with Shift or Ctrl, select several cells
page-keys-all = Ctrl + A
page-keys-all-does = Select every cell
page-keys-double-click = Double click
page-keys-double-click-does = Select every cell with that digit
page-keys-long-press = Long press on a digit
page-keys-long-press-does = Lock it, so that each cell that you tap takes it
page-keys-nudge = Shift + H
page-keys-scroll = Page Up, Page Down
page-keys-scroll-does = Scroll a long hint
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

## The rules and the settings

page-rules = Rules
page-rules-classic = Fill every row, column and outlined box with each digit once: 1 to 9, or 1 to 6 in a Mini. Logic is always enough.
page-rules-killer = In a Killer, the digits of each dashed cage add up to its number, and none repeats.
page-rules-help = Notes, marks and colours are free. After a hint, a nudge or a check, a daily still adds to your streak, but its time is not ranked.
page-rules-digit-first = To enter one digit in many cells, press and hold its key, and then tap them.
page-settings = Settings
page-dark-theme = Dark theme
page-show-tools = Keys for corner marks, colours and selecting
page-shift-for-corners = Shift + digit makes a corner mark
page-hide-timer = Hide the timer
page-hide-tints = Hide the cages' tints
page-hide-peers = Do not light a cell's row, column and box
page-sign-out = Sign out

## How things stand

page-saved = Saved
page-saving = Saving
page-offline = Offline
page-needs-connection = That needs a connection. Digits and notes do not.
page-no-such-digit = The digits run from 1 to { $size } here.
page-choose-a-cell = Choose a cell first.
page-digit-locked = Tap cells to give them { $digit }. Tap its key to stop.
page-disconnected = Disconnected

## What a screen reader says of a cell, with commas between

page-cell-clue = clue { $digit }
page-cell-blank = blank
page-cell-notes = notes { $digits }
page-cell-wrong = wrong
page-cell-corners = corner marks { $digits }
page-cell-colour = colour { $digit }
page-cell-in-pattern = part of the hint
page-cell-candidates = candidates { $digits }
page-cell-struck = the hint removes { $digits }
page-cell-answer = the hint places { $digit }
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
