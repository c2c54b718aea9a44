// Builds and replaces the elements of a page.

/**
 * `el("p.quiet.small", { title }, ...)`. Children are added as nodes or as text, in lists of any
 * depth, and false ones are left out. Nothing is ever parsed as HTML.
 * @template {string} Spec
 * @param {Spec} spec @param {Record<string, any>} attributes @param {...unknown} children
 * @returns {(HTMLElementTagNameMap & Record<string, HTMLElement>)[Spec extends `${infer Tag}.${string}` ? Tag : Spec]}
 */
export function el(spec, attributes = {}, ...children) {
  const [tag, ...classes] = spec.split(".");
  const node = document.createElement(tag || "div");
  node.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name === "style") Object.assign(node.style, value);
    else node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...nodes(children));
  return /** @type {any} */ (node);
}

/** @param {any[]} list */
const nodes = (list) => list.flat(Infinity).filter((child) => child || child === 0);

/** @param {unknown} label @param {() => void} onclick */
export const button = (label, onclick, attributes = {}, classes = "") =>
  el(`button.${classes}`, { type: "button", "data-key": label, onclick, ...attributes }, label);

// Keyboard focus stays on the element with the same data-key.
/** @param {HTMLElement} root @param {...unknown} children */
export function redraw(root, ...children) {
  const key = root.contains(document.activeElement) && document.activeElement.getAttribute("data-key");
  root.replaceChildren(...nodes(children));
  if (key) root.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}
