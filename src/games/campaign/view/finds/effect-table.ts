import type { Sound } from '@assets/sounds/sound';
import type { Point } from '@/engine/sim/vector';
import type { FlightEffects } from '@/space/view/explosions';
import type { Effect } from './effect-builders';

export type Burst = (effects: FlightEffects, at: Point) => void;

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
