// What is seen at the Night Exchange.

import { TURN } from '@/engine/sim/maths';
import { offset } from '@/engine/sim/vector';
import { PALETTE, type Colour } from '@/engine/render/palette';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { drawArcs, drawDashedCircle, drawDial, drawTickMarks } from '@/space/view/ring-shapes';
import type { PropPainter } from '../../discovery/encounter-view';
import { drawSunkenModel } from '../../discovery/painter-helpers';
import { drawSpark } from './storm-shapes';

const LIT: Colour = [1, 0.68, 0.16];
const DEAD: Colour = [0.4, 0.45, 0.7];
const SWITCHES = 5;
const CORD_CURLS = 9;
const CALLS = 14;

/** A curly cord runs to the next switch, and a feed to the hull. `share` is 1 while its lamp is lit. */
const switchLamp: PropPainter = (frame, prop) => {
  const { sprites, seconds } = frame;
  const [colour, hub] = [prop.share ? LIT : DEAD, offset(prop, prop.direction, -prop.metres)];
  sprites.height = LAYER_HEIGHT.under;
  for (let curl = 0; curl < CORD_CURLS; curl++) {
    const along = 0.26 + (0.48 * curl) / (CORD_CURLS - 1);
    const at = offset(hub, prop.direction + (TURN * along) / SWITCHES, prop.metres + 2 * Math.sin(seconds * 2 + curl));
    sprites.ring({ ...at, radius: 8 }, { width: 2 }).tint(PALETTE.lightning, 0.8);
  }
  sprites.beam(hub, offset(prop, prop.direction, -prop.radius), 3 + prop.share * 3).tint(colour, 0.7);
  sprites.blot(prop, prop.radius * 1.3).tint(PALETTE.night, 0.8);
  sprites.ring(prop, { width: 2.5, haze: prop.share * 14 }).tint(colour, 0.9);
  const lever = { ...prop, radius: 21, heading: (prop.share ? 1 : -1) * (TURN / 4) };
  drawSunkenModel(frame, 'switchLever', lever, { colour, amount: 0.35 });
  if (prop.share === 0) return;
  sprites.glow(prop, prop.radius * 1.5, 0.5).tint(LIT, 1);
  drawTickMarks(frame, { ...prop, radius: prop.radius + 6 }, { count: 12, metres: 10, colour: LIT, alpha: 0.9 });
};

const switchDial: PropPainter = (frame, prop) => drawDial(frame, prop, prop.share, PALETTE.white);

/** An arc for each deck that is awake. With `metres`, calls run out that far. */
const decks: PropPainter = ({ sprites, models, seconds }, prop) => {
  sprites.height = LAYER_HEIGHT.under;
  sprites.glow(prop, prop.radius * 2.4).tint(LIT, prop.share * 0.5);
  models.addLight({ ...prop, radius: prop.radius * 3 }, LIT, prop.share * 0.5);
  for (const deck of [0, 1, 2])
    sprites
      .ring(
        { ...prop, radius: prop.radius + 22 },
        { width: 5, direction: TURN / 4 - (TURN * deck) / 3, halfAngle: 0.9 },
      )
      .tint(prop.share * 3 > deck + 0.5 ? LIT : DEAD, prop.share * 3 > deck + 0.5 ? 1.1 : 0.3);
  if (prop.metres === 0) return;
  for (let call = 0; call < CALLS; call++) {
    const life = (seconds * 0.22 + call * 0.37) % 1;
    const wave = { ...prop, radius: prop.radius + life * prop.metres };
    sprites.ring(wave, { width: 3, direction: call * 2.4, halfAngle: 0.08 }).tint(LIT, Math.sin(life * Math.PI));
  }
};

const stormMast: PropPainter = (frame, prop) => {
  const { sprites, seconds } = frame;
  sprites.height = LAYER_HEIGHT.under;
  drawDashedCircle(frame, prop, PALETTE.lightning, 0.7);
  sprites.glow(prop, 220).tint(PALETTE.lightning, 0.6);
  const arcs = { count: 3, fill: 0.6, width: 4, turn: seconds, colour: PALETTE.lightning, alpha: 1 };
  drawArcs(frame, { ...prop, radius: 100 }, arcs);
  sprites.height = LAYER_HEIGHT.top;
  sprites.glow(prop, 36, 1).tint(PALETTE.lightning);
  for (const arm of [0, 1, 2]) drawSpark(frame, [prop, offset(prop, seconds + (TURN * arm) / 3, 100)]);
};

export const EXCHANGE_PROPS = { switchLamp, switchDial, decks, stormMast };
