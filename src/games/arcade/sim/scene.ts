// Presents a run to the view, the HUD and the bots.

import { TICKS_PER_SECOND } from '@/engine/sim/ticks';
import { nearest, type Circle } from '@/engine/sim/vector';
import { flagshipHint, type FlagshipHintId } from '@/space/sim/flagship/hints';
import { flagshipOf } from '@/space/sim/flagship/core';
import { withoutSwarmers } from '@/space/sim/flight-context';
import type { FlightRules } from '@/space/sim/rules';
import { createMarker, type Marker, type Mission, type FlightScene } from '@/space/sim/scene';
import { depotOf } from './depot';
import { AUTO_DOCK_TICKS, lullTicksLeft } from './director';
import { ARENA_RADIUS } from './arena-map';
import { arcadeFlightSetup } from './flight-setup';
import { chargeMarks } from './run-rules/charges';
import { comboOf } from './scoring';
import type { ArcadeState } from './state';
import { taskOf } from './tasks';
import { hostilesLeft, isTaskOver, TASK_TIME_LIMIT_TICKS } from './waves';

const SPOT_RADIUS = 46;

/** What the run asks of the player, with the figures that the mission card shows. */
export type Objective =
  | { id: 'lull' | 'dock'; seconds: number }
  | { id: 'clearRaiders'; count: number }
  | { id: 'task'; done: number; total: number; seconds: number }
  | { id: 'duel'; hint: FlagshipHintId }
  | { id: 'flagshipInbound' | 'steer' | 'gather' | 'lost' };

export interface ArcadeScene extends FlightScene {
  objective: Objective;
}

type Guidance = Partial<Mission> & { objective: Objective; marks?: Marker[] };

function wholeSeconds(ticks: number): number {
  return Math.ceil(ticks / TICKS_PER_SECOND);
}

function clearingGuidance({ flight }: ArcadeState, rules: FlightRules, coming: number): Guidance {
  const target = nearest(flight.player, withoutSwarmers(rules, flight.raiders)) ?? nearest(flight.player, flight.warps);
  return { objective: { id: 'clearRaiders', count: hostilesLeft({ state: flight, rules }) + coming }, target };
}

function taskGuidance(run: ArcadeState): Guidance {
  const task = taskOf(run);
  const marks = task.marks?.(run) ?? [];
  const goals: Circle[] = task.bodies?.(run) ?? marks.filter(({ kind }) => kind !== 'line');
  const seconds = wholeSeconds(TASK_TIME_LIMIT_TICKS - run.stageTicks);
  const objective = { id: 'task', done: run.task.done, total: task.goalCount, seconds } as const;
  return { objective, target: nearest(run.flight.player, goals), goals, marks };
}

function duelGuidance({ flight }: ArcadeState, rules: FlightRules): Guidance {
  const hint = flagshipHint(flight, rules);
  if (hint && rules.coreLocked) return { objective: { id: 'steer' }, target: flagshipOf(flight) };
  if (!hint) return { objective: { id: 'flagshipInbound' }, target: flight.warps[0] };
  const { id, spot, target } = hint;
  const goals = target && target !== flagshipOf(flight) ? [target] : [];
  const marks = spot ? [createMarker('spot', spot, SPOT_RADIUS)] : [];
  return { objective: { id: 'duel', hint: id }, target, goals, marks };
}

function guidanceFor(run: ArcadeState, rules: FlightRules): Guidance {
  const { stage, wave, squads } = run;
  if (stage === 'lull') return { objective: { id: 'lull', seconds: wholeSeconds(lullTicksLeft(run)) } };
  if (stage === 'homing') {
    const depot = depotOf(run);
    const goals = depot ? [{ x: depot.x, y: depot.y, radius: depot.radius }] : [];
    const seconds = wholeSeconds(AUTO_DOCK_TICKS - run.stageTicks);
    return { objective: { id: 'dock', seconds }, target: goals[0], goals, nextAction: 'fly' };
  }
  if (stage !== 'fight') return { objective: { id: stage === 'lost' ? 'lost' : 'gather' } };
  if (wave === 'flagship') return duelGuidance(run, rules);
  if (wave === 'task') return isTaskOver(run) ? clearingGuidance(run, rules, 0) : taskGuidance(run);
  return clearingGuidance(run, rules, squads.flatMap(({ raiders }) => raiders).length);
}

export function arcadeScene(run: ArcadeState): ArcadeScene {
  const { flight, world, score } = run;
  const { rules } = arcadeFlightSetup(run);
  // Behind a hand, the marks of the stage that it broke into stay in view.
  const flown = run.interrupted ? { ...run, ...run.interrupted } : run;
  const { objective, target = null, goals = [], marks = [], nextAction = 'aim' } = guidanceFor(flown, rules);
  return {
    flight,
    rules,
    world,
    arenaRadius: ARENA_RADIUS,
    hazards: rules.hazards,
    landmarks: [],
    marks: [...marks, ...chargeMarks(run)],
    radarMetres: Infinity,
    mission: { target, goals, nextAction },
    objective,
    score,
    combo: comboOf(run.streak),
  };
}
