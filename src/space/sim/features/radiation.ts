// Radiation clouds build a dose. Past half the shield stops refilling, and at the full dose the hull burns.

import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { distance, type Circle, type Point } from '@/engine/sim/vector';
import { applyDamage } from '../damage';
import type { FlightFeature, FlightContext } from '../flight-context';

export const SHIELD_BLOCKING_DOSE = 0.5;
const SECONDS_TO_FULL_DOSE = 9;
const BURN = { ticks: seconds(0.5), damage: 4 };

export function isInRadiationCloud(clouds: readonly Circle[], at: Point): boolean {
  return clouds.some((cloud) => distance(cloud, at) < cloud.radius);
}

export function addRadiationDose({ state: { kit }, rules }: FlightContext, dose: number): void {
  kit.dose = Math.min(1, kit.dose + dose * (1 - rules.gear.lining));
}

export function radiationFeature(clouds: readonly Circle[]): FlightFeature {
  return {
    afterCollisions(flight) {
      const { player, kit, tick } = flight.state;
      if (kit.dose > SHIELD_BLOCKING_DOSE) player.calmTicks = 0;
      if (!isInRadiationCloud(clouds, player)) return;
      addRadiationDose(flight, TICK_SECONDS / SECONDS_TO_FULL_DOSE);
      if (kit.dose < 1 || tick % BURN.ticks !== 0) return;
      applyDamage(flight, player, { damage: BURN.damage, cause: 'radiation' });
    },
  };
}
