// Whatever the pilot does after the ending, the card leads on, the save holds, and nothing comes from nothing.

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { LEVEL_NAMES } from '@/engine/sim/game';
import { distance } from '@/engine/sim/vector';
import { BOON_NAMES, boonPrice } from '@/games/campaign/content/siege/boons';
import { atHoop } from '@/games/campaign/devtools/siege-fixtures';
import { currentGuideStep } from '@/games/campaign/sim/guide/guide';
import { whyRefused } from '@/games/campaign/sim/orders';
import { DARK, WAYS_ON } from '@/games/campaign/sim/siege/dark-map';
import { hoopOf } from '@/games/campaign/sim/siege/siege';
import { enterWorld } from '@/games/campaign/sim/world/gates';
import { BERTH } from '@/games/campaign/sim/world/station';
import { faultOfCard } from '@tests/games/campaign/bot-playthrough';
import { reloaded } from '@tests/games/campaign/scenario';
import { LONG, SEEDED } from '@tests/space/sim/scenario';
import { DOCK, siegeScenario } from './siege-scenario';

const one = (choices) => fc.constantFrom(...choices);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function pressAt(trip, place) {
  if (trip.campaign.visit.docked) trip.step(DOCK);
  trip.moveTo(place);
  trip.step(DOCK);
}

const inTheDark = ({ siege }) => siege.expedition !== null;

/** Each does nothing where a player could not do it. */
const DEEDS = {
  hoop: (trip) => inTheDark(trip) || pressAt(trip, hoopOf(trip.campaign.world)),
  dock: (trip) => inTheDark(trip) || pressAt(trip, BERTH),
  jump: (trip) => inTheDark(trip) || enterWorld(trip.campaign, (trip.campaign.world % 8) + 1, BERTH),
  deeper: (trip) => inTheDark(trip) && pressAt(trip, WAYS_ON.deeper),
  home: (trip) => inTheDark(trip) && pressAt(trip, WAYS_ON.home),
  win: (trip) => trip.campaign.visit.battle && trip.beatWaves(),
  douse: (trip) => trip.lamp() && trip.strike(trip.lamp(), 1e9),
  die(trip) {
    if (trip.campaign.visit.docked) return;
    trip.flight.player.hull = 0;
    trip.campaign.visit.wreckedTicks = 1000;
  },
  boon: (trip, pick) => trip.step({ order: { type: 'siege', action: 'boon', boon: BOON_NAMES[pick % 4] } }),
  card: (trip) => trip.step({ next: true }),
  course: (trip) => trip.step({ order: { type: 'course', x: 0, y: 0 } }),
  lampJump: (trip, pick) => trip.step({ order: { type: 'lamps', action: 'jump', world: pick + 1 } }),
};

const lumensSpent = ({ boons }) =>
  sum(BOON_NAMES.flatMap((boon) => Array.from({ length: boons[boon] }, (_, rank) => boonPrice(boon, rank))));

test('no run of deeds leads to a dead end, a spoilt save, or pay that was not earned', () => {
  const seen = new Set();
  const deeds = fc.tuple(one([...Object.keys(DEEDS), 'hoop', 'hoop', 'win']), fc.nat(7));
  const property = fc.property(
    fc.record({ won: one([0, 3, 7, 8, 9, 9]), level: one(LEVEL_NAMES), salvage: one([0, 500, 9000]) }),
    fc.array(deeds, { minLength: 15, maxLength: 25 }),
    ({ won, level, salvage }, run) => {
      const trip = siegeScenario(atHoop(8, won, 1, level));
      const { campaign, flight, siege } = trip;
      flight.kit.salvage = salvage;
      // What the guns break on the way is fairly earned, so it is left out.
      trip.before = () => (flight.pickups = []);
      siege.lumens = 100;
      for (const [deed, pick] of run) {
        DEEDS[deed](trip, pick);
        trip.wait(0.05);
        const step = currentGuideStep(campaign);
        const refusal = step.order && !step.place ? whyRefused(campaign, step.order) : null;
        expect([faultOfCard(step), refusal]).toEqual([null, null]);
        expect(distance(flight.player, DARK) < 2000).toBe(inTheDark(trip));
        expect(campaign.visit.battle !== null).toBe(siege.engaged || inTheDark(trip));
      }
      const earned = (kind, what) => sum(trip.said(kind).map((event) => event[what]));
      expect(trip.said('won').map(({ battle }) => battle)).toEqual(trip.said('won').map((_, index) => won + index));
      expect(flight.kit.salvage + campaign.pilot.rewards).toBeLessThanOrEqual(salvage + earned('won', 'salvage'));
      expect(siege.lumens + lumensSpent(siege)).toBeLessThanOrEqual(100 + earned('cleared', 'lumens'));
      expect(reloaded(campaign).siege).toEqual(siege);
      for (const { kind } of trip.events('siege')) seen.add(kind);
    },
  );
  fc.assert(property, { ...SEEDED, numRuns: LONG ? 400 : 24 });
  expect([...seen]).toEqual(expect.arrayContaining(['won', 'lost', 'relit', 'leg', 'cleared', 'banked', 'boon']));
});
