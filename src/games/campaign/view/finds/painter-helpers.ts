// Ways of drawing and sounding that several finds share.

import type { Sound } from '@assets/sounds/sound';
import type { Circle } from '@/engine/sim/vector';
import type { Tint } from '@/engine/render/model-renderer';
import type { Colour } from '@/engine/render/palette';
import type { Pose } from '@/engine/render/pose';
import type { FlightFrame } from '@/space/view/flight-frame';
import type { sparks } from '@/space/view/explosions';
import type { EncounterView } from '../discovery/encounter-view';

type Effect = NonNullable<EncounterView['effects']>[string];
type Emitter = typeof sparks;

/** Draws a model that is no body, and so casts no shadow. */
export function drawUnsolid({ models }: FlightFrame, model: string, pose: Pose, tint?: Tint): void {
  const { shadowOffset } = models;
  models.shadowOffset = 0;
  models.draw(model, pose, tint);
  models.shadowOffset = shadowOffset;
}

/** A disc of flat paint. */
export function drawDisc({ sprites }: FlightFrame, disc: Circle, colour: Colour, alpha: number): void {
  sprites.plate(disc, disc.radius * 2, disc.radius * 2).tint(colour, alpha);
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
