// Dustfall's rocks: sandstone, blunted by the wind, and paler where it has broken.

import { rocksOf } from '../chipped-stone';

export const buildRocks = rocksOf({
  seed: 1,
  cleft: [0.26, 0.15, 0.11],
  wear: 0.35,
  chips: 5,
  faceOf: ({ chip }) => ({ finish: 'rough', colour: chip ? [0.84, 0.7, 0.54] : [0.74, 0.57, 0.42] }),
});
