// One puzzle. The hidden cards arrive only with the verdict.
import { board, legend } from "../board/board.js";
import { picker } from "../board/picker.js";
import { button, el, redraw } from "../shared/elements.js";
import { ask, go, tell } from "../shared/server.js";
import { prose } from "../shared/terms.js";
/** @import { View } from "../board/board.js" */
/** @import { MoveNumbers } from "../board/picker.js" */
/** @import { Card, PracticePage, PuzzleVerdict } from "../payloads.js" */

/** @param {HTMLElement} root @param {PracticePage} data */
export function mountPractice(root, data) {
  const { table } = data;
  const seat = data.frame.seat;
  /** @type {Card} */
  let picked = null;
  /** @type {PuzzleVerdict} */
  let verdict = null;
  let waiting = false;

  /** @param {MoveNumbers} move */
  async function answer(move) {
    if (waiting) return;
    waiting = true;
    verdict = await ask("attempt", { game: data.game, turn: data.frame.turn, move });
    waiting = false;
    picked = null;
    draw();
    root.querySelector(".verdict")?.focus();
  }

  function result() {
    const others = verdict.others.map((text) => el("li", {}, prose(table.terms, text)));
    // A solved puzzle leaves the queue, and a missed one goes to its end, so the same place is next.
    const next = () => {
      tell("next-puzzle", Date.now());
      scrollTo(0, 0);
    };
    return el(
      `.callout.verdict.${verdict.solved ? "good" : "mistake"}`,
      { tabindex: -1, role: "status" },
      el("h3", {}, verdict.solved ? "✓ That is a sound move." : "Not this time."),
      el("p", {}, prose(table.terms, verdict.reason)),
      others.length > 0 && [el("b", {}, verdict.solved ? "Also sound:" : "Better:"), el("ul", {}, others)],
      el("p", {}, el("b", {}, "In the game: "), prose(table.terms, verdict.game)),
      el(
        ".tools",
        {},
        button("Next puzzle", next, {}, "primary"),
        button("See it in the game", () => go(data.review)),
      ),
    );
  }

  function draw() {
    /** @type {View} */
    const view = {
      seat: verdict ? null : seat,
      picked: picked && [picked.id],
      onCard(card) {
        picked = verdict || picked === card ? null : card;
        draw();
        root.querySelector(".picker button")?.focus();
      },
    };
    const prompt = "Click one of your cards to play or discard it, or a teammate's card to clue it.";
    redraw(
      root,
      el("h2", {}, `You are ${table.players[seat]}, on turn ${data.frame.turn}. What would you do?`),
      data.recent.length > 0 && el("p.quiet", {}, `Just before: ${data.recent.join(" ")}`),
      el(".board", {}, board(table, (verdict ?? data).frame, view)),
      verdict
        ? result()
        : [picker(data.choices, picked, answer, prompt), button("Skip this one", () => go(data.skip), {}, "small")],
      legend(table),
    );
  }
  draw();
}
