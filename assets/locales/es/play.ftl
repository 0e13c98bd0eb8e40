## Placeholders

here-it-is = Aquí está.

## The keypad, and the form that one of its keys opens

keypad-pick-box = Para moverte, elige una caja con las flechas.
keypad-pick-cell = Ahora las flechas eligen una casilla de { $house }.
keypad-pick-either = Las flechas eligen una caja, y las teclas verdes, una casilla.
keypad-cursor = El cursor está en { $cursor }. { $moving }
legend-notes = notas
legend-undo = deshacer
legend-next = otra vacía
legend-erase = borrar
legend-cage-sets = combinaciones
legend-back = volver a cajas
legend-type = escribir
legend-more = pistas y más
form-examples = 245 pone 5 en r2c4 · 240 lo borra · 24+136 añade notas · r1c12=56 las fija · b5-3 las quita
form-field = Fila, columna, dígito
form-title = Escribir jugadas
draft-heading-picture = Leído de la imagen
draft-heading = Revisa esta cuadrícula
draft-playable = ¿Están bien todos los dígitos?
draft-solved = Todas las casillas están llenas, y todo es correcto.
draft-several-wrong = No tiene solución: hay uno o más dígitos mal. Compáralo con tu sudoku y corrígelos.
draft-digits-missing = Tiene varias soluciones: falta un dígito o está mal leído. Compáralo con tu sudoku.
draft-suspect = el { $digit } de { $cell }
draft-one-wrong = { $count ->
    [one] No tiene solución: **{ $suspects }** parece estar mal.
   *[other] No tiene solución. Parece haber un dígito mal: **{ $suspects }**.
}
draft-doubts = { $count ->
    [one] Mira { $cells }, en el marco naranja. Puede estar mal leída.
   *[other] Mira { $cells }, en los marcos naranjas. Pueden estar mal leídas.
}
draft-many-doubts = Mira las { $count } casillas con marco naranja. Alguna puede estar mal leída.
draft-without-notes = Las notas pequeñas se ignoran.
draft-takes-no-notes = Aquí solo se corrigen dígitos: 245 pone 5 en r2c4, y 240 la vacía.
button-yes-play = Sí, jugar
button-yes-hint = Sí, ver una pista
button-correct = Corregir casilla
button-go-on-without = Seguir sin { $cell }
correction-title = Corregir la cuadrícula
correction-examples = 245 pone 5 en la fila 2, columna 4 · 240 vacía esa casilla
button-post = Publicar
posted-hint = **{ $name }** publicó una pista.

## The buttons of the panels that take the keypad's place

button-nudge = Indicio
button-hint = Pista
button-check = Comprobar
button-auto-notes = Autonotas
button-cage-sets = Combinaciones
button-hide-mistakes = Ocultar errores
button-show-mistakes = Ver errores
button-touch-grid = Tablero táctil
button-print = Imprimir
button-clear = Vaciar
button-pause = Pausa
button-redo = Rehacer
button-back = Volver
button-give-up = Rendirse
button-show-solution = Ver solución
button-new-puzzle = Otro sudoku
button-pencil-in = Anotar
button-clear-around = Quitar { $digits } alrededor
button-full-hint = Pista entera
button-clear-it = Borrarlo
button-reveal-it = Revelarla
button-bring-it-back = Recuperarla
button-refill-them = Rellenarlas
button-skip = Saltar
button-lesson = Lección
button-apply = Aplicar
button-apply-next = Aplicar y seguir
button-to-next-digit = Ir al dígito
button-next-lesson = Otra lección
button-another = Otro
button-refill = Rellenar
button-keep-mine = Conservar
button-yes-help-me = Sí, ayúdame
button-yes-end-the-game = Sí, terminar
button-yes-leave-it = Sí, dejarla
button-yes-enter-them = Sí, ponerlos
button-no = No
button-sums = Sumas

## A paused board

button-resume = Reanudar

## The line that says what the last tap or typed move did

new-theme = Tus tableros usan ahora el tema { $theme }.
out-of-date = Un toque en un tablero desactualizado se omite, así que un doble toque cuenta una vez. Este es el actual.

## What is said under a board in ordinary play: conflicts, the cage's sets and the notes mode

your-task = **Tu tarea:** { $task }
cage-heading = { $size ->
    [one] **{ $sum } en { $size } casilla:**
   *[other] **{ $sum } en { $size } casillas:**
}
cage-none-fits = (ninguna encaja con tus dígitos y notas)
cage-always = (siempre { $digits })
guide-cage-sets = Toca una combinación para tacharla o recuperarla.
guide-assists-ranked = Indicio, Pista, Comprobar y Ver errores son ayudas: la partida cuenta como jugada, no como ganada.
guide-assists = Indicio, Pista, Comprobar y Ver errores son ayudas.
guide-cell-notes = Los dígitos son notas en { $cursor }.
guide-cage-notes = Los dígitos son notas en toda la jaula de { $cursor }.

## What a first game says, a line at a time. $rule is one of rules-*

guide-first-cage = Cada jaula punteada suma su número. { $size ->
    [one] Esta tiene una sola casilla, así que pon { $sum }.
   *[other] Así, el { $sum } de { $cell } es { $digits }, en un orden que sabrás más adelante.
}
guide-move-by-green-keys = Las teclas verdes son las casillas de esa caja. Toca un punto para elegir una vacía.
guide-move-by-arrows = Ahora las flechas eligen una casilla de esa caja. Elige una vacía.
guide-rule-in-chat = { $rule } Las flechas mueven la casilla azul.
guide-rule-on-grid = { $rule } Toca una casilla vacía.
guide-begin-in-chat = Busca la caja de borde grueso más llena. Toca la flecha que apunta a ella.
guide-begin-on-grid = Busca la fila, columna o caja de borde grueso más llena. Toca una casilla vacía en ella.
guide-begin-by-cages-in-chat = Busca una jaula pequeña. Toca la flecha que apunta a su caja.
guide-begin-by-cages-on-grid = Busca una jaula pequeña. Toca una casilla vacía en ella.
guide-enter = ¿Qué dígito no está en su fila, columna ni caja? Si caben dos, prueba otra casilla.
guide-enter-in-cage = ¿Qué dígito cabe en su jaula, fila, columna y caja? Si caben dos, prueba otra casilla.
guide-look = No adivines. Busca una casilla donde solo quepa un dígito.
guide-lead-row = ¿Qué dígito falta en la fila enmarcada? Tócalo.
guide-lead-column = ¿Qué dígito falta en la columna enmarcada? Tócalo.
guide-lead-box = ¿Qué dígito falta en la caja enmarcada? Tócalo.
guide-lead-peers = ¿Qué dígito no está aún en la fila, columna ni caja de la casilla azul? Tócalo.
guide-lead-back = No adivines. Toca la casilla vacía del marco, donde solo cabe un dígito.
guide-look-at-cages = No adivines. Las jaulas pequeñas tienen menos opciones.
guide-dead-end = Hay una casilla donde ya no cabe nada, así que un dígito anterior está mal. Una pista lo encuentra.
guide-mend-in-chat = Lo rojo rompe una regla. Toca ↶ para quitar tu último dígito.
guide-mend-on-grid = Lo rojo rompe una regla. Toca Deshacer para quitar tu último dígito.

## The 45 rule's arithmetic for one house, in words

sums-no-crossing = Ninguna jaula con casillas vacías en **{ $house }** cruza su borde.
sums-none-inside = No hay jaulas enteras en **{ $house }**
sums-inside = Las jaulas dentro de **{ $house }** suman { $total }
sums-over = Las que la cubren suman { $total }
sums-placed-outside = lo colocado fuera resta { $total }
sums-placed-inside = lo colocado dentro añade { $total }
sums-for-cells = { $size ->
    [one] { $amounts }, así que { $cells } es { $total }.
   *[other] { $amounts }, así que { $cells } suman { $total }.
}
sums-for-blanks = { $amounts }, así que { spelt-size.feminine } casillas vacías suman { $total }.

## The finish card, and the result that Share posts

button-share = Compartir
button-remind-me = Avísame
button-play-this-puzzle = Jugar este sudoku
button-review = Repaso
button-solution = Solución
shared-won-in = { $name } resolvió **{ $title }** en **{ $time }**, sin ayuda.
shared-won = { $name } resolvió **{ $title }**, sin ayuda.
shared-assisted-in = { $name } resolvió **{ $title }** en **{ $time }**, con ayuda.
shared-assisted = { $name } resolvió **{ $title }**, con ayuda.
shared-played = { $name } jugó **{ $title }**.
button-play-same-daily = Jugar el diario { $day }

## Stats, settings and privacy

stats-heading = Estadísticas de { $name }
settings-theme = Tus tableros usan el tema **{ $theme }**. `/settings theme` lo cambia.
settings-reminder = Si a las **{ $time }** (zona `{ $zone }`) no has terminado ningún diario, Nonet te envía un mensaje directo. `/settings reminder_off` lo desactiva.
settings-no-reminder = No tienes recordatorio. `/settings reminder` activa uno.
settings-language = Tu idioma es **{ $name }**. `/settings language` lo cambia.
data-export = Esto es todo lo que Nonet guarda sobre ti.
data-ask-delete = **¿Borrar todos tus datos?** Tus partidas, estadísticas, rachas y ajustes desaparecen de todos los servidores, y no se pueden recuperar. `/privacy export` te da antes una copia.
    Algunas cosas se quedan. Los mensajes que Nonet ya publicó siguen en sus canales, con tu nombre. Si ya jugaste el diario de hoy o un reto abierto, ese intento sigue gastado. Tus dígitos siguen en los tableros cooperativos, sin tu nombre, y una exclusión de las clasificaciones de un servidor sigue vigente.
button-yes-delete-it-all = Sí, borrar todo
button-no-keep-it = No, conservar
data-deleted = Tus datos se borraron. Si vuelves a usar Nonet, empiezas de cero.
data-kept = No se borró nada.

## PDFs and exports

printed = { $count ->
    [one] **{ $title }**: { $count } sudoku.
   *[other] **{ $title }**: { $count } sudokus.
}
printed-with-solutions = { $count ->
    [one] **{ $title }**: { $count } sudoku, con su solución.
   *[other] **{ $title }**: { $count } sudokus, con soluciones.
}
export-puzzle = El sudoku, para `/import`:
export-progress = Tu progreso, para `/place`:
export-link = Abrir en SudokuPad

## The answers to `/grid`

grid-link = Tu partida, en un tablero táctil.
grid-link-beside-activity = Si el tablero no se abre en Discord, ábrelo en tu navegador.
grid-link-terms = El enlace es solo tuyo: sirve una vez, durante diez minutos, y ese navegador mantiene luego la sesión.
button-open-the-touch-grid = Abrir el tablero táctil
grid-off = El anfitrión no ha activado el tablero táctil. `/play` y `/daily` funcionan aquí, en el chat.

## The rules that a grid breaks, in words

more-conflicts = { $count ->
    [one] Y { $count } conflicto más.
   *[other] Y { $count } conflictos más.
}
conflict-in-house = { CAPITAL($house) } repite el { $digit } en { $cells }.
conflict-in-cage = { CAPITAL($cage) } repite el { $digit } en { $cells }.
conflict-of-sum = { CAPITAL($cage) } suma { $actual }.

## What is said of a game that is over

finish-solved-in = ¡Resuelto en { $time }!
finish-solved = ¡Resuelto!
finish-assisted-in = Resuelto en { $time }, con ayuda
finish-assisted = Resuelto, con ayuda
finish-solution = La solución
finish-gave-up = Te rendiste
finish-out-of-time = Se acabó el tiempo de la carrera
finish-unfinished = Sin terminar
counts-race = La sala muestra el orden.
counts-challenge = El mensaje del reto muestra la clasificación.
counts-unranked-challenge = No puntúa, porque el reto ya cerró o el sudoku era tuyo.
counts-archive = Es del archivo: no cuenta para rachas, clasificaciones ni estadísticas.
counts-coop = El cooperativo no cuenta en las estadísticas.
counts-unranked = No puntúa.
counts-won = Partida ganada.
counts-played = Partida jugada, no ganada.
ruling-voided = Un admin anuló este resultado: no cuenta en ninguna clasificación de este servidor.
ruling-excluded = Un admin te excluyó de las clasificaciones, publicaciones, carreras y retos de este servidor.
finish-best-time = Es tu mejor tiempo en este nivel.
finish-too-fast = Tardaste menos de un segundo por casilla, así que el tiempo no se registra.
finish-large-batch = Una jugada puso más de { $most } dígitos, así que el tiempo no se registra.
finish-clock-set-back = El reloj del anfitrión se atrasó durante la partida, así que el tiempo no se registra.
finish-solution-hidden = La solución sigue oculta mientras otros puedan jugar este sudoku.
finish-hardest = Técnica más difícil que hacía falta: { $technique }.
finish-place = { $is_today ->
    [yes] Puesto { ordinal-place } de { $count } hoy en este servidor.
   *[no] Puesto { ordinal-place } de { $count } en este diario, en este servidor.
}
finish-first-here = Nadie lo terminó antes que tú en este servidor.
finish-first = Nadie lo terminó antes que tú.
finish-place-so-far = Puesto { ordinal-place } de { $count } hasta ahora.
finish-next-daily = El próximo diario se abre { $when }: `/daily`
finish-about-dailies = Cada día hay un sudoku nuevo para todos: `/daily`
finish-reminder-set = Si no has terminado un diario a las { $time } (zona { $zone }), Nonet te avisará.
former-players = Antiguos jugadores
former-player = Un antiguo jugador
share-of-digits = { $count ->
    [one] • { $name } — { $count } acierto
   *[other] • { $name } — { $count } aciertos
}
share-of-cells = { $count ->
    [one] • { $name } — { $count } casilla
   *[other] • { $name } — { $count } casillas
}
win-streak = Racha de victorias: { $count }.
daily-streak = { $count ->
    [0] Termina un diario para empezar una racha.
    [one] 🔥 Racha diaria: { $count } día.
   *[other] 🔥 Racha diaria: { $count } días.
}
daily-streak-with-day-off = 🔥 Racha diaria: { $count } días. Tienes un día libre: puedes faltar uno sin perderla.
review-wait = Aquí pasaste { $time }. Tenías esta opción.

## What an action did, in a line or a few

wrong-notes = Las notas de { $cells } dejan fuera la respuesta.
wrong-sets = { $count ->
    [one] La combinación correcta está tachada en la jaula de { $cells }.
   *[other] La combinación correcta está tachada en las jaulas de { $cells }.
}
wrong-digits = { $count ->
    [one] { $cells } está mal.
   *[other] { $cells } están mal.
}
undid = Deshiciste { $step }.
redid = Rehiciste { $step }.
superseded = Otros cambiaron esas casillas después, así que ese paso se queda.
cleared = Tablero vaciado. Deshacer lo recupera todo.
filled-notes = Notas rellenadas.
pencilled-in = Combinaciones posibles anotadas.
cleared-around = Eso { $effect }.
checked-right = Comprobado: todo bien hasta ahora.
checked-wrong = ⚠ Comprobado. { $slips }
a-teammate = Alguien del equipo
overtaken-by-digit = { $name } acaba de poner { a-digit } en { $cell }, así que tu jugada no se hizo.
overtaken = { $name } acaba de cambiar { $cell }, así que tu jugada no se hizo.
entered-nothing = Eso no cambió nada.
entered = Jugaste { $moves }.
erased = Borraste { $cell }.
practice-on-track = { $left ->
    [one] Bien: el mismo paso quita { $left } nota más.
   *[other] Bien: el mismo paso quita { $left } notas más.
}
practice-beside = No está mal, pero no es el paso que pide la tarea.
practice-false-digit = ⚠ { $cell } no es { $digit }. Deshacer lo quita.
practice-true-note = ⚠ { $cell } debe conservar su { $digit }. Deshacer lo recupera.
applied-erasure = Se borró el { $digit } erróneo de { $cell }.
applied-refill = Notas rellenadas en { $cells }.
effect-placed = colocó { $cell }={ $digit }
applied-step = { $technique } ({ $area })
applied-reveal = Revelada: la pista { $effect }.
applied-one-step = { $step }: la pista { $effect }.
applied-steps = Eso { $effect }.
effect-removed = quitó { $removal }
effect-removed-many = quitó { $notes } notas de { $cells } casillas

## What a player is told when they have asked for too much

limit-slow-jobs = El límite es de { $most } impresiones, importaciones, pistas publicadas, carreras, retos o cooperativos por minuto.
limit-games-a-minute = El límite es de { $most } partidas nuevas por minuto.
limit-games-a-day = El límite es de { $most } partidas nuevas al día.
wait-seconds = { $count ->
    [one] Reintenta en { $count } segundo.
   *[other] Reintenta en { $count } segundos.
}
wait-minutes = { $count ->
    [one] Reintenta en { $count } minuto.
   *[other] Reintenta en { $count } minutos.
}
wait-hours = { $count ->
    [one] Reintenta en { $count } hora.
   *[other] Reintenta en { $count } horas.
}

## What a game is called, and what a player is told before they start a daily

title-bank = { $variant } · { $level } · { $id }
title-replay = { $variant } · { $level } · { $id } (repetido)
title-fresh = { $variant } · { $level }
title-daily = Diario { $day } · { $variant } · { $level }
title-race = Carrera · { $variant } · { $level }
title-challenge = Reto { $id } · { $variant } · { $level }
title-unranked-challenge = Reto { $id } · { $variant } · { $level } (no puntúa)
title-archive = Archivo · Diario { $day } · { $variant } · { $level }
title-coop = Cooperativo · { $variant } · { $level }
title-imported = Importado · { $variant } · { $level }
title-practice = Práctica · { $variant } · { $technique }
rules-classic = Llena cada fila, columna y caja del 1 al { $size }, sin repetir.
rules-killer = Llena cada fila, columna y caja del 1 al { $size }, sin repetir. Cada jaula punteada suma su número, y no repite dígitos.
cover-terms = Un intento, cronometrado de principio a fin. Se permiten pistas.
cover-challenge-terms = Un intento, cronometrado de principio a fin. Con una pista, quedas detrás de quienes no usaron ninguna.
cover-usual-time = { $count ->
    [one] Suele durar { $count } minuto.
   *[other] Suele durar { $count } minutos.
}
cover-earlier = El diario { $earlier } está a medias y aún cuenta. Empezar el { $day } lo cierra.
old-post-heading = Ese mensaje es del diario { $day }.
old-post = El de hoy es el { $today }. Aún puedes jugar el { $day }. Desde el archivo no cuenta para rachas, clasificaciones ni estadísticas.
use-attempt-heading = ¿Gastar tu único intento del diario { $day }?
use-attempt = Su fecha sigue abierta en algunas zonas horarias. Desde el archivo no cuenta para rachas, clasificaciones ni estadísticas.

## The heading and the text of a hint, a nudge, a verdict, a question or a pause

paused-heading = En pausa.
nudge-heading = Indicio.
paused-contest = El tablero está oculto, pero el tiempo que te clasifica sigue corriendo.
paused = El reloj está parado, y el tablero, oculto.
place-in-plan = Paso { $number } de { $length } hacia un dígito
task-method = Usa { $technique }, y luego coloca el dígito o quita las notas que correspondan.
task-pattern = Encuentra { $technique }, y luego coloca el dígito o quita las notas que correspondan.
hint-wrong-digit-heading = Un dígito erróneo
hint-wrong-digit = El { $digit } de { $cell } no es parte de la solución: primero hay que quitarlo.
hint-reveal-heading = Ningún paso a la vista
hint-reveal = Nonet no tiene ninguna técnica que sirva aquí, pero puede revelar { $cell }.
hint-wrong-sets-heading = Revisa tus combinaciones
hint-wrong-notes-heading = Revisa tus notas
hint-wrong-notes = { $slips } Rellénalas, o toca Saltar si solo anotas algunos dígitos.
hint-heading = { $heading }.
nudge-wrong-digit = Uno de tus dígitos en { $area } está mal.
nudge-wrong-notes = Tus notas en { $area } descartan algo correcto.
nudge-stuck = Ninguna técnica de Nonet sirve aquí, pero una pista puede revelar una casilla.
task-passed-heading = Eso es: { $technique }.
task-passed = Superaste esta lección.
task-shown-heading = La pista te mostró { $technique }.
task-shown = Para superar la lección, hazlo por tu cuenta en otro sudoku.

## What a player is asked before they lose a win or a game, and what they are told if not asked

ask-keep-notes = ¿Rellenar tus notas, o conservarlas?
keep-notes-choice = Rellenar escribe todos los candidatos en todas las casillas. Conservar solo llena las que no tienen notas, y quita de las tuyas lo imposible: si dejaste fuera una respuesta, seguirá fuera.
ask-give-up = ¿Te rindes?
ask-show-solution = ¿Ver la solución y terminar la partida?
ask-leave = ¿Dejar esta partida por la nueva?
ask-large-batch = ¿Poner { $count } dígitos a la vez?
large-batch-cost = Una jugada de más de { $most } dígitos no registra tiempo. Aún podrías ganar, pero quedarías detrás de quienes sí lo tengan. Para conservarlo, pon { $most } o menos por jugada.
cost = { CAPITAL($cost) }.
cost-and-streaks = { CAPITAL($cost) }, y perderías { $streaks }.
ask-check = ¿Comprobar el tablero?
ask-show-mistakes = ¿Ver los errores?
ask-nudge = ¿Quieres un indicio?
ask-hint = ¿Quieres una pista?
cost-race = Quedarías fuera de esta carrera
cost-place = Quedarías detrás de todos los que terminen sin ayuda
cost-challenge = Quedarías fuera de este reto, sin segundo intento
cost-daily-win = Seguiría contando para tu racha, pero tu tiempo no puntuaría
cost-coop = Terminaría para todos
cost-win = Contaría como jugada, no como ganada
cost-progress = Se borraría tu progreso en ella
your-daily-streak = tu racha diaria de { $count }
your-win-streak = tu racha de victorias de { $count }
assisted-ranked = Eso fue una ayuda: esta partida ya cuenta como jugada, no como ganada.
assisted-coop = Eso fue una ayuda: el resultado de todo el equipo dirá «con ayuda».
assisted-unranked = Eso fue una ayuda, que no cuesta nada en una partida que no puntúa.

## Naming an undo step, so that Undo and Redo can say what they did

step-clear = «Vaciar»
step-auto-notes = «Autonotas»
step-pencil-in = «Anotar»
step-cage-sets = el cambio de combinaciones en { $cells }
step-hint-about = la pista sobre { $cells }
step-hint-to-digits = la pista que terminó con { $digits }
step-notes = el cambio de notas en { $cells }
step-annotation = el cambio de marcas en { $cells }
step-erasing = el borrado de { $cell }
