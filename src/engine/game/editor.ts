// What a game gives the editor kit (`shell/designs`), which has the board, undo, drafts, the shelf, tests and sharing.

import type { FunctionComponent, VNode } from 'preact';
import type { Text } from '../i18n/messages';
import type { Point } from '../sim/vector';
import type { DesignFault } from './rules';

/** A design after a stroke. `note` tells the player why the stroke did less than they may expect, such as a limit. */
export interface Edit<Design> {
  design: Design;
  note?: string;
}

export interface EditorTool<Design> {
  id: string;
  /** A word or two, for its button. */
  label: Text;
  /** How it is used, in a line. */
  hint: Text;
  /** An `<svg>`. */
  icon: VNode;
  /**
   * Called again and again while a finger moves, always with the design from before the stroke, which it must not change.
   * The points are on the board, and may be far apart. A tap is a stroke of one point.
   */
  apply(design: Design, stroke: readonly Point[]): Edit<Design>;
}

/** A choice that holds for the whole design, such as its world. */
export interface EditorSetting<Design> {
  id: string;
  label: Text;
  choices: readonly Text[];
  /** The index of the design's choice. */
  read(design: Design): number;
  write(design: Design, choice: number): Design;
}

export interface EditorWords {
  /** "New course". */
  create: Text;
  /** The name of a design until its maker gives it one, given its `number`: "Course 3". */
  defaultName: Text;
  /** What an empty shelf says. */
  invitation: Text;
  /** Why a design cannot be shared yet: "Finish it once to share it." */
  unproven: Text;
}

export interface EditorDefinition<Design = unknown, State = unknown> {
  words: EditorWords;
  /** In the picture's units, from the top left, with y down. An arrow key moves the cursor by `step`, from the middle of one such square to the next. */
  board: { width: number; height: number; step: number };
  blank(): Design;
  /** The first is in hand when the editor opens. At most ten, for the number keys. */
  tools(design: Design): readonly EditorTool<Design>[];
  settings: readonly EditorSetting<Design>[];
  /**
   * The children of an `<svg>` as large as the board, backdrop included: the editor's board, a shelf's thumbnail and the
   * picture that is shared. It styles itself by attributes alone, since a shared picture has no style sheet.
   */
  Picture: FunctionComponent<{ design: Design }>;
  /** What to do about a fault, in a line. */
  describeFault(fault: DesignFault): string;
  /** Where on the board a fault is, if it is in one place. */
  locateFault?(fault: DesignFault, design: Design): Point | undefined;
  /** Its world and its size, in a few words. */
  describe(design: Design): string;
  /** How a run on a design ended, in a few words. */
  describeEnd(state: State): string;
}

/** Hides an editor's types from the kit, which only ever hands it the designs and states that its game made or parsed. */
export function defineEditor<Design, State>(editor: EditorDefinition<Design, State>): EditorDefinition {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- TypeScript has no existential types.
  return editor as EditorDefinition;
}
