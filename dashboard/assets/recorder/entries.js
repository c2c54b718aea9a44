// A recording's list of entries, and the form that changes or inserts one.
import { longName, shortName, suitOf } from "../board/faces.js";
import { button, el } from "../shared/elements.js";
import { newEntry, takesTurn } from "./changes.js";
/** @import { Draft, DraftEntry, Player, SlipReport, Table, TableClue } from "../payloads.js" */
/** @import { Edit, Says } from "./changes.js" */
/** @import { Game } from "./game.js" */
/** @import { HeldChange } from "./outbox.js" */

/** @typedef {keyof typeof KINDS} Kind */
/** @typedef {Says & { kind?: Kind, card?: string, order?: number[] }} Answers what a form has been told */
/** @typedef {{ place: number, answers?: Answers, at?: number, replaces?: number }} Opened a row, and its form */
/** @typedef {{ action?: Says, turn?: number, isChecked: boolean, text(): unknown, without(): Partial<Draft> }} Row */

export const UNKNOWN = "?";
const KINDS = { play: "Play", discard: "Discard", clue: "Clue", arrange: "Rearrange" };

/** @param {number} length */
export const upTo = (length) => Array.from({ length }, (_, n) => n + 1);
/** @param {Says} action */
const kindOf = (action) => /** @type {Kind[]} */ (Object.keys(KINDS)).find((kind) => kind in action);
/** @param {number} count */
export const entriesText = (count) => (count === 1 ? "1 entry" : `${count} entries`);
/** @param {Player[]} players @param {string} id */
const nameOf = (players, id) => players.find((player) => player.id === id)?.name ?? id;
/** @param {number[]} list @param {number} item */
export const toggled = (list, item) => (list.includes(item) ? list.filter((other) => other !== item) : [...list, item]);
/** @param {number[]} slots */
export const slotsText = (slots) =>
  slots.length ? `slot${slots.length > 1 ? "s" : ""} ${[...slots].sort().join(", ")}` : "no card";
/** @param {TableClue} clue */
const clueValue = (clue) => (clue.paint ? clue.name : Number(clue.name));
/** @param {Table} table */
const allFaces = (table) => upTo(table.suits.length * table.ranks.length).map((n) => n - 1);
/** @param {Table} table @param {string} name */
export const faceNamed = (table, name) => allFaces(table).find((face) => shortName(table, face) === name);

/** @param {Game} game @param {DraftEntry[]} entries */
export function seatAfter({ ids, firstSeat }, entries) {
  const last = entries.findLast(takesTurn);
  return last ? (ids.indexOf(last.says.player) + 1) % ids.length : firstSeat;
}

// Without a table, cards and clues have no colour.
/** @param {Table} table @param {string} name */
export function mini(table, name) {
  const face = table ? faceNamed(table, name) : undefined;
  return el("span.mini", { style: face !== undefined && suitOf(table, face).paint }, name);
}
/** @param {Table} table @param {string[]} names */
const minis = (table, names) => names.map((name) => [" ", mini(table, name)]);

/** @param {Table} table @param {Player[]} players @param {Says} says */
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

/** @param {Table} table @param {string[]} deck */
const deckText = (table, deck) =>
  deck.length ? ["The deck ended with", minis(table, deck)] : "No card of the deck is named";
/** @param {Draft["ended"]} ended */
const endText = (ended) => (ended ? "The game was stopped" : "The game was not stopped");

/** @param {Table} table @param {HeldChange} change */
export function changeText(table, { edits, now, players }) {
  /** @param {Edit} edit */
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
/** @param {Game} game */
export function rowsOf({ state, draft, table, checked }) {
  let turn = 0;
  /** @type {Row[]} */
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
  const { deck, ended } = draft;
  if (deck.length) rows.push({ isChecked: true, text: () => deckText(table, deck), without: () => ({ deck: [] }) });
  if (ended) rows.push({ isChecked: true, text: () => endText(ended), without: () => ({ ended: null }) });
  return rows;
}

/** @param {Table} table @param {(name: string) => void} onFace @param {{ fits?: number[], chosen?: string }} [marks] */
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

/** @param {Table} table @param {(clue: Says["clue"]) => void} onClue @param {Says["clue"]} [chosen] */
export function clueButtons(table, onClue, chosen) {
  /** @param {TableClue} clue */
  const choice = (clue) =>
    button(clue.name, () => onClue(clueValue(clue)), {
      style: clue.paint,
      "aria-pressed": clueValue(clue) === chosen && "true",
    });
  return [true, false].map((colors) =>
    el(".faces.clues", {}, table.clues.filter((clue) => Boolean(clue.paint) === colors).map(choice)),
  );
}

/** @param {Says} action */
const answersOf = (action) => ({
  ...action,
  kind: kindOf(action),
  card: action.play ?? action.discard,
  order: action.arrange,
});

// Nothing, while an answer is missing.
/** @param {Answers} answers */
function actionOf({ player, kind, slot, index, card, to, slots, clue, order }) {
  if (kind === "clue") return to && clue && { player, clue, to, slots: slots?.toSorted() };
  if (kind === "arrange") return order?.length > 1 && { player, arrange: order };
  return kind && card && (slot || index) && { player, [kind]: card, ...(slot ? { slot } : { index }) };
}

/** @param {Game} game @param {Answers} answers @param {(more: Answers) => void} answer */
function form({ table, draft, ids, handSize }, answers, answer) {
  /** @param {string} id */
  const name = (id) => nameOf(draft.players, id);
  /** @param {string} label @param {...unknown} choices */
  const question = (label, ...choices) =>
    el(".question", { role: "group", "aria-label": label }, el("span.quiet", {}, label), choices);
  /**
   * @param {string} label @param {any[]} values @param {(value: any) => boolean} isChosen
   * @param {(value: any) => void} onChoice @param {(value: any) => string} [text]
   */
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
  /** @param {string} label @param {keyof Answers} field @param {any[]} values @param {(value: any) => string} [text] */
  const one = (label, field, values, text) =>
    choose(
      label,
      values,
      (value) => answers[field] === value,
      (value) => answer({ [field]: value }),
      text,
    );
  /** @param {string} label @param {"slots" | "order"} field */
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
    one("Did", "kind", Object.keys(KINDS), (/** @type {Kind} */ kind) => KINDS[kind]),
    details[answers.kind]?.(),
  ];
}

/**
 * @param {Game} game @param {SlipReport} slip
 * @param {{ opened: Opened, open: (next: Opened) => void, change: (fields: Partial<Draft>) => void }} page
 */
export function entryList(game, slip, { opened, open, change }) {
  const { entries } = game.draft;

  /** @param {Row} row @param {number} place */
  function tools(row, place) {
    /** @param {string} label @param {number} at */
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
