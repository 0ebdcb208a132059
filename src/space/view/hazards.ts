// Draws hazards: black holes, currents, pylon arcs, radiation, flares, and the station's shelter.

import { inverseLerp } from '@/engine/sim/maths';
import { distance, offset } from '@/engine/sim/vector';
import { driftVelocityAt } from '../sim/currents';
import { flareFrontY, flareWarningSeconds, secondsToFlare, SHADE_METRES } from '../sim/features/flares';
import { fenceChargeAt } from '../sim/features/pylons';
import type { PylonFence } from '../sim/hazards';
import { isAnchored } from '../sim/body-kinds';
import { PALETTE } from '@/engine/render/palette';
import { SPRITE_SHAPE } from '@/engine/render/shaders/sprite';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import type { FlightFrame } from './flight-frame';
import { drawDashedCircle } from './ring-shapes';
import { drawCaption } from './captions';
import { drawLightningBolt } from '@/engine/render/weapon-beams';
import { SIDES } from './part-poses';
import { t } from '@/engine/i18n/messages';

const SWIRL_CORES = 4.6;
const HOLE_LENS = { cores: 1.2, mostMetres: 24 };
const MOTE = { cellMetres: 95, seconds: 1.1, minSpeed: 12 };
/** A shadow fades out on either side of its true end. */
const SHADE_FRINGE_METRES = 30;
const FLARE_WAKE_METRES = 900;
const FLARE_FLAMES = { spacing: 70, radius: 120 };

/** Motes that are carried as a ship would be, so the pull or the current can be read anywhere. */
function drawDriftMotes({ sprites, camera, scene, seconds }: FlightFrame): void {
  const cell = (metres: number): number => Math.floor(metres / MOTE.cellMetres);
  const colour = scene.hazards.gyres.length > 0 ? PALETTE.current : PALETTE.emp;
  for (let row = cell(camera.y - camera.halfHeight) - 1; row <= cell(camera.y + camera.halfHeight) + 1; row++) {
    const [left, right] = [cell(camera.x - camera.halfWidth) - 1, cell(camera.x + camera.halfWidth) + 1];
    for (let column = left; column <= right; column++) {
      const noise = Math.abs(Math.sin(column * 12.9 + row * 78.2) * 437) % 1;
      const home = { x: (column + noise) * MOTE.cellMetres, y: (row + ((noise * 61) % 1)) * MOTE.cellMetres };
      const drift = driftVelocityAt(scene.hazards, home);
      const speed = Math.hypot(drift.x, drift.y);
      if (speed < MOTE.minSpeed) continue;
      const life = (seconds / MOTE.seconds + noise * 17) % 1;
      const angle = Math.atan2(drift.y, drift.x);
      const at = offset(home, angle, Math.min(speed, 160) * (life - 0.5) * MOTE.seconds);
      const alpha = Math.sin(life * Math.PI) * inverseLerp(speed, 0, 110) * 0.6;
      sprites.flame(at, angle, 12 + speed * 0.35, 2.4).tint(colour, alpha);
    }
  }
}

function drawFence({ sprites, scene, seconds }: FlightFrame, fence: PylonFence): void {
  const charge = fenceChargeAt(fence, scene.flight.tick);
  const [from, to] = fence.ends;
  sprites.beam(from, to, 4 + charge * 10).tint(PALETTE.lightning, 0.6);
  sprites.height = LAYER_HEIGHT.over;
  for (const end of fence.ends)
    sprites.glow(end, 18 + charge * 44, charge * 0.25).tint(PALETTE.lightning, 0.4 + charge * 0.6);
  const seed = Math.floor(seconds * 18);
  if (charge === 1)
    for (const strand of [0, 40])
      drawLightningBolt(sprites, fence.ends, seed + strand, { colour: PALETTE.lightning, width: 13, alpha: 1 });
  else if (charge > 0)
    drawLightningBolt(sprites, fence.ends, seed, { colour: PALETTE.lightning, width: 3, alpha: charge * 0.55 });
  sprites.height = LAYER_HEIGHT.under;
}

/** A flare's warning lights the sky, and so shows where the shade is. */
function drawFlareShade({ sprites, camera, scene }: FlightFrame): void {
  const warning = flareWarningSeconds(scene.hazards);
  const glare = inverseLerp(secondsToFlare(scene.hazards, scene.flight), warning, warning - 3);
  const sky = { x: camera.x, y: camera.y, angle: 0, length: camera.halfWidth * 3, width: camera.halfHeight * 6 };
  if (glare > 0) sprites.quad(sky, SPRITE_SHAPE.beam).tint(PALETTE.fire, glare * 0.22);
  for (const rock of scene.flight.rocks) {
    if (!isAnchored(rock) || !camera.sees(rock, SHADE_METRES + 2 * rock.radius)) continue;
    const length = (SHADE_METRES + rock.radius + SHADE_FRINGE_METRES) / 2;
    const shadow = { x: rock.x, y: rock.y - length, angle: Math.PI / 2, length, width: rock.radius * 1.1 };
    sprites.quad(shadow, SPRITE_SHAPE.shadow).tint([0.01, 0.03, 0.1], 0.45 + glare * 0.5);
    for (const side of SIDES) {
      const x = rock.x + side * rock.radius;
      sprites.beam({ x, y: rock.y }, { x, y: rock.y - SHADE_METRES }, 2.5, 0.7).tint(PALETTE.friend, glare * 0.8);
    }
  }
}

/** Draws the flare's front: a wall of fire under the hulls, and a line over them where it bites. */
export function drawFlare({ sprites, models, camera, scene, calm, seconds }: FlightFrame): void {
  if (scene.hazards.flareStart === null) return;
  const y = flareFrontY(scene.hazards, scene.flight);
  const { x, halfWidth } = camera;
  if (!camera.sees({ x, y }, FLARE_WAKE_METRES)) return;
  sprites.height = LAYER_HEIGHT.under;
  sprites.beam({ x, y }, { x, y: y + FLARE_WAKE_METRES }, halfWidth * 6, 1).tint(PALETTE.fire, calm ? 0.25 : 0.45);
  const { spacing, radius } = FLARE_FLAMES;
  for (let flame = Math.floor((x - halfWidth) / spacing); flame <= (x + halfWidth) / spacing + 1; flame++) {
    const billow = 1 + 0.25 * Math.sin(flame * 2.4 + seconds * 5);
    const puff = { x: flame * spacing, y: y + radius * billow * 0.5, radius: radius * billow };
    sprites.puff(puff, calm ? 0.4 : 0.55, flame * 1.7 + seconds * 0.25).tint(PALETTE.fire, 0.7);
  }
  sprites.height = LAYER_HEIGHT.over;
  sprites.beam({ x: x - halfWidth, y }, { x: x + halfWidth, y }, 16).tint(PALETTE.goal, calm ? 0.6 : 1.2);
  models.addLight({ x, y, radius: FLARE_WAKE_METRES }, PALETTE.fire, 1);
}

export function drawHazards(frame: FlightFrame): void {
  const { sprites, camera, scene, seconds } = frame;
  const { holes, gyres, fences, clouds, shelter, flareStart } = scene.hazards;
  const view = Math.hypot(camera.halfWidth, camera.halfHeight);
  const streams = gyres.filter((gyre) => Math.abs(distance(gyre, camera) - gyre.radius) < gyre.halfWidth + view);
  if (flareStart !== null) drawFlareShade(frame);
  for (const gyre of streams)
    sprites.stream(gyre, gyre.halfWidth, (seconds * gyre.speed) / gyre.radius / Math.PI).tint(PALETTE.current, 0.42);
  if (streams.length > 0 || holes.some((hole) => camera.sees(hole, hole.reach))) drawDriftMotes(frame);
  for (const hole of holes) {
    if (!camera.sees(hole, hole.radius * SWIRL_CORES)) continue;
    sprites.vortex(hole, hole.radius * SWIRL_CORES, -seconds * 0.07).tint(PALETTE.emp);
    // The lens ends at the core's edge, so that the core looks as large as it is.
    const halfWidth = hole.radius * HOLE_LENS.cores;
    const shift = Math.min(HOLE_LENS.mostMetres, halfWidth * 0.35);
    frame.bend({ x: hole.x, y: hole.y, radius: hole.radius + halfWidth, halfWidth, shift });
    frame.models.addLight({ x: hole.x, y: hole.y, radius: hole.radius * SWIRL_CORES * 1.4 }, PALETTE.emp, 1.2);
  }
  for (const cloud of clouds) {
    if (!camera.sees(cloud, cloud.radius)) continue;
    sprites.haze({ ...cloud, radius: cloud.radius * 1.1 }, seconds * 0.012).tint(PALETTE.radiation, 0.5);
    drawDashedCircle(frame, cloud, PALETTE.radiation, 0.9);
    const edge = offset(cloud, Math.atan2(camera.y - cloud.y, camera.x - cloud.x), cloud.radius * 0.7);
    drawCaption(frame, edge, [t('Radiation')], { colour: PALETTE.radiation });
  }
  for (const fence of fences) if (camera.sees(fence, fence.radius + 60)) drawFence(frame, fence);
  if (shelter && camera.sees(shelter, shelter.radius)) drawDashedCircle(frame, shelter, PALETTE.friend, 0.55);
}
