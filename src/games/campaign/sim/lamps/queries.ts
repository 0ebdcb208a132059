// Reads how far each lamp has come, and what it still wants.

import { memoised } from '@/engine/sim/memoise';
import { rowAt } from '@/engine/sim/one-based-lookup';
import { distance, type Circle } from '@/engine/sim/vector';
import { marketOf, type Good } from '../../content/goods';
import { LAMP_RADIUS, lampOf, PERK_STAGES, type LampStage, type StageCost } from '../../content/lamps/lamps';
import { CLIENT_PAY, type ClientId } from '../../content/stations/clients';
import type { CampaignState } from '../state';
import type { LampWorks } from './state';

type Lamps = Pick<CampaignState, 'lamps'>;
type LampsAndStations = Pick<CampaignState, 'lamps' | 'stations'>;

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

/** The client who has yet to hand over a lamp's crown. */
export function crownHolderOf(campaign: LampsAndStations, world: number): ClientId | undefined {
  const { crownHolder } = lampOf(world);
  const handedOver = campaign.stations.clients[crownHolder] === CLIENT_PAY.length;
  return handedOver || !nextStageCost(campaign, world) ? undefined : crownHolder;
}

/** The client whom the next stage waits for. Only the crown waits for one. */
export function awaitedHolderOf(campaign: LampsAndStations, world: number): ClientId | undefined {
  return lampStage(campaign, world) + 1 === PERK_STAGES.law ? crownHolderOf(campaign, world) : undefined;
}

/** Whether the next stage lacks nothing but its price. */
export function isStageReady(campaign: LampsAndStations, world: number): boolean {
  const wants = stageWants(campaign, world);
  return wants.length > 0 && wants.every(({ units, held }) => held === units) && !awaitedHolderOf(campaign, world);
}

/** The units of a good that the next stage lacks. */
export function unitsLacking(campaign: Lamps, world: number, good: Good): number {
  const want = stageWants(campaign, world).find((one) => one.good === good);
  return want ? want.units - want.held : 0;
}

/** The ore that a lamp will still take, for all the stages that are left, so that a line need never stand idle. */
export function oreWanted(campaign: Lamps, world: number): number {
  const { stage, yard } = worksOf(campaign, world);
  const stages = lampOf(world).stages.slice(stage);
  return Math.max(0, stages.reduce((sum, { ore }) => sum + ore, 0) - (yard[lampOreOf(world)] ?? 0));
}

/** What a lamp would take from the hold. */
export function deliverableTo(campaign: CampaignState, world: number): { good: Good; units: number }[] {
  return stageWants(campaign, world).flatMap(({ good, units, held }) => {
    const wanted = good === lampOreOf(world) ? oreWanted(campaign, world) : units - held;
    const given = Math.min(wanted, campaign.pilot.cargo[good] ?? 0);
    return given > 0 ? { good, units: given } : [];
  });
}

/** Whether the lamp of the world where the ship is has tamed that world's law. */
export const isLawTamed = (campaign: Pick<CampaignState, 'lamps' | 'world'>): boolean =>
  lampStage(campaign, campaign.world) >= PERK_STAGES.law;
