// What the card has a pilot build to feed a lamp: an outpost, a line to the lamp, and then more of both.

import { distance, minBy, nearest, type Point } from '@/engine/sim/vector';
import { atLevel } from '@/space/content/outfit';
import { buildingLevel, MAX_BUILDINGS, TRANSPORT_LINE_LEVELS } from '../../content/economy';
import type { Order } from '../command';
import { FIELD_REACH_METRES, plotNear, upgradePriceOf } from '../economy/construction';
import { circleAround, type GuideStep } from '../guide/guide-step';
import type { Instruction } from '../messages';
import { worldRecordOf, type Building, type CampaignState } from '../state';
import { sitesOfKind } from '../world/current-map';
import { feedPerMinute, lampOutpostsIn, minesLampOre } from './deliveries';
import { lampOreOf, lampPlaceOf, oreWanted, worksOf } from './queries';

/** Less ore than this is quicker to haul by hand than to build for. */
const MIN_ORE_TO_BUILD_FOR = 150;
/** While a lamp's ore is more than so many minutes off, it is worth another outpost, or a better one. */
const WORTH_MINUTES = { outpost: 8, upgrade: 40 };
/** A transport brings about this many loads a minute. */
const LOADS_PER_MINUTE = 2;
const SITE_METRES = 150;

export interface Construction {
  price: number;
  /** A world's outposts and its line are `essential`, and worth a trip. */
  need: 'essential' | 'upgrade';
  instruction: Instruction;
  /** An order that can be given from anywhere in the world, or the field that wants an outpost. */
  work: Order | Point;
}

/** The field of the lamp's ore that is nearest it and has nothing built on it, so that its middle is free. */
function freeField(campaign: CampaignState, world: number): Point | undefined {
  const { buildings } = worldRecordOf(campaign, world);
  if (buildings.filter(({ kind }) => kind === 'outpost').length >= MAX_BUILDINGS.outpost) return undefined;
  const fields = sitesOfKind({ ruleset: campaign.ruleset, world }, 'field').filter(
    (field) =>
      field.good === lampOreOf(world) &&
      buildings.every((building) => distance(building, field) > field.radius + FIELD_REACH_METRES),
  );
  return nearest(lampPlaceOf(world), fields);
}

function raising(outpost: Building | undefined, need: Construction['need']): Construction | undefined {
  const price = outpost && upgradePriceOf(outpost);
  if (!outpost || price === undefined) return undefined;
  const instruction = outpost.hull === 0 ? 'rebuildOutpost' : 'upgradeOutpost';
  return { price, need, instruction, work: { type: 'upgrade', id: outpost.id } };
}

/** A ruin comes before a new outpost, being cheaper. */
function anotherOutpost(campaign: CampaignState, world: number): Construction | undefined {
  const ruin = worldRecordOf(campaign, world).buildings.find(
    (building) => building.kind === 'outpost' && building.hull === 0 && minesLampOre(campaign, world, building),
  );
  if (ruin) return raising(ruin, 'essential');
  const field = freeField(campaign, world);
  return (
    field && { price: buildingLevel('outpost').price, need: 'essential', instruction: 'buildOutpost', work: field }
  );
}

export function nextConstruction(campaign: CampaignState, world: number): Construction | undefined {
  const ore = oreWanted(campaign, world);
  if (campaign.lamps.byHand || ore < MIN_ORE_TO_BUILD_FOR) return undefined;
  const { line } = worldRecordOf(campaign, world);
  const outposts = lampOutpostsIn(campaign, world);
  if (outposts.length === 0) return anotherOutpost(campaign, world);
  if (!line)
    return {
      price: TRANSPORT_LINE_LEVELS[0].price,
      need: 'essential',
      instruction: 'openLine',
      work: { type: 'line' },
    };
  if (!worksOf(campaign, world).fed) {
    const work: Order = { type: 'lamps', action: 'feed', on: true };
    return { price: 0, need: 'essential', instruction: { topic: 'lamps', id: 'feed' }, work };
  }
  const rate = feedPerMinute(campaign, world);
  if (ore / rate < WORTH_MINUTES.outpost) return undefined;
  const betterLine = TRANSPORT_LINE_LEVELS.at(line.level);
  if (betterLine && rate > atLevel(TRANSPORT_LINE_LEVELS, line.level).load * LOADS_PER_MINUTE) {
    const instruction = { topic: 'lamps', id: 'upgradeLine' } as const;
    return { price: betterLine.price, need: 'upgrade', instruction, work: { type: 'line' } };
  }
  const weakest = ore / rate < WORTH_MINUTES.upgrade ? undefined : minBy(outposts, ({ level }) => level);
  return anotherOutpost(campaign, world) ?? raising(weakest, 'upgrade');
}

/** For the world where the ship is, once the pilot has the price in hand. */
export function constructionStep(campaign: CampaignState, { price, instruction, work }: Construction): GuideStep {
  const status = price > 0 ? ({ id: 'costs', count: price } as const) : ({ topic: 'lamps', id: 'forLamp' } as const);
  if ('type' in work) return { kind: 'build', instruction, status, order: work };
  const there = distance(work, campaign.flight.player) <= 2 * SITE_METRES;
  const plot = there ? plotNear(campaign, 'outpost', work) : undefined;
  const place = circleAround(work, plot ? 2 * SITE_METRES : SITE_METRES);
  return { kind: 'build', instruction, status, place, order: plot && { type: 'build', kind: 'outpost', ...plot } };
}
