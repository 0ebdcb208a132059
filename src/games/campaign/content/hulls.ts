import type { FlightRules } from '@/space/sim/rules';

/** Hulls that only the campaign has, by model. A raider's stats are as in Anchorage, and grow with the world's threat. */
export type Hulls = Pick<FlightRules, 'raiders' | 'crafts'>;

export function mergeHulls(tables: readonly Hulls[]): Hulls {
  return {
    raiders: Object.fromEntries(tables.flatMap(({ raiders }) => Object.entries(raiders))),
    crafts: Object.fromEntries(tables.flatMap(({ crafts }) => Object.entries(crafts))),
  };
}
