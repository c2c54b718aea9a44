// A tab's Undo and Redo, which outlive a reload. They end where another page changes the draft.
import { isSame, reversed } from "./changes.js";
/** @import { Draft } from "../payloads.js" */
/** @import { Change } from "./changes.js" */

const UNDO_STEPS = 200;

export class History {
  /** @type {Change[]} */
  past = [];
  /** @type {Change[]} */
  future = [];
  /** @type {Draft} */
  #draft = null; // that they lead to

  /** @param {string} recording */
  constructor(recording) {
    this.key = `history ${recording}`;
    const kept = JSON.parse(sessionStorage.getItem(this.key));
    if (kept) [this.past, this.future, this.#draft] = kept;
  }

  // Each of the next three gives the change to be made.
  /** @param {Change} change */
  do(change) {
    [this.past, this.future] = [[...this.past, change].slice(-UNDO_STEPS), []];
    return change;
  }

  undo() {
    this.future.push(this.past.pop());
    return reversed(this.future.at(-1));
  }

  redo() {
    this.past.push(this.future.pop());
    return this.past.at(-1);
  }

  /** @param {Draft} draft */
  leadTo(draft) {
    this.#draft = draft;
    try {
      sessionStorage.setItem(this.key, JSON.stringify([this.past, this.future, draft]));
    } catch {
      // The storage is full, so they last only as long as this page.
    }
  }

  /** @param {Draft} draft */
  endUnlessAt(draft) {
    if (!isSame(draft, this.#draft)) [this.past, this.future] = [[], []];
  }
}
