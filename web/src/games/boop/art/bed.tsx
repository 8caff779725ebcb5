import type { JSX } from "preact";
import { Mirrored } from "./pieces";
import { HEART } from "./trinkets";

const WOOD = { light: "#dfa56c", plain: "#c4854f", dark: "#9c6238", line: "#6b3d25" };

function Post({ y, height }: { y: number; height: number }): JSX.Element {
  return (
    <>
      <rect x="3" y={y + 18} width="26" height={height} rx="6" fill={WOOD.plain} />
      <path d={`M10 ${y + 34}v${height - 24}`} stroke={WOOD.light} stroke-width="4" />
      <circle cx="16" cy={y + 14} r="14" fill={WOOD.plain} />
      <path d={`M8 ${y + 12}q2-6 8-6`} stroke="#f6cf9f" stroke-width="4" fill="none" />
    </>
  );
}

/** The headboard, pillows and turned-down sheet. The quilt begins 100 down. */
export function BedHead(): JSX.Element {
  return (
    <svg class="bed-head" viewBox="0 0 660 130" aria-hidden="true">
      <g stroke={WOOD.line} stroke-width="3" stroke-linejoin="round" stroke-linecap="round">
        <path d="M20 120V40c110 6 170-37 310-37s200 43 310 37v80z" fill={WOOD.plain} />
        <path d="M34 51c110 2 166-37 296-37s186 39 296 37v60H34z" fill={WOOD.dark} stroke="none" />
        <path d="M34 45c110 2 166-36 296-36s186 38 296 36" fill="none" stroke={WOOD.light} />
        <path d={HEART} transform="translate(330 36) scale(1.5)" fill="#ffc9cf" stroke-width="1.6" />
        <Mirrored about={330}>
          <Post y={12} height={100} />
        </Mirrored>
        <g stroke="#9c86b5" stroke-width="2.5">
          <rect x="22" y="68" width="616" height="60" rx="18" fill="#e9e0f5" />
          <Mirrored about={330}>
            <path
              d="M58 36q20 7 40 2 86-12 172 0 20 5 40-2-8 18-3 34t0 34H61q-5-18 0-34t-3-34z"
              fill="#fffdfb"
            />
            <path d="M64 78q120 22 242-4v28H63z" fill="#ece3f6" stroke="none" />
            <path d="M76 88V52q108-16 216 0v36" fill="none" stroke="#f3a9bd" stroke-dasharray="7 7" />
          </Mirrored>
          <rect x="5" y="87" width="650" height="40" rx="14" fill="#fffdfb" />
          <path d="M22 94h616" stroke="#f3a9bd" stroke-dasharray="7 7" />
        </g>
      </g>
    </svg>
  );
}

/** The frill and the feet, which show below the quilt. The quilt ends 30 down. */
export function BedFoot(): JSX.Element {
  return (
    <svg class="bed-foot" viewBox="0 0 660 56" aria-hidden="true">
      <ellipse cx="330" cy="45" rx="345" ry="13" fill="#4a2a5a" opacity=".2" />
      <Mirrored about={330}>
        <path
          d="M14 10h34l-5 43H19z"
          fill={WOOD.plain}
          stroke={WOOD.line}
          stroke-width="3"
          stroke-linejoin="round"
        />
      </Mirrored>
      <path
        d={`M6 0v34${"a15 12 0 0 0 27 0".repeat(24)}V0z`}
        fill="#fffdfb"
        stroke="#9c86b5"
        stroke-width="2"
      />
    </svg>
  );
}
