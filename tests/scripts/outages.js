// Two phones with two tabs each use the real outbox and server, while requests and answers are lost,
// delayed and repeated, and tabs are reloaded. After each step, every entry must be accounted for.
// test_outbox_with_server.py runs it.
import { changeOf, isSame, newEntry, reversed } from "../../dashboard/assets/recorder/changes.js";
import { Outbox } from "../../dashboard/assets/recorder/outbox.js";
import { askerOf, Storage } from "./examples.js";

const { site, recording, steps, ...given } = JSON.parse(process.argv[2]);
const post = askerOf(site, recording);
let { seed } = given;
const random = (count) => Math.floor(((seed = (seed * 1664525 + 1013904223) % 2 ** 32) / 2 ** 32) * count);
const pick = (list) => list[random(list.length)];

const tally = { entered: 0, refused: 0, lostAnswers: 0, repeats: 0, reloads: 0 };
const delayed = [];
let server = (await post("look", { revision: "" })).state;
let weather = "fine";

async function deliver(name, question) {
  const answer = await post(name, question);
  if (name === "save") server = answer.state;
  return answer;
}
async function ask(name, question) {
  if (weather === "delayed" && name === "save") delayed.push(question);
  if (weather === "down" || weather === "delayed") throw new Error("no connection");
  const answer = await deliver(name, question);
  if (weather === "fine") return answer;
  tally.lostAnswers++;
  throw new Error("no answer");
}
const load = (storage) => Object.assign(new Outbox(recording, storage, ask), { state: server });
const phones = [new Storage(), new Storage()];
const tabs = [...phones, ...phones].map(load);

// No two entries say the same. One is owed until someone who sees it replaces it or leaves it out.
const owed = new Map();
const says = () => ({ player: "Ann", play: "R1", slot: 10 + tally.entered++ });
function make(tab, change) {
  tab.add(change);
  tab.last = change;
  for (const { was, now } of change.edits) {
    if (was) owed.delete(was.slot);
    if (now) owed.set(now.slot, tab.storage);
  }
}
function splice(tab, place, removed, ...added) {
  make(tab, changeOf(tab.draft, { entries: tab.draft.entries.toSpliced(place, removed, ...added) }));
}
const somewhere = (tab, step) => tab.draft.entries.length && step(random(tab.draft.entries.length));
const append = (tab) => splice(tab, tab.draft.entries.length, 0, newEntry(says()));
async function sync(tab) {
  weather = pick(["fine", "fine", "fine", "down", "delayed", "answer lost"]);
  await tab.sync().catch((error) => {
    if (!error.message.startsWith("no ")) throw error;
  });
}
const moves = [
  append,
  append,
  (tab) => somewhere(tab, (place) => splice(tab, place, 0, newEntry(says()))),
  (tab) => somewhere(tab, (place) => splice(tab, place, 1, { id: tab.draft.entries[place].id, says: says() })),
  (tab) => somewhere(tab, (place) => splice(tab, place, 1)),
  (tab) => tab.last && make(tab, reversed(tab.last)),
  sync,
  sync,
  sync,
  (tab) => ((tabs[tabs.indexOf(tab)] = load(tab.storage)), tally.reloads++),
  async () => delayed.length && (await deliver("save", delayed.splice(random(delayed.length), 1)[0]), tally.repeats++),
  (tab) => {
    const [refused] = tab.refused;
    if (!refused) return;
    tally.refused++;
    if (random(2)) {
      const before = tab.draft.entries;
      tab.insist(refused);
      for (const old of before) if (!tab.draft.entries.some((entry) => isSame(entry, old))) owed.delete(old.says.slot);
    } else {
      tab.forget(refused);
      for (const { now } of refused.edits) owed.delete(now?.slot);
    }
  },
];

const faults = [];
function audit(step) {
  const saved = server.draft.entries.map((entry) => entry.says.slot);
  if (new Set(saved).size < saved.length) faults.push(`step ${step}: an entry arrived twice`);
  for (const [slot, storage] of owed) {
    const isHeld = load(storage).held.some(({ edits }) => edits.some(({ now }) => now?.slot === slot));
    if (!isHeld && !saved.includes(slot)) faults.push(`step ${step}: entry ${slot} is missing`);
  }
}
for (let step = 0; step < steps && !faults.length; step++) {
  await pick(moves)(pick(tabs));
  audit(step);
}
weather = "fine";
for (const tab of [...tabs, ...tabs]) await tab.sync();
audit(steps);
if (!tabs.every((tab) => isSame(tab.draft, server.draft))) faults.push("the tabs do not end alike");
console.log(JSON.stringify({ faults, tally, saved: server.draft.entries.length }));
