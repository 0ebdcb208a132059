// What the painters of several worlds' props and bursts do alike.

import type { SoundLayer } from '@assets/sounds/sound';
import type { Point } from '@/engine/sim/vector';
import type { Tint } from '@/engine/render/model-renderer';
import type { Pose } from '@/engine/render/pose';
import type { FlightEffects } from '@/space/view/explosions';
import type { FlightFrame } from '@/space/view/flight-frame';
import type { EncounterView } from '../discovery/encounter-view';

type Effect = NonNullable<EncounterView['effects']>[string];

export function effectOf(layers: readonly SoundLayer[], burst?: (effects: FlightEffects, at: Point) => void): Effect {
  return ({ effects, audio }, at) => {
    burst?.(effects, at);
    audio.play({ layers });
  };
}

/** A model that is no body casts no shadow. */
export function drawWeightless({ models }: FlightFrame, model: string, pose: Pose, tint?: Tint): void {
  const { shadowOffset } = models;
  models.shadowOffset = 0;
  models.draw(model, pose, tint);
  models.shadowOffset = shadowOffset;
}
