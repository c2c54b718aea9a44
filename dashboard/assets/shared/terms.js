// Words of the game that explain themselves when they are pointed at, tapped or focused.
import { el } from "./elements.js";
/** @import { Table } from "../payloads.js" */

/** @param {Table["terms"]} terms @param {string} word @param {string} [label] */
export const term = (terms, word, label = word) =>
  el("span.term", { tabindex: 0, "data-tip": terms[word.toLowerCase()] }, label);

/** @param {Table["terms"]} terms @param {string} text */
export const prose = (terms, text) =>
  text
    .split(/\b(chop|critical|trash|pace|max score|slot|fuse|finesse|prompt|bluff|stall)\b/i)
    .map((part, n) => (n % 2 ? term(terms, part) : part));

/** @param {Event} event */
function showTip(event) {
  document.querySelector(".tip")?.remove();
  const word = event.target.closest?.(".term");
  if (!word) return;
  const tip = document.body.appendChild(el(".tip", { role: "tooltip", id: "tip" }, word.dataset.tip));
  word.setAttribute("aria-describedby", "tip");
  const box = word.getBoundingClientRect();
  const above = box.top > tip.offsetHeight + 12;
  const left = Math.max(8, Math.min(box.left, innerWidth - tip.offsetWidth - 8));
  tip.style.left = `${left + scrollX}px`;
  tip.style.top = `${scrollY + (above ? box.top - tip.offsetHeight - 6 : box.bottom + 6)}px`;
}

export function explainTerms() {
  for (const type of ["mouseover", "focusin", "click"]) document.addEventListener(type, showTip);
  addEventListener("keydown", (event) => event.key === "Escape" && document.querySelector(".tip")?.remove());
}
