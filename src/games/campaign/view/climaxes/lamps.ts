// The scenes in which a lamp is lit.

import { PALETTE } from '@/engine/render/palette';
import { poseAt } from '@/engine/render/pose';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { lerp, TURN } from '@/engine/sim/maths';
import { bearing, offset, type Point } from '@/engine/sim/vector';
import { fragments, halo, smoke, sparks } from '@/space/view/explosions';
import { drawLeviathan } from '@/space/view/leviathan';
import { SIDES } from '@/space/view/part-poses';
import { ACTOR_HEIGHT, fly, ignite, lampCage, monument, pilotOf, place, star, WARM } from './actors';
import { between, eased, scatter, type ClimaxScript, type Setting } from './script';

const beaconOf = ({ centre }: Setting, index: number): Point => offset(centre, TURN * (0.25 + index / 3), 220);

/** Three beacons wake the lamp, and its light shows who has been watching. */
export const harbourLamp: ClimaxScript = {
  shots: ({ at }) => [
    { time: 0.6, at: at(0, 20), zoom: 0.95, dark: 0.85 },
    { time: 2, at: at(0, 10), zoom: 1.1, dark: 0.85 },
    { time: 3, at: at(30, -70), zoom: 0.62 },
  ],
  paint(stage) {
    const { frame, centre, during, at, time } = stage;
    const lit = during(2, 2.4);
    for (let index = 0; index < 3; index++) {
      const [beacon, reach] = [beaconOf(stage, index), during(0.5 + index * 0.45, 0.8 + index * 0.45)];
      frame.sprites.ring({ ...beacon, radius: 26 }, { width: 3, haze: 12 }).tint(PALETTE.friend, 0.4 + reach);
      star(stage, { ...beacon, radius: 22 }, PALETTE.friend, reach);
      if (reach > 0)
        frame.sprites.beam(beacon, between(beacon, centre, reach), 10).tint(PALETTE.friend, 1.3 * (1 - lit));
    }
    lampCage(stage, centre, lit);
    frame.sprites.glow(centre, 20 + during(0.8, 2) * 50, 0.6).tint(PALETTE.fire, during(0.8, 2));
    monument(stage, centre, lit);
    fly(stage, pilotOf(stage), (now) => offset(centre, 3.4 + now * 0.4, 165));
    const watcher = { model: 'carrier', radius: 62, raider: true, heading: 2.2 };
    const tint = { colour: PALETTE.night, amount: 1 - during(2.2, 3) };
    const leaving = (now: number): Point =>
      offset(at(190, -300), 2.2 - eased(now, 3.3, 4.8) * 1.9, Math.max(0, now - 3.3) ** 2 * 130);
    if (time > 2) fly(stage, { ...watcher, tint }, leaving);
  },
  bursts: [[2, (effects, { centre }) => ignite(effects, centre, WARM)]],
};

const SALT_GRAINS = 22;
const BLOCKED_STARS = 11;

/** Salt rides the current into the lamp. Far above it, something passes before eleven stars. */
export const tideLamp: ClimaxScript = {
  shots: ({ at }) => [
    { time: 0.6, at: at(0, 0), zoom: 0.85, dark: 0.6 },
    { time: 2.2, at: at(0, 0), zoom: 0.95, dark: 0.1 },
    { time: 3, at: at(0, 290), zoom: 0.6, dark: 0.8 },
  ],
  paint(stage) {
    const { frame, centre, during, at, time } = stage;
    const lit = during(1.7, 2.1);
    for (const radius of [150, 240])
      frame.sprites.stream({ ...centre, radius }, 34, time * 0.5).tint(PALETTE.current, 0.8 * (1 - lit));
    for (let grain = 0; grain < SALT_GRAINS; grain++) {
      const share = during(grain * 0.03 - 0.6, 1.2 + grain * 0.03);
      const where = offset(centre, grain * 2.4 + share * 4, (1 - share) * (330 + scatter(grain) * 70));
      if (share < 1) place(stage, 'tidesalt', { ...where, radius: 17 }, { heading: grain + time * 2 });
      frame.sprites.glow(where, 26).tint(PALETTE.ore, 0.6 * (1 - share));
    }
    lampCage(stage, centre, lit);
    monument(stage, centre, lit);
    const shadow = at(lerp(-620, 620, (time - 2.7) / 2.3), 450);
    for (let index = 0; index < BLOCKED_STARS; index++) {
      const light = at((index - 5) * 62, 450 + scatter(index) * 46);
      star(stage, { ...light, radius: 15 }, PALETTE.stasis, eased(Math.abs(light.x - shadow.x), 110, 190));
    }
    if (time < 2.7) return;
    frame.sprites.height = LAYER_HEIGHT.under;
    frame.sprites.glow({ x: shadow.x - 50, y: shadow.y }, 380).tint(PALETTE.emp, during(2.7, 3.2) * 0.9);
    frame.sprites.height = LAYER_HEIGHT.over;
    const pose = poseAt({ ...shadow, radius: 120 }, { heading: 0, height: ACTOR_HEIGHT });
    for (let plate = 0; plate < 4; plate++) {
      const joint = { ...pose, x: pose.x - plate * 44, radius: pose.radius * (1 - plate * 0.17) };
      frame.models.draw(plate ? 'leviathanPlate' : 'leviathan', joint, { colour: PALETTE.night, amount: 0.94 });
    }
  },
  bursts: [[1.7, (effects, { centre }) => ignite(effects, centre, PALETTE.current)]],
};

const BOULDERS = 13;
const SAW = { metresPerSecond: 330, strikesAt: 1.6 };

/** The Quarryman's saw runs loose through the slide that buried the lamp. The first light finds Ilse's ship. */
export const dustLamp: ClimaxScript = {
  shots: ({ at }) => [
    { time: 0.6, at: at(-130, 50), zoom: 0.95, dark: 0.55 },
    { time: 1.7, at: at(0, 0), zoom: 1, dark: 0.55 },
    { time: 3, at: at(0, 0), zoom: 0.7 },
    { time: 4.4, at: at(70, -170), zoom: 0.95 },
  ],
  paint(stage) {
    const { frame, centre, during, at, time } = stage;
    const lit = during(2.3, 2.7);
    const thrown = Math.sqrt(Math.max(0, time - SAW.strikesAt));
    lampCage(stage, centre, lit);
    monument(stage, centre, lit);
    for (let rock = 0; rock < BOULDERS; rock++) {
      const where = offset(centre, rock * 2.4, Math.sqrt(rock) * 31 + thrown * (400 + scatter(rock) * 90));
      const look = { heading: rock + thrown * scatter(rock) * 4, roll: thrown * 2, height: ACTOR_HEIGHT + rock };
      place(stage, rock % 2 ? 'asteroid' : 'asteroid2', { ...where, radius: 46 + scatter(rock) * 12 }, look);
    }
    const run = (time - SAW.strikesAt) * SAW.metresPerSecond - 150;
    const saw = at(run, -run * 0.3);
    place(stage, 'quarrymanSaw', { ...saw, radius: 190 }, { heading: -time * 14, height: ACTOR_HEIGHT * 2 });
    frame.sprites.flame(saw, -0.3, 260, 44).tint(PALETTE.fire, 0.7);
    const ship = at(130, -290);
    fly(stage, { model: 'hulk', radius: 44, heading: 0.7 }, () => ship);
    const cone = { direction: lerp(0.6, bearing(centre, ship), during(2.7, 3.9)), halfAngle: 0.2 };
    frame.sprites.wedge({ ...centre, radius: 40 }, cone, 520, -time).tint(WARM, lit * 0.45);
  },
  bursts: [
    [
      SAW.strikesAt,
      (effects, { centre }) => {
        sparks(effects, centre, PALETTE.fire, { count: 60, size: 4, speed: 1100, seconds: 1 });
        smoke(effects, centre, PALETTE.sand, { count: 14, size: 120, speed: 620, seconds: 1.6 });
        fragments(effects, centre, effects.look.rock, { count: 26, size: 14, speed: 800, seconds: 1.6 });
      },
    ],
    [2.3, (effects, { centre }) => ignite(effects, centre, PALETTE.sand)],
  ],
};

/** The hood comes off the lens for one second, and far down the beam something turns its head. */
export const frostLamp: ClimaxScript = {
  shots: ({ at }) => [
    { time: 0.6, at: at(0, 40), zoom: 1.15, dark: 0.6 },
    { time: 1.9, at: at(0, 70), zoom: 0.9, dark: 0.2 },
    { time: 2.9, at: at(0, 1080), zoom: 0.75, dark: 1 },
    { time: 5, at: at(0, 1120), zoom: 0.95, dark: 1 },
  ],
  paint(stage) {
    const { frame, centre, during, at, time } = stage;
    const open = during(0.9, 1.3) - during(3.4, 3.7);
    const lens = at(0, 165);
    lampCage(stage, centre, open);
    monument(stage, centre, open > 0.5 ? open : 0);
    for (const side of SIDES) {
      const half = { ...at(side * open * 120, 0), radius: centre.radius };
      place(stage, 'lampHood', half, { heading: (side * TURN) / 4, height: ACTOR_HEIGHT });
    }
    place(stage, 'frostgem', { ...lens, radius: 44 }, { heading: time * 0.4 });
    star(stage, { ...lens, radius: 46 }, PALETTE.stasis, open);
    for (const [index, colour] of [PALETTE.emp, PALETTE.stasis, PALETTE.white, PALETTE.goal].entries())
      frame.sprites.beam(lens, at((index - 1.5) * 44, 165 + during(1.2, 2.4) * 1100), 24, 0.8).tint(colour, open * 0.6);
    const heading = lerp(0.3, -TURN / 4, during(2.9, 4));
    const pose = poseAt({ ...at(0, 1200), radius: 140 }, { heading, height: ACTOR_HEIGHT });
    if (time > 2) drawLeviathan({ ...frame, pose, gape: during(4, 4.7), rage: during(3.4, 4.4) * 0.6 });
  },
  bursts: [
    [1.1, (effects, { centre }) => ignite(effects, centre, PALETTE.stasis)],
    [1.3, (effects, { at }) => halo(effects, at(0, 165), 200, PALETTE.white)],
  ],
};
