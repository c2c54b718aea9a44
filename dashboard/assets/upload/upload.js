// What is chosen, dropped or pasted anywhere on the Games page becomes an offer. See pages/upload.py.
import { toast } from "../shared/messages.js";
import { tell } from "../shared/server.js";
import { pastedText, unfoldUploader, writePasted } from "./pasted.js";
/** @import { Offer } from "../payloads.js" */

const takesUploads = () => document.getElementById("chosen-files") !== null;

/** @param {Offer} offer */
function send(offer) {
  if (document.querySelector(".uploading"))
    toast("Other files are still being read. Add these again in a moment.", true);
  else tell("offer", offer);
}

/** @param {string} text */
function offerText(text) {
  if (!text.trim()) return;
  if (!pastedText()) writePasted(text);
  send({ text });
}

export const offerPasted = () => offerText(pastedText());

// The server would refuse the whole of a request that is too large, so the largest files are kept
// back. A folder's photos then cannot push out its games.
/** @param {string[] | null} contents @param {string[]} names @param {number} limit @returns {null} */
export function offerFiles(contents, names, limit) {
  // The browser gives no address for a file that is too large for a string.
  const files = (contents ?? []).map((address, n) => ({
    name: names[n],
    base64: address ? (address.split(";base64,")[1] ?? "") : null,
  }));
  const readable = files.filter(({ base64 }) => base64 !== null);
  let room = (limit * 4) / 3;
  const fitting = new Set(
    readable.toSorted((a, b) => a.base64.length - b.base64.length).filter(({ base64 }) => (room -= base64.length) >= 0),
  );
  /** @type {Offer} */
  const offer = {
    files: files.filter((file) => fitting.has(file)),
    too_large: files.filter((file) => !fitting.has(file)).map(({ name }) => name),
  };
  if (contents) send(offer);
  return null; // so that the same files can be chosen again
}

/** @param {DragEvent} event */
const holdsFiles = (event) => event.dataTransfer.types.includes("Files");
/** @param {Event} event */
const isForPage = (event) => takesUploads() && !event.target.closest?.("input, textarea");
/** @param {boolean} on */
function dragging(on) {
  if (on) unfoldUploader(); // its drop zone takes the files
  document.body.classList.toggle("dragging", on);
}

export function takeDropsAndPastes() {
  document.addEventListener("dragenter", (event) => dragging(holdsFiles(event)), true);
  document.addEventListener("mousemove", () => dragging(false)); // there are none during a drag
  document.addEventListener("dragover", (event) => isForPage(event) && event.preventDefault());
  document.addEventListener(
    "drop",
    (event) => {
      dragging(false);
      if (!isForPage(event)) return;
      event.preventDefault();
      if (!holdsFiles(event)) offerText(event.dataTransfer.getData("text"));
    },
    true,
  );
  document.addEventListener("paste", (event) => isForPage(event) && offerText(event.clipboardData.getData("text")));
}
