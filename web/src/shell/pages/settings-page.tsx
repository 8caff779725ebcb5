import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { Choices, type Option } from "../../kit/choices";
import { motionChoice } from "../../kit/motion";
import { muted } from "../../kit/sound/mixer";
import { NameField } from "../name-field";
import { Page, PageBar } from "../page";
import { highContrast } from "../settings";
import { VolumeSliders } from "../volume-sliders";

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
  return (
    <Page title="Settings">
      <PageBar title="Settings" />
      <div class="column">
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
          <NameField />
        </section>
        <section class="panel">
          <h2>Keys</h2>
          <p>
            <kbd>Tab</kbd> to a board, move with the arrows and choose with <kbd>Enter</kbd>. <kbd>U</kbd>{" "}
            undoes, <kbd>P</kbd> pauses, <kbd>H</kbd> gives a hint, <kbd>[</kbd> and <kbd>]</kbd> look back
            and forward, and <kbd>M</kbd> mutes.
          </p>
        </section>
      </div>
    </Page>
  );
}
