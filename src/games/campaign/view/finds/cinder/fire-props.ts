// What is drawn at Cinder's fires: the foundry's pour, Sal Petre's party, and the forge.

import { inverseLerp, lerp, TURN } from '@/engine/sim/maths';
import { offset, SPIRAL_RADIANS, type Circle } from '@/engine/sim/vector';
import { mixColours, PALETTE, type Colour } from '@/engine/render/palette';
import { poseAt } from '@/engine/render/pose';
import { SPRITE_SHAPE } from '@/engine/render/shaders/sprite';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { interpolatedCircle, type FlightFrame } from '@/space/view/flight-frame';
import { drawArcs, drawTickMarks } from '@/space/view/ring-shapes';
import type { Prop } from '../../../sim/discovery/script';
import { HEAT } from '../../../sim/finds/cinder/lid-forging';
import { COMMON_PROPS, DISCOVERY_COLOUR } from '../../discovery/common-props';
import type { PropPainter } from '../../discovery/encounter-view';
import { drawDisc, drawUnsolid } from '../../discovery/painter-helpers';

export const MOLTEN: Colour = [1, 0.72, 0.2];
export const SOOT: Colour = [0.05, 0.04, 0.06];
const CHERRY: Colour = [0.85, 0.06, 0.1];
const CANDLES = 28;
const WAXES: readonly Colour[] = [DISCOVERY_COLOUR, PALETTE.friend, PALETTE.white, PALETTE.health];
const LOB_METRES = 150;
/** A heat, and the colour of metal at it. */
const GLOW_SCALE: readonly (readonly [number, Colour])[] = [
  [0, [0.2, 0.17, 0.18]],
  [HEAT.quenchFrom, CHERRY],
  [HEAT.quenchTo, CHERRY],
  [HEAT.workFrom, PALETTE.fire],
  [HEAT.ready, [1, 0.9, 0.2]],
  [1, PALETTE.white],
];
const GAUGE = { metres: 88, radians: 3.6, steps: 20 };

const shipIn = (frame: FlightFrame): Circle => interpolatedCircle(frame, frame.scene.flight.player);

/** A bed of casting sand, whose runners glow while there is metal. */
const castingFloor: PropPainter = (frame, prop) => {
  frame.sprites.height = LAYER_HEIGHT.under;
  frame.sprites.blot(prop, prop.radius * 1.6).tint(SOOT, 0.7);
  const runners = { colour: prop.share ? PALETTE.fire : PALETTE.dust, alpha: 0.35 };
  drawArcs(frame, prop, { ...runners, count: 8, fill: 0.85, width: 4, turn: 0 });
  drawArcs(frame, { ...prop, radius: prop.radius * 0.35 }, { ...runners, count: 4, fill: 0.8, width: 3, turn: 0 });
  drawTickMarks(frame, prop, { ...runners, count: 16, metres: -prop.radius * 0.6 });
};

const furnaceMouth: PropPainter = (frame, prop) => {
  const { sprites, models, seconds } = frame;
  if (prop.share === 0) return;
  sprites.glow(prop, 100 + 8 * Math.sin(seconds * 3)).tint(PALETTE.fire, 0.25);
  models.addLight({ ...prop, radius: 300 }, PALETTE.fire, 0.3);
  COMMON_PROPS['trail']?.(frame, { ...prop, radius: 80, direction: -0.3, metres: 600 });
  for (let puff = 0; puff < 12; puff++) {
    const life = (seconds * 0.16 + puff / 12) % 1;
    const at = { x: prop.x + (puff % 2 === 0 ? 40 : -40) + life * 60, y: prop.y + 60 + life * 260 };
    sprites.smoke({ ...at, radius: 18 + life * 60 }, puff).tint(PALETTE.dust, Math.sin(life * Math.PI) * 0.8);
  }
};

/** Where a drop is on its lob from the furnace, which is `metres` off along `direction`. */
function lobbed(drop: Prop, share: number): Circle {
  const { x, y } = offset(drop, drop.direction, drop.metres * (1 - share));
  const lift = Math.sin(share * Math.PI);
  return { x, y: y + lift * LOB_METRES, radius: 11 + lift * 7 };
}

const metalDrop: PropPainter = ({ sprites }, prop) => {
  const [at, was] = [lobbed(prop, prop.share), lobbed(prop, prop.share - 0.02)];
  sprites.height = LAYER_HEIGHT.under;
  sprites.ring({ ...prop, radius: lerp(prop.radius, 8, prop.share) }, { width: 2, haze: 10 }).tint(MOLTEN, prop.share);
  sprites.height = LAYER_HEIGHT.top;
  sprites.flame(at, Math.atan2(at.y - was.y, at.x - was.x), at.radius * 4.5, at.radius).tint(MOLTEN, 1.1);
};

const slagDrop: PropPainter = (frame, prop) => {
  const at = lobbed(prop, prop.share);
  COMMON_PROPS['danger']?.(frame, prop);
  frame.sprites.height = LAYER_HEIGHT.top;
  frame.sprites.glow(at, at.radius * 3).tint(PALETTE.hostile, 1);
  for (const lump of [0, 2.1, 4.2])
    drawDisc(frame, { ...offset(at, lump + prop.share * 9, at.radius * 0.45), radius: at.radius * 0.7 }, SOOT, 1);
};

/** A pan under the ship, which fills from the middle. */
const mould: PropPainter = (frame, prop) => {
  const pan = { ...shipIn(frame), radius: prop.radius + 26 };
  frame.sprites.height = LAYER_HEIGHT.under;
  drawDisc(frame, pan, SOOT, 0.8);
  drawDisc(frame, { ...pan, radius: lerp(prop.radius, pan.radius, prop.share) }, PALETTE.fire, 0.9);
  drawArcs(frame, pan, { count: 4, fill: 0.86, width: 4, turn: TURN / 8, colour: PALETTE.friend, alpha: 0.9 });
};

const flareBell: PropPainter = (frame, prop) => {
  const life = (frame.seconds * 0.35) % 1;
  frame.sprites.height = LAYER_HEIGHT.under;
  frame.sprites
    .ring({ ...prop, radius: prop.radius * (1 + life * 5) }, { width: 3, haze: 20 })
    .tint(MOLTEN, 0.6 * (1 - life));
  drawUnsolid(
    frame,
    'flareBell',
    poseAt(prop, { heading: TURN / 4 + Math.sin(frame.seconds * 2.2) * 0.2, height: -70 }),
  );
};

/** A cake's rim of icing and candles, which are lit while `share` is. */
const partyRing: PropPainter = (frame, prop) => {
  const { sprites, seconds, camera } = frame;
  sprites.height = LAYER_HEIGHT.under;
  drawDisc(frame, prop, [0.12, 0.03, 0.08], 0.5);
  for (let candle = 0; candle < CANDLES; candle++) {
    const direction = (TURN * candle) / CANDLES;
    const foot = offset(prop, direction, prop.radius);
    if (!camera.sees(foot, 90)) continue;
    const icing = { ...offset(prop, direction + Math.PI / CANDLES, prop.radius), radius: 32 };
    sprites
      .ring(icing, { width: 4, direction: direction + Math.PI, halfAngle: 1.5 })
      .tint(DISCOVERY_COLOUR, 0.25 + prop.share * 0.3);
    const wax = WAXES[candle % WAXES.length] ?? PALETTE.white;
    sprites
      .quad({ x: foot.x, y: foot.y + 13, angle: TURN / 4, length: 15, width: 4 }, SPRITE_SHAPE.plate)
      .tint(wax, 0.4 + prop.share * 0.5);
    const lean = Math.sin(seconds * 7 + candle * 2) * 0.18;
    sprites.flame({ x: foot.x, y: foot.y + 29 }, lean - TURN / 4, 34, 9).tint(PALETTE.fire, prop.share * 1.2);
  }
  for (let sprinkle = 1; sprinkle < 60; sprinkle++) {
    const at = offset(prop, sprinkle * SPIRAL_RADIANS, (prop.radius - 45) * Math.sqrt(sprinkle / 60));
    sprites.beam(at, offset(at, sprinkle * 1.7, 13), 3).tint(WAXES[sprinkle % WAXES.length] ?? PALETTE.white, 0.4);
  }
};

const parcel: PropPainter = (frame, prop) => {
  frame.sprites.height = LAYER_HEIGHT.under;
  frame.sprites.glow(prop, prop.radius * 3.4).tint(DISCOVERY_COLOUR, 0.8);
  drawUnsolid(
    frame,
    'parcelBomb',
    poseAt(prop, { heading: TURN / 4 + Math.sin(frame.seconds * 3) * 0.2, height: -40 }),
  );
};

/** It rides over its holder. `share` is the fuse that is left. */
const bomb: PropPainter = (frame, prop) => {
  const { sprites, seconds, calm } = frame;
  const swell = calm ? 0 : Math.max(0, Math.sin(seconds * 8)) * (1 - prop.share) * 0.25;
  const at = { x: prop.x, y: prop.y + 44, radius: prop.radius * (1 + swell) };
  sprites.height = LAYER_HEIGHT.under;
  sprites.glow(at, 75).tint(PALETTE.hostile, 1);
  drawUnsolid(frame, 'parcelBomb', poseAt(at, { height: LAYER_HEIGHT.player }));
  sprites.height = LAYER_HEIGHT.top;
  const cap = { x: at.x, y: at.y + at.radius * 1.25 };
  const spark = offset(cap, 1, 4 + prop.share * 40);
  sprites.beam(cap, spark, 3).tint(PALETTE.sand, 1.2);
  for (let ray = 0; ray < 6; ray++)
    sprites
      .beam(spark, offset(spark, ray * 1.05 + seconds * 9, 11 + 6 * Math.sin(seconds * 23 + ray * 2)), 3, 1)
      .tint(MOLTEN, 2);
};

const fireTrail: PropPainter = ({ sprites, seconds }, prop) => {
  const radius = prop.radius * (1 + Math.min(1, prop.share * 4));
  sprites.height = LAYER_HEIGHT.under;
  sprites.puff({ ...prop, radius }, 0.5 + prop.share * 0.4, prop.x + seconds * 0.4).tint(PALETTE.fire, 1);
  sprites.ring(prop, { width: 1.5 }).tint(PALETTE.hostile, 0.7);
};

const scorchMark: PropPainter = (frame, prop) => {
  frame.sprites.height = LAYER_HEIGHT.under;
  frame.sprites.blot(prop, prop.radius).tint(SOOT, 0.85);
  drawTickMarks(frame, { ...prop, radius: 40 }, { count: 13, metres: 50, colour: PALETTE.fire, alpha: 0.3 });
};

const hearth: PropPainter = (frame, prop) => {
  const { sprites, models, seconds } = frame;
  sprites.height = LAYER_HEIGHT.under;
  sprites.blot(prop, prop.metres * 2.5).tint(SOOT, 0.7);
  drawArcs(
    frame,
    { ...prop, radius: prop.radius + 8 },
    { count: 10, fill: 0.8, width: 7, turn: 0, colour: PALETTE.fire, alpha: 0.6 },
  );
  sprites.glow(prop, prop.radius * 2, 0.3 * prop.share).tint(PALETTE.fire, 0.4 + prop.share * 0.5);
  models.addLight({ ...prop, radius: 260 }, PALETTE.fire, prop.share * 0.5);
  for (let tongue = 0; tongue < 9 * prop.share; tongue++) {
    const at = offset(prop, tongue * SPIRAL_RADIANS, prop.radius * 0.75 * Math.sqrt(tongue / 9));
    sprites
      .flame(at, Math.sin(seconds * 5 + tongue) * 0.2 - TURN / 4, 52 + 14 * Math.sin(seconds * 8 + tongue * 2), 13)
      .tint(PALETTE.fire, 0.6);
  }
};

const trough: PropPainter = (frame, prop) => {
  const { sprites, seconds } = frame;
  sprites.height = LAYER_HEIGHT.under;
  sprites.plate(prop, prop.radius * 2.8, prop.radius * 1.7).tint([0.3, 0.32, 0.4], 0.9);
  sprites.plate(prop, prop.radius * 2.5, prop.radius * 1.4).tint([0.03, 0.22, 0.4], 1);
  for (const lag of [0, 0.5]) {
    const life = (seconds * 0.4 + lag) % 1;
    sprites.ring({ ...prop, radius: prop.radius * 0.65 * life }, { width: 2 }).tint(PALETTE.friend, 1 - life);
  }
};

/** It draws back and rises with `share`, and falls at 1. */
const tripHammer: PropPainter = (frame, prop) => {
  const lift = Math.min(inverseLerp(prop.share, 0, 0.7), inverseLerp(prop.share, 1, 0.93));
  frame.sprites.height = LAYER_HEIGHT.under;
  drawDisc(frame, prop, [0.16, 0.18, 0.24], 0.85);
  drawTickMarks(frame, prop, { count: 12, metres: -9, colour: PALETTE.friend, alpha: 0.5 });
  frame.sprites
    .ring({ ...prop, radius: prop.radius * prop.share }, { width: 3, haze: 16 })
    .tint(PALETTE.white, prop.share);
  const head = { ...offset(prop, prop.direction, lift * 52), radius: 30 + lift * 14 };
  drawUnsolid(frame, 'tripHammer', poseAt(head, { heading: prop.direction + Math.PI, height: -70 }));
};

const coldLid: PropPainter = (frame, prop) => {
  const at = { ...prop, y: prop.y - 34 };
  frame.sprites.glow(at, 60).tint(DISCOVERY_COLOUR, 0.5);
  drawUnsolid(frame, 'relicLid', poseAt(at, { heading: 1.2, roll: 0.4 }), { colour: SOOT, amount: 0.1, wear: 0.7 });
};

function glowAt(heat: number): Colour {
  const above = GLOW_SCALE.findIndex(([from]) => from > heat);
  const [low, high] = [GLOW_SCALE[above - 1], GLOW_SCALE[above]];
  return low && high ? mixColours(low[1], high[1], inverseLerp(heat, low[0], high[0])) : PALETTE.white;
}

/** The lid in the ship's tongs, under a gauge of its colours. A bracket marks the heat that is wanted. */
const heldLid: PropPainter = (frame, prop) => {
  const { sprites, models } = frame;
  const gauge = { ...shipIn(frame), radius: GAUGE.metres };
  const [colour, lid] = [glowAt(prop.share), { x: gauge.x, y: gauge.y - 70, radius: prop.radius }];
  const bearingOf = (heat: number): number => TURN / 4 + GAUGE.radians * (0.5 - heat);
  sprites.height = LAYER_HEIGHT.under;
  sprites.glow(lid, 40 + prop.share * 50).tint(colour, prop.share * 1.2);
  models.addLight({ ...lid, radius: 180 }, colour, prop.share * 0.7);
  const pose = poseAt(lid, { roll: prop.metres * 0.07, pitch: prop.metres * 0.05, height: LAYER_HEIGHT.player });
  drawUnsolid(frame, 'relicLid', pose, { colour, amount: Math.min(0.85, prop.share * 4) });
  sprites.height = LAYER_HEIGHT.top;
  for (let step = 0; step <= GAUGE.steps; step++)
    drawDisc(
      frame,
      { ...offset(gauge, bearingOf(step / GAUGE.steps), gauge.radius), radius: 5 },
      glowAt(step / GAUGE.steps),
      1,
    );
  const [from, to] = prop.metres > 0 ? [HEAT.workFrom, 0.95] : [HEAT.quenchFrom, HEAT.quenchTo];
  const bracket = { width: 2.5, direction: bearingOf((from + to) / 2), halfAngle: (GAUGE.radians * (to - from)) / 2 };
  sprites.ring({ ...gauge, radius: gauge.radius - 10 }, bracket).tint(PALETTE.white, 1);
  sprites
    .arrow(offset(gauge, bearingOf(prop.share), gauge.radius + 17), bearingOf(prop.share) + Math.PI, 13)
    .tint(PALETTE.white, 1);
};

export const FIRE_PROPS = {
  castingFloor,
  furnaceMouth,
  metalDrop,
  slagDrop,
  mould,
  flareBell,
  partyRing,
  parcel,
  bomb,
  fireTrail,
  scorchMark,
  hearth,
  trough,
  tripHammer,
  coldLid,
  heldLid,
};
