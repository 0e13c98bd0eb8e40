### What is said of a game, in chat and on the touch grid, and the buttons under a board.

## Placeholders

here-it-is = Bitte schön.

## The keypad, and the form that one of its keys opens

keypad-pick-box = Wähle mit den Pfeilen einen Block.
keypad-pick-cell = Die Pfeile wählen jetzt ein Feld in { $house }.
keypad-pick-either = Die Pfeile wählen einen Block, die grünen Tasten ein Feld darin.
keypad-cursor = Der Cursor steht auf { $cursor }. { $moving }
legend-notes = Notizen
legend-undo = rückgängig
legend-next = nächste Lücke
legend-erase = löschen
legend-cage-sets = Kombis
legend-back = zu den Blöcken
legend-type = eingeben
legend-more = Tipps und mehr
form-examples = 245 setzt 5 in r2c4 · 240 löscht · 24+136 notiert · r1c12=56 ersetzt Notizen · b5-3 streicht
form-field = Zeile, Spalte, Ziffer
form-title = Züge eingeben
draft-heading-picture = Aus dem Bild gelesen
draft-heading = Prüfe dieses Gitter
draft-playable = Stimmen alle Ziffern?
draft-solved = Alle Felder sind ausgefüllt, und alles stimmt.
draft-several-wrong = Das hat keine Lösung: Mindestens eine Ziffer ist falsch. Vergleiche mit deinem Rätsel und korrigiere.
draft-digits-missing = Das hat mehrere Lösungen: Eine Ziffer fehlt oder ist falsch gelesen. Vergleiche mit deinem Rätsel.
draft-suspect = die { $digit } in { $cell }
draft-one-wrong = { $count ->
    [one] Das hat keine Lösung. Wahrscheinlich ist **{ $suspects }** falsch.
   *[other] Das hat keine Lösung. Wahrscheinlich ist eine Ziffer falsch: **{ $suspects }**.
}
draft-doubts = { $count ->
    [one] Prüfe { $cells }, orange umrahmt. Es ist vielleicht falsch erkannt.
   *[other] Prüfe { $cells }, orange umrahmt. Sie sind vielleicht falsch erkannt.
}
draft-many-doubts = Prüfe die { $count } orange umrahmten Felder. Manche sind vielleicht falsch erkannt.
draft-without-notes = Kleine Notizen werden ignoriert.
draft-takes-no-notes = Hier kannst du nur Ziffern korrigieren: 245 setzt 5 in r2c4, 240 leert das Feld.
button-yes-play = Ja, spielen
button-yes-hint = Ja, Tipp zeigen
button-correct = Feld korrigieren
button-go-on-without = Weiter ohne { $cell }
correction-title = Gitter korrigieren
correction-examples = 245 setzt 5 in Zeile 2, Spalte 4 · 240 leert das Feld
button-post = Posten
posted-hint = **{ $name }** hat einen Tipp gepostet.

## The buttons of the panels that take the keypad's place

button-nudge = Wink
button-hint = Tipp
button-check = Prüfen
button-auto-notes = Auto-Notizen
button-cage-sets = Kombis
button-hide-mistakes = Fehler verbergen
button-show-mistakes = Fehler zeigen
button-touch-grid = Touch-Gitter
button-print = Drucken
button-clear = Leeren
button-pause = Pause
button-redo = Redo
button-back = Zurück
button-give-up = Aufgeben
button-show-solution = Lösung zeigen
button-new-puzzle = Neues Rätsel
button-pencil-in = Notieren
button-clear-around = { $digits } ringsum streichen
button-full-hint = Ganzer Tipp
button-clear-it = Löschen
button-reveal-it = Aufdecken
button-bring-it-back = Zurückholen
button-refill-them = Neu füllen
button-skip = Auslassen
button-lesson = Lektion
button-apply = Anwenden
button-apply-next = Anwenden + weiter
button-to-next-digit = Bis zur Ziffer
button-next-lesson = Nächste Lektion
button-another = Noch eins
button-refill = Neu füllen
button-keep-mine = Behalten
button-yes-help-me = Ja, hilf mir
button-yes-end-the-game = Ja, Spiel beenden
button-yes-leave-it = Ja, verlassen
button-yes-enter-them = Ja, eintragen
button-no = Nein
button-sums = Summen

## A paused board

button-resume = Fortsetzen

## The line that says what the last tap or typed move did

new-theme = Deine Bretter sind jetzt { $theme }.
out-of-date = Ein Tipp auf ein veraltetes Brett wird übergangen, ein Doppeltipp zählt also einmal. Hier ist das aktuelle.

## What is said under a board in ordinary play: conflicts, the cage's sets and the notes mode

your-task = **Deine Aufgabe:** { $task }
cage-heading = { $size ->
    [one] **{ $sum } in { $size } Feld:**
   *[other] **{ $sum } in { $size } Feldern:**
}
cage-none-fits = (keine passt zu den Ziffern und Notizen)
cage-always = (immer { $digits })
guide-cage-sets = Tippe auf eine Kombi, um sie zu streichen oder zurückzuholen.
guide-assists-ranked = Wink, Tipp, Prüfen und „Fehler zeigen“ sind Hilfen: Das Spiel zählt dann als gespielt, nicht als Sieg.
guide-assists = Wink, Tipp, Prüfen und „Fehler zeigen“ sind Hilfen.
guide-cell-notes = Ziffern werden in { $cursor } notiert.
guide-cage-notes = Ziffern werden im ganzen Käfig von { $cursor } notiert.

## What a first game says, a line at a time. $rule is one of rules-*

guide-first-cage = Die Ziffern eines gestrichelten Käfigs ergeben seine Zahl. { $size ->
    [one] Dieser hat nur ein Feld, also trage { $sum } ein.
   *[other] Die { $sum } bei { $cell } ist also { $digits }; die Reihenfolge ergibt sich später.
}
guide-move-by-green-keys = Die grünen Tasten sind die Felder dieses Blocks. Ein Punkt ist ein leeres Feld: Tippe darauf.
guide-move-by-arrows = Die Pfeile wählen jetzt ein Feld in diesem Block. Nimm ein leeres.
guide-rule-in-chat = { $rule } Die Pfeile bewegen das blaue Feld.
guide-rule-on-grid = { $rule } Tippe auf ein leeres Feld.
guide-begin-in-chat = Suche den vollsten der umrandeten Blöcke. Tippe auf den Pfeil, der dorthin zeigt.
guide-begin-on-grid = Wo fehlt am wenigsten: Zeile, Spalte oder Block? Tippe dort auf ein leeres Feld.
guide-begin-by-cages-in-chat = Suche einen kleinen Käfig. Tippe auf den Pfeil, der zu seinem Block zeigt.
guide-begin-by-cages-on-grid = Suche einen kleinen Käfig. Tippe dort auf ein leeres Feld.
guide-enter = Welche Ziffer fehlt in Zeile, Spalte und Block? Passen zwei, nimm ein anderes Feld.
guide-enter-in-cage = Welche Ziffer passt zu Käfig, Zeile, Spalte und Block? Passen zwei, nimm ein anderes Feld.
guide-look = Rate nie. Suche ein Feld, in das nur eine Ziffer passt.
guide-lead-row = Welche Ziffer fehlt in der umrahmten Zeile? Tippe sie an.
guide-lead-column = Welche Ziffer fehlt in der umrahmten Spalte? Tippe sie an.
guide-lead-box = Welche Ziffer fehlt im umrahmten Block? Tippe sie an.
guide-lead-peers = Welche Ziffer fehlt noch in Zeile, Spalte und Block des blauen Feldes? Tippe sie an.
guide-lead-back = Rate nie. Tippe auf das leere Feld im Rahmen: Dort passt nur eine Ziffer.
guide-look-at-cages = Rate nie. Kleine Käfige lassen die wenigste Auswahl.
guide-dead-end = In ein leeres Feld passt nichts mehr, also ist eine frühere Ziffer falsch. Ein Tipp findet sie.
guide-mend-in-chat = Rot verletzt eine Regel. Mit ↶ nimmst du die letzte Ziffer zurück.
guide-mend-on-grid = Rot verletzt eine Regel. Mit Undo nimmst du die letzte Ziffer zurück.

## The 45 rule's arithmetic for one house, in words

sums-no-crossing = Kein Käfig mit einem leeren Feld in **{ $house }** ragt über den Rand.
sums-none-inside = Kein Käfig liegt ganz in **{ $house }**
sums-inside = Die Käfige in **{ $house }** ergeben { $total }
sums-over = Alle beteiligten Käfige ergeben { $total }
sums-placed-outside = außerhalb ist davon { $total } gesetzt
sums-placed-inside = dort ist zusätzlich { $total } gesetzt
sums-for-cells = { $size ->
    [one] { $amounts }. { $cells } ist also { $total }.
   *[other] { $amounts }. { $cells } ergeben also { $total }.
}
sums-for-blanks = { $amounts }. { CAPITAL(spelt-size) } leere Felder ergeben also { $total }.

## The finish card, and the result that Share posts

button-share = Teilen
button-remind-me = Erinnere mich
button-play-this-puzzle = Dieses Rätsel spielen
button-review = Analyse
button-solution = Lösung
shared-won-in = { $name } hat **{ $title }** in **{ $time }** gelöst, ohne Hilfe.
shared-won = { $name } hat **{ $title }** gelöst, ohne Hilfe.
shared-assisted-in = { $name } hat **{ $title }** in **{ $time }** gelöst, mit Hilfe.
shared-assisted = { $name } hat **{ $title }** gelöst, mit Hilfe.
shared-played = { $name } hat **{ $title }** gespielt.
button-play-same-daily = Tagesrätsel { $day } spielen

## Stats, settings and privacy

stats-heading = Statistik von { $name }
settings-theme = Deine Bretter sind **{ $theme }**. `/settings theme` ändert das.
settings-reminder = Hast du bis **{ $time }** Uhr (`{ $zone }`) kein Tagesrätsel gelöst, schickt dir Nonet eine Direktnachricht. `/settings reminder_off` beendet das.
settings-no-reminder = Du hast keine Erinnerung. `/settings reminder` stellt eine ein.
settings-language = Nonet schreibt dir auf **{ $name }**. `/settings language` ändert das.
data-export = Das ist alles, was Nonet über dich speichert.
data-ask-delete = **Alle deine Daten löschen?** Deine Spiele, Statistiken, Serien und Einstellungen sind dann auf allen Servern für immer weg. `/privacy export` gibt dir vorher eine Kopie.
    Manches bleibt. Nachrichten, die Nonet schon gepostet hat, bleiben mit deinem Namen in ihren Kanälen. Hast du das heutige Tagesrätsel oder eine offene Challenge gespielt, bleibt der Versuch verbraucht. Deine Ziffern bleiben ohne deinen Namen auf einem Koop-Brett, und ein Ausschluss von den Ranglisten eines Servers gilt weiter.
button-yes-delete-it-all = Ja, alles löschen
button-no-keep-it = Nein, behalten
data-deleted = Deine Daten sind gelöscht. Nutzt du Nonet wieder, fängst du neu an.
data-kept = Nichts wurde gelöscht.

## PDFs and exports

printed = **{ $title }**: { $count } Rätsel.
printed-with-solutions = { $count ->
    [one] **{ $title }**: { $count } Rätsel mit Lösung.
   *[other] **{ $title }**: { $count } Rätsel mit Lösungen.
}
export-puzzle = Das Rätsel, für `/import`:
export-progress = Dein Spielstand, für `/place`:
export-link = In SudokuPad öffnen

## The answers to `/grid`

grid-link = Dein Spiel, auf einem Gitter zum Antippen.
grid-link-beside-activity = Öffnet sich das Gitter nicht in Discord, öffne es im Browser.
grid-link-terms = Der Link ist nur für dich: Er gilt einmal, zehn Minuten lang. Danach bleibt dieser Browser angemeldet.
button-open-the-touch-grid = Touch-Gitter öffnen
grid-off = Der Betreiber hat das Touch-Gitter nicht aktiviert. `/play` und `/daily` gehen hier im Chat.

## The rules that a grid breaks, in words

more-conflicts = { $count ->
    [one] Und { $count } weiterer Konflikt.
   *[other] Und { $count } weitere Konflikte.
}
conflict-in-house = { CAPITAL($house) } hat die { $digit } mehrfach: { $cells }.
conflict-in-cage = { CAPITAL($cage) } hat die { $digit } mehrfach: { $cells }.
conflict-of-sum = { CAPITAL($cage) } ergibt { $actual }.

## What is said of a game that is over

finish-solved-in = Gelöst in { $time }!
finish-solved = Gelöst!
finish-assisted-in = Gelöst in { $time }, mit Hilfe
finish-assisted = Gelöst, mit Hilfe
finish-solution = Die Lösung
finish-gave-up = Du hast aufgegeben
finish-out-of-time = Die Zeit des Rennens ist um
finish-unfinished = Nicht beendet
counts-race = Die Lobby zeigt die Reihenfolge.
counts-challenge = Der Post der Challenge zeigt den Stand.
counts-unranked-challenge = Ungewertet, denn die Challenge ist vorbei oder das Rätsel war von dir.
counts-archive = Aus dem Archiv, zählt also für keine Serie, Rangliste oder Statistik.
counts-coop = Koop zählt in keiner Statistik.
counts-unranked = Ungewertet.
counts-won = Gewonnen.
counts-played = Gespielt, nicht gewonnen.
ruling-voided = Ein Admin hat dieses Ergebnis annulliert. Es zählt in keiner Rangliste dieses Servers.
ruling-excluded = Ein Admin hat dich von den Ranglisten, Posts und Wettbewerben dieses Servers ausgeschlossen.
finish-best-time = Das ist deine Bestzeit auf dieser Stufe.
finish-too-fast = Das ist unter einer Sekunde pro Feld, daher zählt die Zeit nicht.
finish-large-batch = Ein Zug hat mehr als { $most } Ziffern gesetzt, daher zählt die Zeit nicht.
finish-clock-set-back = Die Uhr des Betreibers wurde im Spiel zurückgestellt, daher gibt es keine Zeit.
finish-solution-hidden = Die Lösung bleibt verborgen, solange andere das Rätsel noch spielen können.
finish-hardest = Schwerste nötige Technik: { $technique }.
finish-place = { $is_today ->
    [yes] Heute { ordinal-place } von { $count } auf diesem Server.
   *[no] { ordinal-place } von { $count } bei diesem Tagesrätsel auf diesem Server.
}
finish-first-here = Auf diesem Server hat es niemand vor dir gelöst.
finish-first = Niemand hat es vor dir gelöst.
finish-place-so-far = Bisher { ordinal-place } von { $count }.
finish-next-daily = Das nächste Tagesrätsel kommt { $when }: `/daily`
finish-about-dailies = Jeden Tag gibt es ein neues Rätsel für alle: `/daily`
finish-reminder-set = Hast du bis { $time } Uhr ({ $zone }) kein Tagesrätsel gelöst, erinnert dich Nonet.
former-players = Ehemalige
former-player = Ehemaliges Teammitglied
share-of-digits = { $count ->
    [one] • { $name } — { $count } richtige Ziffer
   *[other] • { $name } — { $count } richtige Ziffern
}
share-of-cells = { $count ->
    [one] • { $name } — { $count } Feld
   *[other] • { $name } — { $count } Felder
}
win-streak = Siegesserie: { $count }.
daily-streak = { $count ->
    [0] Löse ein Tagesrätsel, um eine Serie zu starten.
    [one] 🔥 Tagesserie: { $count } Tag.
   *[other] 🔥 Tagesserie: { $count } Tage.
}
daily-streak-with-day-off = 🔥 Tagesserie: { $count } Tage. Du hast einen freien Tag: Setzt du einmal aus, bleibt sie bestehen.
review-wait = Hier hast du { $time } überlegt. Das wäre möglich gewesen.

## What an action did, in a line or a few

wrong-notes = In den Notizen von { $cells } fehlt die Lösung.
wrong-sets = { $count ->
    [one] Im Käfig bei { $cells } ist die richtige Kombi gestrichen.
   *[other] In den Käfigen bei { $cells } ist die richtige Kombi gestrichen.
}
wrong-digits = { $count ->
    [one] { $cells } ist falsch.
   *[other] { $cells } sind falsch.
}
undid = Rückgängig: { $step }.
redid = Wiederholt: { $step }.
superseded = Andere haben diese Felder inzwischen geändert, daher bleibt der Schritt.
cleared = Brett geleert. Undo holt alles zurück.
filled-notes = Notizen ausgefüllt.
pencilled-in = Mögliche Kombis notiert.
cleared-around = { CAPITAL($effect) }.
checked-right = Geprüft: Bisher stimmt alles.
checked-wrong = ⚠ Geprüft. { $slips }
a-teammate = Jemand im Team
overtaken-by-digit = { $name } hat gerade { a-digit } in { $cell } gesetzt, daher entfällt dein Zug.
overtaken = { $name } hat { $cell } gerade geändert, daher entfällt dein Zug.
entered-nothing = Das hat nichts geändert.
entered = Eingetragen: { $moves }.
erased = { $cell } gelöscht.
practice-on-track = { $left ->
    [one] Gut! Derselbe Schritt streicht noch { $left } Notiz.
   *[other] Gut! Derselbe Schritt streicht noch { $left } Notizen.
}
practice-beside = Nicht falsch, aber nicht der gesuchte Schritt.
practice-false-digit = ⚠ { $cell } ist nicht { $digit }. Undo nimmt das zurück.
practice-true-note = ⚠ { $cell } muss die { $digit } behalten. Undo holt sie zurück.
applied-erasure = Falsche { $digit } in { $cell } gelöscht.
applied-refill = { $cells } neu gefüllt.
effect-placed = { $cell }={ $digit } gesetzt
applied-step = { $technique } ({ $area })
applied-reveal = Aufgedeckt: { $effect }.
applied-one-step = { $step }: { $effect }.
applied-steps = Ergebnis: { $effect }.
effect-removed = { $removal } gestrichen
effect-removed-many = { $notes } Notizen in { $cells } Feldern gestrichen

## What a player is told when they have asked for too much

limit-slow-jobs = Pro Minute gehen höchstens { $most } Ausdrucke, Importe, gepostete Tipps, Rennen, Challenges oder Koop-Bretter.
limit-games-a-minute = Pro Minute gehen höchstens { $most } neue Spiele.
limit-games-a-day = Pro Tag gehen höchstens { $most } neue Spiele.
wait-seconds = { $count ->
    [one] Versuch es in { $count } Sekunde wieder.
   *[other] Versuch es in { $count } Sekunden wieder.
}
wait-minutes = { $count ->
    [one] Versuch es in { $count } Minute wieder.
   *[other] Versuch es in { $count } Minuten wieder.
}
wait-hours = { $count ->
    [one] Versuch es in { $count } Stunde wieder.
   *[other] Versuch es in { $count } Stunden wieder.
}

## What a game is called, and what a player is told before they start a daily

title-bank = { $variant } · { $level } · { $id }
title-replay = { $variant } · { $level } · { $id } (erneut)
title-fresh = { $variant } · { $level }
title-daily = Tagesrätsel { $day } · { $variant } · { $level }
title-race = Rennen · { $variant } · { $level }
title-challenge = Challenge { $id } · { $variant } · { $level }
title-unranked-challenge = Challenge { $id } · { $variant } · { $level } (ungewertet)
title-archive = Archiv · Tagesrätsel { $day } · { $variant } · { $level }
title-coop = Koop · { $variant } · { $level }
title-imported = Import · { $variant } · { $level }
title-practice = Übung · { $variant } · { $technique }
rules-classic = Fülle alle Zeilen, Spalten und Blöcke mit 1 bis { $size }, je einmal.
rules-killer = Fülle alle Zeilen, Spalten und Blöcke mit 1 bis { $size }, je einmal. Die Ziffern eines gestrichelten Käfigs ergeben seine Zahl, keine ist doppelt.
cover-terms = Ein Versuch, die Zeit läuft bis zum Ende. Tipps sind erlaubt.
cover-challenge-terms = Ein Versuch, die Zeit läuft bis zum Ende. Mit Tipp landest du hinter allen, die keinen brauchten.
cover-usual-time = { $count ->
    [one] Es dauert meist { $count } Minute.
   *[other] Es dauert meist { $count } Minuten.
}
cover-earlier = Tagesrätsel { $earlier } ist noch offen und zählt noch. Startest du { $day }, endet es.
old-post-heading = Dieser Post gehört zu Tagesrätsel { $day }.
old-post = Heute ist { $today } dran. Du kannst { $day } noch spielen. Aus dem Archiv zählt es für keine Serie, Rangliste oder Statistik.
use-attempt-heading = Deinen einzigen Versuch für Tagesrätsel { $day } verbrauchen?
use-attempt = In manchen Zeitzonen läuft sein Tag noch. Aus dem Archiv zählt es für keine Serie, Rangliste oder Statistik.

## The heading and the text of a hint, a nudge, a verdict, a question or a pause

paused-heading = Pause.
nudge-heading = Wink.
paused-contest = Das Gitter ist verdeckt, aber die gewertete Zeit läuft weiter.
paused = Die Uhr steht, das Gitter ist verdeckt.
place-in-plan = Schritt { $number } von { $length } bis zur Ziffer
task-method = Nutze { $technique }. Setze dann die Ziffer oder streiche die Notizen, die sich daraus ergeben.
task-pattern = { JOIN("Suche", $technique) }. Setze dann die Ziffer oder streiche die Notizen, die sich daraus ergeben.
hint-wrong-digit-heading = Eine falsche Ziffer
hint-wrong-digit = Die { $digit } in { $cell } gehört nicht zur Lösung und muss zuerst weg.
hint-reveal-heading = Kein Schritt gefunden
hint-reveal = Hier greift keine von Nonets Techniken, aber Nonet kann { $cell } aufdecken.
hint-wrong-sets-heading = Prüfe deine Kombis
hint-wrong-notes-heading = Prüfe deine Notizen
hint-wrong-notes = { $slips } Lass sie neu füllen, oder wähle „Auslassen“, wenn du nur manche Ziffern notierst.
hint-heading = { $heading }.
nudge-wrong-digit = Eine deiner Ziffern { JOIN("in", $area) } ist falsch.
nudge-wrong-notes = Deine Notizen { JOIN("in", $area) } schließen etwas Richtiges aus.
nudge-stuck = Hier greift keine von Nonets Techniken, aber ein Tipp kann ein Feld aufdecken.
task-passed-heading = Genau: { $technique }.
task-passed = Du hast diese Lektion bestanden.
task-shown-heading = Vom Tipp gezeigt: { $technique }.
task-shown = Um zu bestehen, finde den Schritt in einem anderen Rätsel selbst.

## What a player is asked before they lose a win or a game, and what they are told if not asked

ask-keep-notes = Deine Notizen neu füllen oder behalten?
keep-notes-choice = „Neu füllen“ schreibt alle Kandidaten in jedes Feld. „Behalten“ füllt nur Felder ohne Notizen und streicht Unmögliches aus deinen. Fehlt dort die Lösung, fehlt sie also weiter.
ask-give-up = Aufgeben?
ask-show-solution = Lösung zeigen und das Spiel beenden?
ask-leave = Dieses Spiel für das neue verlassen?
ask-large-batch = { $count } Ziffern auf einmal eintragen?
large-batch-cost = Bei einem Zug mit mehr als { $most } Ziffern zählt deine Zeit nicht. Du kannst noch gewinnen, landest aber hinter allen mit Zeit. Damit sie zählt, trage höchstens { $most } pro Zug ein.
cost = { CAPITAL($cost) }.
cost-and-streaks = { CAPITAL($cost) }. Außerdem würdest du { $streaks } verlieren.
ask-check = Brett prüfen?
ask-show-mistakes = Fehler zeigen?
ask-nudge = Wink zeigen?
ask-hint = Tipp zeigen?
cost-race = Du wärst aus diesem Rennen raus
cost-place = Du stündest hinter allen, die es ohne Hilfe lösen
cost-challenge = Du wärst aus dieser Challenge raus, ohne zweiten Versuch
cost-daily-win = Es würde weiter für deine Serie zählen, aber deine Zeit bliebe ungewertet
cost-coop = Es wäre für alle zu Ende
cost-win = Es würde als gespielt zählen, nicht als Sieg
cost-progress = Dein Spielstand ginge verloren
your-daily-streak = deine Tagesserie ({ $count })
your-win-streak = deine Siegesserie ({ $count })
assisted-ranked = Das war eine Hilfe. Das Spiel zählt jetzt als gespielt, nicht als Sieg.
assisted-coop = Das war eine Hilfe. Beim ganzen Team steht am Ende „mit Hilfe“.
assisted-unranked = Das war eine Hilfe. Im ungewerteten Spiel kostet sie nichts.

## Naming an undo step, so that Undo and Redo can say what they did

step-clear = Leeren
step-auto-notes = Auto-Notizen
step-pencil-in = Notieren
step-cage-sets = Änderung der Kombis bei { $cells }
step-hint-about = Tipp zu { $cells }
step-hint-to-digits = Tipp mit dem Ergebnis { $digits }
step-notes = Änderung der Notizen in { $cells }
step-annotation = Änderung der Markierungen in { $cells }
step-erasing = Löschen von { $cell }
