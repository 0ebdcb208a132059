// The race courses, three to a world.

const COURSE_KINDS = ['sprint', 'slalom', 'loop'] as const;

export interface Course {
  world: number;
  kind: (typeof COURSE_KINDS)[number];
  /** The length of one lap. The shape is scaled to this. */
  metres: number;
  laps: number;
  /** A little over the expert bot's time. */
  goldSeconds: number;
  /** The points that the centre line runs through, as x and y. */
  shape: string;
  /** Where the world's hazards lie, as shares of a lap. A negative share is a whirlpool that runs the wrong way. */
  hazards: readonly number[];
}

type CourseRow = Pick<Course, 'metres' | 'goldSeconds' | 'shape'> & Partial<Course>;

/** In the order of the worlds. */
const COURSES_BY_WORLD: readonly Record<Course['kind'], CourseRow>[] = [
  {
    sprint: { metres: 14300, goldSeconds: 39, shape: '0 0, 0 4, 1 7, 4 8, 7 7, 8 4, 10 2, 13 3, 14 6, 14 10' },
    slalom: { metres: 12400, goldSeconds: 42, shape: '0 0, 0 4, 1 8, 3 11, 7 12, 11 12' },
    loop: { metres: 6100, laps: 3, goldSeconds: 43, shape: '0 0, 0 3, 2 5, 5 5, 7 3, 7 0, 5 -2, 2 -2' },
  },
  {
    sprint: {
      metres: 16900,
      goldSeconds: 39.5,
      shape: '0 0, 0 3, 2 5, 4 3, 6 1, 8 3, 8 7, 6 9, 3 9, 1 11, 3 13, 7 13',
      hazards: [0.16, 0.32, 0.56, 0.8],
    },
    slalom: {
      metres: 13600,
      goldSeconds: 46.5,
      shape: '0 0, 1 4, 5 5, 9 4, 10 0, 9 -4, 12 -7',
      hazards: [0.2, -0.42, 0.62, 0.85],
    },
    loop: {
      metres: 9400,
      laps: 2,
      goldSeconds: 43.5,
      shape: '0 0, 2 2, 5 2, 6 0, 5 -2, 2 -2, -2 2, -5 2, -6 0, -5 -2, -2 -2',
      hazards: [0.25, 0.75],
    },
  },
  {
    sprint: {
      metres: 15600,
      goldSeconds: 43,
      shape: '0 0, 0 4, 2 6, 4 4, 4 0, 6 -2, 8 0, 8 5, 10 8, 14 8',
      hazards: [0.12, 0.3, 0.48, 0.64, 0.82],
    },
    slalom: { metres: 13000, goldSeconds: 44, shape: '0 0, 3 1, 6 0, 9 -2, 12 -1, 13 2, 11 5, 7 6' },
    loop: {
      metres: 7300,
      laps: 3,
      goldSeconds: 57.5,
      shape: '0 0, 0 3, 1 6, 4 6, 5 4, 7 3, 9 1, 8 -2, 4 -2, 1 -2',
      hazards: [0.2, 0.55, 0.85],
    },
  },
  {
    sprint: {
      metres: 16200,
      goldSeconds: 48,
      shape: '0 0, 4 1, 8 2, 6 4, 3 6, 7 7, 11 8, 9 10, 7 12',
      hazards: [0.1, 0.22, 0.4, 0.58, 0.72, 0.9],
    },
    slalom: {
      metres: 13000,
      goldSeconds: 45,
      shape: '0 0, -1 3, 0 6, 3 7, 5 5, 4 2, 6 0, 9 1, 10 4, 10 8',
      hazards: [0.15, 0.35, 0.55, 0.8],
    },
    loop: {
      metres: 6800,
      laps: 3,
      goldSeconds: 58.5,
      shape: '0 0, 1.5 2.6, 3 5, 4.5 2.6, 6 0, 5 -1, 3 -1, 1 -1',
      hazards: [0.18, 0.5, 0.82],
    },
  },
  {
    sprint: { metres: 13600, goldSeconds: 49.5, shape: '0 0, 0 4, 0 8, 4 8, 8 8, 8 4, 8 1, 5 1, 3 2, 3 5, 5 5' },
    slalom: { metres: 11000, goldSeconds: 57.5, shape: '0 0, 0 3, 2 5, 5 5, 7 7, 7 10, 9 12, 12 12' },
    loop: { metres: 8300, laps: 2, goldSeconds: 63.5, shape: '0 0, 0 3, 0 6, 2 6.5, 3 4, 5 3.5, 7 3, 7 0, 5 -1, 2 -1' },
  },
  {
    sprint: { metres: 15600, goldSeconds: 40.5, shape: '0 0, 0 5, 2 9, 6 10, 9 8, 9 4, 6 2, 3 3, -2 6, -6 6' },
    slalom: { metres: 11700, goldSeconds: 53, shape: '0 0, 3 3, 7 4, 11 3, 14 0, 17 -1' },
    loop: {
      metres: 9100,
      laps: 2,
      goldSeconds: 45.5,
      shape: '0 0, -1 3, 0 6, 3 7, 6 5.5, 9 7, 12 6, 12.5 2, 10 -1, 6 -2, 2 -2',
    },
  },
  {
    sprint: { metres: 17600, goldSeconds: 48, shape: '0 0, 4 0, 8 1, 8 3, 4 4, 0 5, 0 7, 4 8, 5 11, 5 15' },
    slalom: { metres: 13600, goldSeconds: 49, shape: '0 0, -1 -4, 1 -8, 5 -9, 8 -6, 8 -2, 6 1, 7 4' },
    loop: {
      metres: 10100,
      laps: 2,
      goldSeconds: 56,
      shape: '0 0, 1 3, 0 6, 3 5.5, 6 7, 6.5 4, 9 2, 6.5 0, 6 -3, 3 -1.5, 0 -2.5',
    },
  },
  {
    sprint: {
      metres: 18200,
      goldSeconds: 45.5,
      shape: '0 0, 0 6, 3 10, 9 10, 12 6, 11 1, 7 -0.5, 4 2, 4 5.5, 6.5 7, 8.5 5',
      hazards: [0.18, 0.36, 0.55, 0.74],
    },
    slalom: {
      metres: 14300,
      goldSeconds: 48,
      shape: '0 0, 2 3, 0 6, -2 9, 0 12, 4 12, 7 10, 10 12',
      hazards: [0.16, 0.44, 0.8],
    },
    loop: {
      metres: 7800,
      laps: 3,
      goldSeconds: 58,
      shape: '0 0, 2 1.5, 5 2, 9 1.5, 11 0, 9 -1.5, 5 -2, 2 -1.5',
      hazards: [0.25, 0.75],
    },
  },
];

export const COURSES: readonly Course[] = COURSES_BY_WORLD.flatMap((rows, index) =>
  COURSE_KINDS.map((kind) => ({ world: index + 1, kind, laps: 1, hazards: [], ...rows[kind] })),
);

/** Each medal's time, as a multiple of the gold time. */
export const MEDALS = { gold: 1, silver: 1.15, bronze: 1.4 } as const;
export type Medal = keyof typeof MEDALS;

/** Each cup covers the six courses of a pair of worlds. */
export const CUPS = ['harbour', 'storm', 'glass', 'ember'] as const;
