import assert from "node:assert/strict";
import { test } from "node:test";
import { Storage } from "./examples.js";

globalThis.sessionStorage = new Storage();
const { offerFiles } = await import("../../dashboard/assets/upload/upload.js");

test("the largest files are kept back, so that the rest fit in one request", (t) => {
  globalThis.document = { querySelector: () => null };
  globalThis.dash_clientside = { set_props: t.mock.fn() };
  const ofSize = (bytes) => `data:;base64,${btoa("x".repeat(bytes))}`;
  offerFiles([ofSize(90), ofSize(30), null, ofSize(60), "data:"], ["photo", "a", "film", "b", "empty"], 100);
  const { files, too_large } = dash_clientside.set_props.mock.calls[0].arguments[1].data;
  assert.deepEqual(
    files.map(({ name }) => name),
    ["a", "b", "empty"],
  );
  assert.deepEqual(too_large, ["photo", "film"]);
});
