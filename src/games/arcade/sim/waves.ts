// The three waves of a world: how each begins, what it sends, and when it is over.

import { worldAt } from '@/space/content/worlds';
import { roll } from '@/engine/sim/dice';
import { TURN } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { bearing, gap, nearest, ORIGIN } from '@/engine/sim/vector';
import { applyDamage } from '@/space/sim/damage';
import { isParked, isSwarmer, withoutSwarmers, type FlightContext } from '@/space/sim/flight-context';
import { displaceOverlapping } from '@/space/sim/placement';
import { emitArrival, createRock } from '@/space/sim/spawn';
import type { Raider } from '@/space/sim/state';
import { warpIn } from '@/space/sim/warps';
import { arenaMapOf } from './arena-map';
import { awardPoints } from './scoring';
import { arrivalPoint, spawnSquad } from './squads';
import { newTask, difficultyOf, difficultyStepOf, type ArcadeState, type TickContext, type WaveName } from './state';
import { taskOf } from './tasks';

/** The next squad comes when the last is beaten, or when the player has had long enough. */
const ASSAULT_PACE = { minTicks: seconds(7.7), maxTicks: seconds(9) };
const FIRST_ASSAULT_PACE = { minTicks: seconds(6), maxTicks: seconds(16) };
/** Guards come `speedUpTicks` sooner each time, so that stalling for points ends badly. */
const GUARD_PACE = { minTicks: seconds(14), maxTicks: seconds(24), speedUpTicks: seconds(1.5) };
/** A flagship that is not being beaten calls for help, ever more often. */
const ESCORT_PACE = {
  firstTicks: seconds(80),
  maxTicks: seconds(24),
  speedUpTicks: seconds(4),
  minTicks: seconds(2.5),
};
const MOP_UP_TICKS = seconds(40);
const MAX_HOSTILES = 30;
const FLAGSHIP_ARRIVAL_METRES = 620;
export const TASK_TIME_LIMIT_TICKS = seconds(70);
const TASK_POINTS = 3000;

interface WaveRules {
  begin?(context: TickContext): void;
  /** Returns whether the wave is over. */
  tick(context: TickContext): boolean;
}

/** Counts raiders and warps. No wave waits for a swarmer, or for a parked raider, which is a task's goal. */
export function hostilesLeft({ state, rules }: Pick<FlightContext, 'state' | 'rules'>): number {
  return (
    state.raiders.filter((raider) => !isParked(rules, raider) && !isSwarmer(rules, raider)).length + state.warps.length
  );
}

/** Whether the task is done, or out of time at `ticks` into its wave. */
export function isTaskOver({ tally, stageTicks }: ArcadeState, ticks = stageTicks): boolean {
  return tally.taskDone || ticks >= TASK_TIME_LIMIT_TICKS;
}

/** With `again`, the squad goes to the back of the queue, to be sent once more. */
function sendNextSquad({ run, flight }: TickContext, direction: number, again: boolean): void {
  const squad = run.squads.shift();
  if (!squad) return;
  spawnSquad(flight, squad, direction);
  if (again) run.squads.push({ ...squad, tricks: [] });
  run.squadsSent++;
  run.squadTicks = 0;
}

/** Puts back each cliff that has fallen, so that every wave has them all. */
function restoreCliffs({ run, flight }: TickContext): void {
  const { state } = flight;
  for (const { x, y, radius } of arenaMapOf(run.world).hazards.cliffs) {
    const cliff = { x, y, radius, kind: 'cliff' as const };
    const blocked = [state.player, ...state.rocks].some((body) => gap(body, cliff) < 0 && body.kind !== 'debris');
    if (blocked) continue;
    const target = createRock(state.nextId++, cliff);
    state.rocks.push(target);
    displaceOverlapping(state, target);
    emitArrival(flight, target);
  }
}

/** Returns whether the sky is clear. The last raiders give up in the end, so that no wave waits on one that is out of reach. */
function mopUp({ flight }: TickContext, ticks: number): boolean {
  const { state, rules } = flight;
  if (ticks >= MOP_UP_TICKS) {
    for (const { x, y } of withoutSwarmers(rules, state.raiders)) flight.events.push({ type: 'warp', x, y });
    Object.assign(state, { raiders: state.raiders.filter((raider) => isSwarmer(rules, raider)), warps: [] });
  }
  return hostilesLeft(flight) === 0;
}

const assaultWave: WaveRules = {
  tick(context) {
    const { run } = context;
    const left = hostilesLeft(context.flight);
    if (run.squads.length === 0) return mopUp(context, run.squadTicks);
    const { minTicks, maxTicks } = difficultyStepOf(run) === 0 ? FIRST_ASSAULT_PACE : ASSAULT_PACE;
    const beaten = run.squadTicks >= minTicks && left <= difficultyOf(run).overlap;
    if (run.squadsSent > 0 && !beaten && run.squadTicks < maxTicks) return false;
    // The first squad comes from dead ahead, where a new player is looking.
    const swing = run.squadsSent === 0 ? 0 : roll(run.flight.dice, -TURN / 3, TURN / 3);
    sendNextSquad(context, run.flight.player.heading + swing, false);
    return false;
  },
};

function endTask({ run, flight, events }: TickContext): void {
  const done = run.tally.taskDone;
  const points = done ? awardPoints(run, TASK_POINTS) : 0;
  Object.assign(run.task, { goals: [], salvo: null });
  flight.state.rocks = flight.state.rocks.filter(({ kind }) => kind !== 'puck');
  for (const raider of flight.state.raiders) if (isParked(flight.rules, raider)) destroyWithoutReward(flight, raider);
  events.push({ type: 'taskOver', done, points });
}

const taskWave: WaveRules = {
  begin(context) {
    restoreCliffs(context);
    context.run.task = newTask();
    taskOf(context.run).begin(context);
  },
  tick(context) {
    const { run } = context;
    const left = hostilesLeft(context.flight);
    // The task is still played on the tick that its time runs out.
    if (isTaskOver(run, run.stageTicks - 1)) return mopUp(context, run.squadTicks);
    taskOf(run).tick(context);
    run.tally.taskDone = run.task.done >= taskOf(run).goalCount;
    if (isTaskOver(run)) {
      endTask(context);
      return false;
    }
    const intervalTicks = Math.max(
      ASSAULT_PACE.minTicks,
      GUARD_PACE.maxTicks - run.squadsSent * GUARD_PACE.speedUpTicks,
    );
    const due =
      run.squadsSent === 0 ||
      run.squadTicks >= (left === 0 ? Math.min(intervalTicks, GUARD_PACE.minTicks) : intervalTicks);
    const { player } = run.flight;
    if (due && left < MAX_HOSTILES)
      sendNextSquad(context, bearing(player, nearest(player, run.task.goals) ?? ORIGIN), true);
    return false;
  },
};

const flagshipWave: WaveRules = {
  begin(context) {
    const { run, flight } = context;
    restoreCliffs(context);
    const at = arrivalPoint(flight, bearing(run.flight.player, ORIGIN), FLAGSHIP_ARRIVAL_METRES);
    warpIn(flight, worldAt(run.world).flagship, at);
  },
  tick(context) {
    const { run } = context;
    const { duel, warps, player } = run.flight;
    const intervalTicks =
      run.squadsSent === 0
        ? ESCORT_PACE.firstTicks
        : Math.max(ESCORT_PACE.minTicks, ESCORT_PACE.maxTicks - run.squadsSent * ESCORT_PACE.speedUpTicks);
    if (duel && run.squadTicks >= intervalTicks && hostilesLeft(context.flight) < MAX_HOSTILES)
      sendNextSquad(context, player.heading, true);
    return duel === null && warps.every(({ model }) => model !== worldAt(run.world).flagship);
  },
};

/** Destroys a raider, for no points and no salvage. */
export function destroyWithoutReward(flight: FlightContext, raider: Raider): void {
  applyDamage(flight, raider, { damage: Infinity, cause: 'ram' });
}

export const WAVE_RULES: Record<WaveName, WaveRules> = { assault: assaultWave, task: taskWave, flagship: flagshipWave };
