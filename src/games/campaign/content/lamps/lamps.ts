// Each world's great lamp: where it stands, and what each stage of its rebuilding takes.

import type { Point } from '@/engine/sim/vector';
import { worldAt, type WorldKey } from '@/space/content/worlds';
import type { Good } from '../goods';
import type { ClientId } from '../stations/clients';

export const LAMP_RADIUS = 96;

export const RAISED_STAGES = [1, 2, 3] as const;
export type RaisedStage = (typeof RAISED_STAGES)[number];
/** A ruin is at stage 0. */
export type LampStage = 0 | RaisedStage;

/** The stage that gives each perk. `law` is the world's own, which answers its law. */
export const PERK_STAGES = { berth: 1, jump: 2, law: 3 } as const;

/** `ore` is in units of the world's own. The good is one that its market wants, so it is cheaper to fetch it. */
export interface StageCost {
  ore: number;
  goods?: { good: Good; units: number };
  salvage: number;
}

interface Lamp {
  /** Frozen once released, because pilots build round it. */
  place: Point;
  stages: readonly [StageCost, StageCost, StageCost];
  /** The client who has its crown, and hands that over at the end of their chain. */
  crownHolder: ClientId;
}

const cost = (ore: number, salvage: number, units?: number, good?: Good): StageCost =>
  good && units ? { ore, salvage, goods: { good, units } } : { ore, salvage };

const LAMPS: Readonly<Record<WorldKey, Lamp>> = {
  anchorage: {
    place: { x: 1460, y: -720 },
    stages: [cost(30, 100), cost(150, 600, 20, 'tidesalt'), cost(900, 2900, 40, 'circuits')],
    crownHolder: 'dob',
  },
  undertow: {
    place: { x: -600, y: -1880 },
    stages: [cost(50, 150), cost(260, 1000, 30, 'rations'), cost(1100, 3700, 50, 'parts')],
    crownHolder: 'gil',
  },
  dustfall: {
    place: { x: 1540, y: -480 },
    stages: [cost(80, 200), cost(380, 1400, 30, 'rations'), cost(1300, 4800, 50, 'medicine')],
    crownHolder: 'hob',
  },
  stormglass: {
    place: { x: 420, y: 1880 },
    stages: [cost(130, 300), cost(500, 2000, 40, 'parts'), cost(1400, 6400, 60, 'jet')],
    crownHolder: 'ohm',
  },
  obsidian: {
    place: { x: -1000, y: 1220 },
    stages: [cost(130, 400), cost(560, 2400, 40, 'circuits'), cost(1700, 9500, 60, 'sunstone')],
    crownHolder: 'vane',
  },
  rime: {
    place: { x: -1620, y: 1340 },
    stages: [cost(190, 500), cost(700, 2800, 50, 'parts'), cost(1800, 12_500, 70, 'sunstone')],
    crownHolder: 'una',
  },
  cinder: {
    place: { x: -1500, y: 240 },
    stages: [cost(160, 600), cost(720, 3200, 50, 'medicine'), cost(1400, 17_000, 70, 'frostgem')],
    crownHolder: 'ash',
  },
  eclipse: {
    place: { x: -240, y: -1380 },
    stages: [cost(220, 700), cost(1000, 3600, 60, 'frostgem'), cost(2400, 21_000, 80, 'voltglass')],
    crownHolder: 'nox',
  },
};

export const lampOf = (world: number): Lamp => LAMPS[worldAt(world).key];
