import type { JSX } from "preact";
import { explain } from "../../api/request";
import type { Imported } from "../../api/types";
import { Button } from "../../kit/button";
import { Dialog } from "../../kit/dialog";

interface Props {
  report: Pick<Imported, "already" | "errors" | "notices">;
  /** How many things in the file were new. */
  fresh: number;
  /** A number of such things in words: "2 games". */
  counted(number: number): string;
  onClose(): void;
}

/** What became of a file of games. */
export function ImportReport({ report, fresh, counted, onClose }: Props): JSX.Element {
  return (
    <Dialog title={fresh > 0 ? `${counted(fresh)} imported` : "Nothing imported"} onClose={onClose}>
      {report.already > 0 && <p>You already had {counted(report.already)} from that file.</p>}
      {report.errors.length > 0 && (
        <ul class="import-faults">
          {report.errors.map(({ message }) => (
            <li key={message}>{explain(message)}</li>
          ))}
        </ul>
      )}
      {report.notices.map(({ message }) => (
        <p key={message}>{explain(message)}</p>
      ))}
      <Button look="primary" onClick={onClose}>
        Done
      </Button>
    </Dialog>
  );
}
