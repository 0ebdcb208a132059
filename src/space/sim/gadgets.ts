// The player's turbo, pulse and supplies.

import { TICK_SECONDS } from '@/engine/sim/ticks';
import type { FlightCommand } from './command';
import { repairHull } from './damage';
import type { FlightContext } from './flight-context';
import { SUPPLIES, type FlightState, type PlayerKit, type Supply } from './state';
import { startShockwave } from './shockwaves';
import type { GadgetRefusal } from './events';

export type Gadget = Supply | 'pulse';

const GADGETS: readonly Gadget[] = ['pulse', ...SUPPLIES];
const TURBO_REFILL_SECONDS = 7;
const TURBO_RESTART_FUEL = 0.3;
const REPAIR_SHARE = 0.45;
const NONE_LEFT = { repair: 'noRepairKits', emp: 'noEmps', stasis: 'noStasis' } as const;

/** Why a gadget cannot be used now, or null if it can. The HUD dims its button by the same answer. */
export function whyGadgetUnavailable(state: FlightState, gadget: Gadget | 'turbo'): GadgetRefusal | null {
  const { kit, player, waves } = state;
  if (gadget === 'turbo') return kit.turboSpent ? 'turboRefilling' : null;
  if (gadget === 'pulse') return kit.pulseCharge < 1 ? 'pulseUncharged' : null;
  if (kit.supplies[gadget] === 0) return NONE_LEFT[gadget];
  // A double tap should not spend two.
  if (waves.some((wave) => wave.kind === gadget)) return 'stillSpreading';
  return gadget === 'repair' && player.hull >= player.maxHull ? 'hullWhole' : null;
}

export type TurboTank = Pick<PlayerKit, 'turboFuel' | 'turboSpent'>;

/** Returns whether the turbo is burning. */
export function burnTurbo(kit: TurboTank, turboSeconds: number, wanted: boolean): boolean {
  const burning = wanted && !kit.turboSpent;
  if (burning) kit.turboFuel = Math.max(0, kit.turboFuel - TICK_SECONDS / turboSeconds);
  else kit.turboFuel = Math.min(1, kit.turboFuel + TICK_SECONDS / TURBO_REFILL_SECONDS);
  kit.turboSpent = kit.turboFuel === 0 || (kit.turboSpent && kit.turboFuel < TURBO_RESTART_FUEL);
  return burning;
}

function useGadget(flight: FlightContext, gadget: Gadget): void {
  const { kit, player } = flight.state;
  if (gadget === 'pulse') kit.pulseCharge = 0;
  else kit.supplies[gadget]--;
  if (gadget !== 'repair') {
    startShockwave(flight, gadget, player, flight.rules.waves[gadget]);
    return;
  }
  const amount = Math.min(player.maxHull - player.hull, player.maxHull * REPAIR_SHARE);
  repairHull(player, amount);
  flight.events.push({ type: 'repair', x: player.x, y: player.y, amount });
}

export function useGadgets(flight: FlightContext, command: FlightCommand): void {
  const { x, y } = flight.state.player;
  for (const gadget of GADGETS) {
    if (!command[gadget]) continue;
    const reason = whyGadgetUnavailable(flight.state, gadget);
    if (reason) flight.events.push({ type: 'refused', x, y, reason });
    else useGadget(flight, gadget);
  }
}
