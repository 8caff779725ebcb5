import { expect, test } from "vitest";
import { RequestError } from "../../api/request";
import { Outbox } from "./outbox";

/** An outbox whose server gives each of the answers in turn. */
function outboxAnswering(...answers) {
  const sent = [];
  const refusals = [];
  const outbox = new Outbox({
    send: async ({ rev }, move) => {
      sent.push(`${rev} ${move}`);
      const answer = answers.shift();
      if (answer instanceof Error) throw answer;
      return answer;
    },
    refused: (error) => refusals.push(error.message),
    keep: () => {},
    wait: async () => {},
  });
  return { outbox, sent, refusals };
}

const START = { rev: 4, turn: 0 };

test("a move that gets no answer is sent again with its revision", async () => {
  const { outbox, sent } = outboxAnswering(new RequestError("", 0), new RequestError("", 502), {
    rev: 5,
    turn: 1,
  });
  await outbox.play(START, "b6");
  expect(sent).toEqual(["4 b6", "4 b6", "4 b6"]);
});

test.each([
  ["follows one that kept the turn", { rev: 5, turn: 0 }, ["4 first", "5 second"]],
  ["is dropped once the turn has passed", { rev: 5, turn: 1 }, ["4 first"]],
  ["is dropped when a forced pass brought the turn back", { rev: 6, turn: 0 }, ["4 first"]],
])("a hasty second move %s", async (_, afterFirst, expected) => {
  const { outbox, sent } = outboxAnswering(afterFirst, { rev: 9, turn: 0 });
  outbox.play(START, "first");
  await outbox.play(START, "second");
  expect(sent).toEqual(expected);
});

test("a move on a later view goes with that view's revision", async () => {
  const { outbox, sent } = outboxAnswering({ rev: 5, turn: 1 }, { rev: 7, turn: 1 });
  await outbox.play(START, "b6");
  await outbox.play({ rev: 6, turn: 0 }, "c5");
  expect(sent).toEqual(["4 b6", "6 c5"]);
});

test("a refused move is explained, a stale one is not, and neither blocks the next", async () => {
  const answers = [
    new RequestError("paused", 409, "paused"),
    new RequestError("", 409, "stale"),
    { rev: 5, turn: 1 },
  ];
  const { outbox, sent, refusals } = outboxAnswering(...answers);
  for (const move of ["b6", "b7", "a6"]) await outbox.play(START, move);
  expect(refusals).toEqual(["paused"]);
  expect(sent).toEqual(["4 b6", "4 b7", "4 a6"]);
});
