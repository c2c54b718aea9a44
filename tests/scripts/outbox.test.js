import assert from "node:assert/strict";
import { test } from "node:test";
import { Outbox } from "../../dashboard/assets/recorder/outbox.js";
import { appending, DISCARD, FullStorage, movesOf, PLAY, RED, Server, Storage } from "./examples.js";

const openTab = (server, storage) => Object.assign(new Outbox("game", storage, server.ask), { state: server.state });
const enter = (tab, ...moves) => moves.forEach((move) => tab.add(appending(tab.draft, move)));

test("what a closed tab could not send is shown and sent by another, in order", async () => {
  const [server, storage] = [new Server(), new Storage()];
  const [closed, other] = [openTab(server, storage), openTab(server, storage)];
  server.isDown = true;
  enter(closed, RED, PLAY);
  await assert.rejects(closed.sync());
  enter(other, DISCARD);
  assert.deepEqual(movesOf(other.draft), [RED, PLAY, DISCARD]);
  server.isDown = false;
  await other.sync();
  assert.deepEqual(movesOf(server.state.draft), [RED, PLAY, DISCARD]);
  assert.deepEqual(Object.keys(storage), []);
});

test("a tab goes on showing its entry after another tab has sent it", async () => {
  const [server, storage] = [new Server(), new Storage()];
  const tab = openTab(server, storage);
  enter(tab, RED);
  await openTab(server, storage).sync();
  assert.deepEqual(movesOf(tab.draft), [RED]);
});

test("a refused entry is kept through a reload, and is sent again only if the user insists", async () => {
  const [server, storage] = [new Server(), new Storage()];
  const tab = openTab(server, storage);
  enter(tab, RED);
  server.refusal = "No.";
  await tab.sync();
  server.refusal = null;
  const reloaded = openTab(server, storage);
  await reloaded.sync();
  assert.deepEqual([movesOf(reloaded.draft), reloaded.refused[0].refusal], [[], "No."]);
  reloaded.insist(reloaded.refused[0]);
  await reloaded.sync();
  assert.deepEqual([movesOf(server.state.draft), reloaded.held], [[RED], []]);
});

test("with the storage full, entries are still sent, and the outbox says so until they are", async () => {
  const server = new Server();
  const tab = openTab(server, new FullStorage());
  enter(tab, RED);
  assert.ok(tab.isFull);
  await tab.sync();
  assert.deepEqual([movesOf(server.state.draft), tab.isFull], [[RED], false]);
});
