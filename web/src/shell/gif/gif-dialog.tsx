import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { explain } from "../../api/request";
import type { Box } from "../../contract/box";
import { GIF_SIZE } from "../../contract/gif";
import { Button } from "../../kit/button";
import { Dialog } from "../../kit/dialog";
import { saveFile } from "../../kit/files";
import { Progress, useLoaded } from "../../kit/loading";
import { blameConnection, boxNamed, useBoxes } from "../boxes";
import "./gif-dialog.css";

function sizeOf({ size }: File): string {
  return size < 1e6 ? `${Math.ceil(size / 1e3)} kB` : `${(size / 1e6).toFixed(1)} MB`;
}

async function share(file: File): Promise<void> {
  await navigator.share({ files: [file] }).catch((error: Error) => {
    if (error.name !== "AbortError") throw error;
  });
}

function Finished({ file }: { file: File }): JSX.Element {
  const address = useMemo(() => URL.createObjectURL(file), [file]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  return (
    <>
      <img class="gif-screen" src={address} alt="The game, move by move" {...GIF_SIZE} />
      <div class="buttons">
        {navigator.canShare?.({ files: [file] }) && (
          <Button icon="upload" onClick={() => share(file)}>
            Send
          </Button>
        )}
        <Button look="primary" icon="download" onClick={() => saveFile(file)}>
          Save, {sizeOf(file)}
        </Button>
      </div>
    </>
  );
}

interface Props {
  id: string;
  loadArt: NonNullable<Box["gif"]>;
  onClose(): void;
}

function GifDialog({ id, loadArt, onClose }: Props): JSX.Element {
  const [progress, setProgress] = useState({ done: 0, total: 1 });
  const { value, error, reload } = useLoaded(
    async (signal) => {
      const [{ makeGif }, art] = await Promise.all([import("./make-gif"), loadArt()]).catch(blameConnection);
      return makeGif(id, art.default, signal, (done, total) => setProgress({ done, total }));
    },
    [id],
  );
  return (
    <Dialog title="Save as a GIF" class="gif-dialog" onClose={onClose}>
      {value ? (
        <Finished file={value} />
      ) : (
        <>
          <div class="gif-screen">
            <p role="status">{error === undefined ? "Drawing the moves…" : explain(error)}</p>
            {error === undefined && <Progress label="Moves drawn" {...progress} />}
          </div>
          <div class="buttons">
            <Button onClick={onClose}>Cancel</Button>
            {error !== undefined && (
              <Button icon="again" onClick={reload}>
                Try again
              </Button>
            )}
          </div>
        </>
      )}
    </Dialog>
  );
}

/** A dialog that makes an animated picture of a game, and the way to open it if the game can have one. */
export function useGif({ id, game }: { id: string; game: string }): {
  open?(): void;
  dialog: JSX.Element | null;
} {
  const [shown, setShown] = useState(false);
  const { gif } = boxNamed(useBoxes(), game);
  return {
    open: gif && (() => setShown(true)),
    dialog: gif && shown ? <GifDialog id={id} loadArt={gif} onClose={() => setShown(false)} /> : null,
  };
}
