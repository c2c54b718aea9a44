// The table recorder. It gathers two or three taps into one entry; the server's engine judges it.
Hanabi.define("recorder", (root, first) => {
  const { el, button, redraw, board, ask, go, shortName, longName, suitOf } = Hanabi;
  const { table, recording } = first;
  let data = first;
  let entry = null; // {seat, slots, verb, arranging, fromDeck}
  let waiting = false;
  const earlyTaps = []; // cards tapped while the last entry is being saved

  async function send(tap) {
    waiting = true;
    draw();
    const answer = await ask("tap", { recording, revision: data.revision, ...tap });
    waiting = false;
    if (answer && (!answer.refused || answer.revision !== data.revision)) entry = null;
    data = answer ?? data;
    draw();
    root.querySelector(entry || data.over ? ".sheet" : "h1")?.scrollIntoView({ block: "nearest" });
    const taps = earlyTaps.splice(0);
    if (answer && !answer.refused) for (const { seat, slot } of taps) onCard(null, seat, slot);
  }
  const act = (action) => send({ kind: "act", action });

  function begin(next) {
    entry = next;
    data.refused = null;
    draw();
    root.querySelector(".sheet").scrollIntoView({ block: "nearest" });
  }

  function onCard(_card, seat, slot) {
    if (waiting) return void earlyTaps.push({ seat, slot });
    if (slot > data.frame.hands[seat].length) return;
    const same = entry?.seat === seat;
    const toggled = same && (entry.slots.includes(slot) ? entry.slots.filter((s) => s !== slot) : [...entry.slots, slot]);
    if (same && entry.arranging) {
      if (toggled.length === data.frame.hands[seat].length) act({ player: table.players[seat], arrange: toggled });
      else begin({ ...entry, slots: toggled });
    } else if (data.over || seat === data.frame.seat) begin({ seat, slots: [slot] });
    else begin(same && !toggled.length ? null : { seat, slots: toggled || [slot] });
  }

  function faces(onFace) {
    const fits = data.frame.hands[entry.seat][entry.slots[0] - 1]?.fits;
    const cells = Array.from({ length: table.suits.length * table.ranks.length }, (_, face) =>
      button(
        shortName(table, face),
        () => onFace(shortName(table, face)),
        { style: suitOf(table, face).paint, "aria-label": longName(table, face) },
        !fits || fits.includes(face) ? "" : "unlikely",
      ),
    );
    return el(".faces", { style: { gridTemplateColumns: `repeat(${table.ranks.length}, 1fr)` } }, cells);
  }

  function clues(name) {
    const say = (clue) => act({ clue: clue.paint ? clue.name : Number(clue.name), to: name, slots: entry.slots });
    const row = (colors) =>
      el(".faces.clues", {}, table.clues.filter((clue) => Boolean(clue.paint) === colors).map((clue) => button(clue.name, () => say(clue), { style: clue.paint })));
    const slots = entry.slots.length ? `slot ${[...entry.slots].sort().join(", ")}` : "no card";
    return [el("p", {}, `A clue to ${name}, pointing at ${slots}. Tap any other card that it points at, then what was said.`), row(true), row(false)];
  }

  async function finish() {
    const answer = await ask("finish", { recording });
    if (answer) go(answer.review);
  }

  function sheet() {
    const { frame } = data;
    if (!entry && data.over) {
      return [
        el("p", {}, "If you like, tap the cards left in the hands to name them: the review can then judge more."),
        button("Open the review", finish, {}, "primary.big"),
      ];
    }
    if (!entry) {
      return [
        el("p", {}, `Tap the card that ${table.players[frame.seat]} plays or discards, or the cards that their clue points at.`),
        data.deckPlay !== null && button("Play the last card of the deck", () => begin({ seat: frame.seat, slots: [], verb: "play", fromDeck: true })),
      ];
    }
    const name = table.players[entry.seat];
    const [slot] = entry.slots;
    if (entry.arranging) return el("p", {}, `Tap ${name}'s cards in their new order, starting with the new slot 1.`);
    if (data.over) return [el("p", {}, `Which card is in ${name}'s slot ${slot}?`), faces((card) => send({ kind: "name", seat: entry.seat, slot, card }))];
    if (entry.seat !== frame.seat) return clues(name);
    if (entry.verb) {
      const place = entry.fromDeck ? { index: data.deckPlay } : { slot };
      return [el("p", {}, `Which card did ${name} ${entry.verb}?`), faces((card) => act({ [entry.verb]: card, ...place }))];
    }
    const verb = (label) => button(label, () => begin({ ...entry, verb: label.toLowerCase() }), {}, "primary.big");
    return el(".tools", {}, verb("Play"), verb("Discard"));
  }

  function draw() {
    const { frame } = data;
    const cards = entry && !waiting ? entry.slots.map((slot) => frame.hands[entry.seat][slot - 1].id) : [];
    const small = (label, seat, next) => button(label, () => begin(next), { disabled: waiting, "aria-label": `${label}: ${table.players[seat]}`, "data-key": `${label} ${seat}` }, "link");
    const view = {
      seat: null,
      picked: cards,
      onCard,
      backText: (card) => (entry?.arranging && cards.includes(card.id) ? `→${cards.indexOf(card.id) + 1}` : "?"),
      beside: (seat) =>
        !data.over && [
          small("rearrange", seat, { seat, slots: [], arranging: true }),
          data.emptyClues && seat !== frame.seat && small("empty clue", seat, { seat, slots: [] }),
        ],
    };
    const heading = data.over ? `The game is over: ${frame.score} points` : `Turn ${frame.turn}: ${table.players[frame.seat]}`;
    const refusal = data.refused && el("p.callout.mistake", { role: "alert" }, data.refused);
    const wayOut = entry ? button("Cancel", () => begin(null), {}, "small") : !data.over && button("We stopped here", () => send({ kind: "stop" }), {}, "small");
    redraw(
      root,
      el(".tools.spread", {}, el("h1", {}, heading), button("Undo", () => send({ kind: "undo" }), { disabled: waiting || !data.canUndo }, "small")),
      el("p.quiet.latest", { "aria-live": "polite" }, data.latest || "Nothing recorded yet. Tap a card to begin."),
      el(".board", {}, board(table, frame, view)),
      el(".sheet", {}, waiting ? el("p.quiet", { role: "status" }, "Saving…") : [refusal, sheet(), el(".tools", {}, wayOut)]),
    );
    // Beneath the tapped hand, so that the next tap is near and the hand stays where it is.
    if (entry && !waiting) root.querySelector(`.hand[data-seat="${entry.seat}"]`).after(root.querySelector(".sheet"));
  }
  draw();
});
