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
import { holdsFocus, keyHandler } from "./keyboard.js";
import { moveList } from "./move-list.js";
import { noteEditor } from "./notes.js";
import { rivalsFetcher, rivalsTable } from "./rivals.js";
import * as walk from "./walk.js";
import { coverUp, keepInSight, markTurn, mountTabs, openStory, scrollToBoard, showTab } from "./workspace.js";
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
  const caption = el("p.caption", { "aria-live": "polite", tabindex: -1 });
  const body = el(".board");
  const key = el("div");
  const editor = noteEditor((turn, text) => {
    data = { ...data, notes: { ...data.notes, [turn]: text } };
    draw();
  });
  const comment = el(".comment", { tabindex: -1 });
  const showOdds = el("input", {
    type: "checkbox",
    onchange: () => root.classList.toggle("in-depth", showOdds.checked),
  });
  const depth = el("label.depth", {}, showOdds, "Show pace, and the odds of face-down cards");
  const fetchRivals = rivalsFetcher((frame) => comment.querySelector(".rivals")?.replaceWith(rivalsOf(frame)));
  const [workspace, list, pane] = ["workspace", "moves", "pane-turn"].map((id) => document.getElementById(id));
  root.replaceChildren(controls, bar, caption, body);
  pane.replaceChildren(comment, editor.node, key, depth);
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
        !isSeated(now) && change("Hindsight", start.best, frame.best),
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
    return [el("b", {}, turn), now.seat === frame.seat ? frame.move.fromSeat : frame.move.text];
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

  /** @param {Frame} frame */
  function rivalsOf({ seat, grade }) {
    /** @param {MoveNumbers} numbers */
    const onTry = (numbers) => move({ try: numbers.join(".") });
    return rivalsTable(table.players[seat], grade, data.served && onTry);
  }

  /** @param {Place} now @param {Frame} frame */
  function judgement(now, frame) {
    const { grade } = frame;
    const rivals = grade && rivalsOf(frame);
    const callouts = frame.callouts.map(callout);
    return [
      grade && gradeCard(table, grade, playOutOffer(now, frame)),
      grade?.suggestion ? [rivals, callouts] : [callouts, rivals],
      hindsight(now, frame),
    ];
  }

  /** @param {Place} now @param {Frame} frame */
  function hindsight(now, frame) {
    if (!data.lines[now.turn]) return null;
    const details = el(
      "details.hindsight",
      { open: withHindsight },
      el("summary", { "data-key": "hindsight" }, "In hindsight"),
      el("p.quiet", {}, frame.hindsight),
      button(
        `Step through hindsight's line${isSeated(now) ? ", with all hands open" : ""}`,
        () => move({ line: 0, seat: null }),
        {},
        "small",
      ),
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
  const isSeated = (now) => now.seat !== null && isFaceDown(table, now, now.seat);
  /** @param {Place} now */
  const isGuarded = (now) => isSeated(now) && !revealed;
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
    // It is offered on every turn, since that there is a comment would itself say something.
    const callouts = guarded
      ? offerToReveal("Any comment or note on this turn may name face-down cards.", "Show the comment")
      : judgement(now, frame);
    const note =
      !guarded && data.notes[now.turn] && el(".callout.note", {}, el("b", {}, "Note: "), data.notes[now.turn]);
    const isQuiet = !detail && (guarded || !(frame.meaning || frame.callouts.length));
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
    redraw(body, board(table, isSeated(now) ? { ...frame, best: null } : frame, view));
    drawLinks(body, meaningShown(now, frame));
    if (isGuarded(now) || isAsking(now)) return;
    drawBetter(body, frame.grade?.suggestion);
    if (now.moment)
      body.querySelector(`[data-card="${data.walk.moments[now.moment - 1]?.card}"]`)?.classList.add("at-stake");
  }

  function draw() {
    const now = place();
    const [hadFocus, wasInComment] = [holdsFocus(workspace), holdsFocus(comment)];
    coverUp(isSeated(now) ? table.players[now.seat] : null, () => move({ seat: null }));
    if (now.try !== null && !branch) return;
    const imagined = now.try !== null || now.line !== null;
    const sequence = now.line === null ? frames : data.lines[now.turn];
    const index = now.line ?? now.turn - 1;
    const frame = now.try === null ? sequence[index] : branch.frame;
    /** @type {View} */
    const view = {
      seat: now.seat,
      lit: isAsking(now) ? null : frame.move?.cards,
      picked: picked && [picked.card.id],
      onFirework: now.moment || isSeated(now) ? null : openStory,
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
    const isNoteHidden = isGuarded(now) && Boolean(data.notes[now.turn]);
    editor.node.hidden = imagined || Boolean(now.moment) || !data.editable || isNoteHidden;
    editor.turnTo(now.turn, data.notes[now.turn]);
    depth.hidden = Boolean(now.moment) && !isAsking(now);
    markTurn(now.turn);
    fetchRivals(imagined || now.moment || isGuarded(now) ? null : frame);
    if (hadFocus) keepFocus(wasInComment ? comment : caption);
  }

  // In the walk-through, the next thing to do is to pick a card or to go on.
  /** @param {HTMLElement} otherwise */
  function keepFocus(otherwise) {
    if (holdsFocus(workspace)) return;
    const now = place();
    const card = isAsking(now) && body.querySelector(".held .card");
    (card || bar.querySelector("[data-key=onward]") || otherwise).focus({ preventScroll: true });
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
    const isOnHiddenTab = isSeated(now) && workspace.dataset.tab !== "moves";
    if (now.moment || now.try !== null || isOnHiddenTab) showTab("turn");
    draw();
    if (now.try !== null) return explore(now);
    follow();
    judgeAnswer(now);
  }

  function leave() {
    const now = place();
    if (now.try !== null || now.line !== null) back();
    else if (now.moment) leaveWalk();
  }
  /** @param {number} by */
  function stepInSight(by) {
    scrollToBoard();
    step(by);
  }
  const onKey = keyHandler(table.players.length, { step: stepInSight, leave });
  addEventListener("keydown", (event) => root.isConnected && onKey(event), { signal });
  addEventListener("resize", () => body.querySelector(".links") && drawLinks(body, frames[place().turn - 1].meaning), {
    signal,
  });
  addEventListener(
    "hashchange",
    () => {
      showPlace();
      if (root.isConnected) keepFocus(caption);
    },
    { signal },
  );
  showPlace();
  if (address.namesAPlace()) {
    showTab("turn");
    keepFocus(caption);
    if (scrollY === 0) requestAnimationFrame(scrollToBoard);
  }

  return (/** @type {ReviewPage} */ newer) => {
    const leavesWhatIfAlone = place().try !== null && String(newer.table.players) === String(table.players);
    data = newer;
    ({ table, frames } = data);
    if (!leavesWhatIfAlone) draw();
  };
}
