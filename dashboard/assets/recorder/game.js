// The game that the recorder draws. It holds no rules: only the server's engine follows entries.
import { entriesInCommon, isSame, placeOf, takesTurn } from "./changes.js";
import { faceNamed, seatAfter, UNKNOWN, upTo } from "./entries.js";
import { firstSeat } from "./setup.js";
/** @import { Draft, DraftEntry, NamedIn, SetupChoices } from "../payloads.js" */
/** @import { Sender } from "./sending.js" */

/** @typedef {ReturnType<typeof gameOf>} Game */
/** @typedef {ReturnType<typeof standing>} Standing */

// A card goes by where it is held, since the server may not have followed it there.
/** @param {number} seat @param {number} slot */
export const cardId = (seat, slot) => 10 * seat + slot;
/** @param {Draft} draft */
const setupOf = ({ players, variant, options }) => ({ players, variant, options });

// What the page shows: the server's state, with this browser's changes made to its draft.
/** @param {Sender} sender @param {SetupChoices["handSizes"]} handSizes @param {string | null} refusal */
export function gameOf(sender, handSizes, refusal) {
  const { state, draft, waiting, refused } = sender.outbox;
  const isSetUpAlike = isSame(setupOf(draft), setupOf(state.draft));
  return {
    state,
    draft,
    refused,
    refusal,
    waiting: waiting.length,
    trouble: sender.trouble,
    leaving: sender.leaving?.how,
    table: { ...state.table, players: draft.players.map(({ name }) => name) },
    ids: draft.players.map(({ id }) => id),
    firstSeat: firstSeat(draft),
    handSize: draft.options.hand_size ?? handSizes[draft.players.length],
    isSetUpAlike,
    checked: isSetUpAlike ? Math.min(state.followed, entriesInCommon(draft.entries, state.draft.entries)) : 0,
  };
}

// The game after every entry, even those that the server has not seen or cannot follow. A hand
// that those have changed shows no clues, and only the names that were given since.
/** @param {Game} game @param {boolean} isNaming */
export function standing(game, isNaming) {
  const { state, draft, table, ids, handSize, isSetUpAlike } = game;
  /** @param {DraftEntry[]} entries */
  const moves = (entries) => entries.filter(({ says }) => !says.hand);
  const known = isSetUpAlike
    ? entriesInCommon(moves(draft.entries), moves(state.draft.entries.slice(0, state.followed)))
    : 0;
  const isFollowed = isSetUpAlike && known === moves(state.draft.entries.slice(0, state.followed)).length;
  const unchecked = moves(draft.entries).slice(known);
  const sizes = Object.fromEntries(ids.map((id) => [id, handSize]));
  let inDeck = state.cards - ids.length * handSize;
  for (const { says } of draft.entries.filter(({ says }) => says.play || says.discard)) {
    if (inDeck) inDeck--;
    else sizes[says.player]--;
  }
  const hands = ids.map((id, seat) => {
    const hasMoved = !isFollowed || unchecked.some(({ says }) => says.player === id && !says.to);
    const latest = latestNaming(draft, id);
    return upTo(sizes[id]).map((slot) => {
      const card = hasMoved ? null : state.frame.hands[seat][slot - 1];
      const named = [latest && { entry: latest.id, slot }, card?.named].find(
        (naming) => naming && nameAt(draft, naming) !== UNKNOWN,
      );
      return { ...card, named, id: cardId(seat, slot), face: named && faceNamed(table, nameAt(draft, named)) };
    });
  });
  const isCurrent = isFollowed && !unchecked.length;
  const isOver = Boolean(draft.ended) || (isCurrent && state.frame.seat === null);
  const turn = draft.entries.filter(takesTurn).length + 1;
  return { hands, inDeck, isCurrent, isOver, turn, seat: isOver || isNaming ? null : seatAfter(game, draft.entries) };
}

// The entry that names that player's hand, if they have not moved since.
/** @param {Draft} draft @param {string} id */
export function latestNaming({ entries }, id) {
  const last = entries.findLast(({ says }) => says.player === id);
  return last?.says.hand && last;
}

/** @param {Draft} draft @param {NamedIn} naming */
export const nameAt = ({ entries }, { entry: id, slot }) =>
  entries[placeOf(entries, id)]?.says.hand[slot - 1] ?? UNKNOWN;
