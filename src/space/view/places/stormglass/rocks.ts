// Stormglass's rocks: slate, whose corners lightning has fused to glass.

import { rocksOf } from '../chipped-stone';

export const buildRocks = rocksOf({
  seed: 2,
  cleft: [0.14, 0.13, 0.24],
  wear: 0.2,
  chips: 5,
  faceOf: ({ chip }) =>
    chip ? { finish: 'glossy', colour: [0.6, 0.66, 0.74] } : { finish: 'rough', colour: [0.58, 0.58, 0.56] },
});
