// The steppable board. Its whole state is the address's fragment: turn, seat, line and try.
(() => {
  const { el, button, redraw, prose, define, board, legend, picker, describe, isFaceDown, drawLinks, verdict, hintList } = Hanabi;
  const clamp = (value, low, high) => Math.max(low, Math.min(high, Math.trunc(value) || 0));
  const fragment = () => new URLSearchParams(location.hash.slice(1) || location.search);

  const SOLVING = "…";
  const withBest = (branch, best) => ({ ...branch, frame: { ...branch.frame, best } });

  function scrollToBoard() {
    const node = document.getElementById("board");
    const { top } = node.getBoundingClientRect();
    const staysInView = getComputedStyle(node).position === "sticky" && top > -1;
    if (!staysInView) node.scrollIntoView({ block: "start" });
  }

  Hanabi.jump = (address) => {
    location.hash = address;
    scrollToBoard();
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

  // It outlives every redraw of the board, and keeps what was typed for each turn until it is saved.
  function noteEditor(onSaved) {
    const drafts = {};
    let turn = null;
    const field = el("textarea", { rows: 2, maxlength: 2000, "aria-label": "Note", oninput: () => (drafts[turn] = field.value) });
    const summary = el("summary");
    const node = el("details.note-editor", {}, summary, field, button("Save note", save, {}, "small"));

    async function save() {
      const note = { turn, text: field.value };
      const saved = await Hanabi.ask("note", note);
      if (!saved) return;
      if (drafts[note.turn] === note.text) delete drafts[note.turn];
      onSaved(note.turn, saved.text);
    }

    function turnTo(next, saved) {
      if (next !== turn) node.open = next in drafts;
      turn = next;
      const text = drafts[turn] ?? saved ?? "";
      if (field.value !== text) field.value = text;
      summary.textContent = saved ? "Edit the note" : "Add a note to this turn";
    }
    return { node, turnTo };
  }

  define("replay", (root, first, signal) => {
    let data = first;
    let { table, frames } = data;
    const page = location.pathname;
    let picked = null;
    let branch = null;
    let revealed = false; // in a seat's view, the reader has asked for what may name its cards
    let hints = null; // the coach's, for the what-if's position, once they are asked for
    let chartTimer;

    function place() {
      const given = fragment();
      const turn = clamp(given.get("turn"), 1, frames.length);
      const line = given.has("line") && data.lines[turn] ? clamp(given.get("line"), 0, data.lines[turn].length - 1) : null;
      const seat = given.has("seat") ? clamp(given.get("seat"), 0, table.players.length - 1) : null;
      return { turn, seat, line, try: data.served ? given.get("try") : null };
    }

    function move(changes, replace = false) {
      const entries = Object.entries({ ...place(), ...changes }).filter(([, value]) => value !== null);
      const address = `#${new URLSearchParams(entries)}`;
      if (replace) location.replace(address);
      else location.hash = address;
    }

    const tried = (text) => text.split("_").filter(Boolean);
    const questionAt = (now) => ({ turn: now.turn, moves: tried(now.try).map((text) => text.split(".").map(Number)) });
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
    const key = el("div");
    const editor = noteEditor((turn, text) => {
      data = { ...data, notes: { ...data.notes, [turn]: text } };
      draw();
    });
    root.replaceChildren(controls, bar, caption, body, editor.node, key);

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
      const canTry = data.served && frames[now.turn - 1].seat !== null;
      return [switcher, canTry && button("What if…", () => move({ try: "" }), { "data-key": "what if" }, "small")];
    }

    function captionFor(now, frame) {
      if (now.try !== null) {
        const start = frames[now.turn - 1];
        const change = (name, before, after) => after && after !== SOLVING && ` ${name} ${String(before) === String(after) ? `stays ${after}` : `${before} → ${after}`}.`;
        const effects = now.try && [change("Max score", start.max, frame.max), change("Hindsight", start.best, frame.best)];
        return [el("b.mode", {}, `What if, from turn ${now.turn}: `), branch.story.slice(-2).join(" ") || "the game itself does not change.", effects];
      }
      if (!frame.move) {
        return now.line === null ? [el("b", {}, "The end. "), data.ending] : el("b", {}, `That reaches ${frame.score}.`);
      }
      const turn = now.line === null ? `Turn ${frame.turn} of ${frames.length - 1}: ` : `Turn ${frame.turn}: `;
      return [el("b", {}, turn), now.seat === frame.seat && now.line === null ? frame.move.fromSeat : frame.move.text];
    }

    function offerToReveal(text, label) {
      const onClick = () => {
        revealed = true;
        draw();
      };
      return el(".callout.spoiler", {}, el("p", {}, text), button(label, onClick, { "data-key": "reveal" }, "small"));
    }

    function whatIfMoves(now, frame, guarded) {
      if (frame.seat === null) return el("p.callout", {}, `The game ends here, with a score of ${frame.score}.`);
      const mover = table.players[frame.seat];
      // The clues that can be given to a hand say what is in it.
      if (guarded && picked?.seat === now.seat && now.seat !== frame.seat) {
        return offerToReveal(`The clues that ${mover} can give would tell you this card.`, "Show the clues");
      }
      const choices = branch.choices.filter((choice) => !guarded || choice.receiver !== now.seat);
      const onMove = (numbers) => move({ try: [...tried(now.try), numbers.join(".")].join("_") });
      const prompt = `Click one of ${mover}'s cards to play or discard it, or a teammate's to clue it.`;
      const coach =
        hints && guarded && now.seat !== frame.seat
          ? offerToReveal(`The coach's hint for ${mover} may name face-down cards.`, "Show the hint")
          : hints && hintList(table, hints, mover, onMove);
      return [picker(choices, picked?.card, onMove, prompt), coach ?? button("Hint from the coach", askForHint, { "data-key": "hint" }, "small")];
    }

    async function askForHint() {
      const asked = location.hash;
      const answer = await Hanabi.ask("hint", questionAt(place()));
      if (!answer || !root.isConnected || asked !== location.hash) return;
      ({ hints } = answer);
      draw();
      body.querySelector(".hints")?.scrollIntoView({ block: "nearest" });
    }

    function playOutOffer(now, frame) {
      if (!data.canPlayOut || !frame.move || frame.playedOut) return null;
      if (data.playingOut.includes(now.turn)) return el("p.quiet.working", {}, "Coaches are playing this move out. The verdict will appear here.");
      const title = "Coaches finish many deals of the unseen cards, after this move and after the best others";
      return button("Play this move out", () => Hanabi.ask("play-out", { turn: now.turn }), { title }, "small");
    }

    const isGuarded = (now) => now.seat !== null && isFaceDown(table, now, now.seat) && !revealed;
    const meaningShown = (now, frame) => (!isGuarded(now) || frame.meaning?.safeFor === now.seat ? frame.meaning : null);

    function extras(now, frame, view) {
      const guarded = isGuarded(now);
      if (now.try !== null) return whatIfMoves(now, frame, guarded);
      const detail = picked && el("p.callout", {}, `${table.players[picked.seat]}, slot ${picked.slot}: `, describe(table, picked.card, picked.seat, view));
      if (now.line !== null) return detail;
      const meaning = meaningShown(now, frame);
      const tryBetter = data.served && ((numbers) => move({ try: numbers.join(".") }));
      const callouts =
        guarded && (frame.callouts.length || frame.playedOut || (frame.meaning && !meaning))
          ? offerToReveal("The review has a comment on this move. It may name face-down cards.", "Show the comment")
          : [
              frame.callouts.map(({ title, text, tone }) => el(`p.callout.${tone}`, {}, el("b", {}, `${title}. `), prose(table.terms, text))),
              frame.playedOut && verdict(table, frame.playedOut, tryBetter),
            ];
      const proof = data.lines[now.turn] && button("Step through hindsight's line", () => move({ line: 0 }), {}, "small");
      const note = data.notes[now.turn] && el(".callout.note", {}, el("b", {}, "Note: "), data.notes[now.turn]);
      return [detail, meaning && el("p.callout.meaning", {}, prose(table.terms, meaning.text)), callouts, el(".tools", {}, proof, playOutOffer(now, frame)), note];
    }

    function draw() {
      const now = place();
      if (now.try !== null && !branch) return;
      const imagined = now.try !== null || now.line !== null;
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
      root.classList.toggle("imagined", imagined);
      redraw(bar, viewButtons(now));
      redraw(caption, captionFor(now, frame));
      redraw(body, board(table, frame, view), extras(now, frame, view));
      drawLinks(body, meaningShown(now, frame));
      redraw(key, legend(table, now.try === null));
      editor.node.hidden = imagined || !data.editable;
      editor.turnTo(now.turn, data.notes[now.turn]);
      for (const card of document.querySelectorAll(".finding")) card.toggleAttribute("data-current", Number(card.dataset.turn) === now.turn);
      clearTimeout(chartTimer);
      chartTimer = setTimeout(() => markChart(now.turn), 120);
    }

    async function explore(now) {
      const asked = location.hash;
      const isCurrent = () => root.isConnected && asked === location.hash;
      const question = questionAt(now);
      root.ariaBusy = "true";
      const answer = await Hanabi.ask("what-if", question);
      root.ariaBusy = null;
      if (!isCurrent()) return;
      if (!answer) return move({ try: null }, true);
      branch = answer.solvable ? withBest(answer, SOLVING) : answer;
      draw();
      if (!answer.solvable) return;
      const solved = await Hanabi.ask("best-in-reach", question);
      if (!isCurrent()) return;
      branch = withBest(answer, solved?.best);
      draw();
    }

    function showPlace() {
      if (!root.isConnected || location.pathname !== page) return;
      const now = place();
      picked = null;
      revealed = false;
      branch = null;
      hints = null;
      if (now.try === null) draw();
      else explore(now);
    }

    const KEYS = { ArrowLeft: -1, ArrowRight: 1, Home: -999, End: 999, "[": -table.players.length, "]": table.players.length };
    function onKey(event) {
      if (!root.isConnected || event.target.closest("input, textarea, [role=dialog]") || event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.key === "Escape" && (place().try !== null || place().line !== null)) back();
      if (!(event.key in KEYS)) return;
      event.preventDefault();
      step(KEYS[event.key]);
    }
    addEventListener("keydown", onKey, { signal });
    addEventListener("resize", () => body.querySelector(".links") && drawLinks(body, frames[place().turn - 1].meaning), { signal });
    addEventListener("hashchange", showPlace, { signal });
    showPlace();
    if (fragment().has("turn") && scrollY === 0) requestAnimationFrame(scrollToBoard);

    return (newer) => {
      const leavesWhatIfAlone = place().try !== null && String(newer.table.players) === String(table.players);
      data = newer;
      ({ table, frames } = data);
      if (!leavesWhatIfAlone) draw();
    };
  });
})();
