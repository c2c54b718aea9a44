// Where the dashboard starts. It gives Dash the functions that pages call, and then starts Dash.
import { mountPlay } from "./play/play.js";
import { mountCourse } from "./practice/course.js";
import { mountSet } from "./practice/puzzle-set.js";
import { mountRecorder } from "./recorder/recorder.js";
import { keepSending } from "./recorder/sending.js";
import { returnGoesToNextName } from "./recorder/setup.js";
import { countWaiting, showWaitingEntries } from "./recorder/waiting.js";
import { mountReview } from "./review/review.js";
import { followLinksToTurns, jump } from "./review/workspace.js";
import { announce, copyOnClick, forgetRefusal, toast } from "./shared/messages.js";
import { go, noticeFailure, takeAnswer } from "./shared/server.js";
import { explainTerms } from "./shared/terms.js";
import { forgetPasted, keepWhatIsTyped, restorePasted, showPasted } from "./upload/pasted.js";
import { offerFiles, offerPasted, takeDropsAndPastes } from "./upload/upload.js";
/** @import { Message } from "./payloads.js" */

// Each draws a screen. It may return a function that takes newer data.
/** @type {Record<string, (root: HTMLElement, data: any, signal: AbortSignal) => any>} */
const SCREENS = {
  replay: mountReview,
  course: mountCourse,
  puzzles: mountSet,
  play: mountPlay,
  recorder: mountRecorder,
};
/** @type {{ root: HTMLElement, stop: AbortController, update?: (data: unknown) => void }} */
let shown = null; // a page has one screen at most

/** @param {unknown} data @param {string} name */
function showBoard(data, name) {
  const root = document.getElementById(name);
  if (shown?.root === root && shown.update) shown.update(data);
  else {
    shown?.stop.abort();
    forgetRefusal();
    const stop = new AbortController();
    shown = { root, stop, update: SCREENS[name](root, data, stop.signal) };
  }
  return true;
}

/** @param {Message} message */
const showMessage = ({ text, failed, stays }) => (stays ? announce(text) : toast(text, failed));

function followPoint() {
  const address = dash_clientside.callback_context.triggered[0]?.value?.points?.[0]?.customdata;
  if (address?.startsWith("#")) jump(address);
  else if (address) go(address);
}

/** @param {string | null} chosen */
function chooseTheme(chosen) {
  if (chosen) localStorage.setItem("theme", chosen);
  document.documentElement.style.colorScheme = localStorage.getItem("theme") ?? "";
  return localStorage.getItem("theme") ?? "light dark";
}

// Dash looks here for the functions that `in_browser` names in pages/scripts.py.
(window.dash_clientside ??= {}).hanabi = {
  chooseTheme,
  countWaiting,
  followPoint,
  forgetPasted,
  go,
  offerFiles,
  offerPasted,
  printPage: () => print(),
  restorePasted,
  showBoard,
  showMessage,
  showPasted,
  takeAnswer,
};

chooseTheme(null);
explainTerms();
copyOnClick();
followLinksToTurns();
takeDropsAndPastes();
keepWhatIsTyped();
returnGoesToNextName();
showWaitingEntries();
keepSending();
new DashRenderer({ callback_resolved: noticeFailure });
