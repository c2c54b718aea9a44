// A game with coaches. The server sends one move at a time, and only what this seat can see.
import { legend } from "../board/board.js";
import { suitOf } from "../board/faces.js";
import { picker } from "../board/picker.js";
import { drawSeated, logEntry } from "../board/seated.js";
import { button, el, redraw } from "../shared/elements.js";
import { toast } from "../shared/messages.js";
import { ask, go } from "../shared/server.js";
import { prose } from "../shared/terms.js";
import { ignoreDoubleTaps } from "../shared/touch.js";
/** @import { MoveNumbers } from "../board/picker.js" */
/** @import { AnswerVerdict, Card, Chosen, FinalScore, Hint, LoggedMove, PlayReply, PlayState, Rule, RuleRead } from "../payloads.js" */

/** @param {HTMLElement} root @param {PlayState} first @param {AbortSignal} signal */
export function mountPlay(root, first, signal) {
  const COACH_PAUSE_MS = 800; // long enough to see one move before the next
  const ENDING_SECONDS = 8;
  const { table, seat } = first;

  let state = first;
  /** @type {Card} */
  let picked = null;
  /** @type {PlayReply} */
  let advice = null; // a hint, a doubt or a grade, for this turn
  let isWaiting = false;
  let isCutOff = false; // a request for a coach's move failed
  /** @type {number} */
  let secondsLeft = null; // until the review opens

  const boardBox = el(".board");
  const logBox = el("ol.log", { "aria-label": "The last moves" });
  const panelBox = el(".now", { tabindex: -1 });
  const announcer = el(".unseen", { role: "status" });
  const footer = el(".small-print", {}, legend(table), el("p.quiet", {}, first.about));
  root.className = "sitting";
  redraw(
    root,
    el("h1.unseen", {}, "Playing with coaches"),
    boardBox,
    el(".dock", {}, logBox, panelBox),
    footer,
    announcer,
  );
  ignoreDoubleTaps(root, signal);

  const isGone = () => signal.aborted || !root.isConnected;
  const isOwnTurn = () => state.frame.seat === seat;
  /** @param {number} milliseconds */
  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  /** @param {MoveNumbers} move */
  const choiceOf = (move) => state.choices.find((choice) => String(choice.move) === String(move));

  /** @param {"move" | "next" | "hint" | "rule" | "grade" | "take-back"} name @param {Partial<Chosen & RuleRead>} [question] */
  async function send(name, question = {}, atLeastMs = 0) {
    if (isWaiting) return;
    isWaiting = true;
    root.setAttribute("aria-busy", "true");
    const place = { turn: state.frame.turn, takeBacks: state.takeBacks };
    const [reply] = await Promise.all([ask(`play-${name}`, { ...place, ...question }), pause(atLeastMs)]);
    isWaiting = false;
    root.setAttribute("aria-busy", "false");
    if (isGone()) return;
    isCutOff = !reply && name === "next";
    if (reply?.wasBehind && name !== "next") toast("This page was behind the game, and has caught up. Choose again.");
    if (reply?.state) return arrive(reply.state);
    advice = reply;
    draw();
    panelBox.scrollIntoView({ block: "nearest" });
  }

  /** @param {PlayState} next */
  function arrive(next) {
    const isNewMove = next.frame.turn > state.frame.turn;
    const hasDrawn = next.frame.deck < state.frame.deck;
    const isJustStored = next.review && !state.review;
    if (next.frame.turn !== state.frame.turn) picked = null;
    state = next;
    advice = null;
    if (isJustStored && !next.course) countDown(ENDING_SECONDS);
    carryOn();
    draw();
    if (isNewMove) showChange(state.log.at(-1), hasDrawn);
    announcer.textContent = [isNewMove && state.log.at(-1).text, panelBox.innerText].filter(Boolean).join(" ");
  }

  // Coaches move by themselves, unless there is something to read first.
  function carryOn() {
    if (isOwnTurn() || state.review || state.rule || state.explanation) return;
    send("next", {}, COACH_PAUSE_MS);
  }

  /** @param {number} seconds */
  async function countDown(seconds) {
    for (secondsLeft = seconds; secondsLeft > 0; secondsLeft -= 1) {
      panelBox.querySelector(".seconds")?.replaceChildren(String(secondsLeft));
      await pause(1000);
      if (isGone() || secondsLeft === null) return;
    }
    go(state.review);
  }

  function stay() {
    secondsLeft = null;
    draw();
  }

  /** @param {string} text */
  const words = (text) => el("p", {}, prose(table.terms, text));
  /** @param {...unknown} buttons */
  const tools = (...buttons) => el(".tools", {}, buttons);
  const hintButton = () => state.teaching && button("Hint", () => send("hint"));

  const lastMoveTools = () =>
    el(
      ".tools.last-move",
      {},
      state.canGrade && button("Grade my last move", () => send("grade"), {}, "link"),
      state.canTakeBack && button("Take it back", takeBack, {}, "link"),
    );

  function takeBack() {
    const question = "A game in which you take a move back stays out of your statistics. Take it back?";
    if (state.takeBacks || confirm(question)) send("take-back");
  }

  /** @param {AnswerVerdict} grade */
  function gradePanel({ sound, text }) {
    return el(
      `.callout.graded.${sound ? "good" : "mistake"}`,
      {},
      el("h2", {}, sound ? "✓ Your last move was sound" : "Your last move could be better"),
      words(text),
      tools(button("Go on", dropAdvice, {}, "primary"), state.canTakeBack && button("Take it back", takeBack)),
    );
  }

  function dropAdvice() {
    advice = null;
    draw();
  }

  /** @param {Rule} rule */
  function rulePanel({ topic, title, text }) {
    return el(
      ".callout.rule",
      {},
      el("h2", {}, title),
      el("p", {}, text),
      tools(
        button("Got it", () => send("rule", { topic }), {}, "primary.go-on"),
        button("Skip the rules", () => send("rule", { topic: null }), {}, "link"),
      ),
    );
  }

  /** @param {Hint} hint */
  function doubtPanel({ text, move }) {
    const insist = () => send("move", { move, sure: true });
    return el(
      ".callout.mistake.doubt",
      {},
      el("h2", {}, "Are you sure?"),
      el("p", {}, el("b", {}, `${choiceOf(move).label}: `), prose(table.terms, text)),
      tools(button("Think again", dropAdvice, {}, "primary"), hintButton(), button("Do it anyway", insist)),
    );
  }

  /** @param {Hint} hint */
  function hintPanel({ text, move }) {
    const follow = button(choiceOf(move).label, () => send("move", { move }), {}, "primary");
    return el(
      ".callout.good.hinted",
      {},
      el("h2", {}, "A hint, from what you can see"),
      words(text),
      tools(follow, button("Choose myself", dropAdvice)),
    );
  }

  /** @param {FinalScore} ending */
  function endingPanel({ score, text }) {
    const countdown =
      secondsLeft !== null &&
      el(
        "p.quiet",
        {},
        "The review opens in ",
        el("span.seconds", {}, secondsLeft),
        " s. ",
        button("Stay here", stay, {}, "link"),
      );
    return el(
      ".callout.ending",
      {},
      el("h2", {}, "The show is over: ", el("b", {}, score)),
      el("p", {}, text),
      state.review
        ? [
            tools(
              button("Open the review", () => go(state.review), {}, "primary"),
              button("Play again", () => go("/play")),
            ),
            state.course && [
              el("p", {}, "You know the rules now. A short course shows how to score more, two minutes at a time."),
              tools(button("Start the course", () => go(state.course), {}, "primary")),
            ],
            countdown,
          ]
        : waitingPanel("Storing the game…"),
    );
  }

  /** @param {string} text */
  function waitingPanel(text) {
    if (isCutOff) return tools(button("Try again", () => send("next"), {}, "primary"));
    return el("p.quiet", {}, text);
  }

  const explained = () => state.explanation && el(".callout.meaning", {}, words(state.explanation));

  function coachPanel() {
    const name = table.players[state.frame.seat];
    const goOn = tools(button(`Next: ${name}`, () => send("next"), {}, "primary.go-on"));
    const waiting = state.explanation ? [goOn, lastMoveTools()] : waitingPanel(`${name} is thinking…`);
    return [picked ? words(picked.note) : explained(), waiting];
  }

  function turnPanel() {
    const canClue = state.choices.some((choice) => choice.kind === "clue");
    const prompt = canClue
      ? "Pick a card: yours to play or discard, or a teammate's to clue."
      : "No clue can be given. Pick one of your cards to play or discard.";
    const moves = picker(state.choices, picked, (move) => send("move", { move }), prompt);
    const heading = picked ? words(picked.note) : el("h2", {}, "Your turn");
    const turn = el(picked ? ".turn.has-pick" : ".turn", {}, heading, moves, hintButton());
    return picked ? turn : [explained(), turn, lastMoveTools()];
  }

  function panel() {
    if (state.ending) return endingPanel(state.ending);
    if (state.rule) return rulePanel(state.rule);
    if (advice?.doubt) return doubtPanel(advice.doubt);
    if (advice?.grade) return gradePanel(advice.grade);
    if (advice?.hint) return hintPanel(advice.hint);
    return isOwnTurn() ? turnPanel() : coachPanel();
  }

  /** @param {Card} card */
  function pick(card) {
    picked = picked?.id === card.id ? null : card;
    dropAdvice();
    if (picked) panelBox.focus({ preventScroll: true });
    if (state.rule?.topic === "your_turn") send("rule", { topic: state.rule.topic }); // it asks for just this
  }

  function drawBoard() {
    const advised = advice?.hint ?? advice?.doubt;
    drawSeated(boardBox, table, state.frame, seat, {
      seat,
      picked: advised ? choiceOf(advised.move).cards : picked && [picked.id],
      lit: state.log.at(-1)?.pointed,
      onCard: pick,
    });
  }

  /** @param {LoggedMove} move @param {boolean} hasDrawn */
  function showChange({ kind, face, seat: mover }, hasDrawn) {
    const meter = { clue: ".tokens", discard: ".tokens", play: ".score", misplay: ".fuses" }[kind];
    const pile = kind === "play" && boardBox.querySelectorAll(".pile")[table.suits.indexOf(suitOf(table, face))];
    for (const node of [boardBox.querySelector(`.meter${meter} b`), pile]) node?.classList?.add("changed");
    if (hasDrawn) boardBox.querySelector(`.hand[data-seat="${mover}"] .held`).classList.add("drawn");
  }

  function draw() {
    root.dataset.turn = String(state.frame.turn);
    root.dataset.seats = String(table.players.length);
    root.dataset.topic = state.rule?.topic ?? "";
    drawBoard();
    redraw(
      logBox,
      state.log.map((entry) => logEntry(table, entry)),
    );
    redraw(panelBox, panel());
    logBox.scrollTop = logBox.scrollHeight;
    // Never on a move, which a second press of Enter would then make.
    if (document.activeElement === document.body)
      (panelBox.querySelector(".go-on") ?? panelBox).focus({ preventScroll: true });
  }

  draw();
  setTimeout(carryOn); // once Dash has finished drawing the page
}
