import type { Point } from '../../core/vector';
import type { FlightState } from '../../flight/state';

export const WAVE_TASKS = ['assault', 'lodes', 'flagship'] as const;
/** A lull comes before each wave, and the salvage is gathered after the last. */
export const STAGES = ['lull', 'fight', 'gather', 'won', 'lost'] as const;

export type WaveTask = (typeof WAVE_TASKS)[number];
export type Stage = (typeof STAGES)[number];

export interface Tally {
  kills: number;
  longestStreak: number;
  deepestChain: number;
  damageTaken: number;
}

export interface ArcadeState {
  world: number;
  flight: FlightState;
  task: WaveTask;
  stage: Stage;
  stageTicks: number;
  squadsSent: number;
  /** Ticks since the last squad was sent. */
  squadTicks: number;
  /** The ore rocks of wave 2 that still stand. */
  lodeIds: number[];
  score: number;
  /** Kills since the player was last hit. */
  streak: number;
  tally: Tally;
}

export type ArcadeEvent =
  | (Point & { type: 'score'; points: number; depth: number })
  | { type: 'lode'; left: number }
  | { type: 'stage'; stage: Stage; task: WaveTask };
