// The steps of building and of trade.

import type { BuildingKind } from '../../../content/crafts';
import { atLevel } from '../../../content/outfit';
import { WORLD_NUMBERS, worldAt } from '../../../content/worlds';
import { TICKS_PER_SECOND } from '../../../core/time';
import { distance, leastBy, nearest, ORIGIN, type Point } from '../../../core/vector';
import { LEVELS, plotNear, standing } from '../building';
import { mapOf } from '../map';
import { mostToBuy, mostToSell } from '../market';
import { recordOf, type Building, type CampaignState } from '../state';
import { within, type Step } from '../step';
import { travelOn, travelTo } from './journeys';
import { buy, earn, forage, prepareToBuy, purchase, sell } from './steps';

const SITE_METRES = 150;
const LEAST_LOT = 8;

function buildNear(campaign: CampaignState, kind: BuildingKind, centre: Point, text: string): Step {
  const { price } = atLevel(LEVELS[kind], 1);
  if (price > campaign.flight.kit.salvage) return earn(campaign, price);
  const there = distance(centre, campaign.flight.player) <= 2 * SITE_METRES;
  const plot = there ? plotNear(campaign, kind, centre) : undefined;
  const place = within(centre, plot ? 2 * SITE_METRES : SITE_METRES);
  return { kind: 'Build', text, word: `costs ${price}`, place, order: plot ? { type: 'build', kind, ...plot } : null };
}

function outpostsIn(campaign: CampaignState, world = campaign.world): Building[] {
  return standing(recordOf(campaign, world).buildings, 'outpost');
}

/** In this world: a ruin rebuilt, or a new one at the field nearest the station. */
function outpostHere(campaign: CampaignState): Step {
  const ruin = recordOf(campaign).buildings.find(({ kind }) => kind === 'outpost');
  if (ruin) return purchase(campaign, 'Build', 'Rebuild the outpost', { type: 'upgrade', id: ruin.id });
  const field = nearest(
    ORIGIN,
    mapOf(campaign.world).sites.filter(({ kind }) => kind === 'field'),
  );
  return buildNear(campaign, 'outpost', field ?? ORIGIN, 'Build an outpost');
}

export function anotherOutpost(campaign: CampaignState): Step {
  if (outpostsIn(campaign).length === 0) return outpostHere(campaign);
  return travelOn(campaign, (world) => outpostsIn(campaign, world).length === 0);
}

/** A step that needs an outpost in this world, or else the building of one. */
function withOutpost(campaign: CampaignState, then: (outpost: Building) => Step): Step {
  const outpost = leastBy(outpostsIn(campaign), ({ level }) => -level);
  return outpost ? then(outpost) : outpostHere(campaign);
}

export function buildPlatform(campaign: CampaignState): Step {
  const ruin = recordOf(campaign).buildings.find(({ kind }) => kind === 'platform');
  if (ruin) return purchase(campaign, 'Build', 'Rebuild platform', { type: 'upgrade', id: ruin.id });
  return withOutpost(campaign, (outpost) => buildNear(campaign, 'platform', outpost, 'Build a platform'));
}

export function raiseOutpost(campaign: CampaignState): Step {
  return withOutpost(campaign, ({ id }) => purchase(campaign, 'Build', 'Upgrade outpost', { type: 'upgrade', id }));
}

/** There is time to earn something while a raid gathers. */
export function awaitRaid(campaign: CampaignState): Step {
  return withOutpost(campaign, () =>
    forage(campaign, `raid: ${Math.ceil(campaign.visit.raidTicks / TICKS_PER_SECOND)} s`),
  );
}

export function payingLine(campaign: CampaignState): Step {
  const { line } = recordOf(campaign);
  if (line && line.earned > 0) return travelOn(campaign, (world) => !recordOf(campaign, world).line?.earned);
  return withOutpost(campaign, () =>
    line ? forage(campaign, 'ore en route') : purchase(campaign, 'Build', 'Open a line', { type: 'line' }),
  );
}

/** Carries what one visited world makes to the nearest that wants it. */
export function tradeRun(campaign: CampaignState, word: string): Step {
  const { world, pilot } = campaign;
  const visited = WORLD_NUMBERS.filter((other) => other !== world && recordOf(campaign, other).visited);
  const wanted = worldAt(world).wants.find((good) => mostToSell(campaign, good) > 0);
  if (wanted) return sell(campaign, wanted, word);
  const buyer = visited.find((other) => worldAt(other).wants.some((good) => (pilot.cargo[good] ?? 0) >= LEAST_LOT));
  if (buyer) return travelTo(campaign, buyer);
  const good = worldAt(world).makes.find((made) => visited.some((other) => worldAt(other).wants.includes(made)));
  if (!good) return travelOn(campaign, () => true);
  const units = mostToBuy(campaign, good);
  if (units >= LEAST_LOT) return buy(campaign, good, units, word);
  return prepareToBuy(campaign, good, LEAST_LOT, LEAST_LOT);
}
