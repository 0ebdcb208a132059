// The fortress wall, in metres. It runs along x, faces south, and has its keep and gate at the origin.

import { block, evenly, lathe, plate, polygon, prism, rectangle, surface } from '@/engine/render/meshes/shapes';
import { TriangleMesh, type Coat } from '@/engine/render/meshes/triangle-mesh';
import type { Vertex } from '@/engine/render/meshes/vertex';
import { mixColours, type Colour } from '@/engine/render/palette';
import { clamp, TURN } from '@/engine/sim/maths';

type Outline = readonly (readonly [number, number])[];

/** The wall runs aslant, so that an upright phone sees more of it. */
const WALL_HEADING = 0.42;
const BASTION_METRES = [-2280, -1520, -760, 760, 1520, 2280];
const FOOT_METRES = 340;
const STONE: Colour = [0.24, 0.31, 0.36];
const MASONRY: Coat = {
  finish: 'plated',
  colour: ([, , z]) => mixColours(STONE, [0.02, 0.04, 0.05], clamp(-z / FOOT_METRES, 0, 1)),
};
const PAVING: Coat = { finish: 'plated', colour: [0.13, 0.16, 0.2] };
const COPING: Coat = { finish: 'matt', colour: [0.26, 0.34, 0.39] };
const LAMPLIGHT: Coat = { finish: 'pulsing', colour: [0.24, 0.4, 0.56] };
const NIGHT: Coat = { finish: 'matt', colour: [0.04, 0.07, 0.09] };

function star(points: number, tip: number, notch: number): Outline {
  return evenly(points * 2, (share, index) => {
    const [radius, angle] = [index % 2 ? notch : tip, (share - 0.25) * TURN];
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });
}

/** A work with sloping walls, a bright parapet and a sunken floor. */
function buildRampart(outline: Outline, [foot, top]: readonly [number, number], spread: number): TriangleMesh {
  const ring = (size: number, height: number): Vertex[] => outline.map(([x, y]) => [x * size, y * size, height]);
  const skin = (rows: Vertex[][], coat: Coat): TriangleMesh => surface(rows, coat, { closed: true });
  return skin([ring(spread, foot), ring(1, top)], MASONRY)
    .add(skin([ring(1, top), ring(0.93, top)], COPING))
    .add(skin([ring(0.93, top), ring(0.86, top - 10)], NIGHT))
    .add(
      plate(
        outline.map(([x, y]) => [x * 0.86, y * 0.86]),
        top - 10,
        PAVING,
      ),
    );
}

/** A six-sided tower with a lantern under its spire. */
function buildTower(): TriangleMesh {
  // oxfmt-ignore
  return lathe([[40, -120], [30, 70]], 6, MASONRY)
    .add(lathe([[42, 70], [34, 74]], 6, LAMPLIGHT))
    .add(lathe([[34, 74], [0, 130]], 6, { finish: 'glossy', colour: STONE }));
}

/** A length of wall along x, with buttresses below and battlements above. */
function buildCurtain(length: number): TriangleMesh {
  const run = (coat: Coat, ...profile: Outline): TriangleMesh =>
    surface(
      profile.map(([y, z]) => [-1, 1].map((end): Vertex => [(end * length) / 2, y, z])),
      coat,
    );
  const curtain = run(MASONRY, [-130, -FOOT_METRES], [-52, -20])
    .add(run(PAVING, [-52, -20], [52, -20]))
    .add(run(MASONRY, [52, -20], [130, -FOOT_METRES]))
    .add(run(LAMPLIGHT, [-2, -18], [2, -18]));
  const merlon = block([22, 16, 16], COPING);
  evenly(11, (share) => {
    for (const y of [-46, 46])
      curtain.add(y < 0 ? merlon : plate(rectangle(22, 14), 8, COPING), {
        at: [(share - 0.45) * length * 0.62, y, -20],
      });
  });
  const slit = plate(rectangle(7, 46), 0, LAMPLIGHT);
  for (const x of [-100, 0, 100]) curtain.add(slit, { at: [x, -70, -80], roll: 1.33 });
  const buttress = lathe(
    [
      [70, -FOOT_METRES],
      [14, -30],
    ],
    2,
    MASONRY,
    { sweep: TURN / 2 },
  );
  for (const x of [-150, -50, 50, 150])
    curtain.add(buttress, { at: [x, -52, 0], heading: TURN / 2, scale: [0.5, 2, 1] });
  return curtain;
}

/** The gate is built flat, facing up, and then leant against the keep. */
function buildGate(): TriangleMesh {
  // oxfmt-ignore
  const arch = (size: number): Outline => [[-80, 0], [80, 0], [80, 150], [56, 215], [0, 265], [-56, 215], [-80, 150]].map(([x = 0, y = 0]) => [x * size, y * (0.5 + size / 2)]);
  const glare: Coat = {
    finish: 'glowing',
    colour: ([, y]) => mixColours([0.3, 0.46, 0.6], [0.04, 0.1, 0.16], y / 265),
  };
  const gate = prism(arch(1.6), 10, MASONRY)
    .add(plate(arch(1.3), 12, COPING))
    .add(plate(arch(1.15), 14, NIGHT))
    .add(plate(arch(1), 16, glare));
  evenly(7, (_, bar) => {
    const height = 235 - Math.abs(bar - 3) ** 2 * 7;
    gate.add(plate(rectangle(7, height), 19, NIGHT), { at: [(bar - 3) * 22, height / 2 + 30, 0] });
    if (bar < 5) gate.add(plate(rectangle(160 - (bar === 4 ? 40 : 0), 6), 19, NIGHT), { at: [0, 60 + bar * 36, 0] });
  });
  return gate;
}

export function buildFortress(): TriangleMesh {
  const [tower, curtain] = [buildTower(), buildCurtain(760)];
  const avenue = plate(rectangle(120, 4), 2, LAMPLIGHT);
  const bastion = buildRampart(star(5, 210, 115), [-FOOT_METRES, 0], 1.45)
    .add(buildRampart(star(5, 115, 66), [-10, 34], 1.2))
    .add(tower, { at: [0, 0, 30], scale: 0.8 });
  const fortress = buildRampart(star(8, 440, 290), [-FOOT_METRES, 0], 1.3)
    .add(buildRampart(star(8, 290, 200), [-10, 50], 1.14), { heading: TURN / 16 })
    .add(buildRampart(star(8, 170, 120), [40, 100], 1.16))
    .add(buildGate(), { at: [0, -640, -150], roll: 0.55 })
    .add(block([330, 200, 250], PAVING, 0.9), { at: [0, -400, -FOOT_METRES] })
    .add(block([130, 700, 200], PAVING), { at: [0, -980, -350] })
    .add(bastion, { at: [0, -1400, -140], scale: 0.8 });
  for (const [x, y] of polygon(350, 8)) fortress.add(tower, { at: [x, y, 0], scale: 0.6 });
  for (const side of [-1, 1]) {
    fortress.add(buildRampart(polygon(70, 6), [-FOOT_METRES, 20], 1.5), { at: [side * 185, -470, 0] });
    fortress.add(tower, { at: [side * 185, -470, 30] });
    evenly(10, (share) =>
      fortress.add(plate(rectangle(6, 36), -148, LAMPLIGHT), { at: [side * 54, -690 - share * 680, 0] }),
    );
  }
  for (const [x, y] of polygon(372, 8))
    fortress.add(avenue, { at: [x * 0.72, y * 0.72, -10], heading: Math.atan2(y, x) });
  for (const x of BASTION_METRES)
    fortress.add(bastion, { at: [x, 0, 0] }).add(curtain, { at: [x - Math.sign(x) * 380, 0, 0] });
  return new TriangleMesh().add(fortress, { heading: WALL_HEADING });
}

/** The beacon that turns on top of the keep: a crown of mirrors round a lantern. */
export function buildBeacon(): TriangleMesh {
  const beacon = new TriangleMesh().add(buildTower(), { at: [0, 0, 80], scale: [1.2, 1.2, 0.9] });
  const mirror = block([64, 30, 18], { finish: 'glossy', colour: STONE }, 0.6).add(
    plate(rectangle(36, 5), 19, LAMPLIGHT),
  );
  for (const [x, y] of polygon(82, 6)) beacon.add(mirror, { at: [x, y, 115], heading: Math.atan2(y, x) });
  return beacon;
}
