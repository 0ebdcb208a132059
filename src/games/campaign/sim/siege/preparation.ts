// The guide's steps before a battle: platforms round the lamp, a wing, and for the Curfew the best ship.

import { TURN } from '@/engine/sim/maths';
import { memoised } from '@/engine/sim/memoise';
import { distance, gap, minBy, offset, rounded, type Point } from '@/engine/sim/vector';
import { isGun, type Fitting } from '@/space/content/outfit';
import { buildingLevel, MAX_BUILDINGS } from '../../content/economy';
import { CURRENT_RULESET } from '../../content/rulesets';
import { CURFEW_OUTFIT, GUARD } from '../../content/siege/battles';
import { HIRES, WING_PLACES, WINGMAN_IDS } from '../../content/wing/pilots';
import type { Order } from '../command';
import { buildingCount, footprintOf, PASSAGE_METRES, whyCannotBuildAt } from '../economy/construction';
import { purchaseStep, stationStep } from '../guide/common-steps';
import { circleAround, type GuideStep } from '../guide/guide-step';
import { changeShipStep, travelStep } from '../guide/travel-steps';
import { lampJumpStep } from '../lamps/jumps';
import { lampPlaceOf } from '../lamps/queries';
import type { Instruction } from '../messages';
import { dealFor, quoteOrder } from '../orders';
import { worldRecordOf, type Building, type CampaignState } from '../state';
import { fillWingStep } from '../wing/guide';
import { wingSize } from '../wing/queries';
import { currentRocks } from '../world/current-map';

const topic = 'siege';
const PLOTS = { rings: [235, 300, 335, 370, 405, 440], bearings: 48, roomMetres: 420 };
/** The ship builds from within the first of these, and looks for a plot from within the second. */
const BUILDING_METRES = 300;
const SURVEY_METRES = 520;
/** Guns that any station sells, for a mount that is empty. */
const SPARE_GUNS: readonly Fitting[] = ['cannon', 'missile', 'arc', 'beam'];

/** The platforms round this world's lamp, ruins included. */
function platformsAtLamp(campaign: CampaignState): Building[] {
  const lamp = lampPlaceOf(campaign.world);
  const { buildings } = worldRecordOf(campaign);
  return buildings.filter((building) => building.kind === 'platform' && distance(building, lamp) < GUARD.metres);
}

export const standingGuard = (campaign: CampaignState): Building[] =>
  platformsAtLamp(campaign).filter(({ hull }) => hull > 0);

/** The places round a lamp that the map's rocks leave free. In Obsidian they are few, so the search is fine. */
const plotsIn = memoised((world: number): Point[] => {
  const lamp = lampPlaceOf(world);
  const rocks = currentRocks({ ruleset: CURRENT_RULESET, world }).filter(
    (rock) => rock.kind !== 'debris' && distance(rock, lamp) < 2 * GUARD.metres,
  );
  const ring = (metres: number): Point[] =>
    Array.from({ length: PLOTS.bearings }, (_, step) => rounded(offset(lamp, (TURN * step) / PLOTS.bearings, metres)));
  return PLOTS.rings
    .flatMap(ring)
    .filter((plot) => rocks.every((rock) => gap(rock, footprintOf({ kind: 'platform', ...plot })) >= PASSAGE_METRES));
});

/** A free plot that is near the lamp, and far from the other platforms. */
function nextPlot(campaign: CampaignState): Point | undefined {
  const lamp = lampPlaceOf(campaign.world);
  const others = platformsAtLamp(campaign);
  const roomAt = (plot: Point): number => Math.min(PLOTS.roomMetres, ...others.map((other) => distance(other, plot)));
  return plotsIn(campaign.world)
    .map((plot) => ({ plot, merit: roomAt(plot) / 2 - distance(plot, lamp) }))
    .toSorted((a, b) => b.merit - a.merit)
    .find(({ plot }) => !whyCannotBuildAt(campaign, 'platform', plot))?.plot;
}

/** The next platform to build, rebuild or raise. It asks only for what the pilot can pay for now. */
export function guardStep(campaign: CampaignState): GuideStep | undefined {
  const { flight, siege, world } = campaign;
  const lamp = lampPlaceOf(world);
  const platforms = platformsAtLamp(campaign);
  const total = Math.min(MAX_BUILDINGS.platform, GUARD.platforms + siege.failures);
  const status = { topic, id: 'guard', done: Math.min(total, standingGuard(campaign).length), total } as const;
  const step = (instruction: Instruction, order?: Order): GuideStep => {
    const place = circleAround(lamp, BUILDING_METRES);
    return { kind: 'build', instruction, status, place, order };
  };
  const upgradeOf = (wanted: (platform: Building) => boolean): Order | undefined =>
    platforms
      .filter(wanted)
      .map(({ id }): Order => ({ type: 'upgrade', id }))
      .find((order) => 'price' in dealFor(campaign, order));
  const rebuild = upgradeOf(({ hull }) => hull === 0);
  if (rebuild) return step('rebuildPlatform', rebuild);
  const affordable = flight.kit.salvage >= buildingLevel('platform').price;
  if (platforms.length < total && affordable && buildingCount(campaign, 'platform') < MAX_BUILDINGS.platform) {
    if (distance(flight.player, lamp) > SURVEY_METRES) return step('buildPlatform');
    const plot = nextPlot(campaign);
    if (plot) return step('buildPlatform', { type: 'build', kind: 'platform', ...plot });
  }
  const raise = upgradeOf(({ hull, level }) => hull > 0 && level < GUARD.level);
  return raise && step({ topic, id: 'raisePlatform' }, raise);
}

export const voyageStep = (campaign: CampaignState, world: number): GuideStep =>
  lampJumpStep(campaign, world) ?? travelStep(campaign, world);

/** Fills the wing from the station at hand. After a lost battle it is worth a trip to a pilot who is for hire. */
export function wingStep(campaign: CampaignState): GuideStep | undefined {
  const { wing, siege, flight, visit } = campaign;
  const atHand = fillWingStep(campaign);
  if (atHand) return atHand;
  if (!visit.docked && wing.chosen.some((id) => wing.crew[id]?.beaten))
    return stationStep(campaign, { kind: 'outfit', instruction: { topic, id: 'fetchWing' }, status: null });
  if (siege.failures === 0 || wingSize(campaign) >= WING_PLACES) return undefined;
  const terms = WINGMAN_IDS.flatMap((id) => (wing.crew[id] ? [] : (HIRES[id] ?? [])));
  const hire = terms.find(({ price }) => price <= flight.kit.salvage);
  return hire && { ...voyageStep(campaign, hire.world), status: { topic: 'wing', id: 'freePlace' } };
}

/** The next thing that the ship lacks for the Curfew, or the way to earn it. */
export function refitStep(campaign: CampaignState): GuideStep | undefined {
  const { ship, fitted, owned } = campaign.pilot;
  if (ship !== CURFEW_OUTFIT.ship) return changeShipStep(campaign, (other) => other === CURFEW_OUTFIT.ship);
  const guns = fitted.filter(isGun);
  const unfitted = SPARE_GUNS.filter((gun) => !fitted.includes(gun));
  const spare = guns.length < CURFEW_OUTFIT.guns && minBy(unfitted, (gun) => -(owned[gun] ?? 0));
  if (spare && owned[spare])
    return purchaseStep(campaign, { id: 'fit', fitting: spare }, { type: 'fit', fitting: spare });
  if (spare) return purchaseStep(campaign, { id: 'buyFitting', fitting: spare }, { type: 'improve', fitting: spare });
  const fitting = guns.find(
    (gun) =>
      (owned[gun] ?? 0) < CURFEW_OUTFIT.gunTier && 'price' in quoteOrder(campaign, { type: 'improve', fitting: gun }),
  );
  return fitting && purchaseStep(campaign, { id: 'upgrade', fitting }, { type: 'improve', fitting });
}
