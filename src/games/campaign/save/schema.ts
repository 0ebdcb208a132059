// A campaign is stored as ten records: the pilot, the flight, and one for each world.

import * as v from 'valibot';
import {
  BUILDING_KINDS,
  DRILL_LEVELS,
  DRONE_PRICES,
  TRANSPORT_LINE_LEVELS,
  OUTPOST_LEVELS,
} from '@/space/content/crafts';
import { GOAL_TRACK_NAMES } from '../content/goals';
import { GOOD_NAMES } from '../content/goods';
import { FITTING_NAMES, isGun } from '@/space/content/outfit';
import { SHIP_NAMES } from '@/space/content/ships';
import { WORLDS } from '@/space/content/worlds';
import { SUPPLIES } from '@/space/sim/state';
import { MAX_CONTRACTS } from '../sim/jobs/contract-board';
import type { CampaignCommand } from '../sim/command';
import { campaignGame, newWorldRecord } from '../sim/game';
import { enterWorld } from '../sim/world/gates';
import { MAX_DEMAND } from '../sim/economy/market';
import { fittingPrices } from '../sim/economy/outfitter';
import { TALLY_NAMES, type CampaignState } from '../sim/state';
import { BERTH, dock } from '../sim/world/station';
import { amount, circle, count, point, real, upTo } from '@/engine/save/common-schemas';
import type { SaveLayout } from '@/engine/save/save-layout';
import { FlightStateSchema, FlightCommandSchema, PlayerKitSchema, RingRaceSchema } from '@/space/save/flight-schema';
import { AnswerSchema, JobAttemptSchema, ContractSchema, StoryProgressSchema } from './story-schema';

const world = upTo(WORLDS.length);
const good = v.picklist(GOOD_NAMES);
const fitting = v.picklist(FITTING_NAMES);
const ship = v.picklist(SHIP_NAMES);
const track = v.nullable(v.picklist([...GOAL_TRACK_NAMES, 'story']));
const counts = v.record(v.string(), count);

const PilotSchema = v.pipe(
  v.object({
    ship,
    ships: v.array(ship),
    owned: v.record(fitting, count),
    fitted: v.array(fitting),
    cargo: v.record(good, count),
    drones: upTo(DRONE_PRICES.length, 0),
    drill: upTo(DRILL_LEVELS.length),
    tally: v.object(v.entriesFromList(TALLY_NAMES, count)),
    reached: v.object(v.entriesFromList(GOAL_TRACK_NAMES, count)),
    following: track,
    merit: count,
    contracts: v.pipe(v.array(ContractSchema), v.maxLength(MAX_CONTRACTS)),
    contractId: count,
    rewards: count,
  }),
  v.check(({ owned }) => FITTING_NAMES.every((one) => (owned[one] ?? 0) <= fittingPrices(one).length)),
  v.check(({ owned, fitted }) => fitted.some(isGun) && fitted.every((one) => owned[one])),
);

const WorldRecordSchema = v.object({
  visited: v.boolean(),
  raceWon: v.boolean(),
  docked: v.boolean(),
  charted: v.array(count),
  hulls: counts,
  mined: counts,
  caches: counts,
  beacons: v.array(count),
  posts: counts,
  demand: v.record(good, v.pipe(real, v.minValue(-MAX_DEMAND), v.maxValue(MAX_DEMAND))),
  bought: v.record(good, count),
  buildings: v.array(
    v.object({
      ...point,
      id: count,
      kind: v.picklist(BUILDING_KINDS),
      level: upTo(OUTPOST_LEVELS.length),
      hull: amount,
      stock: count,
    }),
  ),
  line: v.nullable(
    v.object({
      ...v.entriesFromList(['stop', 'units', 'worth', 'till', 'earned', 'downSeconds'], count),
      level: upTo(TRANSPORT_LINE_LEVELS.length),
      metresLeft: amount,
    }),
  ),
  notices: v.pipe(v.array(count), v.length(MAX_CONTRACTS)),
});

const WorldVisitSchema = v.object({
  docked: v.boolean(),
  course: v.nullable(v.object(circle)),
  mining: v.boolean(),
  drones: v.array(v.object({ id: count, rockId: count, drillTicks: count, good, load: count })),
  traffic: v.array(v.object({ id: count, to: v.object(point) })),
  raid: v.nullable(v.object({ buildingId: count, ticks: real })),
  race: v.nullable(RingRaceSchema),
  formation: v.boolean(),
  halted: v.boolean(),
  raidTicks: count,
  wreckedTicks: count,
  towed: v.nullable(v.object({ salvage: count, cargo: count })),
});

export const CampaignStateSchema: v.GenericSchema<unknown, CampaignState> = v.pipe(
  v.object({
    world,
    bound: upTo(WORLDS.length, 0),
    pilot: PilotSchema,
    story: StoryProgressSchema,
    attempt: v.nullable(JobAttemptSchema),
    worlds: v.pipe(v.array(WorldRecordSchema), v.length(WORLDS.length)),
    visit: WorldVisitSchema,
    flight: FlightStateSchema,
  }),
  v.check(({ pilot, flight }) => flight.player.model === pilot.ship),
);

const metres = v.pipe(point.x, v.integer());

const OrderSchema = v.variant('type', [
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
  v.object({ type: v.literal('answer'), answer: AnswerSchema }),
  v.object({ type: v.literal('sign'), notice: count }),
  v.object({ type: v.picklist(['pursue', 'begin', 'abandon']), id: count }),
  v.object({ type: v.picklist(['buy', 'sell', 'jettison']), good, units: count }),
  v.object({ type: v.picklist(['improve', 'fit', 'unfit', 'scrap']), fitting }),
  v.object({ type: v.literal('ship'), ship }),
  v.object({ type: v.literal('stock'), ware: v.picklist([...SUPPLIES, 'drone', 'drill']) }),
  v.object({ type: v.literal('build'), kind: v.picklist(BUILDING_KINDS), x: metres, y: metres }),
  v.object({ type: v.picklist(['upgrade', 'dismantle']), id: count }),
]);

export const CampaignCommandSchema: v.GenericSchema<unknown, CampaignCommand> = v.object({
  ...FlightCommandSchema.entries,
  order: v.optional(v.nullable(OrderSchema), null),
});

/** The kit and the clock are the pilot's, so that losing the flight's record costs no salvage and no time. */
const HeadRecordSchema = v.object({
  world,
  bound: upTo(WORLDS.length, 0),
  pilot: PilotSchema,
  story: StoryProgressSchema,
  kit: PlayerKitSchema,
  tick: count,
});
const FlightRecordSchema = v.object({
  world,
  visit: WorldVisitSchema,
  attempt: v.nullable(JobAttemptSchema),
  flight: FlightStateSchema,
});

const worldPartKey = (index: number): string => `world${index + 1}`;

export const CAMPAIGN_SAVE_LAYOUT: Omit<SaveLayout<CampaignState>, 'head' | 'parts'> & {
  head: v.GenericSchema;
  parts: Record<string, v.GenericSchema>;
} = {
  head: HeadRecordSchema,
  parts: {
    flight: FlightRecordSchema,
    ...Object.fromEntries(WORLDS.map((_, index) => [worldPartKey(index), WorldRecordSchema])),
  },

  split: ({ worlds, visit, attempt, flight, ...rest }) => ({
    head: { ...rest, kit: flight.kit, tick: flight.tick },
    parts: {
      flight: { world: rest.world, visit, attempt, flight },
      ...Object.fromEntries(worlds.map((record, index) => [worldPartKey(index), record])),
    },
  }),

  /** A world whose record is lost starts afresh. A flight that is lost, or is not the one saved with the pilot, starts from the dock. */
  join(head, parts) {
    const { kit, tick, ...rest } = v.parse(HeadRecordSchema, head);
    const worlds = WORLDS.map((_, index) =>
      v.parse(v.optional(WorldRecordSchema, newWorldRecord), parts[worldPartKey(index)]),
    );
    const underway = v.parse(v.optional(FlightRecordSchema), parts['flight']);
    if (underway?.flight.tick === tick && underway.world === rest.world && parts[worldPartKey(rest.world - 1)]) {
      return v.parse(CampaignStateSchema, { ...rest, worlds, ...underway });
    }
    const campaign = { ...campaignGame.create({ seed: tick }), ...rest, worlds };
    Object.assign(campaign.flight, { kit, tick });
    enterWorld(campaign, rest.world, BERTH);
    dock(campaign, []);
    return campaign;
  },
};
