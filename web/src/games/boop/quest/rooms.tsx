import type { ComponentChildren, JSX } from "preact";
import { STAR, times } from "../../../progress/drawing";
import { FABRICS } from "../art/night";
import { Figure, Head, Mirrored } from "../art/pieces";
import { HEART, SPARKLE } from "../art/trinkets";
import { LINEN, WOOD } from "./beds";

// A room runs from 40 to 760 across. Its wall ends 200 down, and its floor 450.

const NIGHT = "#2f2a6b";
const LAMPLIGHT = "#ffe9a0";

function Shell({
  wall,
  floor,
  children,
}: {
  wall: string;
  floor: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <g stroke="none">
      <path d="M40 0h720v200H40z" fill={wall} />
      <path d="M40 200h720v250H40z" fill={floor} />
      {children}
      <path d="M40 190h720v12H40z" fill={LINEN} />
      <path d="M40 202h720v10H40zM40 0h720v12H40z" fill="#4a2a5a" opacity=".14" />
    </g>
  );
}

function Boards({ stroke }: { stroke: string }): JSX.Element {
  const board = (i: number): string =>
    `M40 ${236 + 36 * i}h720${times(3, (j) => `M${90 + ((i * 97) % 200) + 230 * j} ${236 + 36 * i}v-36`).join("")}`;
  return <path d={times(6, board).join("")} stroke={stroke} />;
}

function Rug({ fill, border }: { fill: string; border: string }): JSX.Element {
  return (
    <g stroke="none">
      <ellipse cx="400" cy="330" rx="300" ry="92" fill={border} />
      <ellipse cx="400" cy="330" rx="276" ry="78" fill={fill} />
      <ellipse cx="400" cy="330" rx="288" ry="85" stroke="#fff" stroke-dasharray="7 7" />
      <ellipse cx="400" cy="330" rx="190" ry="48" stroke={border} stroke-width="8" opacity=".5" />
    </g>
  );
}

function Window({ x, curtain }: { x: number; curtain: string }): JSX.Element {
  return (
    <g transform={`translate(${x} 32)`}>
      <path d="M-44 8h88v96h-88z" fill={NIGHT} stroke={LINEN} stroke-width="6" />
      <path d={SPARKLE} transform="translate(-14 76) scale(.7)" fill={LAMPLIGHT} stroke="none" />
      <path d="M0 8v96M-44 56h88M14 36h0M20 84h0M-12 28h0" stroke={LINEN} stroke-width="4" />
      <Mirrored>
        <path d="M-58 0h42q-4 44-28 66 6 20 4 44h-18z" fill={curtain} />
        <path d="M-46 6l-4 52M-32 6q-3 28-14 52M-58 66h14" opacity=".4" />
      </Mirrored>
      <path d="M-64-3H64v6H-64zM-54 106H54v7H-54z" fill={WOOD.plain} />
    </g>
  );
}

/** A flight against the back wall, climbing to the right. */
function Stairs({ transform }: { transform?: string }): JSX.Element {
  return (
    <g transform={transform}>
      <path d={`M620 204${"v-29h20".repeat(7)}v203z`} fill={WOOD.plain} />
      <path
        d={times(7, (i) => `M${618 + 20 * i} ${175 - 29 * i}h22`).join("")}
        stroke="#f6cf9f"
        stroke-width="4"
      />
      <path
        d={times(5, (i) => `M${630 + 20 * i} ${172 - 29 * i}v-48`).join("")}
        stroke={LINEN}
        stroke-width="5"
      />
      <path d="M624 132 714 2" stroke={WOOD.dark} stroke-width="7" />
      <path d="M704 204v-52a20 20 0 0 1 40 0v52z" fill={WOOD.dark} />
      <circle cx="712" cy="172" r="2.5" fill="#ffd45e" stroke="none" />
    </g>
  );
}

export function Kitchen(): JSX.Element {
  return (
    <>
      <Shell wall="#fff0c2" floor="#fbf3e4">
        <path d="M40 110h720v80H40z" fill="#cdeee0" />
        <path
          d={`M40 110h720M40 137h720M40 164h720${times(26, (i) => `M${54 + 28 * i} 110v80`).join("")}`}
          stroke="#fff"
        />
        <path
          d={times(
            30,
            (i) =>
              `M${40 + 120 * (i % 6) + 60 * (Math.floor(i / 6) % 2)} ${200 + 50 * Math.floor(i / 6)}h60v50h-60z`,
          ).join("")}
          fill="#f3cfc4"
        />
      </Shell>
      <path d="M208 0h24v84h-24z" fill="#69708c" />
      <rect x="160" y="104" width="124" height="98" rx="8" fill="#f58fab" />
      <rect x="154" y="98" width="136" height="11" rx="4" fill="#515672" />
      <rect x="178" y="134" width="88" height="52" rx="8" fill="#6b3d25" />
      <path
        d="M196 184q-8-16 6-28 2 10 9 10-2-16 12-24 0 16 12 20 4-4 4-10 18 18 8 32z"
        fill="#ffb45c"
        stroke="none"
      />
      <path d="M186 121h0M210 121h0M234 121h0M258 121h0" stroke={LINEN} stroke-width="9" />
      <path d="M238 98q-4-28 20-28t20 28zM240 84l-14-8 4 14 8 4M246 72q12-22 24 0" fill="#86b4f0" />
      <path d="M58 60h92v7H58z" fill={WOOD.plain} />
      {times(3, (i) => (
        <g key={i} transform={`translate(${66 + 28 * i} 30)`}>
          <rect width="21" height="30" rx="5" fill={["#f2647f", "#ffb45c", "#b79bec"][i]} />
          <path d="M-1-4h23v7H-1zM4 12h13v10H4z" fill={LINEN} stroke-width="1.3" />
        </g>
      ))}
      <Window x={400} curtain="#f7b6c6" />
      <path d="M492 40h124" stroke={WOOD.dark} stroke-width="5" />
      <path d="M512 40v26M556 40v20M596 40v16" stroke-width="4" />
      <circle cx="512" cy="84" r="19" fill="#e08a4c" />
      <circle cx="512" cy="84" r="12" stroke="#ffd596" />
      <path d="M542 60h28v22q-14 12-28 0z" fill="#9199b5" />
      <path d="M596 66q-16 18 0 38 16-20 0-38l-8-10h16zM595 94h0" fill="#86b4f0" />
      <path d="M62 412h52l-6 18H68z" fill="#86b4f0" />
      <ellipse cx="88" cy="412" rx="26" ry="6" fill="#fff" />
      <Stairs />
    </>
  );
}

export function Nursery(): JSX.Element {
  return (
    <>
      <Shell wall="#cfe4fb" floor="#f0cfa4">
        {times(12, (i) => (
          <path
            key={i}
            d="M-20 8a9 9 0 0 1 4-17 13 13 0 0 1 24-2 10 10 0 0 1 10 19z"
            transform={`translate(${80 + 58 * i} ${i % 2 ? 156 : 96})`}
            fill="#fff"
            opacity=".7"
          />
        ))}
        <Boards stroke="#d9ae7e" />
      </Shell>
      <Rug fill="#fde0e7" border="#f7b6c6" />
      <path d="M470 14q140 44 290 0" />
      {times(8, (i) => (
        <path
          key={i}
          d="M-13 0h26L0 28z"
          transform={`translate(${494 + 35 * i} ${36 - 1.25 * (i - 3.5) ** 2}) rotate(${12 - 3.5 * i})`}
          fill={FABRICS[i % 5]}
          stroke-width="1.5"
        />
      ))}
      <Window x={400} curtain="#fff2c4" />
      <g transform="translate(250)">
        <path d="M0 0v36M-46 50Q0 22 46 50M-46 50v28M0 36v62M46 50v22" />
        <path d={STAR} transform="translate(-46 90) scale(1.4)" fill="#ffd45e" stroke-width="1.2" />
        <path d="M-2 96a17 17 0 1 0 18 24 15 15 0 0 1-18-24z" fill={LAMPLIGHT} />
        <path d={HEART} transform="translate(46 82) scale(1.3)" fill="#f58fab" stroke-width="1.3" />
      </g>
      <g transform="translate(560 100)">
        <path d="M-50 86q50 26 100 0M-26 58l-8 34M26 58l8 34" stroke={WOOD.dark} stroke-width="7" />
        <path d="M34 40q22-2 18 28M-24 0q16 4 16 32" stroke="#f2647f" stroke-width="8" />
        <path
          d="M-30 62q-6-18-2-32l-14 4q-10-4-4-12l18-20 4-10 6 10q10 12 10 32h36q18 6 10 28z"
          fill={LINEN}
        />
        <path d="M-6 34h24q0 18-12 18T-6 34z" fill="#7fcdb0" />
        <path d="M-32 14h0" stroke-width="4" />
      </g>
      {[
        [690, 172],
        [722, 172],
        [706, 142],
      ].map(([x, y], i) => (
        <g key={x} transform={`translate(${x} ${y})`}>
          <rect width="30" height="30" rx="4" fill={["#f58fab", "#7fcdb0", "#ffd45e"][i]} />
          <path
            d={[STAR, HEART, SPARKLE][i]}
            transform="translate(15 15) scale(.9)"
            fill="#fff"
            stroke="none"
          />
        </g>
      ))}
      <g stroke="#a32a55" stroke-width="1.5" transform="translate(690 140)">
        <path d="M32 286q-20 18-50 10t-40 4" stroke="#f0648d" />
        <circle cx="26" cy="276" r="14" fill="#f58fab" />
        <path d="M15 268q14 0 22 16M13 277q10 1 16 12M24 263q11 3 15 14" />
      </g>
      <Stairs transform="matrix(-1 0 0 1 800 0)" />
    </>
  );
}

export function GuestRoom(): JSX.Element {
  return (
    <>
      <Shell wall="#bfe3cf" floor="#dcab78">
        <path
          d="M52 100h708"
          stroke="#d6f0e0"
          stroke-width="200"
          stroke-dasharray="24"
          stroke-linecap="butt"
        />
        <Boards stroke="#bf8a58" />
      </Shell>
      <Rug fill="#b9a5e6" border="#8f7bcb" />
      <path d="M60 204V44q50-30 100 0v160z" fill={WOOD.plain} />
      <path d="M70 54h36v132H70zM114 54h36v132h-36z" fill={WOOD.light} />
      <path d="M100 120h0M120 120h0" stroke-width="5" />
      <Window x={262} curtain="#b79bec" />
      <g transform="translate(410 84)">
        <ellipse rx="44" ry="52" fill="#ffd45e" />
        <ellipse rx="35" ry="43" fill="#fdc6d3" />
        <path d="M-22 33q2-22 22-22t22 22q-22 19-44 0z" fill="#66539f" />
        <Head seat={1} kind="cat" />
      </g>
      <circle cx="530" cy="92" r="62" fill={LAMPLIGHT} opacity=".3" stroke="none" />
      <circle cx="530" cy="92" r="44" fill={LAMPLIGHT} opacity=".4" stroke="none" />
      <path d="M492 142h76v62h-76zM486 135h88v8h-88z" fill={WOOD.plain} />
      <path d="M499 150h62v20h-62zM499 176h62v20h-62zM528 160h4M528 186h4" fill={WOOD.light} />
      <path d="M523 135q-12-16 3-30h8q15 14 3 30z" fill="#86b4f0" />
      <path d="M514 68h32l13 38h-58z" fill={LAMPLIGHT} />
      <g transform="translate(80 400)">
        <path
          d="M0 0C-30-10-30-40-22-48-8-36 0-20 0 0-8-30-2-56 6-62 14-44 10-20 0 0 10-24 24-38 34-38 32-18 18-4 0 0z"
          fill="#7fcdb0"
        />
        <path d="M-18 0h36l-5 30h-26z" fill="#e08a4c" />
      </g>
      <Stairs />
    </>
  );
}

export function Attic(): JSX.Element {
  return (
    <>
      <path d="M40 200V120L400-170 760 120v80z" fill="#7a66b3" stroke="none" />
      <path
        d={times(17, (i) => `M${80 + 40 * i} 200V${-170 + 32.2 * Math.abs(i - 8)}`).join("")}
        stroke="#66539f"
      />
      <path d="M40 200h720v250H40z" fill="#b99486" stroke="none" />
      <Boards stroke="#9a7570" />
      <path d="M40 196h720v8H40zM214-22h372v16H214zM176 8h15v188h-15zM609 8h15v188h-15z" fill={WOOD.dark} />
      <path d="M346 84 240 440h380L454 84z" fill="#fff6d0" opacity=".2" stroke="none" />
      <circle cx="400" cy="74" r="60" fill={NIGHT} stroke={WOOD.light} stroke-width="10" />
      <circle cx="414" cy="60" r="30" fill={LAMPLIGHT} stroke="none" />
      <path d="M400 14v120M340 74h120" stroke={WOOD.light} stroke-width="5" />
      <circle cx="400" cy="74" r="65" />
      <Figure seat={1} kind="cat" transform="translate(366 -88) scale(.72)" />
      <path
        d="M192 -4v70M192-4l50 50M192-4h70M192 20q16-4 17-8 6-4 7-16M192 44q24-4 33-15 12-12 15-33"
        stroke="#fff"
        stroke-width="1.2"
        opacity=".7"
      />
      <path
        d="M226 204q10-40 6-84 24-26 48 0 0 30 24 34 10 24 6 50-12-8-22 0-12-8-22 0-12-8-22 0-10-6-18 0z"
        fill="#ece3f6"
      />
      <path d="M250 130q4 36-2 62M284 164q4 16 2 28" stroke="#b9a5d6" />
      <path d="M520 204V64q26-34 52 0v140z" fill={WOOD.plain} />
      <circle cx="546" cy="80" r="18" fill={LINEN} />
      <path d="M546 80V67M546 80l-4-9" />
      <path d="M532 108h28v78h-28z" fill={WOOD.line} />
      <path d="M546 108v52" stroke="#ffd45e" />
      <circle cx="546" cy="166" r="8" fill="#ffd45e" />
      <path d="M640 160h70v44h-70zM652 128h46v32h-46zM76 170h76v34H76z" fill="#e3b37d" />
      <path d="M675 160v16M675 128v12M114 170v14" stroke="#fff0d6" stroke-width="8" stroke-linecap="butt" />
    </>
  );
}
