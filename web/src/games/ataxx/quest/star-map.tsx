import type { JSX } from "preact";
import type { Trail } from "../../../contract/quest";
import { footsteps, scatter, times } from "../../../progress/drawing";
import { GLINT, Saucer } from "./figures";

export const SIZE = { width: 800, height: 2340 };

// biome-ignore format: a chapter a line
export const CHAPTERS: Trail["chapters"] = [
  { sign: [400, 2250], stops: [[160, 2060], [400, 2020], [645, 1975], [620, 1780], [385, 1810], [145, 1740]] },
  { sign: [490, 1645], stops: [[190, 1500], [425, 1480], [665, 1430], [595, 1235], [365, 1275], [135, 1200]] },
  { sign: [490, 1112], stops: [[165, 970], [405, 955], [655, 915], [640, 715], [400, 750], [150, 715]] },
  { sign: [440, 615], stops: [[200, 490], [590, 470], [690, 265], [545, 100], [140, 170], [400, 280]] },
];

const COURSE = footsteps([[230, 2200], ...CHAPTERS.flatMap(({ stops }) => stops)], 20);

const GLOWS = { pink: "#ff4fc0", violet: "#7a4bff", ice: "#4fd0ff", fire: "#ff6a3d", mint: "#3fd0b0" };

interface GlowProps {
  of: keyof typeof GLOWS;
  at: readonly [x: number, y: number, across: number, down: number];
}

function Glow({ of, at: [cx, cy, rx, ry] }: GlowProps): JSX.Element {
  return <ellipse cx={cx} cy={cy} rx={rx} ry={ry} fill={`url(#glow-${of})`} />;
}

function Stars(): JSX.Element {
  const place = (i: number, salt: number): string =>
    `${Math.round(scatter(i, salt) * SIZE.width)} ${Math.round(scatter(i, salt + 1) * SIZE.height)}`;
  const field = (count: number, salt: number): string => times(count, (i) => `M${place(i, salt)}h0`).join("");
  return (
    <g stroke-linecap="round">
      <path d={field(420, 1)} stroke="#b9b0ff" stroke-width="1.8" opacity=".7" />
      <path d={field(130, 3)} stroke="#fff" stroke-width="2.8" opacity=".8" />
      <path d={field(50, 5)} stroke="#9ff3ff" stroke-width="4" opacity=".8" />
      {times(26, (i) => (
        <path
          key={i}
          d={GLINT}
          fill="#fff"
          transform={`translate(${place(i, 7)}) scale(${0.6 + scatter(i, 9) * 0.7})`}
        />
      ))}
    </g>
  );
}

/** The rings and bearings of a chart, centred on home. */
function Graticule(): JSX.Element {
  return (
    <g transform="translate(400 3000)" fill="none" stroke="#8f7bff" stroke-width="1.2" opacity=".2">
      {times(9, (i) => (
        <circle key={i} r={960 + 240 * i} />
      ))}
      {times(9, (i) => (
        <path key={i} d="M0-820V-3100" transform={`rotate(${6 * (i - 4)})`} stroke-dasharray="2 8" />
      ))}
    </g>
  );
}

function Rock({ x, y, size, turn }: Record<"x" | "y" | "size" | "turn", number>): JSX.Element {
  return (
    <g transform={`translate(${x} ${y}) rotate(${turn}) scale(${size})`} stroke-linejoin="round">
      <path d="M-10-3-5-9 4-10 10-4 9 5 2 10-7 7z" fill="#6b5a9e" stroke="#12062e" stroke-width="1.2" />
      <path d="M9.4-3.8 8.5 4.7 1.9 9.4-6 6.8 2 5 6-1z" fill="#433577" />
      <path d="M-3-6a2.4 2 0 1 0 .1 0M-5 1a1.3 1 0 1 0 .1 0" fill="#433577" />
    </g>
  );
}

function HomeBelt(): JSX.Element {
  return (
    <>
      <Glow of="mint" at={[120, 1900, 420, 220]} />
      <Glow of="pink" at={[400, 2240, 720, 230]} />
      {times(84, (i) => {
        const x = i * 10 - 20;
        const y = 1950 - x * 0.13 + 40 * Math.sin(x / 260) + (scatter(i, 11) - 0.5) * 76;
        return <Rock key={i} x={x} y={y} size={0.3 + scatter(i, 12) ** 4 * 1.7} turn={scatter(i, 13) * 90} />;
      })}
      <circle cx="400" cy="3000" r="825" fill="#22094a" stroke="#ff7ad0" stroke-width="4" />
      <g fill="none" stroke="#c04be0" stroke-width="1.6" opacity=".6">
        {[808, 780, 740, 686].map((r) => (
          <circle key={r} cx="400" cy="3000" r={r} />
        ))}
        {times(15, (i) => (
          <path key={i} d={`M400 2176l${(i - 7) * 12} 190`} transform={`rotate(${(i - 7) * 4} 400 3000)`} />
        ))}
      </g>
      <g transform="rotate(18 400 3000) translate(400 2178)" fill="#170a3a" stroke="#ff7ad0" stroke-width="2">
        <path d="M-58 2v-30h16v30M26 0v-52l9-14 9 14V2M35-66v-16M50 2v-22h18V4" />
        <path d="M-36 0a30 30 0 0 1 60 0z" fill="#2cc3ee55" stroke="#7df3ff" />
        <path d="M-50-20v3M-50-10v3M35-44v4M35-32v4M35-20v4M59-12v4" stroke="#ffd84d" stroke-width="4" />
      </g>
      <Saucer seat={0} transform="translate(82 2180) rotate(-18) scale(.85)" />
    </>
  );
}

function Cloud({ fill, transform }: { fill: string; transform: string }): JSX.Element {
  const d =
    "M-250 20c-40-30 0-80 50-62 4-52 84-66 116-24 30-56 130-48 146 12 44-30 106-8 106 36 70-14 110 50 52 72-20 40-90 40-120 14-34 44-120 44-152 2-40 30-110 24-122-16-34 10-76-4-76-34z";
  return (
    <g transform={transform} fill={fill} opacity=".3">
      {[1, 0.76, 0.5].map((scale) => (
        <path key={scale} d={d} transform={`scale(${scale})`} opacity=".5" />
      ))}
    </g>
  );
}

function Jellyfish({ transform }: { transform: string }): JSX.Element {
  return (
    <g transform={transform} stroke="#ffd0f0" stroke-width="2" stroke-linecap="round">
      <path d="M-14 4q-8 14 0 24t-4 22M0 4q8 14 0 28t2 26M14 4q8 12 2 22t4 18" fill="none" opacity=".7" />
      <path d="M-24 4c-4-40 52-40 48 0q-6 6-12 0-6 6-12 0-6 6-12 0-6 6-12 0z" fill="#ff8fe088" />
      <path d="M-7-9h0M7-9h0" stroke="#fff" stroke-width="6" />
    </g>
  );
}

function Nebula(): JSX.Element {
  return (
    <>
      <Glow of="violet" at={[240, 1300, 520, 300]} />
      <Glow of="pink" at={[560, 1420, 480, 260]} />
      <Cloud fill="#7a4bff" transform="translate(130 1330) rotate(14) scale(1.3)" />
      <Cloud fill="#ff4fc0" transform="translate(600 1370) rotate(-16) scale(1.45)" />
      <Cloud fill="#ff9a7a" transform="translate(330 1530) rotate(172) scale(1.05)" />
      <Cloud fill="#4fd0ff" transform="translate(720 1190) rotate(190) scale(.7)" />
      <Jellyfish transform="translate(735 1290) rotate(14)" />
      <Jellyfish transform="translate(62 1420) rotate(-16) scale(.8)" />
      <Jellyfish transform="translate(292 1400) rotate(10) scale(.5)" />
    </>
  );
}

function IceRings(): JSX.Element {
  const rings = (sweep: number): JSX.Element[] =>
    [22, 8, 34, 5, 14].map((width, i) => {
      const reach = 250 + 62 * i;
      const d = `M${-reach} 0a${reach} ${reach * 0.22} 0 0 ${sweep} ${2 * reach} 0`;
      return (
        <path
          key={d}
          d={d}
          fill="none"
          stroke="#a5e8ff"
          stroke-width={width * 0.6}
          opacity={0.42 - 0.06 * i}
        />
      );
    });
  return (
    <>
      <Glow of="ice" at={[480, 840, 560, 300]} />
      <g transform="translate(520 835) rotate(-10)">
        {rings(1)}
        <circle r="150" fill="url(#ice-giant)" stroke="#a5e8ff" stroke-opacity=".5" stroke-width="2" />
        <path
          d="M-112-96q112 30 224 0M-137-54q137 36 274 0M-146-14q146 38 292 0M-118 88q118 30 236 0"
          fill="none"
          stroke="#d3f4ff"
          stroke-width="11"
          opacity=".12"
        />
        {rings(0)}
        {times(34, (i) => {
          const [angle, reach] = [scatter(i, 15) * Math.PI, 260 + scatter(i, 16) * 250];
          const at = `translate(${reach * Math.cos(angle)} ${reach * 0.22 * Math.sin(angle)})`;
          return (
            <g
              key={i}
              transform={`${at} rotate(${scatter(i, 17) * 80 - 40}) scale(${0.4 + scatter(i, 18) * 0.8})`}
            >
              <path d="M0-13 7-2 0 13-7 2z" fill="#e6ffff" />
              <path d="M0-13 7-2 0 13z" fill="#5ab8f0" />
            </g>
          );
        })}
      </g>
      <g transform="translate(62 850) rotate(-32)">
        <path d="M0-9 170 0 0 9z" fill="#a5e8ff" opacity=".25" />
        <path d="M0-5 100 0 0 5z" fill="#fff" opacity=".5" />
        <circle r="9" fill="#fff" />
      </g>
    </>
  );
}

function DarkCore(): JSX.Element {
  return (
    <>
      <Glow of="fire" at={[400, 280, 520, 330]} />
      <g transform="translate(400 280) rotate(-14) scale(1 .62)" fill="none" stroke-linecap="round">
        {times(46, (i) => {
          const r = 104 + i * 6;
          return (
            <circle
              key={i}
              r={r}
              pathLength="100"
              stroke={["#ffe9a8", "#ffb347", "#ff6a3d", "#e0357b", "#8a2fb0"][Math.floor(i / 9.5)]}
              stroke-width={3 + 7 * scatter(i, 19)}
              stroke-dasharray={`${14 + 26 * scatter(i, 20)} ${5 + i / 2}`}
              opacity={0.9 - i / 58}
              transform={`rotate(${360 * scatter(i, 21)})`}
            />
          );
        })}
      </g>
      <circle cx="400" cy="280" r="80" fill="#ffb347" opacity=".35" />
      <circle cx="400" cy="280" r="72" fill="#03010c" stroke="#ffe9a8" stroke-width="3" />
      <Saucer seat={1} transform="translate(72 370) rotate(20) scale(.7)" />
      <Saucer seat={1} transform="translate(726 80) rotate(-18) scale(.55)" />
    </>
  );
}

/** From the home planet, at the foot, to the black hole. */
export function StarMap({ reached }: { reached: number }): JSX.Element {
  const dots = (flown: boolean): string =>
    COURSE.filter(({ towards }) => towards <= reached + 1 === flown)
      .map(({ x, y }) => `M${x.toFixed(1)} ${y.toFixed(1)}h0`)
      .join("");
  return (
    <svg viewBox={`0 0 ${SIZE.width} ${SIZE.height}`} aria-hidden="true">
      <linearGradient id="deep-space" x2="0" y2="1">
        {["#0c0418", "#0a0c36", "#160c40", "#0d0a30", "#1d0c48"].map((colour, i) => (
          <stop key={colour} offset={i / 4} stop-color={colour} />
        ))}
      </linearGradient>
      <radialGradient id="ice-giant" cx=".3" cy=".2" r=".9">
        <stop stop-color="#4f9fe6" />
        <stop offset="1" stop-color="#0f1458" />
      </radialGradient>
      {Object.entries(GLOWS).map(([name, colour]) => (
        <radialGradient key={name} id={`glow-${name}`}>
          <stop stop-color={colour} stop-opacity=".45" />
          <stop offset="1" stop-color={colour} stop-opacity="0" />
        </radialGradient>
      ))}
      <rect {...SIZE} fill="url(#deep-space)" />
      <Graticule />
      <Stars />
      <DarkCore />
      <IceRings />
      <Nebula />
      <HomeBelt />
      <g stroke-linecap="round">
        <path d={dots(false) + dots(true)} stroke="#12062e" stroke-width="11" opacity=".7" />
        <path d={dots(false)} stroke="#d9d2ff" stroke-width="6" />
        <path d={dots(true)} stroke="#ffd84d" stroke-width="18" opacity=".22" />
        <path d={dots(true)} stroke="#ffd84d" stroke-width="9" />
      </g>
    </svg>
  );
}
