// The looks of Orbiters, Sawmill and Flail.

import { varied } from '@assets/sounds/layer-builders';
import { PALETTE, type Colour } from '@/engine/render/palette';
import { LAYER_HEIGHT, type Sprites } from '@/engine/render/sprites';
import { lerp, TURN } from '@/engine/sim/maths';
import { bearing, distance, offset, type Circle, type Point } from '@/engine/sim/vector';
import { sparks, type FlightEffects } from '@/space/view/explosions';
import type { RankOf } from '../../content/cards';
import { FLAIL, ORBIT, SAW_RINGS } from '../../sim/card-effects/fleet-blades';
import { statFactor } from '../../sim/modifiers';
import type { CardLook } from './card-look';
import { drawPath } from './ship-lights';
import { shipIn } from './strokes';

export const STEEL: Colour = [0.36, 0.55, 1];
export const BRIGHT_STEEL: Colour = [0.72, 0.84, 1];
const WAKE_STEPS = 5;
const SAW_TEETH = 10;
const CHAIN_LINK_METRES = 13;

/** The arc that a blade leaves behind it on its way round the ship. `sweep` is in radians, with the sign of its turn. */
function drawWake(sprites: Sprites, ship: Point, blade: Circle, sweep: number): void {
  const track = { x: ship.x, y: ship.y, radius: distance(ship, blade) };
  for (let step = 1; step <= WAKE_STEPS; step++) {
    const half = (sweep * step) / WAKE_STEPS / 2;
    const style = {
      width: blade.radius / (step + 1),
      direction: bearing(ship, blade) - half,
      halfAngle: Math.abs(half),
    };
    sprites.ring(track, style).tint(STEEL, 0.16);
  }
}

/** A wheel of hooked teeth, turned to `spin`. `way` is 1 if it turns anticlockwise, or else -1. */
function drawSaw(sprites: Sprites, saw: Circle, spin: number, way: number): void {
  const step = (way * TURN) / SAW_TEETH;
  const outline = Array.from({ length: SAW_TEETH * 2 + 1 }, (_, corner) =>
    offset(
      saw,
      spin + step * Math.floor(corner / 2) - (corner % 2) * step * 0.12,
      saw.radius * (corner % 2 === 0 ? 1 : 0.72),
    ),
  );
  sprites.glow(saw, saw.radius * 1.5).tint(STEEL, 0.3);
  sprites
    .ring({ ...saw, radius: saw.radius * 0.68 }, { width: saw.radius * 0.12, haze: saw.radius * 0.3 })
    .tint(STEEL, 0.55);
  drawPath(sprites, outline, { colour: BRIGHT_STEEL, width: 2.4, alpha: 1.1 });
  for (const side of [0, Math.PI])
    sprites
      .ring({ ...saw, radius: saw.radius * 0.45 }, { width: 2, direction: spin + side, halfAngle: 0.6 })
      .tint(BRIGHT_STEEL, 0.6);
  sprites.glow(saw, saw.radius * 0.25, 0.8).tint(STEEL);
}

function showCut(effects: FlightEffects, at: Point & { from?: Point }): void {
  const direction = bearing(at.from ?? at, at) + TURN / 4;
  sparks(effects, at, BRIGHT_STEEL, { count: 6, size: 2.6, speed: 560, seconds: 0.3, direction, spread: 0.5 });
}

export const ORBITERS_LOOK: CardLook<RankOf<'orbiters'>> = {
  paint(frame) {
    const { sprites } = frame;
    const ship = shipIn(frame);
    const radius = ORBIT.radius * statFactor(frame.run, 'cardReach');
    for (const blade of frame.devices) {
      const course = bearing(ship, blade) + TURN / 4;
      drawWake(sprites, ship, { ...blade, radius: radius * 0.8 }, 0.85);
      sprites.glow(blade, radius * 1.4).tint(STEEL, 0.5);
      // A crescent, thick in the middle, with its edge leading.
      const hub = { ...offset(blade, course, -radius * 0.75), radius };
      for (const [width, halfAngle] of [
        [2, 1.35],
        [4, 1],
        [6.5, 0.6],
      ] as const)
        sprites.ring(hub, { width, haze: 5, direction: course, halfAngle }).tint(width > 2 ? STEEL : BRIGHT_STEEL, 0.8);
    }
  },
  acted: showCut,
  sound: varied(0.15, [{ wave: 'hiss', from: 6400, to: 2600, seconds: 0.09, gain: 0.07 }]),
};

export const SAWMILL_LOOK: CardLook<RankOf<'sawmill'>> = {
  paint(frame) {
    const { sprites, seconds, calm } = frame;
    const ship = shipIn(frame);
    const reach = statFactor(frame.run, 'cardReach');
    sprites.height = LAYER_HEIGHT.under;
    for (const blade of frame.devices) {
      const { radius, turnRate } = SAW_RINGS[blade.value] ?? ORBIT;
      const way = Math.sign(turnRate);
      const saw = { x: blade.x, y: blade.y, radius: radius * reach * 0.86 };
      drawWake(sprites, ship, saw, way * 0.75);
      drawSaw(sprites, saw, way * seconds * (calm ? 2 : 9) + blade.id, way);
    }
    frame.models.addLight({ ...ship, radius: 380 }, STEEL, 0.7);
  },
  acted: showCut,
  sound: varied(0.12, [
    { wave: 'sawtooth', from: 1250, to: 820, seconds: 0.16, gain: 0.025 },
    { wave: 'hiss', from: 5200, to: 3400, seconds: 0.14, gain: 0.06 },
  ]),
};

export const FLAIL_LOOK: CardLook<RankOf<'flail'>> = {
  paint(frame) {
    const { sprites } = frame;
    const ship = shipIn(frame);
    const radius = FLAIL.radius * statFactor(frame.run, 'cardReach');
    for (const ball of frame.devices) {
      const force = Math.min(1, ball.value / FLAIL.fullSpeed);
      const links = Math.round(distance(ship, ball) / CHAIN_LINK_METRES);
      for (let link = 2; link < links; link++) {
        const at = { x: lerp(ship.x, ball.x, link / links), y: lerp(ship.y, ball.y, link / links) };
        sprites.beam(at, offset(at, bearing(ship, ball), 9), link % 2 === 0 ? 4 : 2).tint(BRIGHT_STEEL, 0.75);
      }
      sprites.beam(ball, offset(ball, ball.heading, -130 * force), radius * 0.9, 1).tint(STEEL, 0.8 * force);
      for (let spike = 0; spike < 8; spike++) {
        const angle = bearing(ship, ball) * 2 + (TURN * spike) / 8;
        sprites.flame(offset(ball, angle, radius * 0.4), angle + Math.PI, radius * 0.95, radius * 0.2).tint(STEEL, 0.9);
      }
      sprites.dome({ x: ball.x, y: ball.y, radius: radius * 0.52 }).tint(BRIGHT_STEEL);
      sprites.glow(ball, radius * (0.8 + force * 0.6), force * 0.6).tint(STEEL, 0.8);
    }
  },
  acted(effects, at) {
    showCut(effects, at);
    sparks(effects, at, PALETTE.white, { count: 5, size: 3, speed: 380, seconds: 0.25 });
  },
  sound: varied(0.1, [
    { wave: 'triangle', from: 240, to: 80, seconds: 0.16, gain: 0.16 },
    { wave: 'square', from: 1320, to: 1180, seconds: 0.08, gain: 0.02 },
  ]),
};
