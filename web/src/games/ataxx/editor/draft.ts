import { preference } from "../../../kit/preferences";

/** The level's name in a test game, by which the table knows to offer the way back. */
export const TRIAL_NAME = "Editor test";

/** The level on the drawing board. */
export interface Draft {
  name: string;
  fen: string;
  /** The saved level that this is an edit of, or "". */
  editing: string;
}

export const NEW_DRAFT: Draft = { name: "", fen: "x5o/7/7/7/7/7/o5x x 0 1", editing: "" };

/** It is remembered, so it is still there after a test game, a reload or a restart. */
export const draft = preference<Draft>("draft.ataxx", NEW_DRAFT);
