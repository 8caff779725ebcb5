import type { JSX } from "preact";
import { deleteMe, fetchAccountFile, type Me } from "../../api/members";
import { Button } from "../../kit/button";
import { confirmFirst } from "../../kit/dialog";
import { saveFile } from "../../kit/files";
import { toast } from "../../kit/notices";
import { catalog } from "../../shell/catalog";
import { Page, PageBar } from "../../shell/page";
import { MembersOnly } from "../join";
import { me, standing, startAfresh, takeName } from "../me";
import { NamingForm } from "../naming-form";
import { PushSwitch } from "../push-switch";
import { longDate } from "./dates";
import { WaysIn } from "./devices";
import "./account.css";

function Belongings({ name }: { name: string }): JSX.Element {
  const erase = async (): Promise<void> => {
    const sure = await confirmFirst({
      title: `Erase ${name} for good?`,
      detail:
        "Your name, ratings, games, boards, studies, progress and settings are deleted. You resign any game that is still going on. This cannot be undone.",
      verb: "Erase everything",
    });
    if (sure) await deleteMe().then(startAfresh);
  };
  return (
    <section class="panel">
      <h2>All that is yours</h2>
      <p class="aside">
        One file holds your games, boards, studies, progress and settings. Any Parlor can import it.
      </p>
      <div class="account-actions">
        <Button icon="download" onClick={() => fetchAccountFile().then(saveFile)}>
          Download
        </Button>
        <Button look="danger" icon="trash" onClick={erase}>
          Erase
        </Button>
      </div>
    </section>
  );
}

function Account({ member }: { member: Me }): JSX.Element {
  return (
    <div class="column wide account">
      <section class="panel" aria-label="Name and face">
        <header class="account-heading">
          <h2>Name and face</h2>
          <p class="aside">Since {longDate(member.joined)}</p>
        </header>
        <MembersOnly>
          <NamingForm
            from={member}
            verb="Save"
            onSubmit={(naming) => takeName(naming).then(() => toast("Saved."))}
          />
        </MembersOnly>
      </section>
      <div class="account-stack">
        {catalog.value.share_url ? (
          <WaysIn name={member.name} />
        ) : (
          <section class="panel">
            <h2>At this computer</h2>
            <p class="aside">
              Each person here can have a profile. To add a phone, run <code>parlor serve --share</code>
            </p>
            <div class="account-actions">
              <Button icon="person" href="/club/profiles">
                Profiles
              </Button>
            </div>
          </section>
        )}
        {!member.suspended && <PushSwitch />}
        <Belongings name={member.name} />
      </div>
    </div>
  );
}

export function AccountPage(): JSX.Element {
  return (
    <Page title="Your account">
      <PageBar title="Your account" back={{ href: "/club", label: "The club" }}>
        {standing.value.host && (
          <Button look="quiet" icon="settings" href="/club/host">
            Host
          </Button>
        )}
      </PageBar>
      {me.value ? (
        <Account member={me.value} />
      ) : (
        <div class="column">
          <MembersOnly />
        </div>
      )}
    </Page>
  );
}
