// The steppable board, and the comments beside it. It draws the place that the address names.
import { board, describe, isFaceDown, legend } from "../board/board.js";
import { picker } from "../board/picker.js";
import { button, el, redraw } from "../shared/elements.js";
import { ask, go } from "../shared/server.js";
import { prose } from "../shared/terms.js";
import * as address from "./address.js";
import { clamp } from "./address.js";
import { drawBetter, drawLinks } from "./arrows.js";
import { gradeCard, hintList } from "./coach.js";
import { moveList } from "./move-list.js";
import { noteEditor } from "./notes.js";
import * as walk from "./walk.js";
import { keepInSight, markTurn, mountTabs, openStory, scrollToBoard, showTab } from "./workspace.js";
/** @import { View } from "../board/board.js" */
/** @import { MoveNumbers } from "../board/picker.js" */
/** @import { AnswerVerdict, Card, Comment, Frame, Hint, ReviewPage, WhatIf } from "../payloads.js" */
/** @import { Place } from "./address.js" */

const SOLVING = "…";
/** @param {WhatIf} branch @param {string} best */
const withBest = (branch, best) => ({ ...branch, frame: { ...branch.frame, best } });

/** @param {HTMLElement} root @param {ReviewPage} first @param {AbortSignal} signal */
export function mountReview(root, first, signal) {
  let data = first;
  let { table, frames } = data;
  const page = location.pathname;
  /** @type {{ card: Card, seat: number, slot: number }} */
  let picked = null;
  /** @type {WhatIf} */
  let branch = null;
  let revealed = false; // in a seat's view, the reader has asked for what may name its cards
  /** @type {Hint[]} */
  let hints = null; // the coach's, for the what-if's position, once they are asked for
  let withHindsight = false; // the reader has asked for the advice that needs every card in sight
  /** @type {AnswerVerdict} */
  let verdict = null; // on the answer to a key moment

  const place = () => address.read(data);
  /** @param {Partial<Place>} changes @param {boolean} [replace] */
  const move = (changes, replace) => address.move({ ...place(), ...changes }, replace);
  /** @param {number} by */
  const walkBy = (by) => address.walkBy(data, by);
  const leaveWalk = () => move({ seat: null });

  /** @param {string} text */
  const tried = (text) => text.split("_").filter(Boolean);
  /** @param {Place} now */
  const questionAt = (now) => ({
    turn: now.turn,
    moves: tried(now.try).map((text) => /** @type {MoveNumbers} */ (text.split(".").map(Number))),
  });
  const undo = () => move({ try: tried(place().try).slice(0, -1).join("_") });
  const back = () => move({ line: null, try: null });

  /** @param {number} by */
  function step(by) {
    const now = place();
    if (now.moment) return walkBy(by);
    if (now.try !== null) return by < 0 && undo();
    if (now.line !== null) return move({ line: clamp(now.line + by, 0, data.lines[now.turn].length - 1) });
    return move({ turn: clamp(now.turn + by, 1, frames.length) });
  }

  const slider = el("input", { type: "range", min: 1, "aria-label": "Turn" });
  let dragging = false;
  slider.addEventListener("input", () => {
    move(place().line === null ? { turn: slider.valueAsNumber } : { line: slider.valueAsNumber - 1 }, dragging);
    dragging = true; // one drag is one entry in the history
  });
  slider.addEventListener("change", () => (dragging = false));
  /** @param {string} sign @param {string} label @param {number} by */
  const stepper = (sign, label, by) => button(sign, () => step(by), { "aria-label": label, title: label });
  const controls = el(
    ".controls",
    {},
    stepper("«", "First turn", -999),
    stepper("‹", "Previous turn", -1),
    slider,
    stepper("›", "Next turn", 1),
    stepper("»", "End of the game", 999),
  );
  const bar = el(".tools.views");
  const caption = el("p.caption", { "aria-live": "polite" });
  const body = el(".board");
  const key = el("div");
  const editor = noteEditor((turn, text) => {
    data = { ...data, notes: { ...data.notes, [turn]: text } };
    draw();
  });
  const comment = el(".comment");
  const [workspace, list, pane] = ["workspace", "moves", "pane-turn"].map((id) => document.getElementById(id));
  root.replaceChildren(controls, bar, caption, body);
  pane.replaceChildren(comment, editor.node, key);
  mountTabs(table.players.length, signal);

  /** @param {Place} now */
  function viewButtons(now) {
    if (now.moment) return walk.controls(now, data.walk.moments.length, walkBy, leaveWalk);
    if (now.line !== null)
      return [el("b.mode", {}, "Hindsight's line: not what happened"), button("Back to the game", back, {}, "small")];
    const seats = [null, ...table.players.keys()].map((seat) =>
      button(
        seat === null ? "All hands" : table.players[seat],
        () => move({ seat }),
        {
          "aria-pressed": String(seat === now.seat),
          "data-key": `seat ${seat}`,
          title: seat === null ? null : `Through the eyes of ${table.players[seat]}`,
        },
        "small",
      ),
    );
    const switcher = el(".switch", { role: "group", "aria-label": "Whose view" }, seats);
    if (now.try !== null) {
      return [
        switcher,
        el(
          ".tools",
          {},
          button("Undo", undo, { disabled: !now.try }, "small"),
          button("Back to the game", back, { "data-key": "what if" }, "small"),
        ),
      ];
    }
    const canTry = data.served && frames[now.turn - 1].seat !== null;
    return [switcher, canTry && button("What if…", () => move({ try: "" }), { "data-key": "what if" }, "small")];
  }

  /** @param {Place} now @param {Frame} frame */
  function captionFor(now, frame) {
    if (now.try !== null) {
      const start = frames[now.turn - 1];
      /** @param {string} name @param {number | string} before @param {number | string} after */
      const change = (name, before, after) =>
        after &&
        after !== SOLVING &&
        ` ${name} ${String(before) === String(after) ? `stays ${after}` : `${before} → ${after}`}.`;
      const effects = now.try && [
        change("Max score", start.max, frame.max),
        change("Hindsight", start.best, frame.best),
      ];
      return [
        el("b.mode", {}, `What if, from turn ${now.turn}: `),
        branch.story.slice(-2).join(" ") || "the game itself does not change.",
        effects,
      ];
    }
    if (!frame.move) {
      return now.line === null ? [el("b", {}, "The end. "), data.ending] : el("b", {}, `That reaches ${frame.score}.`);
    }
    const turn = now.line === null ? `Turn ${frame.turn} of ${frames.length - 1}: ` : `Turn ${frame.turn}: `;
    if (now.moment && now.shown === null) return [el("b", {}, turn), `${table.players[frame.seat]} is to move.`];
    return [el("b", {}, turn), now.seat === frame.seat && now.line === null ? frame.move.fromSeat : frame.move.text];
  }

  /** @param {string} text @param {string} label */
  function offerToReveal(text, label) {
    const onClick = () => {
      revealed = true;
      draw();
    };
    return el(".callout.spoiler", {}, el("p", {}, text), button(label, onClick, { "data-key": "reveal" }, "small"));
  }

  /** @param {Place} now @param {Frame} frame @param {boolean} guarded */
  function whatIfMoves(now, frame, guarded) {
    if (frame.seat === null) return el("p.callout", {}, `The game ends here, with a score of ${frame.score}.`);
    const mover = table.players[frame.seat];
    // The clues that can be given to a hand say what is in it.
    if (guarded && picked?.seat === now.seat && now.seat !== frame.seat) {
      return offerToReveal(`The clues that ${mover} can give would tell you this card.`, "Show the clues");
    }
    const choices = branch.choices.filter((choice) => !guarded || choice.receiver !== now.seat);
    /** @param {MoveNumbers} numbers */
    const onMove = (numbers) => move({ try: [...tried(now.try), numbers.join(".")].join("_") });
    const prompt = `Click one of ${mover}'s cards to play or discard it, or a teammate's to clue it.`;
    const coach =
      hints && guarded && now.seat !== frame.seat
        ? offerToReveal(`The coach's hint for ${mover} may name face-down cards.`, "Show the hint")
        : hints && hintList(table, hints, mover, onMove);
    return [
      picker(choices, picked?.card, onMove, prompt),
      coach ?? button("Hint from the coach", askForHint, { "data-key": "hint" }, "small"),
    ];
  }

  async function askForHint() {
    const asked = location.hash;
    const answer = await ask("hint", questionAt(place()));
    if (!answer || !root.isConnected || asked !== location.hash) return;
    ({ hints } = answer);
    draw();
  }

  /** @param {Place} now @param {Frame} frame */
  function playOutOffer(now, frame) {
    if (!data.canPlayOut || frame.grade.playedOut) return null;
    if (data.playingOut.includes(now.turn))
      return el("p.quiet.working", {}, "Coaches are playing this move out. Its grade will then be refined.");
    const title = "Coaches finish many deals of the unseen cards, after this move and after the best other";
    return button("Play this move out", () => ask("play-out", { turn: now.turn }), { title }, "small");
  }

  /** @param {Place} now @param {Frame} frame */
  function grade(now, frame) {
    const better = data.served && frame.grade.better;
    const onTry = () => move({ try: better.join(".") });
    const tryIt = better && button("Try the better move", onTry, {}, "small");
    return gradeCard(table, frame.grade, tryIt, playOutOffer(now, frame));
  }

  /** @param {Place} now @param {Frame} frame */
  function hindsight(now, frame) {
    if (!data.lines[now.turn]) return null;
    const details = el(
      "details.hindsight",
      { open: withHindsight },
      el("summary", { "data-key": "hindsight" }, "In hindsight"),
      el("p.quiet", {}, frame.hindsight),
      button("Step through hindsight's line", () => move({ line: 0 }), {}, "small"),
    );
    details.addEventListener("toggle", () => (withHindsight = details.open));
    return details;
  }

  /** @param {Place} now @param {Frame} frame */
  function playOnOffer(now, frame) {
    if (!data.playOn || frame.seat === null) return null;
    const seat = now.seat ?? frame.seat;
    const link = `${data.playOn}&turn=${now.turn}&seat=${seat}`;
    return button(
      `Play on as ${table.players[seat]}`,
      () => go(link),
      { title: "Take this seat, with coaches in the others" },
      "small",
    );
  }

  /** @param {Place} now */
  const isGuarded = (now) => now.seat !== null && isFaceDown(table, now, now.seat) && !revealed;
  /** @param {Place} now */
  const isAsking = (now) => Boolean(now.moment) && now.shown === null;

  /** @param {Place} now @param {Frame} frame */
  function meaningShown(now, frame) {
    if (isAsking(now)) return null;
    return !isGuarded(now) || frame.meaning?.safeFor === now.seat ? frame.meaning : null;
  }

  /** @param {Comment} comment */
  const callout = ({ title, text, tone, better }) =>
    el(
      `.callout.${tone}`,
      {},
      el("p", {}, el("b", {}, `${title}. `), prose(table.terms, text)),
      better && el("p.better", {}, prose(table.terms, better)),
    );

  /** @param {Place} now @param {Frame} frame @param {HTMLElement} detail */
  function walkCard(now, frame, detail) {
    const moment = data.walk.moments[now.moment - 1];
    if (!moment) return walk.closing(table, data.walk.lesson);
    if (now.shown !== null) return [detail, walk.reveal(table, moment, frame, verdict), hindsight(now, frame)];
    /** @param {MoveNumbers} numbers */
    const onAnswer = (numbers) => address.answer(now.moment, numbers);
    return [walk.question(table, moment, table.players[frame.seat], picked?.card, onAnswer), detail];
  }

  /** @param {Place} now @param {Frame} frame @param {View} view */
  function comments(now, frame, view) {
    const guarded = isGuarded(now);
    if (now.try !== null) return whatIfMoves(now, frame, guarded);
    const detail =
      picked &&
      el(
        "p.callout",
        {},
        `${table.players[picked.seat]}, slot ${picked.slot}: `,
        describe(table, picked.card, picked.seat, view),
      );
    if (now.moment) return walkCard(now, frame, detail);
    if (now.line !== null) return detail;
    const meaning = meaningShown(now, frame);
    const hasComment = frame.grade || frame.callouts.length || data.lines[now.turn];
    const callouts =
      guarded && (hasComment || (frame.meaning && !meaning))
        ? offerToReveal("The review has a comment on this move. It may name face-down cards.", "Show the comment")
        : [frame.grade && grade(now, frame), frame.callouts.map(callout), hindsight(now, frame)];
    const note = data.notes[now.turn] && el(".callout.note", {}, el("b", {}, "Note: "), data.notes[now.turn]);
    const isQuiet = !(detail || frame.meaning || frame.callouts.length);
    return [
      detail,
      meaning && el("p.callout.meaning", {}, prose(table.terms, meaning.text)),
      callouts,
      isQuiet && el("p.quiet", {}, "Click a card to see what its holder knows of it."),
      el(".tools", {}, playOnOffer(now, frame)),
      note,
    ];
  }

  /** @param {Card} card @param {number} seat @param {number} slot */
  function onCard(card, seat, slot) {
    picked = picked?.card.id === card.id ? null : { card, seat, slot };
    showTab("turn");
    draw();
    pane.scrollTop = 0;
    comment.querySelector(".picker button")?.focus({ preventScroll: true });
  }

  // Where the list hides the comments, a second click on a move shows them.
  /** @param {number} turn */
  function onTurn(turn) {
    if (turn === place().turn) showTab("turn");
    move({ turn, line: null, try: null });
  }

  /** @param {Place} now @param {Frame} frame @param {View} view */
  function drawBoard(now, frame, view) {
    redraw(body, board(table, frame, view));
    drawLinks(body, meaningShown(now, frame));
    if (isGuarded(now) || isAsking(now)) return;
    drawBetter(body, frame.grade?.suggestion);
    if (now.moment)
      body.querySelector(`[data-card="${data.walk.moments[now.moment - 1]?.card}"]`)?.classList.add("at-stake");
  }

  function draw() {
    const now = place();
    if (now.try !== null && !branch) return;
    const imagined = now.try !== null || now.line !== null;
    const sequence = now.line === null ? frames : data.lines[now.turn];
    const index = now.line ?? now.turn - 1;
    const frame = now.try === null ? sequence[index] : branch.frame;
    /** @type {View} */
    const view = {
      seat: now.line === null ? now.seat : null,
      lit: isAsking(now) ? null : frame.move?.cards,
      picked: picked && [picked.card.id],
      onFirework: now.moment ? null : openStory,
      onCard,
    };
    Object.assign(slider, { max: sequence.length, value: index + 1 });
    controls.hidden = now.try !== null || Boolean(now.moment);
    root.classList.toggle("imagined", imagined);
    workspace.classList.toggle("walking", Boolean(now.moment));
    redraw(bar, viewButtons(now));
    redraw(caption, captionFor(now, frame));
    redraw(comment, comments(now, frame, view));
    redraw(key, !(now.moment && !frame.move) && legend(table, now.try === null && !isAsking(now)));
    redraw(list, moveList(data, now.turn, isGuarded(now) ? now.seat : null, onTurn));
    drawBoard(now, frame, view);
    editor.node.hidden = imagined || Boolean(now.moment) || !data.editable;
    editor.turnTo(now.turn, data.notes[now.turn]);
    markTurn(now.turn);
  }

  function follow() {
    const current = list.querySelector("[aria-current]");
    keepInSight(current);
    if (list.contains(document.activeElement)) current.focus({ preventScroll: true });
    keepInSight(body.querySelector(".suggested, .lit")?.closest(".hand") ?? body.querySelector(".moving"));
    pane.scrollTop = 0;
  }

  /** @param {Place} now */
  async function explore(now) {
    const asked = location.hash;
    const isCurrent = () => root.isConnected && asked === location.hash;
    const question = questionAt(now);
    root.ariaBusy = "true";
    const answer = await ask("what-if", question);
    root.ariaBusy = null;
    if (!isCurrent()) return;
    if (!answer) return move({ try: null }, true);
    branch = answer.solvable ? withBest(answer, SOLVING) : answer;
    draw();
    follow();
    if (!answer.solvable) return;
    const solved = await ask("best-in-reach", question);
    if (!isCurrent()) return;
    branch = withBest(answer, solved?.best);
    draw();
  }

  // A report has every answer judged already.
  /** @param {Place} now */
  async function judgeAnswer(now) {
    const asked = location.hash;
    const choice = walk.chosen(data.walk.moments[now.moment - 1], now.answer);
    if (!choice) return;
    const judged = choice.verdict ?? (await ask("walk-answer", { turn: now.turn, move: choice.move }));
    if (!root.isConnected || asked !== location.hash) return;
    verdict = judged;
    draw();
  }

  function showPlace() {
    if (!root.isConnected || location.pathname !== page) return;
    const now = place();
    picked = null;
    revealed = false;
    branch = null;
    hints = null;
    withHindsight = false;
    verdict = null;
    if (now.moment || now.try !== null) showTab("turn");
    if (now.try !== null) return explore(now);
    draw();
    follow();
    judgeAnswer(now);
  }

  /** @type {Record<string, number>} */
  const KEYS = {
    ArrowLeft: -1,
    ArrowRight: 1,
    Home: -999,
    End: 999,
    "[": -table.players.length,
    "]": table.players.length,
  };
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (
      !root.isConnected ||
      event.target.closest("input, textarea, [role=dialog]") ||
      event.altKey ||
      event.ctrlKey ||
      event.metaKey
    )
      return;
    if (event.key === "Escape" && (place().try !== null || place().line !== null)) back();
    else if (event.key === "Escape" && place().moment) leaveWalk();
    if (!(event.key in KEYS)) return;
    event.preventDefault();
    scrollToBoard();
    step(KEYS[event.key]);
  }
  addEventListener("keydown", onKey, { signal });
  addEventListener("resize", () => body.querySelector(".links") && drawLinks(body, frames[place().turn - 1].meaning), {
    signal,
  });
  addEventListener("hashchange", showPlace, { signal });
  showPlace();
  if (address.namesAPlace()) {
    showTab("turn");
    if (scrollY === 0) requestAnimationFrame(scrollToBoard);
  }

  return (/** @type {ReviewPage} */ newer) => {
    const leavesWhatIfAlone = place().try !== null && String(newer.table.players) === String(table.players);
    data = newer;
    ({ table, frames } = data);
    if (!leavesWhatIfAlone) draw();
  };
}
