// Draws over the hands: an arrow from a clued card to each card that it asks for, and the better move.
import { el } from "../shared/elements.js";
/** @import { MoveMeaning, Suggestion } from "../payloads.js" */

/** @param {string} tag @param {Record<string, any>} attributes @param {...Node} children */
function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

// Within one hand it arches over the cards. Between hands it runs from edge to edge.
/** @param {DOMRect} from @param {DOMRect} to @param {{ left: number, top: number }} origin */
function path(from, to, origin) {
  /** @param {DOMRect} box */
  const x = (box) => box.left + box.width / 2 - origin.left;
  const start = (to.top > from.top ? from.bottom : from.top) - origin.top;
  const end = (to.top < from.top ? to.bottom : to.top) - origin.top;
  const bend = start === end ? start - 26 : (start + end) / 2;
  return `M${x(from)},${start} C${x(from)},${bend} ${x(to)},${bend} ${x(to)},${end}`;
}

/** @param {HTMLElement} board @param {MoveMeaning} meaning */
export function drawLinks(board, meaning) {
  board.querySelectorAll(".links, .asked").forEach((node) => node.remove());
  if (!meaning?.links.length) return;
  /** @param {number} id */
  const card = (id) => board.querySelector(`[data-card="${id}"]`);
  /** @param {number} id */
  const box = (id) => card(id).getBoundingClientRect();
  const head = svg(
    "marker",
    { id: "link-head", viewBox: "0 0 4 4", refX: 3, refY: 2, markerWidth: 4, markerHeight: 4, orient: "auto" },
    svg("polygon", { points: "0,0 4,2 0,4" }),
  );
  const { left, top } = board.getBoundingClientRect();
  const origin = { left, top: top - board.scrollTop };
  const arrows = meaning.links.map((link, n) => {
    card(link.card).append(el("span.asked", {}, meaning.links.length > 1 ? `${n + 1} ${link.kind}` : link.kind));
    return svg("path", { d: path(box(meaning.focus), box(link.card), origin), "marker-end": "url(#link-head)" });
  });
  board.append(svg("svg", { class: "links", "aria-hidden": "true" }, head, ...arrows));
}

/** @param {HTMLElement} board @param {Suggestion} better */
export function drawBetter(board, better) {
  const cards = [...board.querySelectorAll("[data-card]")].filter((card) =>
    better?.cards.includes(Number(card.dataset.card)),
  );
  for (const card of cards) card.classList.add("suggested");
  (cards.find((card) => !card.matches(".lit")) ?? cards[0])?.append(el("span.suggestion", {}, better.label));
}
