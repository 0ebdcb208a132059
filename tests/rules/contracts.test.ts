// The board, and the ranks that its contracts help to earn.

import { expect, test } from 'vitest';
import { JOB_KINDS } from '../../src/content/jobs';
import { MERITS, RANKS } from '../../src/content/ranks';
import { CHAPTERS } from '../../src/content/story';
import { worldAt } from '../../src/content/worlds';
import { distance } from '../../src/core/vector';
import { noticesOf } from '../../src/modes/campaign/board';
import { stepOf } from '../../src/modes/campaign/guide/guide';
import { routeOf } from '../../src/modes/campaign/jobs';
import { mapOf } from '../../src/modes/campaign/map';
import { linesOf } from '../../src/modes/campaign/script';
import { SITES } from '../../src/modes/campaign/spots';
import { EVERY_WORLD, voyage } from './campaign';
import { arrivedIn } from './errands';
import { play } from './playing';
import { LONG } from './scenario';

/** Docked, with the story's chapters in this world behind the pilot, so that the board offers all that it ever does. */
function atBoard(world, number) {
  const trip = arrivedIn(world, number + 1);
  const { story } = trip.campaign;
  Object.assign(story, { chapter: CHAPTERS.findLastIndex((chapter) => chapter.world === world) + 1, closed: true });
  story.heard = linesOf(story).length;
  trip.record.notices = [number, number + 1, number + 2];
  trip.order({ type: 'dock' });
  return trip;
}

const NOTICES = EVERY_WORLD.flatMap(([name, world]) =>
  Array.from({ length: LONG ? 2 * JOB_KINDS.length : 2 }, (_, index) => [
    name,
    LONG ? index : index + 5 * world,
    world,
  ]),
);

test.each(NOTICES)('in %s the card leads through notice %i, which pays once', (_, number, world) => {
  const { campaign, pilot, order } = atBoard(world, number);
  const [{ pay, id }] = noticesOf(campaign);
  expect(order({ type: 'sign', notice: 0 })).toBeUndefined();
  let paid = 0;
  const watch = (events) => (paid += events.filter(({ own }) => own?.stage === 'won').length * pay);
  expect(play(campaign, () => pilot.contracts.length === 0, 15, { watchTicks: 31, watch }).faults).toEqual([]);
  expect([paid, pilot.rewards >= pay, order({ type: 'begin', id })]).toEqual([pay, true, 'There is no such job']);
});

test.each(EVERY_WORLD)('in %s every route that a contract could take keeps out of holes and clouds', (_, world) => {
  const { wells, hazards } = mapOf(world);
  for (const kind of ['scan', 'courier', 'recover', 'escort', 'survey']) {
    const stops = Array.from({ length: SITES }, (__, site) => routeOf(world, { kind, site, count: 4, foes: 1 })).flat();
    const barred = stops.filter((stop) =>
      [...wells, ...hazards.clouds].some((zone) => distance(zone, stop) < zone.radius),
    );
    expect([stops.length >= 4 * SITES, barred]).toEqual([true, []]);
  }
});

function kindsOffered({ campaign, record }) {
  return Array.from({ length: JOB_KINDS.length }, (_, number) => {
    record.notices = [number];
    return noticesOf(campaign)[0].job;
  });
}

test('a board offers every kind in time, but nothing that is out of reach or that the story has not met', () => {
  expect(new Set(kindsOffered(atBoard(8, 0)).map(({ kind }) => kind))).toEqual(new Set(JOB_KINDS));
  const first = kindsOffered(voyage()).map(({ kind }) => kind);
  expect(JOB_KINDS.filter((kind) => !first.includes(kind))).toEqual(['trade', 'flagship', 'lure']);
  const holeless = atBoard(2, 0);
  holeless.campaign.story.chapter = CHAPTERS.length;
  expect(kindsOffered(holeless).filter(({ kind }) => kind === 'lure')).toEqual([]);
  expect(worldAt(1).makes).toContain(kindsOffered(holeless).find(({ good }) => good).good);
});

test('three are held at a time, each signing brings a new notice, and one can be torn up or paid out anywhere', () => {
  const trip = atBoard(1, 0);
  const { campaign, pilot, order, kit } = trip;
  const refusals = [0, 0, 2, 1].map((notice) => order({ type: 'sign', notice }));
  expect(refusals).toEqual([undefined, undefined, undefined, 'Three contracts at a time']);
  expect(new Set([...pilot.contracts, ...noticesOf(campaign)].map(({ id }) => id)).size).toBe(6);
  const [kept, ...torn] = pilot.contracts;
  for (const { id } of torn) order({ type: 'abandon', id });
  expect([pilot.contracts, pilot.contractId, pilot.rewards]).toEqual([[kept], kept.id, 0]);
  const merit = pilot.merit;
  play(campaign, () => pilot.contracts.length === 0, 10);
  expect(pilot.merit).toBeGreaterThanOrEqual(merit + MERITS.contract);
  trip.enter(2);
  const [owed, salvage] = [pilot.rewards, kit.salvage];
  expect([order({ type: 'dock' }), order({ type: 'collect' }), order({ type: 'collect' })].at(-1)).toBe(
    'Nothing to collect',
  );
  expect([owed >= kept.pay, kit.salvage]).toEqual([true, salvage + owed]);
});

test('a rank licenses ships, guns and tiers, and a refusal names it and costs nothing', () => {
  const { pilot, kit, order } = voyage({ salvage: 1e5, owned: { cannon: 2 } });
  const wares = [
    { type: 'ship', ship: 'gunship' },
    { type: 'improve', fitting: 'rail' },
    { type: 'improve', fitting: 'cannon' },
  ];
  order({ type: 'dock' });
  pilot.merit = 0;
  expect([...wares.map(order), kit.salvage]).toEqual([
    'Needs rank: Captain',
    'Needs rank: Ranger',
    'Needs rank: Ranger',
    1e5,
  ]);
  pilot.merit = RANKS.find(({ name }) => name === 'Captain').merit;
  expect(wares.map(order)).toEqual([undefined, undefined, undefined]);
});

test('where a gate asks for what is not yet licensed, the card leads through contracts to the rank', () => {
  const { campaign, pilot, order } = voyage({ world: 4, salvage: 5000, owned: { cannon: 2, evasive: 1, bank: 2 } });
  pilot.merit = RANKS.find(({ tier }) => tier === 3).merit - MERITS.contract;
  pilot.reached = { explorer: 16, prospector: 16 };
  order({ type: 'voyage', world: 6 });
  expect(stepOf(campaign).text).toBe('Sign a contract');
  expect(play(campaign, () => campaign.world === 6, 12).faults).toEqual([]);
});
