// The form that changes a recording's players, variant and house rules. Every entry is kept.
import { button, el } from "../shared/elements.js";
import { newId, takesTurn } from "./changes.js";
/** @import { Draft, DraftEntry, GameDetails, Options, Player, SetupChoices } from "../payloads.js" */

const MOST_PLAYERS = 6;
/** @type {Record<string, number>} */
const USUAL = { clue_tokens: 8, fuses: 3 };

/** @param {GameDetails} fields */
export const firstSeat = ({ players, options }) =>
  Math.max(
    0,
    players.findIndex(({ id }) => id === options.starting_player),
  );
/** @param {GameDetails} draft */
const inTurnOrder = (draft) => [...draft.players.slice(firstSeat(draft)), ...draft.players.slice(0, firstSeat(draft))];

// A name that stays keeps its entries, and a new name takes over those of the name it replaces.
/** @param {Draft} draft @param {string[]} fields */
export function byName(draft, fields) {
  /** @param {Player} player */
  const isKept = ({ name }) => fields.includes(name);
  /** @param {string} name @param {number} seat */
  const idOf = (name, seat) => {
    const old = draft.players[seat];
    return draft.players.find((player) => player.name === name)?.id ?? (old && !isKept(old) ? old.id : newId());
  };
  return fields.flatMap((name, seat) => (name ? [{ id: idOf(name, seat), name }] : []));
}

// Whoever now moves first takes over the entries of whoever did, and so on round the table.
/** @param {Draft} draft @param {string[]} names @param {number} starter */
export function byPlace(draft, names, starter) {
  const old = inTurnOrder(draft);
  return names.map((name, seat) => ({ id: old.at(seat - starter).id, name }));
}

/** @param {Draft} draft @param {Player[]} players @param {number} starter */
const seated = (draft, players, starter) => ({
  players,
  options: { ...draft.options, starting_player: starter ? players[starter].id : null },
});

/** @param {DraftEntry[]} entries @param {GameDetails} seating */
function isInTurn(entries, seating) {
  const order = inTurnOrder(seating);
  return entries.filter(takesTurn).every(({ says }, n) => says.player === order[n % order.length].id);
}

// `keep` gets the draft's new fields.
/**
 * @param {Draft} draft @param {SetupChoices} choices @param {(fields: GameDetails) => void} keep @param {() => void} cancel
 */
export function setupForm(draft, { variants, switches }, keep, cancel) {
  /** @param {string} key @param {object} attributes */
  const input = (key, attributes) => el("input", { "data-key": key, autocomplete: "off", ...attributes });
  /** @param {string} label @param {HTMLElement} control */
  const field = (label, control) => el("label.field", {}, el("span.quiet", {}, label), control);
  /** @param {string} label @param {HTMLElement} box */
  const tick = (label, box) => el("label.tick", {}, box, " ", label);
  /** @param {"clue_tokens" | "fuses" | "hand_size"} name @param {number} most @param {number | string} usual */
  const number = (name, most, usual) =>
    input(name, { type: "number", min: 1, max: most, value: draft.options[name], placeholder: usual });

  const seats = Array.from({ length: MOST_PLAYERS }, (_, seat) =>
    input(`seat ${seat}`, { value: draft.players[seat]?.name, maxlength: 100 }),
  );
  const starter = el(
    "select",
    { "data-key": "starter" },
    seats.map((_, seat) => el("option", { value: seat, selected: seat === firstSeat(draft) })),
  );
  const isBoxed = draft.variant in variants;
  const boxed = el(
    "select",
    { "data-key": "boxed" },
    Object.entries(variants).map(([name, label]) =>
      el("option", { value: name, selected: name === draft.variant }, label),
    ),
  );
  const other = input("other", { value: !isBoxed && draft.variant, maxlength: 100 });
  const numbers = {
    clue_tokens: number("clue_tokens", 20, USUAL.clue_tokens),
    fuses: number("fuses", 20, USUAL.fuses),
    hand_size: number("hand_size", 8, "as usual"),
  };
  const rules = /** @type {(keyof Options)[]} */ (Object.keys(switches)).map((name) => ({
    name,
    box: input(name, { type: "checkbox", checked: draft.options[name] }),
  }));
  const handsOn = input("hands on", { type: "checkbox", checked: true });
  const question = tick("The moves so far were made in this order, so give them to these players", handsOn);

  const typed = () => seats.map((seat) => seat.value.trim().normalize());
  /** @param {boolean} isByPlace */
  function seating(isByPlace) {
    const [names, first] = [typed().filter(Boolean), typed().slice(0, starter.selectedIndex).filter(Boolean).length];
    return seated(draft, isByPlace ? byPlace(draft, names, first) : byName(draft, typed()), first);
  }
  function problem() {
    const names = typed().filter(Boolean);
    if (names.length < 2) return "Name at least two players.";
    if (new Set(names).size < names.length) return "Two players have the same name.";
    const ids = seating(!question.hidden && handsOn.checked).players.map(({ id }) => id);
    const gone = draft.players.find(
      ({ id }) => !ids.includes(id) && draft.entries.some(({ says }) => [says.player, says.to].includes(id)),
    );
    return gone ? `Change or remove the entries that name ${gone.name} first.` : "";
  }
  function follow() {
    typed().forEach((name, seat) => Object.assign(starter.options[seat], { textContent: name, hidden: !name }));
    if (!typed()[starter.selectedIndex]) starter.selectedIndex = Math.max(0, typed().findIndex(Boolean));
    question.hidden =
      typed().filter(Boolean).length !== draft.players.length ||
      isInTurn(draft.entries, seating(false)) ||
      !isInTurn(draft.entries.filter(takesTurn).slice(0, 1), draft);
    seats[0].setCustomValidity(problem());
  }
  function submit() {
    if (!form.reportValidity()) return;
    const { players, options } = seating(!question.hidden && handsOn.checked);
    for (const [name, { value }] of Object.entries(numbers))
      Object.assign(options, { [name]: value ? Number(value) : (USUAL[name] ?? null) });
    for (const { name, box } of rules) Object.assign(options, { [name]: box.checked });
    keep({ players, options, variant: other.value.trim() || boxed.value });
  }
  boxed.addEventListener("change", () => (other.value = ""));

  const form = el(
    "form.panel.setup",
    { oninput: follow },
    el("h2", {}, "Setup"),
    el("p.quiet", {}, "List the players in turn order. Every entry is kept, and checked again."),
    el(
      ".fields.seat-names",
      {},
      seats.map((seat, n) => field(`Player ${n + 1}`, seat)),
    ),
    el(".fields", {}, field("Who starts", starter)),
    question,
    el(".fields", {}, field("Variant", boxed), field("Or a hanab.live variant", other)),
    el(
      ".fields",
      {},
      field("Clue tokens", numbers.clue_tokens),
      field("Fuses", numbers.fuses),
      field("Cards in a hand", numbers.hand_size),
    ),
    el(
      "details",
      {},
      el("summary", {}, "House rules"),
      rules.map(({ name, box }) => tick(switches[name][0].toUpperCase() + switches[name].slice(1), box)),
    ),
    el(".tools", {}, button("Keep the setup", submit, {}, "primary"), button("Cancel", cancel)),
  );
  follow();
  return form;
}

// Return goes on to the next name, here and where a game is started.
export function returnGoesToNextName() {
  document.addEventListener("keydown", ({ key, target }) => {
    const names = [...(target.closest?.(".seat-names")?.querySelectorAll("input") ?? [])];
    if (key === "Enter") names[names.findIndex((name) => name === target) + 1]?.focus();
  });
}
