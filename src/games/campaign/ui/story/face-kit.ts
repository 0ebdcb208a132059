import type { Face } from '../../text/speakers';
import type { PortraitDrawing } from './portrait-drawings';

export function portraitOfFace({ tone, skin }: Face): PortraitDrawing {
  return { tone, pieces: [['keel', skin, '0,12 10,13 14,20 14.5,33 12,41 6,46.5 0,47.5', 3]] };
}
