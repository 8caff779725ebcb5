import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../../kit/dialog";
import { POWER_ICONS } from "../art/season";
import { Sprite } from "../art/sprite";
import type { Board, Power } from "../types.gen";
import "./powers.css";

const STATES: Record<Power["state"], string> = { ready: "Not used", maybe: "Perhaps used", spent: "Used" };

function PowerIcon({ id, state }: Power): JSX.Element {
  return (
    <span class="power-icon" data-state={state}>
      <Sprite art={POWER_ICONS[id]} />
    </span>
  );
}

/** The shark's powers as far as the crew can tell, on a button that explains them. */
export function Powers({ board: { powers, powers_used: used } }: { board: Board }): JSX.Element | null {
  const [open, setOpen] = useState(false);
  if (powers.length === 0) return null;
  const tally = `${used} of ${powers.length} used`;
  return (
    <>
      <button type="button" class="powers" title="The shark’s powers" onClick={() => setOpen(true)}>
        <span class="unseen">The shark’s powers: {tally}</span>
        <span class="powers-tally when-roomy" aria-hidden="true">
          Powers: <b>{tally}</b>
        </span>
        {powers.map((power) => (
          <PowerIcon key={power.id} {...power} />
        ))}
      </button>
      {open && (
        <Dialog title="The shark’s powers" onClose={() => setOpen(false)}>
          <p>
            Each works once a game. The crew learn when one is used, but not always which. This is what they
            can tell.
          </p>
          <ul class="power-list">
            {powers.map((power) => (
              <li key={power.id}>
                <PowerIcon {...power} />
                <p>
                  <b>{power.name}</b> <small data-state={power.state}>{STATES[power.state]}</small>
                  <br />
                  {power.text}
                </p>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
