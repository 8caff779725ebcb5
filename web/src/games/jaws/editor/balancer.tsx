import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { explain } from "../../../api/request";
import { Button } from "../../../kit/button";
import { Dialog } from "../../../kit/dialog";
import { Progress, useLoaded } from "../../../kit/loading";
import { announce } from "../../../kit/notices";
import { count } from "../../../kit/words";
import { CREW_SEAT, SHARK_SEAT } from "../cast";
import { CREW_NAMES, type CrewName, type Draft, readDraft } from "./draft";
import { balance } from "./requests";
import { editor } from "./work";

/** Runs the simulation, and offers its numbers with how the games went. Closing it stops the work. */
export function Balancer({ draft, onClose }: { draft: Draft; onClose(): void }): JSX.Element {
  const [progress, setProgress] = useState({ done: 0, total: 1 });
  const { value, error } = useLoaded(
    (signal) => balance(draft, (done, total) => setProgress({ done, total }), signal),
    [],
  );
  useEffect(() => {
    if (value) announce("The numbers are ready.");
  }, [value]);
  if (!value) {
    return (
      <Dialog title="Fair numbers" onClose={onClose}>
        <p role="status">{error ? explain(error) : "The computer is hunting itself on your map…"}</p>
        {!error && <Progress label="Games simulated" {...progress} />}
      </Dialog>
    );
  }
  const { crews } = readDraft(value.layout);
  const accept = (): void => {
    editor.change({ crews });
    onClose();
  };
  return (
    <Dialog title="Fair numbers" onClose={onClose}>
      <ul class="map-editor-list">
        {value.trials.map(({ variant, games, wins, draws }) => {
          const { kills = 0, rounds = 0, barrels = 0, restock = 0 } = crews[variant as CrewName] ?? {};
          return (
            <li key={variant} class="trial">
              <b>{CREW_NAMES[variant as CrewName]}</b>
              <p>{`${count(kills, "kill")} in ${count(rounds, "round")}; ${count(barrels, "barrel")}, restocked every ${count(restock, "round")}.`}</p>
              <div class="trial-bar">
                {[wins[CREW_SEAT], draws, wins[SHARK_SEAT]].map((share, i) => (
                  <i key={i} style={{ flexGrow: share }} />
                ))}
              </div>
              <p class="aside">{`Of ${games} games the crew won ${wins[CREW_SEAT]} and the shark ${wins[SHARK_SEAT]}, with ${count(draws, "draw")}.`}</p>
            </li>
          );
        })}
      </ul>
      <Button look="primary" icon="check" onClick={accept}>
        Use these numbers
      </Button>
    </Dialog>
  );
}
