// Draws cliffs. A cliff is solid, so it has full colour and a shadow; its fall zone is only a ground marking.

import { TURN } from '@/engine/sim/maths';
import { offset, type Point } from '@/engine/sim/vector';
import { isCliffPrimed } from '../sim/damage';
import { findCliffRock } from '../sim/features/cliffs';
import type { Cliff } from '../sim/hazards';
import type { FlightScene } from '../sim/scene';
import type { CliffFall, Rock } from '../sim/state';
import { PALETTE } from '@/engine/render/palette';
import { randomBetween } from '@/engine/render/particles';
import { SPRITE_SHAPE } from '@/engine/render/shaders/sprite';
import { fragments, smoke, type FlightEffects } from './explosions';
import { tintOf, type FlightFrame } from './flight-frame';
import { environmentOf } from './world-environments';
import { poseAt } from '@/engine/render/pose';

const RUMBLE_METRES = 4;

function drawFallZone({ sprites, seconds }: FlightFrame, cliff: Cliff, rock?: Rock, fall?: CliffFall): void {
  const primed = !rock || isCliffPrimed(rock);
  const [colour, alpha] = fall ? [PALETTE.hostile, 1.5] : primed ? [PALETTE.fire, 1] : [PALETTE.goal, 0.65];
  const end = offset(cliff, cliff.direction, cliff.metres);
  sprites.lane(cliff, end, cliff.halfWidth, { slid: primed ? seconds * 70 : 0 }).tint(colour, alpha);
  if (!fall || rock) return;
  const front = offset(cliff, cliff.direction, fall.metres);
  const side = (sign: number): Point => offset(front, cliff.direction + TURN / 4, sign * cliff.halfWidth);
  sprites.beam(front, cliff, cliff.halfWidth * 1.5, 1).tint(PALETTE.fire, 0.8);
  sprites.beam(side(-1), side(1), 22).tint(PALETTE.goal, 1.6);
}

function drawMesa(frame: FlightFrame, cliff: Cliff, rock: Rock): void {
  const { sprites, models, seconds, calm } = frame;
  const { radius, direction: heading } = cliff;
  const { bearing: toLight } = environmentOf(frame.scene.world).lighting;
  const cast = offset(cliff, toLight, -radius * 0.95);
  const shadow = { ...cast, angle: toLight, length: radius * 0.95, width: radius * 1.08 };
  sprites.quad(shadow, SPRITE_SHAPE.shadow).tint(PALETTE.night, 0.7);
  sprites.blot(cliff, radius * 1.45).tint(PALETTE.night, 0.85);
  const rumbling = rock.hull === 0;
  if (isCliffPrimed(rock)) sprites.glow(cliff, radius * 1.9).tint(PALETTE.fire, 1.5 + 0.4 * Math.sin(seconds * 5));
  const at = offset(cliff, seconds * 97, rumbling && !calm ? RUMBLE_METRES : 0);
  const pitch = rumbling ? 0.3 : isCliffPrimed(rock) ? 0.14 : 0;
  models.draw('cliff', poseAt({ ...at, radius }, { heading, pitch }), tintOf(frame, rock));
}

export function drawCliffs(frame: FlightFrame): void {
  const { flight, hazards } = frame.scene;
  hazards.cliffs.forEach((cliff, index) => {
    if (!frame.camera.sees(cliff, cliff.metres + cliff.halfWidth)) return;
    const rock = findCliffRock(flight, cliff);
    const fall = flight.falls.find((one) => one.cliff === index);
    if (rock || fall) drawFallZone(frame, cliff, rock, fall);
    if (rock) drawMesa(frame, cliff, rock);
  });
}

/** Each tick: grit trickles off a cliff that rumbles, and dust and stones rise behind a fall's front. */
export function emitRockfallDust(effects: FlightEffects, { flight, hazards }: FlightScene): void {
  for (const fall of flight.falls) {
    const cliff = hazards.cliffs[fall.cliff];
    if (!cliff) continue;
    const { direction, halfWidth } = cliff;
    if (fall.rumbleTicks > 0) {
      const foot = offset(cliff, randomBetween(0, TURN), cliff.radius);
      smoke(effects, foot, PALETTE.grit, { count: 1, size: 42, speed: 90, seconds: 0.8 });
      continue;
    }
    effects.feel.shake(0.5);
    for (const across of [-0.6, 0, 0.6]) {
      const aside = (across + randomBetween(-0.3, 0.3)) * halfWidth;
      const at = offset(offset(cliff, direction, fall.metres), direction + TURN / 4, aside);
      const thrown = { direction, spread: 0.5 };
      smoke(effects, at, PALETTE.grit, { count: 1, size: 80, speed: 200, seconds: 1.5, ...thrown });
      fragments(effects, at, PALETTE.sand, { count: 2, size: 17, speed: 380, seconds: 1.1, ...thrown });
    }
  }
}
