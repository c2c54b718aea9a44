// The table recorder. It gathers two or three taps into one entry, which counts at once. The server's
// engine judges it when it arrives.
import { board } from "../board/board.js";
import { button, el, redraw } from "../shared/elements.js";
import { go } from "../shared/server.js";
import { betweenTaps, ignoreDoubleTaps, stayAwake } from "../shared/touch.js";
import { applied, changeOf, insisted, isEmpty, isSame, newEntry, placeOf } from "./changes.js";
import {
  changeText,
  clueButtons,
  entriesText,
  entryList,
  faceButtons,
  mini,
  rowsOf,
  slotsText,
  toggled,
  UNKNOWN,
  upTo,
} from "./entries.js";
import { cardId, gameOf, latestNaming, nameAt, standing } from "./game.js";
import { History } from "./history.js";
import { news, senderFor, spreadNews } from "./sending.js";
import { setupForm } from "./setup.js";
/** @import { View } from "../board/board.js" */
/** @import { Draft, Mend, RecorderPage, RecorderState, SlipReport } from "../payloads.js" */
/** @import { Change, Says } from "./changes.js" */
/** @import { Opened } from "./entries.js" */
/** @import { Standing } from "./game.js" */
/** @import { HeldChange } from "./outbox.js" */

// A move that is being tapped in, or the place of a card in the deck that is being named.
/** @typedef {{ seat?: number, slots?: number[], verb?: string, arranging?: boolean, inDeck?: number }} Tapped */

/** @param {HTMLElement} root @param {RecorderPage} page @param {AbortSignal} replaced */
export function mountRecorder(root, { state: first, choices }, replaced) {
  /** @type {Tapped} */
  let entry = null;
  /** @type {Opened} */
  let opened = null; // in the list of entries
  /** @type {HTMLElement} */
  let setup = null; // its form, while that is open
  /** @type {string} */
  let refusal = null; // why the game could not be finished, or its corrections thrown away
  let isNaming = false; // the cards left, in a game that has not been ended
  let showsDeck = false;

  const left = new AbortController();
  replaced.addEventListener("abort", () => left.abort());
  const isShown = () => root.isConnected && !left.signal.aborted;
  const ignoreTapsBriefly = ignoreDoubleTaps(root, left.signal);
  const sender = senderFor(first.recording);
  const { outbox } = sender;
  const history = new History(first.recording);
  outbox.state = first;
  sender.page = { isShown, leaveFor: go, refuse: (text) => (refusal = text) };
  const currentGame = () => gameOf(sender, choices.handSizes, refusal);
  // What is on the screen. Every change is made from this, whatever has arrived since.
  let game = currentGame();

  /** @param {string} selector */
  const reveal = (selector) => root.querySelector(selector)?.scrollIntoView({ block: "nearest" });

  function takeNews() {
    if (!isShown()) return left.abort();
    const seen = game;
    game = currentGame();
    if (isSame(game, seen)) return;
    if (!isSame(game.draft, seen.draft)) entry = opened = null;
    const isNewSlip = game.state.slip && game.state.slip.refused !== seen.state.slip?.refused;
    const isNewRefusal = game.refused.length > seen.refused.length || (refusal && refusal !== seen.refusal);
    draw();
    if (isNewRefusal || (isNewSlip && !entry && !opened)) {
      reveal(isNewRefusal ? ".refusal" : ".slip");
      ignoreTapsBriefly();
    }
  }

  /** @param {() => void} step @param {Tapped} [next] */
  function act(step, next = null) {
    refusal = null;
    step();
    [entry, opened, game] = [next, null, currentGame()];
    draw();
    spreadNews();
    sender.work();
  }

  /** @param {Change} change */
  function post(change) {
    sender.leaving = null;
    outbox.add(change);
    history.leadTo(applied(game.draft, change));
  }

  /** @param {Partial<Draft>} fields @param {Tapped} [next] @param {Draft} [from] */
  function change(fields, next, from = game.draft) {
    const made = changeOf(from, fields);
    act(() => isEmpty(made) || post(history.do(made)), next);
  }

  /** @param {"finish" | "drop"} how */
  const leave = (how) => act(() => (sender.leaving = { how, draft: game.draft }));

  /** @param {Partial<Draft>} fields */
  function changeAndGoOn(fields) {
    change(fields);
    reveal(".board");
  }
  /** @param {Says} says */
  const add = (says) => changeAndGoOn({ entries: [...game.draft.entries, newEntry(says)] });

  /** @param {Tapped} [next] */
  function begin(next) {
    [entry, opened] = [next, null];
    draw();
    reveal(".sheet");
  }

  /** @param {Opened} next */
  function open(next) {
    const wasForm = opened?.answers;
    [entry, opened] = [null, next];
    draw();
    if (!wasForm) reveal(".entries li:has(.opened)");
  }

  function openSetup() {
    const { draft } = game;
    /** @param {Partial<Draft>} fields */
    function close(fields) {
      setup = null;
      change(fields, null, draft);
      scrollTo(0, 0);
    }
    setup = setupForm(draft, choices, close, () => close({}));
    draw();
    scrollTo(0, 0);
  }

  /** @param {Standing} now @param {number} seat @param {number} slot */
  function onCard(now, seat, slot) {
    const slots = entry?.seat === seat ? toggled(entry.slots, slot) : [slot];
    if (entry?.seat === seat && entry.arranging) {
      if (slots.length === now.hands[seat].length) add({ player: game.ids[seat], arrange: slots });
      else begin({ ...entry, slots });
    } else if (now.seat === null || seat === now.seat) begin({ seat, slots: [slot] });
    else begin(slots.length ? { seat, slots } : null);
  }

  /**
   * @param {string} question @param {string[]} names @param {number} place @param {number[]} fits
   * @param {(card: string, goesOn: boolean) => void} keep
   */
  function namingSheet(question, names, place, fits, keep) {
    /** @param {string} card */
    const name = (card) => {
      keep(card, names[place + 1] === UNKNOWN);
      reveal(".sheet");
    };
    return [
      el("p", {}, question),
      faceButtons(game.table, name, { fits, chosen: names[place] }),
      button("Not seen", () => name(UNKNOWN), {}, "small"),
    ];
  }

  // A card that has a name is changed in the entry that gave it, wherever it was then.
  /** @param {Standing} now */
  function heldCardSheet(now) {
    const [seat, slot] = [entry.seat, entry.slots[0]];
    const { entries } = game.draft;
    const [cards, player] = [now.hands[seat], game.ids[seat]];
    const { named, fits } = cards[slot - 1];
    const names = cards.map((card) => (card.named ? nameAt(game.draft, card.named) : UNKNOWN));
    return namingSheet(
      `Which card is in ${game.table.players[seat]}'s slot ${slot}?`,
      names,
      slot - 1,
      fits,
      (card, goesOn) => {
        const old = named ? entries[placeOf(entries, named.entry)] : latestNaming(game.draft, player);
        const { id, says } = old || newEntry({ player, hand: cards.map(() => UNKNOWN) });
        const hand = named
          ? says.hand.with(named.slot - 1, card)
          : cards.map((_, n) => (n === slot - 1 ? card : (says.hand[n] ?? UNKNOWN)));
        const kept = hand.every((name) => name === UNKNOWN) ? [] : [{ id, says: { player, hand } }];
        change(
          { entries: entries.toSpliced(old ? placeOf(entries, id) : entries.length, 1, ...kept) },
          goesOn ? { seat, slots: [slot + 1] } : null,
        );
      },
    );
  }

  // Counted from the bottom, which stays where it is as cards are drawn.
  const wholeDeck = () => upTo(game.state.cards).map((n) => game.draft.deck.at(n - 1 - game.state.cards) ?? UNKNOWN);

  /** @param {Standing} now */
  function deckCardSheet(now) {
    const { inDeck } = entry;
    const [names, place] = [wholeDeck(), game.state.cards - now.inDeck + inDeck - 1];
    return namingSheet(
      `Which is card ${inDeck} from the top of the deck?`,
      names,
      place,
      game.state.unseen,
      (card, goesOn) => {
        const deck = names.with(place, card);
        const top = deck.findIndex((name) => name !== UNKNOWN);
        change({ deck: top < 0 ? [] : deck.slice(top) }, goesOn ? { inDeck: inDeck + 1 } : null);
      },
    );
  }

  /** @param {Standing} now */
  function restOfDeck(now) {
    const names = wholeDeck().slice(game.state.cards - now.inDeck);
    /** @param {number} n */
    const card = (n) =>
      button(mini(game.table, names[n - 1]), () => begin({ inDeck: n }), {
        "data-key": `deck ${n}`,
        "aria-label": `Deck, card ${n}: ${names[n - 1]}`,
        "aria-pressed": String(entry?.inDeck === n),
      });
    return el(
      ".rest",
      {},
      el(".who", {}, "The rest of the deck", el("small", {}, "top card first")),
      el(".choices", {}, upTo(now.inDeck).map(card)),
    );
  }

  /** @param {Standing} now */
  function idleSheet(now) {
    const { state, draft, table } = game;
    /** @param {string} label @param {() => void} step */
    const small = (label, step) => button(label, step, {}, "small");
    /** @param {boolean} is */
    const naming = (is) => () => act(() => (isNaming = is));
    if (now.seat === null) {
      const nameDeck = () => {
        showsDeck = true;
        begin({ inDeck: 1 });
      };
      return [
        el(
          "p",
          {},
          "Before you put the cards away, tap those left in each hand and name them. Without them the review leaves some moves unjudged.",
        ),
        el(
          ".tools",
          {},
          now.inDeck > 0 && !showsDeck && button("Name the rest of the deck", nameDeck, {}, "small"),
          draft.ended && small("Play on", () => change({ ended: null })),
          !now.isOver && small("Back to the moves", naming(false)),
        ),
        !state.isReopened && finishButton("Open the review", "big"),
      ];
    }
    const fromDeck = draft.options.deck_plays && now.inDeck === 1;
    return [
      el(
        "p",
        {},
        `Tap the card that ${table.players[now.seat]} plays or discards, or the cards that their clue points at.`,
      ),
      el(
        ".tools",
        {},
        fromDeck &&
          button(
            "Play the last card of the deck",
            () => begin({ seat: now.seat, slots: [], verb: "play" }),
            {},
            "small",
          ),
        small("We stopped here", () => change({ ended: { reason: "stopped" } })),
        state.isReopened && small("Name the cards left", naming(true)),
      ),
    ];
  }

  /** @param {Standing} now */
  function entrySheet(now) {
    if (entry.inDeck) return deckCardSheet(now);
    if (now.seat === null) return heldCardSheet(now);
    const { table, ids, state } = game;
    const [player, name, [slot]] = [ids[now.seat], table.players[entry.seat], entry.slots];
    if (entry.arranging) return el("p", {}, `Tap ${name}'s cards in their new order, starting with the new slot 1.`);
    if (entry.seat !== now.seat) {
      return [
        el(
          "p",
          {},
          `${table.players[now.seat]} clues ${name}, pointing at ${slotsText(entry.slots)}. Tap any other card that it points at, then what was said.`,
        ),
        clueButtons(table, (clue) => add({ player, clue, to: ids[entry.seat], slots: entry.slots.toSorted() })),
      ];
    }
    if (!entry.verb)
      return el(
        ".tools",
        {},
        ["Play", "Discard"].map((label) =>
          button(label, () => begin({ ...entry, verb: label.toLowerCase() }), {}, "primary.big"),
        ),
      );
    const place = slot ? { slot } : { index: state.cards - 1 };
    const fits = now.hands[entry.seat][slot - 1]?.fits;
    return [
      el(
        "p",
        {},
        `Which card did ${name} ${entry.verb}?`,
        el("small.quiet", {}, " A faded one would contradict an earlier entry."),
      ),
      faceButtons(table, (card) => add({ player, [entry.verb]: card, ...place }), { fits }),
    ];
  }

  // It speaks of the server's draft, so it is held back while that is not the one on the page.
  const currentSlip = () => (game.waiting ? null : game.state.slip);

  /** @param {string} label */
  function finishButton(label, size = "") {
    const text = game.leaving === "finish" ? "Opening…" : label;
    const obstacle = game.refused.length ? ".refusal" : currentSlip() && ".slip";
    const finish = () => (obstacle ? reveal(obstacle) : leave("finish"));
    return button(text, finish, { "aria-disabled": Boolean(obstacle) && "true" }, `primary.${size}`);
  }

  /** @param {SlipReport} slip */
  function slipPanel(slip) {
    const rows = rowsOf(game);
    /** @param {number} place */
    const link = (place) =>
      button(
        [el("span.number", {}, rows[place].turn || ""), " ", el("span", {}, rows[place].text())],
        () => open({ place }),
        { "data-key": `slip ${place}` },
        "entry",
      );
    /** @param {Mend} mend */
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
      el(
        "p.quiet",
        {},
        "Tap any entry to change it, or change the setup. Or go on recording, and mend this before the review.",
      ),
    );
  }

  function refusedPanel() {
    const { refused, state, draft, table } = game;
    /** @param {HeldChange} refusedChange */
    const canEnter = (refusedChange) => !state.finishedAs && insisted(draft, refusedChange) !== null;
    /** @param {string} label @param {HeldChange[]} changes @param {(change: HeldChange) => void} step */
    const choice = (label, changes, step, key = "") =>
      button(label, () => act(() => changes.forEach(step)), { "data-key": label + key }, "small");
    const [enter, leaveOut] = [outbox.insist.bind(outbox), outbox.forget.bind(outbox)];
    /** @param {HeldChange} one */
    function item(one) {
      const isAtEnd = one.edits.length > 0 && one.edits.every((edit) => !edit.was && !edit.before);
      const ways = [
        canEnter(one) && choice(isAtEnd ? "Enter after the last entry" : "Enter it anyway", [one], enter, one.id),
        choice("Leave out", [one], leaveOut, one.id),
      ];
      return el(
        "li",
        {},
        el("p.change", {}, changeText(table, one)),
        el("p.quiet", {}, one.refusal),
        el(".tools", {}, ways),
      );
    }
    return el(
      "section.panel.refusal",
      { role: "alert" },
      el("h2", {}, "Not entered"),
      el("ul.plain", {}, refused.map(item)),
      refused.length > 1 &&
        el(
          ".tools",
          {},
          refused.some(canEnter) && choice("Enter them all", refused, enter),
          choice("Leave them all out", refused, leaveOut),
        ),
    );
  }

  function connection() {
    const { trouble, waiting, refused, state } = game;
    const held = `${entriesText(waiting)} ${waiting === 1 ? "waits" : "wait"} here`;
    /** @param {unknown} content */
    const troubled = (content) => el("p.connection.troubled", { role: "status" }, content);
    /** @param {string} text @param {string} panel */
    const showWhy = (text, panel) => troubled(button(`${text} Show why`, () => reveal(panel), {}, "link"));
    if (trouble && outbox.isFull) return troubled("No connection or storage. Keep this page open.");
    if (trouble?.detail) return showWhy(`${trouble.summary}.`, ".refusal");
    if (trouble) return troubled(`${trouble.summary}. ${waiting ? held : "Keep recording"}.`);
    if (refused.length) return showWhy(`${entriesText(refused.length)} not entered.`, ".refusal");
    if (currentSlip()) return showWhy(state.slip.heading, ".slip");
    const last = rowsOf(game)[game.draft.entries.length - 1];
    const latest =
      state.isReopened && state.isUnsaved
        ? "The review changes once you save."
        : (last?.text() ?? "Nothing recorded yet.");
    return el(
      "p.connection",
      { role: "status" },
      el("span.latest", {}, latest),
      el("span.saved", {}, waiting ? "Sending…" : last && !state.isReopened && "✓ Saved"),
    );
  }

  function reopenedPanel() {
    const isChanged = game.state.isUnsaved || game.waiting > 0;
    const drop = () => confirm("Throw away these corrections?") && leave("drop");
    const toList = () => root.querySelector(".listed")?.scrollIntoView();
    const other = isChanged ? button("Throw away", drop, {}, "small") : button("Change an entry", toList, {}, "small");
    return el(
      "section.panel.reopened.tools",
      {},
      other,
      finishButton(isChanged ? "Save to the review" : "Back to the review"),
    );
  }

  /** @param {RecorderState} state */
  function finishedPage({ finishedAs }) {
    /** @param {string} label @param {string} address @param {string} [classes] */
    const link = (label, address, classes) => button(label, () => go(address), {}, classes);
    const ways = el(
      ".tools",
      {},
      link("Open the review", `/game/${finishedAs}`, "primary"),
      link("Correct this game", `/record/${finishedAs}`),
    );
    return el(
      "div",
      {},
      el("section.panel", {}, el("h1", {}, "This game is finished"), ways),
      game.refused.length > 0 && refusedPanel(),
    );
  }

  /** @param {Standing} now */
  function tablePanel(now) {
    const { state, table } = game;
    const picked = entry?.slots?.map((slot) => cardId(entry.seat, slot)) ?? [];
    /** @param {string} label @param {number} seat @param {Tapped} [next] */
    const beside = (label, seat, next) =>
      button(
        label,
        () => begin(next),
        { "aria-label": `${label}: ${table.players[seat]}`, "data-key": `${label} ${seat}` },
        "link",
      );
    /** @type {View} */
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
    const isBehind = !now.isCurrent && Boolean(game.trouble || state.slip);
    const cancel = () => button(now.seat === null ? "Done" : "Cancel", () => begin(null), {}, "small");
    return el(
      "section.panel.at-table",
      {},
      el(
        `.board.${isBehind ? "behind" : ""}`,
        {},
        board(table, { ...state.frame, seat: now.seat, hands: now.hands }, view),
        now.seat === null && showsDeck && restOfDeck(now),
      ),
      el(".sheet", {}, entry ? [entrySheet(now), cancel()] : idleSheet(now)),
      el(
        ".tools.set-up",
        {},
        el("p.quiet.rules", {}, game.isSetUpAlike ? state.rules : "The new setup has not been checked yet."),
        button("Change the setup", openSetup, {}, "small"),
      ),
    );
  }

  /** @param {Standing} now */
  function heading(now) {
    const { state, table } = game;
    const score = now.isCurrent ? `: ${state.frame.score} point${state.frame.score === 1 ? "" : "s"}` : "";
    const title = now.isOver
      ? `Game over${score}`
      : isNaming
        ? "The cards left"
        : `Turn ${now.turn}: ${table.players[now.seat]}`;
    /** @param {string} label @param {Change[]} steps @param {() => Change} take */
    const step = (label, steps, take) =>
      button(label, () => act(() => post(take())), { disabled: !steps.length || setup !== null }, "small");
    const steps = [
      step("Undo", history.past, () => history.undo()),
      step("Redo", history.future, () => history.redo()),
    ];
    return el("header", {}, el(".title", {}, el("h1", {}, title), steps), connection());
  }

  function draw() {
    const { state, draft, trouble, refused } = game;
    history.endUnlessAt(draft);
    if (state.finishedAs) return redraw(root, finishedPage(state));
    const now = standing(game, isNaming);
    if (setup) return redraw(root, heading(now), setup);
    const slip = currentSlip();
    const list = entryList(game, slip, { opened, open, change });
    const side = [
      trouble?.detail && el("section.panel.refusal", { role: "alert" }, trouble.detail),
      refusal &&
        el(
          "section.panel.refusal",
          { role: "alert" },
          el("p", {}, refusal),
          button("OK", () => act(() => {}), {}, "small"),
        ),
      refused.length > 0 && refusedPanel(),
      slip && slipPanel(slip),
      list.children.length > 0 &&
        el(
          "section.panel.listed",
          {},
          el("h2", {}, "Entries"),
          el("p.quiet", {}, "Newest first. Tap one to change it."),
          list,
        ),
    ];
    redraw(
      root,
      heading(now),
      tablePanel(now),
      el(".side", {}, side),
      state.isReopened && !opened?.answers && reopenedPanel(),
    );
    // Beneath the tapped hand, so that the next tap is near and the hand stays where it is.
    root.querySelector(`.hand[data-seat="${entry?.seat}"]`)?.after(root.querySelector(".sheet"));
  }

  stayAwake(left.signal);
  news.addEventListener("news", betweenTaps(root, takeNews, left.signal), { signal: left.signal });
  draw();
  spreadNews();
  sender.work();
}
