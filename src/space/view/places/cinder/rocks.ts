// Cinder's rocks: ash-grey clinker, still red in its clefts.

import { rocksOf } from '../chipped-stone';

export const buildRocks = rocksOf({
  seed: 5,
  cleft: [0.42, 0.08, 0.02],
  wear: 0.15,
  chips: 5,
  faceOf: ({ chip }) => ({ finish: 'rough', colour: chip ? [0.64, 0.61, 0.6] : [0.5, 0.48, 0.49] }),
});
