// The campaign's raiders: what each alone does, and that all of them fight fair on a small screen.

import { describe, expect, test } from 'vitest';
import { RAIDERS } from '@/space/content/raiders';
import { wrapAngle } from '@/engine/sim/maths';
import { bearing, distance, offset, ORIGIN } from '@/engine/sim/vector';
import { quantiseStick } from '@/space/sim/command';
import { driftFeature } from '@/space/sim/features/drift';
import { speedOf } from '@/space/sim/motion';
import { addShot } from '@/space/sim/shots';
import { outfittedScenario } from '@tests/games/campaign/scenario';
import { dummyAt, EAST, lost, raiderAt, seconds } from '../scenario';

const STURDY = { hull: 1e5, maxHull: 1e5 };
const CURRENT = driftFeature({ holes: [], gyres: [{ x: -3000, y: 0, radius: 3200, halfWidth: 2000, speed: 135 }] });

function facing(model, options) {
  const fight = outfittedScenario({ raider: raiderAt(model, 450, 0) }, options);
  Object.assign(fight.player, STURDY);
  return fight;
}

const offLine = (line, at) => Math.abs(Math.sin(bearing(line, at) - line.aim)) * distance(line, at);

test.each(Object.keys(RAIDERS).filter((model) => RAIDERS[model].gun))(
  'a %s fires only within 240 m, or 0.6 s or more after showing its line',
  (model) => {
    const { raider, player, state, fly, events } = facing(model);
    // One that cannot move has to be in the ship's way.
    if (RAIDERS[model].cruise === 0) Object.assign(raider, { x: 90, y: 300 });
    const unfair = [];
    for (let tick = 0; tick < seconds(25); tick++) {
      fly(quantiseStick(offset(ORIGIN, tick / 70, tick % 400 < 200 ? 1 : 0)), 1, (now) => {
        const shown = state.tick - (events('signal').at(-1)?.tick ?? Infinity) >= seconds(0.6);
        if (now.some(({ type }) => type === 'fire') && distance(raider, player) > 240 && !shown) unfair.push(tick);
      });
    }
    expect([events('fire').length > 2, unfair]).toEqual([true, []]);
  },
);

test('a lancer flies a straight pass behind a stream of fire, goes by, and comes round again', () => {
  const { raider, state, fly, events } = facing('lancer');
  let farthestPast = 0;
  fly({}, seconds(2.5), () => (farthestPast = Math.min(farthestPast, raider.x)));
  const stream = events('fire').map(({ direction }) => direction);
  expect([stream.length >= 3, new Set(stream).size, farthestPast < -80]).toEqual([true, 1, true]);
  const passed = state.tick;
  fly({}, seconds(6));
  expect(events('fire').filter(({ tick }) => tick > passed)).not.toEqual([]);
});

describe.each([
  ['in calm sky', []],
  ['in a current', [CURRENT]],
])('%s', (_, features) => {
  function shownBy(model) {
    const fight = facing(model, { features });
    for (let tick = 0; tick < seconds(8) && fight.events('signal').length === 0; tick++) fight.fly();
    const { x, y, aim } = fight.raider;
    return { ...fight, line: { x, y, aim }, shownTick: fight.state.tick };
  }

  test('an interceptor stands, shows its line, and dashes along it though the player has gone', () => {
    const { raider, player, line, shownTick, fly, events } = shownBy('dasher');
    let fastest = 0;
    while (raider.move === 'attack') {
      expect(offLine(line, raider)).toBeLessThan(1);
      fastest = Math.max(fastest, speedOf(raider));
      fly({ y: 31 });
    }
    expect(events('dash')[0].tick - shownTick).toBeGreaterThanOrEqual(seconds(0.6));
    expect([fastest > 600, events('hit', player)]).toEqual([true, []]);
    expect(distance(line, raider)).toBeGreaterThan(350);
    expect(distance(line, raider)).toBeLessThanOrEqual(RAIDERS.dasher.line.metres);
  });

  test('a marksman’s shot, from beyond 240 m, keeps to the line that it showed and ends within it', () => {
    const { player, state, line, fly, events } = shownBy('marksman');
    expect(distance(line, player)).toBeGreaterThan(240);
    fly({ y: 31 }, seconds(2), () => {
      for (const shot of state.shots) {
        expect(offLine(line, shot)).toBeLessThan(1);
        expect(distance(line, shot)).toBeLessThanOrEqual(RAIDERS.marksman.line.metres);
      }
    });
    expect([events('fire').length, events('hit', player)]).toEqual([1, []]);
  });
});

test.each([
  ['dasher', 'ram'],
  ['marksman', 'shot'],
])('a pilot who stays on a %s’s line is hit', (model, cause) => {
  const { player, fly, events } = facing(model);
  fly({}, seconds(4));
  expect(events('hit', player)[0].cause).toBe(cause);
});

test('a bulwark turns its shield to the player; shots glance off it, but not off its back, a rail goes through, and a little of a blast gets round', () => {
  const harmFrom = (side, kind, blast) => {
    const { raider, player, state, fly, events } = facing('bulwark');
    fly({}, seconds(1));
    expect(Math.abs(wrapAngle(raider.heading - bearing(raider, player)))).toBeLessThan(0.1);
    const gun = { kind, blast, damage: 10, speed: 900, range: 200, shotRadius: 3 };
    addShot({ state }, player, gun, {
      ...offset(raider, raider.heading + side, 80),
      direction: raider.heading + side + Math.PI,
    });
    fly({}, seconds(0.2));
    return [lost(raider), events('deflect').length];
  };
  expect([harmFrom(0, 'bolt'), harmFrom(Math.PI, 'bolt'), harmFrom(0, 'rail')]).toEqual([
    [0, 1],
    [10, 0],
    [10, 0],
  ]);
  expect(harmFrom(0, 'missile', 90)[0] / harmFrom(Math.PI, 'missile', 90)[0]).toBeCloseTo(0.35);
});

test('a carrier hangs back and launches rammers, which spend themselves on the player and pay nothing', () => {
  const { raider, player, state, fly, events } = facing('carrier');
  fly({}, seconds(15), () => expect(distance(raider, player)).toBeGreaterThan(200));
  expect(new Set(events('arrive').map(({ target }) => target.model))).toEqual(new Set(['rammer']));
  expect(events('hit', player).length).toBeGreaterThan(3);
  expect([events('kill').length >= events('hit', player).length, events('fire'), state.pickups]).toEqual([
    true,
    [],
    [],
  ]);
});

test('a carrier keeps no more than four rammers out', () => {
  const { state, fly } = facing('carrier');
  fly({}, seconds(15), () => state.raiders.slice(1).forEach((rammer) => Object.assign(rammer, { vx: 0, vy: 0 })));
  expect(state.raiders).toHaveLength(5);
});

test('a mine-layer lays up to six mines, which go off for the player and not for raiders', () => {
  const { raider, player, state, fly, events } = facing('mineLayer');
  fly({}, seconds(20));
  expect([state.rocks.map(({ kind }) => kind), lost(raider)]).toEqual([Array(6).fill('mine'), 0]);
  state.raiders = [];
  const [mine] = state.rocks;
  state.rocks = [mine];
  Object.assign(player, offset(mine, 0, -150));
  fly(EAST, seconds(1.5));
  expect([state.rocks, events('hit', player).at(-1).cause]).toEqual([[], 'blast']);
});

test('a missile boat fires two missiles wide of the player, which turn in and burst', () => {
  const { player, state, fly, events } = facing('missileBoat');
  for (let tick = 0; tick < seconds(8) && state.shots.length === 0; tick++) fly();
  const wide = state.shots.map((shot) => Math.abs(wrapAngle(Math.atan2(shot.vy, shot.vx) - bearing(shot, player))));
  expect(wide.map((angle) => angle > 0.5)).toEqual([true, true]);
  fly({}, seconds(2));
  expect(events('hit', player).map(({ cause }) => cause)).toEqual(['blast']);
});

test('a mender hides behind a hurt raider and mends it, but never itself or another mender', () => {
  const { mender, other, patient, player, fly, events } = outfittedScenario({
    patient: dummyAt(300, 0, 100),
    mender: raiderAt('mender', 250, 200, { hull: 10 }),
    other: raiderAt('mender', 250, -200, { hull: 10 }),
  });
  patient.hull = 10;
  fly({}, seconds(6));
  expect([patient.hull, mender.hull, other.hull, events('fire')]).toEqual([100, 10, 10, []]);
  expect(distance(mender, player)).toBeGreaterThan(distance(patient, player));
});
