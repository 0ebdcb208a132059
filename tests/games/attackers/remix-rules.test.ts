// Remix's ship, power-ups, scoring, later waves and saves.

import * as v from 'valibot';
import { expect, test } from 'vitest';
import { hashState } from '@/engine/sim/hash';
import { attackersBot } from '@/games/attackers/bot/bots';
import { PLAYER_Y } from '@/games/attackers/content/dimensions';
import { FORMATIONS } from '@/games/attackers/content/remix/formations';
import { PATHS } from '@/games/attackers/content/remix/paths';
import { tempoOf } from '@/games/attackers/content/remix/waves';
import { attackers } from '@/games/attackers/sim/game';
import { followPath, postOf, startOfPath } from '@/games/attackers/sim/remix/flight';
import { createEnemy } from '@/games/attackers/sim/remix/roster';
import { multiplierOf } from '@/games/attackers/sim/remix/scoring';
import { AttackersCommandSchema } from '@/games/attackers/sim/ship';
import { AttackersStateSchema } from '@/games/attackers/sim/state';
import { seconds, seeds } from '@tests/space/sim/scenario';
import { duel, ofType, remixScenario } from './scenario';

const quiet = (ship = {}) => duel('dart', { calm: true, ship });
const boltAt = (x, vy = -4) => ({ shape: 'bolt', owner: 'dart', x, y: 30, vx: 0, vy, waitTicks: 0, lifeTicks: 99 });

function caught(powerUp, scenario = quiet()) {
  scenario.state.capsules.push({ x: scenario.state.player.x, y: PLAYER_Y + 5, powerUp });
  scenario.play();
  return scenario;
}

test('a lost ship takes its gun and multiplier with it, and the next appears under the thumb, safe for a moment', () => {
  const { state, play } = quiet({ gun: 'rapid' });
  Object.assign(state, { daring: 25, hazards: [boltAt(112, -400)] });
  expect(ofType(play(), 'shipLost')).toHaveLength(1);
  expect(ofType(play({ to: 40, shoot: true }, seconds(1.2)), 'fired')).toEqual([]);
  state.hazards.push(boltAt(40));
  play({}, 10);
  expect([state.lives, state.player.x, state.ship.gun, multiplierOf(state)]).toEqual([2, 40, 'cannon', 1]);
});

test('a shield takes one hit, and so does a wingman, which fires beside the ship', () => {
  const { state, play } = caught('wingman', caught('shield'));
  play({ shoot: true });
  expect(new Set(state.shots.map(({ x }) => x)).size).toBe(2);
  for (const [{ x }, lost] of [
    [state.ship.wingman, 'wingmanLost'],
    [state.player, 'shieldLost'],
  ]) {
    state.hazards.push(boltAt(x));
    expect(ofType(play({}, 5), lost)).toHaveLength(1);
  }
  expect([state.lives, state.ship.shield, state.ship.wingman]).toEqual([3, false, null]);
});

test('a bomb clears the air and hits every enemy', () => {
  const scenario = quiet();
  scenario.state.hazards.push(boltAt(20, -1));
  expect(caught('bomb', scenario).state).toMatchObject({ hazards: [], enemies: [] });
});

test('rapid fire shoots faster, and a spread shot three ways', () => {
  const fired = (gun) => ofType(quiet({ gun }).play({ shoot: true }, seconds(2)), 'fired').length;
  expect(fired('rapid')).toBeGreaterThan(1.5 * fired('cannon'));
  const { state, play } = caught('spread');
  play({ shoot: true });
  expect(state.shots.map(({ vx }) => Math.round(vx) + 0)).toEqual([1, 0, -1]);
});

test.each([
  ['cannon', 0],
  ['homing', 1],
])('from well to one side, a shot of the %s gun downs %i', (gun, downed) => {
  const { state, play } = quiet({ gun });
  state.player.x = 40;
  play({ shoot: true });
  expect(ofType(play({}, seconds(1)), 'downed')).toHaveLength(downed);
});

test('a piercing shot hits each enemy in its way once', () => {
  const { state, play, enemy, shoot } = duel('jailer', { calm: true });
  const behind = createEnemy(state, 'jailer', { x: 112, y: 240 }, { slot: { x: 0, y: 28 }, mode: 'parked' });
  state.enemies.push(behind);
  const { hull } = enemy;
  shoot(enemy, 'lance');
  play({}, 20);
  expect([enemy.hull, behind.hull]).toEqual([hull - 2, hull - 2]);
});

test('a kill pays twice in flight and four times close by, and all times the multiplier', () => {
  const pay = (y, daring = 0) => {
    const { state, play, enemy, shoot } = duel('dart', { calm: y === undefined });
    while (enemy.y > y) play();
    state.daring = daring;
    shoot();
    return state.score;
  };
  expect([pay(), pay(170), pay(90), pay(90, 25)]).toEqual([50, 100, 200, 600]);
});

test('near misses pay and raise the multiplier, which drains away without them', () => {
  const { state, play } = quiet();
  state.hazards = [boltAt(150)];
  expect(ofType(play({}, 10), 'graze')).toEqual([]);
  state.hazards = Array.from({ length: 6 }, () => boltAt(124));
  expect(ofType(play({}, 10), 'graze')).toHaveLength(6);
  expect([state.lives, multiplierOf(state)]).toEqual([3, 2]);
  play({}, seconds(10));
  expect(multiplierOf(state)).toBe(1);
});

test('a squad pays its bonus only if all of it is shot on the way in', () => {
  const bonuses = (spared) => {
    const { state, play } = remixScenario();
    const events = [];
    state.reserves = state.reserves.filter(({ enemy }) => enemy.entry.squad === 0);
    const late = state.reserves.slice(0, spared).map(({ enemy }) => enemy);
    while (state.enemies.length + state.reserves.length > 0) {
      const target = state.enemies.find((enemy) => enemy.y < 250 && !(late.includes(enemy) && enemy.entry));
      if (target) state.shots.push({ gun: 'cannon', x: target.x, y: target.y, vx: 0, vy: 0, pierced: [] });
      events.push(...play());
      state.shots = [];
    }
    return ofType(events, 'squadDowned').length;
  };
  expect([bonuses(0), bonuses(1)]).toEqual([1, 0]);
});

test.each(Object.keys(PATHS))('the %s path stays well above the ship, and ends on the field', (path) => {
  const [flyer, entry] = [
    { ...startOfPath(path, 1), side: 1 },
    { path, flown: 0 },
  ];
  while (!followPath(flyer, entry, 2.5)) expect(flyer.y).toBeGreaterThan(70);
  expect([flyer.x > 0 && flyer.x < 224, flyer.y < 288]).toEqual([true, true]);
});

test('every place in every formation stays where the ship can get under it', () => {
  const seen = new Set();
  for (let wave = 1; wave <= 20; wave++) {
    const { state } = remixScenario({ wave });
    const troopers = state.reserves.map(({ enemy }) => enemy).filter(({ entry }) => entry);
    seen.add(state.formation);
    const posts = Array.from({ length: 200 }, (_, step) =>
      troopers.map(({ kind, slot }) => postOf({ ...state, waveTicks: step * 7 }, kind, slot)),
    ).flat();
    expect(
      posts.filter(({ x, y }) => x < 6 || x > 218 || y > 268 || y < 130),
      `wave ${wave}`,
    ).toEqual([]);
  }
  expect(seen).toEqual(new Set(Object.keys(FORMATIONS)));
});

test('later waves are recombined by the seed, and their bosses come round again with an escort and more hull', () => {
  const kindsOf = (wave, seed) => [
    ...new Set(remixScenario({ wave, seed }).state.reserves.map(({ enemy }) => enemy.kind)),
  ];
  expect(new Set(seeds(8, 8).map((seed) => kindsOf(16, seed).join())).size).toBeGreaterThan(5);
  for (const wave of [5, 10, 15]) {
    const [first, again] = [wave, wave + 15].map((one) => remixScenario({ wave: one }).state);
    const hullOf = ({ reserves }) => reserves.find(({ enemy }) => enemy.kind === first.leader).enemy.hull;
    expect([hullOf(again) > hullOf(first), again.reserves.length - first.reserves.length]).toEqual([true, 8]);
  }
});

test('every wave is faster than the last, and one that is stalled speeds up', () => {
  for (let batch = 2; batch < 200; batch++)
    expect(tempoOf({ batch, waveTicks: 0 })).toBeGreaterThan(tempoOf({ batch: batch - 1, waveTicks: 0 }));
  expect(tempoOf({ batch: 1, waveTicks: seconds(180) })).toBeGreaterThan(3);
});

const reload = (schema, value) => v.parse(schema, JSON.parse(JSON.stringify(value)));

test.each([3, 10, 15, 25])('a game that is saved and loaded all the time ends as one that is not (wave %i)', (wave) => {
  const { state } = remixScenario({ wave });
  const bot = attackersBot('average', 1);
  let loaded = reload(AttackersStateSchema, state);
  for (let tick = 0; tick < seconds(20); tick++) {
    const command = bot(state);
    attackers.step(state, command);
    attackers.step(loaded, reload(AttackersCommandSchema, command));
    if (tick % 13 === 0) loaded = reload(AttackersStateSchema, loaded);
  }
  expect([state.score > 0, hashState(loaded)]).toEqual([true, hashState(state)]);
});

test('a state that the rules could not play is refused', () => {
  const { state } = remixScenario();
  const [{ enemy }] = state.reserves;
  const changes = [
    { course: 1 },
    { formation: 'toString' },
    { ship: { ...state.ship, gun: 'bomb' } },
    { enemies: [{ ...enemy, attack: 'none' }] },
    { enemies: Array(1001).fill(enemy) },
  ];
  expect(changes.filter((change) => v.is(AttackersStateSchema, { ...state, ...change }))).toEqual([]);
});
