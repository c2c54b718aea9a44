// What the scripts' tests share: a few moves, and stand-ins for the browser's storage and the server.
import { applied, changeOf, newEntry } from "../../dashboard/assets/recorder/changes.js";

export const RED = { player: "Ann", clue: "red", to: "Bo", slots: [1] };
export const PLAY = { player: "Bo", play: "R1", slot: 1 };
export const DISCARD = { player: "Ann", discard: "G3", slot: 5 };

export const draftOf = (...moves) => ({
  players: ["Ann", "Bo"].map((name) => ({ id: name, name })),
  variant: "Standard",
  options: {},
  deck: [],
  ended: null,
  entries: moves.map(newEntry),
});
export const movesOf = (draft) => draft.entries.map(({ says }) => says);
export const appending = (draft, move) => changeOf(draft, { entries: [...draft.entries, newEntry(move)] });

export class Storage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

export class FullStorage extends Storage {
  setItem() {
    throw new Error("full");
  }
}

// It takes or refuses everything. The real merging is tried by outages.js.
export class Server {
  state = { revision: "1", draft: draftOf() };
  refusal = null;
  isDown = false;

  ask = async (_name, { changes = [] }) => {
    if (this.isDown) throw new Error("no connection");
    if (this.refusal) return { refusals: Object.fromEntries(changes.map(({ id }) => [id, this.refusal])) };
    if (changes.length)
      this.state = { revision: `${this.state.revision}+`, draft: changes.reduce(applied, this.state.draft) };
    return { state: this.state, refusals: {} };
  };
}

// Asks a real server, as the recorder does.
export const askerOf = (site, recording) => async (name, question) => {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(question) };
  return (await fetch(`${site}/_api/recording/${recording}/${name}`, request)).json();
};
