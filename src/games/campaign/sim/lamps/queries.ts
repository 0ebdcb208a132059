// Reads how far each lamp has come, and what it still wants.

import { memoised } from '@/engine/sim/memoise';
import { rowAt } from '@/engine/sim/one-based-lookup';
import { distance, type Circle } from '@/engine/sim/vector';
import { marketOf, type Good } from '../../content/goods';
import { LAMP_RADIUS, lampOf, PERK_STAGES, type LampStage, type StageCost } from '../../content/lamps/lamps';
import type { CampaignState } from '../state';
import type { LampWorks } from './state';

type Lamps = Pick<CampaignState, 'lamps'>;

/** The id of the lamp's body. It is above any building's, and below the first that a flight counts up from. */
export const LAMP_ID = 4900;
/** A ship unloads, raises a stage and jumps from within this of the lamp's middle. */
export const LAMP_REACH_METRES = LAMP_RADIUS + 190;

export const lampPlaceOf = memoised((world: number): Circle => ({ ...lampOf(world).place, radius: LAMP_RADIUS }));

export const worksOf = ({ lamps }: Lamps, world: number): LampWorks => rowAt(lamps.works, world, 'lamp');
export const lampStage = (campaign: Lamps, world: number): LampStage => worksOf(campaign, world).stage;
export const lampOreOf = (world: number): Good => marketOf(world).makes[0];
export const isLampLit = (campaign: Lamps, world: number): boolean => lampStage(campaign, world) >= PERK_STAGES.jump;

/** Light draws the Leviathan, so every lamp wears a hood until the story is told. */
export const areLampsHooded = ({ story }: Pick<CampaignState, 'story'>): boolean => story.beat !== null;

export function isAtLamp({ world, flight, visit }: CampaignState): boolean {
  return !visit.docked && distance(flight.player, lampPlaceOf(world)) <= LAMP_REACH_METRES;
}

/** Undefined once the lamp is whole. */
export function nextStageCost(campaign: Lamps, world: number): StageCost | undefined {
  return lampOf(world).stages.at(lampStage(campaign, world));
}

export interface Want {
  good: Good;
  units: number;
  /** How many of those are in the lamp's yard. */
  held: number;
}

/** The cargo that the next stage takes, ore first. */
export function stageWants(campaign: Lamps, world: number): Want[] {
  const cost = nextStageCost(campaign, world);
  const { yard } = worksOf(campaign, world);
  const cargo = cost ? [{ good: lampOreOf(world), units: cost.ore }, ...(cost.goods ? [cost.goods] : [])] : [];
  return cargo.map(({ good, units }) => ({ good, units, held: Math.min(units, yard[good] ?? 0) }));
}

/** Whether the next stage lacks nothing but its price. */
export function isStageReady(campaign: Lamps, world: number): boolean {
  const wants = stageWants(campaign, world);
  return wants.length > 0 && wants.every(({ units, held }) => held === units);
}

/** The units of a good that a lamp will still take, for all the stages that are left. */
export function unitsWanted(campaign: Lamps, world: number, good: Good): number {
  const { stage, yard } = worksOf(campaign, world);
  const unitsIn = ({ ore, goods }: StageCost): number =>
    good === lampOreOf(world) ? ore : goods?.good === good ? goods.units : 0;
  const total = lampOf(world)
    .stages.slice(stage)
    .reduce((sum, cost) => sum + unitsIn(cost), 0);
  return Math.max(0, total - (yard[good] ?? 0));
}
