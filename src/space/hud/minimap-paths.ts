// The minimap's marks, as SVG paths in a circle of radius 50 round the player. Each side has a shape of its own:
// raiders are crosses, swarmers specks, friends squares, ore diamonds, and goals and finds rings.

import { distance, offset, ORIGIN, toward, type Circle, type Point } from '@/engine/sim/vector';
import { findCliffRock } from '../sim/features/cliffs';
import { isSwarmer, withoutSwarmers } from '../sim/flight-context';
import { ringsAhead } from '../sim/race-state';
import type { Landmark, FlightScene } from '../sim/scene';
import type { RockKind } from '../sim/state';

/** The map's range in a game whose radar has no limit. */
const RANGE_METRES = 1000;
/** A raider or a goal that is out of range is shown this far out. */
const RIM_UNITS = 45;
const COURSE_RINGS = 12;

/** The layers, from the bottom up. */
export const MINIMAP_LAYERS = [
  'rim',
  'currents',
  'dangers',
  'rocks',
  'ore',
  'course',
  'finds',
  'friends',
  'swarmers',
  'goals',
  'raiders',
  'player',
] as const;

export type MinimapPaths = Record<(typeof MINIMAP_LAYERS)[number], string>;

function moveTo({ x, y }: Point): string {
  return `M${x.toFixed(1)} ${(-y).toFixed(1)}`;
}

function circlePath(at: Point, radius: number): string {
  return `${moveTo(at)}m${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

function diamondPath(at: Point, size: number): string {
  return `${moveTo(at)}m0 ${-size}l${size} ${size}l${-size} ${size}l${-size} ${-size}z`;
}

function crossPath(at: Point, size: number): string {
  return `${moveTo(at)}m${-size} ${-size}l${2 * size} ${2 * size}m0 ${-2 * size}l${-2 * size} ${2 * size}`;
}

function squarePath(at: Point, size: number): string {
  return `${moveTo(at)}m${-size} ${-size}h${2 * size}v${2 * size}h${-2 * size}z`;
}

/** A wedge that points the way that a cliff will fall. */
function wedgePath(at: Point, direction: number, size: number): string {
  const corners = [0, 2.4, -2.4].map((turn) => moveTo(offset(at, direction + turn, size)).slice(1));
  return `M${corners.join('L')}z`;
}

export function minimapPathsOf(scene: FlightScene): MinimapPaths {
  const { flight, rules, mission, arenaRadius, radarMetres, hazards, landmarks } = scene;
  const { player, rocks, raiders, crafts } = flight;
  const range = radarMetres < Infinity ? radarMetres : RANGE_METRES;
  const scale = 50 / range;
  const charted = (at: Point, max = RIM_UNITS): Point =>
    toward(player, at, Math.min(max, distance(player, at) * scale));
  const marks = <T extends Circle>(things: readonly T[], mark: (at: Point, thing: T) => string): string =>
    things
      .filter((thing) => distance(thing, player) - thing.radius < range)
      .map((thing) => mark(charted(thing, Infinity), thing))
      .join('');
  const rocksOf = (...kinds: RockKind[]): Circle[] => rocks.filter(({ kind }) => kinds.includes(kind));
  const outline = (at: Point, { radius }: Circle): string => circlePath(at, Math.round(radius * scale));
  const landmarksOf = (kind: Landmark['kind']): Landmark[] => landmarks.filter((one) => one.kind === kind);
  const course = ringsAhead(scene.racing).slice(0, COURSE_RINGS);
  const corner = (turn: number, size: number): Point => offset(ORIGIN, player.heading + turn, size);
  const holes = hazards.holes.map((hole) => ({ ...hole, radius: hole.reach / 2 }));
  const cliffs = hazards.cliffs.filter((cliff) => findCliffRock(flight, cliff));
  const friends = crafts.filter(({ kind }) => kind !== 'drone' && kind !== 'wingman' && kind !== 'sentry');
  const finds = [
    ...landmarksOf('cache'),
    ...landmarksOf('beacon').filter(({ lit }) => !lit),
    ...rocksOf('wreck', 'puck'),
    ...scene.marks.filter(({ kind }) => kind === 'net' || kind === 'spot'),
  ];
  return {
    rim: circlePath(charted(ORIGIN, Infinity), arenaRadius * scale),
    currents: marks(hazards.gyres, outline),
    dangers:
      marks([...holes, ...hazards.clouds, ...hazards.fences], outline) +
      marks(cliffs, (at, { direction }) => wedgePath(at, direction, 7)),
    rocks: marks(rocksOf('asteroid', 'ice'), (at) => `${moveTo(at)}h0`),
    ore: marks(rocksOf('ore'), (at) => diamondPath(at, 2.6)),
    finds: marks(finds, (at) => circlePath(at, 2.2)),
    friends:
      marks(friends, (at, { radius }) => squarePath(at, Math.max(2.6, radius / 24))) +
      marks(landmarksOf('gate'), (at) => squarePath(at, 4.5)),
    swarmers: marks(
      raiders.filter((raider) => isSwarmer(rules, raider)),
      (at) => `${moveTo(at)}h0`,
    ),
    raiders: withoutSwarmers(rules, raiders)
      .filter((raider) => distance(raider, player) < radarMetres)
      .map((raider) => crossPath(charted(raider), raider.kind === 'flagship' ? 6 : 3.2))
      .join(''),
    course: course.map((ring, index) => moveTo(charted(ring, Infinity)).replace('M', index === 0 ? 'M' : 'L')).join(''),
    goals: [...mission.goals, ...course.slice(0, 1), ...scene.marks.filter(({ kind }) => kind === 'exit')]
      .map((goal) => circlePath(charted(goal), 4.4))
      .join(''),
    player: `${moveTo(corner(0, 6))}${[2.5, -2.5].map((turn) => moveTo(corner(turn, 5)).replace('M', 'L')).join('')}z`,
  };
}
