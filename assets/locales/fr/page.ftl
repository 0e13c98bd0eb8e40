## The screens that are no game in play: a finish, a review and a daily's cover

button-done = Terminé
card-key-move = Coup clé { $number } sur { $count }.
card-daily-title = Grille du jour { $day } · { $variant }
card-next-daily = La prochaine ouvre demain.
card-about-dailies = Chaque jour, une nouvelle grille pour tous.
card-standing = { $place }. { $name } — { $figure }
home-go-on-with = Reprendre { $title }
home-done = ✓ { $title } — terminé
home-given-up = { $title } — abandon
grid-earlier-daily = C’est la grille d’un jour passé. Celle d’aujourd’hui est à l’Accueil.
grid-shared = Ton résultat est dans le salon.
grid-share-refused = Nonet ne peut pas publier dans ce salon. Tu peux encore partager le résultat depuis le chat.
grid-share-slow = Discord n’a pas encore dit si ton résultat est dans le salon.

## The card and the marks of whichever panel a game in play has open

card-removes = Cela retire { $removal }.
button-close = Fermer
button-play-on = Continuer
button-next-hint = Indice suivant
button-to-digit = Au chiffre
button-yes = Oui

## Each message that starts with page- is handed to the browser, which only fills in its arguments.
## So none of them may have a selector or a function

page-list-locale = { list-locale }

## The buttons, the menus and the list of keys

page-pause = { button-pause }
page-sudoku = Sudoku
page-cage-helper = Assistant de cage
page-keypad = Pavé
page-more = Plus
page-choose-a-puzzle = Choisis une grille
page-killer = { variant-killer }
page-mini = Mini
page-mini-killer = Mini Killer
page-classic = { variant-classic }
page-keys = Touches
page-undo = Annuler
page-redo = { button-redo }
page-notes = Notes
page-corner = Coin
page-colour = Couleur
page-select = Choisir
page-home = Accueil
page-erase = Effacer
page-hint = { button-hint }
page-help = Aide
page-nudge = { button-nudge }
page-check = { button-check }
page-show-mistakes = { button-show-mistakes }
page-auto-notes = { button-auto-notes }
page-game = Partie
page-new-puzzle = { button-new-puzzle }
page-clear = { button-clear }
page-give-up = { button-give-up }
page-close = { button-close }
page-easy = { level-easy }
page-medium = { level-medium }
page-hard = { level-hard }
page-expert = { level-expert }
page-extreme = { level-extreme }
page-keys-digit = Un chiffre
page-keys-digit-does = Placer un chiffre, ou le noter dans plusieurs cases
page-keys-note = Maj ou Ctrl + chiffre
page-keys-note-does = Ajouter ou retirer une note
page-keys-modes-do = Saisir chiffres, marques de coin, notes ou couleurs ; Espace passe au mode suivant
page-keys-n-does = Activer ou désactiver les notes
page-keys-arrows = Flèches
page-keys-arrows-do = Se déplacer ; avec Maj ou Ctrl, choisir plusieurs cases
page-keys-all = Ctrl + A
page-keys-all-does = Choisir toutes les cases
page-keys-double-click = Double-clic
page-keys-double-click-does = Choisir toutes les cases qui ont ce chiffre
page-keys-long-press = Appui long sur un chiffre
page-keys-long-press-does = Le verrouiller : chaque case touchée le reçoit
page-keys-nudge = Maj + H
page-keys-scroll = Page préc., Page suiv.
page-keys-scroll-does = Faire défiler un long indice
page-keys-drag = Glisser, Maj + clic
page-keys-drag-does = Choisir plusieurs cases
page-keys-erase = Retour arrière, Suppr, 0
page-keys-undo = Ctrl + Z
page-keys-redo = Ctrl + Y
page-keys-redo-does = Rétablir, comme Ctrl + Maj + Z
page-keys-h-does = Indice ; Entrée l’applique ensuite
page-keys-escape = Échap
page-keys-escape-does = Fermer un indice, ou tout désélectionner
page-keys-list = Cette liste
page-keys-mac = Sur Mac, Cmd remplace Ctrl.
page-hide-mistakes = { button-hide-mistakes }
page-playing-as = Compte : { $name }
page-how-it-works = Comprendre cette technique

## The rules and the settings

page-rules = Règles
page-rules-classic = Place chaque chiffre une fois par ligne, colonne et bloc à bord épais : de 1 à 9, ou de 1 à 6 en Mini. La logique suffit toujours.
page-rules-killer = En Killer, les chiffres de chaque cage en pointillés font la somme indiquée, sans doublon.
page-rules-help = Notes, marques et couleurs ne sont pas des aides. Après un indice, une piste ou une vérification, la grille du jour prolonge ta série, mais son temps n’est pas classé.
page-rules-digit-first = Pour mettre un chiffre dans plusieurs cases, maintiens sa touche, puis touche-les.
page-settings = Réglages
page-dark-theme = Thème sombre
page-show-tools = Touches pour les coins, les couleurs et la sélection
page-shift-for-corners = Maj + chiffre fait une marque de coin
page-hide-timer = Cacher le chrono
page-hide-tints = Cacher la teinte des cages
page-hide-peers = Ne pas surligner la ligne, la colonne et le bloc
page-sign-out = Déconnexion

## How things stand

page-saved = Enregistré
page-saving = Envoi
page-offline = Hors ligne
page-needs-connection = Il faut une connexion pour cela, pas pour les chiffres ni les notes.
page-no-such-digit = Ici, les chiffres vont de 1 à { $size }.
page-choose-a-cell = Choisis d’abord une case.
page-digit-locked = Touche des cases pour y mettre { $digit }. Réappuie sur le chiffre pour arrêter.
page-disconnected = Déconnecté

## What a screen reader says of a cell, with commas between

page-cell-clue = chiffre donné { $digit }
page-cell-blank = vide
page-cell-notes = notes { $digits }
page-cell-wrong = faux
page-cell-corners = marques de coin { $digits }
page-cell-colour = couleur { $digit }
page-cell-in-pattern = fait partie de l’indice
page-cell-candidates = candidats { $digits }
page-cell-struck = l’indice retire { $digits }
page-cell-answer = l’indice place { $digit }
page-cell-in-cage = dans la cage de { $sum } formée de { $cells }
page-cell-in-plain-cage = dans la cage sans somme formée de { $cells }

## The cage helper and the calculator

page-sum-and-size = { $sum } en { $size }
page-set = Combinaison { $set }
page-set-misfit = Combinaison { $set }, qui ne va pas
page-pencil-in = { button-pencil-in }
page-clear-around = { button-clear-around }
page-selection-total = Total : { $total }.
page-known-total = Cages entières et chiffres font { $total }.

page-left-inside = Dans { $houses }, il reste { $working } pour { $cells }.
page-left-outside = Ce qui déborde { $houses } fait { $working }, pour { $cells }.

page-other-cells = les { $count } autres cases
page-row = { row }
page-column = { column }
page-box = { box }
page-rows = { rows }
page-columns = { columns }
page-boxes = { boxes }

## Signing in

page-could-not-sign-in = Connexion impossible
page-try-again = Réessayer
page-back-to-game = Retour à ta partie
page-needs-link = Utilise /grid dans Discord pour avoir un lien vers ta partie.
page-unreachable = Nonet est injoignable pour l’instant.
page-discord-silent = Discord n’a pas répondu. Ferme ceci, et relance /grid.
page-discord-refused = Discord a refusé l’Activité. Ferme ceci, et relance /grid.
page-needs-permission = Nonet a besoin de ton accord pour savoir qui tu es. Ferme ceci, et relance /grid.
