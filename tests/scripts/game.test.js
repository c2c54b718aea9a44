import assert from "node:assert/strict";
import { test } from "node:test";
import { gameOf, standing } from "../../dashboard/assets/recorder/game.js";
import { Outbox } from "../../dashboard/assets/recorder/outbox.js";
import { appending, DISCARD, draftOf, PLAY, RED, Storage } from "./examples.js";

// The server has followed Ann's clue to Bo, and has not seen the later moves.
function standingAfter(later, cards = 50) {
  const hands = [0, 1].map((seat) => [1, 2, 3, 4, 5].map((slot) => ({ touched: seat === 1 && slot === 1 })));
  const table = { suits: [{ letter: "R" }], ranks: [..."12345"] };
  const outbox = new Outbox("game", new Storage());
  outbox.state = { draft: draftOf(RED), followed: 1, cards, table, frame: { seat: 1, hands } };
  for (const move of later) outbox.add(appending(outbox.draft, move));
  return standing(gameOf({ outbox }, { 2: 5 }, null), false);
}

test("the turn moves on without the server, and a hand that has changed shows no stale clue", () => {
  const [before, after] = [standingAfter([]), standingAfter([PLAY])];
  assert.deepEqual([before.turn, before.seat, before.inDeck, before.hands[1][0].touched], [2, 1, 40, true]);
  assert.deepEqual([after.turn, after.seat, after.inDeck, after.hands[1][0].touched], [3, 0, 39, undefined]);
});

test("hands shrink once the deck is empty", () => {
  const { hands, inDeck } = standingAfter([PLAY, DISCARD], 11);
  assert.deepEqual([inDeck, hands[0].length, hands[1].length], [0, 4, 5]);
});

test("a named card is shown at once, and takes no turn", () => {
  const { hands, turn } = standingAfter([{ player: "Bo", hand: ["?", "R3", "?", "?", "?"] }]);
  assert.deepEqual([turn, hands[1][0].face, hands[1][1].face], [2, undefined, 2]);
});
