// Draws what marks a raider as elite: a crown of spikes, its ability's name, and a sign of that ability.

import { inverseLerp, TURN } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, offset, type Circle } from '@/engine/sim/vector';
import { isWardedBy, WARD } from '../sim/elites';
import type { Raider, EliteAbility } from '../sim/state';
import { PALETTE } from '@/engine/render/palette';
import { drawCaptionLine } from './captions';
import { interpolatedCircle, type FlightFrame } from './flight-frame';
import { drawDashedCircle } from './ring-shapes';
import { poseAt, type Pose } from '@/engine/render/pose';
import { SIDES } from './part-poses';
import { msg, type Text } from '@/engine/i18n/messages';

const CROWN_SPIKES = 8;
const NAME_PIXELS = 9;
export const ELITE_NAMES: Record<EliteAbility, Text> = {
  ward: msg({ id: 'elite.ward', message: 'Warden' }),
  blink: msg('Blinker'),
  barrage: msg('Barrage'),
  mines: msg('Sapper'),
  summon: msg('Summoner'),
};

function crownOf({ x, y, radius }: Circle): Circle {
  return { x, y, radius: radius * 1.5 + 8 };
}

/** Orbiting miniatures of what the elite will lay or summon. */
function drawSatellites({ models, seconds }: FlightFrame, model: string, pose: Pose): void {
  for (let index = 0; index < 3; index++) {
    const angle = -seconds * 1.6 + (TURN * index) / 3;
    const at = offset(pose, angle, crownOf(pose).radius + 8);
    models.draw(model, poseAt({ ...at, radius: 9 }, { heading: angle - TURN / 4 }));
  }
}

const ELITE_PAINTERS: Record<EliteAbility, (frame: FlightFrame, elite: Raider, pose: Pose) => void> = {
  ward(frame, elite, pose) {
    drawDashedCircle(frame, { x: pose.x, y: pose.y, radius: WARD.metres }, PALETTE.fire, 0.6);
    for (const other of frame.scene.flight.raiders) {
      if (!isWardedBy(frame.scene.rules, other, elite)) continue;
      frame.sprites.beam(pose, interpolatedCircle(frame, other), 4, 0.5).tint(PALETTE.fire, 0.9);
    }
  },
  blink({ sprites, seconds }, elite, pose) {
    const apart = pose.radius * (elite.trickTicks > 0 ? 0.2 : 0.55 + 0.2 * Math.sin(seconds * 6));
    for (const side of SIDES) {
      const echo = { ...crownOf(pose), ...offset(pose, pose.heading + TURN / 4, side * apart) };
      const direction = pose.heading + (side * TURN) / 4;
      sprites.ring(echo, { width: 2.5, direction, halfAngle: 1.1 }).tint(PALETTE.emp, 1.3);
    }
  },
  // Its barrels lengthen as it loads.
  barrage({ sprites, scene }, elite, pose) {
    const { fan, spread, reloadSeconds } = scene.rules.elites.barrage;
    const loaded = inverseLerp(elite.trickTicks * TICK_SECONDS, reloadSeconds, 0);
    for (let shot = 0; shot < fan; shot++) {
      const at = offset(pose, pose.heading + (shot - (fan - 1) / 2) * spread, crownOf(pose).radius);
      sprites.flame(at, bearing(pose, at), 6 + loaded * 16, 3.5).tint(PALETTE.bolt);
    }
  },
  mines: (frame, _elite, pose) => drawSatellites(frame, 'mine', pose),
  summon(frame, elite, pose) {
    if (elite.trickTicks === 0) drawSatellites(frame, 'chaser', pose);
  },
};

export function drawElite(frame: FlightFrame, elite: Raider, pose: Pose): void {
  if (!elite.trick) return;
  const { sprites, camera, seconds } = frame;
  const crown = crownOf(pose);
  sprites.ring(crown, { width: 2, haze: 10 }).tint(PALETTE.hostile, 0.9);
  for (let spike = 0; spike < CROWN_SPIKES; spike++) {
    const angle = seconds * 0.7 + (TURN * spike) / CROWN_SPIKES;
    sprites.arrow(offset(crown, angle, crown.radius + 3), angle, 8).tint(PALETTE.fire);
  }
  ELITE_PAINTERS[elite.trick](frame, elite, pose);
  const size = NAME_PIXELS * camera.metresPerPixel;
  const place = { x: pose.x, y: pose.y - crown.radius - 12 - size, radius: size };
  drawCaptionLine(frame, place, ELITE_NAMES[elite.trick](), { colour: PALETTE.sand });
}
