// Every attack of every flagship is shown for 0.6 s or more, and goes where it was shown.

import { describe, expect, test } from 'vitest';
import { FLAGSHIPS } from '@/space/content/flagships';
import { WORLDS } from '@/space/content/worlds';
import { wrapAngle } from '@/engine/sim/maths';
import { bearing, distance, nearest, offset, toward } from '@/engine/sim/vector';
import { quantiseStick } from '@/space/sim/command';
import { applyDamage } from '@/space/sim/damage';
import { BAY_RADII, bayDirections, combLaneOrigins } from '@/space/sim/flagship/attacks';
import { telegraphOf } from '@/space/sim/flagship/telegraph';
import { teleport } from '@/space/sim/placement';
import { fanDirections } from '@/space/sim/shots';
import { WORLD } from '@tests/games/arcade/run-scenario';
import { duelIn } from './duel-scenario';
import { deepestOverlap, LONG, seconds, seeds } from '../scenario';

const apart = (a, b) => Math.abs(wrapAngle(a - b));
const onLine = (from, direction, thing) => distance(thing, offset(from, direction, distance(from, thing))) < 0.5;

/** Whether a shot is somewhere that a telegraph of each kind showed. */
const SHOWN = {
  ring: (telegraph, shot) => apart(bearing(telegraph, shot), telegraph.direction) >= telegraph.plan.gapHalfAngle - 1e-4,
  lanes: (telegraph, shot) =>
    fanDirections(telegraph.plan.gun, telegraph.direction).some((lane) => onLine(telegraph, lane, shot)),
  comb: (telegraph, shot) =>
    combLaneOrigins(telegraph.plan, telegraph).some((tooth) => onLine(tooth, telegraph.direction, shot)),
  sweep: (telegraph, shot) =>
    fanDirections(telegraph.plan.gun, telegraph.direction).some(
      (arm) => apart(bearing(telegraph, shot), arm) <= telegraph.plan.halfAngle + 1e-4,
    ),
};

/** What is wrong with what an attack has just done, by the telegraph as it was first shown. */
function faultsOf({ state, flagship }, telegraph, events, firstNewId) {
  const { plan, spots } = telegraph;
  const isNew = ({ id }) => id >= firstNewId;
  const bursts = state.waves.filter(
    (wave) => isNew(wave) && wave.kind === 'burst' && wave.side === 'raider' && plan.kind === 'shells',
  );
  const boulders = state.rocks.filter((rock) => isNew(rock) && rock.kind === plan.leaves?.kind);
  const launched = events.filter(({ type, target }) => type === 'arrive' && target.kind === 'raider');
  const bays =
    plan.kind === 'launch'
      ? bayDirections(plan, telegraph.direction).map((bay) => offset(telegraph, bay, telegraph.radius * BAY_RADII))
      : [];
  const charging = plan.kind === 'charge' && distance(telegraph, flagship) > 10;
  const aside = distance(flagship, offset(telegraph, telegraph.direction, distance(telegraph, flagship)));
  return {
    acted: bursts.length + launched.length > 0 || charging,
    faults: [
      [...bursts, ...boulders].some((thing) => distance(thing, nearest(thing, spots)) > 0) && 'a shell missed its spot',
      bursts.some(({ reach }) => reach !== plan.reach) && 'a shell burst wider than it showed',
      // A bay that is blocked lets its raider out at the nearest free place.
      launched.some((raider) => !bays.some((bay) => distance(bay, raider) < 100)) && 'a raider came from no bay',
      charging &&
        (aside > 8 || distance(telegraph, flagship) > distance(telegraph, spots[0]) + 8) &&
        'the charge left its corridor',
    ].filter(Boolean),
  };
}

/** Flies about the flagship for one round of a phase's attacks, and follows every shot for as long as it flies. */
function watchRound(game, attacks, stasis) {
  const { state, rules, flagship, player, kit, fly } = game;
  const [made, faults, fired] = [new Set(), new Set(), new Map()];
  let shown;
  let after = seconds(2);
  for (let tick = 0; tick < seconds(400) && after > 0; tick++) {
    if (state.duel.cursor >= attacks.length) after--;
    const firstNewId = state.nextId;
    const place = offset(flagship, bearing(flagship, player) + (tick % 300 < 150 ? 0.5 : -0.5), 300);
    if (distance(player, flagship) > 410) teleport(player, place);
    for (const ship of [player, flagship]) ship.hull = ship.maxHull;
    kit.supplies.stasis = 1;
    const attacking = state.duel.attack !== null;
    fly({ ...quantiseStick(toward(player, place)), stasis: stasis && tick % seconds(7) === 30 }, 1, (events) => {
      if (events.some(({ type }) => type === 'tell'))
        shown = { telegraph: structuredClone(telegraphOf(state, rules)), tick, index: state.duel.cursor };
      const shots = state.shots.filter(({ id, ownerId }) => id >= firstNewId && ownerId === flagship.id);
      if (shots.length > 0 && !attacking) faults.add('it fired with no telegraph');
      if (!attacking) return;
      for (const shot of shots) fired.set(shot.id, shown.telegraph);
      const { acted, faults: found } = faultsOf(game, shown.telegraph, events, firstNewId);
      for (const fault of found) faults.add(fault);
      if (!acted && shots.length === 0 && !events.some(({ type }) => type === 'charge')) return;
      made.add(shown.index);
      if (tick - shown.tick < seconds(0.6)) faults.add(`a short telegraph of ${shown.telegraph.plan.kind}`);
    });
    for (const shot of state.shots) {
      const telegraph = fired.get(shot.id);
      if (telegraph && !SHOWN[telegraph.plan.kind](telegraph, shot))
        faults.add(`a shot strayed from its ${telegraph.plan.kind}`);
    }
    state.raiders = [flagship];
  }
  return { unmade: attacks.filter((_, index) => !made.has(index)).map(({ kind }) => kind), faults: [...faults] };
}

describe.each(WORLDS.map(({ flagship }, index) => [flagship, index + 1]))('the %s', (model, world) => {
  const { phases } = FLAGSHIPS[model];

  test('has three kinds of attack or more, and a second phase at half hull', () => {
    expect(new Set(phases.flatMap(({ attacks }) => attacks.map(({ kind }) => kind))).size).toBeGreaterThanOrEqual(3);
    const { flagship, state, fly, events } = duelIn('arcade', world, { bare: true });
    flagship.hull = flagship.maxHull / 2 + 1;
    fly();
    expect(state.duel.phase).toBe(0);
    flagship.hull--;
    for (let tick = 0; tick < seconds(20) && state.duel.phase === 0; tick++) fly();
    expect([state.duel.phase, events('enraged').length]).toEqual([1, 1]);
    expect(phases[1].attacks).not.toEqual(phases[0].attacks);
  });

  const modes = LONG ? ['arcade', 'campaign'] : ['arcade'];
  const rounds = modes.flatMap((mode) =>
    seeds(1, 6).flatMap((seed) =>
      [0, 1].flatMap((phase) => [false, true].map((stasis) => ({ mode, seed, phase, stasis }))),
    ),
  );
  test.each(rounds)(
    'keeps its word in the $mode (phase $phase, stasis $stasis, seed $seed)',
    ({ mode, seed, phase, stasis }) => {
      const game = duelIn(mode, world, { seed });
      game.state.duel.phase = phase;
      expect(watchRound(game, phases[phase].attacks, stasis)).toEqual({ unmade: [], faults: [] });
    },
  );
});

test('a flagship that is killed in a charge stops short of the end that it showed', () => {
  const { state, rules, flagship, player, fly, events } = duelIn('arcade', WORLD.dustfall, { bare: true });
  for (let tick = 0; tick < seconds(30) && events('charge').length === 0; tick++) fly();
  const telegraph = telegraphOf(state, rules);
  teleport(player, offset(telegraph, telegraph.direction + 2, 400));
  fly({}, seconds(0.4));
  applyDamage({ state, rules, events: [] }, flagship, { x: 0, y: 0, damage: 1e9, cause: 'shot' });
  fly({}, seconds(2));
  expect(distance(telegraph, events('kill', flagship)[0])).toBeLessThan(distance(telegraph, telegraph.spots[0]));
});

describe.each([
  ['a turret', WORLD.obsidian],
  ['plates', WORLD.rime],
  ['cliffs and a charge', WORLD.dustfall],
  ['pylons', WORLD.stormglass],
])('no bodies overlap, with %s', (_, world) => {
  test.each(seeds(1, 12))('no two bodies overlap as the player rams the flagship and flees (seed %i)', (seed) => {
    const { state, flagship, player, fly } = duelIn('arcade', world, { seed, armed: seed % 2 === 0 });
    Object.assign(flagship, { hull: 4e5, maxHull: 1e6 });
    let deepest = 0;
    for (let tick = 0; tick < seconds(LONG ? 40 : 14); tick++) {
      const way =
        tick % 420 < 240 ? toward(player, flagship) : offset({ x: 0, y: 0 }, seed + Math.floor(tick / 420) * 2, 1);
      fly({ ...quantiseStick(way), turbo: tick % 420 > 180 });
      deepest = Math.max(deepest, deepestOverlap(state));
    }
    expect(deepest).toBeLessThanOrEqual(1);
  });
});
