// The scenes in which the Leviathan goes into a black hole.

import { PALETTE } from '@/engine/render/palette';
import { poseAt } from '@/engine/render/pose';
import { lerp, TURN } from '@/engine/sim/maths';
import { bearing, minBy, nearest, offset, type Point } from '@/engine/sim/vector';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import { halo, rings, ripple, type FlightEffects } from '@/space/view/explosions';
import { drawLeviathan } from '@/space/view/leviathan';
import { paletteOf } from '@/space/view/world-palettes';
import { currentMap } from '../../sim/world/current-map';
import { ACTOR_HEIGHT, fly, ignite, ILSE, lampCage, monument, pilotOf, place, star, VESPER, WARM } from './actors';
import { between, eased, type ClimaxScript, type Setting, type Stage } from './script';

/** The Leviathan winds in from a distance, and has gone once `share` is 1. */
function swallow({ frame }: Stage, hole: Point, metres: number, share: number): void {
  if (share >= 1) return;
  const way = TURN * (0.55 + share * share * 1.1 + share * 0.25);
  const body = { ...offset(hole, way, metres * (1 - share)), radius: metres * 0.5 * Math.sqrt(1 - share) };
  const pose = poseAt(body, { heading: way + TURN / 4 + 0.45, height: ACTOR_HEIGHT });
  drawLeviathan({ ...frame, seconds: frame.seconds * 2.5, pose, gape: 1, rage: 1 });
}

function gulp(effects: FlightEffects, hole: Point): void {
  ripple(effects, hole, 900, 1.4);
  for (const delay of [0, 0.15, 0.3]) rings(effects, hole, PALETTE.emp, { count: 1, size: 700, seconds: 1, delay });
}

const smallHoleOf = ({ campaign, centre }: Setting): Point =>
  nearest(centre, currentMap(campaign).hazards.holes) ?? centre;
const BUOYS = 9;

/** It falls in, and Pip rings the place with buoys. Then something large stirs underneath them. */
export const deepMark: ClimaxScript = {
  shots: (setting) => [
    { time: 0.5, at: smallHoleOf(setting), zoom: 0.7, dark: 0.4 },
    { time: 2.6, at: smallHoleOf(setting), zoom: 1, dark: 0.6 },
    { time: 3.2, at: setting.centre, zoom: 1.1, dark: 0.8 },
    { time: 6, at: setting.centre, zoom: 0.8, dark: 0.9 },
  ],
  paint(stage) {
    const { frame, centre, during, time, at } = stage;
    swallow(stage, smallHoleOf(stage), 250, Math.min(1, time / 2.2));
    const round = (now: number): number => eased(now, 2.8, 4.6);
    fly(stage, { model: 'robot', radius: 22, heading: TURN / 4 }, (now) => offset(centre, round(now) * TURN, 150));
    const glare = during(4.7, 5.2) - during(5.6, 6);
    for (let buoy = 0; buoy < BUOYS && buoy / BUOYS < round(time); buoy++) {
      const moored = offset(centre, (TURN * buoy) / BUOYS, centre.radius + glare * Math.sin(time * 22 + buoy) * 5);
      place(stage, 'gatePost', { ...moored, radius: 15 }, { heading: (TURN * buoy) / BUOYS });
      star(stage, { ...moored, radius: 17 }, WARM, 1 - glare * 0.7);
    }
    frame.sprites.glow(centre, 460).tint(PALETTE.emp, glare * 0.5);
    for (const side of [-1, 1])
      frame.sprites.flame(at(side * 26, -10), TURN / 4 + side * 2, 84, 17 * glare).tint(PALETTE.fire, glare * 1.5);
  },
  bursts: [[2.2, (effects, setting) => gulp(effects, smallHoleOf(setting))]],
};

const greatHoleOf = ({ campaign, centre }: Setting): Point =>
  minBy(currentMap(campaign).hazards.holes, ({ radius }) => -radius) ?? centre;
const rimOf = (setting: Setting): Point => offset(greatHoleOf(setting), -TURN / 4, 400);
const worldLitTimeOf = (index: number): number => 4.6 + index * 0.32;

/** The worlds lie in a ring round the hole, from Eclipse back to Anchorage. */
function worldPlaceOf(setting: Setting, index: number): Point {
  return offset(greatHoleOf(setting), TURN * (0.75 + (index + 0.5) / WORLD_NUMBERS.length), 640);
}

/** It goes in for good, Vesper catches Pip, and the eight worlds light up in turn. */
export const longLight: ClimaxScript = {
  shots: (setting) => [
    { time: 0.5, at: greatHoleOf(setting), zoom: 0.46, dark: 0.5 },
    { time: 2.6, at: between(greatHoleOf(setting), rimOf(setting), 0.4), zoom: 0.6, dark: 0.7 },
    { time: 3.7, at: rimOf(setting), zoom: 1, dark: 0.7 },
    { time: 5.2, at: greatHoleOf(setting), zoom: 0.33, dark: 0.7 },
    { time: 7.4, at: greatHoleOf(setting), zoom: 0.3 },
  ],
  paint(stage) {
    const { frame, centre, during, time, campaign } = stage;
    const [hole, rim] = [greatHoleOf(stage), rimOf(stage)];
    swallow(stage, hole, 440, Math.min(1, time / 2.6));
    lampCage(stage, { ...rim, radius: 70 }, 1);
    monument(stage, { ...centre, ...rim }, 0.8);
    const falling = (now: number): Point => offset(rim, 0.9, 60 + eased(now, 2.4, 3.9) * 90);
    const swoop = (now: number): Point => offset(falling(3.6), -0.15 - (now - 3.6) * 0.12, (now - 3.6) * 330);
    fly(stage, { model: 'robot', radius: 20, roll: time * 4 }, (now) =>
      now < 3.6 ? falling(now) : offset(swoop(now), 0, -36),
    );
    if (time > 1.5) fly(stage, VESPER, swoop);
    const waiting = { heading: bearing(rim, hole) };
    fly(stage, { ...pilotOf(stage), ...waiting }, () => offset(rim, -1.9, 170));
    if (campaign.story.answers.ilse === 0) fly(stage, { ...ILSE, ...waiting }, () => offset(rim, -2.35, 200));
    WORLD_NUMBERS.toReversed().forEach((world, index) => {
      const lit = during(worldLitTimeOf(index), worldLitTimeOf(index) + 0.3);
      const [from, light] = [index ? worldPlaceOf(stage, index - 1) : rim, worldPlaceOf(stage, index)];
      if (lit > 0) frame.sprites.beam(from, between(from, light, lit), 12).tint(WARM, 0.9);
      frame.sprites.glow(light, 300).tint(paletteOf(world).accent, lit * 1.4);
      star(stage, { ...light, radius: lerp(110, 58, lit) }, WARM, lit);
    });
  },
  bursts: [
    [2.6, (effects, setting) => gulp(effects, greatHoleOf(setting))],
    [3.6, (effects, setting) => halo(effects, offset(rimOf(setting), 0.9, 145), 90, PALETTE.friend)],
    [7.1, (effects, setting) => ignite(effects, rimOf(setting), WARM)],
  ],
};
