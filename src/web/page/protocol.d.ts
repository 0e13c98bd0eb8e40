// Written by `src/web/typescript.rs`. Do not edit it.

/**
 * A Killer has over a hundred of these, so a flag is sent only when it is set.
 */
export type Combination = { digits: string, isMisfit?: boolean, isCrossedOff?: boolean, };

/**
 * A cell goes by its index, which is nine times its row plus its column, and digits are written side by side.
 */
export type Intent = { "do": "place", cell: number, digit: number, } | { "do": "add-note", cells: Array<number>, digit: number, } | { "do": "remove-note", cells: Array<number>, digit: number, } | { "do": "erase", cells: Array<number>, } | { "do": "cross-off", cell: number, set: string, } | { "do": "pencil-in", cell: number, } | { "do": "clear-around", cell: number, } | { "do": "act", action: Verb, confirmed: boolean, } | { "do": "next-hint" } | { "do": "show" } | { "do": "review", index: number | null, } | { "do": "solution" } | { "do": "share" } | { "do": "remind" } | { "do": "daily", variant: string, } | { "do": "open", deal: DealIntent, leaving?: [number, number], };

/**
 * Another player's page at a co-op board, and what it has selected.
 */
export type Teammate = { id: number, name: string, cells: Array<number>, };

/**
 * The actions that name no cell.
 */
export type Verb = "undo" | "redo" | "clear" | "auto-notes" | "refill" | "check" | "mistakes" | "nudge" | "hint" | "skip-notes" | "apply" | "to-digit" | "pause" | "resume" | "resign";

/**
 * The body of an answer from `api/application` or `api/sign-in`.
 */
export type SignInAnswer = { "application": string } | { "session": string } | { "error": string };

/**
 * The cells of each house. The houses of each kind are in the order of their numbers.
 */
export type Houses = { rows: Array<Array<number>>, columns: Array<Array<number>>, boxes: Array<Array<number>>, };

/**
 * The digits of each cell in turn, joined by commas, such as `12,,7`.
 */
export type DigitsByCell = string;

/**
 * `logic/marks.rs` says what each part means.
 */
export type Marks = {
/**
 * A step has these, and its candidates then take the place of the player's notes.
 */
digits?: string | null, units: Array<Array<number>>, pattern: Array<number>, witnesses: Array<number>, sums: Array<number>, candidates: DigitsByCell, chips: DigitsByCell, opposites: DigitsByCell, struck: DigitsByCell, ruledOut: DigitsByCell, answer: Candidate | null, arrows: Array<Arrow>, };

export type Arrow = { from: Candidate, to: Candidate, isStrong: boolean, };

export type Button = { label: string,
/**
 * With none, the button opens the choice of a game.
 */
intent: Intent | null, role: ButtonRole,
/**
 * The game that the intent is for, if that is not the one on the screen.
 */
game: number | null, };

export type ButtonRole = "plain" | "main" | "confirm";

export type Cage = { cells: Array<number>,
/**
 * This is 0 for a cage that has none.
 */
sum: number, tint: number, missesSum: boolean,
/**
 * The ways to fill it. There are none where no helper is shown.
 */
combinations: Array<Combination>,
/**
 * The digits that every open combination has.
 */
needed: string, };

export type Candidate = { cell: number, digit: number, };

export type Card = {
/**
 * A small line above the heading.
 */
label: string, heading: string, text: string,
/**
 * More about the technique, which the player can unfold.
 */
lesson: string | null, buttons: Array<Button>, };

export type DealIntent = { "kind": "casual", variant: string, level: string, } | { "kind": "daily", variant: string, day: number, } | { "kind": "practice", technique: string, };

export type GameInPlay = { game: number, title: string, };

export type Grid = {
/**
 * This and `digits` have a symbol at each cell's index, with a dot for a blank.
 */
givens: string, digits: string, notes: DigitsByCell, conflicts: Array<number>, mistakes: Array<number>, houses: Houses, cages: Array<Cage>, };

export type MoveId = { stream: number, number: number, };

export type PageFrame = { "type": "hello", session: string, game: number | null, } | { "type": "move", stream: number, number: number, game: number | null,
/**
 * The revision that the page showed when the move was made.
 */
seen: number, intent: Intent, } | { "type": "visibility", hidden: boolean, } | { "type": "select", cells: Array<number>, } | { "type": "games" } | { "type": "ping" };

export type Play = { canUndo: boolean, canRedo: boolean, showsMistakes: boolean, isContest: boolean, isCoop: boolean,
/**
 * What a practice game asks for.
 */
task: string | null,
/**
 * What a first game says while no cell is selected, and what it says once one is.
 */
guide: [string, string] | null, };

export type Screen = { title: string, game: number | null, revision: number, theme: string,
/**
 * The timer, in milliseconds.
 */
elapsed: number,
/**
 * How much longer the timer runs if nothing is done.
 */
runsFor: number, notice: string,
/**
 * Only a game in play has this.
 */
play: Play | null,
/**
 * There is none before Start, nor during a pause.
 */
grid: Grid | null, marks: Marks | null, card: Card | null, isSolved: boolean,
/**
 * The player has no game, and should be offered one.
 */
wantsChoice: boolean, };

export type ServerFrame = { "type": "screen", screen: Screen,
/**
 * The move that this acknowledges.
 */
done?: MoveId | null,
/**
 * The player's name, which only a socket's first frame has.
 */
name?: string | null, } | { "type": "refused", message: string, done: MoveId | null, } | { "type": "closing", message: string, retry: boolean, signedOut: boolean, } | { "type": "games", games: Array<GameInPlay>, } | { "type": "teammates", teammates: Array<Teammate>, } | { "type": "timer", elapsed: number, runsFor: number, } | { "type": "pong" };

export type SignInProof = { ticket: string, } | { code: string, instance: string, };

export type Messages = {
  "page-auto-notes": [];
  "page-back-to-game": [];
  "page-box": [{ number: string | number }];
  "page-boxes": [{ numbers: string | number }];
  "page-cage-helper": [];
  "page-cell-blank": [];
  "page-cell-clue": [{ digit: string | number }];
  "page-cell-in-cage": [{ sum: string | number; cells: string | number }];
  "page-cell-in-plain-cage": [{ cells: string | number }];
  "page-cell-notes": [{ digits: string | number }];
  "page-cell-wrong": [];
  "page-check": [];
  "page-choose-a-cell": [];
  "page-choose-a-puzzle": [];
  "page-classic": [];
  "page-classic-daily": [];
  "page-clear": [];
  "page-clear-around": [{ digits: string | number }];
  "page-close": [];
  "page-column": [{ number: string | number }];
  "page-columns": [{ numbers: string | number }];
  "page-could-not-sign-in": [];
  "page-disconnected": [];
  "page-discord-refused": [];
  "page-discord-silent": [];
  "page-easy": [];
  "page-erase": [];
  "page-expert": [];
  "page-extreme": [];
  "page-game": [];
  "page-give-up": [];
  "page-go-on-with": [];
  "page-hard": [];
  "page-help": [];
  "page-hide-mistakes": [];
  "page-hint": [];
  "page-how-it-works": [];
  "page-keypad": [];
  "page-keys": [];
  "page-keys-arrows": [];
  "page-keys-arrows-do": [];
  "page-keys-digit": [];
  "page-keys-digit-does": [];
  "page-keys-drag": [];
  "page-keys-drag-does": [];
  "page-keys-erase": [];
  "page-keys-escape": [];
  "page-keys-escape-does": [];
  "page-keys-h-does": [];
  "page-keys-list": [];
  "page-keys-mac": [];
  "page-keys-n-does": [];
  "page-keys-note": [];
  "page-keys-note-does": [];
  "page-keys-redo": [];
  "page-keys-redo-does": [];
  "page-keys-undo": [];
  "page-killer": [];
  "page-killer-daily": [];
  "page-known-total": [{ total: string | number }];
  "page-left-inside": [{ houses: string | number; working: string | number; cells: string | number }];
  "page-left-outside": [{ houses: string | number; working: string | number; cells: string | number }];
  "page-list-locale": [];
  "page-medium": [];
  "page-mini": [];
  "page-mini-daily": [];
  "page-mini-killer": [];
  "page-more": [];
  "page-needs-connection": [];
  "page-needs-link": [];
  "page-needs-permission": [];
  "page-new-puzzle": [];
  "page-no-game": [];
  "page-no-such-digit": [{ size: string | number }];
  "page-notes": [];
  "page-nudge": [];
  "page-offline": [];
  "page-other-cells": [{ count: string | number }];
  "page-pause": [];
  "page-pencil-in": [];
  "page-playing-as": [{ name: string | number }];
  "page-redo": [];
  "page-row": [{ number: string | number }];
  "page-rows": [{ numbers: string | number }];
  "page-saved": [];
  "page-saving": [];
  "page-selection-total": [{ total: string | number }];
  "page-set": [{ set: string | number }];
  "page-set-misfit": [{ set: string | number }];
  "page-show-mistakes": [];
  "page-sudoku": [];
  "page-sum-and-size": [{ sum: string | number; size: string | number }];
  "page-today": [];
  "page-try-again": [];
  "page-undo": [];
  "page-unreachable": [];
  "page-welcome": [];
};
