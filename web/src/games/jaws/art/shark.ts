import { drawn, Picture } from "./picture";

const EYES = {
  keen: drawn("kk.. .kkk .wwk .wkk"),
  dazed: drawn("k.k .k. k.k"),
  shaded: drawn("kkkkkkkk ...kwkkk ...kkkk."),
};

/** The whole shark from the side, facing right, with no outline so that it can be turned. */
export function sharkBody(jaws: "open" | "shut", eye: keyof typeof EYES = "keen", stroke = 0): Picture {
  const shark = new Picture(60, 34)
    .polygon(`0,${5 + stroke} 5,8 12,17 11,21 6,26 1,${29 + stroke} 5,18`, "G")
    .polygon("24,12 23,1 27,2 36,10", "G")
    .polygon("14,16 14,12 19,14", "G")
    .polygon("8,17 18,13 30,9 42,8 52,10 59,14 60,16 56,22 48,27 36,28 24,26 15,22 8,20", "G")
    .polygon("12,21 24,21 36,19 46,18 60,16 58,30 12,30", "w", "G")
    .polygon("12,22 24,24 36,26 47,25 56,21 56,30 12,30", "W", "w");
  const plain = shark.copy();
  shark.paint(
    (x, y) => (plain.at(x, y - 2) === "." && y < 17 ? "g" : plain.at(x - 1, y) === "." && "h"),
    "G",
  );
  for (const x of [35, 38, 41]) shark.line(x, 14, x - 1, 19, "h");
  shark.polygon("30,22 38,22 33,29 25,33", "h").line(31, 22, 36, 22, "G");
  if (jaws === "open") {
    shark.polygon("44,20 60,17 60,32 56,29", ".").polygon("42,22 57,27 56,30 50,31 42,27", "W");
    shark.polygon("44,20 58,17 55,22 56,28 48,26", "m").polygon("46,23 52,24 54,27 48,26", "r");
    for (const x of [47, 50, 53, 56])
      shark.box(x, 19 - (x - 47) / 4, 2, 2, "w").dot(x, 21 - (x - 47) / 4, "w");
    for (const x of [49, 52, 55]) shark.box(x, 25 + (x - 49) / 3, 1, 2, "w");
  } else {
    shark.polygon("43,18 47,20 58,18 55,22 48,24 45,22", "m");
    for (const x of [46, 49, 52, 55]) shark.box(x, x > 51 ? 19 : 20, 2, 2, "w");
  }
  return shark.stamp(EYES[eye], eye === "shaded" ? 45 : 48, 12).dot(56, 14, "h");
}
