import assert from "node:assert/strict";
import { test } from "node:test";
import { applied, changeOf, insisted, isEmpty, newEntry, reversed } from "../../dashboard/assets/recorder/changes.js";
import { History } from "../../dashboard/assets/recorder/history.js";
import { byName, byPlace } from "../../dashboard/assets/recorder/setup.js";
import { appending, DISCARD, draftOf, movesOf, PLAY, RED, Storage } from "./examples.js";

const draft = draftOf(RED, PLAY, DISCARD);
const otherPlay = { ...draft.entries[1], says: { ...PLAY, play: "B1" } };

const TARGETS = {
  inserting: { entries: draft.entries.toSpliced(1, 0, newEntry(DISCARD)) },
  changing: { entries: draft.entries.with(1, otherPlay) },
  "removing several": { entries: draft.entries.slice(2) },
  "setting other fields": { variant: "Sixth Suit", ended: { reason: "stopped" } },
};
for (const [name, fields] of Object.entries(TARGETS)) {
  test(`${name} gives the wanted draft, and is undone by its reverse`, () => {
    const change = changeOf(draft, fields);
    assert.deepEqual(applied(draft, change), { ...draft, ...fields });
    assert.deepEqual(applied(applied(draft, change), reversed(change)), draft);
  });
}

test("a field that is null is the same as one that is left out", () => {
  assert.ok(isEmpty(changeOf(draft, { options: { hand_size: null } })));
});

test("an entry that was removed elsewhere is put back beside a neighbour, while there is one", () => {
  const change = changeOf(draft, { entries: draft.entries.with(1, otherPlay) });
  const without = { ...draft, entries: draft.entries.toSpliced(1, 1) };
  assert.deepEqual(movesOf(applied(without, insisted(without, change))), [RED, otherPlay.says, DISCARD]);
  assert.equal(insisted(draftOf(RED), change), null);
});

test("Undo and Redo outlive a reload, and end where another page has changed the draft", () => {
  globalThis.sessionStorage = new Storage();
  const change = appending(draft, PLAY);
  const longer = applied(draft, change);
  const history = new History("game");
  history.do(change);
  history.leadTo(longer);

  const reloaded = new History("game");
  reloaded.endUnlessAt(longer);
  assert.deepEqual(applied(longer, reloaded.undo()), draft);
  assert.deepEqual(applied(draft, reloaded.redo()), longer);
  reloaded.endUnlessAt(draftOf(RED));
  assert.deepEqual([reloaded.past, reloaded.future], [[], []]);
});

test("in a new setup, entries stay with a name, go to its replacement, or go by the order of play", () => {
  const ids = (players) => players.map(({ id }) => id);
  assert.deepEqual(ids(byName(draft, ["Bo", "", "Ann"])), ["Bo", "Ann"]);
  assert.deepEqual(byName(draft, ["Anna", "Bo"])[0], { id: "Ann", name: "Anna" });
  assert.equal(new Set(ids(byName(draft, ["Cy", "Ann", "Bo"]))).size, 3);
  assert.deepEqual(ids(byPlace(draft, ["Ann", "Bo"], 1)), ["Bo", "Ann"]);
});
