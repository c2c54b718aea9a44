// Keeps a recording's draft on this device until the server has it. See pages/recorder.py.
//
// A change is a whole new draft. One is sent at a time, with the revision that it was made from,
// and sent again until it is answered. So entries arrive once and in order, and a page that has
// fallen behind changes nothing.
(() => {
  const SLOW_MS = 1500;
  const GIVE_UP_MS = 10000;
  const RETRY_MS = 2000;
  const LOOK_MS = 4000;
  const UNDO_STEPS = 200;
  const outboxes = new Map(); // by recording; one goes on sending after its page is left

  const FIELDS = ["player", "play", "discard", "clue", "to", "slot", "index", "slots", "arrange"];
  const isSameEntry = (a, b) => Boolean(a && b) && FIELDS.every((field) => String(a[field]) === String(b[field]));

  function entriesInCommon(some, others) {
    const first = some.findIndex((entry, n) => !isSameEntry(entry, others[n]));
    return first < 0 ? some.length : first;
  }

  function entriesNotIn(some, others) {
    const rest = [...some];
    for (const other of others) {
      const place = rest.findIndex((entry) => isSameEntry(entry, other));
      if (place >= 0) rest.splice(place, 1);
    }
    return rest;
  }

  class Outbox {
    page = null; // {isShown(), update(), leaveFor(address)}
    trouble = null; // {summary, detail}
    refusal = null; // {text, entries}
    leaving = null; // "finish" or "drop", once everything has arrived
    replacements = 0; // counts the times that another page's draft took the place of this one's
    #busy = false;
    #timer;

    constructor(state) {
      this.state = state;
      this.key = `recording ${state.recording}`;
      // `sent` and `next` are each {draft, changes}. `sent` may or may not have arrived.
      this.unsent = JSON.parse(localStorage.getItem(this.key));
      const history = JSON.parse(sessionStorage.getItem(this.key));
      this.history = history?.revision === this.revision ? history : { past: [], future: [] };
    }

    get revision() {
      return this.unsent?.revision ?? this.state.revision;
    }

    get draft() {
      return (this.unsent?.next ?? this.unsent?.sent ?? this.state).draft;
    }

    get waiting() {
      return (this.unsent?.sent?.changes ?? 0) + (this.unsent?.next?.changes ?? 0);
    }

    change(fields) {
      this.history = { past: [...this.history.past, this.draft].slice(-UNDO_STEPS), future: [] };
      this.#post({ ...this.draft, ...fields });
    }

    undo() {
      this.history.future.push(this.draft);
      this.#post(this.history.past.pop());
    }

    redo() {
      this.history.past.push(this.draft);
      this.#post(this.history.future.pop());
    }

    leave(how) {
      this.leaving = how;
      this.work();
    }

    #post(draft) {
      this.unsent ??= { revision: this.state.revision, base: this.state.draft.actions };
      this.unsent.next = { draft, changes: (this.unsent.next?.changes ?? 0) + 1 };
      this.leaving = null;
      if (!this.refusal?.entries.length) this.refusal = null;
      this.#remember();
      this.work();
    }

    #remember() {
      try {
        if (this.unsent) localStorage.setItem(this.key, JSON.stringify(this.unsent));
        else localStorage.removeItem(this.key);
        sessionStorage.setItem(this.key, JSON.stringify({ ...this.history, revision: this.revision }));
      } catch {
        // The browser's storage is full. Sending goes on, from memory.
      }
    }

    async work() {
      if (this.#busy) return;
      clearTimeout(this.#timer);
      if (!this.unsent && !this.page.isShown()) return void this.page.update();
      this.#busy = true;
      try {
        if (this.unsent) await this.#save();
        else if (this.leaving) await this.#leave();
        else if (!document.hidden && !this.state.finishedAs) await this.#look();
      } catch (error) {
        this.#report({ summary: error.cause ? "Nothing is being saved" : "No connection", detail: error.cause });
      }
      this.#busy = false;
      const pause = this.trouble ? RETRY_MS : this.unsent || this.leaving ? 0 : LOOK_MS;
      this.#timer = setTimeout(() => this.work(), pause);
    }

    async #save() {
      const { unsent } = this;
      if (!unsent.sent) [unsent.sent, unsent.next] = [unsent.next, null];
      this.#remember();
      const { state, refusal } = await this.#ask("save", { draft: unsent.sent.draft });
      if (refusal) return this.#giveWay(state, refusal);
      this.state = state;
      this.unsent = unsent.next ? { revision: state.revision, base: state.draft.actions, next: unsent.next } : null;
      this.#remember();
      this.page.update();
    }

    async #leave() {
      const { leaveFor, state, refusal } = await this.#ask(this.leaving);
      this.leaving = null;
      if (refusal) return this.#giveWay(state, refusal);
      if (this.unsent) return; // an entry was made meanwhile, and its answer will say where it stands
      sessionStorage.removeItem(this.key);
      if (this.page.isShown()) this.page.leaveFor(leaveFor);
    }

    async #look() {
      const { state } = await this.#ask("look");
      // What was entered or asked for meanwhile rests on the old state, and has to be refused.
      if (state && !this.unsent && !this.leaving) this.#giveWay(state, null);
    }

    // The server's draft stands. Moves that were added here and are not in it are kept in sight.
    #giveWay(state, text) {
      const { actions } = this.draft;
      const base = this.unsent?.base ?? actions;
      const missing = entriesNotIn(entriesNotIn(actions, base), entriesNotIn(state.draft.actions, base));
      const entries = [...(this.refusal?.entries ?? []), ...missing];
      if (text) this.refusal = { text: this.unsent ? `${text} What you last did here was not saved.` : text, entries };
      if (this.unsent || state.revision !== this.revision) this.history = { past: [], future: [] };
      if (this.unsent) localStorage.removeItem(this.key);
      Object.assign(this, { state, unsent: null, leaving: null, replacements: this.replacements + 1 });
      this.page.update();
    }

    async #ask(name, question = {}) {
      const slow = setTimeout(() => this.trouble || this.#report({ summary: "Slow connection" }), SLOW_MS);
      try {
        const response = await fetch(`/_api/recording/${this.state.recording}/${name}`, {
          method: "POST",
          headers: { "Content-Type": "application/json" },
          body: JSON.stringify({ revision: this.revision, ...question }),
          signal: AbortSignal.timeout(GIVE_UP_MS),
        });
        if (!response.ok) {
          const isSentence = response.headers.get("Content-Type")?.startsWith("text/plain");
          throw new Error("refused", { cause: isSentence ? await response.text() : "The server could not do that." });
        }
        const answer = await response.json();
        this.#report(null);
        return answer;
      } finally {
        clearTimeout(slow);
      }
    }

    #report(trouble) {
      if (JSON.stringify(trouble) === JSON.stringify(this.trouble)) return;
      this.trouble = trouble;
      this.page.update();
    }
  }

  function outboxFor(state, page) {
    if (!outboxes.get(state.recording)?.unsent) outboxes.set(state.recording, new Outbox(state));
    return Object.assign(outboxes.get(state.recording), { page });
  }

  Object.assign(Hanabi, { outboxFor, entriesInCommon });
})();
