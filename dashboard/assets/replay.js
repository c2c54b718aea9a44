// The steppable board. Its whole state is the address's fragment: turn, seat, line and try.
(() => {
  const { el, button, redraw, prose, widget, board, legend, picker, describe } = Hanabi;
  const clamp = (value, low, high) => Math.max(low, Math.min(high, Math.trunc(value) || 0));
  const fragment = () => new URLSearchParams(location.hash.slice(1) || location.search);

  function reveal() {
    const node = document.getElementById("board");
    const { top } = node.getBoundingClientRect();
    const staysInView = getComputedStyle(node).position === "sticky" && top > -1;
    if (!staysInView) node.scrollIntoView({ block: "start" });
  }

  Hanabi.jump = (address) => {
    location.hash = address;
    reveal();
  };
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a.jump");
    const finding = !event.target.closest("a, button, .term") && event.target.closest(".finding");
    if (link && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      Hanabi.jump(link.getAttribute("href"));
    } else if (finding && !String(getSelection())) Hanabi.jump(`#turn=${finding.dataset.turn}`);
  });

  function openStory(suit) {
    const story = document.getElementById(`firework-${suit}`);
    story.open = true;
    story.scrollIntoView({ block: "start" });
    story.querySelector("summary").focus({ preventScroll: true });
  }

  function markChart(turn) {
    const plot = document.querySelector(".curve .js-plotly-plot");
    const line = { color: "#8a90a3", width: 1.5 };
    const cursor = { type: "line", x0: turn, x1: turn, y0: 0, y1: 1, yref: "paper", line };
    if (plot?.layout && window.Plotly) Plotly.relayout(plot, { shapes: [cursor] });
  }

  widget("replay", (root, data, signal) => {
    const { table, frames } = data;
    const page = location.pathname;
    const drafts = {};
    let picked = null;
    let branch = null;
    let chartTimer;

    function place() {
      const given = fragment();
      const turn = clamp(given.get("turn"), 1, frames.length);
      const line = given.has("line") && data.lines[turn] ? clamp(given.get("line"), 0, data.lines[turn].length - 1) : null;
      const seat = given.has("seat") ? clamp(given.get("seat"), 0, table.players.length - 1) : null;
      return { turn, seat, line, try: data.game ? given.get("try") : null };
    }

    function move(changes, replace = false) {
      const entries = Object.entries({ ...place(), ...changes }).filter(([, value]) => value !== null);
      const address = `#${new URLSearchParams(entries)}`;
      if (replace) location.replace(address);
      else location.hash = address;
    }

    const tried = (text) => text.split("_").filter(Boolean);
    const undo = () => move({ try: tried(place().try).slice(0, -1).join("_") });
    const back = () => move({ line: null, try: null });

    function step(by) {
      const now = place();
      if (now.try !== null) return by < 0 && undo();
      if (now.line !== null) return move({ line: clamp(now.line + by, 0, data.lines[now.turn].length - 1) });
      return move({ turn: clamp(now.turn + by, 1, frames.length) });
    }

    const slider = el("input", { type: "range", min: 1, "aria-label": "Turn" });
    let dragging = false;
    slider.addEventListener("input", () => {
      move(place().line === null ? { turn: slider.value } : { line: slider.value - 1 }, dragging);
      dragging = true; // one drag is one entry in the history
    });
    slider.addEventListener("change", () => (dragging = false));
    const stepper = (sign, label, by) => button(sign, () => step(by), { "aria-label": label, title: label });
    const controls = el(
      ".controls",
      {},
      stepper("«", "First turn", -999),
      stepper("‹", "Previous turn", -1),
      slider,
      stepper("›", "Next turn", 1),
      stepper("»", "End of the game", 999),
    );
    const bar = el(".tools.views");
    const caption = el("p.caption", { "aria-live": "polite" });
    const body = el(".board");
    root.append(controls, bar, caption, body);

    function viewButtons(now) {
      if (now.line !== null) return [el("b.mode", {}, "Hindsight's line: not what happened"), button("Back to the game", back, {}, "small")];
      const seats = [null, ...table.players.keys()].map((seat) =>
        button(
          seat === null ? "All hands" : table.players[seat],
          () => move({ seat }),
          { "aria-pressed": String(seat === now.seat), "data-key": `seat ${seat}`, title: seat === null ? null : `Through the eyes of ${table.players[seat]}` },
          "small",
        ),
      );
      const switcher = el(".switch", { role: "group", "aria-label": "Whose view" }, seats);
      if (now.try !== null) {
        return [switcher, button("Undo", undo, { disabled: !now.try }, "small"), button("Back to the game", back, { "data-key": "what if" }, "small")];
      }
      const canTry = data.game && frames[now.turn - 1].seat !== null;
      return [switcher, canTry && button("What if…", () => move({ try: "" }), { "data-key": "what if" }, "small")];
    }

    function captionFor(now, frame) {
      if (now.try !== null) {
        const start = frames[now.turn - 1];
        const change = (name, before, after) => after && ` ${name} ${String(before) === String(after) ? `stays ${after}` : `${before} → ${after}`}.`;
        const effects = now.try && [change("Max score", start.max, frame.max), change("Hindsight", start.best, frame.best)];
        return [el("b.mode", {}, `What if, from turn ${now.turn}: `), branch.story.slice(-2).join(" ") || "the game itself does not change.", effects];
      }
      if (!frame.move) {
        return now.line === null ? [el("b", {}, "The end. "), data.ending] : el("b", {}, `That reaches ${frame.score}.`);
      }
      const turn = now.line === null ? `Turn ${frame.turn} of ${frames.length - 1}: ` : `Turn ${frame.turn}: `;
      return [el("b", {}, turn), now.seat === frame.seat && now.line === null ? frame.move.fromSeat : frame.move.text];
    }

    function noteEditor(turn) {
      const saved = data.notes[turn];
      const shown = saved && el(".callout.note", {}, el("b", {}, "Note: "), saved);
      if (!data.game) return shown;
      const field = el("textarea", { name: "text", rows: 2, maxlength: 2000, "aria-label": "Note" }, drafts[turn] ?? saved ?? "");
      field.addEventListener("input", () => (drafts[turn] = field.value));
      const target = { "data-post": "note", "data-body": JSON.stringify({ game: data.game, turn }) };
      const form = el("form", target, field, el("button.small", { type: "submit" }, "Save note"));
      return [shown, el("details", { open: turn in drafts }, el("summary", {}, saved ? "Edit the note" : "Add a note to this turn"), form)];
    }

    function extras(now, frame, view) {
      if (now.try !== null) {
        if (frame.seat === null) return el("p.callout", {}, `The game ends here, with a score of ${frame.score}.`);
        const onMove = (numbers) => move({ try: [...tried(now.try), numbers.join(".")].join("_") });
        const prompt = `Click one of ${table.players[frame.seat]}'s cards to play or discard it, or a teammate's to clue it.`;
        return picker(branch.choices, picked?.card, onMove, prompt);
      }
      const detail = picked && el("p.callout", {}, `${table.players[picked.seat]}, slot ${picked.slot}: `, describe(table, picked.card, picked.seat === view.seat));
      if (now.line !== null) return detail;
      const callouts = frame.callouts.map(({ title, text, tone }) => el(`p.callout.${tone}`, {}, el("b", {}, `${title}. `), prose(table.terms, text)));
      const proof = data.lines[now.turn] && button("Step through hindsight's line", () => move({ line: 0 }), {}, "small");
      return [detail, callouts, proof, noteEditor(now.turn)];
    }

    function draw() {
      const now = place();
      const sequence = now.line === null ? frames : data.lines[now.turn];
      const index = now.line ?? now.turn - 1;
      const frame = now.try === null ? sequence[index] : branch.frame;
      const view = {
        seat: now.line === null ? now.seat : null,
        lit: frame.move?.cards,
        picked: picked && [picked.card.id],
        onFirework: openStory,
        onCard(card, seat, slot) {
          picked = picked?.card.id === card.id ? null : { card, seat, slot };
          draw();
          body.querySelector(".picker button")?.focus();
        },
      };
      Object.assign(slider, { max: sequence.length, value: index + 1 });
      controls.hidden = now.try !== null;
      root.classList.toggle("imagined", now.try !== null || now.line !== null);
      redraw(bar, viewButtons(now));
      redraw(caption, captionFor(now, frame));
      redraw(body, board(table, frame, view), extras(now, frame, view), legend(table, now.try === null));
      for (const card of document.querySelectorAll(".finding")) card.toggleAttribute("data-current", Number(card.dataset.turn) === now.turn);
      clearTimeout(chartTimer);
      chartTimer = setTimeout(() => markChart(now.turn), 120);
    }

    async function show() {
      if (location.pathname !== page) return;
      const now = place();
      const asked = location.hash;
      picked = null;
      if (now.try !== null) {
        const moves = tried(now.try).map((text) => text.split(".").map(Number));
        root.ariaBusy = "true";
        const answer = await Hanabi.post("what-if", { game: data.game, turn: now.turn, moves });
        root.ariaBusy = null;
        if (asked !== location.hash) return;
        if (!answer) return move({ try: null }, true);
        branch = answer;
      }
      draw();
    }

    const KEYS = { ArrowLeft: -1, ArrowRight: 1, Home: -999, End: 999, "[": -table.players.length, "]": table.players.length };
    function onKey(event) {
      if (event.target.closest("input, textarea, select") || event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.key === "Escape" && (place().try !== null || place().line !== null)) back();
      if (!(event.key in KEYS)) return;
      event.preventDefault();
      step(KEYS[event.key]);
    }
    addEventListener("keydown", onKey, { signal });
    addEventListener("hashchange", show, { signal });
    show();
    if (fragment().has("turn") && scrollY === 0) requestAnimationFrame(reveal);
  });
})();
