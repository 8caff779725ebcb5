import type { Signal } from "@preact/signals";
import { Fragment, type JSX } from "preact";
import { ALONE } from "../../api/build";
import { standing } from "../../club/me";
import type { KeyHelp } from "../../contract/box";
import { Button } from "../../kit/button";
import { Choices, type Option } from "../../kit/choices";
import { motionChoice } from "../../kit/motion";
import { savingTrouble } from "../../kit/setting-changes";
import { muted } from "../../kit/sound/mixer";
import { useBoxes } from "../boxes";
import { catalog, gameInfo } from "../catalog";
import { NameField } from "../name-field";
import { Page, PageBar } from "../page";
import { address } from "../router";
import { highContrast, talkMuted } from "../settings";
import { VolumeSliders } from "../volume-sliders";
import { Everything } from "./everything";
import { Installing } from "./installing";
import "./settings-page.css";

const TABLE_KEYS: KeyHelp = [
  ["Tab", "Reach the board"],
  ["Arrows Enter", "Move over the board, and choose"],
  ["U", "Undo, or ask a friend for a takeback"],
  ["P", "Pause"],
  ["H", "A hint"],
  ["[ ]", "Look back and forward"],
  ["/", "Say something"],
  ["Esc", "Cancel a premove"],
  ["M", "Mute"],
];

function KeyList({ keys }: { keys: KeyHelp }): JSX.Element {
  return (
    <dl class="key-list">
      {keys.map(([names, does]) => (
        <Fragment key={names}>
          <dt>
            {names.split(" ").map((name) => (
              <kbd key={name}>{name}</kbd>
            ))}
          </dt>
          <dd>{does}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

interface Props<Value> {
  legend: string;
  setting: Signal<Value>;
  options: readonly Option<Value>[];
}

function Setting<Value>({ legend, setting, options }: Props<Value>): JSX.Element {
  const onChange = (value: Value): void => {
    setting.value = value;
  };
  return <Choices legend={legend} options={options} value={setting.value} onChange={onChange} />;
}

export function SettingsPage(): JSX.Element {
  const table = address.value.searchParams.get("table");
  const back = table ? { href: `/g/${encodeURIComponent(table)}`, label: "Back to the game" } : undefined;
  return (
    <Page title="Settings">
      <PageBar title="Settings" back={back} />
      <div class="column settings">
        {savingTrouble.value && <p class="panel settings-trouble">{savingTrouble.value}</p>}
        <section class="panel">
          <h2>Sound</h2>
          <Setting
            legend="All sound"
            setting={muted}
            options={[
              { value: false, label: "On" },
              { value: true, label: "Off" },
            ]}
          />
          <VolumeSliders />
        </section>
        <section class="panel">
          <h2>Display</h2>
          <Setting
            legend="Motion"
            setting={motionChoice}
            options={[
              { value: "system", label: "As my device" },
              { value: "full", label: "Full" },
              { value: "reduced", label: "Reduced" },
            ]}
          />
          <Setting
            legend="Contrast"
            setting={highContrast}
            options={[
              { value: false, label: "As my device" },
              { value: true, label: "High" },
            ]}
          />
        </section>
        <section class="panel">
          <h2>With friends</h2>
          {ALONE && (
            <p class="aside">
              Friends far away and the club <a href="/club">need a server</a>.
            </p>
          )}
          <NameField />
          {standing.value.club && !catalog.value.share_url && (
            <Button icon="person" href="/club/profiles">
              Profiles for this household
            </Button>
          )}
          <Setting
            legend="Table talk"
            setting={talkMuted}
            options={[
              { value: false, label: "Shown" },
              { value: true, label: "Muted" },
            ]}
          />
        </section>
        <Everything />
        <Installing />
        <section class="panel">
          <h2>Keys</h2>
          <KeyList keys={TABLE_KEYS} />
          {useBoxes().map(
            ({ name, keys }) =>
              keys && (
                <Fragment key={name}>
                  <h3>In {gameInfo(name).title}</h3>
                  <KeyList keys={keys} />
                </Fragment>
              ),
          )}
        </section>
      </div>
    </Page>
  );
}
