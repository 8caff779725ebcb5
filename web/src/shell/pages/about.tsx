import type { ComponentChildren, JSX } from "preact";
import { lidOf } from "../../games";
import { catalog } from "../catalog";
import { Page, PageBar } from "../page";
import "./about.css";

function Credit({ game, children }: { game: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="credit">
      <img src={lidOf(game)} alt="" />
      <p>{children}</p>
    </div>
  );
}

export function About(): JSX.Element {
  return (
    <Page title="About">
      <PageBar title="About" />
      <div class="column">
        <section class="panel">
          <h2>Parlor</h2>
          <p>
            Three games to play against the computer or a friend. Your games, levels and settings stay on the
            computer that runs Parlor. You can play in a terminal too: <code>parlor play</code>.
          </p>
          <p class="aside">Version: {catalog.value.version}</p>
        </section>
        <section class="panel">
          <h2>The games</h2>
          <p>Parlor is unofficial. None of these designers or publishers made it or endorses it.</p>
          <Credit game="ataxx">
            <b>Ataxx</b> was invented by Dave Crummack and Craig Galley, and came to the arcades from Leland
            in 1990.
          </Credit>
          <Credit game="boop">
            <b>Boop</b> was designed by Scott Brady and is published, as <i>boop.</i>, by Smirk &amp; Dagger
            Games.
          </Credit>
          <Credit game="jaws">
            <b>Jaws</b> is our own variation on the first act of the board game designed by Prospero Hall and
            published by Ravensburger, after the Universal film of Peter Benchley’s novel.
          </Credit>
        </section>
        <section class="panel">
          <h2>Made with</h2>
          <p>
            The art, sounds, music and opponents are Parlor’s own, under the MIT licence. The pages are built
            with Preact and PartySocket. The typefaces are Fraunces, Nunito, Orbitron, Fredoka, Pixelify Sans
            and Silkscreen, under the SIL Open Font Licence.{" "}
            <a href="/licences.txt" target="_blank" rel="noopener">
              Read their licences
            </a>
            .
          </p>
        </section>
      </div>
    </Page>
  );
}
