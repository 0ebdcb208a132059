import type { FlightRules } from '../sim/rules';

export const SHOCKWAVES: FlightRules['waves'] = {
  pulse: { reach: 280, speed: 600, damage: 85 },
  chain: { reach: 150, speed: 450, damage: 60 },
  emp: { reach: 420, speed: 900, damage: 60 },
  stasis: { reach: 600, speed: 750, damage: 0 },
};
