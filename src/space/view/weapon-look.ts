import type { Sound } from '@assets/sounds/sound';
import type { Circle } from '@/engine/sim/vector';
import type { FlightEvent } from '../sim/events';
import type { Shockwave, Shot } from '../sim/state';
import type { FlightEffects } from './explosions';
import type { FlightFrame } from './flight-frame';

/** A game's own picture and sound for the shots and waves that name it as their `look`. What it leaves out is as usual. */
export interface WeaponLook {
  shot?(frame: FlightFrame, shot: Shot, at: Circle): void;
  wave?(frame: FlightFrame, wave: Shockwave, front: Circle): void;
  /** Shows its gun firing, its wave beginning, or the path of its ray. */
  event?(effects: FlightEffects, event: Extract<FlightEvent, { type: 'fire' | 'wave' | 'ray' }>): void;
  /** Played as it fires, and as its wave begins unless there is a `waveSound`. Null is silence. */
  sound?: Sound | null;
  waveSound?: Sound | null;
}

/** Looks are asked for only when something names one, so a game may load them late. */
export type WeaponLooks = () => Readonly<Partial<Record<string, WeaponLook>>>;

export function lookOf(looks: WeaponLooks | undefined, { look }: { look?: string }): WeaponLook | undefined {
  return look === undefined ? undefined : looks?.()[look];
}
