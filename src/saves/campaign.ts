// A campaign is stored as ten records: the pilot, the flight, and one for each world.

import * as v from 'valibot';
import { BUILDING_KINDS, DRILLS, DRONE_PRICES, LINES, OUTPOSTS } from '../content/crafts';
import { TRACK_NAMES } from '../content/goals';
import { GOOD_NAMES } from '../content/goods';
import { FITTING_NAMES, isGun } from '../content/outfit';
import { SHIP_NAMES } from '../content/ships';
import { WORLDS } from '../content/worlds';
import { SUPPLIES } from '../flight/state';
import { MOST_CONTRACTS } from '../modes/campaign/board';
import type { CampaignCommand } from '../modes/campaign/command';
import { campaignGame, newRecord } from '../modes/campaign/game';
import { enterWorld } from '../modes/campaign/gates';
import { DEEPEST_DEMAND } from '../modes/campaign/market';
import { pricesOf } from '../modes/campaign/outfitter';
import { COUNTS, type CampaignState } from '../modes/campaign/state';
import { BERTH, dock } from '../modes/campaign/station';
import { amount, circle, count, point, real, upTo } from './figures';
import type { Filing } from './filing';
import { FLIGHT, FLIGHT_COMMAND, KIT, RING_RACE } from './flight';
import { ANSWER, ATTEMPT, CONTRACT, STORY } from './story';

const world = upTo(WORLDS.length);
const good = v.picklist(GOOD_NAMES);
const fitting = v.picklist(FITTING_NAMES);
const ship = v.picklist(SHIP_NAMES);
const track = v.nullable(v.picklist([...TRACK_NAMES, 'story']));
const counts = v.record(v.string(), count);

const PILOT = v.pipe(
  v.object({
    ship,
    ships: v.array(ship),
    owned: v.record(fitting, count),
    fitted: v.array(fitting),
    cargo: v.record(good, count),
    drones: upTo(DRONE_PRICES.length, 0),
    drill: upTo(DRILLS.length),
    tally: v.object(v.entriesFromList(COUNTS, count)),
    reached: v.object(v.entriesFromList(TRACK_NAMES, count)),
    following: track,
    merit: count,
    contracts: v.pipe(v.array(CONTRACT), v.maxLength(MOST_CONTRACTS)),
    contractId: count,
    rewards: count,
  }),
  v.check(({ owned }) => FITTING_NAMES.every((one) => (owned[one] ?? 0) <= pricesOf(one).length)),
  v.check(({ owned, fitted }) => fitted.some(isGun) && fitted.every((one) => owned[one])),
);

const RECORD = v.object({
  visited: v.boolean(),
  raceWon: v.boolean(),
  docked: v.boolean(),
  charted: v.array(count),
  hulls: counts,
  mined: counts,
  caches: counts,
  beacons: v.array(count),
  posts: counts,
  demand: v.record(good, v.pipe(real, v.minValue(-DEEPEST_DEMAND), v.maxValue(DEEPEST_DEMAND))),
  bought: v.record(good, count),
  buildings: v.array(
    v.object({
      ...point,
      id: count,
      kind: v.picklist(BUILDING_KINDS),
      level: upTo(OUTPOSTS.length),
      hull: amount,
      stock: count,
    }),
  ),
  line: v.nullable(
    v.object({
      ...v.entriesFromList(['stop', 'units', 'worth', 'till', 'earned', 'downSeconds'], count),
      level: upTo(LINES.length),
      metresLeft: amount,
    }),
  ),
  notices: v.pipe(v.array(count), v.length(MOST_CONTRACTS)),
});

const VISIT = v.object({
  docked: v.boolean(),
  course: v.nullable(v.object(circle)),
  mining: v.boolean(),
  drones: v.array(v.object({ id: count, rockId: count, drillTicks: count, good, load: count })),
  traffic: v.array(v.object({ id: count, to: v.object(point) })),
  raid: v.nullable(v.object({ buildingId: count, ticks: real })),
  race: v.nullable(RING_RACE),
  formation: v.boolean(),
  halted: v.boolean(),
  raidTicks: count,
  wreckedTicks: count,
  towed: v.nullable(v.object({ salvage: count, cargo: count })),
});

export const CAMPAIGN: v.GenericSchema<unknown, CampaignState> = v.pipe(
  v.object({
    world,
    bound: upTo(WORLDS.length, 0),
    pilot: PILOT,
    story: STORY,
    attempt: v.nullable(ATTEMPT),
    worlds: v.pipe(v.array(RECORD), v.length(WORLDS.length)),
    visit: VISIT,
    flight: FLIGHT,
  }),
  v.check(({ pilot, flight }) => flight.player.model === pilot.ship),
);

const metres = v.pipe(point.x, v.integer());

const ORDER = v.variant('type', [
  v.object({ type: v.literal('dock') }),
  v.object({ type: v.literal('drones') }),
  v.object({ type: v.literal('collect') }),
  v.object({ type: v.literal('line') }),
  v.object({ type: v.literal('prize') }),
  v.object({ type: v.literal('course'), x: metres, y: metres }),
  v.object({ type: v.literal('voyage'), world }),
  v.object({ type: v.literal('follow'), track }),
  v.object({ type: v.literal('formation') }),
  v.object({ type: v.literal('skip') }),
  v.object({ type: v.literal('answer'), answer: ANSWER }),
  v.object({ type: v.literal('sign'), notice: count }),
  v.object({ type: v.picklist(['pursue', 'begin', 'abandon']), id: count }),
  v.object({ type: v.picklist(['buy', 'sell', 'jettison']), good, units: count }),
  v.object({ type: v.picklist(['improve', 'fit', 'unfit', 'scrap']), fitting }),
  v.object({ type: v.literal('ship'), ship }),
  v.object({ type: v.literal('stock'), ware: v.picklist([...SUPPLIES, 'drone', 'drill']) }),
  v.object({ type: v.literal('build'), kind: v.picklist(BUILDING_KINDS), x: metres, y: metres }),
  v.object({ type: v.picklist(['upgrade', 'dismantle']), id: count }),
]);

export const CAMPAIGN_COMMAND: v.GenericSchema<unknown, CampaignCommand> = v.object({
  ...FLIGHT_COMMAND.entries,
  order: v.optional(v.nullable(ORDER), null),
});

/** The kit and the clock are the pilot's, so that losing the flight's record costs no salvage and no time. */
const HEAD = v.object({ world, bound: upTo(WORLDS.length, 0), pilot: PILOT, story: STORY, kit: KIT, tick: count });
const UNDERWAY = v.object({ world, visit: VISIT, attempt: v.nullable(ATTEMPT), flight: FLIGHT });

const worldPart = (index: number): string => `world${index + 1}`;

export const CAMPAIGN_FILING: Filing<CampaignState> = {
  head: HEAD,
  parts: { flight: UNDERWAY, ...Object.fromEntries(WORLDS.map((_, index) => [worldPart(index), RECORD])) },

  split: ({ worlds, visit, attempt, flight, ...rest }) => ({
    head: { ...rest, kit: flight.kit, tick: flight.tick },
    parts: {
      flight: { world: rest.world, visit, attempt, flight },
      ...Object.fromEntries(worlds.map((record, index) => [worldPart(index), record])),
    },
  }),

  /** A world whose record is lost starts afresh. A flight that is lost, or is not the one saved with the pilot, starts from the dock. */
  join(head, parts) {
    const { kit, tick, ...rest } = v.parse(HEAD, head);
    const worlds = WORLDS.map((_, index) => v.parse(v.optional(RECORD, newRecord), parts[worldPart(index)]));
    const underway = v.parse(v.optional(UNDERWAY), parts['flight']);
    if (underway?.flight.tick === tick && underway.world === rest.world && parts[worldPart(rest.world - 1)]) {
      return v.parse(CAMPAIGN, { ...rest, worlds, ...underway });
    }
    const campaign = { ...campaignGame.create({ seed: tick }), ...rest, worlds };
    Object.assign(campaign.flight, { kit, tick });
    enterWorld(campaign, rest.world, BERTH);
    dock(campaign, []);
    return campaign;
  },
};
