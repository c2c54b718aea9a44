// The buttons that make a move.
import { button, el } from "../shared/elements.js";
/** @import { Card, OfferedMove } from "../payloads.js" */

/** @typedef {OfferedMove["move"]} MoveNumbers */

// The moves for the clicked card. Those that belong to no card are always within reach.
/**
 * @param {OfferedMove[]} choices @param {Card} card @param {(move: MoveNumbers) => void} onMove
 * @param {string} prompt
 */
export function picker(choices, card, onMove, prompt) {
  /** @param {OfferedMove[]} list */
  const offer = (list) => list.map((choice) => button(choice.label, () => onMove(choice.move), {}, "primary"));
  const mine = card ? choices.filter((choice) => choice.cards.includes(card.id)) : [];
  const loose = choices.filter((choice) => !choice.cards.length);
  const none = choices.some((choice) => choice.kind === "clue")
    ? "No move can use that card."
    : "No clue token is left.";
  const full = mine.length === 1 && mine[0].kind === "play";
  return el(
    ".picker",
    {},
    mine.length ? el(".tools", {}, offer(mine)) : el("p", {}, card ? none : prompt),
    full && el("p.quiet", {}, "Discarding is not allowed while every token is available."),
    loose.length > 0 && el("details", {}, el("summary", {}, "Other moves"), el(".tools", {}, offer(loose))),
  );
}
