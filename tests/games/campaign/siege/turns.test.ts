// The turn that each world's battle has.

import { expect, test } from 'vitest';
import { bearing, distance } from '@/engine/sim/vector';
import { WORLDS } from '@/space/content/worlds';
import { addRaider, addRock } from '@/space/sim/spawn';
import { FLEEING } from '@/space/sim/state';
import { PLATFORM_LEVELS } from '@/games/campaign/content/economy';
import { WAVE } from '@/games/campaign/content/siege/battles';
import { atHoop } from '@/games/campaign/devtools/siege-fixtures';
import { flightWithRules } from '@/games/campaign/sim/flight-rules';
import { campaignScene } from '@/games/campaign/sim/scene';
import { TURNS } from '@/games/campaign/sim/siege/turns';
import { isSurfaced } from '@/games/campaign/sim/siege/turns/stayers';
import { addShot } from '@/space/sim/shots';
import { cardOf } from '@tests/games/campaign/scenario';
import { seconds } from '@tests/space/sim/scenario';
import { begun, turnScenario } from './siege-scenario';

/** Fires one of the player's bolts at a body from a bearing, and returns the hull that it took. */
function shoot(scenario, body, from, damage = 20) {
  const gun = { ...PLATFORM_LEVELS[0].gun, damage };
  const metres = body.radius + 25;
  const aim = { x: body.x + Math.cos(from) * metres, y: body.y + Math.sin(from) * metres, direction: from + Math.PI };
  const { hull } = body;
  addShot({ state: scenario.flight }, scenario.flight.player, gun, aim);
  scenario.wait(0.1);
  return hull - body.hull;
}

function parked({ campaign }, at) {
  const raider = addRaider(flightWithRules(campaign), 'tank', at);
  return Object.assign(raider, { preyId: FLEEING, post: { ...at } });
}

test('no two worlds share a turn', () => {
  expect(new Set(WORLDS.map(({ key }) => TURNS[key])).size).toBe(8);
});

test('Anchorage: a ram is hurt only from behind, and spends itself on the lamp', () => {
  const field = turnScenario(1);
  const [ram] = field.send(260);
  field.wait(1);
  expect(cardOf(field.campaign)).toBe('Get behind the ram');
  expect([shoot(field, ram, ram.heading), shoot(field, ram, ram.heading + Math.PI)]).toEqual([0, 20]);
  field.until(() => field.said('struck').length > 0, 8);
  field.wait(0.5);
  expect(field.lampLoss()).toBeGreaterThan(0.1);
  expect([field.flight.raiders, field.flight.pickups]).toEqual([[], []]);
});

test('Undertow: a fireship rides a whirlpool in, and one that is sunk takes its neighbours along', () => {
  const field = turnScenario(2);
  const [first] = field.send(500);
  expect(campaignScene(field.campaign).hazards.gyres.some((gyre) => distance(gyre, field.lamp()) < 1)).toBe(true);
  field.wait(2);
  expect(Math.abs(bearing(field.lamp(), first))).toBeGreaterThan(0.4);
  const neighbour = parked(field, { x: first.x + 80, y: first.y });
  shoot(field, first, 2, 1e4);
  field.wait(0.8);
  expect([neighbour.hull, field.lampLoss()]).toEqual([0, 0]);
  field.send(260);
  field.until(() => field.lampLoss() > 0.05, 15);
});

test('Dustfall: a mole is all but safe under the dust, and bare while it drills', () => {
  const field = turnScenario(3);
  const [mole] = field.send(600);
  field.step();
  const lossTo = (damage) => {
    const { hull } = mole;
    field.strike(mole, damage);
    return Math.round(hull - mole.hull);
  };
  expect(lossTo(100)).toBe(5);
  field.until(() => isSurfaced(mole), 8);
  field.wait(2.1);
  expect([lossTo(100), field.said('struck').length]).toEqual([100, 2]);
  field.until(() => !isSurfaced(mole), 4);
});

test('Stormglass: two leeches arc along the line that they showed, and one alone cannot', () => {
  const field = turnScenario(4);
  const [first, second] = field.send(380);
  const tell = () => campaignScene(field.campaign).marks[0];
  field.until(() => field.said('arced').length > 0, 12);
  field.until(tell, 8);
  const shown = tell();
  field.until(() => field.said('arced').length > 1, 2);
  const arc = field.said('arced')[1];
  expect(distance(shown, arc)).toBeLessThan(shown.radius);
  expect(distance(first, arc) + distance(second, arc.to)).toBeLessThan(1);
  expect(field.lampLoss()).toBeGreaterThan(0.03);
  field.strike(second, 1e4);
  field.wait(6);
  expect(field.said('arced')).toHaveLength(2);
});

test('Obsidian: a long gun shows its line, and a rock in that line saves the lamp', () => {
  const field = turnScenario(5);
  field.send(660);
  field.until(() => campaignScene(field.campaign).marks.some(({ kind }) => kind === 'line'), 5);
  field.until(() => field.lampLoss() > 0, 5);
  field.step();
  const loss = field.lampLoss();
  addRock(field.flight, { ...field.at(0, 350), kind: 'asteroid', radius: 50, hardness: 50 });
  field.wait(9);
  expect([field.events('fire').length, field.lampLoss()]).toEqual([2, loss]);
});

test('Rime: a floe slides into the lamp, unless it is burst first', () => {
  const field = turnScenario(6);
  const [floe] = field.send(400);
  shoot(field, floe, 1, 1e4);
  field.wait(0.2);
  expect([TURNS.rime.threats(field.flight), field.said('struck')]).toEqual([[], []]);
  field.send(220);
  field.until(() => field.lampLoss() > 0.05, 5);
});

test('Cinder: a parasol guards the raiders under it, for as long as it lasts', () => {
  const field = turnScenario(7);
  const [parasol] = field.send(330);
  const [under, outside] = [parked(field, field.at(0, 460)), parked(field, field.at(2, 600))];
  field.wait(0.1);
  expect([under.guard, outside.guard, parasol.guard]).toEqual([0.7, 0, 0]);
  field.strike(parasol, 1e4);
  field.wait(0.1);
  expect(under.guard).toBe(0);
});

test('Eclipse: a drayman pushes a black hole at the lamp, which closes when the tug is lost', () => {
  const field = turnScenario(8);
  const holes = () => campaignScene(field.campaign).hazards.holes.length;
  const before = holes();
  const [tug] = field.send(600);
  expect(holes()).toBe(before + 1);
  field.strike(tug, 1e4);
  field.wait(0.1);
  expect([holes(), field.lampLoss()]).toEqual([before, 0]);
  field.send(400);
  field.until(() => field.lampLoss() > 0.05, 8);
});

test('a rush comes down the lanes that were shown', () => {
  const field = begun(atHoop(1, 0));
  const sides = [...field.campaign.visit.battle.sides];
  field.until(() => field.flight.raiders.length > 0, WAVE.warningSeconds + 0.1);
  expect(field.campaign.visit.battle.ticks).toBeGreaterThan(seconds(WAVE.warningSeconds));
  const offLane = (raider) => Math.min(...sides.map((side) => 1 - Math.cos(bearing(field.lamp(), raider) - side)));
  expect(Math.max(...field.flight.raiders.map(offLane))).toBeLessThan(0.02);
});

test('from the third battle on, a last wave brings back the siege craft of the battle before', () => {
  expect(begun(atHoop(4, 1)).plan().waves).toHaveLength(5);
  const field = begun(atHoop(4, 3));
  field.campaign.visit.battle.ticks = seconds(5 * WAVE.seconds);
  field.wait(WAVE.warningSeconds + 2);
  expect(field.said('encore')).toMatchObject([{ turn: 'dustfall' }]);
  expect(field.flight.raiders.map(({ model }) => model)).toEqual(expect.arrayContaining(['leech', 'mole']));
});
