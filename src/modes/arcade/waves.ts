// The three waves of a world: how each begins, what it sends, and when it is over.

import { BASE_RULES } from '../../content/flight-rules';
import { figuresAt } from '../../content/steps';
import { worldAt } from '../../content/worlds';
import { roll } from '../../core/dice';
import { TURN } from '../../core/maths';
import { seconds } from '../../core/time';
import { bearing, gap, nearest, ORIGIN } from '../../core/vector';
import { hurt } from '../../flight/damage';
import { isParked, type Flight } from '../../flight/flight';
import { makeWayFor } from '../../flight/placing';
import { announce, createRock } from '../../flight/spawn';
import type { FlightState, Raider } from '../../flight/state';
import { warpIn } from '../../flight/warps';
import { mapOf } from './map';
import { award } from './scoring';
import { arrivalPoint, sendSortie } from './squads';
import { newTask, stepOf, type ArcadeState, type Turn, type WaveName } from './state';
import { taskOf } from './tasks';

/** The next squad comes when the last is beaten, or when the player has had long enough. */
const ASSAULT = { least: seconds(7.7), most: seconds(9) };
const FIRST_ASSAULT_PACE = { least: seconds(6), most: seconds(16) };
/** Guards come `haste` sooner each time, so that stalling for points ends badly. */
const GUARDS = { least: seconds(14), most: seconds(24), haste: seconds(1.5) };
/** A flagship that is not being beaten calls for help, ever more often. */
const ESCORTS = { first: seconds(80), most: seconds(24), haste: seconds(4), least: seconds(2.5) };
const MOP_UP_TICKS = seconds(40);
const MOST_HOSTILES = 30;
const FLAGSHIP_ARRIVAL_METRES = 620;
export const TASK_TICKS = seconds(70);
const TASK_POINTS = 3000;

interface Wave {
  begin?(turn: Turn): void;
  /** Returns whether the wave is over. */
  direct(turn: Turn): boolean;
}

/** A parked raider is a task's goal, and no wave waits for it. */
export function hostilesLeft({ raiders, warps }: FlightState): number {
  return raiders.filter((raider) => !isParked(BASE_RULES, raider)).length + warps.length;
}

/** Done, or out of time by that tick of its wave. */
export function isTaskOver({ tally, stageTicks }: ArcadeState, ticks = stageTicks): boolean {
  return tally.taskDone || ticks >= TASK_TICKS;
}

/** With `again`, the squad goes to the back of the queue, to be sent once more. */
function send({ run, flight }: Turn, direction: number, again: boolean): void {
  const sortie = run.sorties.shift();
  if (!sortie) return;
  sendSortie(flight, sortie, direction);
  if (again) run.sorties.push({ ...sortie, tricks: [] });
  run.sortiesSent++;
  run.sortieTicks = 0;
}

/** Puts back each cliff that has fallen, so that every wave has them all. */
function raiseCliffs({ run, flight }: Turn): void {
  const { state } = flight;
  for (const { x, y, radius } of mapOf(run.world).hazards.cliffs) {
    const cliff = { x, y, radius, kind: 'cliff' as const };
    const blocked = [state.player, ...state.rocks].some((body) => gap(body, cliff) < 0 && body.kind !== 'debris');
    if (blocked) continue;
    const target = createRock(state.nextId++, cliff);
    state.rocks.push(target);
    makeWayFor(state, target);
    announce(flight, target);
  }
}

/** Returns whether the sky is clear. The last raiders give up in the end, so that no wave waits on one that is out of reach. */
function mopUp({ run, flight }: Turn, ticks: number): boolean {
  const { state } = flight;
  if (ticks >= MOP_UP_TICKS) {
    for (const { x, y } of state.raiders) flight.events.push({ type: 'warp', x, y });
    Object.assign(state, { raiders: [], warps: [] });
  }
  return hostilesLeft(run.flight) === 0;
}

const assault: Wave = {
  direct(turn) {
    const { run } = turn;
    const left = hostilesLeft(run.flight);
    if (run.sorties.length === 0) return mopUp(turn, run.sortieTicks);
    const { least, most } = stepOf(run) === 0 ? FIRST_ASSAULT_PACE : ASSAULT;
    const beaten = run.sortieTicks >= least && left <= figuresAt(stepOf(run), run.level).overlap;
    if (run.sortiesSent > 0 && !beaten && run.sortieTicks < most) return false;
    // The first squad comes from dead ahead, where a new player is looking.
    const swing = run.sortiesSent === 0 ? 0 : roll(run.flight.dice, -TURN / 3, TURN / 3);
    send(turn, run.flight.player.heading + swing, false);
    return false;
  },
};

function endTask({ run, flight, events }: Turn): void {
  const done = run.tally.taskDone;
  const points = done ? award(run, TASK_POINTS) : 0;
  Object.assign(run.task, { goals: [], salvo: null });
  flight.state.rocks = flight.state.rocks.filter(({ kind }) => kind !== 'puck');
  for (const raider of flight.state.raiders) if (isParked(flight.rules, raider)) scuttle(flight, raider);
  events.push({ type: 'taskOver', done, points });
}

const task: Wave = {
  begin(turn) {
    raiseCliffs(turn);
    turn.run.task = newTask();
    taskOf(turn.run).begin(turn);
  },
  direct(turn) {
    const { run } = turn;
    const left = hostilesLeft(run.flight);
    // It is still played on the tick that its time runs out.
    if (isTaskOver(run, run.stageTicks - 1)) return mopUp(turn, run.sortieTicks);
    taskOf(run).tick(turn);
    run.tally.taskDone = run.task.done >= taskOf(run).count;
    if (isTaskOver(run)) {
      endTask(turn);
      return false;
    }
    const patience = Math.max(ASSAULT.least, GUARDS.most - run.sortiesSent * GUARDS.haste);
    const due = run.sortiesSent === 0 || run.sortieTicks >= (left === 0 ? Math.min(patience, GUARDS.least) : patience);
    const { player } = run.flight;
    if (due && left < MOST_HOSTILES) send(turn, bearing(player, nearest(player, run.task.goals) ?? ORIGIN), true);
    return false;
  },
};

const flagship: Wave = {
  begin(turn) {
    const { run, flight } = turn;
    raiseCliffs(turn);
    const at = arrivalPoint(flight, bearing(run.flight.player, ORIGIN), FLAGSHIP_ARRIVAL_METRES);
    warpIn(flight, worldAt(run.world).flagship, at);
  },
  direct(turn) {
    const { run } = turn;
    const { duel, warps, player } = run.flight;
    const patience =
      run.sortiesSent === 0 ? ESCORTS.first : Math.max(ESCORTS.least, ESCORTS.most - run.sortiesSent * ESCORTS.haste);
    if (duel && run.sortieTicks >= patience && hostilesLeft(run.flight) < MOST_HOSTILES)
      send(turn, player.heading, true);
    return duel === null && warps.every(({ model }) => model !== worldAt(run.world).flagship);
  },
};

/** It blows up, and pays nothing. */
export function scuttle(flight: Flight, raider: Raider): void {
  hurt(flight, raider, { x: raider.x, y: raider.y, damage: Infinity, cause: 'ram' });
}

export const WAVE_RULES: Record<WaveName, Wave> = { assault, task, flagship };
