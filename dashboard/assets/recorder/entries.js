// A recording's list of entries, and the form that changes or inserts one.
//
// `game` is what the page shows: {state, draft, table, ids, handSize, firstSeat, checked}.
import { longName, shortName, suitOf } from "../board/faces.js";
import { button, el } from "../shared/elements.js";
import { newEntry, takesTurn } from "./changes.js";

export const UNKNOWN = "?";
const KINDS = { play: "Play", discard: "Discard", clue: "Clue", arrange: "Rearrange" };

export const upTo = (length) => Array.from({ length }, (_, n) => n + 1);
const kindOf = (action) => Object.keys(KINDS).find((kind) => kind in action);
export const entriesText = (count) => (count === 1 ? "1 entry" : `${count} entries`);
const nameOf = (players, id) => players.find((player) => player.id === id)?.name ?? id;
export const toggled = (list, item) => (list.includes(item) ? list.filter((other) => other !== item) : [...list, item]);
export const slotsText = (slots) =>
  slots.length ? `slot${slots.length > 1 ? "s" : ""} ${[...slots].sort().join(", ")}` : "no card";
const clueValue = (clue) => (clue.paint ? clue.name : Number(clue.name));
const allFaces = (table) => upTo(table.suits.length * table.ranks.length).map((n) => n - 1);
export const faceNamed = (table, name) => allFaces(table).find((face) => shortName(table, face) === name);

export function seatAfter({ ids, firstSeat }, entries) {
  const last = entries.findLast(takesTurn);
  return last ? (ids.indexOf(last.says.player) + 1) % ids.length : firstSeat;
}

// Without a table, cards and clues have no colour.
export function mini(table, name) {
  const face = table ? faceNamed(table, name) : undefined;
  return el("span.mini", { style: face !== undefined && suitOf(table, face).paint }, name);
}
const minis = (table, names) => names.map((name) => [" ", mini(table, name)]);

function entryText(table, players, says, misplayed = false) {
  const [player, to] = [says.player, says.to].map((id) => el("bdi", {}, nameOf(players, id)));
  if (says.hand) return [player, " held", minis(table, says.hand)];
  if (says.arrange) return [player, ` rearranged: ${says.arrange.join(" ")}`];
  if (says.to) {
    const style = table?.clues.find((clue) => clueValue(clue) === says.clue)?.paint;
    return [
      player,
      " clued ",
      to,
      " ",
      el("span.mini", { style }, says.clue),
      says.slots && ` at ${slotsText(says.slots)}`,
    ];
  }
  const verb = misplayed ? el("b.misplay", {}, "misplayed") : says.play ? "played" : "discarded";
  return [
    player,
    " ",
    verb,
    " ",
    mini(table, says.play ?? says.discard),
    says.slot ? ` from slot ${says.slot}` : " from the deck",
  ];
}

const deckText = (table, deck) =>
  deck.length ? ["The deck ended with", minis(table, deck)] : "No card of the deck is named";
const endText = (ended) => (ended ? "The game was stopped" : "The game was not stopped");

export function changeText(table, { edits, now, players }) {
  function editText(edit) {
    const says = edit.now ?? edit.was;
    const verb = !edit.was ? "" : edit.now ? " changed to" : " removed";
    return [
      `${takesTurn({ says }) ? "Turn" : "An entry before turn"} ${edit.turn}${verb}: `,
      entryText(table, players, says),
    ];
  }
  const parts = [
    ...edits.map(editText),
    now.players && `Players: ${now.players.map(({ name }) => name).join(", ")}`,
    now.variant && `Variant: ${now.variant}`,
    now.options &&
      `Who starts, and the house rules (${now.options.clue_tokens} clue tokens, ${now.options.fuses} fuses)`,
    now.deck && deckText(table, now.deck),
    "ended" in now && endText(now.ended),
  ];
  return parts.filter(Boolean).map((part, n) => [n > 0 && ". ", part]);
}

// In the server's order, so that a slip's numbers lead to them. `without` gives the fields that remove one.
export function rowsOf({ state, draft, table, checked }) {
  let turn = 0;
  const rows = draft.entries.map((entry, n) => {
    const number = takesTurn(entry) && ++turn;
    return {
      action: !entry.says.hand && entry.says,
      turn: number,
      isChecked: n < checked,
      text: () => entryText(table, draft.players, entry.says, n < checked && state.misplays.includes(number)),
      without: () => ({ entries: draft.entries.toSpliced(n, 1) }),
    };
  });
  const last = (text, without) => rows.push({ isChecked: true, text, without });
  if (draft.deck.length)
    last(
      () => deckText(table, draft.deck),
      () => ({ deck: [] }),
    );
  if (draft.ended)
    last(
      () => endText(draft.ended),
      () => ({ ended: null }),
    );
  return rows;
}

export function faceButtons(table, onFace, { fits, chosen } = {}) {
  const cells = allFaces(table).map((face) => {
    const name = shortName(table, face);
    const attributes = {
      style: suitOf(table, face).paint,
      "aria-label": longName(table, face),
      "aria-pressed": name === chosen && "true",
    };
    return button(name, () => onFace(name), attributes, !fits || fits.includes(face) ? "" : "unlikely");
  });
  return el(".faces", { style: { gridTemplateColumns: `repeat(${table.ranks.length}, 1fr)` } }, cells);
}

export function clueButtons(table, onClue, chosen) {
  const choice = (clue) =>
    button(clue.name, () => onClue(clueValue(clue)), {
      style: clue.paint,
      "aria-pressed": clueValue(clue) === chosen && "true",
    });
  return [true, false].map((colors) =>
    el(".faces.clues", {}, table.clues.filter((clue) => Boolean(clue.paint) === colors).map(choice)),
  );
}

// A form's answers are {player, kind, slot, index, card, to, slots, clue, order}.
const answersOf = (action) => ({
  ...action,
  kind: kindOf(action),
  card: action.play ?? action.discard,
  order: action.arrange,
});

// Nothing, while an answer is missing.
function actionOf({ player, kind, slot, index, card, to, slots, clue, order }) {
  if (kind === "clue") return to && clue && { player, clue, to, slots: slots?.toSorted() };
  if (kind === "arrange") return order?.length > 1 && { player, arrange: order };
  return kind && card && (slot || index) && { player, [kind]: card, ...(slot ? { slot } : { index }) };
}

function form({ table, draft, ids, handSize }, answers, answer) {
  const name = (id) => nameOf(draft.players, id);
  const question = (label, ...choices) =>
    el(".question", { role: "group", "aria-label": label }, el("span.quiet", {}, label), choices);
  const choose = (label, values, isChosen, onChoice, text = String) =>
    question(
      label,
      el(
        ".choices",
        {},
        values.map((value) =>
          button(text(value), () => onChoice(value), {
            "aria-pressed": String(isChosen(value)),
            "data-key": `${label} ${value}`,
          }),
        ),
      ),
    );
  const one = (label, field, values, text) =>
    choose(
      label,
      values,
      (value) => answers[field] === value,
      (value) => answer({ [field]: value }),
      text,
    );
  const some = (label, field) =>
    choose(
      label,
      upTo(handSize),
      (slot) => Boolean(answers[field]?.includes(slot)),
      (slot) => answer({ [field]: toggled(answers[field] ?? [], slot) }),
    );
  const card = () => [
    one("Slot", "slot", upTo(handSize)),
    question(
      "Card",
      faceButtons(table, (named) => answer({ card: named }), { chosen: answers.card }),
    ),
  ];
  const details = {
    play: card,
    discard: card,
    clue: () => [
      one("To", "to", ids, name),
      some("Slots", "slots"),
      question(
        "Said",
        clueButtons(table, (clue) => answer({ clue }), answers.clue),
      ),
    ],
    arrange: () => [
      some("Old slots", "order"),
      el("p.quiet", {}, `Tap them in their new order: ${answers.order?.join(" ") ?? ""}`),
    ],
  };
  return [
    one("Who", "player", ids, name),
    one("Did", "kind", Object.keys(KINDS), (kind) => KINDS[kind]),
    details[answers.kind]?.(),
  ];
}

// `opened` is {place}, and with a form also {answers, at, replaces}.
export function entryList(game, slip, { opened, open, change }) {
  const { entries } = game.draft;

  function tools(row, place) {
    const insert = (label, at) => {
      const player = game.ids[seatAfter(game, entries.slice(0, at))];
      return button(label, () => open({ place, at, replaces: 0, answers: { player, slots: [] } }), {}, "small");
    };
    return el(
      ".tools",
      {},
      row.action &&
        button(
          "Change",
          () => open({ place, at: place, replaces: 1, answers: answersOf(row.action) }),
          {},
          "small.primary",
        ),
      button("Remove", () => change(row.without()), {}, "small"),
      row.action && [insert("Insert before", place), insert("Insert after", place + 1)],
    );
  }

  function editor() {
    const { answers, at, replaces } = opened;
    const action = actionOf(answers);
    const keep = () =>
      change({
        entries: entries.toSpliced(at, replaces, replaces ? { ...entries[at], says: action } : newEntry(action)),
      });
    return [
      form(game, answers, (more) => open({ ...opened, answers: { ...answers, ...more } })),
      el(
        ".tools",
        {},
        button(replaces ? "Keep the change" : "Insert it", keep, { disabled: !action }, "primary"),
        button("Cancel", () => open(null)),
      ),
    ];
  }

  const items = rowsOf(game).map((row, place) => {
    const isOpen = opened?.place === place;
    const mark =
      slip?.refused === place
        ? "refused"
        : slip?.contradicted.includes(place)
          ? "contradicted"
          : row.isChecked
            ? ""
            : "unchecked";
    const attributes = { "data-key": `entry ${place}`, "aria-expanded": String(isOpen) };
    const label = [el("span.number", {}, row.turn || ""), " ", el("span", {}, row.text())];
    return el(
      `li.${mark}`,
      {},
      button(label, () => open(isOpen ? null : { place }), attributes, "entry"),
      isOpen && el(".opened", {}, opened.answers ? editor() : tools(row, place)),
    );
  });
  return el("ol.entries", {}, items.reverse());
}
