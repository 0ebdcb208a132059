// The shape of the mission card's words, and those that it shows during a duel with a flagship.

import { msg, type Text } from '@/engine/i18n/messages';
import type { FlagshipHintId } from '../sim/flagship/hints';

export interface MissionText {
  /** What to do. */
  step: string;
  /** A word or two of status, such as a count or a time. */
  word: string;
  /** The label of the `next` action. */
  next: string;
  /** That label in a word, for its button. */
  nextWord: string;
  /** The heading of the card's details, such as the world and its law. */
  details: string;
  track: readonly { name: string; state: 'done' | 'now' | 'ahead' }[];
}

const FLAGSHIP_HINTS: Readonly<Record<FlagshipHintId, readonly [step: Text, word: Text]>> = {
  coreOpen: [msg('Hit the open core'), msg('nose on')],
  guardUp: [msg('Its guard is up'), msg('keep moving')],
  flyThroughGap: [msg('Fly through the gap'), msg('armoured')],
  rideCurrent: [msg('Ride the current'), msg('get behind')],
  baitIntoRock: [msg('Bait it into a rock'), msg('then dodge')],
  lureOverArc: [msg('Lure it over an arc'), msg('shielded')],
  holdOverArc: [msg('Lure it over an arc'), msg('hold it')],
  turretRising: [msg('Break the turret'), msg('rising')],
  breakTurret: [msg('Break the turret'), msg('far side')],
  burstIce: [msg('Burst ice near it'), msg('tap the ice')],
  lureToIce: [msg('Lure it to the ice'), msg('armoured')],
  waitOutFlare: [msg('Wait out the flare'), msg('stay close')],
  diveIntoVent: [msg('Dive into the vent'), msg('now')],
  lureToRim: [msg('Lure it to the rim'), msg('shielded')],
};

export function describeFlagshipHint(id: FlagshipHintId): Pick<MissionText, 'step' | 'word'> {
  const [step, word] = FLAGSHIP_HINTS[id];
  return { step: step(), word: word() };
}
