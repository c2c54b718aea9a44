// Pasted text that was refused: its lines, numbered and ready to be changed. See pages/pasted.py.
(() => {
  const { el, button, tell } = Hanabi;
  const MOST_LINES = 3000;

  function listing(text, { message, rewrites }) {
    const lines = text.split(/\r\n?|\n/);
    const named = [...message.matchAll(/\bline (\d+)/g)].map((match) => Number(match[1])).filter((number) => number <= lines.length);
    if (!named.length || lines.length > MOST_LINES) return null;

    const area = el("textarea", { wrap: "off", spellcheck: "false", autocapitalize: "off", "aria-label": "The pasted text" }, lines.join("\n"));
    const numbers = el(".numbers", { "aria-hidden": "true" });
    function number(marked) {
      const now = area.value.split("\n");
      const mark = (n) => (n === marked[0] ? "refused" : marked.includes(n) ? "suspect" : "");
      numbers.replaceChildren(...now.map((_, n) => el(`.${mark(n + 1)}`, {}, n + 1)));
      area.rows = now.length + 1;
    }
    const isAligned = () => area.value.split("\n").length === lines.length;
    const frame = el(".numbered", {}, numbers, area);
    const show = (n) => (frame.scrollTop = numbers.children[n - 1].offsetTop - frame.clientHeight / 2);
    const add = () => tell("offer", { text: area.value });
    function rewrite(n, line) {
      area.value = area.value.split("\n").with(n - 1, line).join("\n");
      add();
    }
    const byLine = el(
      "div",
      {},
      el(".tools", {}, [...new Set(named)].map((n) => button(`Line ${n}`, () => show(n), {}, "small"))),
      rewrites.map(([n, line]) => button(`Change line ${n} to "${line}"`, () => rewrite(n, line), {}, "mend")),
    );
    area.addEventListener("input", () => {
      byLine.hidden = !isAligned();
      number(isAligned() ? named : []);
    });
    number(named);
    requestAnimationFrame(() => {
      show(named[0]);
      frame.closest(".callout").scrollIntoView({ block: "nearest" });
    });
    return [frame, byLine, el(".tools", {}, button("Add it as it now reads", add, {}, "primary"))];
  }

  dash_clientside.hanabi.showPasted = (error, offer) => {
    document.getElementById("pasted-lines").replaceChildren(...((offer?.text && listing(offer.text, error)) || []));
    return true;
  };
})();
