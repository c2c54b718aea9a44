// A tab's Undo and Redo, which outlive a reload. They end where another page changes the draft.
import { isSame, reversed } from "./changes.js";

const UNDO_STEPS = 200;

export class History {
  past = [];
  future = [];
  #draft = null; // that they lead to

  constructor(recording) {
    this.key = `history ${recording}`;
    const kept = JSON.parse(sessionStorage.getItem(this.key));
    if (kept) [this.past, this.future, this.#draft] = kept;
  }

  // Each of the next three gives the change to be made.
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

  leadTo(draft) {
    this.#draft = draft;
    try {
      sessionStorage.setItem(this.key, JSON.stringify([this.past, this.future, draft]));
    } catch {
      // The storage is full, so they last only as long as this page.
    }
  }

  endUnlessAt(draft) {
    if (!isSame(draft, this.#draft)) [this.past, this.future] = [[], []];
  }
}
