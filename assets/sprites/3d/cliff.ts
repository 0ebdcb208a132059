// A mesa whose strata step toward its nose, which is the way that it will fall.

import type { Drawing, Paint, DrawingPart, DrawingPoint } from './drawing';

const FOOT: readonly DrawingPoint[] = [[-4, 39], [6, 41], [22, 35], [24, 26], [35, 22], [41, 3], [34, -5], [38, -18], [25, -34], [12, -33], [3, -42], [-21, -36], [-24, -26], [-37, -21], [-41, 0], [-34, 8], [-35, 22], [-21, 35], [-11, 33]];
const STRATA: readonly Paint[] = ['clay', 'sand', 'rust', 'clay', 'sand'];
const STRATUM = { height: 4, shrink: 0.08, lean: 2.9 };

/** One layer of rock, with an outline that varies by its level. */
function stratum(paint: Paint, level: number): DrawingPart {
  const lone = FOOT.map(([across, along], corner): DrawingPoint => {
    const size = 1 - level * STRATUM.shrink + Math.sin(corner * 2.3 + level * 4.1) * 0.018;
    return [across * size, along * size + level * STRATUM.lean];
  });
  return { lone, base: level * STRATUM.height - 11, height: STRATUM.height, bevel: 1.5, paint };
}

export const cliff: Drawing = {
  radius: 40,
  parts: [
    { lone: FOOT.map(([across, along]): DrawingPoint => [across * 1.06, along * 1.06]), base: -11.6, height: 0.2, bevel: 0.1, paint: 'pitch' },
    ...STRATA.map(stratum),
    { lone: [[1, 34], [13, 32], [14, 25], [21, 22], [22, 12], [12, 10], [8, 18], [0, 22]], base: 9, height: 4.6, bevel: 1.8, paint: 'clay' },
    { lone: [[5, 31], [11, 29.6], [12, 23], [6, 23]], base: 13.6, height: 2, bevel: 1, paint: 'sand' },
    { lone: [[-22, 8], [-13, 11], [-9, 5], [-3, 6], [0, -3], [8, -9], [1.6, -1], [-1.6, 8], [-8, 7.4], [-12, 13]], base: 9.1, height: 0.1, bevel: 0.1, paint: 'rust' },
    { lone: [[-15, 26], [-10, 25], [-9, 20], [-14, 18], [-17, 22]], base: 9, height: 2.6, bevel: 2.4, paint: 'rust' },
    { lone: [[-16, -24], [-11, -26], [-12, -32], [-18, -30]], base: -2, height: 4.6, bevel: 2.4, paint: 'green' },
    { lone: [[-22, -20], [-18, -21], [-19, -25], [-23, -24]], base: 0, height: 3.6, bevel: 2, paint: 'green' },
  ],
};
