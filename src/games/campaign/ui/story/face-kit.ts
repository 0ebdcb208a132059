// Puts a guest's portrait together from the parts that their `Face` names.

import type { Face } from '../../text/speakers';
import { WINGMAN_GUESTS } from '../../text/wing/guests';
import { BROWS, COATS, EYES, HEADS, INK, MARKS, MOUTHS, NOSES, ROBOT_EYES, ROBOT_MOUTHS } from './face-parts';
import type { FacePaints } from './face-parts';
import { AERIAL, TOPS } from './face-tops';
import type { PortraitDrawing, PortraitPiece } from './portrait-drawings';

const WHISKERS_UNDER_A_HAT = ['#3a2620', '#c9d0de', '#8a4a22', '#262a44'];

/** Glim is no person, and none of the parts fit. */
const HATCHLING: readonly PortraitPiece[] = [
  ['one', '#2c4fa8', '4,46 16,48 22,42 20,35 29,38 28,50 18,59 0,58', 2],
  ['pair', '#8fe6f0', '15,22 24,12 29,13 26,21 30,24 25,30 27,36 17,37', 1.6],
  ['one', '#8fe6f0', '-1,14 0,6 6,2 11,4 10.4,5.6 6.4,4 1.6,7 1.4,14', 0.4],
  ['one', '#fff3b0', '11,2.6 14.6,5 14,9.4 9.6,9.8 8,5.6', 1.4],
  ['keel', '#3a6fd8', '0,12 10,13.6 18,20 21.6,31 19,42 11,49.6 0,52', 5],
  ['keel', '#bfeaf6', '0,40 9,39 18,36.6 16.6,43 10,48.6 0,50.6'],
  ['keel', '#9dfbe0', '0,15 2.4,18.4 0,22'],
  ['pair', '#9dfbe0', '6,17 8,19 6.4,21 4.6,19'],
  ['pair', INK, '7,24 12.6,24 16,28 15.6,33 12,36 7,35.6 4.2,32 4.4,27'],
  ['pair', '#2fd9b8', '6,32 10,33.4 14.4,31.6 11.6,35 7.4,34.6'],
  ['one', '#f6f8ff', '6.6,26 9.8,25.6 10,29 6.8,29.4'],
  ['one', '#f6f8ff', '-13.6,26 -10.4,25.6 -10.2,29 -13.4,29.4'],
  ['keel', INK, '0,40 5,39.6 9,38 5.6,43.4 0,45'],
  ['keel', '#fff3b0', '0,42.4 3.6,42.6 0,44.4'],
  ['pair', '#f6f8ff', '3,39.7 5.6,39.3 4.4,42'],
];

function channelsOf(colour: string): number[] {
  const digits = colour.length < 7 ? colour.replaceAll(/\w/g, '$&$&') : colour;
  return [1, 3, 5].map((start) => Number.parseInt(digits.slice(start, start + 2), 16));
}

function mix(colour: string, other: string, share: number): string {
  const others = channelsOf(other);
  const mixed = channelsOf(colour).map((channel, index) => channel + ((others[index] ?? 0) - channel) * share);
  return `rgb(${mixed.map(Math.round).join(',')})`;
}

/** Chooses what a `Face` leaves unsaid, such as the cut of its coat. The same face always gets the same. */
function choose<Choice>(face: Face, subject: string, choices: readonly Choice[]): Choice | undefined {
  let hash = 7;
  for (const letter of subject + face.tone + face.skin + face.hair + face.coat)
    hash = (hash * 131 + letter.charCodeAt(0)) % 1_000_003;
  return choices[hash % choices.length];
}

function paintsOf(face: Face): FacePaints {
  const { tone, skin, hair, coat } = face;
  const underHat = TOPS[face.top].isHat && choose(face, 'whiskers', WHISKERS_UNDER_A_HAT);
  return {
    tone,
    skin,
    hair,
    coat,
    darkSkin: mix(skin, face.head === 'robot' ? INK : '#4a1c1c', 0.26),
    darkHair: mix(hair, INK, 0.3),
    lightHair: mix(hair, '#fff', 0.3),
    darkCoat: mix(coat, INK, 0.35),
    lightCoat: mix(coat, tone, 0.5),
    whiskers: underHat ?? mix(hair, INK, 0.15),
    iris: mix(tone, INK, 0.4),
    lips: mix(skin, '#4e1018', 0.75),
  };
}

function widened([form, paint, outline, bevel]: PortraitPiece, width: number): PortraitPiece {
  return [form, paint, outline.replaceAll(/(\S+),/g, (_, x: string) => `${(Number(x) * width).toFixed(1)},`), bevel];
}

export function portraitOfFace(face: Face): PortraitDrawing {
  if (face === WINGMAN_GUESTS.glim.face) return { tone: face.tone, pieces: HATCHLING };
  const paints = paintsOf(face);
  const { width, draw } = HEADS[face.head];
  const top = TOPS[face.top];
  const features =
    face.head === 'robot'
      ? [ROBOT_MOUTHS[face.mouth] ?? MOUTHS[face.mouth], ROBOT_EYES[face.eyes] ?? EYES[face.eyes]]
      : [
          choose(face, 'mark', MARKS),
          choose(face, 'brows', BROWS),
          choose(face, 'nose', NOSES),
          MOUTHS[face.mouth],
          EYES[face.eyes],
        ];
  const over = face.head === 'robot' && face.top === 'bald' ? AERIAL : top.over;
  const head = [top.behind, draw, ...features, over].flatMap((part) => part?.(paints) ?? []);
  const coat = choose(face, 'coat', COATS)?.(paints) ?? [];
  return { tone: face.tone, pieces: [...coat, ...head.map((piece) => widened(piece, width))] };
}
