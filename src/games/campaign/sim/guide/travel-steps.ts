// The way to another world, with whatever its gate asks for on the way.

import { GUN_NAMES } from '@/space/content/guns';
import type { ModuleName } from '@/space/content/modules';
import { slotsFor, isGun, fittingName, type Fitting } from '@/space/content/outfit';
import { SHIP_NAMES, SHIPS, type ShipName } from '@/space/content/ships';
import { WORLD_NUMBERS, worldAt } from '@/space/content/worlds';
import { minBy } from '@/engine/sim/vector';
import { gatesOf, JUMP_RANGE_METRES, unmetGateNeeds, worldPathTo } from '../world/gates';
import { worldRecordOf, type CampaignState } from '../state';
import { circleAround, type GuideStep } from './guide-step';
import { purchaseStep } from './common-steps';
import { tuningOf } from '../../content/rulesets';

/** The longest names are cut to their last word, to fit the card. */
function shortName(fitting: Fitting): string {
  const name = fittingName(fitting);
  return name.length > 12 ? name.slice(name.lastIndexOf(' ') + 1) : name;
}

function acquireFittingStep(campaign: CampaignState, fitting: Fitting): GuideStep {
  const type = campaign.pilot.owned[fitting] ? 'fit' : 'improve';
  return purchaseStep(campaign, 'outfit', `${type === 'fit' ? 'Fit' : 'Buy'} ${shortName(fitting)}`, { type, fitting });
}

export function upgradeGunStep(campaign: CampaignState): GuideStep {
  const { owned, fitted } = campaign.pilot;
  const fitting = minBy(fitted.filter(isGun), (gun) => -(owned[gun] ?? 0)) ?? 'cannon';
  return purchaseStep(campaign, 'outfit', `Upgrade ${shortName(fitting)}`, { type: 'improve', fitting });
}

export function changeShipStep(campaign: CampaignState, suits: (ship: ShipName) => boolean): GuideStep {
  const { ships } = campaign.pilot;
  const ship =
    minBy(SHIP_NAMES.filter(suits), (one) => (ships.includes(one) ? 0 : tuningOf(campaign).ships[one].price)) ??
    'cruiser';
  return purchaseStep(campaign, 'outfit', `${ships.includes(ship) ? 'Board' : 'Buy the'} ${SHIPS[ship].name}`, {
    type: 'ship',
    ship,
  });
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
  return purchaseStep(campaign, 'outfit', 'Free a slot', { type: 'unfit', fitting });
}

export function travelStep(campaign: CampaignState, world: number): GuideStep {
  const [next = world, ...beyond] = worldPathTo(campaign, world);
  const { guns, gunTier, module } = unmetGateNeeds(campaign, next);
  if (guns) return addGunStep(campaign, guns);
  if (gunTier) return upgradeGunStep(campaign);
  if (module) return fitModuleStep(campaign, module);
  const gate = gatesOf(campaign.world).find(({ to }) => to === next);
  const word = beyond.length > 0 ? `${beyond.length + 1} jumps` : 'gate';
  return {
    kind: 'travel',
    text: `Jump to ${worldAt(next).name}`,
    word,
    place: gate ? circleAround(gate, JUMP_RANGE_METRES / 2) : null,
    order: { type: 'dock' },
  };
}

/** The nearest visited world that suits, or else the mildest that has not been seen. Never the present one. */
export function travelOnwardStep(campaign: CampaignState, suits: (world: number) => boolean = () => false): GuideStep {
  const others = WORLD_NUMBERS.filter((world) => world !== campaign.world);
  const costOf = (world: number): number => {
    if (!worldRecordOf(campaign, world).visited) return 100 + world;
    return suits(world) ? worldPathTo(campaign, world).length : 1000 + world;
  };
  return travelStep(campaign, minBy(others, costOf) ?? 1);
}
