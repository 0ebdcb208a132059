// Clouds build a dose. Past half of it the shield stops refilling, and at the full dose the hull burns.

import { seconds, TICK_SECONDS } from '../../core/time';
import { distance, type Circle, type Point } from '../../core/vector';
import { hurt } from '../damage';
import type { Feature, Flight } from '../flight';

export const SICKENING_DOSE = 0.5;
const SECONDS_TO_FULL_DOSE = 9;
const BURN = { ticks: seconds(0.5), damage: 4 };

export function isIrradiated(clouds: readonly Circle[], at: Point): boolean {
  return clouds.some((cloud) => distance(cloud, at) < cloud.radius);
}

export function irradiate({ state: { kit }, rules }: Flight, dose: number): void {
  kit.dose = Math.min(1, kit.dose + dose * (1 - rules.gear.lining));
}

export function radiation(clouds: readonly Circle[]): Feature {
  return {
    act(flight) {
      const { player, kit, tick } = flight.state;
      if (kit.dose > SICKENING_DOSE) player.calmTicks = 0;
      if (!isIrradiated(clouds, player)) return;
      irradiate(flight, TICK_SECONDS / SECONDS_TO_FULL_DOSE);
      if (kit.dose < 1 || tick % BURN.ticks !== 0) return;
      hurt(flight, player, { x: player.x, y: player.y, damage: BURN.damage, cause: 'radiation' });
    },
  };
}
