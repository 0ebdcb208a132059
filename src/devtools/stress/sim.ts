// A fight that never thins out, for the benchmark: whatever is destroyed or spent is replaced within the tick.

import { BASE_RULES, NO_HAZARDS } from '@/space/content/base-rules';
import { GUNS } from '@/space/content/guns';
import { RAIDERS } from '@/space/content/raiders';
import { pick, roll, rollPoint } from '@/engine/sim/dice';
import type { Game } from '@/engine/sim/game';
import { TURN } from '@/engine/sim/maths';
import { offset, ORIGIN } from '@/engine/sim/vector';
import type { FlightCommand } from '@/space/sim/command';
import type { FlightEvent } from '@/space/sim/events';
import { arenaEdgeFeature } from '@/space/sim/features/arena-edge';
import type { FlightScene } from '@/space/sim/scene';
import { addShot } from '@/space/sim/shots';
import { addRaider, addRock, createFlight } from '@/space/sim/spawn';
import type { FlightState } from '@/space/sim/state';
import { stepFlight } from '@/space/sim/step';

export interface StressState {
  scale: number;
  flight: FlightState;
}

const AT_SCALE_ONE = { ships: 300, rocks: 300, shots: 1500, radius: 2000 };
/** None of these launches or lays anything, so the counts stay as stated. */
const MODELS = ['chaser', 'shooter', 'tank', 'splitter', 'shard'];
const ROCK_KINDS = ['asteroid', 'ore', 'debris'] as const;
const SUPPLIES = { repair: 9, emp: 9, stasis: 9 };
const FRIENDLY_FIRE_SHARE = 0.03;

function stressRadius(scale: number): number {
  return AT_SCALE_ONE.radius * Math.sqrt(scale);
}

function replenish({ flight: state, scale }: StressState): void {
  const { dice, player } = state;
  const radius = stressRadius(scale) * 0.95;
  player.hull = player.maxHull;
  while (state.rocks.length < AT_SCALE_ONE.rocks * scale) {
    addRock(state, { ...rollPoint(dice, ORIGIN, radius), kind: pick(dice, ROCK_KINDS), radius: roll(dice, 16, 44) });
  }
  while (state.raiders.length + 1 < AT_SCALE_ONE.ships * scale) {
    addRaider({ state, rules: BASE_RULES }, pick(dice, MODELS), rollPoint(dice, ORIGIN, radius));
  }
  // Stray fire fills the whole field. A little of it is the player's, so that raiders die everywhere.
  while (state.raiders.length > 0 && state.shots.length < AT_SCALE_ONE.shots * scale) {
    const raider = pick(dice, state.raiders);
    const direction = roll(dice, 0, TURN);
    const [owner, gun] = roll(dice) < FRIENDLY_FIRE_SHARE ? [player, GUNS.cannon.gun] : [raider, RAIDERS.shooter.gun];
    addShot({ state }, owner, gun, { ...offset(raider, direction, raider.radius + 2 * gun.shotRadius), direction });
  }
}

export const stress: Game<StressState, FlightCommand, FlightEvent> = {
  create({ seed, scale = 1 }) {
    const flight = createFlight(BASE_RULES, seed, { model: 'scout', supplies: SUPPLIES, pulseCharge: 0 });
    const fight = { scale, flight };
    replenish(fight);
    return fight;
  },

  step(fight, command) {
    const features = [arenaEdgeFeature(stressRadius(fight.scale))];
    const { events } = stepFlight(fight.flight, command, { rules: BASE_RULES, features });
    replenish(fight);
    return events;
  },

  status: ({ flight: { tick, player } }) => ({
    outcome: 'playing',
    tick,
    score: 0,
    player: { x: player.x, y: player.y },
  }),
};

export function stressScene({ flight, scale }: StressState): FlightScene {
  return {
    flight,
    rules: BASE_RULES,
    world: 1,
    arenaRadius: stressRadius(scale),
    hazards: NO_HAZARDS,
    marks: [],
    landmarks: [],
    radarMetres: Infinity,
    mission: { target: null, goals: [], nextAction: 'aim' },
    score: 0,
    combo: 1,
  };
}
