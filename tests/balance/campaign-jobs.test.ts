// Each kind of job is won by its own skill, and lost by a pilot who is as good in all else.

import { describe, expect, test } from 'vitest';
import { campaignBot } from '@/games/campaign/bot/campaign-bot';
import { PILOT_FACTORIES } from '@/space/bot/flight-bot';
import { observe } from '@/space/bot/observation';
import { JOB_KINDS } from '@/games/campaign/content/jobs';
import { bearing, distance, nearest, offset, ORIGIN, toward } from '@/engine/sim/vector';
import { NO_COMMAND, quantiseStick } from '@/space/sim/command';
import { wingPositionOf } from '@/games/campaign/sim/jobs/formation';
import { assignmentStart } from '@/games/campaign/sim/jobs/assignments';
import { currentGuideStep } from '@/games/campaign/sim/guide/guide';
import { campaignScene } from '@/games/campaign/sim/scene';
import { atStoryJob, failAlone, STORY_JOBS, playJobToEnd } from '@tests/games/campaign/job-scenario';
import { seconds, seeds } from '@tests/space/sim/scenario';
import { jobBodyId } from '@/games/campaign/sim/jobs/runner';

const named = (name) => STORY_JOBS.find((one) => one.name === name);
const bodyOf = ({ flight, attempt }) =>
  [...flight.crafts, ...flight.raiders].find(({ id }) => id === (attempt && jobBodyId(attempt)));
const flatOut = ({ flight }, place) => (place ? quantiseStick(toward(flight.player, place)) : {});

/** The expert, with one thing about its command changed while the job is on. */
const except = (change) => (seed) => {
  const bot = campaignBot('expert', seed);
  return (campaign) => {
    const command = bot(campaign);
    return campaign.attempt ? { ...command, ...change(campaign, command) } : command;
  };
};

/** Holds its course until it is well past the mark, and then comes round again. */
function overshooting(campaign) {
  const { place } = currentGuideStep(campaign);
  const { player } = campaign.flight;
  return {
    brake: false,
    ...flatOut(campaign, distance(place, player) > 200 ? place : offset(player, player.heading, 1)),
  };
}

/** The expert's own dodging and gunnery, with no eye for the job's marks. */
const fighter = (goalOf, blindness) => () => {
  const hands = PILOT_FACTORIES.expert(1);
  return (campaign) =>
    hands(() => {
      const sight = observe(campaignScene(campaign), blindness);
      return { ...sight, marks: [], goal: goalOf(campaign, sight) ?? null };
    });
};

/** For each kind: a job of the story's, how the pilot goes wrong, and what comes of it. */
const LAPSES = {
  survey: ['3.1 survey', 'flies through and never stops', except(overshooting), 'Out of time'],
  hunt: [
    '5.1 hunt',
    'fights the pack and not the runner',
    fighter(({ attempt }, { me, raiders }) =>
      nearest(
        me,
        raiders.filter(({ id }) => id !== (attempt && jobBodyId(attempt))),
      ),
    ),
    'The runner got away',
  ],
  mine: [
    '4.2 mine',
    'leaves the drones out',
    except(({ visit }) => ({ next: false, order: visit.mining ? null : { type: 'drones' } })),
    'Drones caught',
  ],
  scan: [
    '5.6 scan',
    'waits outside the robot’s ring',
    fighter(
      (campaign, { me }) =>
        bodyOf(campaign) && { ...offset(bodyOf(campaign), bearing(bodyOf(campaign), me), 900), radius: 0 },
    ),
    'The robot is down',
  ],
  courier: [
    '5.5 courier',
    'flies straight',
    except((campaign) => flatOut(campaign, currentGuideStep(campaign).place)),
    'You were seen',
  ],
  recover: [
    '6.2 recover',
    'pulls flat out',
    except((campaign) => flatOut(campaign, currentGuideStep(campaign).place)),
    'The line snapped',
  ],
  defend: [
    '5.3 defend',
    'fights from beside the relay',
    fighter((campaign, { me, raiders }) => nearest(me, raiders) ?? bodyOf(campaign)),
    'The relay is down',
  ],
  race: ['4.1 race', 'never uses the turbo', except(() => ({ turbo: false })), 'Beaten to the line'],
  elite: ['7.6 elite', 'stands and trades fire', except(() => ({ x: 0, y: 0, turbo: false })), /Out of time|Ship lost/],
  trade: [
    '3.4 trade',
    'buys where it is wanted',
    except(({ visit, pilot }) => ({
      ...NO_COMMAND,
      order: visit.docked
        ? { type: pilot.cargo.rations ? 'sell' : 'buy', good: 'rations', units: 1 }
        : { type: 'dock' },
    })),
    'Out of time',
  ],
  escort: ['6.5 escort', 'never holds formation', except(() => ({ next: false })), 'Out of time'],
  flagship: ['8.2 flagship', 'only shoots at it', fighter((_, { goal }) => goal, 'method'), /Ship lost|endless/],
  lure: [
    '8.6 lure',
    'dodges it in the open, far from the hole',
    fighter(({ attempt }) => attempt && { ...assignmentStart(attempt), radius: 0 }),
    /Out of time|Ship lost/,
  ],
};

describe.each(JOB_KINDS)('%s', (kind) => {
  const [name, lapse, careless, failure] = LAPSES[kind];

  test.each(seeds(1, 5))('is won by the expert (seed %i)', (seed) => {
    expect(playJobToEnd(atStoryJob(named(name), seed), campaignBot('expert', seed)).verdict).toBe('won');
  });

  test.each(seeds(1, 5))(`is lost by one who ${String(lapse)} (seed %i)`, (seed) => {
    // A flagship has no clock, so it is given twice the time that its method takes.
    const longest = kind === 'flagship' ? 140 : 500;
    expect(playJobToEnd(atStoryJob(named(name), seed), careless(seed), longest).verdict).toMatch(failure);
  });
});

describe('formation', () => {
  function convoy() {
    const trip = atStoryJob(named('6.5 escort'));
    trip.until(() => trip.campaign.attempt, 1);
    return { ...trip, freighter: bodyOf(trip.campaign), visit: trip.campaign.visit };
  }

  test('flies the ship on the freighter’s wing at the freighter’s best speed, until the stick is touched', () => {
    const { freighter, player, visit, order, wait, step } = convoy();
    wait(2);
    const alone = distance(ORIGIN, { x: freighter.vx, y: freighter.vy });
    expect(order({ type: 'formation' })).toBeUndefined();
    wait(3.5);
    expect(distance(player, wingPositionOf(freighter, player))).toBeLessThan(110);
    expect(distance(ORIGIN, { x: freighter.vx, y: freighter.vy })).toBeGreaterThan(3 * alone);
    step({ x: 5 });
    expect(visit.formation).toBe(false);
  });

  test('is refused with no convoy, or from far off', () => {
    const { freighter, order, moveTo } = convoy();
    moveTo(offset(freighter, 0, 700));
    expect(order({ type: 'formation' })).toBe('Get nearer the convoy');
    expect(atStoryJob(named('5.1 hunt')).order({ type: 'formation' })).toBe('No convoy to join');
  });
});

test('the Leviathan goes no farther than it showed, and until it is furious stops short of the hole', () => {
  const trip = atStoryJob(named('8.6 lure'));
  const bot = campaignBot('expert', 1);
  const strays = [];
  let [shown, dodges] = [undefined, 0];
  const { verdict } = playJobToEnd(trip, (campaign) => {
    const [beast, lunge] = [bodyOf(campaign), campaignScene(campaign).marks.find(({ kind }) => kind === 'lunge')];
    shown = lunge && (shown ?? lunge);
    dodges = campaign.attempt?.state.anger ?? dodges;
    if (shown)
      strays.push(distance(beast, offset(shown, shown.direction, Math.min(shown.metres, distance(shown, beast)))));
    return bot(campaign);
  });
  expect([verdict, dodges, strays.length > seconds(5)]).toEqual(['won', named('8.6 lure').job.count, true]);
  expect(Math.max(...strays)).toBeLessThan(10);
});

test('each failure makes the next try gentler', () => {
  const lasts = [0, 2].map((failures) => {
    const trip = atStoryJob(named('3.1 survey'));
    failAlone(trip, failures);
    trip.player.hull = trip.player.maxHull = 1e6;
    return playJobToEnd(trip, LAPSES.survey[2](1)).seconds;
  });
  expect(lasts[1] / lasts[0]).toBeCloseTo(1.5, 1);
});
