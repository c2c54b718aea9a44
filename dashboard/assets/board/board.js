// Draws one frame (see board/frames.py). It holds no rules and no state.
import { el } from "../shared/elements.js";
import { term } from "../shared/terms.js";
import { longName, rankOf, shortName, suitOf } from "./faces.js";
/** @import { Card, CardBelief, Frame, Suit, Table } from "../payloads.js" */

/**
 * @typedef {object} View How a screen wants its board drawn.
 * @property {number | null} seat whose cards are face down
 * @property {number[]} [picked]
 * @property {number[]} [lit]
 * @property {(card: Card, seat: number, slot: number) => void} [onCard]
 * @property {(suit: number) => void} [onFirework]
 * @property {(card: Card) => string} [backText]
 * @property {(seat: number) => unknown} [beside] what stands beside a player's name
 */

const MARKS = { playable: "▶", critical: "!", trash: "×" };
/** @param {Card} card */
const marksOf = (card) => /** @type {(keyof typeof MARKS)[]} */ (Object.keys(MARKS)).filter((mark) => card[mark]);

/** @param {Table} table @param {Frame} frame */
function status(table, frame) {
  /** @param {unknown} label @param {unknown} value @param {string} name */
  const item = (label, value, name) => el(`.meter.${name}`, {}, el("b", {}, value), el("span", {}, label));
  /** @param {string} name @param {string} [label] */
  const word = (name, label) => term(table.terms, name, label);
  const lastRound = frame.turnsLeft !== null && frame.seat !== null;
  return el(
    ".meters",
    {},
    item("score", frame.score, "score"),
    item(word("max score"), frame.max, "max"),
    frame.best && item(word("hindsight"), frame.best, "best"),
    item("tokens", `${frame.tokens}/${table.tokens}`, "tokens"),
    item(word("fuse", "fuses"), `${table.fuses - frame.strikes}/${table.fuses}`, "fuses"),
    item("in deck", frame.deck, "deck"),
    lastRound ? item("turns left", frame.turnsLeft, "left") : item(word("pace"), frame.pace ?? "–", "pace"),
  );
}

/** @param {Table} table @param {Frame} frame @param {View["onFirework"]} onFirework */
function fireworks(table, frame, onFirework) {
  /** @param {Suit} suit @param {number} index */
  const column = (suit, index) => {
    const pile = frame.piles[index];
    const ceiling = frame.ceilings[index];
    const dead = ceiling < table.height;
    const top = pile.length ? rankOf(table, pile.at(-1)) : "";
    const label = `${suit.name} firework, ${pile.length} of ${table.height}${dead ? `, stops at ${ceiling}` : ""}`;
    const card = el(
      `${onFirework ? "button" : "div"}.card.pile.${top ? "" : "empty"}`,
      {
        style: suit.paint,
        "aria-label": label,
        title: label,
        "data-key": `pile ${index}`,
        onclick: onFirework && (() => onFirework(index)),
      },
      el("span.face", {}, suit.letter + top),
      dead && el("span.dead", {}, pile.length === ceiling ? "dead" : `max ${ceiling}`),
    );
    const lost = frame.discards.filter((face) => suitOf(table, face) === suit);
    const ranks = lost.map((face) =>
      el("span.lost", { style: suit.paint, title: longName(table, face) }, rankOf(table, face)),
    );
    const next = suit.buildsUp ? [] : frame.playable.filter((face) => suitOf(table, face) === suit);
    const hint =
      next.length > 0 && el("span.ruled-out", {}, `next ${next.map((face) => rankOf(table, face)).join(" ")}`);
    return el(".suit", {}, card, hint, el(".discards", { "aria-label": `${suit.name} discards` }, ranks));
  };
  const caption = el(".who", {}, term(table.terms, "firework", "Fireworks"), el("small", {}, "discards below"));
  return el(".hand.piles", {}, caption, el(".cards", {}, table.suits.map(column)));
}

/** @param {Table} table @param {Card} card @param {boolean} negative */
function clueChips(table, card, negative) {
  /** @param {number[]} indexes */
  const clues = (indexes) => (indexes ?? []).map((index) => table.clues[index]);
  const yes = clues(card.yes).map((clue) => el("span.chip", { style: clue.paint, title: clue.name }, clue.short));
  const no = negative ? clues(card.no).map((clue) => clue.short) : [];
  return el(".chips", {}, yes, no.length > 0 && el("span.ruled-out", {}, `not ${no.join(" ")}`));
}

/** @param {Table} table @param {Card} card */
function possibilities(table, card) {
  const cells = table.suits.map((suit, s) => [
    el("b", {}, suit.letter),
    table.ranks.map((rank, r) => {
      const face = s * table.ranks.length + r;
      const open = card.could[face] !== "0";
      const believed = open && (card.belief?.faces.includes(face) ?? true);
      return el(open && !believed ? "i.doubted" : "i", { style: believed && suit.paint }, open ? rank : "·");
    }),
  ]);
  const columns = { gridTemplateColumns: `repeat(${table.ranks.length + 1}, 1fr)` };
  const odds = ["fits", "critical", "trash"].map((name, n) =>
    el(card.odds[n] === "0%" ? ".nil" : "div", {}, el("b", {}, card.odds[n]), ` ${name}`),
  );
  return [el(".could", { style: columns, "aria-hidden": "true" }, cells), el(".odds", {}, odds)];
}

/** @param {Table} table @param {View} view @param {number} seat */
export const isFaceDown = (table, view, seat) => view.seat === seat && !table.openHands;

// What a teammate can infer rests on the cards that are face down here, so it would betray them.
/** @param {Table} table @param {Card} card @param {number} seat @param {View} view */
const inferredOf = (table, card, seat, view) =>
  view.seat === null || view.seat === seat || table.openHands ? card : {};

/** @param {CardBelief} belief @param {boolean} withTurn */
function beliefTag(belief, withTurn) {
  const source = withTurn && belief.turn && el("span", {}, `turn ${belief.turn}`);
  return el(".belief", { title: belief.text }, el("b", {}, belief.label), source);
}

/** @param {Table} table @param {Card} card @param {number} seat @param {View} view */
export function describe(table, card, seat, view) {
  const hidden = isFaceDown(table, view, seat);
  const inferred = inferredOf(table, card, seat, view);
  /** @param {number[]} list */
  const names = (list) => (list ?? []).map((index) => table.clues[index].name).join(", ");
  const shown = !hidden && card.face !== undefined;
  const marks = shown ? marksOf(card) : [];
  const could = [...(inferred.could ?? "")].flatMap((n, face) => (n === "0" ? [] : [longName(table, face)]));
  return (
    [
      [
        shown ? longName(table, card.face) : "face down",
        shown && card.supposed && "a guess",
        ...marks,
        card.chop && "on chop",
        inferred.newChop && "the new chop",
      ]
        .filter(Boolean)
        .join(", "),
      card.yes?.length && `Clued ${names(card.yes)}`,
      card.no?.length && `Not ${names(card.no)}`,
      could.length &&
        `To its holder it could be ${could.length > 8 ? `any of ${could.length} cards` : could.join(", ")}`,
      inferred.belief && `By the conventions it is ${inferred.belief.text}`,
      inferred.odds &&
        (card.odds.includes("?")
          ? "Unrecorded cards may rule some of that out, so no odds are given"
          : `Playable ${card.odds[0]}, critical ${card.odds[1]}, trash ${card.odds[2]}`),
    ]
      .filter(Boolean)
      .join(". ") + "."
  );
}

/** @param {Table} table @param {Card} card @param {number} slot @param {number} seat @param {View} view */
function cardView(table, card, slot, seat, view) {
  const hidden = isFaceDown(table, view, seat);
  const shown = !hidden && card.face !== undefined;
  const { belief, newChop } = inferredOf(table, card, seat, view);
  const picked = view.picked?.includes(card.id);
  const classes = [
    shown ? "" : "back",
    card.touched && "touched",
    shown && card.supposed && "supposed",
    view.lit?.includes(card.id) && "lit",
  ];
  const face = el(
    `button.card.${classes.filter(Boolean).join(".")}`,
    {
      type: "button",
      style: shown && suitOf(table, card.face).paint,
      "aria-label": `${table.players[seat]}, slot ${slot}: ${describe(table, card, seat, view)}`,
      "aria-pressed": String(Boolean(picked)),
      "data-key": `card ${seat} ${slot}`,
      "data-card": card.id,
      onclick: () => view.onCard(card, seat, slot),
    },
    el("span.slot", {}, slot),
    el(
      "span.face",
      {},
      shown ? shortName(table, card.face) + (card.supposed ? "?" : "") : (view.backText?.(card) ?? "?"),
    ),
    shown &&
      el(
        "span.marks",
        {},
        marksOf(card).map((mark) => el(`i.${mark}`, {}, MARKS[mark])),
      ),
    (card.chop || newChop) && el("span.chop", {}, newChop ? "new chop" : "chop"),
  );
  const chips = clueChips(table, card, hidden);
  if (hidden)
    return el(".held", {}, face, chips, belief && beliefTag(belief, true), card.could && possibilities(table, card));
  if (belief) chips.append(beliefTag(belief, false));
  return el(".held", {}, face, chips);
}

/** @param {Table} table @param {Frame} frame @param {View} view */
function hands(table, frame, view) {
  return frame.hands.map((cards, seat) =>
    el(
      `.hand.${seat === frame.seat ? "moving" : ""}.${seat === view.seat ? "own" : ""}`,
      { "data-seat": seat },
      el(
        ".who",
        {},
        el("bdi", {}, table.players[seat]),
        seat === frame.seat && el("small", {}, "to move"),
        view.beside?.(seat),
      ),
      el(
        ".cards",
        {},
        cards.map((card, n) => cardView(table, card, n + 1, seat, view)),
      ),
    ),
  );
}

/** @param {Table} table */
export function legend(table, withMove = false) {
  /** @param {unknown} sample @param {unknown} label */
  const entry = (sample, label) => el("span", {}, sample, " ", label);
  return el(
    "p.legend",
    {},
    entry(el("i.playable", {}, MARKS.playable), "playable"),
    entry(el("i.critical", {}, MARKS.critical), term(table.terms, "critical")),
    entry(el("i.trash", {}, MARKS.trash), term(table.terms, "trash")),
    entry(el("i.ring"), "clued"),
    term(table.terms, "chop"),
    term(table.terms, "slot", "new cards go to slot 1"),
    withMove && entry(el("span.belief", {}, el("b", {}, "R2")), "what its holder should believe"),
    withMove && entry("▼", "the move about to be made"),
  );
}

/** @param {Table} table @param {Frame} frame @param {View} view */
export const board = (table, frame, view) => [
  status(table, frame),
  fireworks(table, frame, view.onFirework),
  hands(table, frame, view),
];
