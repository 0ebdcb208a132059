// Eclipse's rocks: the ring-world's pale bedrock, torn up by the tides.

import { rocksOf } from '../chipped-stone';

export const buildRocks = rocksOf({
  seed: 6,
  cleft: [0.16, 0.11, 0.22],
  wear: 0.2,
  chips: 3,
  faceOf: ({ chip }) => ({ finish: 'rough', colour: chip ? [0.78, 0.75, 0.7] : [0.66, 0.64, 0.66] }),
});
