// Short messages over the page, and the buttons that copy a text.
import { button, el } from "./elements.js";

let toastTimer = 0;
/** @param {string} text */
export function toast(text, failed = false) {
  document.querySelector(".toast")?.remove();
  const note = el(failed ? ".toast.failed" : ".toast", { role: failed ? "alert" : "status" }, text);
  document.body.append(note);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => note.remove(), failed ? 9000 : 3500);
}

// A refusal is about the screen on which it was given.
export const forgetRefusal = () => document.querySelector(".toast.failed")?.remove();

// For what has to be read at leisure or copied. No toast takes its place.
/** @param {string} text */
export function announce(text) {
  document.querySelector(".announcement")?.remove();
  const note = el(
    ".announcement",
    { role: "status" },
    el("span", {}, text),
    button("Close", () => note.remove(), {}, "small"),
  );
  document.body.append(note);
}

// The clipboard API needs https, which a phone on the local network does not have.
/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const field = document.body.appendChild(el("textarea.unseen", {}, text));
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    if (!copied) {
      prompt("Copy this:", text);
      return;
    }
  }
  toast("Copied. Paste it into your chat.");
}

export function copyOnClick() {
  document.addEventListener("click", (event) => {
    const source = event.target.closest("[data-copy]");
    if (source) copy(source.dataset.copy);
  });
}
