// What is drawn on Rime's ice: Grandmother Frost's garden, the curling sheet, and the block that holds the relic.

import { TURN } from '@/engine/sim/maths';
import { offset, type Point } from '@/engine/sim/vector';
import { mixColours, PALETTE, type Colour } from '@/engine/render/palette';
import { poseAt } from '@/engine/render/pose';
import { SPRITE_SHAPE } from '@/engine/render/shaders/sprite';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { interpolatedCircle, type FlightFrame } from '@/space/view/flight-frame';
import { drawArcs } from '@/space/view/ring-shapes';
import type { Prop } from '../../../sim/discovery/script';
import { COMMON_PROPS, DISCOVERY_COLOUR } from '../../discovery/common-props';
import type { PropPainter } from '../../discovery/encounter-view';
import { drawDisc, drawUnsolid } from '../../discovery/painter-helpers';

export const ICE: Colour = [0.55, 0.82, 1];
const DEEP_ICE: Colour = [0.1, 0.25, 0.45];
/** Models that lie in the ice are drawn this far below the flight. */
const SUNK_METRES = -70;
const SCALLOPS = 21;
const CORNERS = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
] as const;

const placeOn = (slab: Prop, right: number, up: number): Point =>
  offset(offset(slab, slab.direction, right), slab.direction + TURN / 4, up);

/** An oblong of ice with bright edges: `radius` is half its width, and `metres` half its height. */
function drawSlab({ sprites }: FlightFrame, slab: Prop, colour: Colour, alpha: number): void {
  const { x, y, radius, metres, direction } = slab;
  const corners = CORNERS.map(([right, up]) => placeOn(slab, right * radius, up * metres));
  sprites.height = LAYER_HEIGHT.under;
  sprites.quad({ x, y, angle: direction, length: radius, width: metres }, SPRITE_SHAPE.pane).tint(colour, alpha);
  for (const [index, corner] of corners.entries())
    sprites.beam(corners.at(index - 1) ?? corner, corner, 4).tint(ICE, 0.8);
}

/** Her rink is crocheted. It reddens with `share` as she turns. */
const doily: PropPainter = (frame, prop) => {
  const { sprites } = frame;
  const colour = mixColours(ICE, PALETTE.hostile, prop.share);
  sprites.height = LAYER_HEIGHT.under;
  drawDisc(frame, prop, DEEP_ICE, 0.3);
  for (const [share, size] of [
    [1, 36],
    [0.52, 19],
  ] as const)
    for (let scallop = 0; scallop < SCALLOPS; scallop++) {
      const direction = (TURN * scallop) / SCALLOPS;
      const loop = { ...offset(prop, direction, prop.radius * share), radius: size };
      sprites.ring(loop, { width: 2.2, haze: 9, direction, halfAngle: 1.7 }).tint(colour, 0.5);
      if (share === 1) sprites.beam(offset(prop, direction, 60), loop, 2).tint(colour, 0.2);
    }
  drawArcs(frame, prop, { count: SCALLOPS * 2, fill: 0.5, width: 3, turn: 0, colour, alpha: 0.45 });
};

const statue: PropPainter = (frame, prop) => {
  frame.sprites.height = LAYER_HEIGHT.under;
  frame.sprites.glow(prop, prop.radius * 2).tint(ICE, 0.4);
  drawUnsolid(frame, 'frozenShip', poseAt(prop, { heading: prop.direction, height: SUNK_METRES }), {
    colour: DEEP_ICE,
    amount: 0.25,
  });
};

const puddle: PropPainter = ({ sprites, seconds }, prop) => {
  sprites.height = LAYER_HEIGHT.under;
  for (const lag of [0, 0.5]) {
    const life = (seconds * 0.3 + lag + prop.direction) % 1;
    sprites.ring({ ...prop, radius: prop.radius * life }, { width: 1.5, haze: 6 }).tint(ICE, 0.6 * (1 - life));
  }
};

const gaze: PropPainter = ({ sprites, seconds }, prop) => {
  const colour = prop.share === 1 ? PALETTE.hostile : prop.share > 0 ? PALETTE.goal : ICE;
  sprites.height = LAYER_HEIGHT.under;
  sprites
    .wedge(prop, { direction: prop.direction, halfAngle: 0.3 + prop.share * 0.25 }, prop.metres, -seconds * 4)
    .tint(colour, 0.16 + prop.share * 0.3);
};

/** A snowflake rides beside the ship for each time that it has been seen to move. */
const chills: PropPainter = (frame, prop) => {
  const ship = interpolatedCircle(frame, frame.scene.flight.player);
  for (let chill = 0; chill < Math.round(prop.share * 3); chill++) {
    const at = offset(ship, frame.seconds + (TURN * chill) / 3, prop.radius);
    for (const arm of [0, TURN / 6, TURN / 3])
      frame.sprites.beam(offset(at, arm, 11), offset(at, arm, -11), 3).tint(PALETTE.stasis, 1.5);
  }
};

/** A stone must be let go by the red line across its middle. */
const curlingSheet: PropPainter = (frame, prop) => {
  const { sprites, seconds } = frame;
  const { x, y, radius, metres } = prop;
  drawSlab(frame, prop, DEEP_ICE, 0.6);
  sprites.beam({ x, y: y - metres }, { x, y: y + metres }, 2).tint(ICE, 0.4);
  sprites.beam({ x: x - radius, y }, { x: x + radius, y }, 7).tint(PALETTE.hostile, 0.9);
  for (let streak = 0; streak < 26; streak++) {
    const at = { x: x + Math.sin(streak * 12.9) * radius * 0.9, y: y + Math.sin(streak * 5.3) * metres * 0.75 };
    sprites.beam(at, offset(at, TURN / 4 + Math.sin(streak) * 0.12, 60), 2, 1).tint(ICE, 0.3);
  }
  for (let lamp = 0; lamp <= 10; lamp++)
    for (const side of [-radius, radius]) {
      const lit = lamp / 10 <= prop.share ? 1 : 0.25 + 0.1 * Math.sin(seconds * 2 + lamp);
      sprites.glow({ x: x + side, y: y + metres * (lamp / 5 - 1) }, 13, lit * 0.6).tint(DISCOVERY_COLOUR, lit);
    }
};

const curlingMark: PropPainter = (frame, prop) => {
  frame.sprites.height = LAYER_HEIGHT.under;
  for (const [share, colour] of [
    [1, PALETTE.friend],
    [0.7, DEEP_ICE],
    [0.45, DISCOVERY_COLOUR],
    [0.18, DEEP_ICE],
  ] as const)
    drawDisc(frame, { ...prop, radius: prop.radius * share }, colour, 0.3 + prop.share * 0.5);
};

const curlingStone: PropPainter = (frame, prop) => {
  frame.sprites.height = LAYER_HEIGHT.under;
  frame.sprites.glow(prop, prop.radius * 2.4).tint(prop.share ? PALETTE.goal : ICE, 0.6);
  drawUnsolid(frame, 'curlingStone', poseAt(prop, { heading: prop.direction, height: -30 }));
};

const stonePath: PropPainter = ({ sprites }, prop) => {
  sprites.ring(prop, { width: prop.radius > 5 ? 3.5 : 1.5 }).tint(PALETTE.white, prop.radius > 5 ? 1.2 : 0.5);
};

/** The stove draws better with each lock. */
const clubLights: PropPainter = ({ sprites, models, seconds }, prop) => {
  sprites.height = LAYER_HEIGHT.under;
  sprites.glow(prop, prop.radius * 3.2).tint(PALETTE.goal, prop.share * 0.7);
  models.addLight({ ...prop, radius: prop.radius * 3 }, PALETTE.goal, prop.share * 0.6);
  sprites.height = LAYER_HEIGHT.over;
  for (let puff = 0; puff < 6; puff++) {
    const life = (seconds * 0.2 + puff / 6) % 1;
    const at = { x: prop.x + 22 + life * 50, y: prop.y + 28 + life * 130, radius: 12 + life * 34 };
    sprites.smoke(at, puff).tint(PALETTE.white, (1 - life) * (0.25 + prop.share * 0.6));
  }
};

/** The case rises out of it at the last cut. */
const iceBlock: PropPainter = (frame, prop) => {
  const { sprites, models, seconds } = frame;
  const free = prop.share === 1;
  drawSlab(frame, prop, free ? PALETTE.night : DEEP_ICE, 0.65);
  for (let facet = 0; facet < (free ? 0 : 9); facet++) {
    const at = placeOn(prop, (facet - 4.6) * 17, Math.sin(facet * 2.7) * 36 - 14);
    sprites.beam(at, offset(at, prop.direction + 0.9, 44), facet % 3 === 0 ? 9 : 3, 1).tint(ICE, 0.5);
  }
  sprites.glow(prop, 90 + prop.share * 50).tint(PALETTE.goal, 0.45 + 0.1 * Math.sin(seconds * 2) + prop.share * 0.3);
  models.addLight({ ...prop, radius: 240 }, PALETTE.goal, 0.3 + prop.share * 0.5);
  const pose = poseAt({ ...prop, radius: free ? 44 : 36 }, { heading: prop.direction + 1.8, height: SUNK_METRES });
  drawUnsolid(frame, 'relicCase', pose, { colour: ICE, amount: 0.5 * (1 - prop.share) });
};

const iceHole: PropPainter = (frame, prop) => {
  drawSlab(frame, prop, PALETTE.night, 0.4);
  frame.sprites.glow(prop, 90).tint(PALETTE.goal, 0.25);
};

const endsOf = (line: Prop): [Point, Point] => [
  offset(line, line.direction, -line.metres),
  offset(line, line.direction, line.metres),
];

const groove: PropPainter = ({ sprites }, prop) => {
  sprites.height = LAYER_HEIGHT.under;
  sprites.beam(...endsOf(prop), 16).tint(PALETTE.friend, 0.6);
  sprites.beam(...endsOf(prop), 4).tint(PALETTE.white, 1.3);
};

const cutLine: PropPainter = ({ sprites, seconds }, prop) => {
  const [from, to] = endsOf(prop);
  sprites.height = LAYER_HEIGHT.under;
  sprites.lane(from, to, prop.radius, { filled: prop.share, slid: seconds * 90 }).tint(DISCOVERY_COLOUR, 1.1);
  if (prop.share > 0)
    sprites.beam(from, offset(from, prop.direction, 2 * prop.metres * prop.share), 5).tint(PALETTE.white, 1.6);
};

const icicle: PropPainter = (frame, prop) => {
  frame.sprites.height = LAYER_HEIGHT.under;
  frame.sprites.blot(prop, prop.radius * (0.5 + prop.share)).tint(PALETTE.night, 0.6);
  COMMON_PROPS['danger']?.(frame, prop);
  const above = { x: prop.x, y: prop.y + 30 + 230 * (1 - prop.share ** 3), radius: 24 * Math.min(1, prop.share * 4) };
  drawUnsolid(frame, 'fallingIcicle', poseAt(above, { heading: -TURN / 4, height: 120 }));
};

export const ICE_PROPS = {
  doily,
  statue,
  puddle,
  gaze,
  chills,
  curlingSheet,
  curlingMark,
  curlingStone,
  stonePath,
  clubLights,
  iceBlock,
  iceHole,
  groove,
  cutLine,
  icicle,
};
