import { varied } from '@assets/sounds/layer-builders';
import { TINT_MULTIPLY } from '@/engine/render/model-renderer';
import { PALETTE } from '@/engine/render/palette';
import { poseAt } from '@/engine/render/pose';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import type { RayStyle } from '@/engine/render/weapon-beams';
import { TURN } from '@/engine/sim/maths';
import { distance, offset, type Point } from '@/engine/sim/vector';
import type { Shot } from '@/space/sim/state';
import type { FlightFrame } from '@/space/view/flight-frame';
import type { ORDNANCE_CARDS } from '../../content/cards/ordnance';
import { BOOMERANG, LIMPET } from '../../sim/card-effects/ordnance';
import { statFactor } from '../../sim/modifiers';
import type { CardLooks } from './card-look';
import { LOB_LOOKS } from './lobs';
import { blastOf, LIME, SMOKE } from './ordnance-fire';
import { SENTRY_LOOKS } from './sentries';

const LIMPET_THROW: RayStyle = { colour: LIME, width: 3.5, seconds: 0.2 };
const EXHAUST_PUFFS = 4;

const HISS = varied(0.15, [{ wave: 'hiss', from: 900, to: 3400, seconds: 0.3, gain: 0.09, attack: 0.04 }]);
const PLUNGE = varied(0.05, [
  { wave: 'sine', from: 210, to: 60, seconds: 0.35, gain: 0.22 },
  { wave: 'hiss', from: 300, to: 1100, seconds: 0.7, gain: 0.12, attack: 0.15 },
]);
const WHIRR = varied(0.1, [{ wave: 'triangle', from: 420, to: 980, seconds: 0.2, gain: 0.06, attack: 0.05 }]);
const CLINK = varied(0.08, [{ wave: 'triangle', from: 1900, to: 1500, seconds: 0.06, gain: 0.08 }]);

function drawRocket({ sprites, models }: FlightFrame, shot: Shot, at: Point, radius: number): void {
  const heading = Math.atan2(shot.vy, shot.vx);
  const { height } = sprites;
  sprites.height = LAYER_HEIGHT.under;
  for (let puff = 1; puff <= EXHAUST_PUFFS; puff++) {
    const cloud = { ...offset(at, heading, -radius * (1 + puff * 1.6)), radius: radius * (1.1 + puff * 0.25) };
    sprites.smoke(cloud, shot.id + puff + shot.metresLeft / 300).tint(SMOKE, 1 - puff / (EXHAUST_PUFFS + 1));
  }
  sprites.height = height;
  sprites.flame(offset(at, heading, -radius * 0.8), heading, radius * 3.6, radius * 0.45).tint(LIME);
  const pose = poseAt({ x: at.x, y: at.y, radius }, { heading, height: 30 });
  models.draw('missile', pose, { colour: PALETTE.white, amount: TINT_MULTIPLY });
}

export const ORDNANCE_LOOKS: CardLooks<keyof typeof ORDNANCE_CARDS> = {
  ...LOB_LOOKS,
  ...SENTRY_LOOKS,
  rocketPod: { ...blastOf(45), shot: (frame, shot, at) => drawRocket(frame, shot, at, 11), sound: HISS },
  torpedo: { ...blastOf(160), shot: (frame, shot, at) => drawRocket(frame, shot, at, 26), sound: PLUNGE },
  boomerang: {
    paint({ sprites, devices, seconds, run }) {
      const radius = BOOMERANG.radius * statFactor(run, 'cardReach');
      for (const boomerang of devices) {
        const spin = seconds * 16 + boomerang.id;
        const elbow = offset(boomerang, spin, radius * 0.5);
        const wake = distance(boomerang, { x: boomerang.lastX, y: boomerang.lastY }) * 6;
        sprites.beam(boomerang, offset(boomerang, boomerang.heading, -wake), radius * 0.7, 1).tint(LIME, 0.3);
        const blur = { width: 2.5, direction: spin - 1, halfAngle: 1.3 };
        sprites.ring({ x: boomerang.x, y: boomerang.y, radius }, blur).tint(LIME, 0.5);
        for (const side of [0.9, -0.9]) sprites.flame(elbow, spin + side, radius * 1.9, radius * 0.27).tint(LIME, 1.2);
      }
    },
    sound: WHIRR,
  },
  limpet: {
    ...blastOf(LIMPET.blastMetres),
    acted(effects, at) {
      if (at.from) effects.rays.add(at.from, at, LIMPET_THROW);
    },
    // Its spikes grow as its fuse burns.
    paint({ sprites, devices }) {
      for (const limpet of devices) {
        const burnt = limpet.ageTicks / LIMPET.fuseTicks;
        sprites.blot(limpet, 15).tint(PALETTE.night, 0.9);
        for (let spike = 0; spike < 4; spike++)
          sprites.flame(limpet, limpet.heading + (spike * TURN) / 4 + burnt * 3, 18 + 20 * burnt, 4).tint(LIME);
      }
    },
    sound: CLINK,
  },
  strafingRun: {
    ...blastOf(60),
    paint({ sprites, devices }) {
      for (const line of devices) sprites.flame(offset(line, line.heading, 50), line.heading, 190, 6).tint(LIME);
    },
  },
};
