import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../kit/button";
import { openSea, resized, SIDE } from "./drawing";
import { WholeNumber, Words } from "./fields";
import { generate, luckySeed } from "./requests";
import { editor } from "./work";

/** The map's size, and the ways to begin a new one. */
export function StartPage(): JSX.Element {
  const { draft } = editor;
  const [seed, setSeed] = useState(1);
  const drawn = { width: draft.rows[0]?.length ?? 0, height: draft.rows.length };
  const [wanted, setWanted] = useState<Partial<typeof drawn>>({});
  const { width, height } = { ...drawn, ...wanted };
  const raise = async (from: number): Promise<void> => {
    setSeed(from);
    editor.redraw(await generate(from, width, height));
  };
  const side = { min: SIDE.least, max: SIDE.most };
  return (
    <>
      <div class="map-editor-basics">
        <WholeNumber
          label="Width"
          value={width}
          {...side}
          onChange={(value) => setWanted({ width: value, height })}
        />
        <WholeNumber
          label="Height"
          value={height}
          {...side}
          onChange={(value) => setWanted({ width, height: value })}
        />
        <WholeNumber label="Seed" value={seed} min={0} max={Number.MAX_SAFE_INTEGER} onChange={setSeed} />
      </div>
      <div class="map-editor-row">
        <Button icon="star" onClick={() => raise(seed)}>
          Generate
        </Button>
        <Button icon="dice" onClick={() => raise(luckySeed())}>
          Surprise me
        </Button>
      </div>
      <div class="map-editor-row">
        <Button icon="plus" onClick={() => editor.redraw(openSea(width, height))}>
          Empty sea
        </Button>
        <Button
          disabled={width === drawn.width && height === drawn.height}
          onClick={() => editor.change(resized(draft, width, height))}
        >
          Resize this map
        </Button>
      </div>
      <p class="aside">
        The same seed and size always generate the same island. To draw, pick a brush and click or drag on the
        map.
      </p>
    </>
  );
}

/** A name for each beach and dock. */
export function PlacesPage(): JSX.Element {
  const { draft } = editor;
  const fields = (list: "beaches" | "docks", noun: string): JSX.Element[] =>
    draft[list].map(({ cell, name }, i) => (
      <Words
        key={`${noun} ${cell}`}
        label={`${noun} at ${cell}`}
        value={name}
        onChange={(typed) => editor.change({ [list]: draft[list].with(i, { cell, name: typed }) }, cell)}
      />
    ));
  return (
    <>
      {fields("beaches", "Beach")}
      {fields("docks", "Dock")}
      <p class="aside">
        Paint beaches and docks on water beside land. Place the shop and the crew’s starts with their brushes.
      </p>
    </>
  );
}
