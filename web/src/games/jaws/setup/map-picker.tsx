import type { JSX } from "preact";
import type { Layout, LayoutEntry } from "../../../api/types";
import { Button } from "../../../kit/button";
import { gameInfo } from "../../../shell/catalog";
import { change } from "../../../shell/setup/choice";
import { luckySeed } from "../editor/requests";
import { hunt } from "./hunt";

interface Props {
  maps: readonly LayoutEntry[];
  /** The chosen map's name, unless it is an `island` that is on no list. */
  name: string;
  island?: Layout;
}

/** The maps by their rules, and the ways to a new one. */
export function MapPicker({ maps, name, island }: Props): JSX.Element {
  const { featured, classic = [] } = gameInfo("jaws");
  const groupOf = (map: LayoutEntry): string => {
    if (classic.includes(map.name)) return "Classic";
    return map.source === "shipped" ? `${featured} rules` : "Your maps";
  };
  const groups = ["Your maps", `${featured} rules`, "Classic"].map((label) => ({
    label,
    names: maps.filter((map) => groupOf(map) === label).map((map) => map.name),
  }));
  return (
    <div class="map-picker">
      <select
        class="text-field"
        aria-label="Map"
        value={island ? "" : name}
        onChange={(event) => change(hunt, { map: event.currentTarget.value, island: 0 })}
      >
        {island && <option value="">{island.name}</option>}
        {groups.map(
          ({ label, names }) =>
            names.length > 0 && (
              <optgroup key={label} label={label}>
                {names.map((each) => (
                  <option key={each} value={each}>
                    {each}
                  </option>
                ))}
              </optgroup>
            ),
        )}
      </select>
      <Button
        icon="dice"
        caption="New island"
        label="A new island"
        onClick={() => change(hunt, { island: luckySeed() })}
      />
      <Button icon="edit" caption="Editor" label="Map editor" href="/jaws/editor" />
    </div>
  );
}
