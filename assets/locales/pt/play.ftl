## Placeholders

here-it-is = Aqui está.

## The keypad, and the form that one of its keys opens

keypad-pick-box = Para mover, escolha um bloco com as setas.
keypad-pick-cell = Agora as setas escolhem uma célula { JOIN("de", $house) }.
keypad-pick-either = As setas escolhem um bloco, e as teclas verdes, uma célula dele.
keypad-cursor = O cursor está em { $cursor }. { $moving }
legend-notes = notas
legend-undo = desfazer
legend-next = próxima vazia
legend-erase = apagar
legend-cage-sets = combinações
legend-back = voltar aos blocos
legend-type = digitar
legend-more = dicas e mais
form-examples = 245 põe 5 em r2c4 · 240 apaga · 24+136 põe notas · r1c12=56 define as notas · b5-3 elimina
form-field = Linha, coluna, dígito
form-title = Digitar jogadas
draft-heading-picture = Lido da imagem
draft-heading = Confira esta grade
draft-playable = Todos os dígitos estão certos?
draft-solved = Todas as células estão preenchidas, e está tudo certo.
draft-several-wrong = Não há solução: um ou mais dígitos estão errados. Compare com o seu sudoku e corrija.
draft-digits-missing = Há várias soluções: falta um dígito, ou algum foi lido errado. Compare com o seu sudoku.
draft-suspect = o { $digit } em { $cell }

draft-one-wrong = { $count ->
    [one] Não há solução: **{ $suspects }** parece errado.
   *[other] Não há solução. Um dígito parece errado: **{ $suspects }**.
}
draft-doubts = { $count ->
    [one] Veja { $cells }, na moldura laranja. Pode ter sido mal lida.
   *[other] Veja { $cells }, nas molduras laranja. Podem ter sido mal lidas.
}
draft-many-doubts = Veja as { $count } células com moldura laranja. Pode haver erros de leitura.
draft-without-notes = As notas pequenas são ignoradas.
draft-takes-no-notes = Aqui só dá para corrigir dígitos: 245 põe 5 em r2c4, e 240 a esvazia.
button-yes-play = Sim, jogar
button-yes-hint = Sim, ver uma dica
button-correct = Corrigir célula
button-go-on-without = Seguir sem { $cell }
correction-title = Corrigir a grade
correction-examples = 245 põe 5 na linha 2, coluna 4 · 240 esvazia essa célula
button-post = Postar
posted-hint = **{ $name }** postou uma dica.

## The buttons of the panels that take the keypad's place

button-nudge = Empurrão
button-hint = Dica
button-check = Conferir
button-auto-notes = Notas auto
button-cage-sets = Combinações
button-hide-mistakes = Ocultar erros
button-show-mistakes = Mostrar erros
button-touch-grid = Grade de toque
button-print = Imprimir
button-clear = Limpar
button-pause = Pausar
button-redo = Refazer
button-back = Voltar
button-give-up = Desistir
button-show-solution = Ver solução
button-new-puzzle = Novo sudoku
button-pencil-in = Anotar
button-clear-around = Tirar { $digits } ao redor
button-full-hint = Dica completa
button-clear-it = Apagar
button-reveal-it = Revelar
button-bring-it-back = Restaurar
button-refill-them = Repor notas
button-skip = Pular
button-lesson = Lição
button-apply = Aplicar
button-apply-next = Aplicar e seguir
button-to-next-digit = Até um dígito
button-next-lesson = Próxima lição
button-another = Outro
button-refill = Repor
button-keep-mine = Manter
button-yes-help-me = Sim, quero ajuda
button-yes-end-the-game = Sim, encerrar
button-yes-leave-it = Sim, abandonar
button-yes-enter-them = Sim, inserir
button-no = Não
button-sums = Somas

## A paused board

button-resume = Continuar

## The line that says what the last tap or typed move did

new-theme = Seus tabuleiros agora usam o tema { $theme }.
out-of-date = Um toque em um tabuleiro desatualizado é ignorado, então um toque duplo conta uma vez. Este é o atual.

## What is said under a board in ordinary play: conflicts, the cage's sets and the notes mode

your-task = **Sua tarefa:** { $task }
cage-heading = { $size ->
    [one] **{ $sum } em { $size } célula:**
   *[other] **{ $sum } em { $size } células:**
}
cage-none-fits = (nenhuma cabe com os dígitos e notas atuais)
cage-always = (sempre { $digits })
guide-cage-sets = Toque em uma combinação para riscá-la ou restaurá-la.
guide-assists-ranked = Empurrão, Dica, Conferir e Mostrar erros são ajudas: com elas, a partida conta, mas não como vitória.
guide-assists = Empurrão, Dica, Conferir e Mostrar erros são ajudas.
guide-cell-notes = Os dígitos viram notas em { $cursor }.
guide-cage-notes = Os dígitos viram notas em toda a gaiola de { $cursor }.

## What a first game says, a line at a time. $rule is one of rules-*

guide-first-cage = Cada gaiola tracejada soma o número do canto. { $size ->
    [one] Esta tem uma só célula, então coloque { $sum }.
   *[other] Assim, a de { $sum } em { $cell } é { $digits }, em uma ordem que você descobre depois.
}
guide-move-by-green-keys = As teclas verdes são as células desse bloco. Toque em um ponto para escolher uma vazia.
guide-move-by-arrows = Agora as setas escolhem uma célula desse bloco. Escolha uma vazia.
guide-rule-in-chat = { $rule } As setas movem a célula azul.
guide-rule-on-grid = { $rule } Toque em uma célula vazia.
guide-begin-in-chat = Ache o bloco de borda grossa mais cheio. Toque na seta que aponta para ele.
guide-begin-on-grid = Ache a linha, a coluna ou o bloco mais cheio. Toque em uma célula vazia ali.
guide-begin-by-cages-in-chat = Ache uma gaiola pequena. Toque na seta que aponta para o bloco dela.
guide-begin-by-cages-on-grid = Ache uma gaiola pequena. Toque em uma célula vazia dela.
guide-enter = Que dígito não está na linha, na coluna nem no bloco? Se couberem dois, tente outra célula.
guide-enter-in-cage = Que dígito cabe na gaiola, na linha, na coluna e no bloco? Se forem dois, tente outra célula.
guide-look = Nunca chute. Procure uma célula onde só caiba um dígito.
guide-lead-row = Que dígito falta na linha destacada? Toque nele.
guide-lead-column = Que dígito falta na coluna destacada? Toque nele.
guide-lead-box = Que dígito falta no bloco destacado? Toque nele.
guide-lead-peers = Que dígito ainda não está na linha, na coluna nem no bloco da célula azul? Toque nele.
guide-lead-back = Nunca chute. Toque na célula vazia da área destacada, onde só cabe um dígito.
guide-look-at-cages = Nunca chute. As gaiolas pequenas têm menos opções.
guide-dead-end = Há uma célula onde nenhum dígito cabe, então houve um erro antes. Uma dica o encontra.
guide-mend-in-chat = O vermelho quebra uma regra. Toque em ↶ para tirar seu último dígito.
guide-mend-on-grid = O vermelho quebra uma regra. Toque em Desfazer para tirar seu último dígito.

## The 45 rule's arithmetic for one house, in words

sums-no-crossing = Nenhuma gaiola com célula vazia **{ JOIN("em", $house) }** cruza sua borda.
sums-none-inside = Não há gaiola inteira **{ JOIN("em", $house) }**
sums-inside = As gaiolas dentro **{ JOIN("de", $house) }** somam { $total }
sums-over = As que cobrem a área somam { $total }
sums-placed-outside = disso já há { $total } do lado de fora
sums-placed-inside = já há mais { $total } do lado de dentro

sums-for-cells = { $size ->
    [one] { $amounts }, então { $cells } é { $total }.
   *[other] { $amounts }, então { $cells } somam { $total }.
}
sums-for-blanks = { $amounts }, então { spelt-size.feminine } células vazias somam { $total }.

## The finish card, and the result that Share posts

button-share = Compartilhar
button-remind-me = Lembrete
button-play-this-puzzle = Jogar este sudoku
button-review = Revisão
button-solution = Solução
shared-won-in = { $name } resolveu **{ $title }** em **{ $time }**, sem ajuda.
shared-won = { $name } resolveu **{ $title }**, sem ajuda.
shared-assisted-in = { $name } resolveu **{ $title }** em **{ $time }**, com ajuda.
shared-assisted = { $name } resolveu **{ $title }**, com ajuda.
shared-played = { $name } jogou **{ $title }**.
button-play-same-daily = Jogar o diário { $day }

## Stats, settings and privacy

stats-heading = Estatísticas de { $name }
settings-theme = Seus tabuleiros usam o tema **{ $theme }**. `/settings theme` muda isso.
settings-reminder = Se você não terminar nenhum diário até **{ $time }**, no fuso `{ $zone }`, o Nonet manda uma mensagem direta. `/settings reminder_off` desliga isso.
settings-no-reminder = Você não tem lembrete. `/settings reminder` cria um.

settings-language = O Nonet fala com você em **{ $name }**. `/settings language` muda isso.
data-export = Isto é tudo o que o Nonet guarda sobre você.
data-ask-delete = **Excluir todos os seus dados?** Suas partidas, estatísticas, sequências e configurações somem, em todos os servidores, e não dá para recuperar. Antes, `/privacy export` dá uma cópia a você.
    Algumas coisas ficam. As mensagens que o Nonet já postou continuam nos canais, com seu nome. Se você jogou o diário de hoje ou um desafio aberto, a tentativa continua gasta. Seus dígitos ficam nos tabuleiros co-op, sem seu nome, e uma exclusão dos rankings de um servidor continua valendo.
button-yes-delete-it-all = Sim, excluir tudo
button-no-keep-it = Não, manter
data-deleted = Seus dados foram excluídos. Se voltar a usar o Nonet, você começa do zero.
data-kept = Nada foi excluído.

## PDFs and exports

printed = { $count ->
    [one] **{ $title }**: { $count } sudoku.
   *[other] **{ $title }**: { $count } sudokus.
}
printed-with-solutions = { $count ->
    [one] **{ $title }**: { $count } sudoku, com a solução.
   *[other] **{ $title }**: { $count } sudokus, com as soluções.
}
export-puzzle = O sudoku, que `/import` lê:
export-progress = Seu progresso, que `/place` lê:
export-link = Abrir no SudokuPad

## The answers to `/grid`

grid-link = Sua partida, em uma grade de toque.
grid-link-beside-activity = Se a grade não abrir dentro do Discord, abra no navegador.
grid-link-terms = O link é só seu: funciona uma vez, em até dez minutos, e depois esse navegador fica conectado.
button-open-the-touch-grid = Abrir a grade de toque
grid-off = Este host não ativou a grade de toque. `/play` e `/daily` funcionam aqui no chat.

## The rules that a grid breaks, in words

more-conflicts = { $count ->
    [one] E mais { $count } conflito.
   *[other] E mais { $count } conflitos.
}
conflict-in-house = { CAPITAL(JOIN("o", $house)) } repete o { $digit } em { $cells }.
conflict-in-cage = { CAPITAL($cage) } repete o { $digit } em { $cells }.
conflict-of-sum = { CAPITAL($cage) } está somando { $actual }.

## What is said of a game that is over

finish-solved-in = Resolvido em { $time }!
finish-solved = Resolvido!
finish-assisted-in = Resolvido em { $time }, com ajuda
finish-assisted = Resolvido, com ajuda
finish-solution = A solução
finish-gave-up = Você desistiu
finish-out-of-time = O tempo da corrida acabou
finish-unfinished = Ficou sem terminar
counts-race = A sala mostra a classificação.
counts-challenge = O post do desafio mostra a classificação.
counts-unranked-challenge = Fora do ranking, pois o desafio já fechou ou o sudoku era seu.
counts-archive = É do arquivo, então não conta para sequência, ranking nem estatísticas.
counts-coop = O co-op não conta nas estatísticas de ninguém.
counts-unranked = Fora do ranking.
counts-won = Vitória.
counts-played = Conta como partida, não como vitória.
ruling-voided = Um admin anulou este resultado, então ele não conta em nenhum ranking deste servidor.
ruling-excluded = Um admin excluiu você dos rankings, posts e competições deste servidor.
finish-best-time = É o seu melhor tempo neste nível.
finish-too-fast = Você levou menos de um segundo por célula, então o tempo não vale.
finish-large-batch = Uma jogada inseriu mais de { $most } dígitos, então o tempo não vale.
finish-clock-set-back = O relógio do host foi atrasado durante a partida, então ela fica sem tempo.
finish-solution-hidden = A solução fica oculta enquanto outros ainda puderem jogar este sudoku.
finish-hardest = Técnica mais difícil exigida: { $technique }.
finish-place = { $is_today ->
    [yes] { ordinal-place } lugar de { $count } hoje neste servidor.
   *[no] { ordinal-place } lugar de { $count } neste diário, neste servidor.
}
finish-first-here = Você é a primeira pessoa deste servidor a terminar.
finish-first = Você é a primeira pessoa a terminar.
finish-place-so-far = { ordinal-place } lugar de { $count } até agora.

finish-next-daily = O próximo diário abre { $when }: `/daily`
finish-about-dailies = Todo dia há um sudoku novo para todos: `/daily`
finish-reminder-set = Se você não terminar um diário até { $time }, no fuso { $zone }, o Nonet manda um lembrete.
former-players = Ex-jogadores
former-player = Um ex-jogador
share-of-digits = { $count ->
    [1] • { $name } — { $count } dígito certo
   *[other] • { $name } — { $count } dígitos certos
}
share-of-cells = { $count ->
    [1] • { $name } — { $count } célula
   *[other] • { $name } — { $count } células
}
win-streak = Vitórias seguidas: { $count }.
daily-streak = { $count ->
    [0] Termine um diário para começar uma sequência.
    [one] 🔥 Sequência diária: { $count } dia.
   *[other] 🔥 Sequência diária: { $count } dias.
}
daily-streak-with-day-off = 🔥 Sequência diária: { $count } dias. Você tem uma folga: pode pular um dia sem perdê-la.
review-wait = Você passou { $time } aqui. Dava para fazer isto.

## What an action did, in a line or a few

wrong-notes = Falta a resposta nas notas de { $cells }.
wrong-sets = { $count ->
    [one] A combinação certa está riscada na gaiola em { $cells }.
   *[other] A combinação certa está riscada nas gaiolas em { $cells }.
}
wrong-digits = { $count ->
    [one] { $cells } está errada.
   *[other] { $cells } estão erradas.
}
undid = Desfeito: { $step }.
redid = Refeito: { $step }.
superseded = Outras pessoas já mudaram essas células, então esse passo fica.
cleared = Tabuleiro limpo. Desfazer traz tudo de volta.
filled-notes = Notas preenchidas.
pencilled-in = Combinações possíveis anotadas.

cleared-around = Você { $effect }.
checked-right = Conferido: até aqui, tudo certo.

checked-wrong = ⚠ Conferido. { $slips }
a-teammate = Alguém da equipe
overtaken-by-digit = { $name } acabou de pôr { a-digit } em { $cell }, então sua jogada não foi feita.
overtaken = { $name } acabou de mudar { $cell }, então sua jogada não foi feita.
entered-nothing = Isso não mudou nada.
entered = Você jogou { $moves }.
erased = Você apagou { $cell }.
practice-on-track = { $left ->
    [one] Boa! O mesmo passo elimina mais { $left } nota.
   *[other] Boa! O mesmo passo elimina mais { $left } notas.
}
practice-beside = Não está errado, mas não é o passo que a tarefa pede.
practice-false-digit = ⚠ { $cell } não é { $digit }. Desfazer tira o dígito.
practice-true-note = ⚠ { $cell } precisa manter o { $digit }. Desfazer o devolve.
applied-erasure = O { $digit } errado foi apagado de { $cell }.
applied-refill = Notas repostas em { $cells }.
effect-placed = colocou { $cell }={ $digit }
applied-step = { $technique } ({ $area })
applied-reveal = Revelação: { $effect }.
applied-one-step = { $step }: { $effect }.

applied-steps = Isso { $effect }.
effect-removed = eliminou { $removal }

effect-removed-many = eliminou { $notes } notas de { $cells } células

## What a player is told when they have asked for too much

limit-slow-jobs = O limite por minuto é de { $most } impressões, importações, dicas postadas, corridas, desafios ou co-ops.
limit-games-a-minute = O limite é de { $most } partidas novas por minuto.
limit-games-a-day = O limite é de { $most } partidas novas por dia.
wait-seconds = { $count ->
    [one] Tente de novo em { $count } segundo.
   *[other] Tente de novo em { $count } segundos.
}
wait-minutes = { $count ->
    [one] Tente de novo em { $count } minuto.
   *[other] Tente de novo em { $count } minutos.
}
wait-hours = { $count ->
    [one] Tente de novo em { $count } hora.
   *[other] Tente de novo em { $count } horas.
}

## What a game is called, and what a player is told before they start a daily

title-bank = { $variant } · { $level } · { $id }
title-replay = { $variant } · { $level } · { $id } (de novo)
title-fresh = { $variant } · { $level }

title-daily = Diário { $day } · { $variant } · { $level }
title-race = Corrida · { $variant } · { $level }

title-challenge = Desafio { $id } · { $variant } · { $level }
title-unranked-challenge = Desafio { $id } · { $variant } · { $level } (fora do ranking)
title-archive = Arquivo · Diário { $day } · { $variant } · { $level }
title-coop = Co-op · { $variant } · { $level }
title-imported = Importado · { $variant } · { $level }
title-practice = Treino · { $variant } · { $technique }
rules-classic = Preencha cada linha, coluna e bloco com dígitos de 1 a { $size }, sem repetir.
rules-killer = Preencha cada linha, coluna e bloco com dígitos de 1 a { $size }, sem repetir. Cada gaiola tracejada soma o número do canto e não repete dígito.
cover-terms = Uma tentativa, cronometrada do início ao fim. Pode usar dicas.
cover-challenge-terms = Uma tentativa, cronometrada do início ao fim. Com dica, você fica atrás de quem não usou nenhuma.
cover-usual-time = { $count ->
    [one] Costuma levar { $count } minuto.
   *[other] Costuma levar { $count } minutos.
}
cover-earlier = O diário { $earlier } está incompleto e ainda conta. Começar o { $day } o encerra.
old-post-heading = Esse post é do diário { $day }.
old-post = O de hoje é o { $today }. Você ainda pode jogar o { $day }. Pelo arquivo, ele não conta para sequência, ranking nem estatísticas.
use-attempt-heading = Gastar sua única tentativa no diário { $day }?
use-attempt = O dia dele ainda não acabou em alguns fusos. Pelo arquivo, ele não conta para sequência, ranking nem estatísticas.

## The heading and the text of a hint, a nudge, a verdict, a question or a pause

paused-heading = Em pausa.
nudge-heading = Empurrão.
paused-contest = A grade está oculta, mas o tempo do ranking continua correndo.
paused = O cronômetro está parado, e a grade, oculta.
place-in-plan = Passo { $number } de { $length } até um dígito
task-method = Use { $technique } e depois coloque o dígito ou elimine as notas que a técnica indicar.
task-pattern = Ache { $technique } e depois coloque o dígito ou elimine as notas que a técnica indicar.
hint-wrong-digit-heading = Um dígito errado
hint-wrong-digit = O { $digit } em { $cell } não faz parte da solução, então precisa sair primeiro.
hint-reveal-heading = Nenhum passo encontrado
hint-reveal = Nenhuma técnica do Nonet funciona aqui, mas ele pode revelar { $cell }.
hint-wrong-sets-heading = Confira suas combinações
hint-wrong-notes-heading = Confira suas notas
hint-wrong-notes = { $slips } Reponha as notas, ou use Pular se você só anota alguns dígitos.

hint-heading = { $heading }.
nudge-wrong-digit = Um dos seus dígitos { JOIN("em", $area) } está errado.
nudge-wrong-notes = Suas notas { JOIN("em", $area) } descartam algo que é certo.
nudge-stuck = Nenhuma técnica do Nonet funciona aqui, mas uma dica pode revelar uma célula.
task-passed-heading = Aí está { $technique }.
task-passed = Você concluiu esta lição.
task-shown-heading = A dica mostrou { $technique }.
task-shown = Para concluir a lição, ache o passo por conta própria em outro sudoku.

## What a player is asked before they lose a win or a game, and what they are told if not asked

ask-keep-notes = Repor suas notas, ou mantê-las?
keep-notes-choice = Repor escreve todos os candidatos em todas as células. Manter preenche só as células sem notas e tira das suas o que é impossível, então uma resposta que você deixou de fora continua de fora.
ask-give-up = Desistir?
ask-show-solution = Ver a solução e encerrar a partida?
ask-leave = Abandonar esta partida pela nova?
ask-large-batch = Inserir { $count } dígitos de uma vez?
large-batch-cost = Com uma jogada de mais de { $most } dígitos, o tempo não vale. Você ainda pode vencer, mas fica atrás de quem tem tempo. Para manter o seu, insira até { $most } por jogada.

cost = { CAPITAL($cost) }.
cost-and-streaks = { CAPITAL($cost) }, e isso encerraria { $streaks }.
ask-check = Conferir o tabuleiro?
ask-show-mistakes = Mostrar erros?
ask-nudge = Quer um empurrão?
ask-hint = Quer uma dica?
cost-race = Você sairia desta corrida
cost-place = Você ficaria atrás de todos que terminarem sem ajuda
cost-challenge = Você sairia deste desafio, sem segunda tentativa
cost-daily-win = Ainda valeria para a sua sequência, mas seu tempo ficaria fora do ranking
cost-coop = A partida acabaria para todos
cost-win = A partida contaria, mas não como vitória
cost-progress = Você perderia seu progresso nela
your-daily-streak = { $count ->
    [one] sua sequência diária de { $count } dia
   *[other] sua sequência diária de { $count } dias
}
your-win-streak = sua sequência de vitórias ({ $count })
assisted-ranked = Isso foi uma ajuda, então esta partida conta, mas não como vitória.
assisted-coop = Isso foi uma ajuda, então o resultado de toda a equipe dirá "com ajuda".
assisted-unranked = Isso foi uma ajuda, que não custa nada em uma partida fora do ranking.

## Naming an undo step, so that Undo and Redo can say what they did

step-clear = Limpar
step-auto-notes = Notas auto
step-pencil-in = Anotar
step-cage-sets = a mudança nas combinações em { $cells }
step-hint-about = a dica sobre { $cells }
step-hint-to-digits = a dica que levou a { $digits }
step-notes = a mudança nas notas de { $cells }
step-annotation = a mudança nas marcas de { $cells }
step-erasing = apagar { $cell }
