import type { JSX } from "preact";
import { Button } from "../../../kit/button";
import { Choices } from "../../../kit/choices";
import { useKeys } from "../../../kit/keys";
import { announce } from "../../../kit/notices";
import { Occupant } from "../board/blob";
import { type Content, SIDES } from "../cells";
import { brush, mirror, replaceBoard } from "./brush";
import { BLANK, type Mirror, randomLevel } from "./painting";

const BRUSHES: readonly { value: Content; label: string }[] = [
  { value: "x", label: SIDES[0] },
  { value: "o", label: SIDES[1] },
  { value: "blocked", label: "Blocked" },
  { value: "empty", label: "Empty" },
];

const ACROSS = "M12 3v18M8 9l-4 3 4 3zM16 9l4 3-4 3z";
const DOWN = "M3 12h18M9 8l3-4 3 4zM9 16l3 4 3-4z";

const MIRRORS: readonly { value: Mirror; label: string; icon?: string }[] = [
  { value: "off", label: "Off" },
  { value: "across", label: "Left and right", icon: ACROSS },
  { value: "down", label: "Top and bottom", icon: DOWN },
  {
    value: "both",
    label: "Four ways",
    icon: "M12 3v18M3 12h18M5 5h3L5 8zM19 5h-3l3 3zM5 19h3l-3-3zM19 19h-3l3-3z",
  },
  {
    value: "turn",
    label: "Half turn",
    icon: "M5 10a7 7 0 0 1 13-2M19 4v4h-4M19 14a7 7 0 0 1-13 2M5 20v-4h4",
  },
];

function useShortcuts(): void {
  const keys = BRUSHES.map(({ value, label }, i) => [
    `${i + 1}`,
    () => {
      brush.value = value;
      announce(`Brush: ${label}`);
    },
  ]);
  useKeys(Object.fromEntries(keys));
}

export function Tools(): JSX.Element {
  useShortcuts();
  return (
    <>
      <Choices
        legend="Brush"
        hideLegend
        look="cards"
        class="brushes"
        value={brush.value}
        onChange={(value) => {
          brush.value = value;
        }}
        options={BRUSHES.map(({ value, label }) => ({
          value,
          label,
          content: (
            <>
              <span class="socket">
                <Occupant content={value} />
              </span>
              {label}
            </>
          ),
        }))}
      />
      <Choices
        legend={`Mirror: ${MIRRORS.find(({ value }) => value === mirror.value)?.label}`}
        value={mirror.value}
        onChange={(value) => {
          mirror.value = value;
        }}
        options={MIRRORS.map(({ value, label, icon }) => ({
          value,
          label,
          content: icon && (
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
              <path d={icon} />
            </svg>
          ),
        }))}
      />
      <div class="editor-buttons">
        <Button icon="close" onClick={() => replaceBoard(BLANK)}>
          Clear
        </Button>
        <Button icon="dice" onClick={() => replaceBoard(randomLevel(Math.random))}>
          Random
        </Button>
      </div>
      <p class="aside editor-keys">
        Click or drag to paint. <kbd>1</kbd> to <kbd>4</kbd> pick a brush, the arrows and <kbd>Enter</kbd>{" "}
        paint, and <kbd>U</kbd> undoes. Coral moves first. A piece’s mirror image is its rival.
      </p>
    </>
  );
}
