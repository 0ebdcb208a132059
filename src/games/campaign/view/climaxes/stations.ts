// The scenes in which a station gains its ring of new modules.

import { PALETTE } from '@/engine/render/palette';
import { poseAt, type Pose } from '@/engine/render/pose';
import { lerp, TURN } from '@/engine/sim/maths';
import { offset, type Circle, type Point } from '@/engine/sim/vector';
import { halo, smoke, sparks } from '@/space/view/explosions';
import { SIDES } from '@/space/view/part-poses';
import { ACTOR_HEIGHT, fly, ignite, lampCage, monument, place, star, WARM } from './actors';
import { between, eased, type ClimaxScript } from './script';

const MODULES = Array.from({ length: 12 }, (_, module) => module);

/** Where the finished ring has a module. */
function wingModulePose({ x, y, radius }: Circle, module: number, seconds: number): Pose {
  const heading = (TURN * module) / MODULES.length - seconds * 0.06;
  return poseAt({ x, y, radius: radius * 0.98 }, { heading, height: -30 });
}

const latchTimeOf = (module: number): number => 1 + module * 0.17;

/** The current brings the docks in, a piece at a time, and the stolen crew is the first to tie up. */
export const millraceDocks: ClimaxScript = {
  shots: ({ at }) => [
    { time: 0.6, at: at(0, 0), zoom: 0.55 },
    { time: 3.2, at: at(0, 0), zoom: 0.9 },
    { time: 5, at: at(0, -70), zoom: 1.05 },
  ],
  paint(stage) {
    const { frame, centre, during, time, at } = stage;
    const built = during(3, 3.3);
    frame.sprites.stream({ ...centre, radius: 330 }, 70, time * 0.35).tint(PALETTE.current, 0.7 * (1 - built));
    if (built > 0) monument(stage, centre);
    for (const module of built > 0 ? [] : MODULES) {
      const adrift = (now: number): number => 1 - eased(now, latchTimeOf(module) - 1.8, latchTimeOf(module));
      const pose = wingModulePose(centre, module, frame.seconds);
      const heading = pose.heading - adrift(time) * 1.5;
      frame.models.draw('wingModule', { ...pose, ...offset(centre, heading, adrift(time) * 280), heading });
      const tug = (now: number): Point =>
        offset(centre, pose.heading - adrift(now) * 1.5 + 0.14, 195 + adrift(now) * 280);
      if (adrift(time) > 0) fly(stage, { model: 'drone', radius: 14 }, tug);
    }
    const homing = (now: number): Point => between(at(330, -620), at(0, -232), eased(now, 2.4, 4.7));
    const crew = fly(stage, { model: 'civilian', radius: 32, heading: 2.3 }, homing);
    frame.sprites.glow(crew, 22, 0.8).tint(WARM, 0.8);
  },
  bursts: [
    ...MODULES.filter((module) => module % 2 === 0).map((module): ClimaxScript['bursts'][number] => [
      latchTimeOf(module),
      (effects, { centre }) => {
        const { heading } = wingModulePose(centre, module, effects.particles.seconds);
        halo(effects, offset(centre, heading, centre.radius * 0.9), 70, PALETTE.goal);
      },
    ]),
    [3, (effects, { centre }) => halo(effects, centre, 480, PALETTE.goal)],
  ],
};

const MOULD = { x: 0, y: -320, radius: 84 };

/** The foundry pours molten jet into a mould. It is quenched, and stands up a mirror. */
export const blackkeepFoundry: ClimaxScript = {
  shots: ({ at }) => [
    { time: 0.6, at: at(0, -60), zoom: 0.8, dark: 0.6 },
    { time: 2.2, at: at(0, -230), zoom: 0.95, dark: 0.6 },
    { time: 4.4, at: at(0, -250), zoom: 1.05, dark: 0.15 },
  ],
  paint(stage) {
    const { frame, centre, during, time } = stage;
    const [poured, heat] = [during(0.9, 2.4), 1 - during(2.7, 3.4)];
    const molten = { colour: PALETTE.fire, amount: heat * 0.85 };
    for (const module of MODULES)
      frame.models.draw('wingModule', wingModulePose(centre, module, frame.seconds), {
        ...molten,
        amount: heat * 0.45,
      });
    for (const side of [...SIDES, 0]) {
      const spout = offset(centre, side * 0.9 - TURN / 4, centre.radius);
      const flow = during(0.3, 0.6) - during(2.3, 2.6);
      frame.sprites.beam(spout, between(spout, MOULD, during(0.3, 0.9)), 13).tint(PALETTE.fire, flow * 1.4);
      for (let drop = 0; drop < 5; drop++)
        frame.sprites
          .glow(between(spout, MOULD, during(0.3, 0.9) * ((time * 1.6 + drop / 5) % 1)), 15, 1)
          .tint(WARM, flow);
    }
    frame.sprites.ring(MOULD, { width: 5, haze: 20 }).tint(PALETTE.fire, heat);
    frame.sprites.glow(MOULD, 190 * poured, 0.7).tint(PALETTE.fire, heat);
    frame.models.addLight({ ...MOULD, radius: 420 }, PALETTE.fire, heat * poured);
    const turned = during(3.1, 4.3);
    const mirror = { ...MOULD, radius: MOULD.radius * poured * (1 + turned * 0.25) };
    place(stage, 'jetMirror', mirror, { roll: turned * TURN, height: ACTOR_HEIGHT, tint: molten });
    const gleam = during(4, 4.3);
    const cone = { direction: lerp(3.4, 5.6, during(4, 5.4)), halfAngle: 0.12 };
    frame.sprites.wedge({ ...MOULD, radius: 10 }, cone, 700, 0).tint(PALETTE.stasis, gleam * 0.5);
    star(stage, { ...offset(MOULD, 2.2, 34), radius: 44 }, PALETTE.stasis, gleam);
  },
  bursts: [
    [0.9, (effects) => sparks(effects, MOULD, PALETTE.fire, { count: 40, size: 4, speed: 700, seconds: 1.2 })],
    [1.7, (effects) => sparks(effects, MOULD, PALETTE.goal, { count: 40, size: 4, speed: 700, seconds: 1.2 })],
    [2.7, (effects) => smoke(effects, MOULD, PALETTE.white, { count: 16, size: 90, speed: 520, seconds: 1.5 })],
  ],
};

const ANVIL = { x: 0, y: -330, radius: 80 };
const BLOWS = [1.7, 2.2, 2.7];
const HAMMERS = 10;

/** Pip rides the ember into its cage, and the hammers shut it in three blows. */
export const parasolForge: ClimaxScript = {
  shots: ({ at }) => [
    { time: 0.5, at: at(90, -440), zoom: 1, dark: 0.75 },
    { time: 2.7, at: ANVIL, zoom: 1.15, dark: 0.75 },
    { time: 4, at: at(0, -200), zoom: 0.62 },
  ],
  paint(stage) {
    const { frame, centre, during, time, at } = stage;
    const risen = during(2.7, 3.5);
    const ride = (now: number): Point =>
      offset(between(at(330, -700), ANVIL, eased(now, -0.6, 1.4)), now * 9, 14 * (1 - eased(now, 0.8, 1.4)));
    monument(stage, centre);
    lampCage(stage, { ...ANVIL, radius: lerp(120, ANVIL.radius, during(1.6, 2.8)) }, risen);
    frame.sprites.flame(ride(time), 2.3, 300 * (1 - during(0.9, 1.4)), 44).tint(PALETTE.fire, 1.2);
    star(stage, { ...ride(time), radius: 54 + risen * 50 }, PALETTE.fire, 1.3);
    frame.models.addLight({ ...ride(time), radius: 380 + risen * 400 }, PALETTE.goal, 1);
    const thrown = (now: number): Point => offset(offset(ride(now), 2.3, 44), 3.4, eased(now, 1.2, 2.2) * 150);
    fly(stage, { model: 'robot', radius: 22 }, thrown);
    const raised = Math.min(1, ...BLOWS.map((blow) => Math.abs(time - blow) * 4));
    for (let hammer = 0; hammer < HAMMERS; hammer++) {
      const way = (TURN * hammer) / HAMMERS;
      const circle = { ...offset(ANVIL, way, 118 + raised * 70 + risen * 70), radius: 22 };
      place(stage, 'prospector', circle, { heading: way + TURN / 2, height: ACTOR_HEIGHT });
      for (const [halfAngle, turn] of [
        [0.1, 0.12],
        [0.04, -0.08],
      ] as const)
        frame.sprites
          .wedge({ ...ANVIL, radius: 30 }, { direction: way + time * turn, halfAngle }, 60 + risen * 900, -time)
          .tint(WARM, risen * 0.3);
    }
  },
  bursts: [
    ...BLOWS.map((blow): ClimaxScript['bursts'][number] => [
      blow,
      (effects) => sparks(effects, ANVIL, PALETTE.goal, { count: 46, size: 4, speed: 1000, seconds: 0.7 }),
    ]),
    [2.75, (effects) => ignite(effects, ANVIL, PALETTE.fire)],
  ],
};
