// A review's whole state is its address's fragment: turn, seat, line and try, or in the walk-through
// moment, shown and answer.
/** @import { MoveNumbers } from "../board/picker.js" */
/** @import { Frame, KeyMoment, ReviewPage } from "../payloads.js" */

/**
 * @typedef {{ turn: number, seat: number | null, line: number | null, try: string | null,
 *   moment?: number, shown?: string | null, answer?: string | null }} Place
 */

/** @param {number | string} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, Math.trunc(Number(value)) || 0));
const fragment = () => new URLSearchParams(location.hash.slice(1) || location.search);
export const namesAPlace = () => fragment().has("turn") || fragment().has("moment");

/** @param {ReviewPage} data @returns {Place} */
export function read({ table, frames, lines, walk, served }) {
  const given = fragment();
  if (given.has("moment") && walk.moments.length) return inWalk(given, walk.moments, frames);
  const turn = clamp(given.get("turn"), 1, frames.length);
  const seat = given.has("seat") ? clamp(given.get("seat"), 0, table.players.length - 1) : null;
  // Hindsight chose its moves by every card, so no seat is shown them.
  const hasLine = given.has("line") && lines[turn] && seat === null;
  const line = hasLine ? clamp(given.get("line"), 0, lines[turn].length - 1) : null;
  return { turn, seat, line, try: served ? given.get("try") : null };
}

// A moment is asked from its player's seat, and revealed with every hand open.
/** @param {URLSearchParams} given @param {KeyMoment[]} moments @param {Frame[]} frames @returns {Place} */
function inWalk(given, moments, frames) {
  const moment = clamp(given.get("moment"), 1, moments.length + 1);
  const turn = moments[moment - 1]?.turn ?? frames.length;
  const shown = given.get("shown");
  return {
    turn,
    seat: shown === null ? frames[turn - 1].seat : null,
    line: null,
    try: null,
    moment,
    shown,
    answer: given.get("answer"),
  };
}

/** @param {object} fields */
function write(fields, replace = false) {
  const address = `#${new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== null))}`;
  if (replace) location.replace(new URL(address, location.href));
  else location.hash = address;
}

// It leaves the walk-through.
/** @param {Place} place @param {boolean} [replace] */
export const move = ({ turn, seat, line, try: tried }, replace) => write({ turn, seat, line, try: tried }, replace);

// Each moment has two steps, and the lesson is the last.
/** @param {ReviewPage} data @param {number} by */
export function walkBy(data, by) {
  const now = read(data);
  const last = 2 * data.walk.moments.length;
  const step = Math.min(last, 2 * (now.moment - 1) + (now.shown === null ? 0 : 1));
  const next = clamp(step + by, 0, last);
  write({ moment: Math.floor(next / 2) + 1, shown: next % 2 ? 1 : null });
}

/** @param {number} moment @param {MoveNumbers} numbers */
export const answer = (moment, numbers) => write({ moment, shown: 1, answer: numbers.join(".") });
