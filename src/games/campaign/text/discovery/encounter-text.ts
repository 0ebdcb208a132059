// The shape of the words of a find or a side event.

import type { Text } from '@/engine/i18n/messages';
import type { ByFind } from '../../content/finds/ids';
import type { Words } from '../../sim/discovery/script';
import type { Speaker } from '../speakers';

/** A line has at most 85 characters. */
export type Remark = readonly [speaker: Speaker, text: Text];

export interface EncounterText<W extends Words = Words> {
  /** At most 22 characters. */
  name: Text;
  lines: Readonly<Record<W['line'], readonly Remark[]>>;
  /** Written in the world, in at most 22 characters. `{count}` is the cue's figure. */
  cues: Readonly<Record<W['cue'], Text>>;
  /** What the choice at a cue is about, in at most 220 characters. */
  choices?: Readonly<Partial<Record<W['cue'], Remark>>>;
  options: Readonly<Record<W['option'], { label: Text; detail: Text }>>;
  /** What is said as it ends. The journal keeps it for a find. */
  outcomes: Readonly<Record<W['outcome'], readonly Remark[]>>;
}

export interface FindText<W extends Words = Words> extends EncounterText<W> {
  /** As it is told in the lounge, in at most 130 characters. */
  rumour: Text;
}

export type FindTexts = ByFind<FindText>;
