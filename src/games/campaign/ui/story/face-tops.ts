// The hair and hats of guests' portraits.

import type { Face } from '../../text/speakers';
import { BRASS, type Part } from './face-parts';
import type { PortraitPiece } from './portrait-drawings';

const fringe = (hair: string): PortraitPiece => ['pair', hair, '0,7 9,8 15.6,15 15.8,28 11.6,19.6 4,17 0,13', 1.7];

/** `behind` is drawn before the head, and `over` after the face. */
export const TOPS: Readonly<Record<Face['top'], { isHat?: true; behind?: Part; over: Part }>> = {
  bald: {
    over: ({ hair }) => [
      ['pair', hair, '12.4,17 16.4,16 17.8,22 15,27.4 13.4,23', 1],
      ['one', '#fff5', '-8,14.6 -3,12.6 -2.4,14.4 -7,16.6'],
    ],
  },
  crop: {
    over: ({ hair, lightHair }) => [
      [
        'one',
        hair,
        '-14.6,27 -16.4,15 -12,8 -7,6.6 -5,3 1,5 6,2.6 8,6 14,7 16.4,15 14.6,27 12,17.6 5,16 -1,19 -2,16.4 -11.6,19',
        2,
      ],
      ['one', lightHair, '-10,11 -3,8.4 4,8 -4,11'],
    ],
  },
  bun: {
    behind: ({ hair, darkHair, tone }) => [
      ['one', tone, '-12,1 12,6.4 11.6,8 -12.4,2.6', 0.4],
      ['keel', hair, '0,-.6 4.6,.2 7.4,4 6,10 0,10', 2.2],
      ['keel', darkHair, '0,8 11,9 17,17 17.4,30 13,37 0,37', 2],
    ],
    over: ({ hair }) => [fringe(hair)],
  },
  mane: {
    behind: ({ darkHair }) => [['keel', darkHair, '0,3 10,4 18,10 22,20 20.6,28 24.6,38 20,40 22,49 12,47 0,44', 3]],
    over: ({ hair, lightHair }) => [
      ['one', hair, '4,5 13,8 18,18 17.6,39 13,27 10.6,19 4,15', 1.6],
      ['one', hair, '6,5 -5,4 -14,9 -18.6,20 -17.6,41 -13,26 -5,20.6 4,15', 2],
      ['one', lightHair, '2,7.4 -7,10 -13.6,18 -15.4,28 -11.6,19 -5,13'],
    ],
  },
  braids: {
    behind: ({ darkHair }) => [['keel', darkHair, '0,7 11,8 17,17 17.4,33 0,37', 2]],
    over: ({ hair, tone }) => [
      ['pair', hair, '19.6,50 23.6,57 19.6,60 16.6,57', 1],
      ['pair', hair, '18.6,41 22.6,46 19.6,52.6 15.6,47', 1.4],
      ['pair', hair, '17.4,33 21.6,38 18.8,44.6 14.4,39', 1.4],
      ['pair', hair, '16,24 20.4,30 17.8,36.6 13.6,31', 1.4],
      ['pair', tone, '17,51 22,50.6 22.2,53.2 17.2,53.6', 0.5],
      fringe(hair),
    ],
  },
  cap: {
    isHat: true,
    over: ({ hair, darkHair, whiskers }) => [
      ['pair', whiskers, '12,17 16,17 15.6,27 13.4,25', 0.8],
      ['keel', hair, '0,1.6 11,3 19,8 16,16 0,16', 2.6],
      ['keel', darkHair, '0,12.6 15.8,13 15.8,17.6 0,17', 0.6],
      ['keel', '#262a44', '0,16 16.4,16.6 12,20.2 0,21.4', 1.1],
      ['keel', BRASS, '0,5.6 3,8 2,11.6 0,12.6', 0.9],
    ],
  },
  hood: {
    isHat: true,
    behind: ({ hair }) => [
      ['keel', hair, '0,0 10,3.6 19,15 23,33 20,46 9,54 0,57', 4],
      ['keel', '#0d0a20', '0,8 9,11 16,21 17.4,36 11,47 0,53'],
    ],
    over: ({ hair, tone }) => [
      ['keel', '#0004', '0,12 13,16 14.4,27 9,20 0,17.4'],
      ['pair', hair, '0,4 9,7 16.6,17 19,34 13.6,22 8,16 0,13', 1.6],
      ['keel', tone, '0,52 3,55.4 0,59.4', 1.2],
    ],
  },
  helmet: {
    isHat: true,
    behind: ({ darkHair }) => [['keel', darkHair, '0,6 13,8 19,19 19,38 13,46 0,46', 2]],
    over: ({ hair, tone, darkHair }) => [
      ['keel', hair, '0,2 9,3.4 16,9.6 19,19 18,38 13.6,42 13.6,22 10,18.6 0,19.6', 2.8],
      ['keel', tone, '0,2 3.4,2.4 2.8,18.6 0,19', 0.7],
      ['pair', darkHair, '16,24 20.4,23 22.4,26 22.4,33 20.4,36 16,35', 1.5],
      ['pair', tone, '18.6,27.4 20.4,27.4 20.4,31.6 18.6,31.6'],
    ],
  },
  brim: {
    isHat: true,
    over: ({ hair, darkHair, tone, whiskers }) => [
      ['pair', whiskers, '12,17 16.4,17 16,28 13.4,25', 0.8],
      ['keel', '#0003', '0,16 14,16 14.4,23 0,22.4'],
      ['keel', hair, '0,2.6 5,.6 11,2.4 13.6,15 0,15', 2.2],
      ['keel', tone, '0,10.4 12.6,9.8 13.6,15 0,15'],
      ['keel', darkHair, '0,14.4 14,13.6 26,10.6 24,16.4 13,19.4 0,20.4', 1.5],
    ],
  },
};

export const AERIAL: Part = ({ tone }) => [
  ['one', '#8794ad', '-1,11 -1,4 1,4 1,11', 0.3],
  ['keel', tone, '0,.4 2.8,1.8 2.8,4.6 0,6', 1],
];
