// What the ordnance's looks share: its colours, its blasts and its smoke.

import { boom, varied } from '@assets/sounds/layer-builders';
import { PALETTE, type Colour } from '@/engine/render/palette';
import { inverseLerp } from '@/engine/sim/maths';
import { puffs, sparks } from '@/space/view/explosions';
import type { WeaponLook } from '@/space/view/weapon-look';

export const LIME: Colour = [0.55, 1, 0.12];
export const SMOKE: Colour = [0.55, 0.5, 0.5];

const LARGE_BLAST_METRES = 90;
const POP = varied(0.25, boom(0.18, 0.08));
const THUD = varied(0.12, boom(0.45, 0.18));

/** A ball of fire of about this radius. It has no ring, which in the colour of fire would be taken for a goal or a tell. */
export function blastOf(metres: number): Pick<WeaponLook, 'wave' | 'event' | 'waveSound'> {
  return {
    wave({ sprites }, wave, front) {
      const alpha = inverseLerp(front.radius, wave.reach * 1.05, wave.reach * 0.3);
      sprites.glow(front, front.radius * 1.5, 0.25 * alpha).tint(PALETTE.fire, 0.7 * alpha);
    },
    event(effects, event) {
      if (event.type !== 'wave') return;
      puffs(effects, event, PALETTE.fire, {
        count: 1 + metres / 30,
        size: metres * 0.8,
        speed: metres * 2.6,
        seconds: 0.7,
      });
      sparks(effects, event, PALETTE.fire, { count: metres / 10, size: 2.8, speed: metres * 6, seconds: 0.5 });
    },
    waveSound: metres < LARGE_BLAST_METRES ? POP : THUD,
  };
}
