// Modules and supplies, as shops picture them. They never fly, so they are not among the flight's drawings.

import type { Drawing, DrawingPart, DrawingPoint, Paint } from './drawing';
import { arc, box, cog, disc } from './outline-builders';

/** The plate that a module is bolted to. */
const MOUNT: DrawingPart[] = [
  { keel: [[7, 10], [10, 7], [10, -7], [7, -10]], base: -2, height: 2, bevel: 0.8, paint: 'iron' },
  { pair: disc(0.9, 6, [7.2, 7.2]), turns: 2, base: 0, height: 0.3, bevel: 0.2, paint: 'cyan' },
];

const mounted = (...parts: DrawingPart[]): Drawing => ({ radius: 10, parts: [...MOUNT, ...parts] });
const loose = (...parts: DrawingPart[]): Drawing => ({ radius: 10, parts });

/** An upright cylinder, or with a bevel as wide as itself a dome. */
function drum(paint: Paint, radius: number, [base, height, bevel = 0.5]: [number, number, number?], at?: DrawingPoint): DrawingPart {
  return { lone: disc(radius, 12, at), base, height, bevel, paint };
}

/** A round that lies along the keel. */
function shell(across: number, base: number): DrawingPart[] {
  return [
    { lone: box(across - 1.6, 3, across + 1.6, -7), base, height: 2, bevel: 1.2, paint: 'brass' },
    { lone: [[across - 1.6, 3], [across - 1.1, 6], [across, 8.6], [across + 1.1, 6], [across + 1.6, 3]], base, height: 2, bevel: 1.2, paint: 'white' },
  ];
}

export const round = loose(...shell(0, 0));

export const autoloader = loose(
  { keel: [[9.6, 1], [10.6, -1], [10.6, -7], [9.6, -8.6]], base: -1.6, height: 1.6, bevel: 0.6, paint: 'iron' },
  ...[-7.2, -3.6, 0, 3.6, 7.2].flatMap((across) => shell(across, 0)),
  { keel: [[10, -2], [10, -4]], base: 2, height: 0.6, bevel: 0.3, paint: 'navy' },
);

export const gimbals = loose(
  { lone: cog(9, 11, 14), base: -2, height: 1.6, bevel: 0.4, paint: 'brass' },
  drum('iron', 8, [-0.4, 1]),
  { lone: arc(5.6, 7, 10, 80), turns: 4, base: 0.7, height: 0.3, bevel: 0.1, paint: 'cyan' },
  { pair: box(0.7, 12, 2.3, 0), base: 1.4, height: 1.4, bevel: 0.7, paint: 'steel' },
  drum('white', 4.4, [1.6, 3.4, 2.2]),
);

export const barrels = loose(
  { pair: box(0.5, 15, 2.5, -6), base: 0, height: 1.8, bevel: 0.9, paint: 'steel' },
  { keel: [[3.2, 15.6], [3.2, 13]], base: 0.4, height: 2, bevel: 0.6, paint: 'iron' },
  { keel: [[3.2, 6], [3.2, 4]], base: 0.4, height: 2, bevel: 0.6, paint: 'brass' },
  { keel: [[3, -2], [5, -5], [5, -12], [3, -14]], base: 0.2, height: 3.4, bevel: 1.4, paint: 'white' },
  { keel: [[1, -5], [1, -11]], base: 3.7, height: 0.2, bevel: 0.1, paint: 'cyan' },
);

export const shredder = loose({ lone: cog(7.6, 11.4, 12, 0.4), base: 0, height: 1.2, bevel: 1, paint: 'white' }, drum('iron', 5.4, [1.2, 0.8]), drum('brass', 2.6, [2, 1.4, 0.8]));

export const warheads = loose(
  { keel: [[2, -4], [6.6, -8], [6.6, -12], [2, -10]], base: 0, height: 1, bevel: 0.7, paint: 'steel' },
  { keel: [[5.2, 4], [5.2, -2], [2.4, -9]], base: 0, height: 4.4, bevel: 3.4, paint: 'white' },
  { keel: [[0, 12], [3.4, 9], [5.2, 4]], base: 0, height: 4.4, bevel: 3.4, paint: 'livery' },
  { keel: [[5.3, 4], [5.3, 2.6]], base: 2.4, height: 2.2, bevel: 0.5, paint: 'lamp' },
);

export const racks = loose(
  { keel: [[9.6, 4], [9.6, -8]], base: -2, height: 2, bevel: 0.6, paint: 'iron' },
  ...[-6, 0, 6].flatMap((across): DrawingPart[] => [
    { lone: box(across - 2.2, 6, across + 2.2, -9), base: 0, height: 2.6, bevel: 1.5, paint: 'white' },
    { lone: [[across - 2.2, 6], [across, 11], [across + 2.2, 6]], base: 0, height: 2.6, bevel: 1.5, paint: 'rose' },
  ]),
  { keel: [[9.4, 0], [9.4, -4]], base: 2.6, height: 0.9, bevel: 0.5, paint: 'navy' },
);

export const guard = mounted(drum('navy', 6.4, [0, 1.6]), { pair: box(0.8, 13, 2.2, 0), base: 1.8, height: 1.2, bevel: 0.6, paint: 'steel' }, drum('white', 4.8, [2, 3.6, 2.4]), drum('cyan', 1.6, [5.6, 0.4]));

export const emitter = mounted(drum('white', 8, [0, 1.4, 1]), drum('navy', 5.6, [1.4, 1.2, 1]), drum('steel', 1.2, [2.6, 5]), drum('cyan', 2.4, [7.4, 2, 1.6]));

export const trickle = mounted(drum('steel', 6.4, [0, 1.4]), ...[1.4, 3, 4.6].map((base) => drum('clay', 5.4, [base, 1.5, 0.7])), drum('white', 6, [6.2, 1.2, 1]), drum('cyan', 2.6, [7.4, 0.8]));

export const resonator = loose(
  { keel: [[1.4, -3], [1.4, -12]], base: 0, height: 2, bevel: 0.9, paint: 'navy' },
  { keel: [[0, -1], [2.6, 0.6], [2.6, 12], [5.4, 10], [5.4, -1], [2, -5]], base: 0.2, height: 2.4, bevel: 1, paint: 'white' },
  { lone: disc(1.8, 6, [0, 6]), base: 0.6, height: 2, bevel: 1.4, paint: 'cyan' },
);

export const siphon = mounted(...[0, 1, 2, 3].flatMap((turn) => [drum('cyan', 6.8 - turn * 1.2, [turn * 2.4, 1, 0.1]), drum('white', 6.8 - turn * 1.2, [turn * 2.4 + 1, 1.4, 0.6])]));

const PLATE: DrawingPoint[] = [[0, 10], [8, 7], [8, -3], [0, -11]];

export const plating = loose(
  { keel: PLATE.map(([x, y]) => [x * 1.15, y * 1.15]), base: -1.6, height: 1.6, bevel: 0.6, paint: 'iron' },
  { keel: PLATE, base: 0, height: 1.8, bevel: 1.8, paint: 'steel' },
  { keel: [[0, 6.6], [4.6, 4.8], [4.6, -1.6], [0, -6.4]], base: 1.8, height: 1.8, bevel: 4, paint: 'white' },
  { keel: [[0, 3], [3, 0], [3, -2], [0, 1]], base: 3.7, height: 0.3, bevel: 0.2, paint: 'navy' },
);

export const cell = loose(drum('steel', 4.6, [0, 1.6]), drum('glass', 4, [1.6, 7, 0.1]), drum('white', 4.6, [8.6, 1.6, 0.8]), drum('brass', 1.8, [10.2, 1]));

export const nanite = loose(
  { pair: [[2, 3], [7, 6], [9, 10], [8.4, 4.6], [2, 0.6]], turns: 2, base: 0, height: 1, bevel: 0.5, paint: 'steel' },
  { pair: [[3, 1], [10.6, 0], [3, -1]], base: 0, height: 1, bevel: 0.5, paint: 'steel' },
  { keel: [[2, 7], [4.4, 2], [4.4, -4], [2, -7.4]], base: 1, height: 3, bevel: 2.2, paint: 'white' },
  drum('green', 1.9, [4, 0.8]),
);

export const spikes = loose({ keel: [[0, 14], [2, 6]], turns: 10, base: 0, height: 1.6, bevel: 1.6, paint: 'steel' }, { lone: arc(6, 7.6, 0, 90), turns: 4, base: 1, height: 1.2, bevel: 0.5, paint: 'brass' });

export const drive: Drawing = {
  radius: 10,
  engines: [[0, -11, 4.6]],
  parts: [
    { pair: [[3, 6], [9, -2], [9, -8], [3, -4]], base: 0, height: 1.2, bevel: 1, paint: 'navy' },
    { keel: [[3, -4], [5.6, -11]], base: 0, height: 3.4, bevel: 2, paint: 'steel' },
    { keel: [[2, 11], [4.8, 7], [4.8, -3], [3, -5.4]], base: 0.4, height: 4.4, bevel: 3, paint: 'white' },
    ...[5, 2, -1].map((along): DrawingPart => ({ keel: [[3, along], [3, along - 1]], base: 4.8, height: 0.2, bevel: 0.1, paint: 'cyan' })),
  ],
};

export const fuelTank: Drawing = {
  radius: 10,
  engines: [[4.6, -11, 2]],
  parts: [
    { pair: box(3.2, -8, 6, -11.4), base: 0, height: 2, bevel: 0.8, paint: 'steel' },
    { pair: [[3, 11], [6.2, 11], [8.8, 7], [8.8, -6], [6.6, -9], [2.6, -9], [0.4, -6], [0.4, 7]], base: 0, height: 4, bevel: 3, paint: 'brass' },
    { keel: [[9.2, 5], [9.2, 3]], turns: 2, base: 2, height: 2.4, bevel: 0.6, paint: 'iron' },
  ],
};

export const anchor = loose(
  { keel: [[1.3, 8], [1.3, -6.6], [5, -5.4], [7, -2.4], [5, -2], [10, 2], [10.4, -4], [9, -3.4], [6.4, -8], [0, -11.4]], base: 0, height: 2, bevel: 1, paint: 'white' },
  { keel: [[5.4, 6], [5.4, 4]], base: 2, height: 1, bevel: 0.6, paint: 'brass' },
  drum('navy', 2.8, [0.4, 2, 0.8], [0, 9.4]),
  drum('cyan', 1.2, [2.4, 0.3], [0, 9.4]),
);

export const lining = loose(
  { lone: disc(11, 6), base: -2, height: 2, bevel: 0.8, paint: 'steel' },
  drum('brass', 8.4, [0, 0.8]),
  { lone: arc(2.4, 7.2, 30, 90), turns: 3, base: 0.9, height: 0.3, bevel: 0.1, paint: 'pitch' },
  drum('pitch', 1.5, [0.9, 0.3, 0.1]),
);

export const magnet = loose(
  { lone: [[8.6, 5], ...arc(3.6, 8.6, 90, 270).slice(0, 16), [-8.6, 5], [-3.6, 5], ...arc(3.6, 8.6, 90, 270).slice(16), [3.6, 5]], base: 0, height: 3, bevel: 0.9, paint: 'livery' },
  { pair: box(3.6, 9.4, 8.6, 5), base: 0, height: 3, bevel: 0.7, paint: 'white' },
);

export const radar = mounted(drum('steel', 2.6, [0, 3]), { lone: arc(5, 9.6, 110, 250).map(([x, y]) => [x, y + 5]), base: 3, height: 4, bevel: 1, paint: 'white' }, { keel: [[0.6, 7], [0.8, 0]], base: 5, height: 0.8, bevel: 0.3, paint: 'steel' }, drum('cyan', 1.4, [5.4, 1.2, 0.9], [0, 7]));

export const container = loose(
  { keel: [[6, 9], [6, -9]], base: 0, height: 6, bevel: 0.8, paint: 'accent' },
  { keel: [[6.3, 6], [6.3, 4]], turns: 2, base: 5.4, height: 0.9, bevel: 0.4, paint: 'white' },
  { keel: [[2, 1.4], [2, -1.4]], base: 6, height: 0.3, bevel: 0.1, paint: 'cyan' },
);

export const repairKit = loose(
  { keel: [[4, 10.4], [4.6, 6]], base: 1, height: 1.4, bevel: 0.6, paint: 'steel' },
  { keel: [[9, 7.6], [10.6, 6], [10.6, -6], [9, -7.6]], base: 0, height: 2, bevel: 0.2, paint: 'navy' },
  { keel: [[9, 7.6], [10.6, 6], [10.6, -6], [9, -7.6]], base: 2, height: 2.4, bevel: 1.2, paint: 'white' },
  { keel: [[1.6, 4.8], [1.6, 1.6], [4.8, 1.6], [4.8, -1.6], [1.6, -1.6], [1.6, -4.8]], base: 4.4, height: 0.5, bevel: 0.3, paint: 'green' },
);

export const empCharge = loose({ keel: [[1.4, 11], [2.4, 5]], turns: 6, base: 0, height: 2, bevel: 0.8, paint: 'steel' }, drum('iron', 7.6, [0.6, 2.6, 1]), drum('accent', 5.8, [3.2, 2.6, 2.4]), { lone: [[1.2, 4], [-2.2, -0.6], [-0.2, -0.6], [-1.2, -4], [2.2, 0.8], [0.2, 0.8]], base: 5.9, height: 0.4, bevel: 0.1, paint: 'lamp' });

export const stasisCharge = loose({ lone: disc(7, 6), base: 0, height: 2, bevel: 0.8, paint: 'navy' }, { lone: disc(5.4, 6), base: 2, height: 1, bevel: 0.4, paint: 'white' }, { lone: disc(4, 6), base: 3, height: 11, bevel: 3.6, paint: 'frost' });

const PIPS: DrawingPoint[] = [[-3.4, 3.4], [3.4, -3.4], [0, 0], [3.4, 3.4], [-3.4, -3.4]];

export function die(pips: number): Drawing {
  return loose({ keel: [[6, 7], [7, 6], [7, -6], [6, -7]], base: 0, height: 9, bevel: 1, paint: 'white' }, ...PIPS.slice(0, pips).map((at) => drum('livery', 1.4, [9, 0.1, 0.1], at)));
}

export const coin = loose({ lone: disc(10, 18), base: 0, height: 1.8, bevel: 0.9, paint: 'brass' }, drum('clay', 7.8, [1.8, 0.1, 0.1]), { lone: cog(3, 7, 5), base: 1.9, height: 1.2, bevel: 3, paint: 'brass' });

export const playingCard = loose({ keel: [[6, 10], [7, 9], [7, -9], [6, -10]], base: 0, height: 0.4, bevel: 0.3, paint: 'accent' }, { keel: [[6, 9], [6, -9]], base: 0.4, height: 0.1, bevel: 0.1, paint: 'pitch' });

export const keg = loose(...[0, 5.6, 11.2].map((base) => drum('iron', 7.4, [base, 1.2, 0.4])), drum('livery', 7, [1.2, 4.4, 0.1]), drum('livery', 7, [6.8, 4.4, 0.1]), drum('lamp', 2.4, [12.4, 0.8]));

export const icicle = loose({ keel: [[0, 10], [3.2, -3], [0, -10]], base: 0, height: 2.4, bevel: 3, paint: 'frost' });
