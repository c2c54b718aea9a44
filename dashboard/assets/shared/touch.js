// What a phone at a table needs: taps that count once, and a screen that stays on.

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 30;
const CLICK_FOLLOWS_MS = 100;

// The second tap of a pair would land on whatever the first one opened under the finger. The
// result is to be called when the page moves by itself, which has the same effect on any tap.
/** @param {HTMLElement} root @param {AbortSignal} signal */
export function ignoreDoubleTaps(root, signal) {
  /** @type {{ at: number, x: number, y: number }} */
  let last = null;
  let movedAt = 0;
  /** @param {number} time */
  const isRecent = (time) => Math.abs(Date.now() - time) < DOUBLE_TAP_MS;
  /** @param {MouseEvent} event */
  function onClick(event) {
    if (!event.detail) return; // the keyboard
    const tap = { at: Date.now(), x: event.clientX, y: event.clientY };
    const isRepeat = last && isRecent(last.at) && Math.hypot(tap.x - last.x, tap.y - last.y) < DOUBLE_TAP_PIXELS;
    if (isRepeat || isRecent(movedAt)) {
      event.preventDefault();
      event.stopPropagation();
    } else last = tap;
  }
  root.addEventListener("click", onClick, { capture: true, signal });
  return () => (movedAt = Date.now());
}

// A button that is replaced under a finger loses its tap, so news waits until the finger lifts.
/** @param {HTMLElement} root @param {() => void} draw @param {AbortSignal} signal */
export function betweenTaps(root, draw, signal) {
  let isPressed = false;
  let isDue = false;
  let timer = 0;
  function release() {
    isPressed = false;
    if (isDue) draw();
    isDue = false;
  }
  function lift() {
    timer = setTimeout(release, CLICK_FOLLOWS_MS);
  }
  function press() {
    clearTimeout(timer);
    isPressed = true;
  }
  root.addEventListener("pointerdown", press, { signal });
  for (const type of ["pointerup", "pointercancel", "contextmenu"]) {
    addEventListener(type, lift, { signal });
  }
  return () => {
    if (isPressed) isDue = true;
    else draw();
  };
}

// Browsers offer this only on https and on localhost, and take it back when the page is hidden.
/** @param {AbortSignal} signal */
export function stayAwake(signal) {
  async function ask() {
    const lock = await navigator.wakeLock?.request("screen").catch(/** @returns {null} */ () => null);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  }
  document.addEventListener("visibilitychange", () => document.hidden || ask(), { signal });
  ask();
}
