import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { GameModule } from "../../contract/game-module";
import { Avatar, type Character } from "../../kit/avatar";
import { Choices } from "../../kit/choices";
import { play } from "../../kit/sound/mixer";
import { gameInfo } from "../catalog";
import { opponentLabel } from "../players";
import { change, type TableChoice } from "./choice";
import "./opponent-picker.css";

interface Props<Board> {
  game: GameModule<Board>;
  choice: Signal<TableChoice>;
}

const LEVEL = "level:";
/** The simple minds on offer beside the levels. */
const PLAIN = new Map([
  ["random", "Random plays any legal move."],
  ["greedy", "Greedy takes the most it can, and looks no further."],
  ["mcts", "MCTS plays out many random games, and picks the move that won most."],
]);

/** Picks a character, and a strength among the game's levels. Each moves the other. */
export function OpponentPicker<Board>({ game, choice }: Props<Board>): JSX.Element | null {
  const { against, player } = choice.value;
  if (against !== "computer") return null;
  const players = gameInfo(game.name).opponents.map((opponent) => opponent.name);
  const levels = players.filter((name) => name.startsWith(LEVEL));
  const characterOf = (name: string): Character => game.characterFor(name, 1);
  const chosen = characterOf(player);
  const choose = (name: string): void => {
    if (characterOf(name) !== chosen) play(characterOf(name).say("calm"), { channel: "voices" });
    change(choice, { player: name });
  };
  const cast = [...new Set(levels.map(characterOf))].map((character) => ({
    value: character,
    label: character.name,
    content: (
      <>
        <Avatar character={character} mood={character === chosen ? "pleased" : "calm"} />
        {character.name}
      </>
    ),
  }));
  return (
    <div class="opponent-picker">
      <Choices
        legend="Opponent"
        look="cards"
        options={cast}
        value={chosen}
        onChange={(character) => choose(levels.find((name) => characterOf(name) === character) ?? player)}
      />
      <p class="aside">{PLAIN.get(player) ?? chosen.blurb}</p>
      <Choices
        legend="Strength"
        class="strengths"
        options={[
          ...levels.map((name) => ({
            value: name,
            label: opponentLabel(name),
            content: name.slice(LEVEL.length),
          })),
          ...[...PLAIN.keys()]
            .filter((name) => players.includes(name))
            .map((name) => ({
              value: name,
              label: opponentLabel(name),
            })),
        ]}
        value={player}
        onChange={choose}
      />
    </div>
  );
}
