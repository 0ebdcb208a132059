// Presents a run to the view, the HUD and the bots.

import { worldAt } from '@/space/content/worlds';
import { TICKS_PER_SECOND } from '@/engine/sim/ticks';
import { nearest, type Circle } from '@/engine/sim/vector';
import { flagshipHint, type FlagshipHint } from '@/space/sim/flagship/hints';
import { flagshipOf } from '@/space/sim/flagship/core';
import type { FlightRules } from '@/space/sim/rules';
import { createMarker, type Marker, type Mission, type FlightScene } from '@/space/sim/scene';
import { depotOf } from './depot';
import { AUTO_DOCK_TICKS, lullTicksLeft } from './director';
import { ARENA_RADIUS } from './arena-map';
import { arcadeFlightSetup } from './flight-setup';
import { comboOf } from './scoring';
import { WAVE_NAMES, type ArcadeState } from './state';
import { taskOf } from './tasks';
import { hostilesLeft, isTaskOver, TASK_TIME_LIMIT_TICKS } from './waves';

const SPOT_RADIUS = 46;

type MissionObjective = Omit<FlagshipHint, 'id'> &
  Partial<Pick<Mission, 'goals' | 'next' | 'deed'>> & { marks?: Marker[] };

function clearRaidersObjective(run: ArcadeState, step: string, coming: number): MissionObjective {
  const { flight } = run;
  const target = nearest(flight.player, flight.raiders) ?? nearest(flight.player, flight.warps) ?? null;
  return {
    step,
    word: `${hostilesLeft({ state: flight, rules: arcadeFlightSetup(run).rules }) + coming} left`,
    target,
  };
}

function taskObjective(run: ArcadeState): MissionObjective {
  if (isTaskOver(run)) return clearRaidersObjective(run, 'Clear the guards', 0);
  const task = taskOf(run);
  const marks = task.marks?.(run) ?? [];
  const goals: Circle[] = task.bodies?.(run) ?? marks.filter(({ kind }) => kind !== 'line');
  const left = Math.ceil((TASK_TIME_LIMIT_TICKS - run.stageTicks) / TICKS_PER_SECOND);
  const word = `${run.task.done}/${task.goalCount} · ${left} s`;
  return { step: task.objective, word, target: nearest(run.flight.player, goals) ?? null, goals, marks };
}

function flagshipObjective(run: ArcadeState, rules: FlightRules): MissionObjective {
  const advice = flagshipHint(run.flight, rules);
  if (!advice) return { step: 'Flagship inbound', word: 'arriving', target: run.flight.warps[0] ?? null };
  const { spot, target } = advice;
  const goals = target && target !== flagshipOf(run.flight) ? [target] : [];
  return { ...advice, goals, marks: spot ? [createMarker('spot', spot, SPOT_RADIUS)] : [] };
}

function currentObjective(run: ArcadeState, rules: FlightRules): MissionObjective {
  const { stage, wave } = run;
  if (stage === 'lull') {
    const step = { assault: 'Raiders inbound', task: taskOf(run).objective, flagship: 'Flagship inbound' }[wave];
    const word = `in ${Math.ceil(lullTicksLeft(run) / TICKS_PER_SECOND)} s`;
    return { step, word, target: null, next: 'Start the wave now' };
  }
  if (stage === 'homing') {
    const depot = depotOf(run);
    const target = depot ? { x: depot.x, y: depot.y, radius: depot.radius } : null;
    return {
      step: 'Dock at the depot',
      word: `tug in ${Math.ceil((AUTO_DOCK_TICKS - run.stageTicks) / TICKS_PER_SECOND)} s`,
      target,
      goals: target ? [target] : [],
      next: 'Fly there',
      deed: 'fly',
    };
  }
  if (stage === 'lost') return { step: 'Ship lost', word: '', target: null };
  if (stage !== 'fight') return { step: 'Gather the salvage', word: 'all clear', target: null };
  if (wave === 'flagship') return flagshipObjective(run, rules);
  if (wave === 'task') return taskObjective(run);
  return clearRaidersObjective(
    run,
    'Destroy the raiders',
    run.sorties.reduce((sum, { raiders }) => sum + raiders.length, 0),
  );
}

export function arcadeScene(run: ArcadeState): FlightScene {
  const { flight, world, score } = run;
  const { rules } = arcadeFlightSetup(run);
  const { name, law } = worldAt(world);
  const {
    step,
    word,
    target,
    goals = [],
    marks = [],
    next = 'Aim at the goal',
    deed = 'aim',
  } = currentObjective(run, rules);
  const now = WAVE_NAMES.indexOf(run.wave);
  const track = ['Fight', taskOf(run).name, 'Flagship'].map((title, index) => ({
    name: title,
    state: index < now ? ('done' as const) : index === now ? ('now' as const) : ('ahead' as const),
  }));
  return {
    flight,
    rules,
    world,
    arenaRadius: ARENA_RADIUS,
    hazards: rules.hazards,
    landmarks: [],
    marks,
    radarMetres: Infinity,
    mission: { step, word, target, goals, next, deed, details: `${name} · ${law.name}`, track },
    score,
    combo: comboOf(run.streak),
  };
}

export function missionOf(run: ArcadeState): Mission {
  return arcadeScene(run).mission;
}
