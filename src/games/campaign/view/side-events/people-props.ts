// The props of the side events that people get up to.

import { formatCount } from '@/engine/i18n/format-quantities';
import { TURN } from '@/engine/sim/maths';
import { offset } from '@/engine/sim/vector';
import { PALETTE, type Colour } from '@/engine/render/palette';
import { poseAt } from '@/engine/render/pose';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { drawCaptionLine } from '@/space/view/captions';
import { attachedToHull, interpolatedCircle } from '@/space/view/flight-frame';
import { drawArcs, drawDial } from '@/space/view/ring-shapes';
import { tumblingPose } from '@/space/view/rocks-and-pickups';
import { FALLS_TO_WIN } from '../../sim/side-events/wager';
import type { PropPainter } from '../discovery/encounter-view';

const RIVAL_COLOUR: Colour = [1, 0.45, 0.8];
const FAIR_COLOURS = [PALETTE.goal, RIVAL_COLOUR, PALETTE.health, PALETTE.friend] as const;
const LOW_AIR = 0.25;
const PENNANTS = 20;
const BARRIER_STRIPE_METRES = 25;

/** `share` is the air that is left. */
const castaway: PropPainter = (frame, prop) => {
  const { sprites, models, seconds } = frame;
  const colour = prop.share < LOW_AIR ? PALETTE.hostile : PALETTE.friend;
  const heading = prop.direction + seconds * 0.7;
  models.draw('spacewalker', poseAt(prop, { heading, roll: Math.sin(seconds * 2 + prop.direction) * 0.5 }));
  drawDial(frame, { ...prop, radius: prop.radius + 10 }, prop.share, colour);
  sprites.height = LAYER_HEIGHT.under;
  sprites.glow(prop, prop.radius * 3.4).tint(colour, 0.5);
};

/** It clings to the wing on the side that `direction` gives by its sign. */
const passenger: PropPainter = (frame, prop) => {
  const { player } = frame.scene.flight;
  const seat = offset(interpolatedCircle(frame, player), player.heading + prop.direction * 1.9, player.radius + 6);
  const heading = player.heading + Math.sin(frame.seconds * 9) * 0.25 * Math.min(1.6, player.thrust);
  frame.models.draw('spacewalker', poseAt({ ...seat, radius: prop.radius }, { heading, height: 20 }));
};

/** Somebody beside a suitcase, swinging a lantern. */
const hitchHiker: PropPainter = ({ sprites, models, seconds }, prop) => {
  const heading = TURN / 4 + Math.sin(seconds * 3) * 0.3;
  const lantern = offset(prop, heading - 0.8, prop.radius * 1.5);
  models.draw('spacewalker', poseAt(prop, { heading }));
  models.draw('crate', poseAt({ x: prop.x - 30, y: prop.y - 14, radius: 12 }, { heading: 0.3 }));
  sprites.glow(lantern, 26, 0.8).tint(PALETTE.goal, 1.2);
  sprites.height = LAYER_HEIGHT.under;
  sprites.glow(prop, 150).tint(PALETTE.goal, 0.3);
};

const strongbox: PropPainter = ({ sprites, models, seconds }, prop) => {
  models.draw('cache', poseAt(prop, { heading: seconds * 0.4, roll: Math.sin(seconds * 1.5) * 0.2 }));
  sprites.height = LAYER_HEIGHT.under;
  sprites.glow(prop, prop.radius * 4).tint(PALETTE.goal, 0.7);
  for (let ray = 0; ray < 8; ray++)
    sprites.beam(prop, offset(prop, (TURN * ray) / 8 - seconds * 0.25, 150), 12, 1).tint(PALETTE.goal, 0.4);
};

const bunting: PropPainter = ({ sprites, models, seconds }, prop) => {
  sprites.height = LAYER_HEIGHT.under;
  sprites.glow(prop, prop.radius * 1.7).tint(PALETTE.sand, 0.4);
  models.addLight({ ...prop, radius: prop.radius * 2 }, PALETTE.goal, 0.5);
  for (let string = 0; string < 5; string++) {
    const way = (TURN * string) / 5 + 0.3;
    let last = offset(prop, way, 40);
    FAIR_COLOURS.forEach((colour, flag) => {
      const at = offset(prop, way + Math.sin(seconds * 1.3 + string - flag * 0.8) * 0.09, 78 + flag * 36);
      sprites.beam(last, at, 1.5).tint(PALETTE.white, 0.5);
      sprites.arrow(at, way + TURN / 4, 11).tint(colour, 1.1);
      last = at;
    });
  }
};

const pinBeam: PropPainter = ({ sprites, seconds }, prop) => {
  const target = { ...offset(prop, prop.direction, prop.metres), radius: prop.radius * 1.5 };
  sprites.height = LAYER_HEIGHT.under;
  sprites.beam(prop, target, 9 + 2 * Math.sin(seconds * 14)).tint(PALETTE.stasis, 0.6);
  sprites.dome(target).tint(PALETTE.stasis, 0.6);
};

/** A crate, with the line that ties it to the one ahead. */
function crateIn(colour: Colour): PropPainter {
  return ({ sprites, models, seconds }, prop) => {
    const towed = prop.metres > 0;
    const pose = towed
      ? poseAt(prop, { heading: prop.direction })
      : tumblingPose(prop, Math.round(prop.direction), seconds * 3, true);
    models.draw('crate', pose, { colour, amount: 0.3 });
    sprites.height = LAYER_HEIGHT.under;
    sprites.glow(prop, prop.radius * 2.4).tint(colour, 0.4);
    if (towed) sprites.beam(prop, offset(prop, prop.direction, prop.metres), 3).tint(colour, 1.1);
  };
}

/** `share` is the number of crates. */
function scoreIn(colour: Colour): PropPainter {
  return (frame, prop) => {
    const { x, y } = attachedToHull(frame, prop);
    frame.sprites.height = LAYER_HEIGHT.top;
    const place = { x, y: y - prop.radius - 26, radius: 15 * frame.camera.metresPerPixel };
    drawCaptionLine(frame, place, formatCount(prop.share), { colour });
  };
}

/** `share` is 1 while the ship is pulling on it. */
const towLine: PropPainter = ({ sprites, seconds }, prop) => {
  const links = 8;
  let last = offset(prop, prop.direction, prop.radius * 0.6);
  for (let link = 1; link <= links; link++) {
    const sag = Math.sin((link / links) * Math.PI) * Math.sin(seconds * 8 - link) * (9 - 7 * prop.share);
    const at = offset(offset(prop, prop.direction, (prop.metres * link) / links), prop.direction + TURN / 4, sag);
    sprites.beam(last, at, 4).tint(prop.share > 0 ? PALETTE.white : PALETTE.sand, 1.3);
    last = at;
  }
  sprites
    .ring({ ...last, radius: 9 }, { width: 3, direction: prop.direction, halfAngle: 2.3 })
    .tint(PALETTE.white, 1.2);
};

/** A striped pole of light, which `share` swings open. */
const tollBarrier: PropPainter = ({ sprites }, prop) => {
  const way = prop.direction + prop.share * 1.35;
  for (let stripe = 1; (stripe + 1) * BARRIER_STRIPE_METRES <= prop.metres; stripe++) {
    const from = offset(prop, way, stripe * BARRIER_STRIPE_METRES);
    const colour = stripe % 2 === 0 ? PALETTE.white : PALETTE.hostile;
    sprites.beam(from, offset(from, way, BARRIER_STRIPE_METRES + 4), 13).tint(colour, 1.2);
  }
  sprites.glow(offset(prop, way, prop.metres), 22, 0.7).tint(prop.share > 0 ? PALETTE.health : PALETTE.hostile, 1.2);
};

/** The falls are lamps on the floor: `share` counts the pilot's, and `direction` the champion's. */
const boutRing: PropPainter = (frame, prop) => {
  const { sprites, seconds } = frame;
  sprites.height = LAYER_HEIGHT.under;
  sprites.ring(prop, { width: 2, haze: prop.radius * 0.7 }).tint(PALETTE.sand, 0.35);
  for (const [turn, colour] of [
    [0, RIVAL_COLOUR],
    [TURN / PENNANTS / 2, PALETTE.white],
  ] as const)
    drawArcs(frame, prop, { count: PENNANTS, fill: 0.42, width: 7, turn: turn + seconds * 0.03, colour, alpha: 0.55 });
  for (const [side, falls, colour] of [
    [-1, prop.share, PALETTE.friend],
    [1, prop.direction, RIVAL_COLOUR],
  ] as const)
    for (let fall = 0; fall < FALLS_TO_WIN; fall++) {
      const lamp = { ...offset(prop, -TURN / 4 + side * (0.16 + fall * 0.17), prop.radius - 30), radius: 10 };
      sprites.ring(lamp, { width: 2 }).tint(colour, 0.9);
      if (fall < falls) sprites.glow(lamp, 24, 1).tint(colour, 1.4);
    }
};

const chargeLane: PropPainter = ({ sprites, seconds }, prop) => {
  sprites.height = LAYER_HEIGHT.under;
  sprites
    .lane(prop, offset(prop, prop.direction, prop.metres), prop.radius, { filled: prop.share, slid: seconds * 160 })
    .tint(RIVAL_COLOUR, 0.9);
};

const dizzyStars: PropPainter = ({ sprites, seconds }, prop) => {
  for (let star = 0; star < 5; star++) {
    const at = offset(prop, seconds * 4 + (TURN * star) / 5, prop.radius * 0.9);
    sprites.glow(at, 12, 1).tint(PALETTE.goal, 1.4);
  }
};

export const PEOPLE_PROPS: Readonly<Record<string, PropPainter>> = {
  castaway,
  passenger,
  hitchHiker,
  strongbox,
  bunting,
  pinBeam,
  looseCrate: crateIn(PALETTE.goal),
  ownCrate: crateIn(PALETTE.friend),
  rivalCrate: crateIn(RIVAL_COLOUR),
  ownScore: scoreIn(PALETTE.friend),
  rivalScore: scoreIn(RIVAL_COLOUR),
  towLine,
  tollBarrier,
  boutRing,
  chargeLane,
  dizzyStars,
};
