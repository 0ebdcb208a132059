// Law 1: a cliff is in full colour and casts a shadow, and its fall zone is a marking on the ground.

import { TURN } from '../../core/maths';
import { offset, type Point } from '../../core/vector';
import { isPrimed } from '../../flight/damage';
import { cliffRock } from '../../flight/features/cliffs';
import type { Cliff } from '../../flight/hazards';
import type { Scene } from '../../flight/scene';
import type { Fall, Rock } from '../../flight/state';
import { INK } from '../palette';
import { between } from '../particles';
import { SHAPE } from '../shaders/sprite';
import type { Effects } from './bursts';
import { tintOf, type Frame } from './frame';

/** Away from the key light. */
const SHADOW_DIRECTION = -TURN / 8;
const RUMBLE_METRES = 4;

function drawZone({ sprites, seconds }: Frame, cliff: Cliff, rock: Rock | undefined, fall: Fall | undefined): void {
  const primed = !rock || isPrimed(rock);
  const [colour, alpha] = fall ? [INK.hostile, 1.5] : primed ? [INK.fire, 1] : [INK.goal, 0.4];
  const end = offset(cliff, cliff.direction, cliff.metres);
  sprites.lane(cliff, end, cliff.halfWidth, { slid: primed ? seconds * 70 : 0 }).tint(colour, alpha);
  if (!fall || rock) return;
  const front = offset(cliff, cliff.direction, fall.metres);
  const side = (sign: number): Point => offset(front, cliff.direction + TURN / 4, sign * cliff.halfWidth);
  sprites.beam(front, cliff, cliff.halfWidth * 1.5, 1).tint(INK.fire, 0.8);
  sprites.beam(side(-1), side(1), 22).tint(INK.goal, 1.6);
}

function drawMesa(frame: Frame, cliff: Cliff, rock: Rock): void {
  const { sprites, models, seconds, calm } = frame;
  const { radius, direction: heading } = cliff;
  const cast = offset(cliff, SHADOW_DIRECTION, radius * 0.95);
  const shadow = { ...cast, angle: SHADOW_DIRECTION + Math.PI, length: radius * 0.95, width: radius * 1.08 };
  // Space is black, so it stands in a pool of lit dust for its shadow to fall on.
  sprites.glow(cliff, radius * 3.2).tint(INK.grit, 0.9);
  sprites.quad(shadow, SHAPE.shadow).tint(INK.night, 0.85);
  const rumbling = rock.hull === 0;
  if (isPrimed(rock)) sprites.glow(cliff, radius * 1.9).tint(INK.fire, 1.5 + 0.4 * Math.sin(seconds * 5));
  const at = offset(cliff, seconds * 97, rumbling && !calm ? RUMBLE_METRES : 0);
  const pitch = rumbling ? 0.3 : isPrimed(rock) ? 0.14 : 0;
  models.draw('cliff', { ...at, radius, heading, roll: 0, pitch, height: 0 }, tintOf(frame, rock));
}

export function drawCliffs(frame: Frame): void {
  const { flight, hazards } = frame.scene;
  hazards.cliffs.forEach((cliff, index) => {
    if (!frame.lens.sees(cliff, cliff.metres + cliff.halfWidth)) return;
    const rock = cliffRock(flight, cliff);
    const fall = flight.falls.find((one) => one.cliff === index);
    if (rock || fall) drawZone(frame, cliff, rock, fall);
    if (rock) drawMesa(frame, cliff, rock);
  });
}

/** Each tick: grit trickles off a cliff that rumbles, and dust and stones rise behind a fall's front. */
export function raiseDust({ particles, feel }: Effects, { flight, hazards }: Scene): void {
  for (const fall of flight.falls) {
    const cliff = hazards.cliffs[fall.cliff];
    if (!cliff) continue;
    const { direction, halfWidth } = cliff;
    if (fall.rumbleTicks > 0) {
      const foot = offset(cliff, between(0, TURN), cliff.radius);
      particles.burst(foot, { kind: 'puff', colour: INK.grit, count: 1, size: 42, speed: 90, seconds: 0.8 });
      continue;
    }
    feel.shake(0.5);
    for (const across of [-0.6, 0, 0.6]) {
      const at = offset(
        offset(cliff, direction, fall.metres),
        direction + TURN / 4,
        (across + between(-0.3, 0.3)) * halfWidth,
      );
      const thrown = { direction, spread: 0.5 };
      particles.burst(at, { kind: 'puff', colour: INK.grit, count: 1, size: 80, speed: 200, seconds: 1.5, ...thrown });
      particles.burst(at, {
        kind: 'fragment',
        colour: INK.sand,
        count: 2,
        size: 17,
        speed: 380,
        seconds: 1.1,
        ...thrown,
      });
    }
  }
}
