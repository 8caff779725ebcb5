import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { createProfile, type Naming } from "../../api/members";
import { Dialog } from "../../kit/dialog";
import { Icon } from "../../kit/icon";
import { catalog } from "../../shell/catalog";
import { Page, PageBar } from "../../shell/page";
import { NotFound } from "../../shell/pages/not-found";
import { playerName } from "../../shell/settings";
import { loadStanding, standing, takeName } from "../me";
import { NamingForm } from "../naming-form";
import { ProfileButton } from "../who";
import "./account.css";

function FirstProfile(): JSX.Element {
  return (
    <section class="panel join-panel">
      <h2>First, who are you?</h2>
      <p class="aside">All that has been played here so far stays yours. Then add the others.</p>
      <NamingForm
        from={{ name: playerName.peek() }}
        verb="That’s me"
        onSubmit={(naming) => takeName(naming).then(loadStanding)}
      />
    </section>
  );
}

/** The people of one household, each with their own games, progress and settings. */
export function ProfilesPage(): JSX.Element {
  const [adding, setAdding] = useState(false);
  const { club, profiles = [] } = standing.value;
  const add = async (naming: Naming): Promise<void> => {
    await createProfile(naming);
    await loadStanding();
    setAdding(false);
  };
  if (!club || catalog.value.share_url) return <NotFound />;
  return (
    <Page title="Profiles">
      <PageBar title="Profiles" />
      <div class="column">
        {profiles.length === 0 ? (
          <FirstProfile />
        ) : (
          <section class="household">
            <h2>Who is playing?</h2>
            <div>
              {profiles.map((person) => (
                <ProfileButton key={person.id} person={person} />
              ))}
              <button type="button" class="profile" onClick={() => setAdding(true)}>
                <i>
                  <Icon name="plus" />
                </i>
                Add someone
              </button>
            </div>
            <p class="aside">
              Each has their own games, progress and settings. Change or erase yours in{" "}
              <a href="/club/me">your account</a>.
            </p>
          </section>
        )}
      </div>
      {adding && (
        <Dialog title="Add someone" onClose={() => setAdding(false)}>
          <NamingForm from={{ name: "" }} verb="Add" onSubmit={add} />
        </Dialog>
      )}
    </Page>
  );
}
