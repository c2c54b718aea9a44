// The move list (see board/move_list.py).
import { shortName, suitOf } from "../board/faces.js";
import { el } from "../shared/elements.js";
import { markChip } from "./coach.js";
/** @import { Frame, ListedMove, ReviewPage, Table } from "../payloads.js" */

/** @param {Table} table @param {ListedMove} entry */
function action(table, entry) {
  if (entry.clue === undefined) {
    const card =
      entry.face === null
        ? el("span.mini", {}, "?")
        : el("span.mini", { style: suitOf(table, entry.face).paint }, shortName(table, entry.face));
    return [` ${entry.verb} `, card];
  }
  const { name, paint } = table.clues[entry.clue];
  return [" said ", el("span.said", { style: paint }, name), " to ", el("bdi", {}, table.players[entry.to])];
}

// `hiddenFrom` is a seat whose cards are face down. Later moves, marks and teammates' meanings could give them away.
/** @param {ReviewPage} data @param {number} turn @param {number} hiddenFrom @param {(turn: number) => void} onTurn */
export function moveList({ table, frames, notes }, turn, hiddenFrom, onTurn) {
  /** @param {Frame} frame */
  const row = ({ turn: number, seat, entry }) => {
    const isTold = hiddenFrom === null || number < turn;
    const isExplained = hiddenFrom === null || (isTold && seat === hiddenFrom && entry?.clue !== undefined);
    const mark = hiddenFrom === null && entry?.mark;
    const what = entry ? [el("bdi", {}, table.players[seat]), isTold ? action(table, entry) : " …"] : "The end";
    return el(
      "button.move",
      {
        type: "button",
        "data-key": `turn ${number}`,
        "aria-current": number === turn && "step",
        tabindex: number === turn ? 0 : -1,
        onclick: () => onTurn(number),
      },
      el("span.number", {}, entry && number),
      el("span.what", {}, what, notes[number] && el("span", { title: "It has a note" }, " ✎")),
      el("span.gist", {}, isExplained && entry?.gist),
      mark && markChip(mark),
    );
  };
  return frames.map(row);
}
