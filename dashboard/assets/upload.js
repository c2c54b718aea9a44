// Adding games by drag and drop, by choosing files, or by pasting.
(() => {
  const { el, button, redraw, post, go, refresh, widget } = Hanabi;
  let outcome = null; // outlives the redraw of the page that follows an upload

  widget("upload", (root, { limit }, signal) => {
    const result = el(".result", { role: "status" }, outcome);
    const text = el("textarea", { rows: 4, "aria-label": "A log or a link", placeholder: "A JSON log, a hanab.live link or game id, or the text notation" });
    const rules = el("input", { placeholder: "such as discard-at-max-clues" });
    const variant = el("input", { placeholder: "only if it cannot be looked up" });

    async function add(files) {
      const total = { added: 0, known: 0, refused: 0, messages: [], games: [] };
      for (const file of files) {
        redraw(result, el("p", {}, `Reading ${file.name}…`));
        const query = new URLSearchParams({ name: file.name, variant: variant.value });
        for (const rule of rules.value.split(",")) if (rule.trim()) query.append("rule", rule.trim());
        const tooLarge = `${file.name}: an upload may be at most ${limit / 2 ** 20} MB; use hanabi-review load for more`;
        const answer = file.size > limit ? { refused: 1, messages: [tooLarge] } : await post(`upload?${query}`, file);
        for (const [key, value] of Object.entries(answer ?? { refused: 1 })) {
          total[key] = Array.isArray(value) ? [...total[key], ...value] : total[key] + value;
        }
      }
      if (total.games.length === 1 && !total.refused) return go(total.games[0]);
      const counts = [`Added ${total.added} game${total.added === 1 ? "" : "s"}`, total.known && `${total.known} already here`, total.refused && `${total.refused} could not be read`];
      const summary = el(
        `.callout.${total.refused ? "mistake" : "good"}`,
        {},
        el("b", {}, `${counts.filter(Boolean).join("; ")}.`),
        el("ul", {}, total.messages.slice(0, 20).map((message) => el("li", {}, message))),
      );
      redraw(result, summary);
      if (total.added) {
        outcome = summary;
        refresh();
      }
    }
    outcome = null;

    const chooser = el("input.unseen", { type: "file", multiple: true });
    chooser.addEventListener("change", () => add([...chooser.files]).then(() => (chooser.value = "")));
    const pasted = (content) => content.trim() && add([new File([content], "the pasted text")]);
    const zone = el("label.drop", {}, chooser, el("b", {}, "Drop game logs here"), " or ", el("u", {}, "choose files"));
    const more = el(
      "details",
      {},
      el("summary", {}, "Paste a log or a link"),
      text,
      el(".fields", {}, el("label", {}, "House rules", rules), el("label", {}, "A link's variant", variant), button("Add the game", () => pasted(text.value), {}, "primary")),
    );
    root.append(el(".uploader", {}, zone, more, result));

    const on = (type, listener) => document.addEventListener(type, listener, { signal });
    on("dragover", (event) => {
      event.preventDefault();
      zone.classList.add("over");
    });
    on("dragleave", () => zone.classList.remove("over"));
    on("drop", (event) => {
      event.preventDefault();
      zone.classList.remove("over");
      const { files } = event.dataTransfer;
      if (files.length) add([...files]);
      else pasted(event.dataTransfer.getData("text"));
    });
    on("paste", (event) => event.target.closest("input, textarea") || pasted(event.clipboardData.getData("text")));
  });
})();
