import type { JSX } from "preact";
import type { Subject } from "../../contract/coaching";
import { Button } from "../../kit/button";
import { confirmFirst } from "../../kit/dialog";
import type { Keys } from "../../kit/keys";
import { announce } from "../../kit/notices";
import { capitalised, count } from "../../kit/words";
import { spelt } from "../words";
import type { Exploration } from "./exploration";
import { JUDGEMENTS, type Judgement, meaningOf, remarked, writeComment } from "./notes";
import { branchOf, lastMoveOf, movesOf, parentOf, pathsFrom, promoted, pruned, START } from "./tree";

/** From best to worst, as the buttons and the keys 1 to 6 have them. */
const IN_ORDER = ["!!", "!", "!?", "?!", "?", "??"].map(meaningOf);
const LONGEST_COMMENT = 4000;

interface Edits {
  promote?(): void;
  remove?(): Promise<void>;
  mark?(judgement: Judgement): void;
}

/** What can be done to the move on the board. */
function editsOf(exploration: Exploration): Edits {
  const { notebook, tree, node } = exploration;
  const at = exploration.at.value;
  if (at === START || !notebook.mine.value) return {};
  const promote = (): void => {
    notebook.change({ tree: promoted(tree, at) });
    announce(branchOf(notebook.tree, at) === START ? "This is now the main line." : "Promoted.");
  };
  const remove = async (): Promise<void> => {
    const moves = pathsFrom(tree, at).length;
    const question = {
      title: `Delete ${count(moves, "move")}?`,
      detail: "This move goes, with all that follow it and all that is said of them.",
      verb: "Delete",
    };
    if ((moves > 1 || node.before || writeComment(node)) && !(await confirmFirst(question))) return;
    notebook.change({ tree: pruned(notebook.tree, at) });
    void exploration.go(parentOf(at));
    announce(`Deleted ${count(moves, "move")}.`);
  };
  return {
    promote: branchOf(tree, at) === START ? undefined : promote,
    remove,
    mark: (judgement) => exploration.annotate({ marks: remarked(node.marks, judgement) }),
  };
}

export function editingKeys(exploration: Exploration): Keys {
  const { promote, remove, mark } = editsOf(exploration);
  const marking = IN_ORDER.map((judgement, i) => [i + 1, mark && (() => mark(judgement))]);
  return { ...Object.fromEntries(marking), p: promote, Delete: remove, Backspace: remove };
}

function nameOfMove({ info }: Subject, exploration: Exploration): string {
  const at = exploration.at.value;
  if (at === START) return "the starting position";
  const { seat, number } = exploration.turnOf(movesOf(at).length);
  return `${number}${seat === 0 ? "." : "…"} ${spelt(info, lastMoveOf(at))}`;
}

/** The comment, the marks and the place of the move on the board. */
export function Editing({
  subject,
  exploration,
}: {
  subject: Subject;
  exploration: Exploration;
}): JSX.Element {
  const { node, notebook } = exploration;
  const { promote, remove, mark } = editsOf(exploration);
  const marks = node.marks.map(meaningOf);
  const about = `Comment on ${nameOfMove(subject, exploration)}`;
  const write = (field: "words" | "before", text: string): void => {
    exploration.annotate({ [field]: text });
    // Words are too much to lose with a tab, so they make a study. The page shows any trouble in saving it.
    if (!notebook.id.peek()) notebook.save().catch(() => {});
  };
  const leave = (event: KeyboardEvent): void => {
    if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
    event.preventDefault();
    document.querySelector<HTMLElement>('.move-tree [aria-current="true"]')?.focus();
  };
  const field = (name: "words" | "before", label: string): JSX.Element => (
    <textarea
      class={`text-field comment-field ${name}`}
      aria-label={label}
      placeholder={label}
      maxLength={Math.max(LONGEST_COMMENT, node[name].length)}
      value={node[name]}
      onInput={(event) => write(name, event.currentTarget.value)}
      onKeyDown={leave}
    />
  );
  return (
    <>
      {node.before && field("before", "Said before the move")}
      {field("words", about)}
      <div class="pane-row marking">
        {[...IN_ORDER, ...marks.filter((other) => !JUDGEMENTS.includes(other))].map((judgement, i) => (
          <Button
            key={judgement.sign}
            label={`${capitalised(judgement.name)}${i < IN_ORDER.length ? ` (${i + 1})` : ""}`}
            pressed={marks.includes(judgement)}
            disabled={!mark}
            onClick={() => mark?.(judgement)}
          >
            <b class="verdict-sign" data-verdict={judgement.look}>
              {judgement.sign}
            </b>
          </Button>
        ))}
      </div>
      <div class="pane-row">
        <Button icon="promote" label="Promote this variation (P)" disabled={!promote} onClick={promote}>
          Promote
        </Button>
        <Button icon="trash" label="Delete from here (Delete)" disabled={!remove} onClick={remove}>
          Delete from here
        </Button>
      </div>
    </>
  );
}
