// Swarmers are assembled from three pieces, so that a crowd of every kind takes three draw calls, and wings can beat.

import { outlinesOf } from '../outlines';
import type { Drawing, DrawingPart, DrawingPoint, DrawingSet } from './drawing';

const RADIUS = 8;

// prettier-ignore
const PIECES = {
  swarmCore: {
    radius: RADIUS,
    parts: [
      { keel: [[0, 8], [6.9, 4], [6.9, -4], [0, -8]], base: 4, height: 3.4, bevel: 2.6, paint: 'shade' },
      { keel: [[0, 4], [3.4, 0], [0, -4]], base: 7.5, height: 1, bevel: 0.8, paint: 'lamp' },
    ],
  },
  swarmBlade: {
    radius: RADIUS,
    parts: [
      { keel: [[0, 8], [3.5, -3], [0, -8]], base: 0, height: 1.6, bevel: 1.6, paint: 'livery' },
      { keel: [[0, 6], [1.1, -1.5], [0, -4]], base: 1.7, height: 0.2, bevel: 0.1, paint: 'sand' },
    ],
  },
  swarmPlate: {
    radius: RADIUS,
    parts: [
      { keel: [[0, 3.6], [5, 2.4], [8, -0.8], [8, -4.4], [4, -2], [0, -1.4]], base: 0, height: 1.6, bevel: 1.1, paint: 'livery' },
      { keel: [[0, 3], [4.6, 1.9], [7, -0.8], [4.2, 0.6], [0, 1.6]], base: 1.7, height: 0.2, bevel: 0.1, paint: 'sand' },
    ],
  },
} as const satisfies DrawingSet;

/** A piece lies `out` radii from the middle at `bearing`, anticlockwise from the nose. It faces that way, but for `twist`. */
export interface SwarmerPiece {
  piece: keyof typeof PIECES;
  scale: number;
  bearing: number;
  out: number;
  twist: number;
  /** The radians by which its bearing swings to and fro. */
  beat: number;
}

function placed(piece: SwarmerPiece['piece'], scale: number, at: Partial<SwarmerPiece> = {}): SwarmerPiece {
  return { piece, scale, bearing: 0, out: 0, twist: 0, beat: 0, ...at };
}

function mirrored(piece: SwarmerPiece): SwarmerPiece[] {
  return [piece, { ...piece, bearing: -piece.bearing, twist: -piece.twist, beat: -piece.beat }];
}

function repeated(count: number, piece: SwarmerPiece): SwarmerPiece[] {
  return Array.from({ length: count }, (_, index) => ({ ...piece, bearing: (2 * Math.PI * index) / count }));
}

export const SWARMER_PIECES: Readonly<Partial<Record<string, readonly SwarmerPiece[]>>> = {
  gnat: [...mirrored(placed('swarmBlade', 0.9, { bearing: 2.05, out: 0.65, beat: 0.4 })), placed('swarmCore', 0.5, { out: 0.15 })],
  picket: [placed('swarmPlate', 1.25, { out: 0.35 }), placed('swarmCore', 0.48, { out: -0.25 })],
  burr: [...repeated(4, placed('swarmBlade', 0.72, { out: 0.68, twist: 0.55 })), placed('swarmCore', 0.46)],
  eel: [
    placed('swarmBlade', 0.85, { bearing: Math.PI, out: 0.85, beat: 0.35 }),
    placed('swarmPlate', 0.85, { out: 0.55 }),
    placed('swarmCore', 0.5),
  ],
  spore: [...repeated(3, placed('swarmPlate', 0.95, { out: 0.42, twist: Math.PI })), placed('swarmCore', 0.42)],
  dart: [placed('swarmBlade', 1.55, { out: 0.3 }), placed('swarmCore', 0.4, { out: -0.35 })],
};

function partsOf({ piece, scale, bearing, out, twist }: SwarmerPiece): DrawingPart[] {
  const [cos, sin] = [Math.cos(bearing + twist), Math.sin(bearing + twist)];
  const moved = ([across, along]: DrawingPoint): DrawingPoint => [
    (across * cos - along * sin) * scale - Math.sin(bearing) * out * RADIUS,
    (across * sin + along * cos) * scale + Math.cos(bearing) * out * RADIUS,
  ];
  return PIECES[piece].parts.flatMap((part) => {
    const slab = { base: part.base * scale, height: part.height * scale, bevel: part.bevel * scale, paint: part.paint };
    return outlinesOf(part).map((outline) => ({ ...slab, lone: outline.map(moved) }));
  });
}

function assembled(pieces: readonly SwarmerPiece[] = []): Drawing {
  return { radius: RADIUS, parts: pieces.flatMap(partsOf) };
}

/** The pieces, and each kind in one piece for its portrait. */
export const SWARMER_DRAWINGS: DrawingSet = {
  ...PIECES,
  ...Object.fromEntries(Object.entries(SWARMER_PIECES).map(([model, pieces]) => [model, assembled(pieces)])),
};
