import { describe, expect, test } from 'vitest';
import { distance } from '@/engine/sim/vector';
import { siteNearestStation } from '@/games/campaign/devtools/fixtures';
import { cargoUnits } from '@/games/campaign/sim/economy/cargo';
import { dropSalvage } from '@/space/sim/pickups';
import { campaignScenario } from '../scenario';
import { STURDY, wingScenario } from './wing-scenario';

const total = (events) => events.reduce((sum, { damage }) => sum + damage, 0);

/** The damage that the pilot takes from two gunboats that cannot be killed. */
function damageUnderFire(crew) {
  const scene = wingScenario(crew);
  Object.assign(scene.player, STURDY);
  for (const id of crew) Object.assign(scene.craftOf(id), STURDY);
  for (const y of [-60, 60]) scene.raider('shooter', 300, y, { ...STURDY, preyId: scene.player.id });
  scene.wait(24);
  return { scene, damage: total(scene.events('hit', scene.player)) };
}

describe('a wingman’s habit', () => {
  test.each([
    ['tansy', 60],
    ['odo', 0],
  ])('of salvage far out of the magnet’s reach, %s brings in %i', (id, brought) => {
    const { flight, player, kit, wait } = wingScenario([id]);
    dropSalvage(flight, { x: player.x + 600, y: player.y }, 60);
    wait(6);
    expect(kit.salvage - 20).toBe(brought);
  });

  test('Odo throws a raider back from the pilot', () => {
    const { raider, player, until, news, wait } = wingScenario(['odo']);
    const chaser = raider('chaser', 260, 0, STURDY);
    until(() => news('habit').length > 0, 3);
    const before = distance(chaser, player);
    wait(0.5);
    expect(distance(chaser, player)).toBeGreaterThan(before + 120);
  });

  test('Marl digs only while the drones are out, takes from the rocks’ reserves, and never overfills the hold', () => {
    const at = siteNearestStation(campaignScenario().campaign, 'field');
    const dig = (crew) => {
      const scene = wingScenario(crew, { rocks: true, at });
      scene.wait(5);
      expect(cargoUnits(scene.campaign)).toBe(0);
      scene.order({ type: 'drones' });
      const seconds = scene.until(() => cargoUnits(scene.campaign) >= 20, 90);
      scene.wait(8);
      expect(cargoUnits(scene.campaign)).toBe(20);
      expect(Object.values(scene.record.mined).reduce((sum, units) => sum + units)).toBe(20);
      return seconds;
    };
    expect(dig(['marl'])).toBeLessThan(dig(['odo']) * 0.8);
  });

  test('Zia refills a shield that is under fire, and then has to rest', () => {
    const { player, step } = wingScenario(['zia']);
    const shieldAfter = (ticks) => {
      player.shield = 0;
      for (let tick = 0; tick < ticks; tick++) {
        player.calmTicks = 0;
        step();
      }
      return player.shield;
    };
    expect(shieldAfter(180)).toBeGreaterThan(player.maxShield / 2);
    expect(shieldAfter(180)).toBe(0);
  });

  test('Corvin hits a raider that is far beyond the other guns', () => {
    const damageBy = (id) => {
      const scene = wingScenario([id]);
      const target = scene.dummy(540, 0, STURDY);
      scene.wait(1.5);
      return total(scene.events('hit', target));
    };
    expect([damageBy('corvin'), damageBy('tansy')]).toEqual([30, 0]);
  });

  test('Edda mends whoever is worst hurt, a share at a time', () => {
    const { player, craftOf, wait } = wingScenario(['edda', 'odo']);
    player.hull = 30;
    craftOf('odo').hull = 120;
    wait(5);
    expect(player.hull).toBeCloseTo(42, 0);
    expect(craftOf('odo').hull).toBe(120);
  });

  test.each(['pyke', 'wren', 'glim'])('%s keeps fire off the pilot, but not all of it', (id) => {
    const { damage } = damageUnderFire([id]);
    expect(damage).toBeLessThan(damageUnderFire(['tansy']).damage * 0.75);
    if (id !== 'glim') expect(damage).toBeGreaterThan(0);
  });

  test('Pyke shades the pilot from a flare', () => {
    const burns = (id) => {
      const scene = wingScenario([id], { world: 7, at: { x: 900, y: 0 } });
      Object.assign(scene.player, STURDY);
      scene.until(() => scene.events('flare').length > 0, 90);
      return scene.events('hit', scene.player).filter(({ cause }) => cause === 'flare').length;
    };
    expect([burns('pyke'), burns('tansy')]).toEqual([0, 1]);
  });

  test('Wren lets the raiders go again, and leaves alone one that is after something else', () => {
    const { raider, craftOf, wait } = wingScenario(['wren', 'odo']);
    for (const id of ['wren', 'odo']) Object.assign(craftOf(id), STURDY);
    const free = raider('shooter', 250, 0, STURDY);
    const busy = raider('shooter', -250, 0, { ...STURDY, preyId: craftOf('odo').id });
    wait(1);
    expect([free.preyId, busy.preyId]).toEqual([craftOf('wren').id, craftOf('odo').id]);
    wait(5);
    expect(free.preyId).toBe(0);
  });

  test('the shots that Glim eats charge the pulse', () => {
    expect(damageUnderFire(['glim']).scene.kit.pulseCharge).toBeGreaterThanOrEqual(0.75);
  });

  test('Bram’s salvo goes for the crowd, and hurts all of it', () => {
    const scene = wingScenario(['bram']);
    scene.dummy(-330, 0, STURDY);
    const crowd = [-40, 40].map((y) => scene.dummy(330, y, STURDY));
    scene.wait(2.5);
    const blasted = scene.events('hit').filter(({ cause, target }) => cause === 'blast' && target.kind === 'raider');
    expect(new Set(blasted.map(({ target }) => target))).toEqual(new Set(crowd));
  });

  test('Nix slows, silences and unshields the toughest raider', () => {
    const scene = wingScenario(['nix']);
    const tank = scene.raider('tank', 200, 0, STURDY);
    scene.wait(3.5);
    expect(tank).toMatchObject({ shield: 0, slowedTicks: 2 });
    expect(scene.events('fire').filter(({ side }) => side === 'raider')).toEqual([]);
  });

  test('Sable runs down the raider that is hurt, and not the one that is whole', () => {
    const { dummy, wait, flight } = wingScenario(['sable']);
    const whole = dummy(0, 400, STURDY);
    dummy(0, -430, { hull: 30, maxHull: 100 });
    wait(1);
    expect(flight.raiders).toEqual([whole]);
  });
});
