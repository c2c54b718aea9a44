// When each recording's outbox is sent: from any page of the dashboard, until nothing waits in it.
import { isSame } from "./changes.js";
import { Outbox, recordingsIn } from "./outbox.js";
/** @import { Draft, RecorderReply } from "../payloads.js" */
/** @import { Question } from "./outbox.js" */

const SLOW_MS = 1500;
const GIVE_UP_MS = 10000;
const RETRY_MS = 2000;
const LOOK_MS = 4000;
/** @type {Map<string, Sender>} */
export const senders = new Map(); // by recording
export const news = new EventTarget(); // "news", whenever there may be something else to show

export class Sender {
  /** @type {{ isShown(): boolean, leaveFor(address: string): void, refuse(text: string): void }} */
  page = null; // the recorder's
  /** @type {{ summary: string, detail?: unknown }} */
  trouble = null;
  /** @type {{ how: "finish" | "drop", draft: Draft }} */
  leaving = null; // with the draft that was shown, once all has arrived
  #busy = false;
  #timer = 0;

  /** @param {string} recording */
  constructor(recording) {
    this.outbox = new Outbox(recording, localStorage, (name, question) => this.#ask(name, question));
    this.outbox.adoptWholeDraft();
  }

  get isShown() {
    return Boolean(this.page?.isShown());
  }

  async work() {
    if (this.#busy) return;
    clearTimeout(this.#timer);
    const { outbox } = this;
    this.#busy = true;
    try {
      if (outbox.waiting.length) await outbox.sync();
      else if (this.leaving) await this.#leave();
      else if (this.isShown && !document.hidden && !outbox.state.finishedAs) await outbox.sync();
    } catch (error) {
      const { cause } = /** @type {Error} */ (error);
      this.trouble = { summary: cause ? "Nothing is being saved" : "No connection", detail: cause };
    }
    this.#busy = false;
    const hasWork = outbox.waiting.length > 0 || this.leaving;
    if (hasWork || this.isShown)
      this.#timer = setTimeout(() => this.work(), this.trouble ? RETRY_MS : hasWork ? 0 : LOOK_MS);
    spreadNews();
  }

  async #leave() {
    const { outbox, leaving } = this;
    if (!this.isShown) {
      this.leaving = null;
      return;
    }
    // No revision is current for a draft that the server has changed since, so it refuses.
    const revision = isSame(leaving.draft, outbox.state.draft) ? outbox.state.revision : "";
    const { leaveFor, state, refusal } = await this.#ask(leaving.how, { revision });
    this.leaving = null;
    outbox.state = state ?? outbox.state;
    if (refusal) this.page.refuse(refusal);
    else if (this.isShown && !outbox.waiting.length) this.page.leaveFor(leaveFor);
  }

  /** @param {string} name @param {Question} question @returns {Promise<RecorderReply>} */
  async #ask(name, question) {
    const slow = setTimeout(() => {
      this.trouble ??= { summary: "Slow connection" };
      spreadNews();
    }, SLOW_MS);
    try {
      const response = await fetch(`/_api/recording/${this.outbox.recording}/${name}`, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(question),
        signal: AbortSignal.timeout(GIVE_UP_MS),
      });
      if (!response.ok) {
        const isSentence = response.headers.get("Content-Type")?.startsWith("text/plain");
        throw new Error("refused", { cause: isSentence ? await response.text() : "The server could not do that." });
      }
      const answer = await response.json();
      this.trouble = null;
      return answer;
    } finally {
      clearTimeout(slow);
    }
  }
}

export const spreadNews = () => news.dispatchEvent(new Event("news"));

/** @param {string} recording */
export function senderFor(recording) {
  if (!senders.has(recording)) senders.set(recording, new Sender(recording));
  return senders.get(recording);
}

function sendAll() {
  recordingsIn(localStorage).forEach(senderFor);
  spreadNews();
  for (const sender of senders.values()) sender.work();
}

export function keepSending() {
  for (const type of ["online", "storage", "visibilitychange"]) addEventListener(type, sendAll);
  sendAll();
}
