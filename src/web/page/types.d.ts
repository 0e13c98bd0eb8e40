// The page's own types. Those that cross the socket are in `protocol.d.ts`.

import type { Intent, PageFrame } from "./protocol.js";

/** An intent whose effect the page can draw without waiting. */
export type Entry = Extract<Intent, { do: "place" | "add-note" | "remove-note" | "erase" }>;

/** A move as it waits to be acknowledged. */
export type Move = Omit<Extract<PageFrame, { type: "move" }>, "type">;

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
