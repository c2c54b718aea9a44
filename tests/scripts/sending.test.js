import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { Outbox } from "../../dashboard/assets/recorder/outbox.js";
import { keepSending, senderFor, senders } from "../../dashboard/assets/recorder/sending.js";
import { appending, movesOf, PLAY, RED, Server, Storage } from "./examples.js";

let server;
const answering = async (address, { body }) => Response.json(await server.ask(address, JSON.parse(body)));
const hanging = (_address, { signal }) => new Promise((_, reject) => (signal.onabort = () => reject(signal.reason)));

async function pass(seconds) {
  for (let tenth = 0; tenth < seconds * 10; tenth++) {
    mock.timers.tick(100);
    await settle();
  }
}

function senderWith(move) {
  const sender = senderFor("game");
  sender.outbox.state = server.state;
  sender.outbox.add(appending(sender.outbox.draft, move));
  return sender;
}

// Node's own does not follow the mocked clock.
AbortSignal.timeout = (milliseconds) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
};

beforeEach(() => {
  mock.timers.reset();
  mock.timers.enable({ apis: ["setTimeout"] });
  senders.clear();
  server = new Server();
  Object.assign(globalThis, { localStorage: new Storage(), document: { hidden: false }, fetch: answering });
});

test("a request that hangs is called slow, given up, and sent again with what was entered since", async () => {
  globalThis.fetch = hanging;
  const sender = senderWith(RED);
  sender.work();
  await pass(2);
  assert.equal(sender.trouble.summary, "Slow connection");
  senderWith(PLAY).work();
  await pass(9);
  assert.equal(sender.trouble.summary, "No connection");
  globalThis.fetch = answering;
  await pass(3);
  assert.deepEqual([movesOf(server.state.draft), sender.trouble], [[RED, PLAY], null]);
});

test("when the server cannot save, its sentence is shown and the entry waits", async () => {
  globalThis.fetch = async () => new Response("The disk is full.", { status: 503 });
  const sender = senderWith(RED);
  await sender.work();
  assert.deepEqual(sender.trouble, { summary: "Nothing is being saved", detail: "The disk is full." });
  assert.equal(sender.outbox.waiting.length, 1);
});

test("a game is finished only after its entries have arrived, and at the revision that they made", async () => {
  const [sender, leaveFor] = [senderWith(RED), mock.fn()];
  globalThis.fetch = async (address, request) =>
    address.endsWith("/finish")
      ? Response.json({ leaveFor: `/game/${JSON.parse(request.body).revision}` })
      : answering(address, request);
  sender.page = { isShown: () => true, leaveFor };
  sender.leaving = { how: "finish", draft: sender.outbox.draft };
  sender.work();
  await pass(1);
  assert.deepEqual(leaveFor.mock.calls[0].arguments, ["/game/1+"]);
});

test("any page sends what an earlier page left, and what another tab stores", async () => {
  const window = new EventTarget();
  globalThis.addEventListener = window.addEventListener.bind(window);
  const enterElsewhere = (move) => new Outbox("game", localStorage).add(appending(server.state.draft, move), []);
  enterElsewhere(RED);
  keepSending();
  await pass(1);
  enterElsewhere(PLAY);
  window.dispatchEvent(new Event("storage"));
  await pass(1);
  assert.deepEqual(movesOf(server.state.draft), [RED, PLAY]);
});
