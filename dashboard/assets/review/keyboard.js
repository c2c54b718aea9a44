// A review's keys, and where the focus goes when what held it is gone.

const FAR = 999;
const TAKES_KEYS = "textarea, input:not([type=range], [type=checkbox]), [role=dialog]";

/**
 * @param {number} seats
 * @param {{ step: (by: number) => void, leave: () => void }} review
 * @returns {(event: KeyboardEvent) => void}
 */
export function keyHandler(seats, { step, leave }) {
  /** @type {Record<string, number>} */
  const steps = { ArrowLeft: -1, ArrowRight: 1, Home: -FAR, End: FAR, "[": -seats, "]": seats };
  return (event) => {
    const { key, altKey, ctrlKey, metaKey } = event;
    const isShortcut = metaKey || ("[]".includes(key) ? ctrlKey && !altKey : ctrlKey || altKey); // AltGr types brackets
    if (isShortcut || event.target.closest(TAKES_KEYS)) return;
    if (key === "Escape") leave();
    if (key in steps) step(steps[key]);
    if (key in steps || changeHand(key)) event.preventDefault();
  };
}

// From a card, ↑ and ↓ go to the same slot of the next hand.
/** @param {string} key */
function changeHand(key) {
  const [kind, seat, slot] = document.activeElement.getAttribute("data-key")?.split(" ") ?? [];
  if (kind !== "card" || !["ArrowUp", "ArrowDown"].includes(key)) return false;
  const cards = document.querySelectorAll(`[data-seat="${Number(seat) + (key === "ArrowUp" ? -1 : 1)}"] .card`);
  cards[Math.min(Number(slot), cards.length) - 1]?.focus();
  return true;
}

/** @param {HTMLElement} box */
export const holdsFocus = (box) =>
  box.contains(document.activeElement) &&
  document.activeElement.getClientRects().length > 0 &&
  getComputedStyle(document.activeElement).visibility === "visible";
