// The way to another world, with whatever its gate asks for on the way.

import { GUN_NAMES } from '../../../content/guns';
import type { ModuleName } from '../../../content/modules';
import { bayFor, isGun, nameOf, type Fitting } from '../../../content/outfit';
import { SHIP_NAMES, SHIPS, type ShipName } from '../../../content/ships';
import { WORLD_NUMBERS, worldAt } from '../../../content/worlds';
import { leastBy } from '../../../core/vector';
import { gatesOf, JUMPING_METRES, lacking, wayTo } from '../gates';
import { recordOf, type CampaignState } from '../state';
import { within, type Step } from '../step';
import { purchase } from './steps';

/** The longest names are cut to their last word, to fit the card. */
function shortName(fitting: Fitting): string {
  const name = nameOf(fitting);
  return name.length > 12 ? name.slice(name.lastIndexOf(' ') + 1) : name;
}

function acquire(campaign: CampaignState, fitting: Fitting): Step {
  const type = campaign.pilot.owned[fitting] ? 'fit' : 'improve';
  return purchase(campaign, 'Outfit', `${type === 'fit' ? 'Fit' : 'Buy'} ${shortName(fitting)}`, { type, fitting });
}

export function betterGun(campaign: CampaignState): Step {
  const { owned, fitted } = campaign.pilot;
  const fitting = leastBy(fitted.filter(isGun), (gun) => -(owned[gun] ?? 0)) ?? 'cannon';
  return purchase(campaign, 'Outfit', `Upgrade ${shortName(fitting)}`, { type: 'improve', fitting });
}

export function anotherShip(campaign: CampaignState, suits: (ship: ShipName) => boolean): Step {
  const { ships } = campaign.pilot;
  const ship = leastBy(SHIP_NAMES.filter(suits), (one) => (ships.includes(one) ? 0 : SHIPS[one].price)) ?? 'cruiser';
  return purchase(campaign, 'Outfit', `${ships.includes(ship) ? 'Board' : 'Buy the'} ${SHIPS[ship].name}`, {
    type: 'ship',
    ship,
  });
}

function moreGuns(campaign: CampaignState, guns: number): Step {
  const { ship, owned, fitted } = campaign.pilot;
  if (SHIPS[ship].mounts < guns) return anotherShip(campaign, (other) => SHIPS[other].mounts >= guns);
  const spare = GUN_NAMES.filter((gun) => !fitted.includes(gun));
  return acquire(campaign, leastBy(spare, (gun) => -(owned[gun] ?? 0)) ?? 'cannon');
}

function fitModule(campaign: CampaignState, module: ModuleName): Step {
  const { taken, size } = bayFor(campaign.pilot, module);
  const fitting = taken.find((other) => other !== 'pods');
  if (taken.length < size || !campaign.pilot.owned[module] || !fitting) return acquire(campaign, module);
  return purchase(campaign, 'Outfit', 'Free a slot', { type: 'unfit', fitting });
}

export function travelTo(campaign: CampaignState, world: number): Step {
  const [next = world, ...beyond] = wayTo(campaign, world);
  const { guns, gunTier, module } = lacking(campaign, next);
  if (guns) return moreGuns(campaign, guns);
  if (gunTier) return betterGun(campaign);
  if (module) return fitModule(campaign, module);
  const gate = gatesOf(campaign.world).find(({ to }) => to === next);
  const word = beyond.length > 0 ? `${beyond.length + 1} jumps` : 'gate';
  return {
    kind: 'Travel',
    text: `Jump to ${worldAt(next).name}`,
    word,
    place: gate ? within(gate, JUMPING_METRES / 2) : null,
    order: { type: 'dock' },
  };
}

/** The nearest visited world that suits, or else the mildest that has not been seen. Never the present one. */
export function travelOn(campaign: CampaignState, suits: (world: number) => boolean = () => false): Step {
  const others = WORLD_NUMBERS.filter((world) => world !== campaign.world);
  const costOf = (world: number): number => {
    if (!recordOf(campaign, world).visited) return 100 + world;
    return suits(world) ? wayTo(campaign, world).length : 1000 + world;
  };
  return travelTo(campaign, leastBy(others, costOf) ?? 1);
}
