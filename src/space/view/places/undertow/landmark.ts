// The Great Shell: a nautilus, broken open to its glowing chambers, with the reef grown round it.

import { around, fromEndToEnd, paintedSurface, ribbon } from '@/engine/render/meshes/natural-shapes';
import { lathe } from '@/engine/render/meshes/shapes';
import { TriangleMesh } from '@/engine/render/meshes/triangle-mesh';
import type { Vertex } from '@/engine/render/meshes/vertex';
import { dimColour, mixColours, type Colour } from '@/engine/render/palette';
import { createDice, roll } from '@/engine/sim/dice';
import { TURN } from '@/engine/sim/maths';
import { CORAL, frond, seaFan, SHADE, tableCoral, tubeSponges } from './corals';

const PEARL: Colour = [0.29, 0.33, 0.47];
const STRIPE: Colour = [0.16, 0.13, 0.29];
const MOUTH = { angle: 5.2, radius: 500 };
/** Each whorl is this many times the size of the one inside it. */
const GROWTH = 2.3;
/** A whorl's half width, as a share of its distance from the middle. */
const GIRTH = 0.42;
/** Where the shell is broken open, in turns back from the mouth. */
const BREACH = { from: 0.92, to: 0.42, chambers: 11 };

/** A point `turns` back from the mouth, `across` the whorl from -1 inside to 1 outside, and `up` in half widths. */
function onWhorl(turns: number, across: number, up: number): Vertex {
  const radius = MOUTH.radius / GROWTH ** turns;
  return around(MOUTH.angle - turns * TURN, radius * (1 + across * GIRTH), radius * GIRTH * up * 0.7);
}

/** Ribs and stripes sweep back from the seam to the rim. */
function whorl(from: number, to: number, ribs: number): TriangleMesh {
  const rows = fromEndToEnd(ribs * 3, (along, index) =>
    fromEndToEnd(6, (over): [Vertex, Colour] => {
      const arch = Math.sin(over * Math.PI);
      const groove = index % 3 === 1;
      const swell = groove ? 0.94 : 1;
      const turns = from + (to - from) * along + 0.02 * Math.sin(over * 5);
      const coat = groove
        ? STRIPE
        : mixColours(PEARL, over < 0.5 ? CORAL.light : CORAL.violet, Math.abs(over - 0.45) * 0.9);
      return [
        onWhorl(turns, -Math.cos(over * Math.PI) * swell, arch * swell),
        mixColours(SHADE, coat, 0.1 + arch * 0.9),
      ];
    }),
  );
  return paintedSurface(rows, 'glossy', { smooth: true });
}

function chambers(): TriangleMesh {
  const { from, to, chambers: count } = BREACH;
  const step = (to - from) / count;
  const mesh = new TriangleMesh();
  for (let chamber = -1; chamber <= count; chamber++) {
    const wall = (along: number, over: number, up: number): Vertex =>
      onWhorl(from + step * (chamber + along) + 0.035 * Math.sin(over * Math.PI), over * 1.94 - 0.97, up);
    const floor = fromEndToEnd(1, (along) =>
      fromEndToEnd(6, (over): [Vertex, Colour] => [
        wall(along, over, 0),
        mixColours(SHADE, CORAL.light, (1.05 - along * 0.95) * (0.3 + 0.7 * Math.sin(over * Math.PI))),
      ]),
    );
    const septum = fromEndToEnd(6, (over): [Vertex, Colour] => [wall(0, over, 0.06), PEARL]);
    mesh.add(paintedSurface(floor, 'pulsing')).add(ribbon(septum, (over) => 3 + 7 * (2 * over - 1) ** 2));
  }
  for (const side of [-0.95, 0.95]) {
    const edge = fromEndToEnd(24, (along): [Vertex, Colour] => [onWhorl(1 - along * 0.6, side, 0.1), PEARL]);
    mesh.add(ribbon(edge, () => 11));
  }
  return mesh;
}

export function buildShell(): TriangleMesh {
  const dice = createDice(3);
  const mesh = whorl(4.2, 2, 20)
    .add(whorl(2, BREACH.from, 28))
    .add(whorl(BREACH.to, 0, 17))
    .add(chambers());
  // The whorls shrink without end, so a pearl closes the middle.
  // oxfmt-ignore
  mesh.add(lathe([[24, 0], [16, 16], [0, 22]], 10, { finish: 'pulsing', colour: CORAL.light }, { smooth: true }));
  for (let arm = 0; arm < 11; arm++) {
    const across = arm / 6 - 0.83;
    const heading = MOUTH.angle + TURN / 4 - across * 0.3;
    const tentacle = frond(dice, roll(dice, 420, 680), arm % 2 ? CORAL.violet : CORAL.blue);
    mesh.add(tentacle, { at: onWhorl(0.06, across * 0.9, 0.05), heading, scale: [1, 1.2, 0.8] });
  }
  for (let site = 0; site < 12; site++) {
    const turns = site / 13.5;
    const heading = MOUTH.angle - turns * TURN;
    const colour = site % 2 ? CORAL.lilac : CORAL.violet;
    mesh.add(seaFan(dice, 4, colour), { at: onWhorl(turns, 0.8, -0.6), heading, scale: roll(dice, 1.1, 1.6) });
    const growth = site % 3 === 1 ? tubeSponges(dice, 4, CORAL.lilac) : tableCoral(dice, CORAL.blue);
    mesh.add(growth, { at: onWhorl(turns + 0.04, 1.2, -0.2), scale: roll(dice, 0.9, 1.4) });
  }
  return mesh;
}

/** A stream of fish that circles the shell. */
export function buildShoal(): TriangleMesh {
  const dice = createDice(4);
  const mesh = new TriangleMesh();
  for (let fish = 0; fish < 150; fish++) {
    const along = roll(dice, -0.5, 0.5) + roll(dice, -0.3, 0.3);
    const angle = (fish % 3) * 2.1 + along;
    const radius = 330 + (fish % 3) * 130 + along * 90 + roll(dice, -45, 45);
    const at = around(angle, radius, roll(dice, 170, 230));
    // oxfmt-ignore
    const body = ribbon([[[-13, 0, 0], dimColour(CORAL.light, 0.4)], [[4, 0, 0], CORAL.light], [[10, 0, 0], CORAL.light]], (share) => (share === 0.5 ? 2.8 : 0), 'glowing');
    mesh.add(body, { at, heading: angle + TURN / 4 });
  }
  return mesh;
}
