// The damage table, and a hit's way through guard, shield and armour.

import { describe, expect, test } from 'vitest';
import { DAMAGE_TABLE } from '@/space/content/damage-table';
import { BASE_RULES } from '@/space/content/base-rules';
import { RAIDERS } from '@/space/content/raiders';
import { WORLDS } from '@/space/content/worlds';
import { GRACE_TICKS, applyDamage } from '@/space/sim/damage';
import { emptyEntities } from '@/space/sim/spawn';
import { addShot } from '@/space/sim/shots';
import { DAMAGE_CAUSES } from '@/space/sim/state';
import { arcade } from '@/games/arcade/sim/game';
import { arcadeFlightSetup } from '@/games/arcade/sim/flight-setup';
import { settingFor } from '@/games/campaign/sim/flight-rules';
import { showsHealthBar } from '@/space/view/overlays';
import { craftAt, dummyAt, EAST, raiderAt, rockAt, scenario, seconds } from './scenario';
import { GADGET_REFUSALS } from '@/space/text/refusals';

// The law, written out again here so that a change to the table has to be meant.
const LAW = {
  player: [({ state }) => state.player, 'pass', 'damage', 'readout'],
  raider: [dummyAt(0, 900), 'damage', 'stop', 'bar'],
  flagship: [raiderAt('tollkeeper', 0, 900), 'damage', 'stop', 'top'],
  asteroid: [rockAt('asteroid', 0, 900), 'damage', 'stop', 'bar'],
  ore: [rockAt('ore', 0, 900), 'damage', 'stop', 'bar'],
  debris: [rockAt('debris', 0, 900), 'damage', 'damage', 'bar'],
  wreck: [rockAt('wreck', 0, 900), 'damage', 'damage', 'bar'],
  ice: [rockAt('ice', 0, 900), 'damage', 'damage', 'bar'],
  mine: [rockAt('mine', 0, 900), 'damage', 'damage', 'bar'],
  cliff: [rockAt('cliff', 0, 900), 'damage', 'stop', 'bar'],
  turret: [rockAt('turret', 0, 900), 'damage', 'damage', 'bar'],
  plate: [rockAt('plate', 0, 900), 'damage', 'damage', 'bar'],
  puck: [rockAt('puck', 0, 900), 'stop', 'stop', 'ring'],
  outpost: [craftAt('outpost', 0, 900), 'pass', 'damage', 'always'],
  platform: [craftAt('platform', 0, 900), 'pass', 'damage', 'always'],
  transport: [craftAt('transport', 0, 900), 'pass', 'damage', 'always'],
  freighter: [craftAt('convoy', 0, 900), 'pass', 'damage', 'always'],
  robot: [craftAt('robot', 0, 900), 'pass', 'damage', 'always'],
  leviathan: [craftAt('leviathan', 0, 900), 'stop', 'stop', 'none'],
  civilian: [craftAt('civilian', 0, 900), 'pass', 'damage', 'bar'],
  drone: [craftAt('drone', 0, 900), 'pass', 'damage', 'bar'],
  wingman: [craftAt('wingman', 0, 900), 'pass', 'damage', 'bar'],
  sentry: [craftAt('sentry', 0, 900), 'pass', 'damage', 'bar'],
  rival: [craftAt('rival', 0, 900), 'pass', 'damage', 'bar'],
  station: [craftAt('station', 0, 900), 'stop', 'stop', 'ring'],
  fixture: [craftAt('relay', 0, 900, { kind: 'fixture' }), 'stop', 'stop', 'ring'],
  pylon: [rockAt('pylon', 0, 900), 'stop', 'stop', 'ring'],
};

function shoot(place, side, rules = {}) {
  const { thing, state, fly, events } = scenario({ thing: place }, { rules });
  const from = { x: thing.x - 150, y: thing.y, direction: 0 };
  const shot = addShot({ state }, { id: -1, kind: side }, { ...RAIDERS.shooter.gun, speed: 1500, range: 900 }, from);
  fly({}, seconds(0.2));
  const effect = state.shots.includes(shot) ? 'pass' : events('hit', thing).length > 0 ? 'damage' : 'stop';
  return { thing, effect };
}

const effectsOn = (place, rules) => ['player', 'raider'].map((side) => shoot(place, side, rules).effect);

describe.each(Object.keys(DAMAGE_TABLE))('%s', (kind) => {
  const [place, fromPlayer, fromRaider, health] = LAW[kind];

  test('takes each side’s fire as the law says', () => {
    expect(effectsOn(place)).toEqual([fromPlayer, fromRaider]);
    expect(DAMAGE_TABLE[kind].health).toBe(health);
  });

  test('has a bar always or once hit, if the law gives it one', () => {
    expect(showsHealthBar(DAMAGE_TABLE, scenario({ thing: place }).thing)).toBe(health === 'always');
    const side = fromPlayer === 'pass' ? 'raider' : 'player';
    expect(showsHealthBar(DAMAGE_TABLE, shoot(place, side).thing)).toBe(health === 'bar' || health === 'always');
  });
});

test.each(WORLDS.map(({ key }, index) => [key, index + 1]))(
  'in the campaign’s %s the player’s fire stops on ore, and raiders wear rocks only where that is the law',
  (name, world) => {
    const { damage } = settingFor(world, { ship: 'scout', owned: {}, fitted: [] }).rules;
    const wear = ['dustfall', 'obsidian'].includes(name) ? 'damage' : 'stop';
    const changed = { ore: ['stop', wear], asteroid: ['damage', wear] };
    for (const [kind, [place, ...effects]] of Object.entries(LAW)) {
      expect([kind, ...effectsOn(place, { damage })]).toEqual([kind, ...(changed[kind] ?? effects.slice(0, 2))]);
    }
  },
);

test.each(WORLDS.map(({ key }, index) => [key, index + 1]))(
  'in the arcade’s %s the player’s fire breaks ore, raiders wear rocks only where that is the law, and all fire stops on the depot',
  (name, world) => {
    const { damage } = arcadeFlightSetup(arcade.create({ seed: 1, world })).rules;
    const wear = ['dustfall', 'obsidian'].includes(name) ? 'damage' : 'stop';
    const cover = ['obsidian', 'cinder'].includes(name) ? 'stop' : 'damage';
    const changed = { ore: ['damage', wear], asteroid: [cover, wear] };
    for (const [kind, [place, ...effects]] of Object.entries(LAW)) {
      expect([kind, ...effectsOn(place, { damage })]).toEqual([kind, ...(changed[kind] ?? effects.slice(0, 2))]);
    }
    expect(effectsOn(craftAt('depot', 0, 900), { damage })).toEqual(['stop', 'stop']);
  },
);

test('the guns’ hits glance off the Leviathan, and the convoy’s freighter has 300 hull', () => {
  const { fly, events, freighter } = scenario(
    { beast: craftAt('leviathan', 0, 300), freighter: craftAt('convoy', 0, -900) },
    { armed: true },
  );
  fly({}, seconds(1));
  expect([events('deflect').length > 0, events('hit').length, freighter.maxHull]).toEqual([true, 0, 300]);
});

test.each(['station', 'pylon', 'puck', 'leviathan'])('nothing destroys a %s', (kind) => {
  const { thing } = scenario({ thing: LAW[kind][0] });
  for (const cause of DAMAGE_CAUSES)
    applyDamage({ state: emptyEntities(), rules: BASE_RULES, events: [] }, thing, { x: 0, y: 0, damage: 1e6, cause });
  expect(thing.hull).toBe(thing.maxHull);
});

const strike = (ship, damage) =>
  applyDamage({ state: emptyEntities(), rules: BASE_RULES, events: [] }, ship, { x: 0, y: 0, damage, cause: 'shot' });

test('damage meets shield, then armour, then hull', () => {
  const { tank } = scenario({ tank: raiderAt('tank', 0, 900, { shield: 10, armour: 2, hull: 100 }) });
  strike(tank, 6);
  expect([tank.shield, tank.hull]).toEqual([4, 100]);
  strike(tank, 16);
  expect([tank.shield, tank.hull]).toEqual([0, 90]);
});

test('a hit gives the player a moment’s grace, and the shield refills when left alone', () => {
  const { player, fly } = scenario();
  strike(player, 10);
  strike(player, 10);
  fly({}, GRACE_TICKS);
  strike(player, 10);
  fly({}, seconds(2));
  expect(player.shield).toBe(player.maxShield - 20);
  fly({}, seconds(3));
  expect(player.shield).toBe(player.maxShield);
});

test.each(['ore', 'debris'])('%s breaks under the guns, and its salvage is drawn to a ship that comes near', (kind) => {
  const { rock, state, kit, fly } = scenario({ rock: rockAt(kind, 280, 0, 30) }, { armed: true });
  fly({ aim: rock.id }, seconds(4));
  expect([state.rocks.length, kit.salvage]).toEqual([0, 0]);
  fly(EAST, seconds(3));
  expect(kit.salvage).toBe(rock.salvage);
  expect(kit.salvage).toBeGreaterThan(0);
});

test('a repair kit mends the hull; on a whole hull, or with none left, it is refused and says why', () => {
  const { player, kit, fly, events } = scenario();
  fly({ repair: true });
  expect(kit.supplies.repair).toBe(1);
  player.hull = 20;
  fly({ repair: true });
  fly({ repair: true });
  expect([player.hull, kit.supplies.repair]).toEqual([65, 0]);
  expect(events('refused').map(({ reason }) => GADGET_REFUSALS[reason]())).toEqual([
    'The hull is whole',
    'No repair kits left',
  ]);
});
