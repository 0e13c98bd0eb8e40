// The page's own types. Those that cross the socket are in `protocol.d.ts`.

import type { Intent, PageFrame } from "./protocol.js";

/** An intent whose effect the page can draw without waiting. */
export type Entry = Extract<
  Intent,
  { do: "place" | "add-note" | "remove-note" | "add-corner" | "remove-corner" | "colour" | "erase" }
>;

/** A move as it waits to be acknowledged, with the time at which it was made. */
export type Move = Omit<Extract<PageFrame, { type: "move" }>, "type" | "age"> & { madeAt: number };

/** What a digit key writes. Each is also the name of its part of `Contents`. */
export type Mode = "digit" | "corners" | "notes" | "colour";

/** What is in one cell, once the entries that are still on their way are counted. */
export interface Contents {
  /** This is empty in a blank. */
  digit: string;
  notes: string;
  corners: string;
  /** The digit of its key, or else empty. */
  colour: string;
  isGiven: boolean;
  isInConflict: boolean;
  isMistake: boolean;
}

export interface Point {
  x: number;
  y: number;
}

