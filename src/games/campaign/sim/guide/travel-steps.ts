// The guide's steps to another world, and to buy whatever its gate asks for.

import { lampJumpStep } from '../lamps/jumps';
import { minBy } from '@/engine/sim/vector';
import { GUN_NAMES } from '@/space/content/guns';
import type { ModuleName } from '@/space/content/modules';
import { slotsFor, isGun, type Fitting } from '@/space/content/outfit';
import { SHIP_NAMES, type ShipName } from '@/space/content/ships';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import { tuningOf } from '../../content/rulesets';
import type { StepStatus } from '../messages';
import { worldRecordOf, type CampaignState } from '../state';
import { gatesOf, JUMP_RANGE_METRES, unmetGateNeeds, worldPathTo } from '../world/gates';
import { purchaseStep } from './common-steps';
import { circleAround, type GuideStep } from './guide-step';

function acquireFittingStep(campaign: CampaignState, fitting: Fitting): GuideStep {
  if (campaign.pilot.owned[fitting]) return purchaseStep(campaign, { id: 'fit', fitting }, { type: 'fit', fitting });
  return purchaseStep(campaign, { id: 'buyFitting', fitting }, { type: 'improve', fitting });
}

export function upgradeGunStep(campaign: CampaignState): GuideStep {
  const { owned, fitted } = campaign.pilot;
  const fitting = minBy(fitted.filter(isGun), (gun) => -(owned[gun] ?? 0)) ?? 'cannon';
  return purchaseStep(campaign, { id: 'upgrade', fitting }, { type: 'improve', fitting });
}

export function changeShipStep(campaign: CampaignState, suits: (ship: ShipName) => boolean): GuideStep {
  const { ships } = campaign.pilot;
  const priceOf = (ship: ShipName): number => (ships.includes(ship) ? 0 : tuningOf(campaign).ships[ship].price);
  const ship = minBy(SHIP_NAMES.filter(suits), priceOf) ?? 'cruiser';
  return purchaseStep(campaign, { id: ships.includes(ship) ? 'board' : 'buyShip', ship }, { type: 'ship', ship });
}

function addGunStep(campaign: CampaignState, guns: number): GuideStep {
  const { ship, owned, fitted } = campaign.pilot;
  if (tuningOf(campaign).ships[ship].mounts < guns)
    return changeShipStep(campaign, (other) => tuningOf(campaign).ships[other].mounts >= guns);
  const spare = GUN_NAMES.filter((gun) => !fitted.includes(gun));
  return acquireFittingStep(campaign, minBy(spare, (gun) => -(owned[gun] ?? 0)) ?? 'cannon');
}

function fitModuleStep(campaign: CampaignState, module: ModuleName): GuideStep {
  const { taken, size } = slotsFor(campaign.pilot, module, tuningOf(campaign));
  const fitting = taken.find((other) => other !== 'pods');
  if (taken.length < size || !campaign.pilot.owned[module] || !fitting) return acquireFittingStep(campaign, module);
  return purchaseStep(campaign, 'freeSlot', { type: 'unfit', fitting });
}

export function travelStep(campaign: CampaignState, world: number): GuideStep {
  const byLamp = lampJumpStep(campaign, world);
  if (byLamp) return byLamp;
  const [next = world, ...beyond] = worldPathTo(campaign, world);
  const [{ guns, gunTier, module } = {}] = unmetGateNeeds(campaign, next);
  if (guns) return addGunStep(campaign, guns);
  if (gunTier) return upgradeGunStep(campaign);
  if (module) return fitModuleStep(campaign, module);
  const gate = gatesOf(campaign.world).find(({ to }) => to === next);
  const status: StepStatus = beyond.length > 0 ? { id: 'jumps', count: beyond.length + 1 } : 'gate';
  const place = gate && circleAround(gate, JUMP_RANGE_METRES / 2);
  return { kind: 'travel', instruction: { id: 'jump', world: next }, status, place, order: { type: 'dock' } };
}

/** Travels to another world: the nearest visited one that suits, or else the mildest that has not been seen. */
export function travelOnwardStep(campaign: CampaignState, suits: (world: number) => boolean): GuideStep {
  const others = WORLD_NUMBERS.filter((world) => world !== campaign.world);
  const costOf = (world: number): number => {
    if (!worldRecordOf(campaign, world).visited) return 100 + world;
    return suits(world) ? worldPathTo(campaign, world).length : 1000 + world;
  };
  return travelStep(campaign, minBy(others, costOf) ?? 1);
}
