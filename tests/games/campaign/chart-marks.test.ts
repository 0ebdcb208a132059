// What the world chart shows and keeps back, which mark a tap means, and where labels go.

import { signal } from '@preact/signals';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { distance, offset, ORIGIN } from '@/engine/sim/vector';
import { busyCampaign } from '@/games/campaign/devtools/lamp-fixtures';
import { findsIn, updateFindRecord } from '@/games/campaign/sim/discovery/queries';
import { lampPlaceOf } from '@/games/campaign/sim/lamps/queries';
import { liftFog } from '@/games/campaign/sim/world/exploration';
import { ChartView } from '@/games/campaign/ui/charts/chart-view';
import { destinationsOf, markTapped } from '@/games/campaign/ui/charts/destinations';
import { layOutLabels } from '@/games/campaign/ui/charts/label-layout';
import { SEEDED } from '@tests/space/sim/scenario';
import { campaignScenario } from './scenario';

const marksOf = (campaign, ...kinds) => destinationsOf(campaign).filter(({ kind }) => kinds.includes(kind));

test('a find is on the chart as a rumour that is off its place, and by name only once it is seen', () => {
  const { campaign } = campaignScenario();
  const [{ id, place }] = findsIn(campaign);
  const shown = () => marksOf(campaign, 'find', 'rumour');
  liftFog(campaign, ORIGIN, Infinity);
  expect(shown()).toEqual([]);
  updateFindRecord(campaign, id, { rumoured: true });
  expect(shown()).toMatchObject([{ kind: 'rumour', name: expect.stringMatching(/^Rumour: /) }]);
  expect(distance(shown()[0], place)).toBeGreaterThan(300);
  updateFindRecord(campaign, id, { seen: true });
  expect(shown()).toMatchObject([{ kind: 'find', x: place.x, y: place.y, label: shown()[0].name }]);
  updateFindRecord(campaign, id, { outcome: 'any' });
  expect(shown()).toMatchObject([{ kind: 'find', state: 'done' }]);
});

test('the chart shows what is lit, built and signed in this world, and a siege', () => {
  const campaign = busyCampaign();
  const { world } = campaign;
  liftFog(campaign, ORIGIN, Infinity);
  expect(marksOf(campaign, 'lamp', 'battle')).toMatchObject([{ name: 'The Tidewheel', level: 2, state: 'lit' }]);
  expect(marksOf(campaign, 'lamp')[0].text).toMatch(/^Lit\. Its next stage wants [\d,]+ Tidesalt, 50 Parts\.$/);
  expect(marksOf(campaign, 'beacon').filter(({ state }) => state === 'lit')).toHaveLength(2);
  expect(marksOf(campaign, 'built')).toHaveLength(campaign.worlds[world - 1].buildings.length);
  expect(marksOf(campaign, 'transport')).toMatchObject([{ text: expect.stringContaining('to the lamp') }]);
  expect(marksOf(campaign, 'job')).toMatchObject([{ name: 'Run the parcel', text: expect.stringContaining('420') }]);
  campaign.siege.targets = [world];
  expect(marksOf(campaign, 'lamp', 'battle')).toMatchObject([{ state: 'alarm' }, { name: 'The siege' }]);
});

test('under the first release’s rules the chart has no lamp', () => {
  expect(marksOf({ ...campaignScenario().campaign, ruleset: 'original' }, 'lamp')).toEqual([]);
});

test('a tap means the nearest mark, and again each other in the crowd; else open space, within the world', () => {
  const campaign = busyCampaign();
  const [outpost] = marksOf(campaign, 'built');
  const tap = { ...outpost, radius: 400 };
  const crowd = destinationsOf(campaign).filter((mark) => distance(mark, tap) < tap.radius);
  const tapped = [markTapped(campaign, tap)];
  while (tapped.length <= crowd.length) tapped.push(markTapped(campaign, tap, tapped.at(-1)));
  expect(crowd.length).toBeGreaterThan(2);
  expect([tapped[0], tapped.at(-1)]).toEqual([outpost, outpost]);
  expect(tapped).toEqual(expect.arrayContaining(crowd));
  expect(markTapped(campaign, { ...offset(lampPlaceOf(2), 0, 50), radius: 1 }).name).toBe('Open space');
  expect(markTapped(campaign, { x: 9000, y: 0, radius: 400 })).toBeUndefined();
});

test('the chart opens spanning its frame, and cannot be dragged out of it', () => {
  const view = new ChartView(4000, signal(1), ORIGIN);
  view.fitTo({ x: 390, y: 600 });
  expect(view.pixelOf({ x: 0, y: -4000 }).y - view.pixelOf({ x: 0, y: 4000 }).y).toBeGreaterThan(570);
  view.press(1, ORIGIN);
  view.move(1, { x: 5000, y: 0 });
  expect([view.lift(1), Math.round(view.pixelOf({ x: -4000, y: 0 }).x)]).toEqual([false, 12]);
  expect(distance(view.placeAt(view.pixelOf({ x: 700, y: -90 })), { x: 700, y: -90 })).toBeLessThan(0.01);
});

test('labels stay inside the frame and off each other, and a lone one is always written', () => {
  const area = { x: 300, y: 400 };
  const label = fc.record({ x: fc.nat(area.x), y: fc.nat(area.y), text: fc.string({ minLength: 4, maxLength: 22 }) });
  const property = fc.property(fc.array(label, { minLength: 1, maxLength: 12 }), (labels) => {
    const halfWidth = ({ text }) => text.length * 3;
    const placed = layOutLabels(labels, area, 10);
    const meets = (a, b) => a !== b && Math.abs(a.x - b.x) < halfWidth(a) + halfWidth(b) && Math.abs(a.y - b.y) < 14;
    const inside = (a) => a.x >= halfWidth(a) && a.x <= area.x - halfWidth(a) && a.y >= 7 && a.y <= area.y - 7;
    expect(placed.filter((a) => !inside(a) || placed.some((b) => meets(a, b)))).toEqual([]);
    expect(layOutLabels(labels.slice(0, 1), area, 10)).toHaveLength(1);
  });
  fc.assert(property, SEEDED);
});
