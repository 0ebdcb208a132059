// The computer pilots of a ring race.

import type { Level } from '@/engine/sim/game';
import type { Entrant, RivalStyle } from '../sim/race-state';

export interface RivalTuning {
  /** Each rival's `factors` multiply the style of the level. */
  rivals: readonly { name: string; factors: RivalStyle }[];
  rivalLevels: Readonly<Record<Level, { name: string; style: RivalStyle }>>;
}

export const RIVAL_LEVELS: RivalTuning['rivalLevels'] = {
  chill: { name: 'Rookies', style: { throttle: 0.86, daring: 0.15, sloppiness: 0.8 } },
  normal: { name: 'Pros', style: { throttle: 0.96, daring: 0.55, sloppiness: 0.6 } },
  overload: { name: 'Aces', style: { throttle: 1, daring: 0.92, sloppiness: 0.25 } },
};

export const RIVALS: RivalTuning['rivals'] = [
  { name: 'Vesper', factors: { throttle: 1, daring: 1, sloppiness: 0.7 } },
  { name: 'Brakk', factors: { throttle: 0.97, daring: 1.08, sloppiness: 1.25 } },
  { name: 'Juno', factors: { throttle: 0.95, daring: 0.8, sloppiness: 0.5 } },
];

export function entrantsAt(level: Level, { rivals, rivalLevels }: RivalTuning): Entrant[] {
  const { throttle, daring, sloppiness } = rivalLevels[level].style;
  return rivals.map(({ name, factors }) => ({
    name,
    style: {
      throttle: throttle * factors.throttle,
      daring: daring * factors.daring,
      sloppiness: sloppiness * factors.sloppiness,
    },
  }));
}
