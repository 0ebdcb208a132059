// The three difficulties: what each changes, and that a change in mid-flight gains nothing.

import { expect, test } from 'vitest';
import { LEVEL_NAMES } from '@/engine/sim/game';
import { offset } from '@/engine/sim/vector';
import { DIFFICULTIES } from '@/games/campaign/content/assists/difficulty';
import { flightWithRules } from '@/games/campaign/sim/flight-rules';
import { campaignGame } from '@/games/campaign/sim/game';
import { clockOf } from '@/games/campaign/sim/jobs/runner';
import { storyAssignment } from '@/games/campaign/sim/story/queries';
import { addRaider } from '@/space/sim/spawn';
import { atStoryJob, storyJob } from '../job-scenario';
import { campaignScenario, reloaded } from '../scenario';

const setLevel = (trip, level) => expect(trip.order({ type: 'assists', action: 'level', level })).toBeUndefined();
const addBeside = ({ campaign, player }, model, metres = 600) =>
  addRaider(flightWithRules(campaign), model, offset(player, -1.5, metres));

/** What `measure` gives on each difficulty, as a multiple of Normal's. */
function multiplesOf(measure) {
  const figures = LEVEL_NAMES.map(measure);
  return figures.map((figure) => figure / figures[LEVEL_NAMES.indexOf('normal')]);
}
const promised = (key) => LEVEL_NAMES.map((level) => expect.closeTo(DIFFICULTIES[level][key], 1));

test('a new campaign has the difficulty that it was given, keeps it in its save, and is Normal unless told', () => {
  for (const level of LEVEL_NAMES) expect(reloaded(campaignGame.create({ seed: 1, level })).assists.level).toBe(level);
  expect(campaignGame.create({ seed: 1 }).assists.level).toBe('normal');
  expect(() => campaignGame.create({ seed: 1, level: 'meltdown' })).toThrow(/meltdown/);
});

test('a raider’s shot hurts by the difficulty’s share', () => {
  const firstHit = (level) => {
    const trip = campaignScenario();
    const { player } = trip;
    trip.moveTo({ x: 0, y: -920 });
    setLevel(trip, level);
    const full = player.hull + player.shield;
    addBeside(trip, 'shooter', 250).hull = 1e6;
    trip.until(() => player.hull + player.shield < full, 10);
    return full - player.hull - player.shield;
  };
  expect(multiplesOf(firstHit)).toEqual(promised('harm'));
});

test('raiders’ hulls follow the difficulty, and their bounty does not', () => {
  const raiderOn = (level) => {
    const trip = campaignScenario({ world: 3 });
    setLevel(trip, level);
    return { ...addBeside(trip, 'tank'), bounty: flightWithRules(trip.campaign).rules.raiders.tank.salvage };
  };
  expect(multiplesOf((level) => raiderOn(level).maxHull)).toEqual(promised('toughness'));
  expect(multiplesOf((level) => raiderOn(level).bounty)).toEqual([1, 1, 1]);
});

test('a job’s clock follows the difficulty', () => {
  const clock = (level) => {
    const { campaign } = atStoryJob(storyJob('chartCurrents'));
    campaign.assists.level = level;
    return clockOf(campaign, storyAssignment(campaign)).secondsLeft;
  };
  expect(multiplesOf(clock)).toEqual(promised('leeway'));
});

test('changing the difficulty in a fight neither heals nor hurts a raider, however often it is done', () => {
  const trip = campaignScenario();
  const raider = addBeside(trip, 'tank', 1200);
  const { maxHull } = raider;
  raider.hull = maxHull / 2;
  for (const level of ['chill', 'overload', 'chill', 'normal']) {
    setLevel(trip, level);
    expect(reloaded(trip.campaign).flight.raiders[0].hull / raider.maxHull).toBeCloseTo(0.5);
  }
  expect(raider.maxHull).toBeCloseTo(maxHull);
});

test('a replay of the first release has no difficulty to change', () => {
  const trip = campaignScenario();
  trip.campaign.ruleset = 'original';
  expect(trip.order({ type: 'assists', action: 'level', level: 'chill' })).toBe('Not in this campaign');
});
