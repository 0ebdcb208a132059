// Builds the bursts that the finds' scripts name.

import type { Sound } from '@assets/sounds/sound';
import type { Point } from '@/engine/sim/vector';
import type { Colour } from '@/engine/render/palette';
import { halo, type FlightEffects, type sparks } from '@/space/view/explosions';
import type { EncounterView } from './encounter-view';

export type Effect = NonNullable<EncounterView['effects']>[string];
export type Burst = (effects: FlightEffects, at: Point) => void;
type Emitter = typeof sparks;

export function haloAndSound(colour: Colour, metres: number, sound: Sound): Effect {
  return ({ effects, audio }, at) => {
    halo(effects, at, metres, colour);
    audio.play(sound);
  };
}

/** An effect of one burst of particles and one sound. */
export function burstWith(emit: Emitter, colour: Colour, burst: Parameters<Emitter>[3], sound: Sound): Effect {
  return ({ effects, audio }, at) => {
    emit(effects, at, colour, burst);
    audio.play(sound);
  };
}

export function soundOnly(sound: Sound): Effect {
  return ({ audio }) => audio.play(sound);
}

/** An effect for each sound, with the burst of the same name if there is one. */
export function effectsOf(
  sounds: Readonly<Record<string, Sound>>,
  bursts: Readonly<Record<string, Burst>>,
): Record<string, Effect> {
  return Object.fromEntries(
    Object.entries(sounds).map(([name, sound]): [string, Effect] => [
      name,
      ({ effects, audio }, at) => {
        bursts[name]?.(effects, at);
        audio.play(sound);
      },
    ]),
  );
}
