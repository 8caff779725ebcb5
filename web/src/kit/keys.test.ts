import { expect, test } from "vitest";
import { isPress } from "./keys";

test.each([
  ["a letter", "u", "u", "KeyU", [], true],
  ["a capital", "u", "U", "KeyU", ["Shift"], true],
  ["a letter that the browser has a use for", "u", "u", "KeyU", ["Control"], false],
  ["a letter under a Russian layout", "u", "г", "KeyU", [], true],
  ["another letter under a Russian layout", "u", "з", "KeyP", [], false],
  ["a bracket under a Russian layout", "[", "х", "BracketLeft", [], true],
  ["a letter where Dvorak has it", "u", "u", "KeyF", [], true],
  ["the place that the letter has left", "u", "g", "KeyU", [], false],
  ["a bracket with AltGr", "[", "[", "Digit8", ["AltGraph"], true],
  ["a bracket with AltGr as Windows reports it", "[", "[", "Digit8", ["Control", "Alt"], true],
  ["a bracket with Option", "]", "]", "Digit6", ["Alt"], true],
  ["a bracket with Command, which is Back", "[", "[", "BracketLeft", ["Meta"], false],
  ["a digit under a French layout", "1", "1", "Digit1", ["Shift"], true],
  ["a plus", "+", "+", "Equal", ["Shift"], true],
  ["a plus that zooms the browser", "+", "+", "Equal", ["Control", "Shift"], false],
  ["an arrow with Alt, which is Back", "ArrowLeft", "ArrowLeft", "ArrowLeft", ["Alt"], false],
  ["a chord under a Russian layout", "Control+z", "я", "KeyZ", ["Control"], true],
])("%s", (_, shortcut, key, code, held, matches) => {
  expect(isPress({ key, code, getModifierState: (name) => held.includes(name) }, shortcut)).toBe(matches);
});
