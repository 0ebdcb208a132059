// The original maps, and where buildings may stand on them.

import { describe, expect, test } from 'vitest';
import { CRAFTS } from '@/space/content/crafts';
import { worldAt } from '@/space/content/worlds';
import { distance, gap, nearest, offset, ORIGIN } from '@/engine/sim/vector';
import { driftVelocityAt } from '@/space/sim/currents';
import { FIRST_BUILDING_ID, plotNear, whyCannotBuildAt } from '@/games/campaign/sim/economy/construction';
import { gatesOf, worldPathTo } from '@/games/campaign/sim/world/gates';
import { generateMap, originalMap, originalRocks, SHELTER } from '@/games/campaign/sim/world/map';
import { BERTH } from '@/games/campaign/sim/world/station';
import { EVERY_WORLD, sitesOf, campaignScenario } from './scenario';
import { galaxyEntryOf } from '@/games/campaign/content/galaxy';

const touching = (circles) => circles.filter((one, index) => circles.slice(0, index).some((two) => gap(one, two) <= 0));

test('the shelter is the station’s half size plus 400 m', () => {
  expect(SHELTER).toEqual({ x: 0, y: 0, radius: CRAFTS.station.radius + 400 });
});

describe.each(EVERY_WORLD)('%s', (_, world) => {
  const { radius, holes, clouds, law } = worldAt(world);
  const { sites, hazards, dangers } = originalMap(world);
  const rocks = originalRocks(world);

  test('is the same on every visit and in every campaign', () => {
    const [first, second] = [
      campaignScenario({ world, seed: 1 }),
      campaignScenario({ world: (world % 8) + 1, seed: 99 }),
    ];
    const seen = structuredClone(first.flight.rocks);
    first.wait(1);
    first.enter(world);
    second.enter(world);
    expect(seen.length).toBeGreaterThan(30);
    expect([first.flight.rocks, second.flight.rocks]).toEqual([seen, seen]);
    expect(generateMap(world)).toEqual(originalMap(world));
    expect(originalRocks(world)).toEqual(rocks);
  });

  test('is 6 to 14 km across, and holds all that its table names', () => {
    expect(2 * radius).toBeGreaterThanOrEqual(6000);
    expect(2 * radius).toBeLessThanOrEqual(14_000);
    expect([...sites, ...rocks].filter((thing) => distance(thing, ORIGIN) + thing.radius > radius)).toEqual([]);
    expect([hazards.holes, hazards.clouds, hazards.fences, hazards.gyres].map(({ length }) => length)).toEqual([
      holes + (law.greatHole ? 1 : 0),
      clouds,
      law.fences ?? 0,
      law.gyres ?? 0,
    ]);
    for (const kind of ['field', 'cache', 'wreck', 'beacon', 'post']) expect(sitesOf(world, kind)).not.toEqual([]);
    expect(rocks.at(-1).id).toBeLessThan(FIRST_BUILDING_ID - 1);
  });

  test('has gates that lead back, and a way to every other world', () => {
    expect(gatesOf(world).map(({ to }) => to)).toEqual(galaxyEntryOf(world).gates);
    for (const to of galaxyEntryOf(world).gates) expect(galaxyEntryOf(to).gates).toContain(world);
    const { campaign } = campaignScenario({ world });
    for (const [, goal] of EVERY_WORLD) {
      const way = [world, ...worldPathTo(campaign, goal)];
      expect(way.at(-1)).toBe(goal);
      way.slice(1).forEach((next, index) => expect(galaxyEntryOf(way[index]).gates).toContain(next));
    }
  });

  test('has something worth a stop within 1 km of any point', () => {
    let farthest = 0;
    for (let out = radius; out > 0; out -= 70) {
      for (let along = 0; along < 2 * Math.PI * out; along += 70) {
        const at = offset(ORIGIN, along / out, out);
        // The great hole is more than 2 km across, and whoever is in its well has found it.
        if (dangers.some((zone) => zone.radius > 1000 && distance(zone, at) < zone.radius)) continue;
        farthest = Math.max(farthest, distance(at, nearest(at, sites)));
      }
    }
    expect(farthest).toBeLessThanOrEqual(1000);
  });

  test('keeps hazards apart, and all of them, the fields and the rocks out of the shelter', () => {
    const stops = sites.filter(({ kind }) => kind !== 'hole' && kind !== 'cloud');
    expect(touching([...dangers, ...stops])).toEqual([]);
    expect(touching(rocks)).toEqual([]);
    const streams = hazards.gyres.map((gyre) => ({ ...gyre, radius: gyre.radius + gyre.halfWidth }));
    const pulls = hazards.holes.map((hole) => ({ ...hole, radius: hole.reach }));
    const barred = [...hazards.clouds, ...pulls, ...streams, ...sitesOf(world, 'field'), ...rocks];
    for (const gate of gatesOf(world)) expect(driftVelocityAt(hazards, gate)).toEqual(ORIGIN);
    expect(barred.filter((thing) => gap(thing, SHELTER) < 0)).toEqual([]);
  });

  test('has room at every field for an outpost and a platform', () => {
    const { campaign, record, moveTo, order } = campaignScenario({ world, salvage: 1e6 });
    for (const field of sitesOf(world, 'field')) {
      moveTo(offset(field, 1, 120));
      for (const kind of ['outpost', 'platform']) {
        expect(order({ type: 'build', kind, ...plotNear(campaign, kind, field) })).toBeUndefined();
      }
      expect(record.buildings.map(({ x, y }) => distance({ x, y }, field) < 500)).toEqual([true, true]);
      for (const { id } of record.buildings) order({ type: 'dismantle', id });
    }
  });

  test('lets a platform stand no nearer than 200 m beyond the shelter', () => {
    const { campaign, moveTo } = campaignScenario({ world });
    const nearestMetres = SHELTER.radius + 200 + CRAFTS.platform.radius;
    const answersAt = (metres) =>
      Array.from({ length: 12 }, (__, side) => {
        moveTo(offset(ORIGIN, side / 2, -BERTH.y + 200));
        return whyCannotBuildAt(campaign, 'platform', offset(ORIGIN, side / 2, metres));
      });
    expect(new Set(answersAt(nearestMetres - 1))).toEqual(new Set(['nearStation']));
    expect(answersAt(nearestMetres + 1)).toContain(null);
  });
});
