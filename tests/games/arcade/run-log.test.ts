// What a run's log keeps, from play.

import { expect, test } from 'vitest';
import { FEATS } from '@/games/arcade/content/feats';
import { measureRun } from '@/games/arcade/save/feat-measures';
import { runIdOf } from '@/games/arcade/save/run-history';
import { arcadeFlightSetup } from '@/games/arcade/sim/flight-setup';
import { logTick } from '@/games/arcade/sim/run-log';
import { flagshipOf } from '@/space/sim/flagship/core';
import { addRaider } from '@/space/sim/spawn';
import { EAST, seconds } from '@tests/space/sim/scenario';
import { playing, reloaded, runAt, TOUGH, waveIn, winUntil, WORLD } from './run-scenario';

const add = (run, model, x, change = {}) =>
  Object.assign(addRaider({ state: run.flight, rules: arcadeFlightSetup(run).rules }, model, { x, y: 0 }), change);
const log = (run, flightEvents, events = []) => logTick({ run, flight: { events: flightEvents }, events });
const kill = (cause, target = { kind: 'raider', model: 'gnat' }) => ({ type: 'kill', cause, target });
const hurt = (cause, landed = 'hull') => ({ type: 'hit', cause, landed, target: { kind: 'player' } });
const OPENED = { type: 'opened' };
const BEATEN = kill('shot', { kind: 'flagship', model: 'any' });

test('a raider is met by being there, and counted under its model and its trick when it is shot down', () => {
  const { run, fly, kit } = playing(runAt());
  add(run, 'tank', 1200, TOUGH);
  add(run, 'shooter', 120, { hull: 1, trick: 'ward' });
  kit.pulseCharge = 1;
  fly({ pulse: true }, seconds(1.2));
  expect(reloaded(run).log).toMatchObject({ kills: { tank: 0, shooter: 1, ward: 1 } });
});

test('a raider that dies by ramming is met, and is no kill', () => {
  const run = runAt();
  log(run, [kill('ram')]);
  expect(run.log.kills).toEqual({ gnat: 0 });
});

test('a pulse’s kills are counted with its chain, and apart from the next pulse’s', () => {
  const run = runAt();
  const pulse = { type: 'wave', kind: 'pulse' };
  log(run, [pulse, kill('pulse'), kill('chain'), kill('shot'), kill('chain'), pulse, kill('pulse'), kill('pulse')]);
  expect(measureRun('clearTheRoom', run)).toBe(3);
});

test.each([
  ['landslide', kill('fall')],
  ['bugZapper', kill('lightning')],
  ['feedingTime', kill('hole')],
  ['icebreaker', kill('shot', { kind: 'ice' })],
  ['slingshot', { type: 'sling' }],
])('%s counts what its law does, and nothing else', (feat, event) => {
  const run = runAt();
  log(run, [event, kill('shot'), kill('shot', { kind: 'ore' }), event]);
  expect(measureRun(feat, run)).toBe(2);
});

test('a duel is logged from its first tick until the flagship dies, and the flight home adds nothing', () => {
  const { run, state, fly, until, player } = waveIn('flagship');
  Object.assign(player, TOUGH);
  until(() => flagshipOf(state), 20);
  fly(EAST, seconds(1));
  expect(run.log.flagship.anchorage).toMatchObject({ won: false, lowestHullPercent: 100 });
  Object.assign(flagshipOf(state), { hull: 0, fuse: { ticks: 3, cause: 'shot', depth: 0 } });
  until(() => run.stage !== 'fight', 5);
  const duel = structuredClone(run.log.flagship.anchorage);
  expect([duel.won, duel.ticks > seconds(1), run.log.kills.tollkeeper]).toEqual([true, true, 1]);
  fly(EAST, seconds(1));
  expect(run.log.flagship.anchorage).toEqual(duel);
});

const plate = (cause) => kill(cause, { kind: 'plate' });
const turret = kill('shot', { kind: 'turret' });
const cliff = { type: 'hit', cause: 'fall', target: { kind: 'flagship' } };
const wait = (time) => Array.from({ length: seconds(time) }, () => []);

// prettier-ignore
test.each([
  ['tollDodger', 'anchorage', [[OPENED], [OPENED]], [[OPENED]]],
  ['backDoor', 'undertow', [...wait(19), [OPENED]], [...wait(21), [OPENED]]],
  ['rockBottom', 'dustfall', [[cliff]], [[{ ...cliff, cause: 'shot' }]]],
  ['liveBait', 'stormglass', [[OPENED, hurt('shot')], [BEATEN]], [[OPENED, hurt('lightning')], [BEATEN]]],
  ['gatecrasher', 'obsidian', [[turret, hurt('shot', 'shield')], [BEATEN]], [[turret, hurt('shot', 'armour')], [BEATEN]]],
  ['smashingPlates', 'rime', [Array(6).fill(plate('shot'))], [Array(5).fill(plate('shot')), [plate('ram')]]],
  ['intoTheFurnace', 'cinder', [[OPENED], [BEATEN]], [[OPENED, hurt('flare')], [BEATEN]]],
  ['eventHorizon', 'eclipse', [[OPENED, OPENED, OPENED]], [[OPENED, OPENED]]],
])('%s is met by its flagship’s method, in its own world', (feat, world, meeting, missing) => {
  const isMet = (ticks, where = world) => {
    const { run } = waveIn('flagship', { world: WORLD[where] });
    for (const events of ticks) log(run, events);
    return measureRun(feat, run) >= FEATS[feat].goal;
  };
  expect([isMet(meeting), isMet(missing), isMet(meeting, world === 'rime' ? 'cinder' : 'rime')]).toEqual([true, false, false]);
});

test('a duel that is won on the last of the hull is remembered, though the hull is mended', () => {
  const wonFrom = (share) => {
    const { run, player } = waveIn('flagship');
    player.hull = player.maxHull * share;
    log(run, []);
    player.hull = player.maxHull;
    log(run, [BEATEN]);
    return measureRun('byAThread', run);
  };
  expect([0.2, 0.3].map(wonFrom)).toEqual([1, 0]);
});

test.each([
  ['whiteWater', 'undertow', wait(51)],
  ['parasol', 'cinder', [[hurt('flare', 'shield')]]],
  ['dugIn', 'obsidian', [[hurt('shot')]]],
])('%s needs its task done on its terms', (feat, world, spoilers) => {
  const measureAfter = (ticks) => {
    const game = waveIn('task', { world: WORLD[world] });
    for (const events of ticks) log(game.run, events);
    const during = measureRun(feat, game.run);
    game.run.task.done = 99;
    game.step();
    expect(game.events('taskOver')).toMatchObject([{ done: true }]);
    return [during, measureRun(feat, game.run)];
  };
  expect([measureAfter([]), measureAfter(spoilers)]).toEqual([
    [0, 1],
    [0, 0],
  ]);
});

test('two flights of one seed have different ids, and each keeps its own from its first steering on', () => {
  const [one, other] = [5, 6].map((ticks) => {
    const game = playing(runAt({ source: 'typed' }));
    game.fly({}, ticks);
    game.fly(EAST, seconds(2));
    return game;
  });
  const id = runIdOf(one.run);
  expect(runIdOf(other.run)).not.toBe(id);
  one.fly(EAST, seconds(1));
  expect(runIdOf(reloaded(winUntil(one, 'depot').run))).toBe(id);
});
