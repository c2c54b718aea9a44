// The scripts' side of Dash's stores and callbacks.
import { toast } from "./messages.js";
/** @import { Answered, Questions } from "../payloads.js" */

const open = new Map(); // by name, the question that awaits its answer
let tickets = 0;

/** @param {string} store @param {unknown} data */
export const tell = (store, data) => dash_clientside.set_props(store, { data });

// Resolves to the answer. It is null after a refusal, which has then been shown, and when a
// newer question of the same name has taken this one's place. See pages/scripts.py.
/**
 * @template {keyof Questions} Name
 * @param {Name} name @param {Questions[Name]["asked"]} question @returns {Promise<Questions[Name]["answer"]>}
 */
export function ask(name, question) {
  settle(name, null);
  return new Promise((resolve) => {
    const ticket = ++tickets;
    open.set(name, { ticket, resolve });
    tell(`${name}-asked`, { ticket, question });
  });
}

/** @param {string} name @param {unknown} answer */
function settle(name, answer) {
  open.get(name)?.resolve(answer);
  open.delete(name);
}

/** @param {Answered} answered */
export function takeAnswer({ name, ticket, answer, refusal }) {
  if (refusal) toast(refusal, true);
  if (open.get(name)?.ticket === ticket) settle(name, answer ?? null);
}

// Dash calls this after every callback. By itself it only logs a request that failed.
/** @param {{ clientside_function?: object, inputs: { id: unknown }[] }} callback @param {{ error?: unknown }} result */
export async function noticeFailure(callback, { error }) {
  if (!error || callback.clientside_function) return;
  for (const name of open.keys()) {
    if (callback.inputs.some((input) => input.id === `${name}-asked`)) settle(name, null);
  }
  if (!(error instanceof Response))
    toast("The server cannot be reached, so nothing is being saved. Is hanabi-review still running?", true);
  else if (error.headers.get("Content-Type")?.startsWith("text/plain")) toast(await error.clone().text(), true);
  else toast("The server could not do that.", true);
}

/** @param {string} address */
export function go(address) {
  if (new URL(address, location.href).pathname !== location.pathname) scrollTo(0, 0);
  dash_clientside.set_props("address", { href: address });
}
