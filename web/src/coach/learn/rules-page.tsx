import type { JSX } from "preact";
import { show } from "../../api/games";
import { explain } from "../../api/request";
import type { Diagram, Subject } from "../../contract/coaching";
import { Avatar } from "../../kit/avatar";
import { Button } from "../../kit/button";
import { useLoaded } from "../../kit/loading";
import { toastError } from "../../kit/notices";
import { Sandbox } from "../sandbox";
import { CoachPage } from "../study";
import "./learn.css";

/** The real board drawn small. If it has a sequel, a button acts that out and puts it back. */
function Figure({ subject, diagram }: { subject: Subject; diagram: Diagram }): JSX.Element {
  const { situation, sequel, marks, caption } = diagram;
  const before = situation.moves ?? [];
  const fetchAfter = (moves: string[]) => show({ game: subject.info.name, ...situation, moves });
  const { value: sandbox, error } = useLoaded(async () => new Sandbox(await fetchAfter(before)), []);
  const moved = sandbox !== undefined && sandbox.plies > before.length;
  const toggle = (): void => {
    fetchAfter(moved ? before : [...before, ...(sequel ?? [])]).then(
      (replay) => sandbox?.show(replay, before.length),
      toastError,
    );
  };
  return (
    <figure class="diagram">
      <div class="study-board" inert aria-hidden="true">
        {sandbox && <subject.Board scene={sandbox.playback.scene.value} marks={moved ? undefined : marks} />}
      </div>
      <figcaption>
        <span class="aside">{error === undefined ? caption : explain(error)}</span>
        {sequel && (
          <Button
            icon={moved ? "undo" : "play"}
            caption={moved ? "Reset" : "Watch"}
            label={`${moved ? "Reset" : "Watch"}: ${caption}`}
            onClick={toggle}
          />
        )}
      </figcaption>
    </figure>
  );
}

export function RulesPage({ subject }: { subject: Subject }): JSX.Element {
  const { info, rulebook, teacher } = subject;
  return (
    <CoachPage subject={subject} title="Rules">
      <article class="rulebook">
        <section class="panel rulebook-gist">
          <Avatar character={teacher} mood="pleased" />
          <h2>How to play {info.title}</h2>
          <p>{rulebook.gist}</p>
        </section>
        {rulebook.chapters.map(({ title, paragraphs, diagram }) => (
          <section key={title} class="panel chapter">
            <div>
              <h2>{title}</h2>
              {paragraphs.map((paragraph) => (
                <p key={paragraph}>{paragraph}</p>
              ))}
            </div>
            {diagram && <Figure subject={subject} diagram={diagram} />}
          </section>
        ))}
        <div class="buttons">
          <Button icon="hint" href={`/${info.name}/learn`}>
            Try the lessons
          </Button>
          <Button look="primary" href={`/${info.name}`}>
            Start a game
          </Button>
        </div>
      </article>
    </CoachPage>
  );
}
