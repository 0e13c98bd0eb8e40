// The JSON that crosses the socket. `protocol.rs` and `screens/` describe it from the other side.
//
// A cell is its index in reading order. Digits are written side by side, such as "125".

/** Something that the player wants done. */
export type Intent =
  | Entry
  | { do: "cross-off"; cell: number; set: string }
  | { do: "pencil-in" | "clear-around"; cell: number }
  | { do: "act"; action: string; confirmed?: boolean }
  | { do: "next-hint" | "show" | "review" | "solution" }
  | { do: "daily"; variant: string }
  | { do: "open"; deal: { kind: string; variant?: string; level?: string } };

/** An intent whose effect the page can draw without waiting. */
export type Entry =
  | { do: "place"; cell: number; digit: number }
  | { do: "add-note" | "remove-note"; cells: number[]; digit: number }
  | { do: "erase"; cells: number[] };

export interface MoveId {
  stream: number;
  number: number;
}

export interface Move extends MoveId {
  game?: number;
  /** The revision that the page showed when the move was made. */
  seen?: number;
  intent: Intent;
}

export type Frame =
  | { type: "screen"; screen: Screen; done?: MoveId; name?: string }
  | { type: "refused"; message: string; done?: MoveId }
  | { type: "closing"; message: string; retry: boolean; signedOut: boolean }
  | { type: "games"; games: { game: number; title: string }[] }
  | { type: "teammates"; teammates: Teammate[] }
  | { type: "timer"; elapsed: number; runsFor: number }
  | { type: "pong" };

/** Another player's page at a co-op board, and what it has selected. */
export interface Teammate {
  id: number;
  name: string;
  cells: number[];
}

export interface Screen {
  title: string;
  game?: number;
  revision?: number;
  theme?: string;
  /** The timer in milliseconds, and how much longer it runs if nothing is done. */
  elapsed?: number;
  runsFor?: number;
  notice?: string;
  /** Only a game in play has this. */
  play?: Play;
  /** There is none before Start, nor during a pause. */
  grid?: Grid | null;
  marks?: Marks | null;
  card?: Card | null;
  isSolved?: boolean;
  /** The player has no game, and should be offered one. */
  wantsChoice?: boolean;
}

export interface Play {
  canUndo: boolean;
  canRedo: boolean;
  showsMistakes: boolean;
  isContest: boolean;
  isCoop: boolean;
  task: string | null;
}

export interface Grid {
  /** Each of these has 81 digits, with a dot for a blank. */
  givens: string;
  digits: string;
  notes: DigitsByCell;
  conflicts: number[];
  mistakes: number[];
  cages: Cage[];
}

/** The digits of each cell in turn, joined by commas. */
export type DigitsByCell = string;

export interface Cage {
  cells: number[];
  /** This is 0 for a cage that has none. */
  sum: number;
  tint: number;
  missesSum: boolean;
  /** Such as "19 28? 37x": `?` marks a set that does not fit, and `x` one that is crossed off. */
  sets?: string;
  /** The digits that every open set has. */
  needed?: string;
}

/** What a hint or a nudge draws. `logic/marks.rs` says what each part means. */
export interface Marks {
  /** A step has these, and its candidates then take the place of the player's notes. */
  digits?: string;
  units: number[][];
  pattern: number[];
  witnesses: number[];
  sums: number[];
  candidates: DigitsByCell;
  chips: DigitsByCell;
  opposites: DigitsByCell;
  struck: DigitsByCell;
  ruledOut: DigitsByCell;
  answer: Candidate | null;
  arrows: { from: Candidate; to: Candidate; isStrong: boolean }[];
}

export interface Candidate {
  cell: number;
  digit: number;
}

export interface Card {
  label?: string;
  heading: string;
  text: string;
  lesson?: string | null;
  buttons: Button[];
}

export interface Button {
  label: string;
  /** With none, the button opens the choice of a game. */
  intent: Intent | null;
  role: "plain" | "main" | "confirm";
  game?: number | null;
}

/** What is in one cell, once the entries that are still on their way are counted. */
export interface Contents {
  /** This is empty in a blank. */
  digit: string;
  notes: string;
  isGiven: boolean;
  isInConflict: boolean;
  isMistake: boolean;
}

export interface Point {
  x: number;
  y: number;
}

/** While an Undo or the like is on its way, the page cannot tell what a key would toggle off. */
export type Certainty = "sure" | "unsure";
