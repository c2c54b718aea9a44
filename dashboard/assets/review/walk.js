// The walk-through's cards: a key moment's question, its answer, and the lesson (see board/walk_data.py).
import { picker } from "../board/picker.js";
import { button, el } from "../shared/elements.js";
import { prose } from "../shared/terms.js";
import { verdict } from "./coach.js";

export function question(table, moment, mover, picked, onAnswer) {
  const prompt = "Click one of your cards to play or discard it, or a teammate's card to clue it.";
  return [
    el("h2", {}, `You are ${mover}. What would you do?`),
    moment.recent.length > 0 && el("p.quiet", {}, `Just before: ${moment.recent.join(" ")}`),
    moment.choices.length > 0 && picker(moment.choices, picked, onAnswer, prompt),
  ];
}

export function reveal(table, moment, frame, answer) {
  const chosen = moment.choices.find((choice) => choice.move.join(".") === answer);
  const part = (title, text, classes = "") =>
    text && el(`p.${classes}`, {}, el("b", {}, `${title} `), prose(table.terms, text));
  return [
    chosen &&
      part(
        chosen.sound ? "✓ Sound." : "Not this time.",
        chosen.verdict,
        `callout.answer.${chosen.sound ? "good" : "mistake"}`,
      ),
    el(`h2.${moment.tone}`, {}, moment.title),
    part("What happened.", moment.happened),
    part("Why.", moment.why || (moment.tone === "good" && frame.meaning?.text)),
    part(frame.better?.source === "better" ? "Better." : "The coach.", moment.better, "better"),
    part("In hindsight.", moment.hindsight, "better"),
    frame.playedOut && frame.playedOut.tone !== "none" && verdict(table, frame.playedOut),
  ];
}

export const closing = (table, lesson) => [
  el("h2", {}, "The lesson"),
  el("p.headline", {}, prose(table.terms, lesson.text)),
  lesson.tip && el("p", {}, prose(table.terms, lesson.tip)),
];

// The step after the last moment is the lesson.
export function controls(now, moments, onStep, onLeave) {
  const isOver = now.moment > moments;
  const next = now.shown === null ? "Reveal ›" : "Next ›";
  return [
    el("b.mode", {}, isOver ? "The lesson" : `Moment ${now.moment} of ${moments}`),
    button("‹ Back", () => onStep(-1), { disabled: now.moment === 1 && now.shown === null }, "small"),
    isOver
      ? button("Finish", onLeave, { "data-key": "onward" }, "small.primary")
      : button(next, () => onStep(1), { "data-key": "onward" }, "small.primary"),
    !isOver &&
      button("✕", onLeave, { "aria-label": "Leave the walk-through", title: "Leave the walk-through" }, "small"),
  ];
}
