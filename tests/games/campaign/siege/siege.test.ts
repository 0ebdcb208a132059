// The course of the siege: how it begins, what the card asks for, and what winning and losing bring.

import { describe, expect, test } from 'vitest';
import { LEVEL_NAMES } from '@/engine/sim/game';
import { hashState } from '@/engine/sim/hash';
import { distance, offset, ORIGIN } from '@/engine/sim/vector';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import { addRaider } from '@/space/sim/spawn';
import { battlePay, RELIGHT_PRICE } from '@/games/campaign/content/siege/battles';
import { atDepth, atHoop, toldCampaign, withGuard, withWing } from '@/games/campaign/devtools/siege-fixtures';
import { flightWithRules, settingOf } from '@/games/campaign/sim/flight-rules';
import { currentGuideStep } from '@/games/campaign/sim/guide/guide';
import { LAMP_ID } from '@/games/campaign/sim/lamps/queries';
import { findCraft } from '@/games/campaign/sim/npc-crafts';
import { standingGuard } from '@/games/campaign/sim/siege/preparation';
import { besiegedWorld, isDoused } from '@/games/campaign/sim/siege/queries';
import { hoopOf } from '@/games/campaign/sim/siege/siege';
import { upgradeCampaign } from '@/games/campaign/sim/upgrade';
import { enterWorld } from '@/games/campaign/sim/world/gates';
import { BERTH } from '@/games/campaign/sim/world/station';
import { hearAll } from '@/games/campaign/devtools/fixtures';
import { cardOf, reloaded } from '@tests/games/campaign/scenario';
import { migrated, readJson } from '@tests/golden/fixture-loader';
import { begun, DOCK, siegeScenario } from './siege-scenario';

describe('the beginning', () => {
  test('a first-release save from after the ending is warned, and is besieged once it lights a lamp', () => {
    const saved = migrated('campaign', readJson('recordings/campaign-17-ending').end);
    expect(saved.story.beat).toBeNull();
    const old = siegeScenario(structuredClone(saved));
    const now = siegeScenario(reloaded(upgradeCampaign(saved)));
    for (const { campaign, wait } of [old, now]) {
      hearAll(campaign);
      campaign.story.closed = true;
      wait(1);
      campaign.lamps.works[2].stage = 2;
      wait(1);
    }
    expect(old.events('siege')).toEqual([]);
    expect(now.events('siege')).toMatchObject([{ kind: 'warning' }, { kind: 'threat', battle: 0, world: 3 }]);
  });

  test('lamps are besieged in the order that they were lit, and not before the story is told', () => {
    const { campaign, wait, siege } = siegeScenario(toldCampaign());
    for (const works of campaign.lamps.works) works.stage = 1;
    for (const world of [5, 2]) {
      expect(siege.targets).not.toContain(world);
      campaign.lamps.works[world - 1].stage = 2;
      wait(1);
    }
    const after = (won) => besiegedWorld({ ...campaign, siege: { ...siege, won } });
    expect([0, 1, 2].map(after)).toEqual([5, 2, undefined]);
    expect(besiegedWorld({ ...campaign, story: { ...campaign.story, beat: 'any' } })).toBeUndefined();
  });

  test('a whole lamp has more hull than one that is only lit', () => {
    const lit = atHoop(1, 0);
    lit.lamps.works[0].stage = 2;
    expect(begun(atHoop(1, 0)).lamp().maxHull).toBeGreaterThan(begun(lit).lamp().maxHull);
  });
});

describe('the card', () => {
  test.each(WORLD_NUMBERS)('in world %i finds ground for three platforms, and then leads to the hoop', (world) => {
    const campaign = withWing(withGuard(atHoop(world, 0)));
    expect(standingGuard(campaign).map(({ level }) => level)).toEqual([2, 2, 2]);
    expect([cardOf(campaign), begun(campaign).said('begun').length]).toEqual(['Hold the lamp', 1]);
  });

  test('asks for nothing that a pilot with no salvage cannot have', () => {
    const campaign = atHoop(2, 0);
    campaign.flight.kit.salvage = 0;
    expect(currentGuideStep(campaign)).toMatchObject({ instruction: { id: 'holdLamp' }, status: { id: 'longOdds' } });
  });

  test('hires a wingman who is at hand, and after a loss goes to find one', () => {
    expect(currentGuideStep(atHoop(2, 0)).instruction).toMatchObject({ id: 'hire' });
    const campaign = atHoop(4, 0);
    campaign.siege.failures = 1;
    expect(currentGuideStep(campaign).instruction).toEqual({ id: 'jump', world: 2 });
  });

  test('leads after no raider far from the lamp, and calls a straying ship back before the battle is lost', () => {
    const field = begun(atHoop(1, 0));
    addRaider(flightWithRules(field.campaign), 'tank', offset(field.lamp(), 0, 1200));
    expect(currentGuideStep(field.campaign).targetId).toBeUndefined();
    field.moveTo(offset(field.lamp(), 0, 1100));
    field.step();
    expect([cardOf(field.campaign), field.said('lost')]).toEqual(['Back to the lamp!', []]);
  });

  test('says that a gunship is too weak for the Curfew, and what to buy', () => {
    const campaign = withWing(atHoop(8, 0));
    Object.assign(campaign.siege, { won: 8 });
    Object.assign(campaign.pilot, { merit: 120 });
    campaign.flight.kit.salvage = 30_000;
    const wanted = { instruction: { id: 'buyShip', ship: 'cruiser' }, status: { id: 'tooWeak' } };
    expect(currentGuideStep(campaign)).toMatchObject(wanted);
  });
});

test('the lamp that is held takes fire as an outpost does, and is whole again after the battle', () => {
  const field = begun(atHoop(1, 0));
  expect(settingOf(field.campaign).rules.damage[field.lamp().kind]).toMatchObject({ player: 'pass', raider: 'damage' });
  expect(field.flight.crafts.filter((craft) => distance(craft, field.lamp()) < 1)).toHaveLength(1);
  field.beatWaves();
  field.wait(0.2);
  expect(findCraft(field.flight, LAMP_ID).kind).toBe('fixture');
});

test('a battle pays once, and the siege moves on', () => {
  const field = begun(atHoop(1, 0));
  field.beatWaves();
  field.step(DOCK);
  expect([field.campaign.pilot.rewards, field.campaign.visit.battle]).toEqual([battlePay(0), null]);
  expect(currentGuideStep(field.campaign).instruction).toBe('collectPay');
  field.wait(1);
  expect(field.said('threat')).toMatchObject([{ battle: 1, world: 2 }]);
});

const WAYS_TO_LOSE = {
  lampOut: (field) => field.strike(field.lamp(), 1e9),
  shipLost: (field) => (field.flight.player.hull = 0),
  left: (field) => field.moveTo(offset(field.lamp(), 0, 1800)),
  jumped: (field) => enterWorld(field.campaign, 2, BERTH),
};

describe.each(LEVEL_NAMES)('on %s', (level) => {
  test.each(Object.keys(WAYS_TO_LOSE))('a battle lost (%s) with no salvage left is tried again, and eased', (way) => {
    const field = begun(atHoop(1, 0, 1, level));
    const { campaign, flight } = field;
    const [first, firstHull] = [field.plan(), field.lamp().maxHull];
    WAYS_TO_LOSE[way](field);
    field.step();
    expect([field.said('lost').length, isDoused(campaign, 1), flight.raiders]).toEqual([1, true, []]);
    if (way === 'shipLost') field.until(() => campaign.visit.docked, 3);
    enterWorld(campaign, 1, hoopOf(1));
    flight.kit.salvage = 0;
    expect(cardOf(campaign)).toBe('Relight the lamp');
    field.step({ next: true });
    field.step({ next: true });
    expect([field.lamp().maxHull > firstHull, field.plan().harm < first.harm]).toEqual([true, true]);
  });
});

test('relighting costs its price', () => {
  const { campaign, flight, step } = siegeScenario(atHoop(1, 0));
  campaign.siege.doused = true;
  const { salvage } = flight.kit;
  step(DOCK);
  expect([salvage - flight.kit.salvage, campaign.siege.doused]).toEqual([RELIGHT_PRICE, false]);
});

test('no hoop is so near a station that the key would dock', () => {
  expect(Math.min(...WORLD_NUMBERS.map((world) => distance(hoopOf(world), ORIGIN)))).toBeGreaterThan(700);
});

test.each([
  ['a battle', () => withWing(withGuard(atHoop(8, 4))), 8],
  ['the duel with the Curfew', () => atHoop(8, 8), 5],
  ['an expedition', () => atDepth(3), 8],
])('a save made in the middle of %s goes on as the game would have', (_, create, wait) => {
  const live = begun(create());
  live.wait(wait);
  const saved = siegeScenario(reloaded(live.campaign));
  for (const one of [live, saved]) one.wait(2);
  expect([saved.campaign.visit.battle !== null, saved.flight.raiders.length > 0]).toEqual([true, true]);
  expect(hashState(saved.campaign)).toBe(hashState(live.campaign));
});
