// Undertow's far scenery: heads of coral, and beds of kelp.

import { around } from '@/engine/render/meshes/natural-shapes';
import { TriangleMesh } from '@/engine/render/meshes/triangle-mesh';
import { createDice, roll } from '@/engine/sim/dice';
import { CORAL, frond, mound, seaFan, tableCoral, tubeSponges } from './corals';

/** Shelves of table coral and a clump of sponges, under two great fans. */
export function buildCoralHead(): TriangleMesh {
  const dice = createDice(21);
  const mesh = mound(dice, 190);
  for (let shelf = 0; shelf < 4; shelf++) {
    const at = around(2.9 + shelf * 0.6, 150 - shelf * 18, shelf * 20 - 40);
    mesh.add(tableCoral(dice, CORAL.blue), { at, scale: 1.3 - shelf * 0.17 });
  }
  return mesh
    .add(tubeSponges(dice, 4, CORAL.violet), { at: [80, -70, -20], scale: 1.25 })
    .add(seaFan(dice, 5, CORAL.lilac), { at: [10, 0, 0], heading: 0.4, scale: 1.1 })
    .add(seaFan(dice, 5, CORAL.violet), { at: [-10, 0, -10], heading: 2, scale: 0.9 });
}

/** A bush that grows along y. It is cheap enough to fill the deep. */
export function buildThicket(): TriangleMesh {
  const dice = createDice(5);
  const mesh = new TriangleMesh();
  for (const heading of [0.2, 1.1, 2, 2.9])
    mesh.add(seaFan(dice, 4, CORAL.blue, false), { at: [0, -70, 0], heading, scale: roll(dice, 0.75, 1.1) });
  return mesh;
}

export function buildKelp(): TriangleMesh {
  const dice = createDice(8);
  const mesh = new TriangleMesh();
  for (let blade = -3; blade <= 3; blade++) {
    const length = roll(dice, 480, 640) - Math.abs(blade) * 60;
    mesh.add(frond(dice, length, CORAL.kelp), { at: [-300, blade * 4, blade * 5], heading: blade * 0.11 });
  }
  return mesh;
}
