// A lesson or a set of homework. On a page, a puzzle's hidden cards arrive only with its verdict.
import { legend } from "../board/board.js";
import { picker } from "../board/picker.js";
import { drawSeated, logEntry } from "../board/seated.js";
import { button, el, redraw } from "../shared/elements.js";
import { ask, go } from "../shared/server.js";
import { prose } from "../shared/terms.js";
import { ignoreDoubleTaps } from "../shared/touch.js";
import { rememberLesson } from "./course.js";
/** @import { MoveNumbers } from "../board/picker.js" */
/** @import { Card, Frame, Posed, PuzzleSet, PuzzleVerdict } from "../payloads.js" */

// What cardboard shows, and the clues that a player would remember.
/** @param {Frame} frame @returns {Frame} */
const withoutMarks = (frame) => ({
  ...frame,
  hands: frame.hands.map((cards) => cards.map(({ id, face, touched, yes, no }) => ({ id, face, touched, yes, no }))),
});

/** @param {HTMLElement} root @param {PuzzleSet} set @param {AbortSignal} signal */
export function mountSet(root, set, signal) {
  const isFile = !set.download;
  const puzzles = [...set.puzzles];
  /** @type {boolean[]} */
  const results = []; // of the first try at each puzzle
  let queue = set.keys.map((_, place) => place);
  let isRetry = false;
  let isExample = Boolean(set.example);
  let hasMarks = false;
  let hadHelp = false;
  let isWaiting = false;
  /** @type {Card} */
  let picked = null;
  /** @type {PuzzleVerdict & { move: MoveNumbers }} */
  let judged = null;

  const progressBox = el("ol.progress");
  const boardBox = el(".board");
  const dockBox = el(".dock", { tabindex: -1 });
  const footer = el(".small-print");
  const download = !isFile && el("a.button.small", { href: set.download, download: true }, "Download, to take home");
  const ideaBox = el(".idea");
  root.className = "sitting";
  redraw(root, el("header", {}, el("h1", {}, set.title), progressBox), ideaBox, boardBox, dockBox, footer);
  ignoreDoubleTaps(root, signal);

  /** @param {Posed} puzzle @param {MoveNumbers} move */
  const choiceOf = (puzzle, move) => puzzle.choices.find((choice) => String(choice.move) === String(move));
  /** @param {Posed} puzzle @param {string} text */
  const words = (puzzle, text) => text && el("p", {}, prose(puzzle.table.terms, text));

  /** @template T @param {() => Promise<T>} question */
  async function waitFor(question) {
    isWaiting = true;
    root.setAttribute("aria-busy", "true");
    const reply = await question();
    isWaiting = false;
    root.setAttribute("aria-busy", "false");
    return reply;
  }

  /** @param {MoveNumbers} move */
  async function answer(move) {
    if (isWaiting) return;
    const place = queue[0];
    const { solution } = puzzles[place];
    const reply = isFile
      ? { verdict: choiceOf(puzzles[place], move).verdict, solution, review: null, comesBack: "" }
      : await waitFor(() => ask("attempt", { key: set.keys[place], move, hadHelp, isRetry }));
    if (!reply) return;
    judged = { ...reply, move };
    results[place] ??= reply.verdict.sound;
    picked = null;
    draw();
    dockBox.focus();
  }

  // A puzzle that the server cannot give stays where it is, to be asked for again or skipped.
  /** @param {number[]} places */
  async function goOn(places) {
    if (isWaiting) return;
    const [place] = places;
    if (places.length) puzzles[place] ??= await waitFor(() => ask("puzzle", { key: set.keys[place] }));
    [queue, isExample, judged, picked, hadHelp] = [places, false, null, null, hasMarks];
    if (!queue.length && set.lesson && !isFile && results.length) rememberLesson(set.lesson, score());
    draw();
    scrollTo(0, 0);
    dockBox.focus({ preventScroll: true });
  }

  const next = () => goOn(queue.slice(1));
  const score = () => `${results.filter(Boolean).length} of ${set.keys.length}`;

  function toggleMarks() {
    hasMarks = !hasMarks;
    hadHelp = true;
    draw();
  }

  /** @param {Card} card */
  function pick(card) {
    if (isExample || judged) return;
    picked = picked?.id === card.id ? null : card;
    draw();
    dockBox.querySelector(".picker")?.scrollIntoView({ block: "nearest" });
    if (picked) dockBox.focus({ preventScroll: true });
  }

  /** @param {Posed} puzzle */
  const recent = (puzzle) =>
    puzzle.recent.length > 0 &&
    el(
      "ol.log",
      { "aria-label": "The last moves" },
      puzzle.recent.map((entry) => logEntry(puzzle.table, entry)),
    );

  function examplePanel() {
    const { puzzle, right, tempting } = set.example;
    return [
      recent(puzzle),
      el(".callout.good", {}, el("h2", {}, "The right move here"), words(puzzle, right.text)),
      el(".callout.mistake", {}, words(puzzle, tempting)),
      el(
        ".tools",
        {},
        button("Now you try", () => goOn(queue), {}, "primary"),
      ),
    ];
  }

  /** @param {Posed} puzzle */
  function questionPanel(puzzle) {
    const prompt = "Pick a card: yours to play or discard, or a teammate's to clue.";
    const note = hasMarks && puzzle.frame.hands.flat().find((card) => card.id === picked?.id)?.note;
    return [
      recent(puzzle),
      note ? words(puzzle, note) : el("h2", {}, "What would you do?"),
      picker(puzzle.choices, picked, answer, prompt),
      el(
        ".tools.spread",
        {},
        button(hasMarks ? "Hide the marks" : "Show the marks", toggleMarks, { "data-key": "marks" }, "small"),
        button("Skip", next, {}, "link"),
      ),
    ];
  }

  /** @param {Posed} puzzle */
  function verdictPanel(puzzle) {
    const { verdict, solution, move, review, comesBack } = judged;
    const others = solution.moves.filter((other) => String(other.move) !== String(move));
    const list = others.map(({ text }) => el("li", {}, prose(puzzle.table.terms, text)));
    return [
      el(
        `.callout.verdict.${verdict.sound ? "good" : "mistake"}`,
        { role: "status" },
        el("h2", {}, verdict.sound ? "✓ That is a sound move." : "Not this time."),
        words(puzzle, verdict.text),
        list.length > 0 && [el("b", {}, verdict.sound ? "Also sound:" : "Better:"), el("ul", {}, list)],
        words(puzzle, solution.story),
        comesBack && el("p.quiet", {}, comesBack),
      ),
      el(
        ".tools",
        {},
        button(queue.length > 1 ? "Next puzzle" : "See how it went", next, {}, "primary"),
        review && el("a", { href: review, target: "_blank" }, "See it in the game"),
      ),
    ];
  }

  function missingPanel() {
    const again = button("Try again", () => goOn(queue), {}, "primary");
    return [el("p", {}, "This puzzle could not be opened."), el(".tools", {}, again, button("Skip", next))];
  }

  function endingPanel() {
    const missed = set.keys.map((_, place) => place).filter((place) => !results[place]);
    const retry = () => {
      isRetry = true;
      goOn(missed);
    };
    const isKept = !isFile && !set.lesson && results.includes(false);
    return el(
      ".ending",
      {},
      el("h2", {}, el("b", {}, score()), " right at the first try"),
      set.rule && el("p.better", {}, el("b", {}, "To remember: "), set.rule),
      isKept && el("p.quiet", {}, "Those that you missed will come back under Practice when they are due."),
      el(
        ".tools",
        {},
        set.onward.map(({ label, address }, n) => button(label, () => go(address), {}, n ? "" : "primary")),
        missed.length > 0 && button(`Try the missed ${missed.length > 1 ? "ones" : "one"} again`, retry),
      ),
    );
  }

  function drawProgress() {
    const dot = (/** @type {string} */ _, /** @type {number} */ place) => {
      const state = results[place] === undefined ? "open" : results[place] ? "solved" : "missed";
      const isCurrent = !isExample && place === queue[0];
      const attributes = { "aria-label": `Puzzle ${place + 1}, ${state}`, "aria-current": isCurrent && "step" };
      return el(`li.${state}`, attributes, { open: place + 1, solved: "✓", missed: "✗" }[state]);
    };
    redraw(progressBox, set.keys.map(dot));
  }

  /** @param {Posed} puzzle */
  function drawBoard(puzzle) {
    const { table, frame, recent } = puzzle;
    const isMarked = hasMarks || isExample || Boolean(judged);
    const advised = judged ? !judged.verdict.sound && judged.solution.moves[0] : isExample && set.example.right;
    const shown = judged?.solution.frame ?? (isMarked ? frame : withoutMarks(frame));
    drawSeated(boardBox, table, shown, frame.seat, {
      seat: judged ? null : frame.seat,
      picked: picked ? [picked.id] : (advised || judged) && choiceOf(puzzle, (advised || judged).move).cards,
      lit: recent.at(-1)?.pointed,
      onCard: pick,
    });
    boardBox.classList.toggle("bare", !isMarked);
    redraw(
      footer,
      isMarked && legend(table),
      el("p.quiet", {}, `Discarded cards are listed under their fireworks. ${puzzle.about}`),
      download,
    );
  }

  function draw() {
    const puzzle = isExample ? set.example.puzzle : puzzles[queue[0]];
    root.dataset.seats = String(puzzle?.table.players.length ?? "");
    boardBox.hidden = !puzzle;
    drawProgress();
    redraw(ideaBox, isExample && set.example.idea.map((text) => words(puzzle, text)));
    if (puzzle) drawBoard(puzzle);
    else redraw(footer, download);
    redraw(dockBox, el(".now", {}, panel(puzzle)));
  }

  /** @param {Posed} puzzle */
  function panel(puzzle) {
    if (isExample) return examplePanel();
    if (!queue.length) return endingPanel();
    if (!puzzle) return missingPanel();
    return judged ? verdictPanel(puzzle) : questionPanel(puzzle);
  }

  draw();
}
