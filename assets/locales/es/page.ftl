## The screens that are no game in play: a finish, a review and a daily's cover

button-done = Listo
card-key-move = Jugada clave { $number } de { $count }.
card-daily-title = Diario { $day } · { $variant }
card-next-daily = Mañana se abre otro.
card-about-dailies = Cada día hay un sudoku nuevo para todos.
card-standing = { $place }. { $name } — { $figure }
home-go-on-with = Seguir con { $title }
home-done = ✓ { $title } — terminado
home-given-up = { $title } — abandonado
grid-earlier-daily = Este diario es de un día anterior. El de hoy está en Inicio.
grid-shared = Tu resultado está en el canal.
grid-share-refused = Nonet no puede publicar en ese canal. Aún puedes compartir el resultado desde el chat.
grid-share-slow = Discord aún no confirma si tu resultado está en el canal.

## The card and the marks of whichever panel a game in play has open

card-removes = Esto quita { $removal }.
button-close = Cerrar
button-play-on = Seguir
button-next-hint = Otra pista
button-to-digit = Al dígito
button-yes = Sí

## Each message that starts with page- is handed to the browser, which only fills in its arguments.
## So none of them may have a selector or a function

page-list-locale = { list-locale }

## The buttons, the menus and the list of keys

page-pause = { button-pause }
page-sudoku = Sudoku
page-cage-helper = Asistente de jaulas
page-keypad = Teclado
page-more = Más
page-choose-a-puzzle = Elige un sudoku
page-killer = { variant-killer }
page-mini = Mini
page-mini-killer = Mini Killer
page-classic = { variant-classic }
page-keys = Teclas
page-undo = Deshacer
page-redo = { button-redo }
page-notes = Notas
page-corner = Esquina
page-colour = Color
page-select = Elegir
page-home = Inicio
page-erase = Borrar
page-hint = { button-hint }
page-help = Ayuda
page-nudge = { button-nudge }
page-check = { button-check }
page-show-mistakes = { button-show-mistakes }
page-auto-notes = { button-auto-notes }
page-game = Partida
page-new-puzzle = { button-new-puzzle }
page-clear = { button-clear }
page-give-up = { button-give-up }
page-close = { button-close }
page-easy = { level-easy }
page-medium = { level-medium }
page-hard = { level-hard }
page-expert = { level-expert }
page-extreme = { level-extreme }
page-keys-digit = Un dígito
page-keys-digit-does = Colocar un dígito, o anotarlo en varias casillas
page-keys-note = Mayús o Ctrl + dígito
page-keys-note-does = Poner o quitar una nota
page-keys-modes-do = Poner dígitos, marcas de esquina, notas o colores; Espacio pasa al siguiente modo
page-keys-n-does = Activar o desactivar notas
page-keys-arrows = Flechas
page-keys-arrows-do = Moverse; con Mayús o Ctrl, elegir varias casillas
page-keys-all = Ctrl + A
page-keys-all-does = Elegir todas las casillas
page-keys-double-click = Doble clic
page-keys-double-click-does = Elegir todas las casillas con ese dígito
page-keys-long-press = Mantener pulsado un dígito
page-keys-long-press-does = Fijarlo, para ponerlo en cada casilla que toques
page-keys-nudge = Mayús + H
page-keys-scroll = Re Pág, Av Pág
page-keys-scroll-does = Desplazar una pista larga
page-keys-drag = Arrastrar, Mayús + clic
page-keys-drag-does = Elegir varias casillas
page-keys-erase = Retroceso, Supr, 0
page-keys-undo = Ctrl + Z
page-keys-redo = Ctrl + Y
page-keys-redo-does = Rehacer, igual que Ctrl + Mayús + Z
page-keys-h-does = Pista; luego Enter la aplica
page-keys-escape = Esc
page-keys-escape-does = Cerrar una pista, o quitar la selección
page-keys-list = Esta lista
page-keys-mac = En Mac, Cmd funciona como Ctrl.
page-hide-mistakes = { button-hide-mistakes }
page-playing-as = Juegas como { $name }
page-how-it-works = Cómo funciona esta técnica

## The rules and the settings

page-rules = Reglas
page-rules-classic = Llena cada fila, columna y caja de borde grueso sin repetir dígitos: del 1 al 9, o del 1 al 6 en un Mini. Siempre basta la lógica.
page-rules-killer = En un Killer, los dígitos de cada jaula punteada suman su número, y ninguno se repite.
page-rules-help = Las notas, marcas y colores no penalizan. Tras una pista, un indicio o una comprobación, el diario suma a tu racha, pero su tiempo no puntúa.
page-rules-digit-first = Para poner un dígito en muchas casillas, mantén pulsada su tecla y luego tócalas.
page-settings = Ajustes
page-dark-theme = Tema oscuro
page-show-tools = Teclas de esquina, color y selección
page-shift-for-corners = Mayús + dígito pone una marca de esquina
page-hide-timer = Ocultar el reloj
page-hide-tints = Ocultar el color de las jaulas
page-hide-peers = No resaltar la fila, columna y caja de la casilla
page-sign-out = Cerrar sesión

## How things stand

page-saved = Guardado
page-saving = Guardando
page-offline = Sin conexión
page-needs-connection = Eso necesita conexión. Los dígitos y las notas, no.
page-no-such-digit = Aquí los dígitos van del 1 al { $size }.
page-choose-a-cell = Elige antes una casilla.
page-digit-locked = Toca casillas para ponerles un { $digit }. Toca su tecla para parar.
page-disconnected = Desconectado

## What a screen reader says of a cell, with commas between

page-cell-clue = dígito inicial { $digit }
page-cell-blank = vacía
page-cell-notes = notas { $digits }
page-cell-wrong = incorrecta
page-cell-corners = marcas de esquina { $digits }
page-cell-colour = color { $digit }
page-cell-in-pattern = parte de la pista
page-cell-candidates = candidatos { $digits }
page-cell-struck = la pista quita { $digits }
page-cell-answer = la pista coloca { $digit }
page-cell-in-cage = en la jaula de { $sum } formada por { $cells }
page-cell-in-plain-cage = en la jaula sin suma formada por { $cells }

## The cage helper and the calculator

page-sum-and-size = { $sum } en { $size }
page-set = Combinación { $set }
page-set-misfit = Combinación { $set }, que no encaja
page-pencil-in = { button-pencil-in }
page-clear-around = { button-clear-around }
page-selection-total = Suman { $total }.
page-known-total = Jaulas enteras y dígitos suman { $total }.
page-left-inside = En { $houses }, eso deja { $working } para { $cells }.
page-left-outside = Fuera de { $houses }, eso deja { $working } para { $cells }.
page-other-cells = las otras { $count } casillas
page-row = { row }
page-column = { column }
page-box = { box }
page-rows = { rows }
page-columns = { columns }
page-boxes = { boxes }

## Signing in

page-could-not-sign-in = No se pudo iniciar sesión
page-try-again = Reintentar
page-back-to-game = Volver a tu partida
page-needs-link = Usa /grid en Discord para recibir un enlace a tu partida.
page-unreachable = Ahora no hay conexión con Nonet.
page-discord-silent = Discord no respondió. Cierra esto y vuelve a usar /grid.
page-discord-refused = Discord rechazó la Actividad. Cierra esto y vuelve a usar /grid.
page-needs-permission = Nonet necesita tu permiso para saber quién eres. Cierra esto y vuelve a usar /grid.
