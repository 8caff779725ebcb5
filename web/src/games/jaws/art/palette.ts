/** Every colour in the game, by the character that stands for it in a drawing. */
// biome-ignore format: a family a line
export const PALETTE: Readonly<Record<string, string>> = {
  k: "#161a2e", h: "#3d4b66", G: "#62778f", g: "#97a9bb", W: "#d3dee6", w: "#fffaf0",
  0: "#0b2a4d", 1: "#12467f", 2: "#1a63a5", 3: "#2479b8", 4: "#389dcc", 5: "#5fd6d2", 6: "#bdf4ec",
  s: "#fbe4a6", S: "#e5bb74", b: "#cc8f4e", B: "#985b31", d: "#593425",
  l: "#a3db5f", e: "#74bd4c", E: "#4f9c44", f: "#2a6a45",
  r: "#ea4a3f", R: "#a8293a", m: "#561630", o: "#f68b33", y: "#ffd93d", Y: "#d9991e",
  t: "#ffd0a6", T: "#e39d72", u: "#ad6c42", U: "#7c4729",
  p: "#ff8fa8", P: "#b78fdb", v: "#8a52b0", V: "#3f2a63", n: "#2c4282", c: "#aee3f9", C: "#66b8ee",
};
