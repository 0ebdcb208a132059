// Whatever is ordered, the lamps give nothing for nothing, and the card can always lead on.

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { GOOD_NAMES } from '@/games/campaign/content/goods';
import { lampOf } from '@/games/campaign/content/lamps/lamps';
import { cargoRoomLeft } from '@/games/campaign/sim/economy/cargo';
import { MAX_DEMAND } from '@/games/campaign/sim/economy/market';
import { currentGuideStep, isAtStepPlace } from '@/games/campaign/sim/guide/guide';
import { lampStep } from '@/games/campaign/sim/lamps/guide';
import { lampOreOf, stageWants, worksOf } from '@/games/campaign/sim/lamps/queries';
import { removeCraft } from '@/games/campaign/sim/npc-crafts';
import { executeOrder, whyRefused } from '@/games/campaign/sim/orders';
import { currentRocks } from '@/games/campaign/sim/world/current-map';
import { BERTH, salvageOwed } from '@/games/campaign/sim/world/station';
import { SHIP_NAMES } from '@/space/content/ships';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import { LONG, SEEDED } from '@tests/space/sim/scenario';
import { faultOfCard } from '../bot-playthrough';
import { cardOf, reloaded } from '../scenario';
import { besideLamp, DELIVER, FEED, jumpTo, lampScenario, RAISE } from './scenario';

const one = (choices) => fc.constantFrom(...choices);
const STAGES = fc.array(fc.nat(3), { minLength: 8, maxLength: 8 });

/** Every unit of a good that is aboard, in a yard, on its way there, in an outpost or built into a lamp. */
function unitsOf({ pilot, lamps, worlds }, good) {
  const inWorld = ({ stage, yard, inTransit }, index) => {
    const isOre = lampOreOf(index + 1) === good;
    const builtIn = lampOf(index + 1)
      .stages.slice(0, stage)
      .map(({ ore, goods }) => (isOre ? ore : goods?.good === good ? goods.units : 0));
    const waiting = isOre ? [inTransit, ...worlds[index].buildings.map(({ stock }) => stock)] : [];
    return [yard[good] ?? 0, ...builtIn, ...waiting];
  };
  return lamps.works.flatMap(inWorld).reduce((sum, units) => sum + units, pilot.cargo[good] ?? 0);
}

test('no run of the lamps’ orders makes salvage or goods, takes a stage down or spoils the save', () => {
  const orders = [
    DELIVER,
    RAISE,
    FEED,
    { ...FEED, on: false },
    { type: 'dock' },
    { type: 'closeLine' },
    { type: 'line' },
  ];
  const move = one([...orders, ...[1, 2, 3].map(jumpTo), 'toLamp', 'toStation']);
  const start = fc.record({ stages: STAGES, stocked: fc.boolean(), good: one(['ferrite', 'tidesalt', 'rations']) });
  const property = fc.property(
    start,
    fc.array(move, { minLength: 10, maxLength: 30 }),
    ({ stages, stocked, good }, moves) => {
      const { campaign, kit, pilot, stock, buildLine, moveTo } = lampScenario({ ship: 'cruiser' });
      for (const world of WORLD_NUMBERS) worksOf(campaign, world).stage = stages[world - 1];
      const wealth = kit.salvage;
      buildLine().stock = 30;
      if (stocked) stock();
      pilot.cargo = { [good]: 40 };
      const units = GOOD_NAMES.map((each) => unitsOf(campaign, each));
      for (const next of moves) {
        if (typeof next !== 'string') executeOrder(campaign, next, []);
        else if (!campaign.visit.docked) moveTo(next === 'toLamp' ? besideLamp(campaign.world) : BERTH);
      }
      expect(kit.salvage + salvageOwed(campaign)).toBeLessThan(wealth);
      expect(GOOD_NAMES.map((each) => unitsOf(campaign, each))).toEqual(units);
      expect(campaign.lamps.works.filter(({ stage }, index) => stage < stages[index])).toEqual([]);
      expect(reloaded(campaign).lamps).toEqual(campaign.lamps);
    },
  );
  fc.assert(property, { ...SEEDED, numRuns: LONG ? 1000 : 40 });
});

const ODD_STATE = fc.record({
  world: one(WORLD_NUMBERS),
  visited: fc.subarray([...WORLD_NUMBERS]),
  stages: STAGES,
  /** The share of each cargo that is in every yard. */
  shares: fc.tuple(one([0, 0.97, 1]), one([0, 0.97, 1])),
  ship: one(SHIP_NAMES),
  salvage: one([0, 500, 1e5]),
  rewards: one([0, 3000]),
  cargo: fc.option(fc.record({ good: one(GOOD_NAMES), share: one([0.2, 1]) })),
  demand: one([0, MAX_DEMAND, -MAX_DEMAND]),
  drones: fc.nat(3),
  buildings: one(['none', 'selling', 'feeding', 'ruined']),
  minedOut: fc.boolean(),
  byHand: fc.boolean(),
  /** How many contracts are done for every crown's holder. */
  served: one([0, 2, 3, 3]),
  docked: fc.boolean(),
});

function oddCampaign(odd) {
  const trip = lampScenario({ world: odd.world, ship: odd.ship, patrols: true });
  const { campaign, flight, pilot, record, order, moveTo } = trip;
  const outpost = odd.buildings !== 'none' && trip.buildLine();
  if (odd.buildings !== 'selling') order(FEED);
  if (odd.buildings === 'ruined') removeCraft(flight, Object.assign(outpost, { hull: 0 }).id);
  for (const world of [odd.world, ...odd.visited]) {
    const works = Object.assign(worksOf(campaign, world), { stage: odd.stages[world - 1] });
    campaign.worlds[world - 1].visited = true;
    campaign.stations.clients[lampOf(world).crownHolder] = odd.served;
    for (const [index, { good, units }] of stageWants(campaign, world).entries())
      works.yard[good] = Math.floor(units * odd.shares[index]);
  }
  for (const { id, reserve } of odd.minedOut ? currentRocks(campaign) : []) if (reserve) record.mined[id] = reserve;
  for (const good of GOOD_NAMES) record.demand[good] = odd.demand;
  if (odd.cargo) pilot.cargo[odd.cargo.good] = Math.floor(cargoRoomLeft(campaign) * odd.cargo.share);
  Object.assign(pilot, { drones: odd.drones, rewards: odd.rewards, following: 'lamps' });
  flight.kit.salvage = odd.salvage;
  campaign.lamps.byHand = odd.byHand;
  moveTo(odd.docked ? BERTH : besideLamp(odd.world));
  if (odd.docked) order({ type: 'dock' });
  return trip;
}

test('until every lamp is whole the card has a step that fits it, and never asks for what would be refused', () => {
  const property = fc.property(ODD_STATE, (odd) => {
    const { campaign, step: tick } = oddCampaign(odd);
    for (let press = 0; press < 12 && campaign.lamps.works.some(({ stage }) => stage < 3); press++) {
      const step = currentGuideStep(campaign);
      expect([lampStep(campaign) !== undefined, faultOfCard(step)]).toEqual([true, null]);
      if (!isAtStepPlace(campaign, step)) break;
      expect(step.order ? whyRefused(campaign, step.order) : null, cardOf(campaign)).toBeNull();
      expect(step.order ?? step.targetId ?? (step.kind === 'wait' || campaign.visit.mining)).toBeTruthy();
      tick({ next: true });
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: LONG ? 3000 : 120 });
});

test('with every lamp whole there is no step', () => {
  const { campaign } = lampScenario();
  for (const works of campaign.lamps.works) works.stage = 3;
  expect(lampStep(campaign)).toBeUndefined();
});
