// Each flagship is opened by its own method and by no other, in the arcade and in the campaign.

import { describe, expect, test } from 'vitest';
import { ARENAS } from '@/games/arcade/content/arenas';
import { FLAGSHIPS } from '@/space/content/flagships';
import { WORLDS } from '@/space/content/worlds';
import { bearing, distance, minBy, nearest, offset, ORIGIN, toward } from '@/engine/sim/vector';
import { quantiseStick } from '@/space/sim/command';
import { driftVelocityAt } from '@/space/sim/currents';
import { applyDamage } from '@/space/sim/damage';
import { flareFrontY } from '@/space/sim/features/flares';
import { flagshipHint } from '@/space/sim/flagship/hints';
import { openCore, VENT } from '@/space/sim/flagship/core';
import { flagshipPartsOf } from '@/space/sim/flagship/parts';
import { telegraphOf } from '@/space/sim/flagship/telegraph';
import { avoidObstacles } from '@/space/sim/ai/obstacle-avoidance';
import { teleport } from '@/space/sim/placement';
import { arenaMapOf } from '@/games/arcade/sim/arena-map';
import { WORLD } from '@tests/games/arcade/run-scenario';
import { duelIn } from './duel-scenario';
import { seconds, seeds } from '../scenario';

const MODELS = Object.keys(FLAGSHIPS);
const METHODS = MODELS.map((model) => FLAGSHIPS[model].method);

/** Where to be, for the methods that ask more than the mission's marker shows. */
const PLACES = {
  gap({ state, rules }) {
    const telegraph = telegraphOf(state, rules);
    const wave = state.waves.find(({ arc }) => arc);
    const gap = telegraph?.plan.kind === 'ring' ? telegraph : wave && { ...wave, ...wave.arc };
    return gap && offset(gap, gap.direction, 240);
  },
  flank({ rules, player, flagship }) {
    const gyre = nearest(flagship, rules.hazards.gyres);
    return offset(gyre, bearing(gyre, player) + (Math.sign(gyre.speed) * 240) / gyre.radius, gyre.radius);
  },
  bait({ state, rules, player }) {
    const telegraph = telegraphOf(state, rules);
    return telegraph?.plan.kind === 'charge'
      ? offset(telegraph, telegraph.direction + 0.7, distance(telegraph, player))
      : undefined;
  },
};

/** Flies to the marker, and aims at what is marked. */
function follow(game, method) {
  const { state, rules, player, flagship } = game;
  const { spot, target } = flagshipHint(state, rules);
  const place = PLACES[method]?.(game) ?? spot ?? offset(target, bearing(target, player), target.radius + 170);
  const wanted = toward(player, place, Math.min(1, distance(player, place) / 60));
  const drift = method === 'flank' ? ORIGIN : driftVelocityAt(rules.hazards, player);
  const stick = avoidObstacles(
    player,
    { x: wanted.x - drift.x / 200, y: wanted.y - drift.y / 200 },
    [...state.rocks, flagship],
    Math.min(90, distance(player, place)),
  );
  return { ...quantiseStick(toward(ORIGIN, stick, Math.min(1, distance(ORIGIN, stick)))), aim: target.id };
}

describe.each(WORLDS.map(({ flagship }, index) => [flagship, index + 1]))('the %s', (model, world) => {
  const { method, guard } = FLAGSHIPS[model];

  test.each(['arcade', 'campaign'].flatMap((mode) => seeds(1, 6).map((seed) => [mode, seed])))(
    'is opened in the %s by a pilot who does as the mission says (seed %i)',
    (mode, seed) => {
      const game = duelIn(mode, world, { seed, armed: true });
      const { state, rules, flagship, fly } = game;
      const force = () => {
        const before = flagship.hull;
        applyDamage({ state, rules, events: [] }, flagship, { x: 0, y: 0, damage: 10, cause: 'shot' });
        return (before - flagship.hull) / 10;
      };
      expect(force()).toBeCloseTo(1 - guard);
      while (state.duel.openTicks === 0 && state.tick < seconds(100)) {
        Object.assign(state, { raiders: [Object.assign(flagship, { hull: flagship.maxHull })] });
        fly(follow(game, method));
      }
      fly();
      expect(force()).toBeCloseTo(1);
    },
  );

  test('answers to no other method', () => {
    const opens = (other) => {
      const { state, rules } = duelIn('arcade', world, { bare: true });
      openCore({ state, rules, events: [] }, other);
      return state.duel.openTicks > 0;
    };
    expect(METHODS.filter(opens)).toEqual([method]);
  });
});

test('no two flagships share a method', () => {
  expect(new Set(METHODS).size).toBe(ARENAS.length);
});

/** Holds each flagship and the player in place in a world, and names those that open. */
function openedIn(world, { at, from, during, before = () => {} }) {
  return MODELS.filter((model) => {
    const game = duelIn('arcade', world, { model, bare: true });
    const { state, flagship, player, fly } = game;
    before(game);
    for (let tick = 0; tick < seconds(during) && state.duel.openTicks === 0; tick++) {
      state.duel.restTicks = 60;
      teleport(flagship, at);
      teleport(player, from(tick));
      fly();
    }
    return state.duel.openTicks > 0;
  });
}

test('an arc strips only the Galvanist, and only when it lies across it', () => {
  const [fence] = arenaMapOf(WORLD.stormglass).hazards.fences;
  const from = () => offset(fence, 0, 700);
  expect(openedIn(WORLD.stormglass, { at: fence, from, during: 5 })).toEqual(['galvanist']);
  expect(openedIn(WORLD.stormglass, { at: ORIGIN, from, during: 5 })).toEqual([]);
});

test('the hole tears only the Eventide, and only at its rim', () => {
  const from = () => ({ x: 0, y: -1000 });
  expect(openedIn(WORLD.eclipse, { at: { x: 0, y: 250 }, from, during: 0.2 })).toEqual(['eventide']);
  expect(openedIn(WORLD.eclipse, { at: { x: 0, y: 600 }, from, during: 0.2 })).toEqual([]);
});

test('only the Salamander vents, after a flare, and only to a ship that dives in', () => {
  const flareComes = ({ state, rules }) => {
    while (flareFrontY(rules.hazards, state) > 200) state.tick++;
  };
  const [close, far] = [() => ({ x: 0, y: 10 - VENT.metres }), () => ({ x: 0, y: -60 - VENT.metres })];
  expect(openedIn(WORLD.cinder, { at: ORIGIN, from: close, during: 1, before: flareComes })).toEqual(['salamander']);
  expect(openedIn(WORLD.cinder, { at: ORIGIN, from: far, during: 1, before: flareComes })).toEqual([]);
  expect(openedIn(WORLD.cinder, { at: ORIGIN, from: close, during: 1 })).toEqual([]);
});

test('the Breakwater’s shield follows a ship that flies round it against the current, or in still water', () => {
  const [gyre] = arenaMapOf(WORLD.undertow).hazards.gyres;
  const opens = (way, metres) => {
    const { state, flagship, player, fly } = duelIn('arcade', WORLD.undertow, {
      bare: true,
      at: offset(gyre, 0, metres),
    });
    teleport(flagship, gyre);
    for (let tick = 0; tick < seconds(12) && state.duel.openTicks === 0; tick++) {
      state.duel.restTicks = 60;
      const place = offset(gyre, bearing(gyre, player) + way * 0.35, metres);
      fly({ ...quantiseStick(toward(player, place)), turbo: way !== Math.sign(gyre.speed) });
    }
    return state.duel.openTicks > 0;
  };
  const downstream = Math.sign(gyre.speed);
  expect([opens(downstream, gyre.radius), opens(-downstream, gyre.radius), opens(downstream, 150)]).toEqual([
    true,
    false,
    false,
  ]);
});

test('guns break the Orrery’s plates without opening it', () => {
  const { state, player, fly, events } = duelIn('arcade', WORLD.rime, { bare: true, armed: true });
  for (let tick = 0; tick < seconds(45); tick++) {
    state.duel.restTicks = 60;
    fly({ aim: minBy(flagshipPartsOf(state), (plate) => distance(plate, player))?.id ?? null });
  }
  expect([events('kill').some(({ target }) => target.kind === 'plate'), events('opened')]).toEqual([true, []]);
});

test('the Quarryman’s charge opens nothing where there is no rock, and the Portcullis stays shut to fire on its hull', () => {
  for (const world of [WORLD.dustfall, WORLD.obsidian]) {
    const { state, flagship, fly, events } = duelIn('arcade', world, { bare: true, armed: true });
    teleport(flagship, { x: 250, y: 0 });
    fly({ aim: flagship.id }, seconds(8), () => {
      state.rocks = state.rocks.filter(({ kind }) => kind === 'turret');
      flagship.hull = flagship.maxHull;
    });
    expect([events('hit', flagship).length > 0, events('charge').length > 0, events('opened')]).toEqual([
      true,
      world === WORLD.dustfall,
      [],
    ]);
  }
});
