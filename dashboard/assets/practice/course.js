// The list of lessons. A newcomer has no name here yet, so the browser remembers which are done.
import { el, redraw } from "../shared/elements.js";
/** @import { Course, ListedLesson } from "../payloads.js" */

/** @param {string} name */
const keyOf = (name) => `lesson ${name}`;

/** @param {string} name @param {string} result */
export const rememberLesson = (name, result) => localStorage.setItem(keyOf(name), result);

/** @param {HTMLElement} root @param {Course} course */
export function mountCourse(root, { lessons }) {
  const next = lessons.find(({ name }) => !localStorage.getItem(keyOf(name)));

  /** @param {ListedLesson} lesson */
  function row(lesson) {
    const result = localStorage.getItem(keyOf(lesson.name));
    const title = `${lessons.indexOf(lesson) + 1}. ${lesson.title}`;
    return el(
      "li",
      {},
      el("div", {}, el("b", {}, title), result && el("span.done", {}, ` ✓ ${result}`), el("p.quiet", {}, lesson.rule)),
      el(
        `a.button.${lesson === next ? "primary" : ""}`,
        { href: lesson.address, "aria-label": `${result ? "Repeat" : "Start"} ${lesson.title}` },
        result ? "Repeat" : "Start",
      ),
    );
  }

  /** @param {boolean} isExtra */
  const list = (isExtra) => el("ul.plain.steps", {}, lessons.filter((each) => each.isExtra === isExtra).map(row));
  redraw(root, list(false), el("h3", {}, "For those who want more"), list(true));
}
