import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Code, createReturnCode, deleteMember, type Listed, patchMember } from "../../api/members";
import { Button } from "../../kit/button";
import { confirmFirst, Dialog } from "../../kit/dialog";
import { toast } from "../../kit/notices";
import { useOnce } from "../../kit/presses";
import { LONGEST_NAME } from "../../kit/words";
import { loadStanding } from "../me";
import { MemberFace } from "../member";
import { Handover } from "./handover";

/** What the host can do for, or about, one member. */
export function MemberDialog({ member, onClose }: { member: Listed; onClose(): void }): JSX.Element {
  const { id, name, suspended } = member;
  const [typed, setTyped] = useState(name);
  const [code, setCode] = useState<Code>();
  const done = async (work: Promise<unknown>, said: string): Promise<void> => {
    await work;
    onClose();
    toast(said);
    await loadStanding(); // The host may be that member.
  };
  const rename = useOnce(() => done(patchMember(id, { name: typed }), `${name} is renamed.`));
  const submit = (event: Event): void => {
    event.preventDefault();
    rename();
  };
  const suspend = (): Promise<void> =>
    done(
      patchMember(id, { suspended: !suspended }),
      `${name} is ${suspended ? "back in the club" : "suspended"}.`,
    );
  const takeBack = async (): Promise<void> => {
    const detail =
      "Every device is put out and the recovery key stops working. Only the new code lets them in.";
    if (await confirmFirst({ title: `Lock others out of ${name}?`, detail, verb: "Lock them out" }))
      setCode(await createReturnCode(id, true));
  };
  const remove = async (): Promise<void> => {
    const detail = "Their name, ratings, games and progress are erased. This cannot be undone.";
    if (await confirmFirst({ title: `Remove ${name}?`, detail, verb: "Remove for good" }))
      await done(deleteMember(id), `${name} is removed.`);
  };
  if (code)
    return (
      <Dialog key="code" title={`A way back for ${name}`} onClose={onClose}>
        <Handover code={code.code} path="/club/device#code=" />
        <p>It works once, within a day. Give it to nobody else.</p>
      </Dialog>
    );
  return (
    <Dialog title={name} class="member-dialog" picture={<MemberFace face={member.face} />} onClose={onClose}>
      <form class="field-with-button" onSubmit={submit}>
        <input
          class="text-field"
          aria-label="Name"
          maxLength={LONGEST_NAME}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button submit disabled={typed === name}>
          Rename
        </Button>
      </form>
      <Button icon="link" onClick={async () => setCode(await createReturnCode(id, false))}>
        Give back a lost account
      </Button>
      {!member.host && (
        <>
          <Button icon="warning" onClick={takeBack}>
            Give back a stolen account
          </Button>
          <Button icon={suspended ? "play" : "pause"} onClick={suspend}>
            {suspended ? "End the suspension" : "Suspend"}
          </Button>
          <Button look="danger" icon="trash" onClick={remove}>
            Remove
          </Button>
        </>
      )}
    </Dialog>
  );
}
