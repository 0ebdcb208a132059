// The parts of a guest's portrait, on the cast's grid. They are drawn for a head 14.5 wide, with its eyes at y = 29.

import type { Face } from '../../text/speakers';
import type { PortraitPiece } from './portrait-drawings';

export const INK = '#141222';
const WHITE = '#f6f8ff';
const SHADE = '#0003';
const STEEL = '#aab3c8';
export const BRASS = '#ffc65e';

/** A face's own colours, and those that are mixed from them. */
export interface FacePaints extends Pick<Face, 'tone' | 'skin' | 'hair' | 'coat'> {
  darkSkin: string;
  darkHair: string;
  lightHair: string;
  darkCoat: string;
  lightCoat: string;
  /** Of brows and beards, which are not the colour of a hat. */
  whiskers: string;
  iris: string;
  lips: string;
}

type Pieces = readonly PortraitPiece[];
export type Part = (paints: FacePaints) => Pieces;

export const COATS: readonly Part[] = [
  ({ coat, tone, darkSkin }) => [
    ['keel', coat, '0,47 12,46 27,53 31,62 0,62', 2.5],
    ['keel', darkSkin, '0,40 5.6,40 6.4,50 0,56', 1],
    ['pair', tone, '6,46 13,44 17,52 4,60 1,57 6,51', 1.2],
  ],
  ({ coat, tone, darkCoat }) => [
    ['keel', coat, '0,47 12,46 26,52 30,62 0,62', 2.5],
    ['pair', darkCoat, '17,48 25,46 32,52 31,59 20,55', 2],
    ['pair', tone, '21,50.4 29.4,52.6 29.4,54.8 21.6,52.6'],
    ['keel', darkCoat, '0,42 8,41 10,51 0,55', 1.6],
    ['keel', BRASS, '0,56 2,58 0,60', 0.6],
  ],
  ({ coat, tone, darkSkin }) => [
    ['keel', coat, '0,48 11,47 25,53 29,62 0,62', 2.4],
    ['keel', darkSkin, '0,40 5.4,40 6,50 0,52', 1],
    ['one', tone, '5,52 12,50 16,62 7,62', 1.2],
    ['one', tone, '-11,44 -2,48.6 11,44 13,50 2,55.6 -12.6,51', 1.8],
  ],
  ({ coat, lightCoat, darkSkin }) => [
    ['pair', lightCoat, '5,48 12,39 20,36 19,48 11,54', 1.6],
    ['keel', coat, '0,48 10,47 24,52 28,62 0,62', 2.4],
    ['keel', darkSkin, '0,40 5,40 5.4,51 0,53', 0.8],
    ['keel', '#f3ecdc', '0,52 6.4,48.6 5,56 0,62', 1.2],
    ['pair', BRASS, '9,55 11.4,55 11.4,57.4 9,57.4', 0.5],
  ],
  ({ coat, tone, darkCoat, darkSkin }) => [
    ['keel', coat, '0,46 14,45 29,51 32,62 0,62', 2.5],
    ['keel', darkSkin, '0,40 6.4,40 7,50 0,53', 1],
    ['keel', STEEL, '0,52 8,49 11,44 14,46 11,53.6 0,57', 1.3],
    ['pair', darkCoat, '17,47 21.6,48.4 20,62 15.4,62', 0.8],
    ['pair', tone, '15.6,54 21,54 20.6,58 15.2,58', 0.8],
  ],
];

const EARS = (skin: string): PortraitPiece => ['pair', skin, '12,26.6 16.6,24.6 17.4,30 13,35.6', 1];

/** `width` is the head's, as a share of the width that the parts are drawn for. */
export const HEADS: Readonly<Record<Face['head'], { width: number; draw: Part }>> = {
  round: {
    width: 1.04,
    draw: ({ skin, darkSkin }) => [
      EARS(darkSkin),
      ['keel', skin, '0,9.6 7.4,11 12.6,16 14.6,25 14.6,34 11.6,42 5.6,46.4 0,47.2', 3.2],
      ['pair', '#e0605038', '6,34.6 9,33.2 12.4,34 11.4,37.4 7.6,37.6'],
    ],
  },
  long: {
    width: 0.9,
    draw: ({ skin, darkSkin }) => [
      EARS(darkSkin),
      ['keel', skin, '0,9 9,10.6 14,18 14.4,31 10.6,41.4 4,49 0,49.6', 2.8],
      ['pair', '#0002', '7.6,35 13,32.4 9.6,41'],
    ],
  },
  square: {
    width: 1.08,
    draw: ({ skin, darkSkin }) => [
      EARS(darkSkin),
      ['keel', skin, '0,10 10,10.6 14,16 14.2,38 11.6,44.6 5.4,48 0,48', 3],
      ['keel', '#0002', '0,44.4 2.6,44.2 1.6,45.4 0,45.6'],
    ],
  },
  robot: {
    width: 1.06,
    draw: ({ skin, tone, darkSkin }) => [
      ['pair', darkSkin, '12,23 18.6,25 18.6,35 12,37', 1.4],
      ['pair', tone, '16,27.6 17.4,27.6 17.4,32.4 16,32.4'],
      ['keel', darkSkin, '0,34 12.6,34 11.6,44 7,48 0,48', 2],
      ['keel', skin, '0,10 9,10 14.6,16 14.6,34 10,37.4 0,37.4', 3.4],
      ['keel', '#1a2238', '0,23.6 10.6,23.6 12.4,26 12.4,32 10,34.4 0,34.4'],
      ['pair', SHADE, '8.6,18 10.6,18 10.6,20 8.6,20'],
    ],
  },
};

const NOSE_LIGHT: PortraitPiece = ['one', '#fff4', '0,27 0,37 -2.8,35.5'];
export const NOSES: readonly Part[] = [
  () => [NOSE_LIGHT, ['one', '#0004', '0,27 3.2,35.5 0,37']],
  () => [
    ['one', '#fff4', '0,31 0,36.6 -2.6,35.2'],
    ['one', '#0004', '0,31 3,35.2 0,36.6'],
  ],
  () => [
    ['one', '#fff4', '0,28 0,36.4 -3.8,35.4 -1.6,32'],
    ['one', '#0004', '0,28 1.8,32 4.2,35.4 0,37.2 -3.8,35.4 0,36'],
  ],
];

export const BROWS: readonly Part[] = [
  ({ whiskers }) => [['pair', whiskers, '2.8,24 7,22.4 11.4,24.6 7,24 2.8,25.4']],
  ({ whiskers }) => [['pair', whiskers, '2.2,24 11.6,21.6 12,23.8 2.6,26']],
  ({ whiskers }) => [['pair', whiskers, '2.6,22.4 7,22.4 11.6,25 11.2,26 6.8,24.2 2.6,24.2']],
  ({ whiskers }) => [
    ['one', whiskers, '-11.4,24.4 -7,23.2 -2.6,24.4 -2.6,25.8 -7,24.8'],
    ['one', whiskers, '2.6,23 7,20.2 11.4,22.6 7,22 2.8,24.4'],
  ],
];

/** Small things that tell two faces of the same parts apart. */
export const MARKS: readonly Part[] = [
  () => [],
  () => [
    ['pair', '#5a281866', '6,33.4 7.2,33.4 7.2,34.6 6,34.6'],
    ['pair', '#5a281866', '9,32.8 10.2,32.8 10.2,34 9,34'],
    ['pair', '#5a281866', '8,35.4 9.2,35.4 9.2,36.6 8,36.6'],
  ],
  () => [['one', BRASS, '15.4,33 17.4,37 15.8,41.4 14,37', 0.6]],
  () => [['pair', SHADE, '4.4,35.6 8.2,39 8.2,42.6 7,39.4']],
  ({ tone }) => [['pair', tone, '7,33 12.6,32.2 12.4,33.8 7.6,34.4']],
];

const openEye = (iris: string, form: 'pair' | 'one'): Pieces => [
  [form, WHITE, '2.8,29.6 4.8,27 8.8,27 10.8,29.6 9,31.6 4.8,31.6'],
  [form, iris, '4.4,27.2 8.4,27.2 8.4,30.4 7.4,31.5 5.4,31.5 4.4,30.4'],
  [form, INK, '2.4,29.4 4.6,26.3 9,26.3 11.8,29.6 8.6,27.6 7.4,27.6 7.4,30.2 5.4,30.2 5.4,27.6 4.8,27.6'],
  ['one', WHITE, '4.8,27.9 6.1,27.9 6.1,29.1 4.8,29.1'],
];

export const EYES: Readonly<Record<Face['eyes'], Part>> = {
  open: ({ iris }) => [...openEye(iris, 'pair'), ['one', WHITE, '-8,27.9 -6.7,27.9 -6.7,29.1 -8,29.1']],
  narrow: ({ iris }) => [
    ['pair', WHITE, '2.8,29 11,27.8 9,30.8 4.6,30.8'],
    ['pair', iris, '4.8,28.4 8.4,28 8.2,30.8 5,30.8'],
    ['pair', INK, '2.2,28.2 12,26.6 11,28.4 7.5,28.8 7.3,30.2 5.8,30.2 5.6,29 2.6,29.4'],
    ['pair', '#0002', '4,31.8 8,32 11.4,30.6 8,33'],
  ],
  closed: () => [['pair', INK, '2.8,30 5,27.4 8.6,27.2 11.6,30 10.8,30.8 8.2,28.9 5.4,29 3.6,30.8']],
  goggles: ({ tone }) => [
    ['keel', '#2a2638', '0,26.4 15.4,25.4 15.4,30.6 0,30.6', 0.5],
    ['pair', '#c9962e', '4,22.8 10,22.8 13.2,26 13.2,31 10,34.2 4,34.2 1,31 1,26', 1.3],
    ['pair', tone, '4.8,24.8 9.2,24.8 11.2,26.8 11.2,30.2 9.2,32.2 4.8,32.2 3,30.2 3,26.8'],
    ['pair', '#0a0c3099', '5.4,27 8,27 8,30.8 5.4,30.8'],
    ['one', '#fffc', '3.8,27.4 5.6,25.4 7.6,25.4 3.8,29.4'],
    ['one', '#fffc', '-10.4,27.4 -8.6,25.4 -6.6,25.4 -10.4,29.4'],
  ],
  patch: ({ iris }) => [
    ...openEye(iris, 'one'),
    ['one', INK, '-14.8,30 9,15.6 11,16.6 -14.8,32'],
    ['one', '#262a44', '-11.4,26.4 -2.4,24.8 -2.6,30.6 -6.4,34 -10.6,32', 1],
  ],
  visor: ({ tone }) => [
    ['keel', '#262a44', '0,24 15.6,23 15.8,30 11,34 3,33.4 0,31', 1.2],
    ['keel', tone, '0,26 13.4,25.2 13.4,29.2 10.2,31.8 3.6,31.2 0,29'],
    ['one', '#fffb', '-10,25.5 -6,25.7 -9,31.7 -10.2,31.8 -11.8,30.4'],
    ['one', '#fff7', '-4.6,25.8 -3.2,25.8 -5.8,31.4 -7.2,31.5'],
  ],
  spectacles: ({ iris }) => [
    ...openEye(iris, 'pair'),
    ['pair', '#bff4ff44', '4,25 9.6,25 11.8,29 9.6,33 4,33 1.8,29'],
    [
      'pair',
      BRASS,
      '3.4,24.2 10.2,24.2 12.6,28 14.6,27.6 14.6,28.8 12.6,29.6 10.2,33.8 3.4,33.8 1,29.4 0,29.2 0,28 1.2,28.2 3.4,24.2 4.1,25.4 2.2,29 4.1,32.6 9.5,32.6 11.5,29 9.5,25.4 4.1,25.4',
    ],
  ],
};

/** A robot's eyes are lights in its face plate. It wears the other kinds as a person does. */
export const ROBOT_EYES: Readonly<Partial<Record<Face['eyes'], Part>>> = {
  open: ({ tone }) => [
    ['pair', tone, '4.6,25.6 8.4,25.6 9.8,27.4 9.8,30.8 8.4,32.6 4.6,32.6 3.2,30.8 3.2,27.4'],
    ['pair', WHITE, '5.2,27.4 7.8,27.4 7.8,30.4 5.2,30.4'],
  ],
  narrow: ({ tone }) => [
    ['pair', tone, '2.4,28.6 11,26.2 10.4,30.4 3,31'],
    ['pair', WHITE, '4.6,29 8.6,28 8.4,29.4 4.8,29.8'],
  ],
  closed: ({ tone }) => [['pair', tone, '2.6,30.6 6.6,26 10.6,30.6 9,31.8 6.6,29 4.2,31.8']],
};

export const MOUTHS: Readonly<Record<Face['mouth'], Part>> = {
  smile: ({ lips }) => [
    ['keel', lips, '0,40.4 3.4,40 5.8,38.6 3.6,42 0,43'],
    ['keel', '#fff3', '0,43.4 2.4,43 1.4,44 0,44.2'],
  ],
  flat: ({ lips }) => [
    ['one', lips, '-4.6,40.6 0,40.2 4.8,40 4,41.6 -3.6,41.9'],
    ['keel', '#0002', '0,43 2.6,42.8 1.6,44 0,44.2'],
  ],
  grin: () => [
    ['one', '#4a1620', '-6,39.2 0,39.4 6.8,38 4.6,43 0,44.4 -4,43.2'],
    ['one', WHITE, '-5,39.8 0,40 5.8,38.9 4.9,41 0,41.8 -4.2,41.4'],
  ],
  beard: ({ whiskers }) => [
    ['keel', whiskers, '0,37 8,36 14.6,29 16,38 13,48 8,51 5,56 0,58', 3.2],
    ['pair', SHADE, '6,46 9.4,44 7,51'],
    ['keel', '#3a140c', '0,40.6 4.6,40.4 3,43.4 0,44'],
    ['pair', whiskers, '0,36.8 5,36.4 9.6,39.4 10.4,43.6 5.6,40.8 0,40.4', 1.2],
  ],
  moustache: ({ whiskers, lips }) => [
    ['keel', lips, '0,41 3.6,41 2.2,43.4 0,43.8'],
    ['pair', whiskers, '0,37.2 4,36.6 8.4,38.4 12.4,36 11,40.6 6.4,42 0,40.4', 1.1],
  ],
  mask: ({ tone, darkCoat }) => [
    ['keel', darkCoat, '0,32.6 5,34.6 14.8,33.6 13,42.6 6,49.4 0,50.6', 2],
    ['pair', STEEL, '10,39 14.6,38.4 16.4,42.6 13.4,46.6 9,45', 1.3],
    ['keel', INK, '0,38.4 4.4,39.4 3.6,45.4 0,46.6'],
    ['keel', tone, '0,40 3,40.6 2.9,41.6 0,41.2'],
    ['keel', tone, '0,43 2.6,43 2.5,44 0,44.4'],
  ],
};

export const ROBOT_MOUTHS: Readonly<Partial<Record<Face['mouth'], Part>>> = {
  smile: ({ tone }) => [['keel', tone, '0,42 4,41.6 6.6,39.4 7.4,40.6 4.6,43.4 0,44']],
  flat: () => [
    ['keel', INK, '0,40 6.4,40 5.8,44.4 0,44.4'],
    ['pair', STEEL, '1,40 2,40 2,44.4 1,44.4'],
    ['pair', STEEL, '3.8,40 4.8,40 4.6,44.4 3.6,44.4'],
  ],
};
