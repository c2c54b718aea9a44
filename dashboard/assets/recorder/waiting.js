// Says on every page which entries are only in this browser. See pages/waiting.py.
import { button, el, redraw } from "../shared/elements.js";
import { tell } from "../shared/server.js";
import { isSame } from "./changes.js";
import { changeText, entriesText } from "./entries.js";
import { news, senders, spreadNews } from "./sending.js";
/** @import { HeldChange } from "./outbox.js" */
/** @import { Sender } from "./sending.js" */

const root = el("aside.waiting-entries");
/** @type {Record<string, number>} */
const counts = {}; // by recording, of those that have had any
/** @type {HeldChange[][]} */
let drawn = [];

/** @param {Sender} sender @param {HeldChange[]} held */
function notice({ outbox }, held) {
  const names = held
    .at(-1)
    .players.map(({ name }) => name)
    .join(", ");
  const refused = held.filter((change) => change.refusal);
  function leaveOut() {
    if (confirm(`Leave out ${entriesText(refused.length)} for good?`))
      refused.forEach((change) => outbox.forget(change));
    spreadNews();
  }
  const link = el("a", { href: `/record/${outbox.recording}` }, "Open the recording");
  return el(
    ".notice",
    { role: "status" },
    `${entriesText(held.length)} of a recording${names && ` (${names})`} ${held.length === 1 ? "is" : "are"} only in this browser. `,
    link,
    refused.length > 0 &&
      el(
        "details",
        {},
        el("summary", {}, `The server did not take ${entriesText(refused.length)}`),
        el(
          "ul",
          {},
          refused.map((change) =>
            el("li", {}, changeText(null, change), ".", el("small.quiet", {}, " ", change.refusal)),
          ),
        ),
        button("Leave out", leaveOut, {}, "small"),
      ),
  );
}

function draw() {
  const all = [...senders.values()].map((sender) => ({ sender, held: sender.outbox.held }));
  const counted = { ...counts };
  for (const { sender, held } of all) {
    const { recording } = sender.outbox;

    if (held.length || recording in counts) counts[recording] = held.length;
  }
  if (!isSame(counts, counted) && document.getElementById("follows-waiting")) tell("waiting", { ...counts });

  const elsewhere = all.filter(({ sender, held }) => held.length && !sender.isShown);
  const toDraw = elsewhere.map(({ held }) => held);
  if (isSame(toDraw, drawn)) return;
  drawn = toDraw;
  redraw(
    root,
    elsewhere.map(({ sender, held }) => notice(sender, held)),
  );
  document.body.prepend(root);
}

export const showWaitingEntries = () => news.addEventListener("news", draw);

export function countWaiting() {
  draw();
  return Object.keys(counts).length ? { ...counts } : dash_clientside.no_update;
}
