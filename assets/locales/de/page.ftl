### The words of the touch grid. None has any markup.

## The screens that are no game in play: a finish, a review and a daily's cover

button-done = Fertig
card-key-move = Schlüsselzug { $number } von { $count }.
card-daily-title = Tagesrätsel { $day } · { $variant }
card-next-daily = Morgen kommt ein neues Rätsel.
card-about-dailies = Jeden Tag gibt es ein neues Rätsel für alle.
card-standing = { $place }. { $name } — { $figure }
home-go-on-with = Weiter mit { $title }
home-done = ✓ { $title } — gelöst
home-given-up = { $title } — aufgegeben
grid-earlier-daily = Das ist ein früheres Tagesrätsel. Das heutige findest du unter Start.
grid-shared = Dein Ergebnis steht im Kanal.
grid-share-refused = Nonet darf in diesem Kanal nicht posten. Du kannst das Ergebnis aber im Chat teilen.
grid-share-slow = Discord hat noch nicht bestätigt, dass dein Ergebnis im Kanal steht.

## The card and the marks of whichever panel a game in play has open

card-removes = Das streicht { $removal }.
button-close = Schließen
button-play-on = Weiterspielen
button-next-hint = Nächster Tipp
button-to-digit = Zur Ziffer
button-yes = Ja

## Each message that starts with page- is handed to the browser, which only fills in its arguments.
## So none of them may have a selector or a function

page-list-locale = { list-locale }

## The buttons, the menus and the list of keys

page-pause = { button-pause }
page-sudoku = Sudoku
page-cage-helper = Käfighelfer
page-keypad = Tastenfeld
page-more = Mehr
page-choose-a-puzzle = Wähle ein Rätsel
page-killer = { variant-killer }
page-mini = Mini
page-mini-killer = Mini-Killer
page-classic = { variant-classic }
page-keys = Tasten
page-undo = Undo
page-redo = { button-redo }
page-notes = Notizen
page-corner = Ecke
page-colour = Farbe
page-select = Auswahl
page-home = Start
page-erase = Löschen
page-hint = { button-hint }
page-help = Hilfe
page-nudge = { button-nudge }
page-check = { button-check }
page-show-mistakes = { button-show-mistakes }
page-auto-notes = { button-auto-notes }
page-game = Spiel
page-new-puzzle = { button-new-puzzle }
page-clear = { button-clear }
page-give-up = { button-give-up }
page-close = { button-close }
page-easy = { level-easy }
page-medium = { level-medium }
page-hard = { level-hard }
page-expert = { level-expert }
page-extreme = { level-extreme }
page-keys-digit = Ziffer
page-keys-digit-does = Ziffer setzen oder in mehreren Feldern notieren
page-keys-note = Umschalt oder Strg + Ziffer
page-keys-note-does = Notiz setzen oder streichen
page-keys-modes-do = Ziffern, Ecknotizen, Notizen oder Farben eingeben; die Leertaste schaltet weiter
page-keys-n-does = Notizen an oder aus
page-keys-arrows = Pfeiltasten
page-keys-arrows-do = Bewegen; mit Umschalt oder Strg mehrere Felder wählen
page-keys-all = Strg + A
page-keys-all-does = Alle Felder wählen
page-keys-double-click = Doppelklick
page-keys-double-click-does = Alle Felder mit dieser Ziffer wählen
page-keys-long-press = Ziffer lange drücken
page-keys-long-press-does = Einrasten: Jedes angetippte Feld bekommt sie
page-keys-nudge = Umschalt + H
page-keys-scroll = Bild auf, Bild ab
page-keys-scroll-does = In einem langen Tipp blättern
page-keys-drag = Ziehen, Umschalt + Klick
page-keys-drag-does = Mehrere Felder wählen
page-keys-erase = Rücktaste, Entf, 0
page-keys-undo = Strg + Z
page-keys-redo = Strg + Y
page-keys-redo-does = Redo, auch mit Strg + Umschalt + Z
page-keys-h-does = Tipp; Enter wendet ihn dann an
page-keys-escape = Esc
page-keys-escape-does = Tipp schließen oder Auswahl aufheben
page-keys-list = Diese Liste
page-keys-mac = Auf dem Mac wirkt Cmd wie Strg.
page-hide-mistakes = { button-hide-mistakes }
page-playing-as = Du spielst als { $name }
page-how-it-works = So geht diese Technik

## The rules and the settings

page-rules = Regeln
page-rules-classic = Fülle alle Zeilen, Spalten und umrandeten Blöcke mit jeder Ziffer einmal: 1 bis 9, im Mini 1 bis 6. Logik reicht immer.
page-rules-killer = Im Killer ergeben die Ziffern jedes gestrichelten Käfigs zusammen seine Zahl, und keine ist doppelt.
page-rules-help = Notizen, Markierungen und Farben kosten nichts. Nach Tipp, Wink oder Prüfen zählt ein Tagesrätsel noch für deine Serie, aber die Zeit bleibt ungewertet.
page-rules-digit-first = Soll eine Ziffer in viele Felder, halte ihre Taste gedrückt und tippe dann auf die Felder.
page-settings = Einstellungen
page-dark-theme = Dunkles Design
page-show-tools = Tasten für Ecknotizen, Farben und Auswahl
page-shift-for-corners = Umschalt + Ziffer setzt eine Ecknotiz
page-hide-timer = Uhr ausblenden
page-hide-tints = Käfigfarben ausblenden
page-hide-peers = Zeile, Spalte und Block nicht hervorheben
page-sign-out = Abmelden

## How things stand

page-saved = Gespeichert
page-saving = Speichern …
page-offline = Offline
page-needs-connection = Das geht nur online. Ziffern und Notizen gehen auch so.
page-no-such-digit = Die Ziffern gehen hier von 1 bis { $size }.
page-choose-a-cell = Wähle zuerst ein Feld.
page-digit-locked = Tippe auf Felder, um die { $digit } zu setzen. Ihre Taste beendet das.
page-disconnected = Getrennt

## What a screen reader says of a cell, with commas between

page-cell-clue = Vorgabe { $digit }
page-cell-blank = leer
page-cell-notes = Notizen { $digits }
page-cell-wrong = falsch
page-cell-corners = Ecknotizen { $digits }
page-cell-colour = Farbe { $digit }
page-cell-in-pattern = Teil des Tipps
page-cell-candidates = Kandidaten { $digits }
page-cell-struck = der Tipp streicht { $digits }
page-cell-answer = der Tipp setzt { $digit }
page-cell-in-cage = im { $sum }er-Käfig aus { $cells }
page-cell-in-plain-cage = im summenlosen Käfig aus { $cells }

## The cage helper and the calculator

page-sum-and-size = { $sum } in { $size }
page-set = Kombi { $set }
page-set-misfit = Kombi { $set }, passt nicht
page-pencil-in = { button-pencil-in }
page-clear-around = { button-clear-around }
page-selection-total = Zusammen: { $total }.
page-known-total = Ganze Käfige und Ziffern ergeben { $total }.
page-left-inside = In { $houses } bleibt { $working } für { $cells }.
page-left-outside = Außerhalb von { $houses } bleibt { $working } für { $cells }.
page-other-cells = die anderen { $count } Felder
page-row = { row }
page-column = { column }
page-box = { box }
page-rows = { rows }
page-columns = { columns }
page-boxes = { boxes }

## Signing in

page-could-not-sign-in = Anmeldung fehlgeschlagen
page-try-again = Noch einmal
page-back-to-game = Zurück zum Spiel
page-needs-link = Mit /grid in Discord bekommst du einen Link zu deinem Spiel.
page-unreachable = Nonet ist gerade nicht erreichbar.
page-discord-silent = Discord antwortet nicht. Schließ das hier und nutze /grid erneut.
page-discord-refused = Discord hat die Aktivität abgelehnt. Schließ das hier und nutze /grid erneut.
page-needs-permission = Nonet braucht deine Erlaubnis, um zu sehen, wer du bist. Schließ das hier und nutze /grid erneut.
