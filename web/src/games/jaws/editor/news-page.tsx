import type { JSX } from "preact";
import { Button } from "../../../kit/button";
import type { Card } from "./draft";
import { WholeNumber, Words } from "./fields";
import { amend, work } from "./work";

const MOST = { cards: 64, swimmers: 4 };

/** The news deck: each card's headline, and the swimmers that it sends to each beach. */
export function NewsPage(): JSX.Element {
  const { news, beaches } = work.value.draft;
  const draw = (card: Card, i: number): JSX.Element => {
    const edit = (changes: Partial<Card>): void =>
      amend({ news: news.with(i, { ...card, ...changes }) }, `card ${i}`);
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
          onClick={() => amend({ news: news.toSpliced(i, 1) })}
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
      </li>
    );
  };
  return (
    <>
      <p class="aside">One card is drawn each round, and sends its swimmers to each beach.</p>
      <ol class="map-editor-list">{news.map(draw)}</ol>
      <Button
        icon="plus"
        disabled={news.length >= MOST.cards}
        onClick={() =>
          amend({ news: [...news, { headline: "Another fine day", add: beaches.map(() => 1) }] })
        }
      >
        Add a card
      </Button>
    </>
  );
}
