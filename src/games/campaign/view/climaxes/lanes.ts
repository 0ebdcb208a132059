// The scenes in which a lane of lights is opened, from the station to a gate.

import { PALETTE } from '@/engine/render/palette';
import { lerp, TURN } from '@/engine/sim/maths';
import { offset, type Point } from '@/engine/sim/vector';
import { flash, fragments, glows, halo, rings, sparks } from '@/space/view/explosions';
import { SIDES } from '@/space/view/part-poses';
import { ACTOR_HEIGHT, fly, ILSE, laneUpTo, lightning, pilotOf, place, star, VESPER, WARM } from './actors';
import { eased, scatter, type ClimaxScript } from './script';

const CHAIN = { links: 9, linkMetres: 34, snapsAt: 1.4 };
const QUEUE = ['civilian', 'transport', 'civilian', 'freighter', 'civilian', 'transport'];

/** The toll chain snaps, and eleven years of traffic goes through, with the pies last. */
export const freeRoad: ClimaxScript = {
  shots: ({ at }) => [
    { time: 0.6, at: at(120, 0), zoom: 1, dark: 0.5 },
    { time: 1.5, at: at(160, 0), zoom: 1.1, dark: 0.5 },
    { time: 4.6, at: at(330, 0), zoom: 0.7 },
  ],
  paint(stage) {
    const { frame, at, time, during, direction } = stage;
    const swing = during(CHAIN.snapsAt, 2.5);
    for (const side of SIDES) {
      let joint = at(200, side * CHAIN.links * CHAIN.linkMetres);
      place(stage, 'pylon', { ...joint, radius: 34 });
      for (let link = 0; link < CHAIN.links; link++) {
        const strain = Math.sin(time * 30 + link) * 0.07 * during(0.4, CHAIN.snapsAt) * (1 - swing);
        const heading = direction - side * (TURN / 4 - swing * (0.9 + link * 0.13)) + strain;
        const middle = offset(joint, heading, CHAIN.linkMetres / 2);
        place(stage, 'chainLink', { ...middle, radius: 23 }, { heading, roll: (link % 2) * 1.1 });
        frame.sprites.glow(middle, 34).tint(PALETTE.hostile, 0.6 * (1 - swing));
        joint = offset(joint, heading, CHAIN.linkMetres);
      }
    }
    if (swing > 0) laneUpTo(stage, at((time - CHAIN.snapsAt) * 520 - 200, 0));
    const gone = (now: number, index: number): number => Math.max(0, now - 1.6 - index * 0.12) ** 1.6 * 130;
    QUEUE.forEach((model, index) => {
      const path = (now: number): Point => at(90 - index * 52 + gone(now, index), index % 2 ? 58 : -58);
      fly(stage, { model, radius: model === 'freighter' ? 38 : 25, heading: direction }, path);
    });
    const barge = fly(stage, { model: 'pieBarge', radius: 52, heading: direction }, (now) =>
      at(-290 + gone(now, 4), 0),
    );
    for (let bulb = 0; bulb < 10; bulb++) frame.sprites.glow(offset(barge, (TURN * bulb) / 10, 62), 9, 1).tint(WARM);
  },
  bursts: [
    [
      CHAIN.snapsAt,
      (effects, { at }) => {
        flash(effects, at(200, 0), 260, PALETTE.fire);
        sparks(effects, at(200, 0), PALETTE.fire, { count: 50, size: 4, speed: 900, seconds: 1 });
        fragments(effects, at(200, 0), PALETTE.dust, { count: 14, size: 12, speed: 600, seconds: 1.5 });
      },
    ],
    [3.6, (effects, { at }) => glows(effects, at(260, 0), WARM, { count: 30, size: 7, speed: 620, seconds: 1.4 })],
  ],
};

const RODS = { count: 7, metres: 150, leapSeconds: 0.26 };
const LEAVING_SHIPS = 61;
const LEAVING_MODELS = ['chaser', 'shooter', 'mender', 'chaser', 'tank'];

/** The storm takes to the rods, one after another. Then 61 Snuffer ships leave by the road, with their windows lit. */
export const spireRoad: ClimaxScript = {
  shots: ({ at }) => [
    { time: 0.5, at: at(60, 0), zoom: 1, dark: 0.7 },
    { time: 2.1, at: at(620, 0), zoom: 0.85, dark: 0.5 },
    { time: 4.4, at: at(700, 0), zoom: 0.62, dark: 0.2 },
  ],
  paint(stage) {
    const { frame, at, time } = stage;
    const rodAt = (rod: number): Point => at(rod * RODS.metres, rod % 2 ? 190 : -190);
    const leaps = (time - 0.5) / RODS.leapSeconds;
    laneUpTo(stage, at(leaps * RODS.metres, 0));
    for (let rod = 0; rod < RODS.count; rod++) {
      const tip = offset(rodAt(rod), TURN / 4, 20);
      place(stage, 'lightningRod', { ...rodAt(rod), radius: 34 });
      if (leaps < rod) continue;
      star(stage, { ...tip, radius: 22 }, PALETTE.lightning);
      const from = rod ? offset(rodAt(rod - 1), TURN / 4, 20) : at(-420, 420);
      if (leaps < rod + 3) lightning(stage, from, tip, 1 - (leaps - rod) / 3);
    }
    if (time < 1.6) return;
    for (let ship = 0; ship < LEAVING_SHIPS; ship++) {
      const model = LEAVING_MODELS[ship % LEAVING_MODELS.length] ?? 'chaser';
      const path = (now: number): Point =>
        at((now - 1.9) * (370 + scatter(ship + 5) * 25) - ship * 13, ((ship * 3) % 7) * 42 - 126);
      const pose = fly(stage, { model, radius: model === 'tank' ? 24 : 16, raider: true }, path);
      frame.sprites.glow(pose, 7, 1).tint(WARM);
    }
  },
  bursts: [0, 2, 4, 6].map((rod) => [
    0.5 + rod * RODS.leapSeconds,
    (effects, { at }) => halo(effects, at(rod * RODS.metres, -190), 150, PALETTE.lightning),
  ]),
};

const BARS = 5;

/** The bars draw back, and the mirror goes through with a metre to spare. Vesper shows off. */
export const openGate: ClimaxScript = {
  shots: ({ at }) => [
    { time: 0.6, at: at(230, 0), zoom: 0.8, dark: 0.5 },
    { time: 2.8, at: at(300, 0), zoom: 1.15, dark: 0.3 },
    { time: 4.8, at: at(520, 0), zoom: 0.75 },
  ],
  paint(stage) {
    const { at, time, during, direction } = stage;
    const along = (now: number): number => 40 + now * 70 + now * now * 12;
    laneUpTo(stage, at(along(time) + during(3.4, 5) * 700, 0));
    for (const side of SIDES)
      for (let bar = 0; bar < BARS; bar++) {
        const drawn = during(0.6 + bar * 0.3, 1.2 + bar * 0.3) * 92 + during(3.8, 4.8) * 150;
        const circle = { ...at(220 + bar * 44, side * (118 + drawn)), radius: 130 };
        place(stage, 'gateBar', circle, { heading: direction - (side * TURN) / 4 });
      }
    const [tug, mirror] = [at(along(time) + 40, 0), at(along(time) - 110, 0)];
    stage.frame.sprites.beam(tug, mirror, 3).tint(PALETTE.goal);
    fly(stage, { model: 'convoy', radius: 46 }, (now) => at(along(now) + 40, 0));
    place(stage, 'jetMirror', { ...mirror, radius: 70 }, { roll: Math.sin(time * 1.5) * 0.15, height: ACTOR_HEIGHT });
    star(
      stage,
      { ...offset(mirror, 2.2, 30), radius: 20 + 30 * (during(3.6, 3.9) - during(3.9, 4.6)) },
      PALETTE.stasis,
    );
    const dash = (now: number): Point => at(lerp(-260, 900, (now - 2) / 2.6), Math.sin(now * 3.2) * 120);
    fly(stage, { ...VESPER, roll: during(2.9, 3.9) * TURN }, dash);
  },
  bursts: Array.from({ length: BARS }, (_, bar) => [
    0.6 + bar * 0.3,
    (effects, { at }) =>
      sparks(effects, at(220 + bar * 44, 0), PALETTE.fire, { count: 14, size: 3, speed: 420, seconds: 0.6 }),
  ]),
};

/** Pip lays the lights, and Ilse leaves Last Light: for the pilot's left side, or for home, as she was told. */
export const wayHome: ClimaxScript = {
  shots: ({ at }) => [
    { time: 0.7, at: at(-600, 0), zoom: 0.85, dark: 0.75 },
    { time: 1.3, at: at(-560, 0), zoom: 0.9, dark: 0.75 },
    { time: 3, at: at(40, 0), zoom: 1.6, dark: 0.45 },
    { time: 5, at: at(260, 0), zoom: 1, dark: 0.2 },
  ],
  paint(stage) {
    const { at, campaign, during, direction } = stage;
    const stays = campaign.story.answers.ilse === 0;
    star(stage, { ...at(-690, 30), radius: 34 }, WARM, 1 - during(0.8, 1.1));
    const pip = fly(stage, { model: 'robot', radius: 22 }, (now) => at(now * 250 - 520, Math.sin(now * 4) * 22));
    laneUpTo(stage, pip);
    const together = (now: number): number => (stays ? Math.max(0, now - 3.2) ** 2 * 90 : 0);
    fly(stage, { ...pilotOf(stage), heading: direction }, (now) => at(40 + together(now), together(now) * 0.12 - 50));
    const leaving = (now: number): number => (stays ? together(now) : Math.max(0, now - 3.5) ** 2 * 240);
    const flight = (now: number): Point =>
      at(lerp(-640, 40, eased(now, 0.9, 3.2)) + leaving(now), 45 + together(now) * 0.12);
    const roll = Math.sin(during(3, 3.9) * TURN * 2) * 0.6;
    fly(stage, { ...ILSE, heading: direction, roll }, flight);
  },
  bursts: [
    [0.9, (effects, { at }) => glows(effects, at(-690, 30), WARM, { count: 16, size: 6, speed: 220, seconds: 1.8 })],
    [3.1, (effects, { at }) => rings(effects, at(40, 0), WARM, { count: 1, size: 220, seconds: 1.2 })],
  ],
};
