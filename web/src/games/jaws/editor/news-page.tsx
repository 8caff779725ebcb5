import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../../../kit/button";
import { EMBLEMS } from "../art/season";
import { Sprite } from "../art/sprite";
import { type EventKind, LOCAL_EVENTS } from "../map/happenings";
import type { Board } from "../types.gen";
import type { Card } from "./draft";
import { WholeNumber, Words } from "./fields";
import { editor, picking } from "./work";

const MOST = { cards: 64, swimmers: 4 };

type Events = Board["rules"]["events"];

interface EventProps {
  card: Card;
  number: number;
  events: Events;
  edit(changes: Partial<Card>): void;
}

/** A card's event, and the way to pick its cells on the map. */
function CardEvent({ card, number, events, edit }: EventProps): JSX.Element {
  const pick = (on: boolean): void => {
    picking.value = on ? number : undefined;
  };
  const choose = (event?: EventKind): void => {
    edit({ event, cells: undefined });
    pick(event !== undefined && LOCAL_EVENTS.includes(event));
  };
  const picked = picking.value === number;
  return (
    <div class="news-card-event">
      <select
        class="text-field"
        aria-label={`Event on card ${number + 1}`}
        value={card.event ?? ""}
        onChange={({ currentTarget: { value } }) => choose(events.find(({ kind }) => kind === value)?.kind)}
      >
        <option value="">No event</option>
        {events.map(({ kind, title }) => (
          <option key={kind} value={kind}>
            {title}
          </option>
        ))}
      </select>
      {card.event && LOCAL_EVENTS.includes(card.event) && (
        <Button pressed={picked} onClick={() => pick(!picked)}>
          {picked ? "Done" : "Pick cells"}
        </Button>
      )}
      {card.event && (
        <p class="aside">
          <Sprite art={EMBLEMS[card.event]} />
          <span>
            {events.find(({ kind }) => kind === card.event)?.text} <b>{card.cells?.join(" ")}</b>
            {picked && " Click the map to add or remove a cell."}
          </span>
        </p>
      )}
    </div>
  );
}

function stopPicking(): void {
  picking.value = undefined;
}

/** The news deck: each card's headline, the swimmers that it sends to each beach, and its event. */
export function NewsPage({ events }: { events: Events }): JSX.Element {
  useEffect(() => stopPicking, []);
  const { news, beaches } = editor.draft;
  const draw = (card: Card, i: number): JSX.Element => {
    const edit = (changes: Partial<Card>): void =>
      editor.change({ news: news.with(i, { ...card, ...changes }) }, `card ${i}`);
    return (
      <li key={i} class="news-card">
        <Words
          bare
          label={`Headline ${i + 1}`}
          value={card.headline}
          onChange={(headline) => edit({ headline })}
        />
        <Button
          look="quiet"
          icon="trash"
          label={`Remove card ${i + 1}`}
          onClick={() => {
            stopPicking();
            editor.change({ news: news.toSpliced(i, 1) });
          }}
        />
        <div class="news-card-swimmers">
          {beaches.map(({ cell, name }, beach) => (
            <div key={cell}>
              <span aria-hidden="true">{cell}</span>
              <WholeNumber
                bare
                label={`Swimmers at ${name} on card ${i + 1}`}
                value={card.add[beach] ?? 0}
                min={0}
                max={MOST.swimmers}
                onChange={(swimmers) => edit({ add: card.add.with(beach, swimmers) })}
              />
            </div>
          ))}
        </div>
        <CardEvent card={card} number={i} events={events} edit={edit} />
      </li>
    );
  };
  return (
    <>
      <p class="aside">
        One card is drawn each round, and sends its swimmers to each beach. Its event lasts for that round.
      </p>
      <ol class="map-editor-list">{news.map(draw)}</ol>
      <Button
        icon="plus"
        disabled={news.length >= MOST.cards}
        onClick={() =>
          editor.change({ news: [...news, { headline: "Another fine day", add: beaches.map(() => 1) }] })
        }
      >
        Add a card
      </Button>
    </>
  );
}
