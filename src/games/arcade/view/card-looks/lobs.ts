// The looks of shells, bomblets and meteors. Nothing marks where one will land, since a mark on the ground is a hostile tell.

import { varied } from '@assets/sounds/layer-builders';
import { TINT_MULTIPLY } from '@/engine/render/model-renderer';
import { PALETTE, type Colour } from '@/engine/render/palette';

import { inverseLerp } from '@/engine/sim/maths';
import { bearing, offset, type Point } from '@/engine/sim/vector';
import { fragments, ripple, smoke } from '@/space/view/explosions';
import type { ORDNANCE_CARDS } from '../../content/cards/ordnance';
import { BOMBLET, METEOR, MORTAR } from '../../sim/card-effects/lobs';
import type { CardFrame, CardLooks } from './card-look';
import { blastOf, LIME, SMOKE } from './ordnance-fire';
import { scatter } from './scatter';

const EMBER: Colour = [1, 0.36, 0.06];
const SCORCHED: Colour = [0.34, 0.29, 0.27];
const CINDER: Colour = [0.34, 0.2, 0.15];
const ARC_TRAIL = { steps: 7, ticksEach: 2.2 };
const METEOR_TAIL = { puffs: 12, metres: 430 };
const METEOR_BLAST = blastOf(METEOR.blastMetres);

const IMPACT = varied(0.2, [
  { wave: 'hiss', from: 2600, to: 300, seconds: 0.22, gain: 0.08 },
  { wave: 'sine', from: 96, to: 30, seconds: 0.4, gain: 0.16 },
  { wave: 'rumble', from: 900, to: 80, seconds: 0.5, gain: 0.12 },
]);

/** Height is shown by lifting a shell up the screen, and by its size. */
function drawArcs({ sprites, devices, blend }: CardFrame<unknown>, flightTicks: number, size: number): void {
  for (const shell of devices) {
    const age = Math.max(0, shell.ageTicks - 1 + blend);
    const liftAt = (ticks: number): number => Math.sin((Math.PI * ticks) / flightTicks);
    const placeAt = (ticksAgo: number): Point => {
      const back = Math.min(age, ticksAgo);
      const { x, y } = offset(shell, shell.heading, -shell.value * back);
      return { x, y: y + liftAt(age - back) * size * 14 };
    };
    const { steps, ticksEach } = ARC_TRAIL;
    for (let step = 0; step < steps; step++) {
      const fade = 1 - step / steps;
      sprites
        .beam(placeAt(step * ticksEach), placeAt((step + 1) * ticksEach), size * 0.8 * fade)
        .tint(LIME, 0.7 * fade);
    }
    const scale = size * (1 + 0.6 * liftAt(age));
    sprites.flame(placeAt(0), bearing(placeAt(1), placeAt(0)), scale * 4.5, scale).tint(LIME);
  }
}

function drawMeteors({ sprites, models, devices, seconds }: CardFrame<unknown>): void {
  for (const meteor of devices) {
    const { x, y, heading, id } = meteor;
    const fallen = meteor.ageTicks / METEOR.flightTicks;
    const alpha = inverseLerp(fallen, 0, 0.15);
    const radius = (17 + 8 * scatter(id)) * (1.25 - 0.35 * fallen) * alpha;

    for (let puff = METEOR_TAIL.puffs; puff > 0; puff--) {
      const share = puff / METEOR_TAIL.puffs;
      const cloud = { ...offset(meteor, heading, -METEOR_TAIL.metres * share), radius: radius * (2.2 + 1.6 * share) };
      const grain = id + puff + seconds * 0.4;
      if (share < 0.45) sprites.puff(cloud, 1 - share * 1.5, grain).tint(EMBER, alpha);
      else sprites.smoke(cloud, grain).tint(SMOKE, alpha * (1.25 - share));
    }
    sprites.flame(offset(meteor, heading, radius * 0.6), heading, radius * 12, radius * 1.7).tint(EMBER, alpha);
    sprites.glow(meteor, radius * 3).tint(PALETTE.fire, 0.7 * alpha);
    const tumble = { heading: id + seconds * 3, roll: 0.4, pitch: 0.3 };
    models.draw('asteroid', { x, y, radius, ...tumble, height: 200 }, { colour: SCORCHED, amount: TINT_MULTIPLY });

    models.addLight({ x, y, radius: 200 }, EMBER, 0.9 * alpha);
  }
}

export const LOB_LOOKS: CardLooks<keyof typeof ORDNANCE_CARDS> = {
  mortar: { ...blastOf(MORTAR.blastMetres), paint: (frame) => drawArcs(frame, MORTAR.flightTicks, 7) },
  clusterBomb: { ...blastOf(BOMBLET.blastMetres), paint: (frame) => drawArcs(frame, BOMBLET.flightTicks, 3.4) },
  meteorShower: {
    ...METEOR_BLAST,
    underlay: drawMeteors,
    event(effects, event) {
      METEOR_BLAST.event?.(effects, event);
      smoke(effects, event, SMOKE, { count: 2, size: 70, speed: 120, seconds: 1.2 });
      fragments(effects, event, CINDER, { count: 3, size: 9, speed: 420, seconds: 0.8 });
      ripple(effects, event, METEOR.blastMetres * 1.4, 0.4);
    },
    waveSound: IMPACT,
  },
};
