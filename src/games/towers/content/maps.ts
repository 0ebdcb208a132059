// The six fields, drawn as they are seen, top row first.

import type { Point } from '@/engine/sim/vector';
import { COLUMNS, ROWS, SQUARE_SIZE, type Square } from '../sim/state';

/** Creeps walk on floor and road; towers stand on floor and pads. */
export type Ground = 'floor' | 'road' | 'pad' | 'rock' | 'entrance' | 'exit';

const LEGEND: Record<string, Ground> = { '.': 'floor', '=': 'road', o: 'pad', '#': 'rock', S: 'entrance', E: 'exit' };

interface MapDefinition {
  name: string;
  text: string;
  /** Multiplies every creep's hull: a long way or a good maze gives the towers longer to work. */
  hullMultiplier: number;
  /** To start with. Open floors give more, for walls. */
  startingGold: number;
  rows: readonly string[];
}

export const MAPS: readonly MapDefinition[] = [
  {
    name: 'Switchback',
    text: 'A long road, with room to build',
    hullMultiplier: 1.3,
    startingGold: 200,
    rows: [
      '#S#ooo##',
      'o=oooooo',
      'o======o',
      'oooooo=o',
      '#ooooo=o',
      'o======o',
      'o=oooooo',
      'o=ooooo#',
      'o======o',
      'oooooo=o',
      '#ooooo=o',
      '##ooo#E#',
    ],
  },
  {
    name: 'Hangar',
    text: 'An open floor: your towers are the maze',
    hullMultiplier: 1.35,
    startingGold: 320,
    rows: [
      '...S....',
      '........',
      '........',
      '........',
      '........',
      '........',
      '........',
      '........',
      '........',
      '........',
      '........',
      '....E...',
    ],
  },
  {
    name: 'Spiral',
    text: 'The road winds in, and flyers cut across',
    hullMultiplier: 1.3,
    startingGold: 240,
    rows: [
      'S======#',
      '#oo#oo=o',
      '#o#oo#=o',
      '=====o=#',
      '=o#o=o=o',
      '=ooo=#=o',
      '=oE==o=#',
      '=#ooo#=o',
      '=o##oo=o',
      '=oo#o#=#',
      '=======#',
      '#oo#oo##',
    ],
  },
  {
    name: 'Pillars',
    text: 'Join the rocks up into walls',
    hullMultiplier: 1.35,
    startingGold: 300,
    rows: [
      'S......#',
      '........',
      '.##..#..',
      '........',
      '...#..##',
      '#.......',
      '.......#',
      '##..#...',
      '........',
      '..#..##.',
      '........',
      '#......E',
    ],
  },
  {
    name: 'Islands',
    text: 'Two small floors and a causeway',
    hullMultiplier: 1.3,
    startingGold: 280,
    rows: [
      '##....S#',
      '#.......',
      '........',
      '.......#',
      '=#oo####',
      '=======o',
      'o#oo#o=o',
      '###oo#=#',
      '#.......',
      '........',
      '.......#',
      '#E....##',
    ],
  },
  {
    name: 'Fork',
    text: 'Two short roads, and few places to stand',
    hullMultiplier: 1.3,
    startingGold: 240,
    rows: [
      '###S####',
      '##o=o###',
      '#=====o#',
      'o=o#o=o#',
      '#.oo#.##',
      'o=#oo==o',
      '#==oo#=#',
      '#o=#oo=o',
      '#o=====#',
      '##oo=o##',
      '###o=o##',
      '####E###',
    ],
  },
];

export function mapOf(course: number): MapDefinition {
  const map = MAPS[course - 1];
  if (!map) throw new Error(`Tower Defense has no map ${course}: choose from 1 to ${MAPS.length}.`);
  return map;
}

/** Everything off the field is rock. */
export function groundAt(course: number, column: number, row: number): Ground {
  return LEGEND[mapOf(course).rows[ROWS - 1 - row]?.[column] ?? '#'] ?? 'rock';
}

export const SQUARES: readonly Square[] = Array.from({ length: COLUMNS * ROWS }, (_, index) => ({
  column: index % COLUMNS,
  row: Math.floor(index / COLUMNS),
}));

export function portalSquare(course: number, end: 'entrance' | 'exit'): Square {
  const square = SQUARES.find(({ column, row }) => groundAt(course, column, row) === end);
  if (!square) throw new Error(`Map ${course} has no ${end}.`);
  return { ...square };
}

export function centreOf({ column, row }: Square): Point {
  return { x: (column + 0.5) * SQUARE_SIZE, y: (row + 0.5) * SQUARE_SIZE };
}

export function squareAt({ x, y }: Point): Square {
  return { column: Math.floor(x / SQUARE_SIZE), row: Math.floor(y / SQUARE_SIZE) };
}

export function isSameSquare(a: Square, b: Square): boolean {
  return a.column === b.column && a.row === b.row;
}
