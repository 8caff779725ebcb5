import type { JSX } from "preact";

const INK = "#32190a";

const DRAWINGS = {
  phone: (
    <>
      <rect x="14" y="4" width="20" height="40" rx="4" fill="#d9bfa8" />
      <rect x="17" y="9" width="14" height="27" rx="1" fill="#2f9c98" />
      <path d="M22 40h4M21 20l5-5m-4 10 5-5" />
    </>
  ),
  computer: (
    <>
      <rect x="8" y="9" width="32" height="24" rx="3" fill="#d9bfa8" />
      <rect x="12" y="13" width="24" height="17" rx="1" fill="#69a9e6" />
      <path d="M7 33h34l4 7H3z" fill="#fff3df" />
      <path d="M17 22l5-5m-1 8 5-5" />
    </>
  ),
  terminal: (
    <>
      <rect x="4" y="8" width="40" height="32" rx="4" fill="#d9bfa8" />
      <rect x="8" y="12" width="32" height="24" rx="1" fill="#1c3433" />
      <path d="M13 19l5 4-5 4m9 2h8" stroke="#8fe0a4" />
    </>
  ),
  key: (
    <>
      <path d="M20 23l21 17-1 5-6-4-2-5-4 1-2-5-10-5z" fill="#e09a35" />
      <circle cx="16" cy="17" r="12" fill="#ffc15e" />
      <circle cx="13" cy="14" r="3.5" fill="#33202a" />
    </>
  ),
  letter: (
    <>
      <rect x="4" y="10" width="40" height="28" rx="3" fill="#fff3df" />
      <path d="M5 12l19 15 19-15" fill="none" />
      <circle cx="24" cy="27" r="5" fill="#d9534a" />
    </>
  ),
  open: (
    <>
      <path d="M10 44V5h28v39z" fill="#ffe09a" />
      <path d="M10 5l15 5v37l-15-3z" fill="#a56a3f" />
      <path d="M21 27v3M4 44h6m15 0h19" />
    </>
  ),
  closed: (
    <>
      <path d="M10 44V5h28v39z" fill="#a56a3f" />
      <path d="M16 11h16v10H16zM16 31h16v8H16z" fill="#8a5532" />
      <circle cx="33.5" cy="26" r="2.2" fill="#ffc15e" />
    </>
  ),
};

export type DrawingName = keyof typeof DRAWINGS;

export function Drawing({ of }: { of: DrawingName }): JSX.Element {
  return (
    <svg
      class="account-drawing"
      viewBox="0 0 48 48"
      aria-hidden="true"
      stroke={INK}
      stroke-width="1.6"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      {DRAWINGS[of]}
    </svg>
  );
}
