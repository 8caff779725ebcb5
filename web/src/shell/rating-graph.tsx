import type { JSX } from "preact";
import type { Rating } from "../api/progress";
import { count } from "../kit/words";
import "./rating-graph.css";

const PLOT = { left: 40, right: 392, top: 10, bottom: 110 };

/** The rating after each game, in a band that shows how unsure it was. */
export function RatingGraph({ history, games }: Pick<Rating, "history" | "games">): JSX.Element {
  const ratings = history.map(({ rating }) => rating);
  const low = 100 * Math.floor(Math.min(...ratings) / 100 - 0.5);
  const high = low + 200 * Math.ceil((Math.max(...ratings) + 50 - low) / 200);
  // One game is drawn as a level line.
  const points = history.length > 1 ? history : [...history, ...history];
  const x = (i: number): number => PLOT.left + ((PLOT.right - PLOT.left) * i) / (points.length - 1);
  const y = (rating: number): number =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * (Math.min(Math.max(rating, low), high) - low)) / (high - low);
  const edge = (doubt: number): string[] =>
    points.map(
      ({ rating, deviation }, i) => `${x(i).toFixed(1)} ${y(rating + doubt * deviation).toFixed(1)}`,
    );
  const day = (at = ""): string =>
    new Date(at).toLocaleDateString("en-GB", { day: "numeric", month: "short" });
  const latest = ratings.at(-1) ?? 0;
  return (
    <svg
      class="rating-graph"
      viewBox="0 0 400 130"
      role="img"
      aria-label={`From ${ratings[0]} to ${latest}, over ${count(games, "game")}`}
    >
      {[low, (low + high) / 2, high].map((rating) => (
        <g key={rating}>
          <path class="rule" d={`M${PLOT.left} ${y(rating)}H${PLOT.right}`} />
          <text x={PLOT.left - 6} y={y(rating) + 4} text-anchor="end">
            {rating}
          </text>
        </g>
      ))}
      {history.length > 1 && <path class="doubt" d={`M${[...edge(1), ...edge(-1).reverse()].join(" ")}z`} />}
      <path class="course" d={`M${edge(0).join(" ")}`} />
      <circle cx={PLOT.right} cy={y(latest)} r="5" />
      <text x={PLOT.left} y="127">
        {day(history[0]?.at)}
      </text>
      <text x={PLOT.right} y="127" text-anchor="end">
        {day(history.at(-1)?.at)}
      </text>
    </svg>
  );
}
