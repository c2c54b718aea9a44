// A turn's move beside the best few others (see board/grade_data.py).
import { button, el } from "../shared/elements.js";
import { ask } from "../shared/server.js";
/** @import { MoveNumbers } from "../board/picker.js" */
/** @import { Frame, MoveGrade, RivalMove } from "../payloads.js" */

const REST_MILLISECONDS = 150; // whoever steps on sooner than this troubles no server

// A report has them all. A page asks for a turn's once the reader rests on it, and keeps them in its frame.
/** @param {(frame: Frame) => void} onArrival */
export function rivalsFetcher(onArrival) {
  let timer = 0;
  /** @type {Frame} */
  let wanted = null;
  /** @param {Frame} frame */
  async function fetchFor(frame) {
    if (!document.getElementById("replay")) return;
    frame.grade.rivals = await ask("rivals", { turn: frame.turn });
    if (frame.grade.rivals && frame === wanted) onArrival(frame);
  }
  return (/** @type {Frame | null} */ frame) => {
    if (frame === wanted) return;
    wanted = frame;
    clearTimeout(timer);
    if (frame?.grade && !frame.grade.rivals) timer = setTimeout(fetchFor, REST_MILLISECONDS, frame);
  };
}

/** @param {string} mover @param {MoveGrade} grade @param {(move: MoveNumbers) => void} onTry */
export function rivalsTable(mover, { rivals, suggestion }, onTry) {
  /** @param {RivalMove} rival @param {number} n */
  const row = ({ move, label, loss, isMade }, n) =>
    el(
      isMade ? "li.made" : "li",
      {},
      el("span", {}, label),
      el(loss ? "b" : "b.well", {}, loss ? `−${loss.toFixed(1)}` : n ? "as good" : "best"),
      isMade
        ? el("span.tag", {}, "made")
        : onTry && button("Try", () => onTry(move), { "aria-label": `Try: ${label}`, "data-key": label }, "small"),
    );
  return el(
    ".rivals",
    { "aria-busy": String(!rivals) },
    el("p.quiet", {}, `Estimated points given up, from ${mover}'s seat`),
    rivals && el("ol", {}, rivals.moves.map(row)),
    rivals && suggestion && el("p.quiet", {}, "These are averages. The mark has what the move cost in this game."),
  );
}
