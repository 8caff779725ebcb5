import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Quest, Stop } from "../api/progress";
import type { GameModule } from "../contract/game-module";
import type { Point, Trail } from "../contract/quest";
import { Avatar } from "../kit/avatar";
import { Star } from "./stars";
import { rivalAt } from "./stop-card";
import "./trail-map.css";

interface Props {
  game: GameModule;
  trail: Trail;
  quest: Quest;
  chosen: Stop;
  onChoose(stop: Stop): void;
}

/** The face on a chapter's sign: its last opponent on the usual side. */
function Host({ game, stops }: { game: GameModule; stops: readonly Stop[] }): JSX.Element | null {
  const stop = stops.findLast(({ seat }) => seat === 0);
  return stop ? <Avatar character={{ ...rivalAt(game, stop), name: undefined }} mood="calm" /> : null;
}

/** A game's picture of its quest, with the stops as radio buttons, so that the arrow keys walk it. */
export function TrailMap({ game, trail, quest, chosen, onChoose }: Props): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() =>
      frame.current?.querySelector(":checked")?.scrollIntoView({ block: "center" }),
    );
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  const stops = quest.chapters.flatMap((chapter) => chapter.stops);
  const reached = (stops.find(({ id }) => id === quest.next)?.number ?? stops.length) - 1;
  const scenery = useMemo(() => <trail.Scenery reached={reached} />, [trail, reached]);
  const at = ([x, y]: Point = [0, 0]): Record<string, string> => ({
    left: `${(100 * x) / trail.width}%`,
    top: `${(100 * y) / trail.height}%`,
  });
  const drawStop = (stop: Stop, place: Point | undefined): JSX.Element => (
    <label key={stop.id} class="trail-stop" style={at(place)}>
      <input
        type="radio"
        name="stop"
        aria-label={`Stop ${stop.number}, ${stop.title}: ${stop.stars} of ${stop.feats.length} stars`}
        checked={stop === chosen}
        onChange={() => onChoose(stop)}
      />
      <span class="trail-marker">
        <trail.Marker index={stop.number - 1} won={stop.stars > 0} />
      </span>
      {stop.id === quest.next && (
        <span class="trail-pawn">
          <game.Emblem seat={0} />
        </span>
      )}
      <span class="trail-tag">
        <b>{stop.number}</b>
        {stop.feats.map(({ text }, i) => (
          <Star key={text} lit={i < stop.stars} />
        ))}
      </span>
    </label>
  );
  return (
    <div class="trail" ref={frame}>
      <div class="trail-map" style={{ aspectRatio: `${trail.width} / ${trail.height}` }}>
        {scenery}
        {quest.chapters.map(({ id, title, stops }, i) => (
          <fieldset key={id} aria-label={title}>
            <h2 class="trail-sign" style={at(trail.chapters[i]?.sign)}>
              <Host game={game} stops={stops} />
              {title}
            </h2>
            {stops.map((stop, j) => drawStop(stop, trail.chapters[i]?.stops[j]))}
          </fieldset>
        ))}
      </div>
    </div>
  );
}
