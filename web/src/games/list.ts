// Every game that a browser can play, one line each. Only main.tsx imports this.
export { ataxx } from "./ataxx/box";
export { boop } from "./boop/box";
export { jaws } from "./jaws/box";
