// The attacks that go several ways at once. A strike and its tell both read their headings here.

import { TURN } from '@/engine/sim/maths';

/** `count` headings, `apart` radians from each other. */
interface Fan {
  count: number;
  apart: number;
}

export const FANS = {
  fan: { count: 5, apart: 0.27 },
  ambush: { count: 3, apart: 0.55 },
  launch: { count: 2, apart: 2.4 },
  volley: { count: 7, apart: 0.24 },
  /** It flies through the gaps of the first. */
  secondVolley: { count: 8, apart: 0.24 },
  brood: { count: 2, apart: 3 },
  spit: { count: 3, apart: 0.3 },
  nova: { count: 26, apart: TURN / 26 },
} as const satisfies Record<string, Fan>;

export function fanOf(middle: number, { count, apart }: Fan): number[] {
  return Array.from({ length: count }, (_, index) => middle + (index - (count - 1) / 2) * apart);
}
