// The walk-through's cards: a key moment's question, its answer, and the lesson (see board/walk_data.py).
import { picker } from "../board/picker.js";
import { button, el } from "../shared/elements.js";
import { prose } from "../shared/terms.js";
/** @import { MoveNumbers } from "../board/picker.js" */
/** @import { AnswerVerdict, Card, Frame, KeyMoment, Table, WalkLesson } from "../payloads.js" */
/** @import { Place } from "./address.js" */

/**
 * @param {Table} table @param {KeyMoment} moment @param {string} mover @param {Card} picked
 * @param {(move: MoveNumbers) => void} onAnswer
 */
export function question(table, moment, mover, picked, onAnswer) {
  const prompt = "Click one of your cards to play or discard it, or a teammate's card to clue it.";
  return [
    el("h2", {}, `You are ${mover}. What would you do?`),
    moment.recent.length > 0 && el("p.quiet", {}, `Just before: ${moment.recent.join(" ")}`),
    moment.choices.length
      ? picker(moment.choices, picked, onAnswer, prompt)
      : el("p", {}, "Without grades no answer can be judged. Think it over, and then press Reveal."),
  ];
}

/** @param {KeyMoment} moment @param {string} answer */
export const chosen = (moment, answer) => moment?.choices.find((choice) => choice.move.join(".") === answer);

/** @param {Table} table @param {KeyMoment} moment @param {Frame} frame @param {AnswerVerdict} verdict */
export function reveal(table, moment, frame, verdict) {
  /** @param {string} title @param {string} text */
  const part = (title, text, classes = "") =>
    text && el(`p.${classes}`, {}, el("b", {}, `${title} `), prose(table.terms, text));
  return [
    verdict &&
      part(
        verdict.sound ? "✓ Sound." : "Not this time.",
        verdict.text,
        `callout.answer.${verdict.sound ? "good" : "mistake"}`,
      ),
    el(`h2.${moment.tone}`, {}, moment.title),
    part("What happened.", moment.happened),
    part("Why.", moment.why || (moment.tone === "good" && frame.meaning?.text)),
    part("Better.", moment.better, "better"),
  ];
}

/** @param {Table} table @param {WalkLesson} lesson */
export const closing = (table, lesson) => [
  el("h2", {}, "The lesson"),
  el("p.headline", {}, prose(table.terms, lesson.text)),
  lesson.tip && el("p", {}, prose(table.terms, lesson.tip)),
];

// The step after the last moment is the lesson.
/** @param {Place} now @param {number} moments @param {(by: number) => void} onStep @param {() => void} onLeave */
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
