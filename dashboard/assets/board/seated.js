// The board and the last moves, as a person who sits at the table sees them in Play or in a puzzle.
import { el, redraw } from "../shared/elements.js";
import { board } from "./board.js";
import { shortName, suitOf } from "./faces.js";
/** @import { View } from "./board.js" */
/** @import { Card, Frame, LoggedMove, Table } from "../payloads.js" */

/** @param {HTMLElement} box @param {Table} table @param {Frame} frame @param {number} seat @param {View} view */
export function drawSeated(box, table, frame, seat, view) {
  /** @param {Card} card */
  function backText({ knownSuit, knownRank }) {
    const letter = table.suits[knownSuit]?.letter;
    return letter ? letter + (knownRank ?? "?") : String(knownRank ?? "?");
  }
  /** @param {number} whose */
  const beside = (whose) => whose === seat && table.players[seat] !== "You" && el("small.you", {}, "you");
  // The grid of what a card could be would crowd out the moves. A picked card's note says it.
  const hands = frame.hands.map((cards) => cards.map((card) => ({ ...card, could: "" })));
  redraw(box, board(table, { ...frame, hands }, { ...view, backText, beside }));
  for (const card of hands[seat]) {
    const back = box.querySelector(`[data-card="${card.id}"]`);
    Object.assign(back.style, table.suits[card.knownSuit]?.paint);
    back.closest(".held").dataset.plan = card.belief?.label ?? "";
  }
  // One's own hand comes last, beside the moves, and the others in the order of play.
  box.append(...hands.slice(0, seat + 1).map((_, n) => box.querySelector(`.hand[data-seat="${n}"]`)));
}

/** @param {Table} table @param {LoggedMove} entry */
export function logEntry(table, entry) {
  const clue = table.clues[entry.clue];
  const [label, style] = clue
    ? [clue.short, clue.paint]
    : [shortName(table, entry.face), suitOf(table, entry.face).paint];
  return el(
    `li.did-${entry.kind}`,
    {},
    el("span.token", { style, "aria-hidden": "true" }, label),
    el("span", {}, entry.text),
  );
}
