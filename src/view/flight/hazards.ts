// A world's law, made visible: holes, currents, arcs, radiation, flares, and the station's shelter.

import { progress } from '../../core/maths';
import { distance, offset } from '../../core/vector';
import { driftAt } from '../../flight/currents';
import { flareFront, flareWarningSeconds, secondsToFlare, SHADE_METRES } from '../../flight/features/flares';
import { chargeOf } from '../../flight/features/pylons';
import type { Fence } from '../../flight/hazards';
import { isAnchored } from '../../flight/state';
import { INK } from '../palette';
import { SHAPE } from '../shaders/sprite';
import { HEIGHT } from '../sprites';
import type { Frame } from './frame';
import { drawDashes } from './gauges';
import { drawCaption } from './captions';
import { drawBolt } from './rays';

const SWIRL_CORES = 4.6;
const MOTE = { cellMetres: 95, seconds: 1.1, leastSpeed: 12 };
/** A shadow fades out on either side of its true end. */
const SHADE_FRINGE_METRES = 30;
const FLARE_WAKE_METRES = 900;

/** Motes that are carried as a ship would be, so the pull or the current can be read anywhere. */
function drawDrift({ sprites, lens, scene, seconds }: Frame): void {
  const cell = (metres: number): number => Math.floor(metres / MOTE.cellMetres);
  const colour = scene.hazards.gyres.length > 0 ? INK.stasis : INK.emp;
  for (let row = cell(lens.y - lens.halfHeight) - 1; row <= cell(lens.y + lens.halfHeight) + 1; row++) {
    for (let column = cell(lens.x - lens.halfWidth) - 1; column <= cell(lens.x + lens.halfWidth) + 1; column++) {
      const noise = Math.abs(Math.sin(column * 12.9 + row * 78.2) * 437) % 1;
      const home = { x: (column + noise) * MOTE.cellMetres, y: (row + ((noise * 61) % 1)) * MOTE.cellMetres };
      const drift = driftAt(scene.hazards, home);
      const speed = Math.hypot(drift.x, drift.y);
      if (speed < MOTE.leastSpeed) continue;
      const life = (seconds / MOTE.seconds + noise * 17) % 1;
      const angle = Math.atan2(drift.y, drift.x);
      const at = offset(home, angle, Math.min(speed, 160) * (life - 0.5) * MOTE.seconds);
      sprites
        .flame(at, angle, 12 + speed * 0.35, 2.4)
        .tint(colour, Math.sin(life * Math.PI) * progress(speed, 0, 110) * 0.6);
    }
  }
}

function drawFence({ sprites, scene, seconds }: Frame, fence: Fence): void {
  const charge = chargeOf(fence, scene.flight.tick);
  const [from, to] = fence.ends;
  sprites.beam(from, to, 4 + charge * 10).tint(INK.lightning, 0.6);
  sprites.height = HEIGHT.over;
  for (const end of fence.ends) sprites.glow(end, 18 + charge * 44, charge).tint(INK.lightning, 0.4 + charge * 0.6);
  const seed = Math.floor(seconds * 18);
  if (charge === 1)
    for (const strand of [0, 40])
      drawBolt(sprites, fence.ends, seed + strand, { colour: INK.lightning, width: 13, alpha: 1 });
  else if (charge > 0) drawBolt(sprites, fence.ends, seed, { colour: INK.lightning, width: 3, alpha: charge * 0.55 });
  sprites.height = HEIGHT.under;
}

/** A flare's warning lights the sky, and so shows where the shade is. */
function drawShade({ sprites, lens, scene }: Frame): void {
  const warning = flareWarningSeconds(scene.hazards);
  const glare = progress(secondsToFlare(scene.hazards, scene.flight), warning, warning - 3);
  if (glare > 0)
    sprites
      .quad({ x: lens.x, y: lens.y, angle: 0, length: lens.halfWidth * 3, width: lens.halfHeight * 6 }, SHAPE.beam)
      .tint(INK.fire, glare * 0.22);
  for (const rock of scene.flight.rocks) {
    if (!isAnchored(rock) || !lens.sees(rock, SHADE_METRES + 2 * rock.radius)) continue;
    const length = (SHADE_METRES + rock.radius + SHADE_FRINGE_METRES) / 2;
    const shadow = { x: rock.x, y: rock.y - length, angle: Math.PI / 2, length, width: rock.radius * 1.1 };
    sprites.quad(shadow, SHAPE.shadow).tint([0.01, 0.03, 0.1], 0.45 + glare * 0.5);
    for (const side of [-1, 1]) {
      const x = rock.x + side * rock.radius;
      sprites.beam({ x, y: rock.y }, { x, y: rock.y - SHADE_METRES }, 2.5, 0.7).tint(INK.friend, glare * 0.8);
    }
  }
}

/** The front itself, over everything. */
export function drawFlare({ sprites, lens, scene, calm }: Frame): void {
  if (scene.hazards.flareStart === null) return;
  const y = flareFront(scene.hazards, scene.flight);
  if (!lens.sees({ x: lens.x, y }, FLARE_WAKE_METRES)) return;
  sprites
    .beam({ x: lens.x, y }, { x: lens.x, y: y + FLARE_WAKE_METRES }, lens.halfWidth * 6, 1)
    .tint(INK.fire, calm ? 0.25 : 0.5);
  sprites
    .beam({ x: lens.x - lens.halfWidth, y }, { x: lens.x + lens.halfWidth, y }, 46)
    .tint(INK.goal, calm ? 0.6 : 1.8);
}

export function drawHazards(frame: Frame): void {
  const { sprites, lens, scene, seconds } = frame;
  const { holes, gyres, fences, clouds, shelter, flareStart } = scene.hazards;
  const view = Math.hypot(lens.halfWidth, lens.halfHeight);
  const streams = gyres.filter((gyre) => Math.abs(distance(gyre, lens) - gyre.radius) < gyre.halfWidth + view);
  if (flareStart !== null) drawShade(frame);
  for (const gyre of streams)
    sprites.stream(gyre, gyre.halfWidth, (seconds * gyre.speed) / gyre.radius / Math.PI).tint(INK.current, 0.42);
  if (streams.length > 0 || holes.some((hole) => lens.sees(hole, hole.reach))) drawDrift(frame);
  for (const hole of holes) {
    if (lens.sees(hole, hole.radius * SWIRL_CORES))
      sprites.vortex(hole, hole.radius * SWIRL_CORES, -seconds * 0.07).tint(INK.emp);
  }
  for (const cloud of clouds) {
    if (!lens.sees(cloud, cloud.radius)) continue;
    sprites.haze({ ...cloud, radius: cloud.radius * 1.1 }, seconds * 0.012).tint(INK.radiation, 0.5);
    drawDashes(frame, cloud, INK.radiation, 0.9);
    const edge = offset(cloud, Math.atan2(lens.y - cloud.y, lens.x - cloud.x), cloud.radius * 0.7);
    drawCaption(frame, edge, ['Radiation'], { colour: INK.radiation });
  }
  for (const fence of fences) if (lens.sees(fence, fence.radius + 60)) drawFence(frame, fence);
  if (shelter && lens.sees(shelter, shelter.radius)) drawDashes(frame, shelter, INK.friend, 0.55);
}
