// The court: three walls round a floor of glass, a pit at its open end, and the machine that it is part of.

import {
  barBetween,
  boxAt,
  buildRotor,
  discAt,
  METALS,
  outlineOf,
  SIDES,
  Structure,
  symmetric,
} from '@/engine/cabinet/structure';
import type { CabinetPaintContext } from '@/engine/cabinet/view';
import type { MeshSet, TriangleMesh } from '@/engine/render/meshes/triangle-mesh';
import { dimColour, mixColours, PALETTE, type Colour } from '@/engine/render/palette';
import { poseAt } from '@/engine/render/pose';
import { SPRITE_SHAPE } from '@/engine/render/shaders/sprite';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { FIELD } from '../content/dimensions';

/** Walls and floor are laid in sections this long, so that the ball lights each by itself. */
const SECTION = 100;
const RADIUS = SECTION / 2;
const MACHINE_RADIUS = 700;
const MIDDLE = FIELD.width / 2;
const FAN = { x: 250, y: FIELD.height + 160, radius: 62 };
const CORE = { x: MIDDLE, y: FIELD.height + 150, radius: 50 };
const HEIGHT = { lattice: -90, machine: -60, walls: -30 };

/** A length of wall along x. The court lies to the south of it, and its foot is on the court's edge. */
function buildWall(trim: Colour): TriangleMesh {
  const wall = new Structure(5).slab(boxAt([0, 29], SECTION - 3, 58), [0, 20], METALS.iron, 7);
  wall.mark(boxAt([0, 14], SECTION - 16, 14), 20.2, METALS.pitch).lamp(boxAt([0, 14], SECTION - 24, 8), 20.4, trim);
  wall.slab(boxAt([0, 38], 62, 22, 6), [20, 27], METALS.steel, 4);
  return wall.slab(boxAt([RADIUS, 33], 16, 66, 4), [0, 30], METALS.steel, 4).model(RADIUS);
}

/** The frame of one pane of the floor. */
function buildLattice(trim: Colour): TriangleMesh {
  const colour = mixColours(METALS.iron, trim, 0.12);
  const pane = new Structure(1)
    .mark(boxAt([0, 0], SECTION, 2.6), 0, colour)
    .mark(boxAt([0, 0], 2.6, SECTION), 0, colour);
  return pane.mark(discAt([0, 0], 8, 4), 0.2, colour).model(RADIUS);
}

/** Above the court: its reactor, between two fans. */
// oxfmt-ignore
function addHead(machine: Structure, trim: Colour, paint: Colour): void {
  const top = FIELD.height;
  machine.slab(symmetric([0, top, 480, top, 480, top + 90, 400, top + 130, 340, top + 250, 170, top + 260, 110, top + 330, 90, top + 700, 0, top + 700]), [-30, 0], METALS.iron, 10);
  machine.slab(symmetric([0, top + 70, 130, top + 70, 150, top + 150, 110, top + 240, 60, top + 280, 0, top + 280]), [0, 14], paint, 12);
  machine.slab(discAt([0, CORE.y - 9], CORE.radius + 30, 8), [14, 30], METALS.steel, 12);
  machine.mark(discAt([0, CORE.y - 9], CORE.radius + 8, 20), 30.2, METALS.pitch).lamp(discAt([0, CORE.y - 9], CORE.radius - 4, 20), 30.4, trim);
  for (const side of SIDES) {
    const hub = [side * FAN.x, FAN.y - 5] as const;
    machine.slab(discAt(hub, FAN.radius + 20, 16), [0, 16], METALS.steel, 10).mark(discAt(hub, FAN.radius + 3, 16), 16.2, METALS.pitch);
    machine.lamp(discAt(hub, FAN.radius - 14, 16), 16.4, dimColour(trim, 0.3)).grille([side * 370, top + 96], [50, 40], 0, { count: 4 });
    machine.slab(boxAt([side * 44, top + 490], 30, 400), [0, 16], METALS.steel, 12);
    machine.along([side * 44, top + 300], [side * 44, top + 700], 6, (at) => machine.slab(boxAt(at, 42, 14), [0, 20], paint, 4));
  }
}

/** Below the pit: a deck for the thumb. */
// oxfmt-ignore
function addApron(machine: Structure, trim: Colour, paint: Colour): void {
  machine.slab(symmetric([0, -34, 480, -34, 480, -150, 400, -230, 220, -260, 150, -340, 120, -800, 0, -800]), [-50, 0], METALS.iron, 10);
  machine.mark(boxAt([0, -60], 800, 24), 0.2, METALS.pitch);
  machine.along([-400, -60], [400, -60], 20, ([x, y]) => machine.mark(outlineOf([x - 18, y - 10, x, y - 10, x + 18, y + 10, x, y + 10]), 0.4, METALS.warning));
  machine.slab(boxAt([0, -150], 620, 116, 34), [0, 12], paint, 8).mark(boxAt([0, -150], 580, 80, 24), 12.2, METALS.pitch);
  machine.along([-200, -150], [200, -150], 21, (at, tick) => machine.lamp(boxAt(at, 3, tick % 5 ? 16 : 36), 12.4, dimColour(trim, 0.45)));
  machine.grille([0, -480], [130, 440], 0, { count: 16, colour: METALS.iron });
  for (const side of SIDES) {
    machine.lamp(outlineOf([232, -170, 262, -150, 232, -130, 242, -150], side), 12.4, dimColour(trim, 0.7));
    machine.grille([side * 366, -140], [64, 84], 0, { count: 6 }).slab(boxAt([side * 96, -510], 24, 560), [0, 14], METALS.steel, 10);
  }
}

/** Beside the court, for a wide screen: buttresses, tanks, and the girders that it hangs from. */
// oxfmt-ignore
function addFlank(machine: Structure, side: number, trim: Colour, paint: Colour): void {
  machine.slab(boxAt([side * 445, FIELD.height / 2], 84, FIELD.height + 80), [-30, -2], METALS.iron, 8);
  for (const y of [250, 850]) {
    machine.truss([side * 540, side * 2200], y, 60, -20);
    machine.slab(outlineOf([460, y - 130, 520, y - 96, 570, y - 50, 570, y + 50, 520, y + 96, 460, y + 130], side), [-30, 8], paint, 12);
    machine.grille([side * 514, y], [50, 90], 8, { count: 7 }).lamp(boxAt([side * 550, y], 5, 60), 8.2, trim);
  }
  machine.slab(barBetween([side * 500, 370], [side * 500, 730], 14), [-20, -8], METALS.steel, 5);
  for (const y of [470, 550, 630]) {
    machine.slab(boxAt([side * 510, y], 84, 62, 18), [-20, 10], METALS.steel, 18);
    machine.lamp(boxAt([side * 510, y], 30, 5), 10.2, trim);
  }
  for (const y of [-12, FIELD.height + 30]) {
    machine.slab(boxAt([side * 444, y], 88, 88, 18), [0, 66], METALS.steel, 12);
    machine.mark(discAt([side * 444, y], 22), 66.2, METALS.pitch).lamp(discAt([side * 444, y], 13), 66.4, y < 0 ? PALETTE.hostile : trim);
  }
}

export function buildCourt(colour: Colour): MeshSet {
  const [trim, paint] = [dimColour(colour, 0.85), mixColours(METALS.iron, dimColour(colour, 0.5), 0.45)];
  const machine = new Structure(5);
  addHead(machine, trim, paint);
  addApron(machine, trim, paint);
  for (const side of SIDES) addFlank(machine, side, trim, paint);
  const fan = buildRotor(7, METALS.steel);
  return { machine: machine.model(MACHINE_RADIUS), wall: buildWall(trim), lattice: buildLattice(trim), fan };
}

export function drawCourt({ models, sprites, seconds }: CabinetPaintContext, colour: Colour): void {
  const { width, height } = FIELD;
  const layWall = (x: number, y: number, heading: number): void =>
    models.draw('wall', poseAt({ x, y, radius: RADIUS }, { heading, height: HEIGHT.walls }));
  models.draw('machine', poseAt({ x: MIDDLE, y: 0, radius: MACHINE_RADIUS }, { heading: 0, height: HEIGHT.machine }));
  for (let x = RADIUS; x < width; x += SECTION) layWall(x, height, 0);
  for (let y = RADIUS; y < height; y += SECTION) {
    layWall(0, y, Math.PI / 2);
    layWall(width, y, -Math.PI / 2);
    for (let x = RADIUS; x < width; x += SECTION)
      models.draw('lattice', poseAt({ x, y, radius: RADIUS }, { height: HEIGHT.lattice }));
  }
  for (const side of SIDES)
    models.draw(
      'fan',
      poseAt({ ...FAN, x: MIDDLE + side * FAN.x }, { heading: side * seconds * 2, height: HEIGHT.machine + 18 }),
    );
  models.draw('fan', poseAt(CORE, { heading: seconds * 0.4, height: HEIGHT.machine + 32 }));

  sprites.height = LAYER_HEIGHT.under;
  sprites
    .quad({ x: MIDDLE, y: height / 2, angle: 0, length: MIDDLE, width: height / 2 }, SPRITE_SHAPE.pane)
    .tint(PALETTE.night, 0.45);
  for (const x of [0, width]) sprites.beam({ x, y: 0 }, { x, y: height }, 70).tint(colour, 0.22);
  sprites.beam({ x: 0, y: height }, { x: width, y: height }, 70).tint(colour, 0.22);
  // The pit glows with what would burn a ball.
  const [left, right] = [
    { x: 0, y: -18 },
    { x: width, y: -18 },
  ];
  sprites.beam(left, right, 90).tint(PALETTE.hostile, 0.4 + 0.06 * Math.sin(seconds * 3));
  sprites.beam(left, right, 7).tint(PALETTE.fire, 0.9);
}
