// What is seen at Handsome Jasper's, the counting house and the comb.

import { TURN } from '@/engine/sim/maths';
import { offset, SPIRAL_RADIANS } from '@/engine/sim/vector';
import { mixColours, PALETTE, type Colour } from '@/engine/render/palette';
import { poseAt } from '@/engine/render/pose';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { drawDial } from '@/space/view/ring-shapes';
import { poseOf } from '@/space/view/ships';
import { COMMON_PROPS, DISCOVERY_COLOUR } from '../../discovery/common-props';
import type { PropPainter } from '../../discovery/encounter-view';
import { drawSunkenModel } from '../../discovery/painter-helpers';

const SPECTRUM: readonly Colour[] = [PALETTE.bolt, PALETTE.goal, PALETTE.health, PALETTE.friend, PALETTE.emp];
const PANE_METRES = 28;
const BARREL_METRES = 30;
/** The counting house's walls, from the outermost: how far out each stands, and in how many blocks. */
const WALLS = [
  { metres: 54, blocks: 13, height: 10, colour: [0.42, 0.55, 0.66] },
  { metres: 34, blocks: 8, height: 26, colour: [0.54, 0.67, 0.78] },
  { metres: 13, blocks: 3, height: 40, colour: [0.68, 0.8, 0.9] },
] as const;

const hueOf = (index: number): Colour => SPECTRUM[index % SPECTRUM.length] ?? PALETTE.white;

/** Spots of colour wheel over the ground while he is at home, and lie as broken glass after. */
const dressingRoom: PropPainter = ({ sprites, seconds }, prop) => {
  sprites.height = LAYER_HEIGHT.under;
  sprites.glow(prop, prop.radius).tint(DISCOVERY_COLOUR, 0.3 * prop.share);
  for (let spot = 0; spot < 60; spot++) {
    const way = spot * SPIRAL_RADIANS + seconds * 0.16 * prop.share;
    const at = offset(prop, way, prop.radius * (0.5 + (spot / 60) * (0.4 + prop.share * 1.3)));
    const alpha = 0.45 + 0.25 * Math.sin(seconds * 2 + spot);
    sprites.beam(at, offset(at, prop.share > 0 ? way : spot, 14 + 16 * prop.share), 5, 0.8).tint(hueOf(spot), alpha);
  }
};

const preening: PropPainter = ({ models, seconds }, prop) =>
  models.draw('handsomeJasper', poseAt(prop, { heading: TURN / 4 + 0.7 * Math.sin(seconds * 0.8) }));

/** Panes stand along `metres` of the ring, about `direction`. `share` of them are cracked. */
const mirrorRing: PropPainter = ({ sprites, models, seconds }, prop) => {
  const [panes, halfAngle] = [Math.round(prop.metres / PANE_METRES), prop.metres / prop.radius / 2];
  for (let pane = 0; pane < panes; pane++) {
    const heading = prop.direction + halfAngle * ((2 * pane + 1) / panes - 1);
    const at = offset(prop, heading, prop.radius - 5);
    const isCracked = pane % 3 < prop.share * 3 - 0.5;
    const gleam = Math.max(0, Math.sin(heading * 2 - seconds * 2.5)) ** 4;
    const tint = isCracked ? { colour: PALETTE.night, amount: 0.7 } : { colour: PALETTE.white, amount: gleam * 0.6 };
    models.draw(
      'mirrorPane',
      poseAt({ ...at, radius: PANE_METRES / 2 }, { heading: heading + (isCracked ? 0.3 : 0) }),
      tint,
    );
    if (!isCracked) sprites.beam(at, offset(at, heading, 44), 10, 1).tint(hueOf(pane), 0.25 + gleam * 0.5);
  }
};

/** His beam gathers, in three colours that close on its line. */
const gaze: PropPainter = ({ sprites }, prop) => {
  const eye = offset(prop, prop.direction, prop.radius);
  for (const side of [-1, 0, 1])
    sprites
      .beam(eye, offset(prop, prop.direction + side * 0.3 * (1 - prop.share), prop.metres), 3 + prop.share * 3, 0.7)
      .tint(side === 0 ? PALETTE.hostile : hueOf(side + 2), 0.4 + prop.share * 0.6);
  sprites.glow(eye, 14 + prop.share * 30, prop.share).tint(PALETTE.bolt);
};

/** The walls that still stand, and the rubble and coin of the `share` that have fallen. */
const masonry: PropPainter = (frame, prop) => {
  const { sprites, models, seconds } = frame;
  for (const [wall, { metres, blocks, height, colour }] of WALLS.entries())
    for (let block = 0; block < blocks; block++) {
      const [way, tint] = [(TURN * block) / blocks + wall, { colour, amount: 0.75 }];
      const rubble = { ...offset(prop, way + Math.sin(block * 7), 92 + 14 * Math.sin(block * 5 + wall)), radius: 7 };
      if (wall < prop.share * WALLS.length - 0.5)
        drawSunkenModel(frame, 'basaltBlock', { ...rubble, heading: block }, tint);
      else
        models.draw(
          'basaltBlock',
          poseAt({ ...offset(prop, way, metres), radius: 16 }, { heading: way, height }),
          tint,
        );
    }
  sprites.height = LAYER_HEIGHT.under;
  sprites.glow(prop, prop.radius * (1.9 + prop.share * 1.6)).tint(PALETTE.goal, 0.35 + prop.share * 0.35);
  sprites.height = LAYER_HEIGHT.over;
  for (let coin = 0; coin < 4 + prop.share * 40; coin++) {
    const at = offset(prop, coin * SPIRAL_RADIANS + seconds * 0.04, prop.radius * (0.7 + coin / 30));
    sprites.glow(at, 8, 0.9).tint(PALETTE.goal, 0.55 + 0.45 * Math.sin(seconds * 3 + coin));
  }
};

const restingRam: PropPainter = (frame, prop) => {
  frame.sprites.height = LAYER_HEIGHT.under;
  frame.sprites.glow(prop, 70).tint(DISCOVERY_COLOUR, 0.7);
  drawSunkenModel(frame, 'ramsHead', { ...prop, heading: prop.direction });
};

/** The ram is on the ship's nose, with `metres` ingots slung behind. It glows as the run's `share` is made. */
const fittedRam: PropPainter = (frame, prop) => {
  const { sprites, models, scene } = frame;
  const pose = poseOf(frame, scene.flight.player);
  const nose = offset(pose, pose.heading, pose.radius * 1.1);
  models.draw('ramsHead', { ...pose, ...nose, radius: 18 }, { colour: PALETTE.fire, amount: prop.share * 0.6 });
  for (let ingot = 0; ingot < prop.metres; ingot++) {
    const way = pose.heading + (ingot % 2 ? -1 : 1) * (1.1 + 0.36 * Math.floor(ingot / 2));
    models.draw(
      'ballastIngot',
      poseAt({ ...offset(pose, way, pose.radius + 10), radius: 7 }, { heading: way + Math.PI }),
    );
  }
  if (prop.share === 0) return;
  const wave = { width: 3 + prop.share * 4, haze: 20, direction: pose.heading, halfAngle: 0.5 + prop.share * 0.8 };
  sprites
    .ring({ ...pose, radius: pose.radius + 32 }, wave)
    .tint(mixColours(PALETTE.goal, PALETTE.white, prop.share), 0.9);
  sprites.height = LAYER_HEIGHT.under;
  sprites.flame(nose, pose.heading, 80 + prop.share * 170, 26 + prop.share * 18).tint(PALETTE.fire, prop.share * 0.7);
  drawDial(frame, { ...pose, radius: pose.radius + 44 }, prop.share, PALETTE.goal);
};

/** Its chevrons run out while there is ballast to fetch, and in once `share` is 1. */
const runway: PropPainter = ({ sprites, seconds }, prop) => {
  const [near, far] = [offset(prop, prop.direction, prop.radius), offset(prop, prop.direction, prop.metres)];
  const [from, to] = prop.share > 0 ? [far, near] : [near, far];
  sprites.height = LAYER_HEIGHT.under;
  sprites.lane(from, to, 38, { slid: seconds * 90 }).tint(prop.share > 0 ? PALETTE.goal : DISCOVERY_COLOUR, 0.6);
};

const ingot: PropPainter = (frame, prop) => {
  frame.sprites.height = LAYER_HEIGHT.under;
  frame.sprites.glow(prop, 46).tint(DISCOVERY_COLOUR, 0.6);
  drawSunkenModel(frame, 'ballastIngot', { ...prop, heading: TURN / 4 + 0.2 * Math.sin(frame.seconds * 2 + prop.x) });
};

/** Two rails with a stave between them. Their lamps light with `share`. */
const combRails: PropPainter = ({ sprites }, prop) => {
  const [left, right] = [prop.x - prop.radius * 1.15, prop.x + prop.radius * 1.15];
  sprites.height = LAYER_HEIGHT.under;
  sprites.blot(prop, prop.radius * 2).tint(PALETTE.night, 0.6);
  for (const line of [-2, -1, 0, 1, 2]) {
    const y = prop.y + (line * prop.radius) / 3;
    sprites.beam({ x: left, y }, { x: right, y }, 2).tint(DISCOVERY_COLOUR, 0.22);
  }
  for (const y of [prop.y + prop.radius + 8, prop.y - prop.radius - 8]) {
    sprites.beam({ x: left, y }, { x: right, y }, 9).tint(PALETTE.goal, 0.6);
    for (let lamp = 0; lamp < 12; lamp++) {
      const isLit = lamp < prop.share * 12;
      sprites
        .glow({ x: left + ((right - left) * lamp) / 11, y }, isLit ? 20 : 10, Number(isLit))
        .tint(DISCOVERY_COLOUR, 0.9);
    }
  }
};

/** The barrel runs back from its muzzle along `direction` for `metres`. It hums once `share` is 1. */
const combTooth: PropPainter = (frame, prop) => {
  const { sprites, seconds, calm } = frame;
  const [heading, root] = [prop.direction + Math.PI, offset(prop, prop.direction, prop.metres)];
  const tint = { colour: DISCOVERY_COLOUR, amount: prop.share * 0.6 };
  for (let back = BARREL_METRES / 2; back < prop.metres + 4; back += BARREL_METRES) {
    const { x, y } = offset(prop, prop.direction, back);
    const hum = calm ? 0 : prop.share * 3 * Math.sin(seconds * 30) * (1 - back / (prop.metres + 4));
    drawSunkenModel(frame, 'gunBarrel', { x: x + hum, y, radius: BARREL_METRES / 2, heading }, tint);
  }
  drawSunkenModel(frame, 'gunMount', { ...offset(root, prop.direction, 6), radius: 20, heading });
  sprites.height = LAYER_HEIGHT.under;
  if (prop.share > 0) sprites.beam(prop, root, 26).tint(DISCOVERY_COLOUR, 0.5);
  else sprites.ring(prop, { width: 2.5, haze: 14 }).tint(PALETTE.stasis, 0.9);
  sprites.glow(prop, 26, 0.6).tint(prop.share > 0 ? DISCOVERY_COLOUR : PALETTE.stasis, 0.8);
};

const relicComb: PropPainter = (frame, prop) => {
  frame.sprites.height = LAYER_HEIGHT.under;
  COMMON_PROPS['glint']?.(frame, prop);
  frame.models.draw('relicComb', poseAt(prop, { heading: TURN / 4 + 0.2 * Math.sin(frame.seconds * 2), height: 20 }));
};

export const OBSIDIAN_PROPS = {
  dressingRoom,
  preening,
  mirrorRing,
  gaze,
  masonry,
  restingRam,
  fittedRam,
  runway,
  ingot,
  combRails,
  combTooth,
  relicComb,
};
