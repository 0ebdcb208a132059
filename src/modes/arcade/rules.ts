import { BASE_RULES } from '../../content/flight-rules';
import { arenaEdge } from '../../flight/features/edge';
import type { Feature } from '../../flight/flight';
import type { FlightRules } from '../../flight/rules';
import type { Loadout } from '../../flight/spawn';

export const ARENA_RADIUS = 1500;

export const ARCADE_RULES: FlightRules = {
  ...BASE_RULES,
  deathBlast: { reach: 3, speed: 300, damage: 0.35 },
  raiderSight: Infinity,
};

export const ARCADE_FEATURES: readonly Feature[] = [arenaEdge(ARENA_RADIUS)];

export const STARTING_LOADOUT: Loadout = {
  model: 'scout',
  supplies: { repair: 2, emp: 1, stasis: 1 },
  pulseCharge: 0.3,
};
