// Each world as the arcade has it: a 3 km map built round the world's law, and a task.

import { rowAt } from '@/engine/sim/one-based-lookup';
import type { RockScatter, Terrain } from '@/space/sim/terrain';
import { RAIDERS } from '@/space/content/raiders';
import { worldAt } from '@/space/content/worlds';

export const TASK_NAMES = ['lodes', 'pods', 'diggers', 'sparks', 'relays', 'pucks', 'stones', 'hoops'] as const;
export type TaskName = (typeof TASK_NAMES)[number];

/** A place by its bearing from the middle, in turns, and its distance. `facing` is in turns too. */
export interface Placement {
  turns: number;
  metres: number;
  facing?: number;
}

export interface Arena {
  rocks: Terrain['rocks'];
  task: TaskName;
  /** The raider that fills a squad's `local` places. */
  local: keyof typeof RAIDERS;
  /** Where the ship arrives, if not in the middle. */
  start?: Placement;
  depot: Placement;
  /** Whirlpools, which alternate between anticlockwise and clockwise. */
  gyres?: readonly Placement[];
  cliffs?: readonly Placement[];
  fences?: readonly Placement[];
  clouds?: readonly Placement[];
  hole?: boolean;
}

const ORE = { kind: 'ore', perSquareKm: 2.4, minRadius: 28, maxRadius: 50 } as const;
const DEBRIS = { kind: 'debris', perSquareKm: 3, minRadius: 14, maxRadius: 24 } as const;

function asteroids(perSquareKm: number, hardness?: number): RockScatter {
  return { kind: 'asteroid', perSquareKm, minRadius: 40, maxRadius: 74, hardness };
}

/** Placements spread evenly round the middle, each facing the same way from its own bearing. */
function placeInCircle(count: number, metres: number, first: number, facing = 0): Placement[] {
  return Array.from({ length: count }, (_, index) => {
    const turns = first + index / count;
    return { turns, metres, facing: turns + facing };
  });
}

export const ARENAS: readonly Arena[] = [
  { rocks: worldAt(1).terrain.rocks, task: 'lodes', local: 'shooter', depot: { turns: 0.7, metres: 400 } },
  {
    rocks: [asteroids(2), ORE, DEBRIS],
    task: 'pods',
    local: 'lancer',
    depot: { turns: 0.75, metres: 760 },
    gyres: placeInCircle(3, 570, 0.25),
  },
  {
    rocks: [asteroids(4, 2.5), ORE, DEBRIS],
    task: 'diggers',
    local: 'dasher',
    depot: { turns: 0.75, metres: 1130 },
    cliffs: [...placeInCircle(3, 430, 0.25, 0.2), ...placeInCircle(3, 1080, 0.2, 0.3)],
  },
  {
    rocks: [asteroids(1.6), ORE, DEBRIS],
    task: 'sparks',
    local: 'mender',
    depot: { turns: 0.75, metres: 1250 },
    fences: [...placeInCircle(3, 380, 0.25, 0.25), ...placeInCircle(6, 880, 0.0, 0.06)],
  },
  { rocks: [asteroids(12, 4), ORE], task: 'relays', local: 'marksman', depot: { turns: 0.75, metres: 520 } },
  {
    rocks: [{ kind: 'ice', perSquareKm: 5, minRadius: 28, maxRadius: 46, hardness: 1.8 }, asteroids(1), ORE],
    task: 'pucks',
    local: 'splitter',
    depot: { turns: 0.75, metres: 1000 },
  },
  {
    rocks: [asteroids(9), ORE],
    task: 'stones',
    local: 'mineLayer',
    depot: { turns: 0.75, metres: 480 },
    clouds: placeInCircle(3, 980, 0.25),
  },
  {
    rocks: [asteroids(2), ORE, DEBRIS],
    task: 'hoops',
    local: 'shooter',
    start: { turns: 0.75, metres: 640 },
    depot: { turns: 0.7, metres: 1080 },
    hole: true,
  },
];

export function arenaAt(world: number): Arena {
  return rowAt(ARENAS, world, 'world');
}
