import { arenaAt } from '../../content/arenas';
import { worldAt } from '../../content/worlds';
import { TICKS_PER_SECOND } from '../../core/time';
import { nearest } from '../../core/vector';
import { flagshipOf } from '../../flight/pilots/core';
import { NO_HAZARDS } from '../../flight/hazards';
import type { Mission, Scene } from '../../flight/scene';
import { lullTicksLeft } from './director';
import { ARCADE_RULES, ARENA_RADIUS } from './rules';
import { comboOf } from './scoring';
import { WAVE_TASKS, type ArcadeState, type WaveTask } from './state';
import { hostilesLeft, LODE_COUNT, lodesOf } from './tasks';

type Step = Pick<Mission, 'step' | 'word' | 'target'>;

const TASK_NAMES: Record<WaveTask, string> = { assault: 'Fight', lodes: 'Mine', flagship: 'Flagship' };
const WARNINGS: Record<WaveTask, string> = {
  assault: 'Raiders inbound',
  lodes: 'Ore lodes inbound',
  flagship: 'Flagship inbound',
};

function clearStep({ flight }: ArcadeState, step: string, coming: number): Step {
  const target = nearest(flight.player, flight.raiders) ?? nearest(flight.player, flight.warps) ?? null;
  return { step, word: `${hostilesLeft(flight) + coming} left`, target };
}

function flagshipStep({ flight }: ArcadeState): Step {
  const target = flagshipOf(flight) ?? flight.warps[0] ?? null;
  if (!flight.duel) return { step: WARNINGS.flagship, word: 'arriving', target };
  if (flight.duel.openTicks > 0) return { step: 'Hit the open core', word: 'nose on', target };
  return { step: 'Fly through the gap', word: 'armoured', target };
}

function stepOf(run: ArcadeState): Step {
  if (run.stage === 'lull') {
    return { step: WARNINGS[run.task], word: `in ${Math.ceil(lullTicksLeft(run) / TICKS_PER_SECOND)} s`, target: null };
  }
  if (run.stage === 'lost') return { step: 'Ship lost', word: '', target: null };
  if (run.stage !== 'fight') return { step: 'Gather the salvage', word: 'all clear', target: null };
  if (run.task === 'flagship') return flagshipStep(run);
  if (run.task === 'assault') {
    const squads = arenaAt(run.world).assault.slice(run.squadsSent);
    return clearStep(run, 'Destroy the raiders', squads.flatMap((squad) => squad.raiders).length);
  }
  const target = nearest(run.flight.player, lodesOf(run));
  if (!target) return clearStep(run, 'Clear the guards', 0);
  return { step: 'Crack the ore lodes', word: `${LODE_COUNT - run.lodeIds.length} of ${LODE_COUNT}`, target };
}

export function missionOf(run: ArcadeState): Mission {
  const world = worldAt(run.world);
  const wave = WAVE_TASKS.indexOf(run.task);
  return {
    ...stepOf(run),
    goals: lodesOf(run),
    next: run.stage === 'lull' ? 'Start the wave now' : 'Aim at the goal',
    deed: 'aim',
    details: `${world.name} · ${world.law.name}`,
    track: WAVE_TASKS.map((task, index) => ({
      name: TASK_NAMES[task],
      state: index < wave ? 'done' : index === wave ? 'now' : 'ahead',
    })),
  };
}

export function arcadeScene(run: ArcadeState): Scene {
  const { flight, world, score } = run;
  const combo = comboOf(run.streak);
  return {
    flight,
    rules: ARCADE_RULES,
    world,
    arenaRadius: ARENA_RADIUS,
    hazards: NO_HAZARDS,
    landmarks: [],
    radarMetres: Infinity,
    mission: missionOf(run),
    score,
    combo,
  };
}
