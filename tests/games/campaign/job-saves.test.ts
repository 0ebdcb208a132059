// Whatever happens on a job, the game can be saved and opened again.

import { expect, test } from 'vitest';
import { createDice, pick, roll, rollPoint } from '@/engine/sim/dice';
import { hashState } from '@/engine/sim/hash';
import { offset } from '@/engine/sim/vector';
import { campaignBot } from '@/games/campaign/bot/campaign-bot';
import { ORIGINAL_CONTRACTS } from '@/games/campaign/content/contracts';
import { JOB_KINDS } from '@/games/campaign/content/jobs';
import { startShockwave } from '@/space/sim/shockwaves';
import { LONG, seconds, seeds } from '@tests/space/sim/scenario';
import { atContract, atStoryJob, failAlone, STORY_JOBS } from './job-scenario';
import { throughRecords } from './scenario';

const SAMPLE_TICKS = 97;
const RAIDER_BLAST = { reach: 120, speed: 360, damage: 5, side: 'raider' };

function atJob(kind, source, failures, seed) {
  const jobs = STORY_JOBS.filter(({ job }) => job.kind === kind);
  const storyJob = jobs[seed % jobs.length];
  const { count } = ORIGINAL_CONTRACTS.kinds.find((row) => row.kind === kind);
  const trip =
    source === 'story' ? atStoryJob(storyJob, seed) : atContract(storyJob.world, { ...storyJob.job, count }, seed);
  failAlone(trip, failures);
  trip.pilot.drones = 6;
  return trip;
}

const lodeOf = ({ campaign, flight }) => flight.rocks.find(({ id }) => id === campaign.attempt?.state.lodeId);
const burstAt = ({ flight }, { x, y }) =>
  startShockwave({ state: flight, events: [] }, 'burst', { x, y }, RAIDER_BLAST);

/** Each returns how it flies the next stretch. */
const MOODS = {
  follows: (trip, _, bot) => () => bot(trip.campaign),
  flails: (_, dice) => {
    const held = { x: Math.round(roll(dice, -30, 30)), y: Math.round(roll(dice, -30, 30)), turbo: roll(dice) < 0.3 };
    const orders = [{ type: 'drones' }, { type: 'formation' }, { type: 'dock' }, { type: 'skip' }];
    return () => ({
      ...held,
      [pick(dice, ['next', 'pulse', 'emp', 'stasis', 'repair', 'brake'])]: roll(dice) < 0.1,
      order: roll(dice) < 0.05 ? pick(dice, orders) : null,
    });
  },
  /** Sends the drones straight out again, from where a lode's blast reaches them late. */
  insists: (trip, dice) => {
    const lode = lodeOf(trip);
    if (lode) {
      const { state } = trip.campaign.attempt;
      trip.moveTo(offset(lode, roll(dice, 0, 6), roll(dice, 200, 270)));
      state.heatTicks = Math.max(state.heatTicks, state.blastAtTicks - seconds(roll(dice, 1, 1.4)));
    }
    return () => ({ brake: true, order: trip.campaign.visit.mining ? null : { type: 'drones' } });
  },
  'is bombed': (trip, dice) => () => {
    const near = pick(dice, [trip.player, ...trip.flight.crafts, ...trip.flight.raiders]);
    if (roll(dice) < 0.1) burstAt(trip, rollPoint(dice, near, 60));
    return {};
  },
};

const ENDINGS = [
  ({ player }) => (player.hull = 0),
  ({ campaign, order }) => order({ type: 'abandon', id: campaign.attempt?.id ?? 0 }),
  ({ campaign, order }) => order({ type: 'handBack', id: campaign.attempt?.id ?? 0 }),
  ({ campaign }) => campaign.attempt && (campaign.attempt.ticks = seconds(1e4)),
];

const CASES = JOB_KINDS.flatMap((kind) => ['story', 'contract'].map((source) => [kind, source]));

test.each(CASES)('%s, as a %s job, comes back from its records as it was, at any moment', (kind, source) => {
  let samplesUnderWay = 0;
  for (const seed of seeds(kind === 'mine' ? 6 : 2, 40)) {
    const trip = atJob(kind, source, [4, 0, 2][seed % 3], seed);
    const { campaign } = trip;
    const [dice, bot] = [createDice(seed), campaignBot('novice', seed)];
    const fly = (commandOf, ticks) => {
      for (let tick = 0; tick < ticks; tick++) {
        const eventful = trip.step(commandOf()).some(({ type }) => type === 'job' || type === 'docked');
        if (!eventful && campaign.flight.tick % SAMPLE_TICKS > 0) continue;
        expect(hashState(throughRecords(campaign)), `seed ${seed}`).toBe(hashState(campaign));
        // The schema lets this one through, for the sake of records that already hold less.
        expect(campaign.attempt?.state.seams ?? 1, `seed ${seed}`).toBeGreaterThan(0);
        if (campaign.attempt?.job.kind === kind) samplesUnderWay++;
      }
    };
    fly(() => ({}), 2);
    const moods = kind === 'mine' ? [...Object.keys(MOODS), 'insists', 'insists'] : Object.keys(MOODS);
    for (let stretch = 0; stretch < (LONG ? 24 : 6); stretch++)
      fly(MOODS[pick(dice, moods)](trip, dice, bot), seconds(2));
    pick(dice, ENDINGS)(trip);
    fly(() => ({}), seconds(3));
  }
  expect(samplesUnderWay).toBeGreaterThan(8);
});

test('a blast catches the drones once, however soon they are sent out again, and the next catches them anew', () => {
  for (const metres of [210, 230, 250, 270]) {
    const trip = atJob('mine', 'contract', 4, 1);
    const { campaign, step, until, moveTo } = trip;
    until(() => campaign.attempt, 1);
    const { state } = campaign.attempt;
    moveTo(offset(lodeOf(trip), 1, metres));
    for (const blasts of [1, 2]) {
      // The blast's start is timed so that a drone is launched ahead of its front.
      until(() => campaign.flight.tick % seconds(0.3) === 0, 1);
      state.heatTicks = state.blastAtTicks - seconds(1.2) - 4;
      for (let tick = 0; tick < seconds(2); tick++) step({ order: campaign.visit.mining ? null : { type: 'drones' } });
      expect(state).toMatchObject({ catches: blasts, seams: 1 });
    }
  }
});

test('a raider’s blast among the drones is not taken for the lode’s', () => {
  const trip = atJob('mine', 'contract', 0, 1);
  const { campaign, flight, until, order, wait, moveTo, events } = trip;
  until(() => campaign.attempt, 1);
  moveTo(offset(lodeOf(trip), 1, 400));
  order({ type: 'drones' });
  until(() => campaign.visit.drones.length > 0, 1);
  const drone = flight.crafts.find(({ kind }) => kind === 'drone');
  burstAt(trip, drone);
  wait(0.3);
  expect([events('hit', drone).length, campaign.attempt.state.catches]).toEqual([1, 0]);
});
