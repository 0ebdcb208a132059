// Laws 2 and 6: Dustfall's cliffs.

import { expect, test } from 'vitest';
import { FLAGSHIPS } from '@/space/content/flagships';
import { GUN_NAMES, GUNS } from '@/space/content/guns';
import { RAIDERS } from '@/space/content/raiders';
import { distance, offset } from '@/engine/sim/vector';
import { isCliffPrimed } from '@/space/sim/damage';
import { findCliffRock, metresAlongFallZone } from '@/space/sim/features/cliffs';
import { addShot } from '@/space/sim/shots';
import { makeElite } from '@/space/sim/spawn';
import { arenaMapOf } from '@/games/arcade/sim/arena-map';
import { showsHealthBar } from '@/space/view/overlays';
import { arena, WORLD } from '@tests/games/arcade/run-scenario';
import { deepestOverlap, dummyAt, lost, raiderAt, seconds } from './scenario';

const { hazards, rocks } = arenaMapOf(WORLD.dustfall);
const [CLIFF] = hazards.cliffs;
const down = (metres, aside = 0) =>
  offset(offset(CLIFF, CLIFF.direction, metres), CLIFF.direction + Math.PI / 2, aside);
const dummyDown = (metres, aside) => dummyAt(down(metres, aside).x, down(metres, aside).y);
const BEHIND = down(-CLIFF.radius - 70);

function byCliff(things = {}, options = {}) {
  const game = arena(things, { world: WORLD.dustfall, keep: ['cliff'], at: BEHIND, ...options });
  game.player.heading = CLIFF.direction;
  return { ...game, cliff: findCliffRock(game.state, CLIFF) };
}

/** The tick on which it falls. */
function topple({ cliff, until, events }) {
  cliff.hull = 0;
  until(() => events('fall').length > 0, 1);
  return events('fall')[0].tick;
}

test('a cliff is larger than any rock', () => {
  const others = rocks.filter(({ kind }) => kind !== 'cliff').map(({ radius }) => radius);
  expect(Math.min(...hazards.cliffs.map(({ radius }) => radius))).toBeGreaterThan(Math.max(...others));
});

test('its zone is no body: a ship flies across it untouched', () => {
  const { player, fly, events } = byCliff({}, { at: down(350, -200) });
  const way = offset({ x: 0, y: 0 }, CLIFF.direction + Math.PI / 2, 31);
  fly({ x: Math.round(way.x), y: Math.round(way.y) }, seconds(2.2));
  expect([distance(player, down(350, 200)) < 30, events('bump'), events('hit')]).toEqual([true, [], []]);
});

test.each(GUN_NAMES)('stray fire of the %s wears it to a quarter and no farther', (gun) => {
  const { cliff, state, rules, player, fly, events } = byCliff();
  const heavy = { ...GUNS[gun].gun, damage: cliff.maxHull / 7, speed: 900 };
  expect(showsHealthBar(rules.damage, cliff)).toBe(false);
  for (let shot = 0; shot < 14; shot++) {
    addShot({ state }, player, heavy, { ...BEHIND, direction: CLIFF.direction });
    fly({}, seconds(0.3));
  }
  expect([cliff.hull, isCliffPrimed(cliff), showsHealthBar(rules.damage, cliff)]).toEqual([
    cliff.maxHull / 4,
    true,
    true,
  ]);
  expect(events('rumble')).toEqual([]);
});

test.each(['pulse', 'emp'])('the %s wears it to a quarter, and never breaks it, even when it is aimed at', (gadget) => {
  const { cliff, kit, fly } = byCliff();
  for (let round = 0; round < 12; round++) {
    Object.assign(kit, { pulseCharge: 1, supplies: { ...kit.supplies, emp: 1 } });
    fly({ [gadget]: true, aim: cliff.id }, seconds(0.6));
  }
  expect(cliff.hull).toBe(cliff.maxHull / 4);
});

test.each(GUN_NAMES)('the %s leaves a primed cliff alone until it is aimed, and then breaks it', (gun) => {
  const { cliff, fly, until, events } = byCliff({}, { guns: { [gun]: 1 } });
  cliff.hull = cliff.maxHull / 4;
  fly({}, seconds(2));
  expect(cliff.hull).toBe(cliff.maxHull / 4);
  until(
    () => events('fall').length > 0,
    10,
    () => ({ aim: cliff.id }),
  );
  expect(events('fall')[0].tick - events('kill', cliff)[0].tick).toBe(seconds(0.6));
  expect(events('rumble')).toHaveLength(1);
});

test('a card’s blasts and bolts do not break it, even when it is aimed at', () => {
  const { cliff, fly, events } = byCliff({}, { cards: ['volley', 'echo'] });
  cliff.hull = cliff.maxHull / 4;
  fly({ pulse: true, aim: cliff.id }, seconds(3));
  expect([events('hit', cliff).length > 2, cliff.hull]).toEqual([true, cliff.maxHull / 4]);
});

test('the fall runs from its foot at 2 km/s, and hits each hull in the zone once as it gets there', () => {
  const game = byCliff(
    {
      near: dummyDown(200),
      far: dummyDown(600),
      beside: dummyDown(300, CLIFF.halfWidth + 90),
      beyond: dummyDown(CLIFF.metres + 120),
    },
    { at: down(400) },
  );
  const { near, far, beside, beyond, player, fly, events } = game;
  const fell = topple(game);
  fly({}, seconds(1));
  const struck = (ship) => events('hit', ship).flatMap(({ cause, tick }) => (cause === 'fall' ? [tick - fell] : []));
  const arrival = (metres, { radius }) => [Math.ceil(((metres - radius - CLIFF.radius) * 60) / 2000)];
  expect([near, player, far, beside, beyond].map(struck)).toEqual([
    arrival(200, near),
    arrival(400, player),
    arrival(600, far),
    [],
    [],
  ]);
});

test('its rubble lands as the front gets there: ore rocks, each with a bar of its own', () => {
  const game = byCliff({}, { guns: { cannon: 1 } });
  const { state, rules, cliff, moveTo, fly } = game;
  const fell = topple(game);
  const landed = new Map();
  fly({}, seconds(1), () => {
    for (const rock of state.rocks) if (rock.kind === 'ore' && !landed.has(rock)) landed.set(rock, state.tick - fell);
  });
  expect([landed.size > 1, state.rocks.includes(cliff), state.falls]).toEqual([true, false, []]);
  for (const [rock, ticks] of landed)
    expect(ticks).toBe(Math.ceil(((metresAlongFallZone(CLIFF, rock) - CLIFF.radius) * 60) / 2000));
  const [first, ...rest] = landed.keys();
  moveTo(offset(first, CLIFF.direction, -100));
  fly({ aim: first.id }, seconds(0.2));
  expect([first, ...rest].map((rock) => showsHealthBar(rules.damage, rock))).toEqual([true, ...rest.map(() => false)]);
});

test('rubble never lands on a hull', () => {
  const crowd = Array.from({ length: 45 }, (_, index) =>
    dummyDown(180 + Math.floor(index / 5) * 50, ((index % 5) - 2) * 50),
  );
  const game = byCliff(crowd);
  topple(game);
  game.fly({}, seconds(0.5), () => expect(deepestOverlap(game.state)).toBeLessThanOrEqual(1));
});

test.each(Object.keys(RAIDERS))('it buries an elite %s, for the player’s score', (model) => {
  const { x, y } = down(330);
  const game = byCliff({ raider: raiderAt(model, x, y) }, { step: 6 });
  makeElite(game.rules, game.raider, 'ward');
  topple(game);
  Object.assign(game.raider, { x, y, vx: 0, vy: 0 });
  game.fly({}, seconds(0.2));
  expect([game.events('kill', game.raider)[0]?.cause, game.run.score > 0]).toEqual(['fall', true]);
});

test.each(Object.keys(FLAGSHIPS))(
  'it wounds the %s through its guard, and opens only the one that is baited',
  (model) => {
    const game = byCliff({ flagship: raiderAt(model, down(330).x, down(330).y) }, { at: down(330, 290) });
    topple(game);
    game.fly({}, seconds(0.3));
    expect(lost(game.flagship) / game.flagship.maxHull).toBeGreaterThan(0.05);
    expect(game.events('opened')).toHaveLength(FLAGSHIPS[model].method === 'bait' ? 1 : 0);
  },
);
