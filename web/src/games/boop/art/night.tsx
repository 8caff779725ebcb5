import type { JSX } from "preact";
import { Logo } from "./logo";
import { Figure, Mirrored } from "./pieces";
import { SPARKLE } from "./trinkets";

export const FABRICS = ["#fff2c4", "#fdc6d3", "#bfe9d6", "#c3dcfa", "#dccbf5"] as const;
const PATCHES = { across: 6, down: 4 };

/** A corner of a patch on the quilt, seen from the foot of the bed. */
function corner(column: number, row: number): string {
  const near = (row / PATCHES.down) ** 1.2;
  return `${Math.round(200 + (column - 3) * (33 + 17 * near))} ${Math.round(162 + 90 * near)}`;
}

/** All the patches of one fabric. */
function patches(fabric: number): string {
  return Array.from({ length: PATCHES.across * PATCHES.down }, (_, i) => {
    const [column, row] = [i % PATCHES.across, Math.floor(i / PATCHES.across)];
    if ((column + 2 * row) % FABRICS.length !== fabric) return "";
    return `M${corner(column, row)} ${corner(column + 1, row)} ${corner(column + 1, row + 1)} ${corner(column, row + 1)}z`;
  }).join("");
}

function Room(): JSX.Element {
  return (
    <>
      <path d="M-400-300H800v510H-400z" fill="#8f7bcb" stroke="none" />
      <path
        d="M-390-45H800"
        stroke="#9a87d3"
        stroke-width="510"
        stroke-dasharray="20"
        stroke-linecap="butt"
      />
      <g fill="#ffe2a0" stroke="none" fill-opacity=".13">
        {[92, 70, 50, 34].map((r) => (
          <circle key={r} cx="356" cy="128" r={r} />
        ))}
      </g>
      <path d="M-400 206H800v400H-400z" fill="#d9a673" stroke="none" />
      <path d="M-400 228H800M-400 256H800M-400 290H800M-400 330H800" stroke="#bf8a58" />
      <path d="M-400 204H800" stroke="#f3e6f5" stroke-width="7" />
      <path d="M14 160V98a31 31 0 0 1 62 0v62z" fill="#2f2a6b" stroke="#fff4e6" stroke-width="5" />
      <path d="M36 84a13 13 0 1 0 13 19 12 12 0 0 1-13-19z" fill="#ffe9a0" stroke="none" />
      <path d="M14 122h62M8 161h74M60 96v.1M28 138v.1M62 144v.1" stroke="#fff4e6" stroke-width="3.5" />
      <Mirrored about={45}>
        <path d="M5 60h34q-4 40-23 60 6 24 3 50H5z" fill="#f7b6c6" stroke="#b8567c" />
        <path d="M16 64l-4 46M27 64q-3 24-11 44M5 120h11" stroke="#dd86a3" />
      </Mirrored>
      <path d="M2 60h86" stroke="#c4854f" stroke-width="5" />
      <path d="M334 172h46v48h-46zM330 166h54v7h-54zM351 166q-9-12 2-24h7q11 12 2 24z" fill="#c4854f" />
      <path
        d="M340 179h34v16h-34zM340 199h34v16h-34zM356 187h2M356 207h2"
        fill="#dfa56c"
        stroke-width="1.5"
      />
      <path d="M343 110h27l11 33h-49z" fill="#ffe9a0" />
    </>
  );
}

function MadeBed(): JSX.Element {
  return (
    <>
      <ellipse cx="200" cy="283" rx="178" ry="15" fill="#4a2a5a" opacity=".3" stroke="none" />
      <path d="M102 170v-44c40 0 55-18 98-18s58 18 98 18v44z" fill="#c4854f" />
      <path d="M110 131c36-2 50-17 90-17s54 15 90 17" stroke="#e8b57e" stroke-width="3" />
      <Mirrored about={200}>
        <path d="M96 122h11v50H96zM56 262h16l-3 24H59z" fill="#c4854f" />
        <circle cx="101.5" cy="117" r="8" fill="#dfa56c" />
        <path d="M113 133q41-8 82 0-4 16 1 32h-85q5-16 2-32z" fill="#fffdfb" stroke="#9c86b5" />
      </Mirrored>
      <path d={`M50 266v6${"a8 7 0 0 0 15 0".repeat(20)}v-6z`} fill="#fff" stroke="none" />
      <path d="M98 157h204l55 95v13q0 6-7 6H50q-7 0-7-6v-13z" fill="#66539f" stroke="#45357a" />
      <g stroke="#fff" stroke-width="1.3" stroke-dasharray="3">
        {FABRICS.map((fill, fabric) => (
          <path key={fill} d={patches(fabric)} fill={fill} />
        ))}
        <path d="M52 262h296" />
      </g>
    </>
  );
}

/** Bedtime: a kitten lands, another goes flying, and a cat does not budge. It is 400 by 300, and bleeds. */
export function Night(): JSX.Element {
  return (
    <g fill="none" stroke="#6b3d25" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
      <Room />
      <MadeBed />
      <Figure seat={1} kind="cat" transform="translate(62 134) scale(1.12)" />
      <path
        d="M166 222c-20 30 110 32 94 0M258 194q3-12 12-20M268 204q5-14 18-23M282 206q4-9 12-15"
        stroke="#fff"
        stroke-width="3.5"
      />
      <Figure seat={0} kind="kitten" transform="translate(158 146) scale(1.1)" />
      <Figure seat={1} kind="kitten" startled transform="translate(286 96) rotate(24) scale(.92)" />
      <g fill="#ffe066" stroke="none">
        <path d={SPARKLE} transform="translate(243 166)" />
        <path d={SPARKLE} transform="translate(350 44)" />
        <path d={SPARKLE} transform="translate(44 34) scale(.7)" />
      </g>
      <g stroke="#a32a55" stroke-width="1.5">
        <path d="M32 286q20 14 50 6t40 2" stroke="#f0648d" />
        <circle cx="26" cy="276" r="14" fill="#f58fab" />
        <path d="M15 268q14 0 22 16M13 277q10 1 16 12M24 263q11 3 15 14" />
      </g>
      <Logo transform="translate(86 2) scale(.92)" />
    </g>
  );
}
