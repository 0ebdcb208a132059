// Obsidian's rocks: smoky glass, dished by every blow, under what is left of a dull rind.

import { rocksOf } from '../chipped-stone';

export const buildRocks = rocksOf({
  seed: 3,
  cleft: [0.06, 0.1, 0.13],
  wear: -0.3,
  chips: 4,
  faceOf: ({ chip }) =>
    chip ? { finish: 'rough', colour: [0.64, 0.7, 0.7] } : { finish: 'glossy', colour: [0.48, 0.55, 0.61] },
});
