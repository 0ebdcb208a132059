// The computer pilots of a ring race.

import { LEVEL_NAMES } from '@/engine/sim/game';
import type { Entrant, RivalStyle } from '../sim/race-state';

/** From the easiest. The campaign's races have only the game's levels. */
export const RIVAL_CLASSES = ['cadet', ...LEVEL_NAMES] as const;
export type RivalClass = (typeof RIVAL_CLASSES)[number];

export interface RivalTuning {
  /** Each rival's `factors` multiply the style of the level. */
  rivals: readonly { pilot: Entrant['pilot']; factors: Required<RivalStyle> }[];
  rivalLevels: Readonly<Record<RivalClass, RivalStyle>>;
}

export const RIVAL_LEVELS: RivalTuning['rivalLevels'] = {
  cadet: { throttle: 1, daring: 0, sloppiness: 0.7, patience: 0.25 },
  chill: { throttle: 0.86, daring: 0.15, sloppiness: 0.8 },
  normal: { throttle: 0.96, daring: 0.55, sloppiness: 0.6 },
  overload: { throttle: 1, daring: 0.92, sloppiness: 0.25 },
};

export const RIVALS: RivalTuning['rivals'] = [
  { pilot: 'vesper', factors: { throttle: 1, daring: 1, sloppiness: 0.7, patience: 0.5 } },
  { pilot: 'brakk', factors: { throttle: 0.97, daring: 1.08, sloppiness: 1.25, patience: 1 } },
  { pilot: 'juno', factors: { throttle: 0.95, daring: 0.8, sloppiness: 0.5, patience: 1.5 } },
];

export function entrantsAt(level: RivalClass, { rivals, rivalLevels }: RivalTuning): Entrant[] {
  const { throttle, daring, sloppiness, patience } = rivalLevels[level];
  return rivals.map(({ pilot, factors: by }) => ({
    pilot,
    style: {
      throttle: throttle * by.throttle,
      daring: daring * by.daring,
      sloppiness: sloppiness * by.sloppiness,
      ...(patience && { patience: patience * by.patience }),
    },
  }));
}
