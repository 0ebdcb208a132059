// A flagship is beaten by flying. Cards that fight by themselves must not win a duel for a ship that nobody steers.

import { seconds } from '@/engine/sim/ticks';
import type { FlightCommand } from '@/space/sim/command';
import { rulesetOf } from '../content/rulesets';
import type { ArcadeState } from './state';

export function countUnsteeredTicks(run: ArcadeState, { x, y }: FlightCommand): void {
  if (rulesetOf(run).maxUnsteeredSeconds !== null) run.unsteeredTicks = x === 0 && y === 0 ? run.unsteeredTicks + 1 : 0;
}

export function isUnsteered(run: ArcadeState): boolean {
  const { maxUnsteeredSeconds } = rulesetOf(run);
  return maxUnsteeredSeconds !== null && run.unsteeredTicks >= seconds(maxUnsteeredSeconds);
}
