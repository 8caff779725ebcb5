import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameModule } from "../../contract/game-module";
import { Avatar, type Character } from "../../kit/avatar";
import { Button } from "../../kit/button";
import { Choices } from "../../kit/choices";
import { play } from "../../kit/sound/mixer";
import { characterFor, identify, opponentsFor, ratedPlayer } from "../cast";
import { change, type TableChoice } from "./choice";
import "./opponent-picker.css";

interface Props<Board> {
  game: GameModule<Board>;
  choice: Signal<TableChoice>;
}

/** The simple minds on offer beside the levels. */
const PLAIN = new Map([
  ["random", "Random plays any legal move."],
  ["greedy", "Greedy takes the most it can, and looks no further."],
  ["mcts", "MCTS plays out many random games, and picks the move that won most."],
]);

const RATINGS = { min: 400, max: 4000, step: 10 };

/** Picks a character, one of the game's levels, or any rating. Each moves the others. */
export function OpponentPicker<Board>({ game, choice }: Props<Board>): JSX.Element | null {
  const { against, player } = choice.value;
  const [more, setMore] = useState(PLAIN.has(player));
  if (against !== "computer") return null;
  const opponents = opponentsFor(game.name, 1);
  const levels = opponents.filter(({ level }) => level);
  const characterOf = (player: string): Character => characterFor(game, { player }, 1);
  const chosen = characterOf(player);
  const { rating } = identify(game.name, { player }, 1);
  const choose = (next: string): void => {
    const character = characterOf(next);
    if (character.name !== chosen.name) play(character.say("calm"), { channel: "voices" });
    change(choice, { player: next });
  };
  const gentlest = (called: string): string | undefined =>
    levels.find(({ name }) => characterOf(name).name === called)?.name;
  const cast = levels
    .filter(({ name }) => gentlest(characterOf(name).name) === name)
    .map(({ name }) => characterOf(name))
    .map((character) => ({
      value: character.name,
      label: character.name,
      content: (
        <>
          <Avatar character={character} mood={character.name === chosen.name ? "pleased" : "calm"} />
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
        value={chosen.name}
        onChange={(called) => choose(gentlest(called) ?? player)}
      />
      <p class="aside">{PLAIN.get(player) ?? chosen.blurb}</p>
      <Choices
        legend="Strength"
        class="strengths"
        options={levels.map(({ name, title, level }) => ({ value: name, label: title, content: level }))}
        value={player}
        onChange={choose}
      />
      <div class="any-rating">
        <label>
          <span>
            Rated <b>{rating || "–"}</b>
          </span>
          <input
            type="range"
            aria-label="Opponent’s rating"
            {...RATINGS}
            value={rating || RATINGS.min}
            onInput={({ currentTarget }) => choose(ratedPlayer(currentTarget.valueAsNumber))}
          />
        </label>
        <Button look="quiet" pressed={more} onClick={() => setMore(!more)}>
          More
        </Button>
      </div>
      {more && (
        <Choices
          legend="Simple programs"
          options={opponents
            .filter(({ name }) => PLAIN.has(name))
            .map(({ name, title }) => ({ value: name, label: title }))}
          value={player}
          onChange={choose}
        />
      )}
    </div>
  );
}
