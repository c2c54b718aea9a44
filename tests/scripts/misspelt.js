// Never run. tsc must refuse each marked line, or the scripts are not being held to the payloads.
import { ask } from "../../dashboard/assets/shared/server.js";

export async function misspell() {
  const { frame } = await ask("what-if", { turn: 1, moves: [] });
  // @ts-expect-error a field of an answer
  frame.hands[0][0].tuoched;
  // @ts-expect-error a field of a question
  ask("note", { turn: 1, txet: "" });
  // @ts-expect-error the name of a question
  ask("waht-if", { turn: 1, moves: [] });
}
