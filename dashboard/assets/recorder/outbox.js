// Keeps each change to a recording in this browser, under a key of its own, until the server has
// taken it or the user has left it out. Any tab may send it, and sending it twice is harmless.
// It knows nothing of pages, timers or the network. See pages/recorder.py.
import { applied, fromWholeDraft, insisted, isEmpty, newId } from "./changes.js";
/** @import { Player, RecorderReply, RecorderState, Revision } from "../payloads.js" */
/** @import { Change } from "./changes.js" */

/** @typedef {Change & { id: string, order: number, players: Player[], refusal?: string }} HeldChange */
/** @typedef {Revision | { changes: import("../payloads.js").Change[] }} Question */
/** @typedef {(name: string, question: Question) => Promise<RecorderReply>} Ask */

const CHANGE = "change ";
const WHOLE_DRAFT = "recording ";

/** @param {Storage} storage @param {string} start */
const keysFrom = (storage, start) => Object.keys(storage).filter((key) => key.startsWith(start));

export class Outbox {
  /** @type {RecorderState} */
  state = null; // the server's last answer, if there has been one
  isFull = false; // the storage has no room, so a change would not outlive this page
  // This page's own changes, until it has had an answer itself. Another tab's answer takes them
  // out of the storage, but does not put them into `state`.
  /** @type {Map<string, HeldChange>} */
  #own = new Map();

  // `ask(name, question)` resolves to the server's answer, or fails.
  /** @param {string} recording @param {Storage} storage @param {Ask} ask */
  constructor(recording, storage, ask) {
    this.recording = recording;
    this.storage = storage;
    this.ask = ask;
  }

  // Oldest first.
  get held() {
    /** @type {HeldChange[]} */
    const stored = keysFrom(this.storage, this.#key("")).flatMap((key) => JSON.parse(this.storage.getItem(key)) ?? []);
    for (const { id, refusal } of stored) if (refusal) this.#own.delete(id);
    const all = new Map([...stored, ...this.#own.values()].map((change) => [change.id, change]));
    return [...all.values()].sort((a, b) => a.order - b.order || a.id.localeCompare(b.id));
  }

  get waiting() {
    return this.held.filter((change) => !change.refusal);
  }

  get refused() {
    return this.held.filter((change) => change.refusal);
  }

  get draft() {
    return this.waiting.reduce(applied, this.state.draft);
  }

  // The players go with it, so that it can be put into words without the server.
  /** @param {Change} change @param {Player[]} [players] */
  add(change, players = this.draft.players) {
    if (!isEmpty(change)) this.#keep({ ...change, players, id: newId(), order: (this.held.at(-1)?.order ?? 0) + 1 });
  }

  /** @param {HeldChange} change */
  forget({ id }) {
    this.#own.delete(id);
    this.storage.removeItem(this.#key(id));
    this.isFull &&= this.#own.size > 0;
  }

  /** @param {HeldChange} refused */
  insist(refused) {
    const change = insisted(this.draft, refused);
    if (!change) return;
    this.add(change);
    this.forget(refused);
  }

  // One exchange with the server. If it fails, everything stays as it was.
  async sync() {
    const changes = this.waiting;
    const { state, refusals } = await (changes.length
      ? this.ask("save", { changes })
      : this.ask("look", { revision: this.state?.revision ?? "" }));
    this.state = state ?? this.state;
    const stillWaiting = new Set(this.waiting.map(({ id }) => id));
    for (const change of changes) {
      if (!refusals[change.id]) this.forget(change);
      else if (stillWaiting.has(change.id)) this.#keep({ ...change, refusal: refusals[change.id] });
    }
  }

  // Takes over what the last release left waiting.
  adoptWholeDraft() {
    const key = WHOLE_DRAFT + this.recording;
    const unsent = JSON.parse(this.storage.getItem(key));
    if (!unsent) return;
    for (const change of fromWholeDraft(unsent)) this.add(change, []);
    if (!this.isFull) this.storage.removeItem(key);
  }

  /** @param {string} id */
  #key(id) {
    return `${CHANGE}${this.recording} ${id}`;
  }

  /** @param {HeldChange} change */
  #keep(change) {
    this.#own.set(change.id, change);
    try {
      this.storage.setItem(this.#key(change.id), JSON.stringify(change));
    } catch {
      this.isFull = true;
    }
  }
}

/** @param {Storage} storage */
export const recordingsIn = (storage) =>
  new Set([CHANGE, WHOLE_DRAFT].flatMap((start) => keysFrom(storage, start)).map((key) => key.split(" ")[1]));
