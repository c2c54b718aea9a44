// Changes to a recording's draft, as plain data. analyzer/recording/changes.py merges them.
/** @import { Draft, DraftEntry, GameDetails } from "../payloads.js" */

/** @typedef {DraftEntry["says"]} Says */
// The turn is only for putting an edit into words.
/** @typedef {import("../payloads.js").Edit & { turn?: number }} Edit */
// Its edits of entries, and the other fields before and after it.
/** @typedef {{ edits: Edit[], was: GameDetails, now: GameDetails }} Change */

// `randomUUID` needs https, which a phone on the local network does not have.
export const newId = () => [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join("-");
/** @param {Says} says */
export const newEntry = (says) => ({ id: newId(), says });
/** @param {{ says: Says }} entry */
export const takesTurn = ({ says }) => !says.arrange && !says.hand;
/** @param {DraftEntry[]} entries @param {string} id */
export const placeOf = (entries, id) => entries.findIndex((entry) => entry.id === id);

// A field that is null counts as left out.
/** @param {any} a @param {any} b @returns {boolean} */
export function isSame(a, b) {
  if (!(a instanceof Object && b instanceof Object)) return (a ?? null) === (b ?? null);
  return Object.keys({ ...a, ...b }).every((key) => isSame(a[key], b[key]));
}

/** @param {unknown[]} some @param {unknown[]} others */
export function entriesInCommon(some, others) {
  const first = some.findIndex((entry, n) => !isSame(entry, others[n]));
  return first < 0 ? some.length : first;
}

// Where an entry that is not in the list belongs, or -1 if both of its neighbours are gone.
/** @param {DraftEntry[]} entries @param {Edit} edit */
function gapFor(entries, { after, before }) {
  if (!before) return entries.length;
  const [left, right] = [placeOf(entries, after), placeOf(entries, before)];
  return right >= 0 ? right : left >= 0 ? left + 1 : -1;
}

/** @param {DraftEntry[]} entries @param {Edit} edit */
function edited(entries, edit) {
  const [place, now] = [placeOf(entries, edit.entry), edit.now ? [{ id: edit.entry, says: edit.now }] : []];
  if (place >= 0) return entries.toSpliced(place, 1, ...now);
  const gap = gapFor(entries, edit);
  return gap < 0 ? entries : entries.toSpliced(gap, 0, ...now);
}

// As the draft will be if the server takes the change.
/** @param {Draft} draft @param {Change} change */
export const applied = (draft, change) => ({
  ...draft,
  ...change.now,
  entries: change.edits.reduce(edited, draft.entries),
});

// From the draft that was on the screen to the same with other fields.
/** @param {Draft} draft @param {Partial<Draft>} target */
export function changeOf(draft, { entries: wanted = draft.entries, ...fields }) {
  /** @type {Change} */
  const change = { edits: [], was: {}, now: {} };
  let { entries } = draft;
  /** @param {string} entry @param {number} place @param {Says | null} now */
  function edit(entry, place, now) {
    const was = entries[place]?.id === entry ? entries[place].says : null;
    if (isSame(was, now)) return;
    const [after, before] = [entries[place - 1]?.id, entries[was ? place + 1 : place]?.id];
    change.edits.push({ entry, was, now, after, before, turn: entries.slice(0, place).filter(takesTurn).length + 1 });
    entries = edited(entries, change.edits.at(-1));
  }
  for (const { id } of draft.entries) if (placeOf(wanted, id) < 0) edit(id, placeOf(entries, id), null);
  wanted.forEach(({ id, says }, place) => edit(id, place, says));
  for (const name of /** @type {(keyof GameDetails)[]} */ (Object.keys(fields))) {
    if (isSame(draft[name], fields[name])) continue;
    change.was = { ...change.was, [name]: draft[name] };
    change.now = { ...change.now, [name]: fields[name] };
  }
  return change;
}

/** @param {Change} change */
export const isEmpty = (change) => !change.edits.length && !Object.keys(change.now).length;

/** @param {Change} change */
export const reversed = ({ edits, was, now }) => ({
  edits: edits.map((edit) => ({ ...edit, was: edit.now, now: edit.was })).reverse(),
  was: now,
  now: was,
});

// A refused change made again, over whatever stands there now. Null if it has no place any more.
/** @param {Draft} draft @param {Change} change */
export function insisted(draft, change) {
  let { entries } = draft;
  for (const edit of change.edits) {
    const isLost = placeOf(entries, edit.entry) < 0 && edit.now && (edit.was || gapFor(entries, edit) < 0);
    if (isLost && placeOf(entries, edit.after) < 0 && placeOf(entries, edit.before) < 0) return null;
    // One that was last when it was changed goes back behind its neighbour, not to the end.
    const before = edit.was && !edit.before ? entries[placeOf(entries, edit.after) + 1]?.id : edit.before;
    entries = edited(entries, { ...edit, before });
  }
  return changeOf(draft, { ...change.now, entries });
}

/** @typedef {{ draft: GameDetails & { actions: Says[], final_hands: Record<string, string[]> } }} OldDraft */

// The last release kept a whole draft, and the moves of the revision that it was made from. They
// get the ids that the server gives to that revision. The other fields' old values are not known,
// so the last change is refused, and so shown, wherever the server has something else.
/** @param {{ revision: string, base: Says[], sent?: OldDraft, next?: OldDraft }} unsent */
export function fromWholeDraft({ revision, base, sent, next }) {
  const { actions, final_hands: hands, options, deck, ended } = (next ?? sent).draft;
  const old = base.map((says, n) => ({ id: `${revision} ${n}`, says }));
  const head = entriesInCommon(base, actions);
  const tail = entriesInCommon(base.slice(head).reverse(), actions.slice(head).reverse());
  /** @type {Change[]} */
  const changes = [];
  let draft = { entries: old };
  /** @param {number} place @param {number} removed @param {...DraftEntry} entries */
  function splice(place, removed, ...entries) {
    changes.push(changeOf(draft, { entries: draft.entries.toSpliced(place, removed, ...entries) }));
    draft = applied(draft, changes.at(-1));
  }
  for (let n = head; n < actions.length - tail; n++) {
    const isOld = n < base.length - tail;
    splice(n, Number(isOld), { id: isOld ? old[n].id : newId(), says: actions[n] });
  }
  while (draft.entries.length > actions.length) splice(actions.length - tail, 1);
  const named = Object.entries(hands).map(([player, hand]) => ({
    id: `${revision} hand ${player}`,
    says: { player, hand },
  }));
  const first = deck.findIndex((name) => name !== "?");
  const now = { options, deck: first < 0 ? [] : deck.slice(first), ended };
  /** @type {Change} */
  const rest = {
    ...changeOf(draft, { entries: [...draft.entries, ...named] }),
    was: { options, deck: [], ended: ended ? null : {} },
    now,
  };
  return [...changes.filter((change) => !isEmpty(change)), rest];
}
