// What the coach says beside the board: a move's grade, and its hints in a what-if.
import { button, el } from "../shared/elements.js";
import { prose } from "../shared/terms.js";
/** @import { MoveNumbers } from "../board/picker.js" */
/** @import { Hint, MarkChip, MoveGrade, Table } from "../payloads.js" */

/** @param {MarkChip} mark */
export const markChip = ({ name, label }) => el("span.mark", { "data-mark": name }, label);

/** @param {Table} table @param {MoveGrade} grade @param {...unknown} tools */
export const gradeCard = (table, { mark, text }, ...tools) =>
  el(
    ".callout.grade",
    { "data-mark": mark.name },
    el("p", {}, markChip(mark), " ", prose(table.terms, text)),
    el(".tools", {}, tools),
  );

/** @param {Table} table @param {Hint[]} hints @param {string} mover @param {(move: MoveNumbers) => void} onMove */
export function hintList(table, hints, mover, onMove) {
  if (!hints.length)
    return el(
      "p.callout.hints",
      {},
      "The coach has no move to recommend here. It needs rules that it knows, and enough of the cards in the hands.",
    );
  /** @param {Hint} hint @param {number} n */
  const row = ({ move, text }, n) =>
    el(
      ".hint",
      {},
      el("p", {}, prose(table.terms, text)),
      button(
        "Make this move",
        () => onMove(move),
        { "data-key": n ? `hint ${n}` : "hint" },
        n ? "small" : "small.primary",
      ),
    );
  const [best, ...others] = hints.map(row);
  return el(
    ".callout.good.hints",
    {},
    el("b", {}, `The coach's move, from what ${mover} can see`),
    best,
    others.length > 0 && [el("b", {}, "About as good"), others],
  );
}
