// The editor of a turn's note. It outlives every redraw, and keeps what was typed for each turn until it is saved.
import { button, el } from "../shared/elements.js";
import { ask } from "../shared/server.js";

/** @param {(turn: number, text: string) => void} onSaved */
export function noteEditor(onSaved) {
  /** @type {Record<number, string>} */
  const drafts = {};
  /** @type {number} */
  let turn = null;
  const field = el("textarea", {
    rows: 2,
    maxlength: 2000,
    "aria-label": "Note",
    oninput: () => (drafts[turn] = field.value),
  });
  const summary = el("summary");
  const node = el("details.note-editor", {}, summary, field, button("Save note", save, {}, "small"));

  async function save() {
    const note = { turn, text: field.value };
    const saved = await ask("note", note);
    if (!saved) return;
    if (drafts[note.turn] === note.text) delete drafts[note.turn];
    onSaved(note.turn, saved.text);
  }

  /** @param {number} next @param {string} saved */
  function turnTo(next, saved) {
    if (next !== turn) node.open = next in drafts;
    turn = next;
    const text = drafts[turn] ?? saved ?? "";
    if (field.value !== text) field.value = text;
    summary.textContent = saved ? "Edit the note" : "Add a note to this turn";
  }
  return { node, turnTo };
}
