// Sends what the last release left in a browser to a real server. test_outbox_with_server.py runs it.
import { Outbox } from "../../dashboard/assets/recorder/outbox.js";
import { askerOf, Storage } from "./examples.js";

const { site, recording, unsent } = JSON.parse(process.argv[2]);
const storage = new Storage();
storage.setItem(`recording ${recording}`, JSON.stringify(unsent));
const outbox = new Outbox(recording, storage, askerOf(site, recording));
outbox.adoptWholeDraft();
await outbox.sync();
const refused = outbox.refused.flatMap(({ edits }) => edits.map(({ now }) => now));
console.log(JSON.stringify({ refused, stored: Object.keys(storage).length }));
