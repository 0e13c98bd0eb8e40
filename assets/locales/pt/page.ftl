## The screens that are no game in play: a finish, a review and a daily's cover

button-done = Pronto
card-key-move = Jogada-chave { $number } de { $count }.
card-daily-title = Diário { $day } · { $variant }
card-next-daily = Amanhã abre um novo.
card-about-dailies = Todo dia há um sudoku novo para todos.
card-standing = { $place }. { $name } — { $figure }
home-go-on-with = Continuar { $title }
home-done = ✓ { $title } — feito
home-given-up = { $title } — você desistiu
grid-earlier-daily = Este diário é de um dia anterior. O de hoje está em Início.
grid-shared = Seu resultado está no canal.
grid-share-refused = O Nonet não pode postar nesse canal. Você ainda pode compartilhar o resultado pelo chat.
grid-share-slow = O Discord ainda não confirmou se o seu resultado está no canal.

## The card and the marks of whichever panel a game in play has open

card-removes = Isto elimina { $removal }.
button-close = Fechar
button-play-on = Continuar
button-next-hint = Outra dica
button-to-digit = Até o dígito
button-yes = Sim

## Each message that starts with page- is handed to the browser, which only fills in its arguments.
## So none of them may have a selector or a function

page-list-locale = { list-locale }

## The buttons, the menus and the list of keys

page-pause = { button-pause }
page-sudoku = Sudoku
page-cage-helper = Guia da gaiola
page-keypad = Teclado
page-more = Mais
page-choose-a-puzzle = Escolha um sudoku
page-killer = { variant-killer }
page-mini = Mini
page-mini-killer = Mini Killer
page-classic = { variant-classic }
page-keys = Teclas
page-undo = Desfazer
page-redo = { button-redo }
page-notes = Notas
page-corner = Canto
page-colour = Cor
page-select = Seleção
page-home = Início
page-erase = Apagar
page-hint = { button-hint }
page-help = Ajuda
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
page-keys-digit = Um dígito
page-keys-digit-does = Coloca o dígito, ou o anota em várias células
page-keys-note = Shift ou Ctrl + dígito
page-keys-note-does = Põe ou tira uma nota
page-keys-modes-do = Inserem dígitos, marcas de canto, notas ou cores; Espaço passa ao modo seguinte
page-keys-n-does = Liga ou desliga as notas
page-keys-arrows = Setas
page-keys-arrows-do = Movem; com Shift ou Ctrl, selecionam várias células
page-keys-all = Ctrl + A
page-keys-all-does = Seleciona todas as células
page-keys-double-click = Clique duplo
page-keys-double-click-does = Seleciona as células com esse dígito
page-keys-long-press = Toque longo em um dígito
page-keys-long-press-does = Trava o dígito, que vai para cada célula tocada
page-keys-nudge = Shift + H
page-keys-scroll = Page Up, Page Down
page-keys-scroll-does = Rolam uma dica longa
page-keys-drag = Arrastar, Shift + clique
page-keys-drag-does = Seleciona várias células
page-keys-erase = Backspace, Delete, 0
page-keys-undo = Ctrl + Z
page-keys-redo = Ctrl + Y
page-keys-redo-does = Refaz, assim como Ctrl + Shift + Z
page-keys-h-does = Dica; depois, Enter a aplica
page-keys-escape = Esc
page-keys-escape-does = Fecha a dica, ou limpa a seleção
page-keys-list = Esta lista
page-keys-mac = No Mac, Cmd funciona como Ctrl.
page-hide-mistakes = { button-hide-mistakes }
page-playing-as = Jogando como { $name }
page-how-it-works = Como esta técnica funciona

## The rules and the settings

page-rules = Regras
page-rules-classic = Preencha cada linha, coluna e bloco de borda grossa sem repetir dígito: 1 a 9, ou 1 a 6 no Mini. A lógica sempre basta.
page-rules-killer = No Killer, os dígitos de cada gaiola tracejada somam o número dela, e nenhum se repete.
page-rules-help = Notas, marcas e cores não contam como ajuda. Se você usar Dica, Empurrão ou Conferir, o diário ainda conta para a sequência, mas o tempo fica fora do ranking.
page-rules-digit-first = Para pôr um dígito em muitas células, segure a tecla dele e depois toque nelas.
page-settings = Configurações
page-dark-theme = Tema escuro
page-show-tools = Teclas de marcas de canto, cores e seleção
page-shift-for-corners = Shift + dígito faz uma marca de canto
page-hide-timer = Ocultar o cronômetro
page-hide-tints = Ocultar as cores das gaiolas
page-hide-peers = Não realçar a linha, a coluna e o bloco da célula
page-sign-out = Sair

## How things stand

page-saved = Salvo
page-saving = Salvando
page-offline = Offline
page-needs-connection = Isso precisa de conexão. Dígitos e notas, não.
page-no-such-digit = Aqui os dígitos vão de 1 a { $size }.
page-choose-a-cell = Escolha uma célula primeiro.
page-digit-locked = Toque nas células para pôr { $digit }. Toque na tecla dele para parar.
page-disconnected = Desconectado

## What a screen reader says of a cell, with commas between

page-cell-clue = pista { $digit }
page-cell-blank = vazia
page-cell-notes = notas { $digits }
page-cell-wrong = errada
page-cell-corners = marcas de canto { $digits }
page-cell-colour = cor { $digit }
page-cell-in-pattern = parte da dica
page-cell-candidates = candidatos { $digits }
page-cell-struck = a dica elimina { $digits }
page-cell-answer = a dica coloca { $digit }
page-cell-in-cage = na gaiola de { $sum } formada por { $cells }
page-cell-in-plain-cage = na gaiola sem soma formada por { $cells }

## The cage helper and the calculator

page-sum-and-size = { $sum } em { $size }
page-set = Combinação { $set }
page-set-misfit = Combinação { $set }, que não cabe
page-pencil-in = { button-pencil-in }
page-clear-around = { button-clear-around }
page-selection-total = Estas somam { $total }.
page-known-total = Gaiolas inteiras e dígitos dão { $total }.

page-left-inside = Na área ({ $houses }), sobra { $working } para { $cells }.
page-left-outside = Fora da área ({ $houses }), sobra { $working } para { $cells }.

page-other-cells = as outras { $count } células
page-row = { row }
page-column = { column }
page-box = { box }
page-rows = { rows }
page-columns = { columns }
page-boxes = { boxes }

## Signing in

page-could-not-sign-in = Não foi possível entrar
page-try-again = Tentar de novo
page-back-to-game = Voltar à partida
page-needs-link = Use /grid no Discord para receber o link da sua partida.
page-unreachable = Não dá para acessar o Nonet agora.
page-discord-silent = O Discord não respondeu. Feche isto e use /grid de novo.
page-discord-refused = O Discord recusou a Atividade. Feche isto e use /grid de novo.
page-needs-permission = O Nonet precisa da sua permissão para ver quem você é. Feche isto e use /grid de novo.
