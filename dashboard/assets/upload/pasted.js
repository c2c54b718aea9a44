// The pasted text, which the tab keeps until its game is added. Once it has been refused it is also
// shown with its lines numbered, and either box changes both. See pages/pasted.py.
import { button, el } from "../shared/elements.js";
import { tell } from "../shared/server.js";
/** @import { Offer, PastedError } from "../payloads.js" */

const MOST_LINES = 3000;
const KEY = "pasted";
let kept = sessionStorage.getItem(KEY) ?? "";

/** @param {string} text */
function keep(text) {
  kept = text;
  try {
    sessionStorage.setItem(KEY, text);
  } catch {
    sessionStorage.removeItem(KEY); // it is too long to outlive a reload
  }
}

/** @param {string} text */
export function writePasted(text) {
  keep(text);
  dash_clientside.set_props("pasted", { value: text });
}

export const pastedText = () => kept;

export function keepWhatIsTyped() {
  document.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLTextAreaElement) || target.id !== "pasted") return;
    keep(target.value);
    document.querySelector(".numbered textarea")?.dispatchEvent(new Event("typed-above"));
  });
}

/** @param {string} text @param {PastedError} error */
function listing(text, { message, rewrites }) {
  const lines = text.split(/\r\n?|\n/);
  const named = [...message.matchAll(/\bline (\d+)/g)]
    .map((match) => Number(match[1]))
    .filter((number) => number <= lines.length);
  if (!named.length || lines.length > MOST_LINES) return null;

  const area = el(
    "textarea",
    { wrap: "off", spellcheck: "false", autocapitalize: "off", "aria-label": "The pasted text" },
    lines.join("\n"),
  );
  const numbers = el(".numbers", { "aria-hidden": "true" });
  /** @param {number[]} marked */
  function number(marked) {
    const now = area.value.split("\n");
    /** @param {number} n */
    const mark = (n) => (n === marked[0] ? "refused" : marked.includes(n) ? "suspect" : "");
    numbers.replaceChildren(...now.map((_, n) => el(`.${mark(n + 1)}`, {}, n + 1)));
    area.rows = now.length + 1;
  }
  const isAligned = () => area.value.split("\n").length === lines.length;
  const frame = el(".numbered", {}, numbers, area);
  /** @param {number} n */
  const show = (n) => (frame.scrollTop = numbers.querySelectorAll("div")[n - 1].offsetTop - frame.clientHeight / 2);
  function add() {
    writePasted(area.value);
    tell("offer", { text: area.value });
  }
  /** @param {number} n @param {string} line */
  function rewrite(n, line) {
    area.value = area.value
      .split("\n")
      .with(n - 1, line)
      .join("\n");
    add();
  }
  const byLine = el(
    "div",
    {},
    el(
      ".tools",
      {},
      [...new Set(named)].map((n) => button(`Line ${n}`, () => show(n), {}, "small")),
    ),
    rewrites.map(([n, line]) => button(`Change line ${n} to "${line}"`, () => rewrite(n, line), {}, "mend")),
  );
  function renumber() {
    byLine.hidden = !isAligned();
    number(isAligned() ? named : []);
  }
  area.addEventListener("input", () => {
    writePasted(area.value);
    renumber();
  });
  area.addEventListener("typed-above", () => {
    area.value = kept;
    renumber();
  });
  number(named);
  requestAnimationFrame(() => {
    show(named[0]);
    frame.closest(".callout").scrollIntoView({ block: "nearest" });
  });
  return [frame, byLine, el(".tools", {}, button("Add it as it now reads", add, {}, "primary"))];
}

/** @param {PastedError} error @param {Offer} offer */
export function showPasted(error, offer) {
  document.getElementById("pasted-lines").replaceChildren(...((offer?.text && listing(offer.text, error)) || []));
  return true;
}

export const unfoldUploader = () => document.getElementById("add-games")?.setAttribute("open", "");

export function restorePasted() {
  if (kept) unfoldUploader();
  return [kept, kept !== ""];
}

/** @param {unknown} _upload @param {Offer} offer */
export function forgetPasted(_upload, offer) {
  if (offer?.text === kept) writePasted("");
}
