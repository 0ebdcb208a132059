// Which squads a wave sends, and where each raider of a formation arrives.

import { arenaAt } from '../content/arenas';
import { rulesetOf } from '../content/rulesets';
import type { Squad } from '@/space/content/raiders';
import { SQUAD_TEMPLATES } from '../content/squads';
import { pickDistinct, roll, type Dice } from '@/engine/sim/dice';
import { TURN } from '@/engine/sim/maths';
import { bearing, distance, offset, ORIGIN, type Point } from '@/engine/sim/vector';
import { gravityWellOf } from '@/space/sim/currents';
import type { FlightContext } from '@/space/sim/flight-context';
import { warpIn } from '@/space/sim/warps';
import { ARENA_RADIUS } from './arena-map';
import { statBonus } from './modifiers';
import { diceFor, difficultyOf, difficultyStepOf, type ArcadeState, type QueuedSquad } from './state';

const ARRIVAL_METRES = 540;
const RIM_MARGIN_METRES = 140;
const RANK_RADIANS = 0.16;
const RANK_METRES = 45;
const SQUADS_PER_WAVE = { assault: 8, task: 4, flagship: 3 };

/** A point in a direction from the player, turned as little as it takes to stay in the arena and out of a hole. */
export function arrivalPoint({ state, rules }: FlightContext, direction: number, metres = ARRIVAL_METRES): Point {
  const wells = rules.hazards.holes.map(gravityWellOf);
  for (let swing = 0; swing < TURN / 2; swing = swing > 0 ? -swing : RANK_RADIANS - swing) {
    const point = offset(state.player, direction + swing, metres);
    const inside = distance(point, ORIGIN) <= ARENA_RADIUS - RIM_MARGIN_METRES;
    if (inside && wells.every((well) => distance(well, point) > well.radius)) return point;
  }
  return offset(state.player, bearing(state.player, ORIGIN), metres);
}

/** Radians off the squad's axis, and ranks back, for each raider of a formation. */
const FORMATION_OFFSETS: Record<Squad['formation'], (index: number, count: number) => [number, number]> = {
  pack: (index, count) => [(index - (count - 1) / 2) * RANK_RADIANS, Math.abs(index - (count - 1) / 2)],
  pincer(index, count) {
    const [swing, back] = FORMATION_OFFSETS.pack(Math.floor(index / 2), Math.ceil(count / 2));
    return [swing + ((index % 2) * TURN) / 2, back];
  },
  ring: (index, count) => [(TURN * index) / count, 0],
  wall: (index, count) => [(index - (count - 1) / 2) * RANK_RADIANS * 1.5, 0],
  column: (index) => [0, index * 1.7],
  escort: (index, count) => (index === 0 ? [0, 3] : FORMATION_OFFSETS.wall(index - 1, count - 1)),
};

/** Warps a squad in from roughly `direction`. */
export function spawnSquad(
  flight: FlightContext,
  { raiders, formation, tricks }: QueuedSquad,
  direction: number,
): void {
  const axis = direction + roll(flight.state.dice, -0.4, 0.4);
  raiders.forEach((model, index) => {
    const [swing, back] = FORMATION_OFFSETS[formation](index, raiders.length);
    warpIn(flight, model, arrivalPoint(flight, axis + swing, ARRIVAL_METRES + back * RANK_METRES), tricks[index]);
  });
}

function squadsFor(run: ArcadeState, dice: Dice): readonly Squad[] {
  const step = difficultyStepOf(run);
  const { firstAssault, firstGuards, extraRaiders, squadPool } = rulesetOf(run);
  if (step === 0) return run.wave === 'assault' ? firstAssault : firstGuards;
  const { local } = arenaAt(run.world);
  const extras = extraRaiders.slice(0, run.wave === 'flagship' ? 0 : difficultyOf(run).extras);
  const templates = squadPool
    .map((name) => SQUAD_TEMPLATES[name])
    .filter(({ steps: [first, final] }) => step >= first && step <= final);
  return pickDistinct(dice, templates, SQUADS_PER_WAVE[run.wave]).map(({ formation, raiders }) => ({
    formation,
    raiders: [...raiders.map((model) => (model === 'local' ? local : model)), ...extras],
  }));
}

/** The squads of the present wave. Its elites are shared out from the last squad backward. */
export function planWaveSquads(run: ArcadeState): QueuedSquad[] {
  const dice = diceFor(run, 'squads');
  const squads = squadsFor(run, dice);
  const elites = run.wave === 'flagship' ? 0 : difficultyOf(run).elites + statBonus(run, 'elites');
  return squads.map(({ formation, raiders }, index) => ({
    formation,
    raiders: [...raiders],
    tricks: pickDistinct(dice, rulesetOf(run).elitePool, Math.floor((elites + index) / squads.length)),
  }));
}
