// The table recorder. It gathers two or three taps into one entry, which counts at once. The server's
// engine judges it when it arrives.
Hanabi.define("recorder", (root, first, replaced) => {
  const { el, button, redraw, board, go, outboxFor, entriesInCommon } = Hanabi;
  const { UNKNOWN, upTo, takesTurn, toggled, slotsText, faceNamed, seatAfter, mini, actionText, rowsOf, faceButtons, clueButtons, entryList } = Hanabi.entries;
  const { table, deal } = first;
  let entry = null; // being tapped in: {seat, slots, verb, arranging}, or {inDeck} for a card left there
  let opened = null; // in the list of entries
  let isNaming = false; // the cards left, in a game that has not been ended
  let showsDeck = false;

  const left = new AbortController();
  replaced.addEventListener("abort", () => left.abort());
  const isShown = () => root.isConnected && !left.signal.aborted;
  const ignoreTapsBriefly = Hanabi.ignoreDoubleTaps(root, left.signal);
  const outbox = outboxFor(first, { isShown, update: Hanabi.betweenTaps(root, takeNews, left.signal), leaveFor: go });
  let seen = { replacements: outbox.replacements, state: outbox.state, refusal: null };

  const reveal = (selector) => root.querySelector(selector)?.scrollIntoView({ block: "nearest" });

  function takeNews() {
    if (!isShown()) return left.abort();
    const { replacements, state, refusal } = outbox;
    if (replacements !== seen.replacements) entry = opened = null;
    const isNewSlip = state.slip && state.slip.refused !== seen.state.slip?.refused;
    const isNewRefusal = refusal && refusal !== seen.refusal;
    seen = { replacements, state, refusal };
    draw();
    if (isNewRefusal || (isNewSlip && !entry && !opened)) {
      reveal(isNewRefusal ? ".refusal" : ".slip");
      ignoreTapsBriefly();
    }
  }

  function act(step, next = null) {
    step();
    [entry, opened] = [next, null];
    draw();
  }
  const change = (fields, next) => act(() => outbox.change(fields), next);

  function changeAndGoOn(fields) {
    change(fields);
    reveal(".board");
  }
  const add = (action) => changeAndGoOn({ actions: [...outbox.draft.actions, action] });

  function begin(next) {
    [entry, opened] = [next, null];
    draw();
    reveal(".sheet");
  }

  function open(next) {
    const wasForm = opened?.answers;
    [entry, opened] = [null, next];
    draw();
    if (!wasForm) reveal(".entries li:has(.opened)");
  }

  // The game after every entry, even those that the server has not seen or cannot follow. A hand
  // that those have changed shows no clues.
  function standing() {
    const { state, draft } = outbox;
    const known = Math.min(state.followed, entriesInCommon(draft.actions, state.draft.actions));
    const isCurrent = known === state.followed && known === draft.actions.length;
    const sizes = Object.fromEntries(table.players.map((player) => [player, deal.handSize]));
    let inDeck = deal.cards - table.players.length * deal.handSize;
    for (const { player } of draft.actions.filter((action) => action.play || action.discard)) {
      if (inDeck) inDeck--;
      else sizes[player]--;
    }
    const hands = table.players.map((player, seat) => {
      const hasMoved = known < state.followed || draft.actions.slice(known).some((action) => action.player === player && !action.to);
      return upTo(sizes[player]).map((slot) => ({
        ...(hasMoved ? {} : state.frame.hands[seat][slot - 1]),
        id: `${seat} ${slot}`,
        face: faceNamed(table, draft.final_hands[player]?.[slot - 1]),
      }));
    });
    const isOver = Boolean(draft.ended) || (isCurrent && state.frame.seat === null);
    const turn = draft.actions.filter(takesTurn).length + 1;
    return { hands, inDeck, isCurrent, isOver, turn, seat: isOver || isNaming ? null : seatAfter(state, draft.actions) };
  }

  function onCard(now, seat, slot) {
    const slots = entry?.seat === seat ? toggled(entry.slots, slot) : [slot];
    if (entry?.seat === seat && entry.arranging) {
      if (slots.length === now.hands[seat].length) add({ player: table.players[seat], arrange: slots });
      else begin({ ...entry, slots });
    } else if (now.seat === null || seat === now.seat) begin({ seat, slots: [slot] });
    else begin(slots.length ? { seat, slots } : null);
  }

  function namingSheet(question, names, place, fits, keep) {
    const name = (card) => {
      const named = names.with(place, card);
      keep(named.every((other) => other === UNKNOWN) ? null : named, named[place + 1] === UNKNOWN);
      reveal(".sheet");
    };
    return [el("p", {}, question), faceButtons(table, name, { fits, chosen: names[place] }), button("Not seen", () => name(UNKNOWN), {}, "small")];
  }

  function heldCardSheet(now) {
    const { seat, slots: [slot] } = entry;
    const [player, hands] = [table.players[seat], { ...outbox.draft.final_hands }];
    const names = now.hands[seat].map((_, n) => hands[player]?.[n] ?? UNKNOWN);
    return namingSheet(`Which card is in ${player}'s slot ${slot}?`, names, slot - 1, now.hands[seat][slot - 1].fits, (named, goesOn) => {
      if (named) hands[player] = named;
      else delete hands[player];
      change({ final_hands: hands }, goesOn ? { seat, slots: [slot + 1] } : null);
    });
  }

  function deckCardSheet(now) {
    const { inDeck } = entry;
    const names = upTo(deal.cards).map((n) => outbox.draft.deck[n - 1] ?? UNKNOWN);
    const keep = (named, goesOn) => change({ deck: named ?? [] }, goesOn ? { inDeck: inDeck + 1 } : null);
    return namingSheet(`Which is card ${inDeck} from the top of the deck?`, names, deal.cards - now.inDeck + inDeck - 1, outbox.state.unseen, keep);
  }

  function restOfDeck(now) {
    const nameOf = (n) => outbox.draft.deck[deal.cards - now.inDeck + n - 1] ?? UNKNOWN;
    const card = (n) =>
      button(mini(table, nameOf(n)), () => begin({ inDeck: n }), { "data-key": `deck ${n}`, "aria-label": `Deck, card ${n}: ${nameOf(n)}`, "aria-pressed": String(entry?.inDeck === n) });
    return el(".rest", {}, el(".who", {}, "The rest of the deck", el("small", {}, "top card first")), el(".choices", {}, upTo(now.inDeck).map(card)));
  }

  function idleSheet(now) {
    const { state, draft } = outbox;
    const small = (label, step) => button(label, () => act(step), {}, "small");
    if (now.seat === null) {
      const nameDeck = () => {
        showsDeck = true;
        begin({ inDeck: 1 });
      };
      return [
        el("p", {}, "Before you put the cards away, tap those left in each hand and name them. Without them the review leaves some moves unjudged."),
        el(".tools", {}, now.inDeck > 0 && !showsDeck && button("Name the rest of the deck", nameDeck, {}, "small"), draft.ended && small("Play on", () => outbox.change({ ended: null })), !now.isOver && small("Back to the moves", () => (isNaming = false))),
        !state.isReopened && finishButton("Open the review", "big"),
      ];
    }
    const fromDeck = draft.options.deck_plays && now.inDeck === 1;
    return [
      el("p", {}, `Tap the card that ${table.players[now.seat]} plays or discards, or the cards that their clue points at.`),
      el(
        ".tools",
        {},
        fromDeck && button("Play the last card of the deck", () => begin({ seat: now.seat, slots: [], verb: "play" }), {}, "small"),
        small("We stopped here", () => outbox.change({ ended: {} })),
        state.isReopened && small("Name the cards left", () => (isNaming = true)),
      ),
    ];
  }

  function entrySheet(now) {
    if (entry.inDeck) return deckCardSheet(now);
    if (now.seat === null) return heldCardSheet(now);
    const [player, name, [slot]] = [table.players[now.seat], table.players[entry.seat], entry.slots];
    if (entry.arranging) return el("p", {}, `Tap ${name}'s cards in their new order, starting with the new slot 1.`);
    if (entry.seat !== now.seat) {
      return [
        el("p", {}, `${player} clues ${name}, pointing at ${slotsText(entry.slots)}. Tap any other card that it points at, then what was said.`),
        clueButtons(table, (clue) => add({ player, clue, to: name, slots: entry.slots.toSorted() })),
      ];
    }
    if (!entry.verb) return el(".tools", {}, ["Play", "Discard"].map((label) => button(label, () => begin({ ...entry, verb: label.toLowerCase() }), {}, "primary.big")));
    const place = slot ? { slot } : { index: deal.cards - 1 };
    const fits = now.hands[entry.seat][slot - 1]?.fits;
    return [el("p", {}, `Which card did ${name} ${entry.verb}?`, el("small.quiet", {}, " A faded one would contradict an earlier entry.")), faceButtons(table, (card) => add({ player, [entry.verb]: card, ...place }), { fits })];
  }

  // It speaks of the server's draft, so it is held back while that is not the one on the page.
  const currentSlip = () => (outbox.waiting ? null : outbox.state.slip);

  function finishButton(label, size = "") {
    const text = outbox.leaving === "finish" ? "Opening…" : label;
    const finish = () => (currentSlip() ? reveal(".slip") : act(() => outbox.leave("finish")));
    return button(text, finish, { "aria-disabled": Boolean(currentSlip()) && "true" }, `primary.${size}`);
  }

  function slipPanel(slip) {
    const rows = rowsOf(outbox.state, outbox.draft);
    const link = (place) => button([el("span.number", {}, rows[place].turn || ""), " ", el("span", {}, rows[place].text())], () => open({ place }), { "data-key": `slip ${place}` }, "entry");
    const offer = ({ text, draft }) => button(text, () => changeAndGoOn(draft), {}, "mend");
    return el(
      "section.panel.slip",
      { role: "alert" },
      el("h2", {}, slip.heading),
      link(slip.refused),
      el("p", {}, slip.cause),
      slip.contradicted.length > 0 && [el("p.quiet", {}, "It contradicts:"), slip.contradicted.map(link)],
      slip.allowance && offer(slip.allowance),
      slip.mends.length > 0 && [el("p.quiet", {}, slip.offer), slip.mends.map(offer)],
      el("p.quiet", {}, "Tap any entry to change it. Or go on recording, and mend this before the review."),
    );
  }

  function refusalPanel({ text, entries }) {
    const close = (fields) =>
      act(() => {
        outbox.refusal = null;
        if (fields) outbox.change(fields);
      });
    const canAdd = entries.length > 0 && !outbox.state.finishedAs;
    return el(
      "section.panel.refusal",
      { role: "alert" },
      el("p", {}, text),
      entries.length > 0 && [el("p.quiet", {}, "Not entered:"), el("ul", {}, entries.map((action) => el("li", {}, actionText(table, action))))],
      el(".tools", {}, canAdd && button("Enter after the last entry", () => close({ actions: [...outbox.draft.actions, ...entries] }), {}, "small"), button(canAdd ? "Leave out" : "OK", () => close(), {}, "small")),
    );
  }

  function connection() {
    const { trouble, waiting, state } = outbox;
    const held = waiting === 1 ? "1 entry waits here" : `${waiting} entries wait here`;
    const showWhy = (text, panel) => el("p.connection.troubled", { role: "status" }, button(`${text} Show why`, () => reveal(panel), {}, "link"));
    if (trouble?.detail) return showWhy(`${trouble.summary}.`, ".refusal");
    if (trouble) return el("p.connection.troubled", { role: "status" }, `${trouble.summary}. ${waiting ? held : "Keep recording"}.`);
    if (currentSlip()) return showWhy(state.slip.heading, ".slip");
    const last = rowsOf(state, outbox.draft)[outbox.draft.actions.length - 1];
    const latest = state.isReopened && state.isUnsaved ? "The review changes once you save." : (last?.text() ?? "Nothing recorded yet.");
    return el("p.connection", { role: "status" }, el("span.latest", {}, latest), el("span.saved", {}, waiting ? "Sending…" : last && !state.isReopened && "✓ Saved"));
  }

  function reopenedPanel() {
    const isChanged = outbox.state.isUnsaved || outbox.waiting > 0;
    const drop = () => confirm("Throw away these corrections?") && act(() => outbox.leave("drop"));
    const toList = () => root.querySelector(".listed")?.scrollIntoView();
    const other = isChanged ? button("Throw away", drop, {}, "small") : button("Change an entry", toList, {}, "small");
    return el("section.panel.reopened.tools", {}, other, finishButton(isChanged ? "Save to the review" : "Back to the review"));
  }

  function finishedPage({ finishedAs }) {
    const link = (label, address, classes) => button(label, () => go(address), {}, classes);
    const ways = el(".tools", {}, link("Open the review", `/game/${finishedAs}`, "primary"), link("Correct this game", `/record/${finishedAs}`));
    return el("div", {}, el("section.panel", {}, el("h1", {}, "This game is finished"), ways), outbox.refusal && refusalPanel(outbox.refusal));
  }

  function tablePanel(now) {
    const { state } = outbox;
    const picked = entry?.slots?.map((slot) => `${entry.seat} ${slot}`) ?? [];
    const beside = (label, seat, next) => button(label, () => begin(next), { "aria-label": `${label}: ${table.players[seat]}`, "data-key": `${label} ${seat}` }, "link");
    const view = {
      seat: null,
      picked,
      onCard: (_card, seat, slot) => onCard(now, seat, slot),
      backText: (card) => (entry?.arranging && picked.includes(card.id) ? `→${picked.indexOf(card.id) + 1}` : "?"),
      beside: (seat) =>
        now.seat !== null && [
          beside("rearrange", seat, { seat, slots: [], arranging: true }),
          state.emptyClues && seat !== now.seat && beside("empty clue", seat, { seat, slots: [] }),
        ],
    };
    const isBehind = !now.isCurrent && Boolean(outbox.trouble || state.slip);
    const cancel = () => button(now.seat === null ? "Done" : "Cancel", () => begin(null), {}, "small");
    return el(
      "section.panel.at-table",
      {},
      el(`.board.${isBehind ? "behind" : ""}`, {}, board(table, { ...state.frame, seat: now.seat, hands: now.hands }, view), now.seat === null && showsDeck && restOfDeck(now)),
      el(".sheet", {}, entry ? [entrySheet(now), cancel()] : idleSheet(now)),
      el("p.quiet.rules", {}, state.rules),
    );
  }

  function heading(now) {
    const { state, history } = outbox;
    const score = now.isCurrent ? `: ${state.frame.score} point${state.frame.score === 1 ? "" : "s"}` : "";
    const title = now.isOver ? `Game over${score}` : isNaming ? "The cards left" : `Turn ${now.turn}: ${table.players[now.seat]}`;
    const step = (label, steps, take) => button(label, () => act(take), { disabled: !steps.length }, "small");
    const steps = [step("Undo", history.past, () => outbox.undo()), step("Redo", history.future, () => outbox.redo())];
    return el("header", {}, el(".title", {}, el("h1", {}, title), steps), connection());
  }

  function draw() {
    const { state, draft, trouble, refusal } = outbox;
    if (state.finishedAs) return redraw(root, finishedPage(state));
    const now = standing();
    const slip = currentSlip();
    const list = entryList(state, draft, slip, { opened, open, change });
    const side = [
      trouble?.detail && el("section.panel.refusal", { role: "alert" }, trouble.detail),
      refusal && refusalPanel(refusal),
      slip && slipPanel(slip),
      list.children.length > 0 && el("section.panel.listed", {}, el("h2", {}, "Entries"), el("p.quiet", {}, "Newest first. Tap one to change it."), list),
    ];
    redraw(root, heading(now), tablePanel(now), el(".side", {}, side), state.isReopened && !opened?.answers && reopenedPanel());
    // Beneath the tapped hand, so that the next tap is near and the hand stays where it is.
    root.querySelector(`.hand[data-seat="${entry?.seat}"]`)?.after(root.querySelector(".sheet"));
  }

  Hanabi.stayAwake(left.signal);
  addEventListener("online", () => outbox.work(), { signal: left.signal });
  document.addEventListener("visibilitychange", () => outbox.work(), { signal: left.signal });
  draw();
  outbox.work();
});
