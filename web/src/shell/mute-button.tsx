import type { JSX } from "preact";
import { Button } from "../kit/button";
import { toast } from "../kit/notices";
import { muted } from "../kit/sound/mixer";

export function toggleMute(): void {
  muted.value = !muted.value;
  toast(muted.value ? "Sound is off." : "Sound is on.");
}

export function MuteButton(): JSX.Element {
  const label = muted.value ? "Unmute (M)" : "Mute (M)";
  return <Button look="quiet" icon={muted.value ? "mute" : "sound"} label={label} onClick={toggleMute} />;
}
