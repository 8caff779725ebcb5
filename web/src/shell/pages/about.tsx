import type { JSX } from "preact";
import { ALONE } from "../../api/build";
import { useBoxes } from "../boxes";
import { catalog, gameInfo } from "../catalog";
import { Page, PageBar } from "../page";
import "./about.css";

export function About(): JSX.Element {
  return (
    <Page title="About">
      <PageBar title="About" />
      <div class="column">
        <section class="panel">
          <h2>Parlor</h2>
          <p>
            Board games to play against the computer or a friend. Your games, levels and settings stay{" "}
            {ALONE ? (
              "in this browser, and are sent nowhere."
            ) : (
              <>
                on the computer that runs Parlor. You can play in a terminal too: <code>parlor play</code>.
              </>
            )}
          </p>
          <p class="aside">Version: {catalog.value.version}</p>
        </section>
        <section class="panel">
          <h2>The games</h2>
          <p>Parlor is unofficial. None of these designers or publishers made it or endorses it.</p>
          {useBoxes().map(({ name, lid, credit }) => (
            <div key={name} class="credit">
              <img src={lid} alt="" />
              <p>
                <b>{gameInfo(name).title}</b> {credit}
              </p>
            </div>
          ))}
        </section>
        <section class="panel">
          <h2>Made with</h2>
          <p>
            The art, sounds, music and opponents are Parlor’s own, under the MIT licence. The pages are built
            with Preact, PartySocket, tinykeys and Workbox. The typefaces are Fraunces, Nunito, Orbitron,
            Fredoka, Pixelify Sans and Silkscreen, under the SIL Open Font Licence.{" "}
            <a href={`${import.meta.env.BASE_URL}licences.txt`} target="_blank" rel="noopener">
              Read their licences
            </a>
            .
          </p>
        </section>
      </div>
    </Page>
  );
}
