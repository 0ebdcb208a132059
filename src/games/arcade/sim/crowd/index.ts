// Directs the crowd: how many swarmers there should be, and when the next swarm is sent.

import { pick, roll } from '@/engine/sim/dice';
import { cos, inverseLerp, lerp, TURN } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import type { SwarmerModel } from '@/space/content/swarmers';
import { worldAt } from '@/space/content/worlds';
import { flagshipOf } from '@/space/sim/flagship/core';
import { isSwarmBody, type FlightContext } from '@/space/sim/flight-context';
import { crowdStepAt, type CrowdPlan, type CrowdStep } from '../../content/crowd';
import { rulesetOf } from '../../content/rulesets';
import { statFactor } from '../modifiers';
import { difficultyStepOf, type ArcadeState, type TickContext } from '../state';
import { SWARM_SHAPES } from './shapes';
import type { CrowdState } from './state';
import { dismissSwarm, newSwarm, updateSwarm } from './swarms';

/** A swarm is sent at most this often, so that each is seen to arrive. */
const SENDING_TICKS = 20;
const MIN_SWARM_SIZE = 4;
/** A swarm is this share of the crowd. */
const SWARM_SHARE = { min: 0.25, max: 0.45 };
/** The allowance is saved up for at most this long, to be spent in a swell. */
const SAVING_SECONDS = 9;
const KILL_RATE_SECONDS = 10;
/** A pilot who kills this share of the most that may come gets the whole crowd. */
const KEEPING_UP_SHARE = 0.4;
/** No stat makes a crowd larger than this, which a phone can still draw. */
const MAX_SWARMERS = 100;

/** The crowd comes from the first lull until the flagship is beaten. */
function isCrowdDue({ stage, wave, flight }: ArcadeState): boolean {
  if (stage === 'lull') return true;
  if (wave !== 'flagship') return stage === 'fight' || stage === 'gather';
  const flagship = flagshipOf(flight);
  return stage === 'fight' && (flagship ? flagship.hull > 0 : flight.warps.length > 0);
}

/** The size that the crowd should have at this moment, and how fast it may be made up. */
function demandOf(run: ArcadeState, crowd: CrowdState, plan: CrowdPlan): Omit<CrowdStep, 'salvage'> {
  const { swarmers, maxPerSecond } = crowdStepAt(plan, difficultyStepOf(run));
  if (run.wave === 'flagship')
    return { swarmers: plan.duel.swarmers, maxPerSecond: maxPerSecond * plan.duel.rateShare };
  const time = crowd.ticks * TICK_SECONDS;
  const swell = 1 - plan.swell.share * cos((time * TURN) / plan.swell.seconds);
  const opening = inverseLerp(time, plan.opening.fromSeconds, plan.opening.fullSeconds);
  const keepingUp = lerp(plan.idleShare, 1, inverseLerp(crowd.killRate, 0, maxPerSecond * KEEPING_UP_SHARE));
  const share = statFactor(run, 'crowd') * (run.wave === 'task' ? plan.taskShare : 1);
  return {
    swarmers: Math.min(MAX_SWARMERS, swarmers * share * swell * Math.sqrt(opening) * keepingUp),
    maxPerSecond: maxPerSecond * share,
  };
}

/** Never the kind that was sent last, nor a second ring or lane, unless there is no other. */
function chooseModel(run: ArcadeState, { ticks, swarms }: CrowdState, plan: CrowdPlan): SwarmerModel {
  const listed = run.wave === 'flagship' ? plan.duel.models : plan.modelsByWorld[worldAt(run.world).key];
  const met = listed.filter((model) => plan.debutSeconds[model] <= ticks * TICK_SECONDS);
  const isRepeat = (model: SwarmerModel): boolean =>
    model === 'burr' || model === 'dart' ? swarms.some((one) => one.model === model) : swarms.at(-1)?.model === model;
  const fresh = met.filter((model) => !isRepeat(model));
  return pick(run.flight.dice, fresh.length > 0 ? fresh : met);
}

function sendSwarm({ run, flight }: TickContext, crowd: CrowdState, plan: CrowdPlan, present: number): void {
  const { swarmers, maxPerSecond } = demandOf(run, crowd, plan);
  const earned = maxPerSecond * SENDING_TICKS * TICK_SECONDS;
  crowd.allowance = Math.min(crowd.allowance + earned, maxPerSecond * SAVING_SECONDS);
  const smallest = Math.max(MIN_SWARM_SIZE, swarmers * SWARM_SHARE.min);
  if (swarmers - present < smallest * 0.7 || crowd.allowance < smallest) return;
  const model = chooseModel(run, crowd, plan);
  const share = model === 'burr' ? 1 : roll(run.flight.dice, SWARM_SHARE.min, SWARM_SHARE.max);
  const wanted = Math.max(smallest, Math.min(swarmers * share, swarmers - present));
  const size = Math.floor(Math.min(wanted, crowd.allowance, SWARM_SHAPES[model].maxSize, MAX_SWARMERS - present));
  crowd.allowance -= size;
  crowd.swarms.push(newSwarm(flight, model, size));
}

function countKills({ events, rules }: FlightContext, crowd: CrowdState): void {
  crowd.killRate *= 1 - TICK_SECONDS / KILL_RATE_SECONDS;
  for (const event of events)
    if (event.type === 'kill' && event.cause !== 'ram' && isSwarmBody(rules, event.target))
      crowd.killRate += 1 / KILL_RATE_SECONDS;
}

/** Runs on each tick of flight. */
export function updateCrowd(context: TickContext): void {
  const { run, flight } = context;
  const { crowd } = run;
  const plan = rulesetOf(run).crowd;
  if (!crowd || !plan) return;
  crowd.ticks++;
  countKills(flight, crowd);
  const due = isCrowdDue(run);
  if (!due) crowd.swarms = crowd.swarms.filter(({ tellTicks }) => tellTicks === 0);
  const duelling = run.wave === 'flagship' && run.stage === 'fight';
  let present = 0;
  crowd.swarms = crowd.swarms.filter((swarm) => {
    if (!due || (duelling && (swarm.size > plan.duel.swarmers || !plan.duel.models.includes(swarm.model))))
      dismissSwarm(swarm);
    const members = updateSwarm(flight, swarm);
    present += members;
    // Several small swarms may be left over from the task.
    if (duelling && present > plan.duel.swarmers + MIN_SWARM_SIZE / 2 && swarm.tellTicks === 0) dismissSwarm(swarm);
    return members > 0;
  });
  if (due && crowd.ticks % SENDING_TICKS === 0) sendSwarm(context, crowd, plan, present);
}
