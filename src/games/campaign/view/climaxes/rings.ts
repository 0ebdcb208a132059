// The scenes in which a ring of pickets or of candles is set.

import { PALETTE } from '@/engine/render/palette';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { lerp, TURN } from '@/engine/sim/maths';
import { offset, type Point } from '@/engine/sim/vector';
import { glows, halo, rings } from '@/space/view/explosions';
import { SIDES } from '@/space/view/part-poses';
import { fly, monument, pilotOf, star, WARM } from './actors';
import { between, eased, scatter, type ClimaxScript } from './script';

const MINERS = 12;
const RAIDS = [1.1, 2.5, 4.2, 5.4];
const REBUFF_SECONDS = 3.2;

/** Twelve miners fan out and plant their lamps. A last patrol comes at the ring, and thinks better of it. */
export const minersPeace: ClimaxScript = {
  shots: ({ at }) => [
    { time: 0.6, at: at(0, 0), zoom: 1.3, dark: 0.45 },
    { time: 2.4, at: at(0, 0), zoom: 0.64, dark: 0.45 },
    { time: 5, at: at(0, 0), zoom: 0.6 },
  ],
  paint(stage) {
    const { frame, centre, during, time } = stage;
    const closed = during(2.2, 2.6);
    for (let miner = 0; miner < MINERS; miner++) {
      const out = (now: number): number => eased(now, 0.4 + miner * 0.04, 1.7 + miner * 0.04);
      const way = (now: number): number => (TURN * miner) / MINERS + out(now) * 0.9 + now * 0.03;
      const path = (now: number): Point => offset(centre, way(now), lerp(86, centre.radius - 36, out(now)));
      fly(stage, { model: 'prospector', radius: 21, tint: { colour: PALETTE.sand, amount: 0.3 } }, path);
      const post = { ...offset(centre, way(time), centre.radius), radius: 20 };
      star(stage, post, PALETTE.goal, (out(time) > 0.97 ? 1 : 0) - closed);
    }
    if (closed > 0) monument(stage, centre);
    frame.sprites.dome(centre).tint(PALETTE.friend, closed * (0.25 + during(3, 3.2) * 0.5 - during(3.2, 4.4) * 0.5));
    RAIDS.forEach((way, index) => {
      const path = (now: number): Point =>
        offset(
          centre,
          way + (now - REBUFF_SECONDS) * 0.22,
          centre.radius + Math.hypot(36, (now - REBUFF_SECONDS) * 230),
        );
      fly(stage, { model: index % 2 ? 'shooter' : 'digger', radius: 28, raider: true }, path);
    });
  },
  bursts: [
    [2.2, (effects, { centre }) => rings(effects, centre, PALETTE.friend, { count: 1, size: 520, seconds: 1 })],
    ...RAIDS.map((way): ClimaxScript['bursts'][number] => [
      REBUFF_SECONDS,
      (effects, { centre }) => halo(effects, offset(centre, way, centre.radius), 110, PALETTE.friend),
    ]),
  ],
};

const FLAMES = 15;
const SHELTERING = ['civilian', 'transport', 'civilian', 'prospector', 'civilian'];

/** The beacons raise a parasol, and a flare breaks over it with the forge crews underneath. */
export const coolSide: ClimaxScript = {
  shots: ({ at }) => [
    { time: 0.6, at: at(0, -40), zoom: 0.85 },
    { time: 2.2, at: at(0, 110), zoom: 0.66, dark: 0.3 },
    { time: 5, at: at(0, 0), zoom: 0.72 },
  ],
  paint(stage) {
    const { frame, centre, during, time, at } = stage;
    const { sprites } = frame;
    const [open, front] = [during(1, 1.9), 900 - (time - 0.8) * 430];
    const blaze = during(2, 2.4) - during(3.6, 4.6);
    sprites.height = LAYER_HEIGHT.under;
    sprites.beam(at(0, front), at(0, front + 900), 2400, 1).tint(PALETTE.fire, 0.55);
    for (const down of [0, 200, 400]) sprites.blot(at(0, -down), 340).tint([0.01, 0.05, 0.16], open * 0.7);
    sprites.height = LAYER_HEIGHT.over;
    for (const side of SIDES)
      for (let flame = 0; flame < FLAMES; flame++) {
        const [across, up] = [flame * 56 + 20, front + 50 + scatter(flame * side) * 36];
        const parted = Math.sqrt(Math.max(0, (centre.radius + 50) ** 2 - Math.max(0, up) ** 2));
        const puff = { ...at(side * Math.max(across, parted + across * 0.3), up), radius: 84 };
        sprites.puff(puff, 0.9, flame + time * 0.4).tint(PALETTE.fire, 0.9);
      }
    const canopy = { width: 9 + blaze * 8, haze: 70, direction: TURN / 4, halfAngle: open * 1.5 };
    if (open > 0) sprites.ring(centre, canopy).tint(PALETTE.stasis, 0.9 + blaze * 0.6);
    for (let rib = -2; rib <= 2; rib++) {
      const tip = offset(centre, TURN / 4 + rib * 0.72 * open, centre.radius * during(0.4, 1));
      sprites.beam(centre, tip, 4).tint(PALETTE.stasis, 1 - during(4, 4.6));
      star(stage, { ...tip, radius: 20 }, PALETTE.friend);
    }
    if (time > 4) monument(stage, centre);
    SHELTERING.forEach((model, index) => {
      const [from, to] = [at((index - 2) * 210, -520), at((index - 2) * 66, -60 - (index % 2) * 60)];
      fly(stage, { model, radius: 26 }, (now) => between(from, to, eased(now, -0.6, 1.7 + index * 0.1)));
    });
  },
  bursts: [
    [
      2.2,
      (effects, { at }) => glows(effects, at(0, 270), PALETTE.fire, { count: 50, size: 9, speed: 900, seconds: 1.4 }),
    ],
    [4, (effects, { centre }) => rings(effects, centre, PALETTE.friend, { count: 1, size: 520, seconds: 1 })],
  ],
};

const CREW = 12;
const candleTimeOf = (candle: number): number => 0.5 + candle * 0.24;

/** Eleven lights leave the Candlemas, one for each name. The twelfth place stays empty, since Marsh came home. */
export const lamplightersRest: ClimaxScript = {
  shots: ({ at }) => [
    { time: 0.6, at: at(-50, -150), zoom: 1.3, dark: 0.85 },
    { time: 3.4, at: at(0, -20), zoom: 1.1, dark: 0.85 },
    { time: 5, at: at(0, -20), zoom: 0.95, dark: 0.7 },
  ],
  paint(stage) {
    const { frame, centre, during, time, at } = stage;
    const tender = fly(stage, { model: 'hulk', radius: 50, heading: 0.4 }, () => at(-90, -220));
    for (let candle = 0; candle < CREW; candle++) {
      const seat = offset(centre, TURN * (0.75 - (candle + 1) / CREW), centre.radius);
      frame.sprites.ring({ ...seat, radius: 15 }, { width: 1.5 }).tint(WARM, 0.45);
      const share = during(candleTimeOf(candle), candleTimeOf(candle) + 1.1);
      if (candle === CREW - 1 || share === 0) continue;
      const light = offset(between(tender, seat, share), TURN / 2, Math.sin(share * Math.PI) * 70);
      frame.sprites.glow(light, 44).tint(PALETTE.fire, 0.6);
      frame.sprites.flame(light, -TURN / 4 + Math.sin(time * 3 + candle) * 0.12, 44, 9).tint(PALETTE.goal, 1.3);
    }
    frame.models.addLight({ ...centre, radius: 420 }, WARM, during(0.5, 4));
    frame.sprites.glow(centre, 260).tint(PALETTE.fire, during(2, 4.4) * 0.35);
    const salute = { ...pilotOf(stage), heading: 2.2, roll: Math.sin(during(3.9, 4.9) * TURN) * 0.7 };
    fly(stage, salute, (now) => between(at(260, -380), at(130, -190), eased(now, 0, 3.6)));
  },
  bursts: [
    [4, (effects, { centre }) => glows(effects, centre, WARM, { count: 22, size: 5, speed: 200, seconds: 2.4 })],
  ],
};
