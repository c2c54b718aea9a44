// What every script shares: building elements, showing a board, messages, explained terms.
window.Hanabi = (() => {
  const mounts = {};
  let shown = null; // a page has one board at most

  // Children are added as nodes or as text. Nothing is ever parsed as HTML.
  function el(spec, attributes = {}, ...children) {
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
    return node;
  }

  const nodes = (list) => list.flat(Infinity).filter((child) => child || child === 0);

  const button = (label, onclick, attributes = {}, classes = "") =>
    el(`button.${classes}`, { type: "button", "data-key": label, onclick, ...attributes }, label);

  // Keyboard focus stays on the element with the same data-key.
  function redraw(root, ...children) {
    const key = root.contains(document.activeElement) && document.activeElement.dataset.key;
    root.replaceChildren(...nodes(children));
    if (key) root.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
  }

  const term = (terms, word, label = word) =>
    el("span.term", { tabindex: 0, "data-tip": terms[word.toLowerCase()] }, label);

  const prose = (terms, text) =>
    text
      .split(/\b(chop|critical|trash|pace|max score|slot|fuse|finesse|prompt|bluff|stall)\b/i)
      .map((part, n) => (n % 2 ? term(terms, part) : part));

  let toastTimer;
  function toast(text, failed = false) {
    document.querySelector(".toast")?.remove();
    const note = el(failed ? ".toast.failed" : ".toast", { role: failed ? "alert" : "status" }, text);
    document.body.append(note);
    clearTimeout(toastTimer);
    toastTimer = setTimeout(() => note.remove(), failed ? 9000 : 3500);
  }

  // For what has to be read at leisure or copied. No toast takes its place.
  function announce(text) {
    document.querySelector(".announcement")?.remove();
    const note = el(".announcement", { role: "status" }, el("span", {}, text), button("Close", () => note.remove(), {}, "small"));
    document.body.append(note);
  }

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
  for (const type of ["mouseover", "focusin", "click"]) document.addEventListener(type, showTip);
  addEventListener("keydown", (event) => event.key === "Escape" && document.querySelector(".tip")?.remove());

  // The clipboard API needs https, which a phone on the local network does not have.
  async function copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      const field = document.body.appendChild(el("textarea.unseen", {}, text));
      field.select();
      const copied = document.execCommand("copy");
      field.remove();
      if (!copied) return void prompt("Copy this:", text);
    }
    toast("Copied. Paste it into your chat.");
  }
  document.addEventListener("click", (event) => {
    const source = event.target.closest("[data-copy]");
    if (source) copy(source.dataset.copy);
  });

  // `mount(root, data, signal)` draws a board. It may return a function that takes newer data.
  function define(name, mount) {
    mounts[name] = mount;
  }

  function show(name, data) {
    const root = document.getElementById(name);
    if (shown?.root === root && shown.update) return shown.update(data);
    shown?.stop.abort();
    const stop = new AbortController();
    shown = { root, stop, update: mounts[name](root, data, stop.signal) };
  }

  return { el, button, redraw, term, prose, toast, announce, define, show };
})();
