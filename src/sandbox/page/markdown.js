// As much of Discord's markup as Nonet writes.

import { make } from "./dom.js";

const INLINE =
  /\\(?<escaped>[^\w\s]|_)|`(?<code>[^`]+)`|\*\*(?<bold>(?:\\.|.)+?)\*\*|~~(?<struck>.+?)~~|\[(?<label>[^\]]+)\]\(<(?<url>https:[^>]+)>\)|<t:(?<seconds>\d+):(?<style>[RF])>|<#\d+>/g;

/** @type {[string, "h2" | "h3" | "small" | "p"][]} */
const BLOCKS = [["## ", "h2"], ["### ", "h3"], ["-# ", "small"], ["", "p"]];

/**
 * @param {string} text
 * @param {number} now
 * @returns {Node[]}
 */
export function markdown(text, now) {
  return text.split(/```\n?/).flatMap((part, index) => {
    if (index % 2 === 1) return [make("pre", {}, part.trimEnd())];
    return part.split("\n").map((line) => {
      const [marker, tag] = BLOCKS.find(([marker]) => line.startsWith(marker)) ?? ["", "p"];
      return make(tag, {}, ...inline(line.slice(marker.length), now));
    });
  });
}

/**
 * @param {string} text
 * @param {number} now
 * @returns {(Node | string)[]}
 */
function inline(text, now) {
  const nodes = [];
  let done = 0;
  for (const match of text.matchAll(INLINE)) {
    nodes.push(text.slice(done, match.index), span(match.groups ?? {}, now));
    done = match.index + match[0].length;
  }
  return [...nodes, text.slice(done)];
}

/**
 * @param {Record<string, string | undefined>} parts
 * @param {number} now
 */
function span({ escaped, code, bold, struck, label, url, seconds, style }, now) {
  if (escaped) return escaped;
  if (code) return make("code", {}, code);
  if (bold) return make("b", {}, ...inline(bold, now));
  if (struck) return make("s", {}, ...inline(struck, now));
  if (label) return make("a", { href: url, target: "_blank", rel: "noreferrer" }, label);
  if (!seconds) return make("b", {}, "#sudoku");
  const moment = Number(seconds) * 1000;
  if (style === "F") return new Date(moment).toLocaleString("en-GB", { dateStyle: "full", timeStyle: "short" });
  const minutes = Math.round((moment - now) / 60_000);
  const words = new Intl.RelativeTimeFormat("en-GB");
  return Math.abs(minutes) < 90 ? words.format(minutes, "minute") : words.format(Math.round(minutes / 60), "hour");
}
