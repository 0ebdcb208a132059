// Each module does what its text says, and more of it at each level. The ships differ as theirs say.

import { describe, expect, test } from 'vitest';
import { GUN_NAMES } from '@/space/content/guns';
import { MODULE_NAMES } from '@/space/content/modules';
import { RAIDERS } from '@/space/content/raiders';
import { SHIP_NAMES, SHIPS } from '@/space/content/ships';
import { distance, gap, offset, ORIGIN, sweep } from '@/engine/sim/vector';
import { quantiseStick } from '@/space/sim/command';
import { BASE_RULES } from '@/space/content/base-rules';
import { applyDamage } from '@/space/sim/damage';
import { emptyEntities } from '@/space/sim/spawn';
import { driftFeature } from '@/space/sim/features/drift';
import { radiationFeature } from '@/space/sim/features/radiation';
import { speedOf } from '@/space/sim/motion';
import { dropItem } from '@/space/sim/pickups';
import { addShot } from '@/space/sim/shots';
import { CRAFT_KINDS, ROCK_KINDS } from '@/space/sim/state';
import { originalMap } from '@/games/campaign/sim/world/map';
import { maxUnitsToBuy } from '@/games/campaign/sim/economy/market';
import { campaignScene } from '@/games/campaign/sim/scene';
import { outfittedScenario, campaignScenario } from '@tests/games/campaign/scenario';
import { craftAt, dummyAt, EAST, lost, raiderAt, rockAt, seconds, seeds } from './scenario';

function flown(owned, things, duration, { command = {}, before = () => {}, ...options } = {}) {
  const fight = outfittedScenario(things, { owned, ...options });
  before(fight);
  fight.fly(command, seconds(duration));
  return fight;
}

const row = (count, place) => Array.from({ length: count }, (_, index) => place(index));
const harmed = ({ state }) => state.raiders.filter((raider) => lost(raider) > 0).length;
/** The greatest of some distances at which something still holds. */
const farthest = (holds) => row(30, (index) => 100 + index * 20).findLast(holds);
const strike = (ship) =>
  applyDamage({ state: emptyEntities(), rules: BASE_RULES, events: [] }, ship, {
    x: 0,
    y: 0,
    damage: 20,
    cause: 'shot',
  });
const hostile = (state, gun, at) => addShot({ state }, { id: 0, kind: 'raider' }, gun, at);

/** For each module, a measure of the good that it promises. */
const GOOD = {
  autoloader: (owned) => flown({ cannon: 1, ...owned }, [dummyAt(0, 200, 1e5)], 5).events('fire').length,
  gimbals: (owned) => lost(flown({ cannon: 1, ...owned }, { astern: dummyAt(0, -200) }, 1).astern),
  barrels: (owned) => farthest((y) => harmed(flown({ cannon: 1, ...owned }, [dummyAt(0, y)], 0.7))),
  shredder: (owned) =>
    lost(
      flown({ cannon: 1, ...owned }, { it: raiderAt('dummy', 0, 200, { armour: 6, hull: 500, maxHull: 500 }) }, 1).it,
    ),
  warheads: (owned) =>
    harmed(
      flown(
        { missile: 1, ...owned },
        row(12, (index) => dummyAt(index % 2 ? 21 + index * 20 : -index * 20, 120)),
        1.05,
      ),
    ),
  racks: (owned) => lost(flown({ missile: 1, ...owned }, { it: dummyAt(0, 280) }, 1.1).it),
  hunter(owned) {
    const { it, state, fly } = flown({ missile: 1, ...owned }, { it: dummyAt(0, 280) }, 0.02);
    Object.assign(it, { x: 2000, y: 0 });
    fly({}, seconds(0.2));
    return Math.min(state.shots[0].vx, state.shots[0].metresLeft);
  },
  guard(owned) {
    const { state, player, fly, events } = outfittedScenario({}, { owned });
    for (let volley = 0; volley < 12; volley++) {
      hostile(state, RAIDERS.shooter.gun, { x: -150, y: 0, direction: 0 });
      Object.assign(player, { hull: 100 });
      fly({}, seconds(0.6));
    }
    return 12 - events('hit', player).length;
  },
  emitter: (owned) => farthest((y) => harmed(flown(owned, [dummyAt(0, y)], 1, { command: { pulse: true } }))),
  trickle: (owned) => flown(owned, {}, 5, { before: ({ kit }) => (kit.pulseCharge = 0) }).kit.pulseCharge,
  resonator: (owned) =>
    flown(
      owned,
      row(12, (index) => dummyAt(0, 280 + index * 140, 1)),
      7,
      { command: { pulse: true } },
    ).events('kill').length,
  siphon: (owned) =>
    flown(owned, [dummyAt(0, 100)], 1, { command: { pulse: true }, before: ({ player }) => (player.shield = 0) }).player
      .shield,
  plating(owned) {
    const { player } = campaignScenario({ owned });
    strike(Object.assign(player, { shield: 0 }));
    return player.hull;
  },
  bank: (owned) => campaignScenario({ owned }).player.shield,
  nanites: (owned) => flown(owned, {}, 6, { before: ({ player }) => (player.hull = 10) }).player.hull,
  prow: (owned) => lost(flown(owned, { it: raiderAt('chaser', 0, 150, { hull: 500, maxHull: 500 }) }, 1.5).it),
  evasive(owned) {
    const { rock, player, fly } = outfittedScenario({ rock: rockAt('asteroid', 900, 0) }, { owned });
    while (player.y === 0 && gap(player, rock) > 5) fly(EAST);
    return gap(player, rock);
  },
  drive: (owned) => speedOf(flown(owned, {}, 2, { command: { ...EAST, turbo: true } }).player),
  tank(owned) {
    const { state, kit, fly } = outfittedScenario({}, { owned });
    while (!kit.turboSpent) fly({ turbo: true });
    return state.tick;
  },
  keel(owned) {
    const features = [
      driftFeature({
        holes: [{ x: 400, y: 0, radius: 55, reach: 620 }],
        gyres: [{ x: 500, y: 0, radius: 500, halfWidth: 190, speed: 135 }],
      }),
    ];
    const { player } = flown(owned, {}, 0.5, { features });
    return -Math.abs(player.x * player.y);
  },
  lining: (owned) => -flown(owned, {}, 3, { features: [radiationFeature([{ x: 0, y: 0, radius: 300 }])] }).kit.dose,
  magnet: (owned) =>
    farthest(
      (y) => flown(owned, {}, 2, { before: ({ state }) => dropItem(state, { x: 0, y }, 'salvage', 1) }).kit.salvage,
    ),
  radar(owned) {
    const { campaign, record, wait } = campaignScenario({ owned });
    wait(0.2);
    const cells = record.charted
      .map((bits) => bits.toString(2))
      .join('')
      .replaceAll('0', '').length;
    return Math.min(cells, campaignScene(campaign).radarMetres / 10);
  },
  pods: (owned) => maxUnitsToBuy(campaignScenario({ owned, salvage: 1e5 }).campaign, 'ferrite'),
};

test.each(MODULE_NAMES)('%s does more of its good at each level', (module) => {
  const good = [0, 1, 2, 3].map((level) => GOOD[module](level > 0 ? { [module]: level } : {}));
  expect(
    good.slice(1).map((more, index) => more > good[index]),
    good.join(', '),
  ).toEqual([true, true, true]);
});

test('a module in store does nothing', () => {
  const { campaign, pilot } = campaignScenario({ owned: { pods: 3 }, salvage: 1e5 });
  pilot.fitted = ['cannon'];
  expect(maxUnitsToBuy(campaign, 'ferrite')).toBe(SHIPS.scout.hold);
});

test.each(GUN_NAMES)('the best autoloader makes the %s fire 55%% faster', (gun) => {
  const shots = (owned) => flown({ [gun]: 1, ...owned }, [dummyAt(0, 150, 1e6)], 40).events('fire').length;
  expect(shots({ autoloader: 3 }) / shots({})).toBeCloseTo(1.55, 1);
});

test('point defense takes a missile before a nearer bolt', () => {
  const { state, fly } = outfittedScenario({}, { owned: { guard: 1 } });
  const bolt = hostile(state, RAIDERS.shooter.gun, { x: 0, y: 60, direction: 0 });
  hostile(state, RAIDERS.missileBoat.gun, { x: 0, y: -100, direction: 0 });
  fly();
  expect(state.shots).toEqual([bolt]);
});

test('nanites mend nothing under fire', () => {
  const { player, fly } = outfittedScenario({}, { owned: { nanites: 3 } });
  strike(Object.assign(player, { hull: 10 }));
  fly({}, seconds(2));
  expect(player.hull).toBe(10);
});

const SOLIDS = [
  ...ROCK_KINDS.map((kind) => [kind, (x, y) => rockAt(kind, x, y, kind === 'mine' ? 13 : 74)]),
  ...[...CRAFT_KINDS, 'freighter'].map((model) => [
    model,
    (x, y) => craftAt(model === 'fixture' ? 'capstan' : model, x, y),
  ]),
  ['raider', dummyAt],
];

describe.each([
  ['cruise', false],
  ['turbo', true],
])('at %s, Evasive Thrusters steer every ship', (_, turbo) => {
  test.each(SOLIDS)('round a %s, in Anchorage, Obsidian and Rime', (__, place) => {
    const touched = [];
    for (const [ship, world, y] of SHIP_NAMES.flatMap((one) => [
      [one, 1, 0],
      [one, 5, 20],
      [one, 6, -3],
    ])) {
      const { thing, player, fly, events } = outfittedScenario(
        { thing: place(1100, y) },
        { owned: { evasive: 1 }, ship, world },
      );
      for (let tick = 0; tick < seconds(12) && player.x < 1300; tick++) fly({ ...EAST, turbo });
      if (player.x < 1300 || events('bump').length + events('hit').length + lost(thing) > 0)
        touched.push([ship, world]);
    }
    expect(touched).toEqual([]);
  });
});

test.each([
  ['scout', 1],
  ['cruiser', 5],
  ['courier', 6],
])('with Evasive Thrusters a %s turbos blind through world %i without a crash', (ship, world) => {
  const runWith = (owned, side) => {
    const { player, moveTo, wait, events } = campaignScenario({ ship, world, owned });
    moveTo(offset(ORIGIN, side, 300));
    wait(5, { ...quantiseStick(offset(ORIGIN, side, 1)), turbo: true });
    const crashes = events('hit', player).filter(({ cause }) => cause === 'crash');
    return { crashes: crashes.length, metres: distance(player, ORIGIN) };
  };
  // The thrusters are no help in a black hole, which is not solid and drags things together.
  const missesHoles = (side) =>
    originalMap(world).wells.every((well) => sweep({ ...ORIGIN, radius: 0 }, offset(ORIGIN, side, 4000), well) > 1);
  const runs = seeds(6, 40)
    .filter(missesHoles)
    .map((side) => runWith({ evasive: 1 }, side));
  expect(runs.filter(({ crashes, metres }) => crashes > 0 || metres < 1500)).toEqual([]);
  expect(seeds(6, 6).some((side) => runWith({}, side).crashes > 0)).toBe(true);
});

test('each ship is the best, or the cheapest, at what its text names', () => {
  const best = (measure) => SHIP_NAMES.toSorted((a, b) => measure(b) - measure(a))[0];
  const gunsOn = (ship) => {
    const { pilot, order } = campaignScenario({ ship, salvage: 1e5 });
    order({ type: 'dock' });
    for (const fitting of GUN_NAMES) order({ type: 'improve', fitting });
    return pilot.fitted.length;
  };
  expect({
    cheapest: best((ship) => -SHIPS[ship].price),
    fastest: best((ship) => flown({}, {}, 5, { ship, command: EAST }).player.x),
    nimblest: best((ship) => -flown({}, {}, 0.1, { ship, command: EAST }).player.heading),
    roomiest: best((ship) => maxUnitsToBuy(campaignScenario({ ship, salvage: 1e5 }).campaign, 'ferrite')),
    toughest: best((ship) => campaignScenario({ ship }).player.hull),
    guns: SHIP_NAMES.map(gunsOn),
  }).toEqual({
    cheapest: 'scout',
    fastest: 'courier',
    nimblest: 'interceptor',
    roomiest: 'prospector',
    toughest: 'cruiser',
    guns: [1, 2, 2, 2, 3, 4],
  });
});
