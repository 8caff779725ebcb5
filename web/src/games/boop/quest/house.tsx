import type { JSX } from "preact";
import type { Point, Trail } from "../../../contract/quest";
import { footsteps, scatter, times } from "../../../progress/drawing";
import { Mirrored } from "../art/pieces";
import { PawPrint, SPARKLE } from "../art/trinkets";
import { WOOD } from "./beds";
import { Attic, GuestRoom, Kitchen, Nursery } from "./rooms";

export const SIZE = { width: 800, height: 2320 };

const ATTIC = 260;
const STOREY = 500;
const BEDS_EACH = 6;

/** From the ground up. The way crosses each floor to the stairs, and comes back across the next. */
const FLOORS = [Kitchen, Nursery, GuestRoom, Attic].map((Room, floor) => {
  const top = ATTIC + STOREY * (3 - floor);
  const across = (x: number): number => (floor % 2 ? SIZE.width - x : x);
  const stops = times(BEDS_EACH, (i): Point => [across(125 + 110 * i), top + (i % 2 ? 352 : 232)]);
  const stairs: Point[] =
    floor < 3
      ? [
          [across(690), top + 270],
          [across(625), top + 210],
        ]
      : [];
  return { Room, top, stops, prints: footsteps([[across(70), top + 340], ...stops, ...stairs], 27) };
});

export const CHAPTERS: Trail["chapters"] = FLOORS.map(({ top, stops }) => ({
  sign: [400, top + 478],
  stops,
}));

function Sky(): JSX.Element {
  return (
    <g stroke="none">
      <rect {...SIZE} fill="#2f2a6b" />
      {times(70, (i) => (
        <path
          key={i}
          d={SPARKLE}
          fill="#ffe9a0"
          transform={`translate(${scatter(i, 1) * 800} ${scatter(i, 2) * 380}) scale(${0.2 + scatter(i, 3) ** 3})`}
        />
      ))}
      <circle cx="116" cy="104" r="74" fill="#ffe9a0" opacity=".1" />
      <path d="M112 56a48 48 0 1 0 50 66 42 42 0 0 1-50-66z" fill="#ffe9a0" />
      <path d="M640 60a16 16 0 0 1 20-24 22 22 0 0 1 42-4 17 17 0 0 1 22 28z" fill="#b9a5e6" opacity=".6" />
    </g>
  );
}

function Roof(): JSX.Element {
  return (
    <>
      <path d="M590 230V106h66v170z" fill="#d9776b" />
      <path
        d="M590 134h66M590 160h66M590 186h66M622 106v28M608 134v26M638 134v26M622 160v26"
        stroke="#f3b9a6"
      />
      <path d="M582 92h82v16h-82z" fill="#f3e6f5" />
      <Mirrored about={400}>
        <path d="M400 44 2 364l24 34L400 96z" fill="#c9506f" />
        <path d={`M400 68${"a16 14 -39 0 1 -24.2 19.5".repeat(16)}`} stroke="#f7b6c6" stroke-width="3" />
      </Mirrored>
      <circle cx="400" cy="44" r="11" fill="#ffd45e" />
    </>
  );
}

function Garden(): JSX.Element {
  return (
    <>
      <path d="M-5 2262h810v70H-5z" fill="#4f9c7c" />
      {times(9, (i) => (
        <g key={i} transform={`translate(${i < 5 ? i * 48 : 368 + i * 54} 2290)`}>
          <path
            d="M-34 10a18 18 0 0 1 10-32 24 24 0 0 1 46-2 18 18 0 0 1 12 34z"
            fill={i % 2 ? "#6fbf98" : "#5fae8b"}
            stroke="#2c6652"
          />
          <path d="M-14-10h0M6-22h0M16-4h0" stroke={i % 2 ? "#fdc6d3" : "#fff2c4"} stroke-width="9" />
        </g>
      ))}
    </>
  );
}

/** A doll's house with its front off, and paw prints from bed to bed. */
export function House({ reached }: { reached: number }): JSX.Element {
  return (
    <svg viewBox={`0 0 ${SIZE.width} ${SIZE.height}`} aria-hidden="true">
      <g fill="none" stroke={WOOD.line} stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
        <Sky />
        <path d="M22 380h756v1884H22z" fill="#f6e3d3" />
        {FLOORS.map(({ Room, top }) => (
          <g key={top} transform={`translate(0 ${top})`}>
            <Room />
            <path d="M14 450h772v50H14z" fill={WOOD.plain} />
            <path d="M16 457h768" stroke="#e8b57e" stroke-width="5" />
            <path d="M50 474h90M110 486h110M590 474h120M660 487h90" stroke={WOOD.dark} />
            <path d={`M40 450V${top === ATTIC ? 120 : 0}M760 450V${top === ATTIC ? 120 : 0}`} />
          </g>
        ))}
        <Roof />
        <Garden />
        {FLOORS.flatMap(({ prints }, floor) =>
          prints.map(({ x, y, angle, towards }, i) => (
            <PawPrint
              key={`${x} ${y}`}
              transform={`translate(${x} ${y}) rotate(${angle + 90}) translate(${i % 2 ? 6 : -6}) scale(.75)`}
              fill={floor * BEDS_EACH + towards <= reached + 1 ? "#d9601a" : "#6b4a7588"}
            />
          )),
        )}
      </g>
    </svg>
  );
}
