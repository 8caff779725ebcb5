import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../kit/button";
import { toastError } from "../../../kit/notices";
import { openSea, resized, SIDE } from "./drawing";
import { WholeNumber, Words } from "./fields";
import { generate } from "./requests";
import { amend, revise, work } from "./work";

const LUCKY_SEEDS = 100_000;

/** The map's name and size, and the ways to begin a new one. */
export function StartPage(): JSX.Element {
  const { draft } = work.value;
  const [seed, setSeed] = useState(1);
  const drawn = { width: draft.rows[0]?.length ?? 0, height: draft.rows.length };
  const [wanted, setWanted] = useState<Partial<typeof drawn>>({});
  const { width, height } = { ...drawn, ...wanted };
  const raise = (from: number): void => {
    setSeed(from);
    generate(from, width, height).then((raised) => revise({ draft: raised, replaces: "" }), toastError);
  };
  const side = { min: SIDE.least, max: SIDE.most };
  return (
    <>
      <div class="map-editor-basics">
        <Words label="Name" value={draft.name} onChange={(name) => amend({ name }, "name")} />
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
        <Button icon="dice" onClick={() => raise(Math.floor(Math.random() * LUCKY_SEEDS))}>
          Surprise me
        </Button>
      </div>
      <div class="map-editor-row">
        <Button icon="plus" onClick={() => revise({ draft: openSea(width, height), replaces: "" })}>
          Empty sea
        </Button>
        <Button
          disabled={width === drawn.width && height === drawn.height}
          onClick={() => revise({ draft: resized(draft, width, height) })}
        >
          Resize this map
        </Button>
      </div>
      <p class="aside">
        The same seed and size always generate the same island. To draw, pick a brush and click or drag on the
        map. Saved maps are under Saved, where you can export them.
      </p>
    </>
  );
}

/** A name for each beach and dock. */
export function PlacesPage(): JSX.Element {
  const { draft } = work.value;
  const fields = (list: "beaches" | "docks", noun: string): JSX.Element[] =>
    draft[list].map(({ cell, name }, i) => (
      <Words
        key={`${noun} ${cell}`}
        label={`${noun} at ${cell}`}
        value={name}
        onChange={(typed) => amend({ [list]: draft[list].with(i, { cell, name: typed }) }, cell)}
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
