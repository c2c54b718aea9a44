// A recording's list of entries, and the form that changes or inserts one.
(() => {
  const { el, button, shortName, longName, suitOf } = Hanabi;
  const UNKNOWN = "?";
  const KINDS = { play: "Play", discard: "Discard", clue: "Clue", arrange: "Rearrange" };

  const upTo = (length) => Array.from({ length }, (_, n) => n + 1);
  const kindOf = (action) => Object.keys(KINDS).find((kind) => kind in action);
  const takesTurn = (action) => !action.arrange;
  const toggled = (list, item) => (list.includes(item) ? list.filter((other) => other !== item) : [...list, item]);
  const slotsText = (slots) => (slots.length ? `slot${slots.length > 1 ? "s" : ""} ${[...slots].sort().join(", ")}` : "no card");
  const clueValue = (clue) => (clue.paint ? clue.name : Number(clue.name));
  const allFaces = (table) => upTo(table.suits.length * table.ranks.length).map((n) => n - 1);
  const faceNamed = (table, name) => allFaces(table).find((face) => shortName(table, face) === name);

  function seatAfter({ table, deal }, actions) {
    const last = actions.findLast(takesTurn);
    return last ? (table.players.indexOf(last.player) + 1) % table.players.length : deal.firstSeat;
  }

  function mini(table, name) {
    const face = faceNamed(table, name);
    return el("span.mini", { style: face !== undefined && suitOf(table, face).paint }, name);
  }

  function actionText(table, action, misplayed = false) {
    const player = el("bdi", {}, action.player);
    if (action.arrange) return [player, ` rearranged: ${action.arrange.join(" ")}`];
    if (action.to) {
      const style = table.clues.find((clue) => clueValue(clue) === action.clue)?.paint;
      return [player, " clued ", el("bdi", {}, action.to), " ", el("span.mini", { style }, action.clue), action.slots && ` at ${slotsText(action.slots)}`];
    }
    const verb = misplayed ? el("b.misplay", {}, "misplayed") : action.play ? "played" : "discarded";
    return [player, " ", verb, " ", mini(table, action.play ?? action.discard), action.slot ? ` from slot ${action.slot}` : " from the deck"];
  }

  // In the server's order, so that a slip's numbers lead to them. `without` is the change that removes one.
  function rowsOf(state, draft) {
    const { table } = state;
    const checked = Math.min(state.followed, Hanabi.entriesInCommon(draft.actions, state.draft.actions));
    const cards = (names) => names.map((name) => [" ", mini(table, name)]);
    let turn = 0;
    const rows = draft.actions.map((action, n) => ({
      action,
      turn: takesTurn(action) && ++turn,
      isChecked: n < checked,
      misplayed: n < checked && takesTurn(action) && state.misplays.includes(turn),
      text() {
        return actionText(table, action, this.misplayed);
      },
      without: () => ({ actions: draft.actions.toSpliced(n, 1) }),
    }));
    const last = (text, without) => rows.push({ isChecked: true, text, without });
    for (const [player, names] of Object.entries(draft.final_hands)) {
      const others = Object.entries(draft.final_hands).filter(([other]) => other !== player);
      last(() => [el("bdi", {}, player), " was left with", cards(names)], () => ({ final_hands: Object.fromEntries(others) }));
    }
    const named = draft.deck.findIndex((name) => name !== UNKNOWN);
    if (named >= 0) last(() => ["The deck ended with", cards(draft.deck.slice(named))], () => ({ deck: [] }));
    if (draft.ended) last(() => "The game was stopped", () => ({ ended: null }));
    return rows;
  }

  function faceButtons(table, onFace, { fits, chosen } = {}) {
    const cells = allFaces(table).map((face) => {
      const name = shortName(table, face);
      const attributes = { style: suitOf(table, face).paint, "aria-label": longName(table, face), "aria-pressed": name === chosen && "true" };
      return button(name, () => onFace(name), attributes, !fits || fits.includes(face) ? "" : "unlikely");
    });
    return el(".faces", { style: { gridTemplateColumns: `repeat(${table.ranks.length}, 1fr)` } }, cells);
  }

  function clueButtons(table, onClue, chosen) {
    const choice = (clue) => button(clue.name, () => onClue(clueValue(clue)), { style: clue.paint, "aria-pressed": clueValue(clue) === chosen && "true" });
    return [true, false].map((colors) => el(".faces.clues", {}, table.clues.filter((clue) => Boolean(clue.paint) === colors).map(choice)));
  }

  // A form's answers are {player, kind, slot, index, card, to, slots, clue, order}.
  const answersOf = (action) => ({ ...action, kind: kindOf(action), card: action.play ?? action.discard, order: action.arrange });

  // Nothing, while an answer is missing.
  function actionOf({ player, kind, slot, index, card, to, slots, clue, order }) {
    if (kind === "clue") return to && clue && { player, clue, to, slots: slots?.toSorted() };
    if (kind === "arrange") return order?.length > 1 && { player, arrange: order };
    return kind && card && (slot || index) && { player, [kind]: card, ...(slot ? { slot } : { index }) };
  }

  function form({ table, deal }, answers, answer) {
    const question = (label, ...choices) => el(".question", { role: "group", "aria-label": label }, el("span.quiet", {}, label), choices);
    const choose = (label, values, isChosen, onChoice, text = String) =>
      question(label, el(".choices", {}, values.map((value) => button(text(value), () => onChoice(value), { "aria-pressed": String(isChosen(value)), "data-key": `${label} ${value}` }))));
    const one = (label, field, values, text) => choose(label, values, (value) => answers[field] === value, (value) => answer({ [field]: value }), text);
    const some = (label, field) =>
      choose(label, upTo(deal.handSize), (slot) => Boolean(answers[field]?.includes(slot)), (slot) => answer({ [field]: toggled(answers[field] ?? [], slot) }));
    const card = () => [one("Slot", "slot", upTo(deal.handSize)), question("Card", faceButtons(table, (name) => answer({ card: name }), { chosen: answers.card }))];
    const details = {
      play: card,
      discard: card,
      clue: () => [one("To", "to", table.players), some("Slots", "slots"), question("Said", clueButtons(table, (clue) => answer({ clue }), answers.clue))],
      arrange: () => [some("Old slots", "order"), el("p.quiet", {}, `Tap them in their new order: ${answers.order?.join(" ") ?? ""}`)],
    };
    return [one("Who", "player", table.players), one("Did", "kind", Object.keys(KINDS), (kind) => KINDS[kind]), details[answers.kind]?.()];
  }

  // `opened` is {place}, and with a form also {answers, at, replaces}.
  function entryList(state, draft, slip, { opened, open, change }) {
    function tools(row, place) {
      const insert = (label, at) => {
        const player = state.table.players[seatAfter(state, draft.actions.slice(0, at))];
        return button(label, () => open({ place, at, replaces: 0, answers: { player, slots: [] } }), {}, "small");
      };
      return el(
        ".tools",
        {},
        row.action && button("Change", () => open({ place, at: place, replaces: 1, answers: answersOf(row.action) }), {}, "small.primary"),
        button("Remove", () => change(row.without()), {}, "small"),
        row.action && [insert("Insert before", place), insert("Insert after", place + 1)],
      );
    }

    function editor() {
      const { answers, at, replaces } = opened;
      const action = actionOf(answers);
      const keep = () => change({ actions: draft.actions.toSpliced(at, replaces, action) });
      return [
        form(state, answers, (more) => open({ ...opened, answers: { ...answers, ...more } })),
        el(".tools", {}, button(replaces ? "Keep the change" : "Insert it", keep, { disabled: !action }, "primary"), button("Cancel", () => open(null))),
      ];
    }

    const items = rowsOf(state, draft).map((row, place) => {
      const isOpen = opened?.place === place;
      const mark = slip?.refused === place ? "refused" : slip?.contradicted.includes(place) ? "contradicted" : row.isChecked ? "" : "unchecked";
      const attributes = { "data-key": `entry ${place}`, "aria-expanded": String(isOpen) };
      const label = [el("span.number", {}, row.turn || ""), " ", el("span", {}, row.text())];
      return el(`li.${mark}`, {}, button(label, () => open(isOpen ? null : { place }), attributes, "entry"), isOpen && el(".opened", {}, opened.answers ? editor() : tools(row, place)));
    });
    return el("ol.entries", {}, items.reverse());
  }

  Hanabi.entries = { UNKNOWN, upTo, takesTurn, toggled, slotsText, faceNamed, seatAfter, mini, actionText, rowsOf, faceButtons, clueButtons, entryList };
})();
