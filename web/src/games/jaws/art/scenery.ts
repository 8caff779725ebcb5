import { drawn, type Picture } from "./picture";

const HOUSE = drawn(`
  ........gG..
  ..rrrrrrgG..
  .rorororrrR.
  rrrrrrrrrrRR
  RRRRRRRRRRRR
  .WWWWWWWWWg.
  .wCcwwBBwwW.
  .wCCwwBBwwW.
  .wwwwwBdwwW.
`).outlined("d");

const COTTAGE = drawn(`
  ....CC....
  ...CCnn...
  ..CCssnn..
  .CCsccsnn.
  CCssCCssnn
  .ssssssss.
  .sCcssRRS.
  .sCCssRRS.
  .sssssRRS.
`).outlined("d");

export const PALM = drawn(`
  ..lll..lll..
  .leeelleeel.
  le..EeeE..eE
  e..leEEee..E
  ..le.dBEee..
  ..e..bB..E..
  ..E..bB..E..
  .....Bb.....
  ......bB....
  ......Bb....
  .....bbBB...
`).outlined("f");

const TREE = drawn(`
  ...lll...
  .llleeeE.
  .leeleeE.
  leeeeeEeE
  eeleeeeEE
  EeeeEeEEE
  .EEEEEEE.
  ...BBd...
  ...BBd...
`).outlined("f");

export const LIGHTHOUSE = drawn(`
  ...r...
  ..rrR..
  .rrrRR.
  ..ywy..
  ..yyY..
  hhhhhhh
  ..wwW..
  ..rrR..
  .rrrRR.
  .wwwWW.
  .wwwWW.
  .rrrRR.
  rrrdrRR
  wwwdwWW
`).outlined("d");

export const SHOP = drawn(`
  ...dddddddd...
  ...dyByyByd...
  .hhdYBYYBYdhh.
  hGGddddddddGGh
  hGGGGGGGGGGGGh
  yywwyywwyywwyy
  yywwyywwyywwyy
  YY.WYY.WYY.WYY
  .bBBBBBBBBBBB.
  .bCccCbbddbbB.
  .bCCcCbbddbbB.
  .bbbbbbbddbbB.
`).outlined("d");

export const UMBRELLA = drawn(`
  ...rwr...
  .rrwwwrr.
  rrrwwwrrr
  RRRWWWRRR
  ....w....
  ....W....
`).outlined("d");

export const UMBRELLAS = [
  UMBRELLA,
  UMBRELLA.recoloured("rR", "vV"),
  UMBRELLA.recoloured("rR", "oB"),
] as const;

export const TOWEL = drawn("CwCwC CwCwC CwCwC");

export const FLOWERS = drawn(".p...w. pyp.wyw .p...w. .E...E.");

/** What stands on plain land. */
export const LANDMARKS: readonly [Picture, ...Picture[]] = [
  HOUSE,
  PALM,
  COTTAGE,
  TREE,
  HOUSE.recoloured("roR", "vPV"),
  PALM.flipped(),
  TREE,
  COTTAGE.recoloured("CnsS", "oBwW"),
];

export const GULL = [drawn("ww...ww ..w.w.. ...W..."), drawn("....... .ww.ww. w..W..w")] as const;
