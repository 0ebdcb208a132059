// No walls: help after two failures, a way past, another way to do a race or a stealth run, and advice for a weak ship.

import { describe, expect, test } from 'vitest';
import { createDice, pick } from '@/engine/sim/dice';
import { hashState } from '@/engine/sim/hash';
import { bearing, gap, minBy, offset, toward } from '@/engine/sim/vector';
import { AIDS, GUARD_BOAT } from '@/games/campaign/content/assists/aids';
import { JOB_KINDS } from '@/games/campaign/content/jobs';
import { isFork, OTHER_WAYS } from '@/games/campaign/content/story/other-ways';
import { scoutAt } from '@/games/campaign/devtools/assist-screens';
import { openOffer, storyShortfall } from '@/games/campaign/sim/assists/offers';
import { withAssistsConfig } from '@/games/campaign/sim/assists/step';
import { openFindsIn } from '@/games/campaign/sim/discovery/queries';
import { beginEncounter } from '@/games/campaign/sim/discovery/runner';
import { unspentSites } from '@/games/campaign/sim/guide/common-steps';
import { worldRecordOf } from '@/games/campaign/sim/state';
import { pausedFlight } from '@/space/sim/step';
import { settingOf } from '@/games/campaign/sim/flight-rules';
import { currentGuideStep } from '@/games/campaign/sim/guide/guide';
import { assignmentStart } from '@/games/campaign/sim/jobs/assignments';
import { clockOf } from '@/games/campaign/sim/jobs/runner';
import { executeOrder } from '@/games/campaign/sim/orders';
import { campaignScene } from '@/games/campaign/sim/scene';
import { storyAssignment, storyPosition } from '@/games/campaign/sim/story/queries';
import { BERTH } from '@/games/campaign/sim/world/station';
import { describeStatus } from '@/games/campaign/text/guide-steps';
import { quantiseStick } from '@/space/sim/command';
import { seconds, seeds } from '@tests/space/sim/scenario';
import { faultOfCard } from '../bot-playthrough';
import { atContract, atStoryJob, STORY_JOBS, storyJob } from '../job-scenario';
import { campaignScenario, cardOf, reloaded } from '../scenario';

const answer = (trip, action, id = 0) => trip.order({ type: 'assists', action, id });
const chooseWay = (trip, way) => trip.order({ type: 'assists', action: 'way', way });
const firstOfKind = (kind) => STORY_JOBS.find(({ job, chapter }) => chapter > 0 && job.kind === kind);

function failOnce(trip, id = 0) {
  if (!trip.campaign.attempt) trip.order({ type: 'begin', id });
  trip.campaign.attempt.ticks = seconds(1e4);
  trip.step();
}

/** A story job under way, after two failures, with its help taken or turned down. */
function retried(job, action) {
  const trip = atStoryJob(job);
  trip.campaign.story.failures = 2;
  expect(answer(trip, action)).toBeUndefined();
  trip.until(() => trip.campaign.attempt, 1);
  return trip;
}

describe('help', () => {
  test('is offered after two failures, and a way past after two more', () => {
    const trip = atStoryJob(storyJob('chartCurrents'));
    const { campaign } = trip;
    failOnce(trip);
    expect([cardOf(campaign), answer(trip, 'aid'), answer(trip, 'pass')]).toEqual([
      'Chart the currents',
      'No help is on offer',
      'No help is on offer',
    ]);
    failOnce(trip);
    expect(cardOf(reloaded(campaign))).toBe('Help is on offer');
    expect(trip.events('assists')).toEqual([{ type: 'assists', kind: 'offered', job: 'survey', aided: false }]);
    trip.step({ next: true });
    failOnce(trip);
    expect(cardOf(campaign)).toBe('Chart the currents');
    failOnce(trip);
    expect(cardOf(campaign)).toBe('There is a way past');
    trip.step({ next: true });
    expect([campaign.story.beat, campaign.story.failures, campaign.assists.answers]).toEqual(['towFerry', 0, []]);
  });

  test('that was turned down can still be had, and the card does not ask again at once', () => {
    const trip = retried(storyJob('chartCurrents'), 'alone');
    failOnce(trip);
    expect(cardOf(trip.campaign)).toBe('Chart the currents');
    expect(openOffer(trip.campaign, storyAssignment(trip.campaign))).toMatchObject({ kind: 'help', aided: false });
    expect(answer(trip, 'aid')).toBeUndefined();
  });

  test('every job of the story can be left to the others, for none of its own pay', () => {
    for (const job of STORY_JOBS) {
      const { campaign, pilot } = atStoryJob(job, 1, { atStart: false });
      const { chapter } = storyPosition(campaign);
      campaign.story.failures = 2;
      executeOrder(campaign, { type: 'assists', action: 'pass', id: 0 }, []);
      expect(campaign.story.beat).not.toBe(job.id);
      expect(pilot.rewards, job.id).toBe(storyPosition(campaign).chapter === chapter ? 0 : chapter.pay);
    }
  });

  test('a contract offers it too, and one that is left to the others pays nothing', () => {
    const trip = atContract(1, { kind: 'survey', site: 3, count: 3, foes: 0 });
    const [{ id }] = trip.pilot.contracts;
    failOnce(trip, id);
    failOnce(trip, id);
    expect(cardOf(trip.campaign)).toBe('Help is on offer');
    const { rewards, merit } = trip.pilot;
    expect(answer(trip, 'pass', id)).toBeUndefined();
    expect(trip.pilot).toMatchObject({ contracts: [], rewards, merit });
  });

  test.each(JOB_KINDS.filter((kind) => AIDS[kind].guards))('brings two guard boats to a %s, until it ends', (kind) => {
    const trip = retried(firstOfKind(kind), 'aid');
    const boats = () => trip.flight.crafts.filter(({ model }) => model === GUARD_BOAT).length;
    trip.step();
    expect(boats()).toBe(2);
    trip.order({ type: 'abandon', id: 0 });
    expect(boats()).toBe(0);
  });

  test.each(JOB_KINDS.filter((kind) => AIDS[kind].overcharge))('overcharges the ship for a %s only', (kind) => {
    const trip = retried(firstOfKind(kind), 'aid');
    const gains = () => {
      const plain = settingOf(trip.campaign);
      const { harm, gear } = withAssistsConfig(trip.campaign, plain).rules;
      return [gear.guns[0].damage / plain.rules.gear.guns[0].damage, harm / plain.rules.harm];
    };
    expect(gains()).toEqual([expect.closeTo(1.5), 0.4]);
    trip.order({ type: 'abandon', id: 0 });
    expect(gains()).toEqual([1, 1]);
  });

  /** What `measure` gives without the help, and with it. */
  const compared = (id, measure) => ['alone', 'aid'].map((action) => measure(retried(storyJob(id), action)));

  test('doubles a trade’s time', () => {
    const [alone, aided] = compared(
      'bringInRations',
      ({ campaign }) => clockOf(campaign, campaign.attempt).secondsLeft,
    );
    expect(aided / alone).toBeCloseTo(2, 1);
  });

  test('puts out about half of a stealth run’s searchlights', () => {
    const lights = ({ campaign }) => campaignScene(campaign).marks.filter(({ kind }) => kind === 'searchlight').length;
    const [alone, aided] = compared('smuggleFuse', lights);
    expect(aided / alone).toBeLessThanOrEqual(0.67);
  });

  test('keeps a tow line from snapping at full turbo', () => {
    const snaps = (trip) => {
      const { state } = trip.campaign.attempt;
      trip.moveTo(
        offset(
          trip.flight.crafts.find(({ id }) => id === state.hulkId),
          0,
          100,
        ),
      );
      trip.step();
      trip.wait(3, { ...quantiseStick(toward(trip.player, currentGuideStep(trip.campaign).place)), turbo: true });
      return state.snaps;
    };
    expect(compared('towFerry', snaps)).toEqual([1, 0]);
  });

  test('calls the drones in before a lode blows', () => {
    const stillOut = (trip) => {
      const { attempt, visit } = trip.campaign;
      trip.order({ type: 'drones' });
      attempt.state.heatTicks = attempt.state.blastAtTicks - seconds(2);
      trip.step();
      return visit.mining;
    };
    expect(compared('mineOchre', stillOut)).toEqual([true, false]);
  });
});

describe('another way', () => {
  const FORKS = STORY_JOBS.filter(({ job }) => job.kind === 'race' || job.kind === 'courier');
  function undecided(job) {
    const trip = atStoryJob(job);
    trip.campaign.assists.way = null;
    return trip;
  }

  test('is there for every race and stealth run, and is neither', () => {
    expect(FORKS.map(({ id }) => id)).toEqual(STORY_JOBS.map(({ id }) => id).filter(isFork));
    expect(Object.values(OTHER_WAYS).filter(({ job }) => /race|courier/.test(job?.kind ?? ''))).toEqual([]);
  });

  test.each(FORKS)('$id waits to be told which, and the other way can be begun or bought', (job) => {
    const trip = undecided(job);
    const { campaign, kit } = trip;
    const way = OTHER_WAYS[job.id];
    trip.step();
    expect([campaign.attempt, cardOf(campaign)]).toEqual([null, 'Pick your way']);
    kit.salvage = 2000;
    expect(chooseWay(trip, 'other')).toBeUndefined();
    expect(faultOfCard(currentGuideStep(campaign))).toBeNull();
    if (way.price) {
      trip.step({ next: true });
      expect([campaign.story.beat === job.id, kit.salvage]).toEqual([false, 2000 - way.price]);
    } else {
      trip.moveTo(offset(assignmentStart(storyAssignment(campaign)), 1, 120));
      trip.step();
      expect(reloaded(campaign).attempt.job).toEqual(way.job);
    }
  });

  test('whose price is short leads to earning it, and the race can still be flown', () => {
    const trip = undecided(storyJob('outraceVesper'));
    trip.kit.salvage = 10;
    chooseWay(trip, 'other');
    expect(currentGuideStep(trip.campaign).status).toEqual({ id: 'need', count: 240 });
    expect(trip.order({ type: 'assists', action: 'pay' })).toMatch(/salvage/i);
    chooseWay(trip, 'usual');
    expect(trip.campaign.attempt.job.kind).toBe('race');
    expect(chooseWay(trip, 'other')).toBeDefined();
  });
});

describe('a weak ship', () => {
  const shortfallOf = (campaign) => storyShortfall(campaign, storyAssignment(campaign));
  function weak() {
    const trip = atStoryJob(storyJob('beatForeman'), 1, { atStart: false });
    Object.assign(trip.pilot, { owned: { cannon: 1 }, fitted: ['cannon'] });
    trip.campaign.assists.refit = null;
    return trip;
  }

  test('is told so, with what to buy, and the card leads through purchases until it is strong enough', () => {
    const trip = weak();
    const { campaign, kit } = trip;
    const step = currentGuideStep(campaign);
    expect([cardOf(campaign), faultOfCard(step)]).toEqual(['Ship too weak: buy', null]);
    expect(describeStatus(step)).toMatch(/Cannon|Shield Bank|Autoloader|Scatter/);
    kit.salvage = 5000;
    trip.moveTo(BERTH);
    trip.until(() => !shortfallOf(campaign), 1, { next: true });
    expect([cardOf(campaign), kit.salvage < 5000]).toEqual([expect.not.stringMatching(/weak/), true]);
  });

  test.each([
    ['every slot is taken by what adds no strength', { cannon: 2, magnet: 1, nanites: 1, tank: 1 }, 'bank'],
    ['its gun was won from an outlaw', { ricochet: 1 }, 'ricochet'],
  ])('is made stronger without a new ship when %s', (_, owned, raised) => {
    const trip = weak();
    Object.assign(trip.pilot, { owned: { ...owned }, fitted: Object.keys(owned) });
    trip.kit.salvage = 1900;
    trip.moveTo(BERTH);
    trip.until(() => trip.pilot.owned[raised] === 2, 1, { next: true });
    expect([trip.pilot.ship, trip.pilot.fitted.includes(raised)]).toEqual(['scout', true]);
  });

  test('may go as it is', () => {
    const trip = weak();
    trip.order({ type: 'assists', action: 'refit', agreed: false });
    expect(cardOf(trip.campaign)).toBe('Beat the Foreman');
  });

  test('needs less on Chill, and a new pilot’s scout is enough for the first fights', () => {
    const { campaign } = weak();
    const { share } = shortfallOf(campaign);
    campaign.assists.level = 'chill';
    expect(shortfallOf(campaign).share).toBeGreaterThan(share);
    for (const id of ['shootRaiders', 'beatTheSwarm']) expect(shortfallOf(scoutAt(id))).toBeUndefined();
  });
});

test('a job that begins within sight of a find keeps what it brings', () => {
  const trip = atStoryJob(storyJob('mineLampMetal'), 1, { atStart: false });
  const { campaign, moveTo, until, wait } = trip;
  moveTo({ x: 150, y: -1050 });
  until(() => campaign.visit.encounter, 1);
  moveTo({ x: 80, y: -1000 });
  wait(0.5);
  expect([campaign.attempt?.job.kind, campaign.story.failures]).toEqual(['mine', 0]);
});

test.each([3, 7])('every patrol that the card would hunt in world %i comes, whatever find is near', (world) => {
  const { campaign, flight, moveTo, wait } = campaignScenario({ world, patrols: true });
  for (const post of unspentSites(campaign, 'post').slice(0, 8)) {
    const { id, place } = minBy(openFindsIn(campaign), (find) => gap(find.place, post));
    Object.assign(flight, { raiders: [], warps: [] });
    beginEncounter({ campaign, flight: pausedFlight(flight, settingOf(campaign).rules), events: [] }, id, place);
    moveTo(offset(post, bearing(post, place), 250));
    wait(0.2);
    expect(worldRecordOf(campaign).posts[post.id], `post ${post.id}`).toBeGreaterThan(0);
  }
});

const ORDERS = [
  ...['aid', 'alone', 'pass'].map((action) => ({ type: 'assists', action, id: 0 })),
  ...['usual', 'other'].map((way) => ({ type: 'assists', action: 'way', way })),
  ...['chill', 'overload'].map((level) => ({ type: 'assists', action: 'level', level })),
  ...[true, false].flatMap((yes) => [
    { type: 'assists', action: 'refit', agreed: yes },
    { type: 'assists', action: 'waitForLines', waits: yes },
  ]),
  ...['pay', 'hush'].map((action) => ({ type: 'assists', action })),
  ...['begin', 'abandon'].map((type) => ({ type, id: 0 })),
  { type: 'skip' },
];

test.each(seeds(12, 300))('no run of answers gains salvage, spoils the save or empties the card (seed %i)', (seed) => {
  const dice = createDice(seed);
  const trip = atStoryJob(pick(dice, seed % 2 ? STORY_JOBS.filter(({ id }) => isFork(id)) : STORY_JOBS), seed);
  const { campaign, kit } = trip;
  campaign.story.failures = seed % 5;
  for (let turn = 0; turn < 40; turn++) {
    const { salvage } = kit;
    executeOrder(campaign, pick(dice, ORDERS), []);
    expect(kit.salvage).toBeLessThanOrEqual(salvage);
    trip.step();
    const step = currentGuideStep(campaign);
    expect(faultOfCard(step)).toBeNull();
    expect(Boolean(step.order ?? step.place ?? step.advice)).toBe(true);
  }
  expect(hashState(reloaded(campaign))).toBe(hashState(campaign));
});
