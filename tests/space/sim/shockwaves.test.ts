// Area effects spread as fronts, which take time to arrive.

import { expect, test } from 'vitest';
import { RAIDERS } from '@/space/content/raiders';
import { addShot } from '@/space/sim/shots';
import { arcade } from '@/games/arcade/sim/game';
import { arcadeFlightSetup } from '@/games/arcade/sim/flight-setup';
import { settingFor } from '@/games/campaign/sim/flight-rules';
import { dummyAt, raiderAt, rockAt, scenario, seconds } from './scenario';

const lost = (body) => body.maxHull - body.hull;
const boltAt = (state, x, y) =>
  addShot({ state }, { id: -1, kind: 'raider' }, { ...RAIDERS.shooter.gun, speed: 10 }, { x, y, direction: 0 });

test.each([
  ['pulse', 280, 600],
  ['emp', 420, 900],
])('the %s reaches %i m at %i m/s, and acts once, on the tick that it arrives', (gadget, reach, speed) => {
  const { near, far, beyond, fly, events } = scenario({
    near: dummyAt(104, 0),
    far: dummyAt(0, reach + 14),
    beyond: dummyAt(-reach - 24, 0),
  });
  fly({ [gadget]: true }, seconds(2));
  const ticksTo = (metres) => [Math.ceil((metres * 60) / speed)];
  expect([near, far, beyond].map((raider) => events('hit', raider).map(({ tick }) => tick))).toEqual([
    ticksTo(85),
    ticksTo(reach - 5),
    [],
  ]);
});

test('the pulse weakens with range and pushes; the EMP does neither', () => {
  const fire = (gadget) => {
    const { near, far, fly } = scenario({ near: dummyAt(80, 0), far: dummyAt(0, 270) });
    fly({ [gadget]: true }, seconds(0.6));
    return { ratio: lost(far) / lost(near), pushed: near.x > 80 };
  };
  expect(fire('pulse')).toEqual({ ratio: expect.closeTo(0.5, 1), pushed: true });
  expect(fire('emp')).toEqual({ ratio: 1, pushed: false });
});

test.each(['pulse', 'emp'])('the %s clears shots and hurts rocks as it gets to them', (gadget) => {
  const { rock, state, fly } = scenario({ rock: rockAt('ore', 0, 260) });
  const [near, far] = [boltAt(state, 60, 0), boltAt(state, 260, 0)];
  fly({ [gadget]: true }, seconds(0.15));
  expect([state.shots.includes(near), state.shots.includes(far), lost(rock)]).toEqual([false, true, 0]);
  fly({}, seconds(0.5));
  expect(state.shots).toEqual([]);
  expect(lost(rock)).toBeGreaterThan(0);
});

test('a shot fired behind the front is left alone', () => {
  const { state, fly } = scenario();
  fly({ emp: true }, seconds(0.25));
  const late = boltAt(state, 100, 0);
  fly({}, seconds(1));
  expect(state.shots).toEqual([late]);
});

test('a raider that a wave kills blows up a moment later', () => {
  const { raider, fly, events } = scenario({ raider: dummyAt(100, 0, 5) });
  fly({ emp: true }, seconds(1));
  expect(events('kill', raider)[0].tick - events('hit', raider)[0].tick).toBe(seconds(0.2));
});

test('the pulse chains through its kills, three deep and no more; the EMP does not chain', () => {
  const depths = (gadget, first) => {
    const { fly, events } = scenario([0, 1, 2, 3, 4].map((link) => dummyAt(first + link * 145, 0, 5)));
    fly({ [gadget]: true }, seconds(5));
    return events('kill').map(({ depth }) => depth);
  };
  expect(depths('pulse', 285)).toEqual([0, 1, 2, 3]);
  expect(depths('emp', 420)).toEqual([0]);
});

test('stasis slows raiders, debris and shots within 600 m to 35% for 6 s, and hurts nothing', () => {
  const things = {
    raider: raiderAt('dummy', 0, 500, { vx: 20 }),
    rock: rockAt('debris', 0, -300),
    beyond: raiderAt('dummy', 0, 700, { vx: 20 }),
  };
  const { raider, rock, beyond, state, fly, events } = scenario(things);
  rock.vx = 20;
  const shot = boltAt(state, 200, 0);
  const paces = () =>
    [raider, rock, shot, beyond].map((mover) => +((mover.x - mover.lastX) / (mover.vx / 60)).toFixed(2));
  fly({ stasis: true }, seconds(0.1));
  expect(paces()).toEqual([1, 1, 1, 1]);
  fly({}, seconds(5.9));
  expect(paces()).toEqual([0.35, 0.35, 0.35, 1]);
  fly({}, seconds(1));
  expect(paces()).toEqual([1, 1, 1, 1]);
  expect(events('hit')).toEqual([]);
});

test('a dying ship’s blast travels and hurts what is close, in the arcade only', () => {
  const blasted = (deathBlast) => {
    const things = { doomed: dummyAt(0, 430, 5), close: dummyAt(0, 495), apart: dummyAt(0, 600) };
    const { doomed, close, apart, fly, events } = scenario(things, { rules: { deathBlast } });
    fly({ emp: true }, seconds(2));
    const [kill] = events('kill', doomed);
    return [close, apart].map((raider) => events('hit', raider).map(({ tick }) => tick - kill.tick));
  };
  expect(blasted(arcadeFlightSetup(arcade.create({ seed: 1 })).rules.deathBlast)).toEqual([[10], []]);
  expect(blasted(settingFor(1, { ship: 'scout', owned: {}, fitted: [] }).rules.deathBlast)).toEqual([[], []]);
});

test('kills and pickups charge the pulse, and an uncharged pulse is refused', () => {
  const { kit, state, fly, events } = scenario({ raider: dummyAt(0, 90, 5) }, { armed: true });
  kit.pulseCharge = 0;
  fly({ pulse: true });
  expect([state.waves.length, events('refused').length]).toEqual([0, 1]);
  fly({}, seconds(0.25));
  const fromKill = kit.pulseCharge;
  fly({}, seconds(2));
  expect(fromKill).toBe(RAIDERS.chaser.charge);
  expect(kit.pulseCharge).toBeGreaterThan(fromKill);
});

test.each(['emp', 'stasis'])('a double tap spends one %s', (supply) => {
  const { kit, fly } = scenario();
  kit.supplies[supply] = 3;
  fly({ [supply]: true }, seconds(0.2));
  fly({ [supply]: true }, seconds(1));
  expect(kit.supplies[supply]).toBe(2);
  fly({ [supply]: true });
  expect(kit.supplies[supply]).toBe(1);
});
