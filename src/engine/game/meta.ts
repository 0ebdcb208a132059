import type { LucideIcon } from 'lucide-preact';
import * as v from 'valibot';
import type { Text } from '../i18n/messages';
import type { FunctionComponent } from 'preact';

/** `summary` is given a save's `time` and `score`, and the three about one slot are given its `number`. */
export type SlotListText = Record<
  'lead' | 'summary' | 'newGame' | 'newInSlot' | 'continueSlot' | 'deleteSlot' | 'deleteWarning',
  Text
>;

/** What the title knows of a game before it is loaded. A meta is in the first download, so it imports little, and no CSS. */
export interface GameMeta {
  /** Its id: its folder, its route `#/name`, and its name in replays, links and the bot command. */
  name: string;
  /** Where the title lists it: as the main button, in the row of modes, or in the row of cabinets. */
  kind: 'main' | 'mode' | 'cabinet';
  /** Sorts the games wherever they are listed. */
  order: number;
  title: Text;
  /** Its name in the summary of saves, given the slot's `number`. */
  slotTitle: Text;
  icon: LucideIcon;
  /** The keys of its save slots. With several, a new game takes an empty one. */
  slots: readonly string[];
  /** The key of the slot that a friend's challenge is played in. A game has one if its rules have `challenge`. */
  challengeSlot?: string;
  /** The key of the slot that a player's design is played in. A game has one if its rules have `design`. */
  designSlot?: string;
  /** The names of its courses, maps or paces, if the player chooses one. */
  courses?: readonly Text[];
  /** A cabinet's colours on the title and in a station's lounge, and its line there. */
  cabinet?: { glow: string; loungeTone: string; blurb: Text };
  /** Until it has a save or a record, the title starts it without its start screen. */
  quickStart?: boolean;
  /** A save is summed up by its time instead of its score. */
  timed?: boolean;
  /** Given these words, the shell's list of save slots is its start screen. */
  slotList?: SlotListText;
  /** The picture on each card of that list, which is given the save's head. */
  loadSlotPicture?: () => Promise<{ SlotPicture: FunctionComponent<{ head: unknown }> }>;
  /** Where a saved game stands, most telling part first. `head` is unchecked, and of any format version. */
  describeSave(head: unknown): readonly string[];
}

/** The game's own slots, then those for a challenge and for a design. */
export function allSlotsOf({ slots, challengeSlot, designSlot }: GameMeta): readonly string[] {
  return [...slots, challengeSlot, designSlot].filter((slot) => slot !== undefined);
}

export function describeSaveInLine(parts: readonly string[]): string {
  return parts.join(' · ');
}

const CourseHeadSchema = v.object({ course: v.number() });

/** The name of the course that a saved head names, as a list of one, or of none. */
export function describeCourse(head: unknown, courses: readonly Text[]): string[] {
  const course = v.is(CourseHeadSchema, head) ? courses[head.course - 1] : undefined;
  return course ? [course()] : [];
}
