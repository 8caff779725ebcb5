import type { JSX } from "preact";
import { CHIME } from "../kit/sound/cues";
import { type Channel, play, volumes } from "../kit/sound/mixer";
import { capitalised } from "../kit/words";
import "./volume-sliders.css";

const CHANNELS: readonly Channel[] = ["effects", "voices", "music"];

export function VolumeSliders(): JSX.Element {
  return (
    <div class="volume-sliders">
      {CHANNELS.map((channel) => (
        <label key={channel}>
          {capitalised(channel)}
          <input
            type="range"
            min={0}
            max={1}
            step={0.05}
            value={volumes.value[channel]}
            style={{ "--filled": `${volumes.value[channel] * 100}%` }}
            onInput={(event) => {
              volumes.value = { ...volumes.value, [channel]: event.currentTarget.valueAsNumber };
            }}
            onChange={() => play(CHIME, { channel })}
          />
        </label>
      ))}
    </div>
  );
}
