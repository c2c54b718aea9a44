// Around the board: links to a position, the tabs, and what follows the current turn in them.
import { button, el, redraw } from "../shared/elements.js";

const TABS = { turn: "This turn", moves: "Moves", findings: "Findings", points: "Points", fireworks: "Fireworks" };
/** @param {string} id */
const byId = (id) => document.getElementById(id);

/** @param {string} name */
export function showTab(name) {
  byId("workspace").dataset.tab = name;
  for (const tab of byId("tabs").querySelectorAll("button")) tab.ariaPressed = String(tab.dataset.key === name);
}

// On a wide screen the move list has a column of its own, and no tab.
const isListBeside = () => byId("tabs").querySelector("[data-key=moves]").offsetParent === null;

/** @param {number} seats @param {AbortSignal} signal */
export function mountTabs(seats, signal) {
  /** @param {string} name */
  const open = (name) => {
    showTab(name);
    keepInSight(byId("moves").querySelector("[aria-current]"));
  };
  const leaveList = () => byId("workspace")?.dataset.tab === "moves" && isListBeside() && showTab("turn");
  byId("tabs").replaceChildren(
    ...Object.entries(TABS).map(([name, label]) => button(label, () => open(name), { "data-key": name })),
  );
  byId("workspace").style.setProperty("--seats", String(seats));
  byId("workspace").classList.toggle("crowded", seats > 3);
  byId("workspace").classList.toggle("pair-of-hands", seats === 2);
  showTab("moves");
  leaveList();
  addEventListener("resize", leaveList, { signal });
}

// In a seat's view, the styles hide all that may tell of its cards. This says why.
/** @param {string | null} player @param {() => void} onLeave */
export function coverUp(player, onLeave) {
  byId("workspace").classList.toggle("seated", player !== null);
  redraw(
    byId("cover"),
    player !== null && [
      el("p.headline", {}, "You are in ", el("bdi", {}, player), "'s seat."),
      el("p", {}, "The summary, the chart and the findings would give the cards away, so they are hidden."),
      button("Show all hands", onLeave),
    ],
  );
}

// Unlike scrollIntoView, it moves only the box that the node scrolls in, and never the page.
/** @param {HTMLElement} node */
export function keepInSight(node) {
  const box = node?.closest("#moves, .board");
  if (!box) return;
  const [outer, inner] = [box.getBoundingClientRect(), node.getBoundingClientRect()];
  const margin = Math.max(0, Math.min(100, (outer.height - inner.height) / 2));
  box.scrollTop += Math.min(0, inner.top - margin - outer.top) || Math.max(0, inner.bottom + margin - outer.bottom);
}

export const scrollToBoard = () => byId("workspace").scrollIntoView({ block: "start" });

/** @param {string} address */
export function jump(address) {
  if (location.hash === address) dispatchEvent(new HashChangeEvent("hashchange")); // so that the focus follows
  location.hash = address;
  scrollToBoard();
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target.closest("a.jump");
  const finding = event.target.closest(".finding:not([open]) > summary")?.parentElement;
  if (link && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    // A story stays open while it is followed. Any other link is a question about a turn.
    if (!link.closest("#pane-fireworks")) showTab("turn");
    jump(link.getAttribute("href"));
  } else if (finding) jump(`#turn=${finding.dataset.turn}`);
}

export const followLinksToTurns = () => document.addEventListener("click", followLink);

/** @param {number} suit */
export function openStory(suit) {
  const story = byId(`firework-${suit}`);
  showTab("fireworks");
  story.toggleAttribute("open", true);
  story.closest(".pane").scrollTop +=
    story.getBoundingClientRect().top - story.closest(".pane").getBoundingClientRect().top;
  story.querySelector("summary").focus({ preventScroll: true });
}

let chartTimer = 0;
/** @param {number} turn */
export function markTurn(turn) {
  for (const finding of document.querySelectorAll(".finding"))
    finding.toggleAttribute("data-current", Number(finding.dataset.turn) === turn);
  const line = { color: "#8a90a3", width: 1.5 };
  const cursor = { type: "line", x0: turn, x1: turn, y0: 0, y1: 1, yref: "paper", line };
  const sketched = document.querySelector(".sketch .cursor");
  sketched?.setAttribute(
    "transform",
    `translate(${Math.min(turn, Number(sketched.dataset.turns)) * Number(sketched.dataset.step)})`,
  );
  const markChart = () => {
    const plot = document.querySelector(".curve .js-plotly-plot");
    if (plot && "layout" in plot && window.Plotly) Plotly.relayout(plot, { shapes: [cursor] });
    else if (document.querySelector("#review-chart") && !sketched) chartTimer = setTimeout(markChart, 300); // plotly loads late
  };
  clearTimeout(chartTimer);
  chartTimer = setTimeout(markChart, 120);
}
