// What the coach says beside the board: its verdict on a move, and its hints in a what-if.
import { button, el } from "../shared/elements.js";
import { prose } from "../shared/terms.js";

export const verdict = (table, { sign, tone, text, better }, onTry) =>
  el(
    `.callout.played-out.${tone}`,
    {},
    el("p", {}, el(`span.estimate.sign.${tone}`, {}, sign), prose(table.terms, text)),
    better && onTry && button("Try the better move", () => onTry(better), {}, "small"),
  );

export function hintList(table, hints, mover, onMove) {
  if (!hints.length)
    return el(
      "p.callout.hints",
      {},
      "The coach has no move to recommend here. It needs rules that it knows, and enough of the cards in the hands.",
    );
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
    others.length > 0 && [el("b", {}, "Also sound"), others],
  );
}
