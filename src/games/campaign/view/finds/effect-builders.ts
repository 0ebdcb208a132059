// Builds the bursts that the finds' scripts name.

import type { Sound } from '@assets/sounds/sound';
import type { Colour } from '@/engine/render/palette';
import { halo } from '@/space/view/explosions';
import type { EncounterView } from '../discovery/encounter-view';

export type Effect = NonNullable<EncounterView['effects']>[string];

export function haloAndSound(colour: Colour, metres: number, sound: Sound): Effect {
  return ({ effects, audio }, at) => {
    halo(effects, at, metres, colour);
    audio.play(sound);
  };
}
