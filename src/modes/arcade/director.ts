// Moves a run from stage to stage.

import { seconds } from '../../core/time';
import { offset } from '../../core/vector';
import { hurt } from '../../flight/damage';
import type { Flight } from '../../flight/flight';
import { dropItem } from '../../flight/pickups';
import { flagshipOf } from '../../flight/pilots/core';
import { gradeOf, keepScore } from './scoring';
import { WAVE_TASKS, type ArcadeEvent, type ArcadeState, type Stage } from './state';
import { TASKS } from './tasks';

const FIRST_LULL_TICKS = seconds(1.5);
const LULL_TICKS = seconds(4);
const GATHER_TICKS = seconds(3);
/** A cleared wave's loot flies home from this soon after, once it has scattered. */
const RECALL_TICKS = seconds(0.6);
/** A repair kit falls this far ahead of the ship after each wave, to be seen flying in. */
const REWARD_METRES = 170;

export function lullTicksLeft(run: ArcadeState): number {
  return (run.task === 'assault' ? FIRST_LULL_TICKS : LULL_TICKS) - run.stageTicks;
}

/** When the flagship goes, its escorts and its fire go with it. */
function rout(flight: Flight): void {
  for (const raider of flight.state.raiders) {
    hurt(flight, raider, { x: raider.x, y: raider.y, damage: Infinity, cause: 'ram' });
  }
  flight.state.shots = flight.state.shots.filter((shot) => shot.side === 'player');
  flight.state.player.graceTicks = GATHER_TICKS;
}

function finishWave(run: ArcadeState, flight: Flight): Stage {
  const following = WAVE_TASKS[WAVE_TASKS.indexOf(run.task) + 1];
  if (!following) {
    rout(flight);
    return 'gather';
  }
  dropItem(run.flight, offset(run.flight.player, run.flight.player.heading, REWARD_METRES), 'repair', 1);
  Object.assign(run, { task: following, squadsSent: 0 });
  return 'lull';
}

function nextStage(run: ArcadeState, flight: Flight, hurried: boolean): Stage {
  if (run.stage === 'fight' && TASKS[run.task].direct(run, flight)) return finishWave(run, flight);
  // Once the flagship is beaten, nothing takes the win away.
  const triumphant = run.stage === 'gather' || flagshipOf(run.flight)?.fuse;
  if (run.flight.player.hull <= 0 && !triumphant) return 'lost';
  if (run.stage === 'fight') return 'fight';
  if (run.stageTicks >= RECALL_TICKS) for (const pickup of run.flight.pickups) pickup.homing = true;
  if (run.stage === 'gather') {
    if (run.stageTicks < GATHER_TICKS) return 'gather';
    run.score += gradeOf(run).bonus;
    return 'won';
  }
  if (!hurried && lullTicksLeft(run) > 0) return 'lull';
  TASKS[run.task].begin?.(run, flight);
  return 'fight';
}

/** Reads a tick's events and returns its own. `hurried` cuts a lull short. */
export function direct(run: ArcadeState, flight: Flight, hurried: boolean): ArcadeEvent[] {
  if (run.stage === 'won' || run.stage === 'lost') return [];
  const events: ArcadeEvent[] = [];
  for (const event of flight.events) {
    const scored = keepScore(run, event);
    if (scored) events.push(scored);
    if (event.type !== 'kill' || !run.lodeIds.includes(event.target.id)) continue;
    run.lodeIds = run.lodeIds.filter((id) => id !== event.target.id);
    events.push({ type: 'lode', left: run.lodeIds.length });
  }
  run.stageTicks++;
  run.squadTicks++;
  const stage = nextStage(run, flight, hurried);
  if (stage !== run.stage) {
    Object.assign(run, { stage, stageTicks: 0 });
    events.push({ type: 'stage', stage, task: run.task });
  }
  return events;
}
