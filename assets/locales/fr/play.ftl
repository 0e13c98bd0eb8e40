## Placeholders

here-it-is = Voilà.

## The keypad, and the form that one of its keys opens

keypad-pick-box = Pour te déplacer, choisis un bloc avec les flèches.
keypad-pick-cell = Les flèches choisissent une case { JOIN("de", $house) }.
keypad-pick-either = Les flèches choisissent un bloc, et les touches vertes sa case.
keypad-cursor = Le curseur est en { $cursor }. { $moving }
legend-notes = notes
legend-undo = annuler
legend-next = case suivante
legend-erase = effacer
legend-cage-sets = combinaisons
legend-back = retour aux blocs
legend-type = saisir
legend-more = indices et plus
form-examples = 245 met 5 en r2c4 · 240 l’efface · 24+136 ajoute des notes · r1c12=56 les fixe · b5-3 en retire
form-field = Ligne, colonne, chiffre
form-title = Saisir des coups
draft-heading-picture = Lu sur l’image
draft-heading = Vérifie cette grille
draft-playable = Tous les chiffres sont-ils bons ?
draft-solved = Toutes les cases sont remplies, et tout est juste.
draft-several-wrong = Aucune solution : au moins un chiffre est faux. Compare avec ta grille, et corrige.
draft-digits-missing = Plusieurs solutions : un chiffre manque ou a été mal lu. Compare avec ta grille.
draft-suspect = le { $digit } en { $cell }

draft-one-wrong = { $count ->
    [one] Aucune solution : **{ $suspects }** semble faux.
   *[other] Aucune solution. Un chiffre semble faux : **{ $suspects }**.
}
draft-doubts = { $count ->
    [one] Regarde { $cells }, encadrée en orange. Elle est peut-être mal lue.
   *[other] Regarde { $cells }, encadrées en orange. Elles sont peut-être mal lues.
}
draft-many-doubts = Regarde les { $count } cases encadrées en orange. Certaines sont peut-être mal lues.
draft-without-notes = Les petites notes sont ignorées.
draft-takes-no-notes = Ici, on ne corrige que les chiffres : 245 met 5 en r2c4, et 240 la vide.
button-yes-play = Oui, jouer
button-yes-hint = Oui, un indice
button-correct = Corriger
button-go-on-without = Continuer sans { $cell }
correction-title = Corriger la grille
correction-examples = 245 met 5 en ligne 2, colonne 4 · 240 vide cette case
button-post = Publier
posted-hint = **{ $name }** a publié un indice.

## The buttons of the panels that take the keypad's place

button-nudge = Piste
button-hint = Indice
button-check = Vérifier
button-auto-notes = Notes auto
button-cage-sets = Combinaisons
button-hide-mistakes = Cacher erreurs
button-show-mistakes = Voir erreurs
button-touch-grid = Grille tactile
button-print = Imprimer
button-clear = Vider
button-pause = Pause
button-redo = Rétablir
button-back = Retour
button-give-up = Abandonner
button-show-solution = Voir la solution
button-new-puzzle = Autre grille
button-pencil-in = Noter
button-clear-around = Ôter { $digits } autour
button-full-hint = Indice complet
button-clear-it = L’effacer
button-reveal-it = La révéler
button-bring-it-back = La rétablir
button-refill-them = Les refaire
button-skip = Passer
button-lesson = Leçon
button-apply = Appliquer
button-apply-next = Appliquer + suite
button-to-next-digit = Jusqu’au chiffre
button-next-lesson = Leçon suivante
button-another = Une autre
button-refill = Tout refaire
button-keep-mine = Les garder
button-yes-help-me = Oui, aide-moi
button-yes-end-the-game = Oui, terminer
button-yes-leave-it = Oui, quitter
button-yes-enter-them = Oui, les saisir
button-no = Non
button-sums = Sommes

## A paused board

button-resume = Reprendre

## The line that says what the last tap or typed move did

new-theme = Tes grilles sont maintenant en thème { $theme }.
out-of-date = Un appui sur une grille qui n’est plus à jour est ignoré : un double appui ne compte qu’une fois. Voici la grille actuelle.

## What is said under a board in ordinary play: conflicts, the cage's sets and the notes mode

your-task = **À toi :** { $task }
cage-heading = { $size ->
    [one] **{ $sum } en { $size } case :**
   *[other] **{ $sum } en { $size } cases :**
}
cage-none-fits = (aucune ne va avec les chiffres et les notes)
cage-always = (toujours { $digits })
guide-cage-sets = Touche une combinaison pour la barrer ou la rétablir.
guide-assists-ranked = Piste, Indice, Vérifier et Voir erreurs sont des aides : la partie compte alors comme jouée, pas gagnée.
guide-assists = Piste, Indice, Vérifier et Voir erreurs sont des aides.
guide-cell-notes = Les chiffres vont en notes dans { $cursor }.
guide-cage-notes = Les chiffres vont en notes dans toute la cage de { $cursor }.

## What a first game says, a line at a time. $rule is one of rules-*

guide-first-cage = Le nombre d’une cage en pointillés est sa somme. { $size ->
    [one] Celle-ci n’a qu’une case : entre { $sum }.
   *[other] Le { $sum } en { $cell } est donc { $digits }, dans un ordre que tu trouveras plus tard.
}
guide-move-by-green-keys = Les touches vertes sont les cases de ce bloc. Touche un point pour en choisir une vide.
guide-move-by-arrows = Les flèches choisissent une case de ce bloc. Prends-en une vide.
guide-rule-in-chat = { $rule } Les flèches déplacent la case bleue.
guide-rule-on-grid = { $rule } Touche une case vide.
guide-begin-in-chat = Trouve le plus rempli des blocs à bord épais. Touche la flèche qui le vise.
guide-begin-on-grid = Trouve la ligne, la colonne ou le bloc le plus rempli. Touche une de ses cases vides.
guide-begin-by-cages-in-chat = Trouve une petite cage. Touche la flèche qui vise son bloc.
guide-begin-by-cages-on-grid = Trouve une petite cage. Touche une de ses cases vides.
guide-enter = Quel chiffre manque à sa ligne, sa colonne et son bloc ? S’il y en a deux, change de case.
guide-enter-in-cage = Quel chiffre va avec sa cage, sa ligne, sa colonne et son bloc ? S’il y en a deux, change de case.
guide-look = Inutile de deviner. Cherche une case où un seul chiffre convient.
guide-lead-row = Quel chiffre manque dans la ligne encadrée ? Touche-le.
guide-lead-column = Quel chiffre manque dans la colonne encadrée ? Touche-le.
guide-lead-box = Quel chiffre manque dans le bloc encadré ? Touche-le.
guide-lead-peers = Quel chiffre n’est ni dans la ligne, ni dans la colonne, ni dans le bloc de la case bleue ? Touche-le.
guide-lead-back = Inutile de deviner. Touche la case vide du cadre : un seul chiffre y convient.
guide-look-at-cages = Inutile de deviner. Les petites cages laissent le moins de choix.
guide-dead-end = Une case vide n’a plus de chiffre possible : il y a une erreur. Un indice la trouvera.
guide-mend-in-chat = Un chiffre rouge enfreint une règle. Touche ↶ pour retirer ton dernier chiffre.
guide-mend-on-grid = Un chiffre rouge enfreint une règle. Touche Annuler pour retirer ton dernier chiffre.

## The 45 rule's arithmetic for one house, in words

sums-no-crossing = Aucune cage ayant une case vide dans **{ $house }** n’en déborde.
sums-none-inside = Aucune cage ne tient dans **{ $house }**
sums-inside = Dans **{ $house }**, le total des cages entières est { $total }
sums-over = Celles qui couvrent la zone font { $total }
sums-placed-outside = les chiffres placés dehors font { $total }
sums-placed-inside = les autres chiffres placés dedans font { $total }

sums-for-cells = { $size ->
    [one] { $amounts }, donc { $cells } vaut { $total }.
   *[other] { $amounts }, donc { $cells } font { $total }.
}
sums-for-blanks = { $amounts }, donc { spelt-size } cases vides font { $total }.

## The finish card, and the result that Share posts

button-share = Partager
button-remind-me = Rappel
button-play-this-puzzle = Jouer cette grille
button-review = Analyse
button-solution = Solution
shared-won-in = { $name } a résolu **{ $title }** en **{ $time }**, sans aide.
shared-won = { $name } a résolu **{ $title }**, sans aide.
shared-assisted-in = { $name } a résolu **{ $title }** en **{ $time }**, avec aide.
shared-assisted = { $name } a résolu **{ $title }**, avec aide.
shared-played = { $name } a joué **{ $title }**.
button-play-same-daily = Jouer la grille { $day }

## Stats, settings and privacy

stats-heading = Stats : { $name }
settings-theme = Tes grilles sont en thème **{ $theme }**. `/settings theme` le change.
settings-reminder = Si tu n’as fini aucune grille du jour à **{ $time }** (fuseau `{ $zone }`), Nonet t’envoie un message privé. `/settings reminder_off` y met fin.
settings-no-reminder = Tu n’as pas de rappel. `/settings reminder` en crée un.

settings-language = Ta langue dans Nonet : **{ $name }**. `/settings language` la change.
data-export = Voici tout ce que Nonet garde sur toi.
data-ask-delete = **Supprimer toutes tes données ?** Tes parties, stats, séries et réglages disparaissent pour de bon, sur tous les serveurs. `/privacy export` t’en donne d’abord une copie.
    Certaines choses restent. Les messages déjà publiés par Nonet restent dans leurs salons, avec ton nom. Si tu as joué la grille d’aujourd’hui ou un défi en cours, cet essai reste utilisé. Tes chiffres restent sur une grille coop, sans ton nom, et une exclusion des classements d’un serveur tient toujours.
button-yes-delete-it-all = Oui, tout supprimer
button-no-keep-it = Non, garder
data-deleted = Tes données sont supprimées. Si tu reviens, tu repars de zéro.
data-kept = Rien n’a été supprimé.

## PDFs and exports

printed = { $count ->
    [one] **{ $title }** : { $count } grille.
   *[other] **{ $title }** : { $count } grilles.
}
printed-with-solutions = { $count ->
    [one] **{ $title }** : { $count } grille, avec sa solution.
   *[other] **{ $title }** : { $count } grilles, avec solutions.
}
export-puzzle = La grille, à donner à `/import` :
export-progress = Ta progression, à donner à `/place` :
export-link = Ouvrir dans SudokuPad

## The answers to `/grid`

grid-link = Ta partie, sur une grille tactile.
grid-link-beside-activity = Si la grille ne s’ouvre pas dans Discord, ouvre-la dans ton navigateur.
grid-link-terms = Ce lien n’est qu’à toi : il sert une fois, dans les dix minutes, et ce navigateur reste ensuite connecté.
button-open-the-touch-grid = Ouvrir la grille tactile
grid-off = L’hébergeur n’a pas activé la grille tactile. `/play` et `/daily` marchent ici, dans le chat.

## The rules that a grid breaks, in words

more-conflicts = { $count ->
    [one] Et { $count } autre conflit.
   *[other] Et { $count } autres conflits.
}
conflict-in-house = { CAPITAL($house) } répète le { $digit } en { $cells }.
conflict-in-cage = { CAPITAL($cage) } répète le { $digit } en { $cells }.
conflict-of-sum = { CAPITAL($cage) } totalise { $actual }.

## What is said of a game that is over

finish-solved-in = Résolu en { $time } !
finish-solved = Résolu !
finish-assisted-in = Résolu en { $time }, avec aide
finish-assisted = Résolu, avec aide
finish-solution = La solution
finish-gave-up = Tu as abandonné
finish-out-of-time = Temps de course écoulé
finish-unfinished = Partie inachevée
counts-race = Le message de la course donne l’ordre.
counts-challenge = Le message du défi donne le classement.
counts-unranked-challenge = Hors classement : le défi est clos, ou la grille était la tienne.
counts-archive = Grille d’archive : ni série, ni classement, ni stats.
counts-coop = La coop ne compte dans les stats de personne.
counts-unranked = Hors classement.
counts-won = Partie gagnée.
counts-played = Partie jouée, pas gagnée.
ruling-voided = Un admin a invalidé ce résultat : il ne compte dans aucun classement de ce serveur.
ruling-excluded = Un admin t’a retiré l’accès aux classements, annonces et compétitions de ce serveur.
finish-best-time = C’est ton record à ce niveau.
finish-too-fast = Moins d’une seconde par case vide : aucun temps n’est retenu.
finish-large-batch = Un coup a saisi plus de { $most } chiffres : aucun temps n’est retenu.
finish-clock-set-back = L’horloge de l’hébergeur a reculé pendant la partie : elle n’a pas de temps.
finish-solution-hidden = La solution reste cachée tant que d’autres peuvent jouer cette grille.
finish-hardest = Technique la plus avancée requise : { $technique }.
finish-place = { $is_today ->
    [yes] { ordinal-place } sur { $count } aujourd’hui sur ce serveur.
   *[no] { ordinal-place } sur { $count } pour cette grille sur ce serveur.
}
finish-first-here = Personne sur ce serveur ne l’a finie avant toi.
finish-first = Personne ne l’a finie avant toi.
finish-place-so-far = { ordinal-place } sur { $count } à l’arrivée.

finish-next-daily = Prochaine grille du jour { $when } : `/daily`
finish-about-dailies = Chaque jour, une nouvelle grille pour tous : `/daily`
finish-reminder-set = Si tu n’as fini aucune grille du jour à { $time } (fuseau { $zone }), Nonet te le rappellera.
former-players = Anciens joueurs
former-player = Un ancien joueur
share-of-digits = { $count ->
    [one] • { $name } — { $count } chiffre juste
   *[other] • { $name } — { $count } chiffres justes
}
share-of-cells = { $count ->
    [one] • { $name } — { $count } case
   *[other] • { $name } — { $count } cases
}
win-streak = Série de victoires : { $count }.
daily-streak = { $count ->
    [0] Finis une grille du jour pour lancer une série.
    [one] 🔥 Série : { $count } jour.
   *[other] 🔥 Série : { $count } jours.
}
daily-streak-with-day-off = 🔥 Série : { $count } jours. Tu as un jour de repos : tu peux en manquer un sans la perdre.
review-wait = Tu as passé { $time } ici. Voici ce qui était possible.

## What an action did, in a line or a few

wrong-notes = La bonne réponse manque aux notes de { $cells }.
wrong-sets = { $count ->
    [one] La bonne combinaison est barrée dans la cage en { $cells }.
   *[other] La bonne combinaison est barrée dans les cages en { $cells }.
}
wrong-digits = { $count ->
    [one] Erreur en { $cells }.
   *[other] Erreurs en { $cells }.
}
undid = Annulé : { $step }.
redid = Rétabli : { $step }.
superseded = D’autres ont modifié ces cases depuis : cette étape reste.
cleared = Grille vidée. Annuler remet tout.
filled-notes = Notes remplies.
pencilled-in = Combinaisons possibles notées.

cleared-around = { CAPITAL($effect) }.
checked-right = Vérifié : tout est juste jusqu’ici.

checked-wrong = ⚠ Vérifié. { $slips }
a-teammate = Quelqu’un de l’équipe
overtaken-by-digit = { $name } vient de mettre { a-digit } en { $cell } : ton coup n’est pas joué.
overtaken = { $name } vient de modifier { $cell } : ton coup n’est pas joué.
entered-nothing = Cela n’a rien changé.
entered = Saisi : { $moves }.
erased = { $cell } effacée.
practice-on-track = { $left ->
    [one] Bien : la même étape retire encore { $left } note.
   *[other] Bien : la même étape retire encore { $left } notes.
}
practice-beside = Ce n’est pas faux, mais ce n’est pas l’étape demandée.
practice-false-digit = ⚠ { $cell } ne vaut pas { $digit }. Annuler le retire.
practice-true-note = ⚠ { $cell } doit garder son { $digit }. Annuler le remet.
applied-erasure = Le { $digit } erroné en { $cell } est effacé.
applied-refill = Notes refaites en { $cells }.
effect-placed = on a placé { $cell }={ $digit }
applied-step = { $technique } ({ $area })
applied-reveal = Révélé : { $effect }.
applied-one-step = { $step } — { $effect }.

applied-steps = Ainsi, { $effect }.
effect-removed = on a retiré { $removal }

effect-removed-many = on a retiré { $notes } notes de { $cells } cases

## What a player is told when they have asked for too much

limit-slow-jobs = La limite est de { $most } impressions, imports, indices publiés, courses, défis ou grilles coop par minute.
limit-games-a-minute = La limite est de { $most } nouvelles parties par minute.
limit-games-a-day = La limite est de { $most } nouvelles parties par jour.
wait-seconds = { $count ->
    [one] Réessaie dans { $count } seconde.
   *[other] Réessaie dans { $count } secondes.
}
wait-minutes = { $count ->
    [one] Réessaie dans { $count } minute.
   *[other] Réessaie dans { $count } minutes.
}
wait-hours = { $count ->
    [one] Réessaie dans { $count } heure.
   *[other] Réessaie dans { $count } heures.
}

## What a game is called, and what a player is told before they start a daily

title-bank = { $variant } · { $level } · { $id }
title-replay = { $variant } · { $level } · { $id } (rejouée)
title-fresh = { $variant } · { $level }

title-daily = Grille du jour { $day } · { $variant } · { $level }
title-race = Course · { $variant } · { $level }

title-challenge = Défi { $id } · { $variant } · { $level }
title-unranked-challenge = Défi { $id } · { $variant } · { $level } (non classé)
title-archive = Archive · Grille { $day } · { $variant } · { $level }
title-coop = Coop · { $variant } · { $level }
title-imported = Import · { $variant } · { $level }
title-practice = Entraînement · { $variant } · { $technique }
rules-classic = Place les chiffres de 1 à { $size } une fois par ligne, colonne et bloc.
rules-killer = Place les chiffres de 1 à { $size } une fois par ligne, colonne et bloc. Une cage en pointillés doit faire la somme indiquée, sans doublon.
cover-terms = Un seul essai, chronométré du début à la fin. Indices permis.
cover-challenge-terms = Un seul essai, chronométré du début à la fin. Avec un indice, tu passes derrière ceux qui s’en sont passés.
cover-usual-time = { $count ->
    [one] Compte environ { $count } minute.
   *[other] Compte environ { $count } minutes.
}
cover-earlier = La grille { $earlier } n’est pas finie et compte encore. Commencer la { $day } y met fin.
old-post-heading = Cette annonce est celle de la grille { $day }.
old-post = Aujourd’hui, c’est la { $today }. Tu peux encore jouer la { $day }, en archive : ni série, ni classement, ni stats.
use-attempt-heading = Utiliser ton seul essai à la grille { $day } ?
use-attempt = Sa journée dure encore dans certains fuseaux. En archive : ni série, ni classement, ni stats.

## The heading and the text of a hint, a nudge, a verdict, a question or a pause

paused-heading = En pause.
nudge-heading = Piste.
paused-contest = La grille est cachée, mais le temps qui te classe continue.
paused = Le chrono est arrêté, et la grille cachée.
place-in-plan = Étape { $number } sur { $length } vers un chiffre
task-method = Utilise { $technique }, puis place le chiffre ou retire les notes qui en découlent.
task-pattern = Trouve { $technique }, puis place le chiffre ou retire les notes qui en découlent.
hint-wrong-digit-heading = Un chiffre faux
hint-wrong-digit = Le { $digit } en { $cell } n’est pas dans la solution : il faut d’abord l’effacer.
hint-reveal-heading = Aucune étape trouvée
hint-reveal = Aucune technique de Nonet ne marche ici, mais il peut révéler { $cell }.
hint-wrong-sets-heading = Vérifie tes combinaisons
hint-wrong-notes-heading = Vérifie tes notes
hint-wrong-notes = { $slips } Fais-les refaire, ou touche Passer si tu ne notes que certains chiffres.

hint-heading = { $heading }.
nudge-wrong-digit = Un de tes chiffres dans { $area } est faux.
nudge-wrong-notes = Tes notes dans { $area } excluent une bonne réponse.
nudge-stuck = Aucune technique de Nonet ne marche ici, mais un indice peut révéler une case.
task-passed-heading = C’est bien { $technique }.
task-passed = Tu as réussi cette leçon.
task-shown-heading = L’indice t’a montré { $technique }.
task-shown = Pour réussir la leçon, trouve l’étape toi-même dans une autre grille.

## What a player is asked before they lose a win or a game, and what they are told if not asked

ask-keep-notes = Refaire tes notes, ou les garder ?
keep-notes-choice = « Tout refaire » écrit tous les candidats dans toutes les cases. « Les garder » ne remplit que les cases sans notes, et retire l’impossible des tiennes : une réponse que tu as omise reste absente.
ask-give-up = Abandonner ?
ask-show-solution = Voir la solution, et finir la partie ?
ask-leave = Quitter cette partie pour la nouvelle ?
ask-large-batch = Saisir { $count } chiffres d’un coup ?
large-batch-cost = Avec un coup de plus de { $most } chiffres, aucun temps n’est retenu. Tu peux encore gagner, mais derrière ceux qui ont un temps. Pour garder le tien, saisis-en { $most } au plus par coup.

cost = { CAPITAL($cost) }.
cost-and-streaks = { CAPITAL($cost) }, et tu perdrais { $streaks }.
ask-check = Vérifier la grille ?
ask-show-mistakes = Voir les erreurs ?
ask-nudge = Prendre une piste ?
ask-hint = Prendre un indice ?
cost-race = Tu serais hors course
cost-place = Tu passerais derrière tous ceux qui finissent sans aide
cost-challenge = Tu quitterais ce défi, sans second essai
cost-daily-win = Elle compterait encore pour ta série, mais ton temps ne serait pas classé
cost-coop = La partie finirait pour tout le monde
cost-win = La partie compterait comme jouée, pas gagnée
cost-progress = Ta progression serait perdue
your-daily-streak = { $count ->
    [one] ta série de { $count } jour
   *[other] ta série de { $count } jours
}
your-win-streak = { $count ->
    [one] ta série de { $count } victoire
   *[other] ta série de { $count } victoires
}
assisted-ranked = C’était une aide : cette partie compte désormais comme jouée, pas gagnée.
assisted-coop = C’était une aide : le résultat de toute l’équipe dira « avec aide ».
assisted-unranked = C’était une aide, sans conséquence dans une partie non classée.

## Naming an undo step, so that Undo and Redo can say what they did

step-clear = Vider
step-auto-notes = Notes auto
step-pencil-in = Noter
step-cage-sets = le changement de combinaisons en { $cells }
step-hint-about = l’indice sur { $cells }
step-hint-to-digits = l’indice qui a donné { $digits }
step-notes = le changement de notes en { $cells }
step-annotation = le changement de marques en { $cells }
step-erasing = l’effacement de { $cell }
