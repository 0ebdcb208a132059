// The board, and the ranks that its contracts help to earn.

import { expect, test } from 'vitest';
import { JOB_KINDS } from '@/games/campaign/content/jobs';
import { MERIT_REWARDS, RANKS } from '@/games/campaign/content/ranks';
import { distance } from '@/engine/sim/vector';
import { offeredContracts } from '@/games/campaign/sim/jobs/contract-board';
import { assignmentStart } from '@/games/campaign/sim/jobs/assignments';
import { BERTH } from '@/games/campaign/sim/world/station';
import { jobRouteOf } from '@/games/campaign/sim/jobs/runner';
import { JOB_SITE_COUNT } from '@/games/campaign/sim/jobs/routes';
import { EVERY_WORLD, campaignScenario, cardOf } from '@tests/games/campaign/scenario';
import { arrivedIn, atStoryJob, STORY_JOBS } from '@tests/games/campaign/job-scenario';
import { play } from '@tests/games/campaign/bot-playthrough';
import { LONG } from '@tests/space/sim/scenario';
import { CURRENT_RULESET } from '@/games/campaign/content/rulesets';
import { CHAPTERS, jumpToBeat } from '@/games/campaign/devtools/fixtures';
import { currentMap } from '@/games/campaign/sim/world/current-map';
import { marketOf } from '@/games/campaign/content/goods';

/** Docked, with the story's chapters in this world behind the pilot, so that the board offers all that it ever does. */
function atBoard(world, number) {
  const trip = arrivedIn(world, number + 1);
  jumpToBeat(trip.campaign, CHAPTERS.findLastIndex((chapter) => chapter.world === world) + 1);
  trip.pilot.following = null;
  trip.campaign.story.closed = true;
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
  const [{ pay, id }] = offeredContracts(campaign);
  expect(order({ type: 'sign', notice: 0 })).toBeUndefined();
  let paid = 0;
  const watch = (events) => (paid += events.filter(({ own }) => own?.stage === 'won').length * pay);
  expect(play(campaign, () => pilot.contracts.length === 0, 15, { watchTicks: 31, watch }).faults).toEqual([]);
  expect([paid, pilot.rewards >= pay, order({ type: 'begin', id })]).toEqual([pay, true, 'There is no such job']);
});

test.each(EVERY_WORLD)('in %s every route that a contract could take keeps out of holes and clouds', (_, world) => {
  const { wells, hazards } = currentMap({ ruleset: CURRENT_RULESET, world });
  for (const kind of ['scan', 'courier', 'recover', 'escort', 'survey']) {
    const stops = Array.from({ length: JOB_SITE_COUNT }, (__, site) =>
      jobRouteOf(world, { kind, site, count: 4, foes: 1 }, CURRENT_RULESET),
    ).flat();
    const barred = stops.filter((stop) =>
      [...wells, ...hazards.clouds].some((zone) => distance(zone, stop) < zone.radius),
    );
    expect([stops.length >= 4 * JOB_SITE_COUNT, barred]).toEqual([true, []]);
  }
});

function kindsOffered({ campaign, record }) {
  return Array.from({ length: JOB_KINDS.length }, (_, number) => {
    record.notices = [number];
    return offeredContracts(campaign)[0].job;
  });
}

test('a board offers every kind in time, but nothing that is out of reach or that the story has not met', () => {
  expect(new Set(kindsOffered(atBoard(8, 0)).map(({ kind }) => kind))).toEqual(new Set(JOB_KINDS));
  const first = kindsOffered(campaignScenario()).map(({ kind }) => kind);
  expect(JOB_KINDS.filter((kind) => !first.includes(kind))).toEqual(['trade', 'flagship', 'lure']);
  const holeless = atBoard(2, 0);
  jumpToBeat(holeless.campaign, CHAPTERS.length);
  expect(kindsOffered(holeless).filter(({ kind }) => kind === 'lure')).toEqual([]);
  expect(marketOf(1).makes).toContain(kindsOffered(holeless).find(({ good }) => good).good);
});

test('three are held at a time, each signing brings a new notice, and one can be torn up or paid out anywhere', () => {
  const trip = atBoard(1, 0);
  const { campaign, pilot, order, kit } = trip;
  const refusals = [0, 0, 2, 1].map((notice) => order({ type: 'sign', notice }));
  expect(refusals).toEqual([undefined, undefined, undefined, 'Three contracts at a time']);
  expect(new Set([...pilot.contracts, ...offeredContracts(campaign)].map(({ id }) => id)).size).toBe(6);
  const [kept, ...torn] = pilot.contracts;
  for (const { id } of torn) order({ type: 'abandon', id });
  expect([pilot.contracts, pilot.contractId, pilot.rewards]).toEqual([[kept], kept.id, 0]);
  const merit = pilot.merit;
  play(campaign, () => pilot.contracts.length === 0, 10);
  expect(pilot.merit).toBeGreaterThanOrEqual(merit + MERIT_REWARDS.contract);
  trip.enter(2);
  const [owed, salvage] = [pilot.rewards, kit.salvage];
  expect([order({ type: 'dock' }), order({ type: 'collect' }), order({ type: 'collect' })].at(-1)).toBe(
    'Nothing to collect',
  );
  expect([owed >= kept.pay, kit.salvage]).toEqual([true, salvage + owed]);
});

test('a rank licenses ships, guns and tiers, and a refusal names it and costs nothing', () => {
  const { pilot, kit, order } = campaignScenario({ salvage: 1e5, owned: { cannon: 2 } });
  const orders = [
    { type: 'ship', ship: 'gunship' },
    { type: 'improve', fitting: 'rail' },
    { type: 'improve', fitting: 'cannon' },
  ];
  order({ type: 'dock' });
  pilot.merit = 0;
  expect([...orders.map(order), kit.salvage]).toEqual([
    'Needs rank: Captain',
    'Needs rank: Ranger',
    'Needs rank: Ranger',
    1e5,
  ]);
  pilot.merit = RANKS.find(({ id }) => id === 'captain').merit;
  expect(orders.map(order)).toEqual([undefined, undefined, undefined]);
});

test('where a gate asks for what is not yet licensed, the card leads through contracts to the rank', () => {
  const { campaign, pilot, order } = campaignScenario({
    world: 4,
    salvage: 5000,
    owned: { cannon: 2, evasive: 1, bank: 2 },
  });
  pilot.merit = RANKS.find(({ tier }) => tier === 3).merit - MERIT_REWARDS.contract;
  pilot.reached = { explorer: 16, prospector: 16 };
  order({ type: 'voyage', world: 6 });
  expect(cardOf(campaign)).toBe('Sign a contract');
  expect(play(campaign, () => campaign.world === 6, 12).faults).toEqual([]);
});

const onStoryJob = (kind) => atStoryJob(STORY_JOBS.find(({ chapter, job }) => chapter > 0 && job.kind === kind));

function withContract(trip, kind) {
  const job = { kind, site: 7, count: 2, foes: 1 };
  const contract = { id: 99, world: trip.campaign.world, job, failures: 0, sold: 0, pay: 100 };
  trip.pilot.contracts.push(contract);
  return contract;
}

test('a trade keeps what it has sold while another job is flown, and selling back what was bought there is nil', () => {
  const trip = onStoryJob('trade');
  const { campaign, pilot, order, wait, moveTo } = trip;
  moveTo(BERTH);
  order({ type: 'dock' });
  order({ type: 'buy', good: 'rations', units: 4 });
  wait(150);
  pilot.cargo.rations += 5;
  order({ type: 'sell', good: 'rations', units: 9 });
  expect(campaign.attempt.state.sold).toBe(5);
  order({ type: 'dock' });
  moveTo(assignmentStart(withContract(trip, 'survey')));
  expect([order({ type: 'dock' }), campaign.attempt.id]).toEqual([undefined, 99]);
  order({ type: 'abandon', id: 99 });
  order({ type: 'begin', id: 0 });
  expect(campaign.attempt).toMatchObject({ id: 0, state: { sold: 5 } });
});

test('giving up the story’s race leaves the card on it, and R at its ring then begins it again', () => {
  const trip = onStoryJob('race');
  const { campaign, pilot, order, until, moveTo } = trip;
  withContract(trip, 'survey');
  until(() => campaign.attempt, 1);
  const start = assignmentStart(campaign.attempt);
  order({ type: 'abandon', id: 0 });
  moveTo(start);
  expect([pilot.contractId, campaign.attempt, order({ type: 'dock' }), campaign.attempt?.id]).toEqual([
    0,
    null,
    undefined,
    0,
  ]);
});

test('no job begins unasked for a battered ship, and no hunt is won by flying away from the pack', () => {
  const battered = onStoryJob('defend');
  battered.player.hull = 20;
  battered.wait(1);
  expect([battered.campaign.attempt, cardOf(battered.campaign)]).toEqual([null, 'Dock to repair']);
  const { wait, moveTo, events } = atStoryJob(STORY_JOBS[1]);
  wait(1.5);
  moveTo({ x: 0, y: 2400 });
  wait(1);
  expect(events('job').at(-1)).toMatchObject({ stage: 'failed', notice: 'leftPack' });
});
