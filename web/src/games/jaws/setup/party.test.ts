import { expect, test } from "vitest";
import { type Party, recast, seatsFor } from "./party";

const PARTY: Party = { quint: "human", hooper: "human", brody: "computer", shark: "friend" };
const RIVALS = ["chaser", "drifter"] as const;

test("you are on one side only", () => {
  const asShark = recast(PARTY, "shark", "human");
  expect(asShark).toEqual({ quint: "friend", hooper: "friend", brody: "computer", shark: "human" });
  expect(recast(asShark, "brody", "human")).toMatchObject({ brody: "human", shark: "friend" });
  expect(recast(PARTY, "brody", "human")).toEqual({ ...PARTY, brody: "human" });
});

test("only a crew with several players is a team", () => {
  expect(seatsFor(PARTY, ["quint", "hooper"], RIVALS)).toEqual({ seats: ["human", "friend"] });
  expect(seatsFor({ ...PARTY, quint: "computer", shark: "human" }, ["quint"], RIVALS)).toEqual({
    seats: ["chaser", "human"],
  });
  expect(seatsFor({ ...PARTY, shark: "computer" }, ["quint", "hooper", "brody"], RIVALS)).toEqual({
    seats: ["team", "drifter"],
    roles: { quint: "human", hooper: "human", brody: "computer" },
  });
});
