// Rime's rocks: dark stone, with snow on one side. They are grey, where the ice that bursts is blue.

import { rocksOf } from '../chipped-stone';

export const buildRocks = rocksOf({
  seed: 4,
  cleft: [0.14, 0.14, 0.19],
  wear: 0.3,
  chips: 5,
  faceOf: ({ normal: [x, , z] }) =>
    Math.abs(z + x * 0.3) > 0.66
      ? { finish: 'rough', colour: [0.76, 0.76, 0.77] }
      : { finish: 'rough', colour: [0.5, 0.48, 0.5] },
});
