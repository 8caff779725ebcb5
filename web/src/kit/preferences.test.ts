import { expect, test } from "vitest";
import { merge } from "./preferences";

test.each([
  ["nothing stored", { music: 0.5 }, undefined, { music: 0.5 }],
  ["a part added since", { music: 0.5, voices: 0.7 }, { music: 0 }, { music: 0, voices: 0.7 }],
  ["a part of the wrong type", { music: 0.5 }, { music: "loud" }, { music: 0.5 }],
  ["a part that this release does not know", { music: 0.5 }, { echo: 1 }, { music: 0.5, echo: 1 }],
  ["a list", [], ["a"], ["a"]],
  ["an object for a list", [], {}, []],
  ["null", { music: 0.5 }, null, { music: 0.5 }],
])("a stored preference with %s", (_, fallback, stored, merged) => {
  expect(merge(fallback, stored)).toEqual(merged);
});
