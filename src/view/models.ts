// The 3D things of a world. All that is solid takes one draw call, and the scenery another.

import type { Engine } from '@babylonjs/core/Engines/engine.pure';
import type { Effect } from '@babylonjs/core/Materials/effect.pure';
import { coatsFor } from '../content/coats';
import type { Colour } from '../content/looks';
import type { World } from '../content/worlds';
import type { Circle } from '../core/vector';
import { Atlas, type Rows } from './atlas';
import { Batch } from './batch';
import { guestShapes, type Guests, type Shapes } from './makings';
import { INK } from './palette';
import { HULL_SHADER, LIGHT_COUNT, ROW_CORNERS, ROW_STEP } from './shaders/hull';

/** Law 1: the background is drawn at this strength, so it is never taken for something solid. */
const SCENERY_STRENGTH = 0.08;
/** Tops lean up the screen by this much of their height, which shows the sides of things under a camera that looks straight down. */
export const LEAN = 0.3;

export interface Pose extends Circle {
  heading: number;
  roll: number;
  pitch: number;
  height: number;
}

/** A positive amount washes a model with the colour; DYE multiplies by it, keeping the shading. */
export interface Tint {
  colour: Colour;
  amount: number;
}

export const DYE = -1;
const UNTINTED: Tint = { colour: INK.white, amount: 0 };

export interface Light extends Circle {
  colour: Colour;
}

const NO_LIGHT: Light = { x: 0, y: 0, radius: 1, colour: [0, 0, 0] };

export class Models {
  readonly solid: Batch;
  readonly scenery: Batch;
  private readonly atlas: Atlas;
  private readonly shapes = new Map<string, Rows>();
  /** Where a world's station and flagship, or a cabinet's drawings, go in the atlas. */
  private readonly guestRow: number;
  private coats = new Float32Array();
  private readonly lights = { places: new Float32Array(LIGHT_COUNT * 4), colours: new Float32Array(LIGHT_COUNT * 4) };

  constructor(engine: Engine, common: Shapes) {
    this.atlas = new Atlas(engine);
    const hull = {
      shader: HULL_SHADER,
      corners: Array.from({ length: ROW_CORNERS }, (_, corner) => [corner, 0, 0]).flat(),
    };
    this.solid = new Batch(engine, { ...hull, finish: 'solid', bind: (effect) => this.bind(effect, 1) });
    this.scenery = new Batch(engine, {
      ...hull,
      finish: 'faint',
      bind: (effect) => this.bind(effect, SCENERY_STRENGTH),
    });
    this.guestRow = this.stock(common, 0);
  }

  /** Returns the next free row. */
  private stock(shapes: Shapes, firstRow: number): number {
    return shapes.reduce((row, [name, facets]) => {
      const rows = this.atlas.write(facets, row);
      this.shapes.set(name, rows);
      return rows.end;
    }, firstRow);
  }

  dress({ key, look }: World, guests?: Guests): void {
    for (const [name, { first }] of this.shapes) if (first >= this.guestRow) this.shapes.delete(name);
    this.stock(guestShapes(key, guests), this.guestRow);
    this.atlas.upload();
    this.coats = new Float32Array(Object.values(coatsFor(look)).flatMap(({ colour, glow }) => [...colour, glow]));
  }

  draw(name: string, pose: Pose, tint: Tint = UNTINTED): void {
    this.place(this.solid, name, pose, tint);
  }

  drawScenery(name: string, pose: Pose): void {
    this.place(this.scenery, name, pose, UNTINTED);
  }

  private place(batch: Batch, name: string, pose: Pose, { colour, amount }: Tint): void {
    const rows = this.shapes.get(name);
    if (!rows) throw new Error(`There is no drawing named "${name}" in this world.`);
    const { radius } = pose;
    const cosH = Math.cos(pose.heading) * radius;
    const sinH = Math.sin(pose.heading) * radius;
    const cosP = Math.cos(pose.pitch);
    const sinP = Math.sin(pose.pitch);
    const cosR = Math.cos(pose.roll);
    const sinR = Math.sin(pose.roll);
    // Roll about the keel, then pitch, then heading.
    const upX = -sinP * radius;
    const upY = cosP * sinR * radius;
    const upZ = cosP * cosR * radius;
    for (let row = rows.first; row < rows.end; row++) {
      const start = batch.next();
      const { figures } = batch;
      figures[start] = cosH * cosP;
      figures[start + 1] = cosH * sinP * sinR - sinH * cosR;
      figures[start + 2] = cosH * sinP * cosR + sinH * sinR;
      figures[start + 3] = pose.x;
      figures[start + 4] = sinH * cosP + upX * LEAN;
      figures[start + 5] = sinH * sinP * sinR + cosH * cosR + upY * LEAN;
      figures[start + 6] = sinH * sinP * cosR - cosH * sinR + upZ * LEAN;
      figures[start + 7] = pose.y;
      figures[start + 8] = upX;
      figures[start + 9] = upY;
      figures[start + 10] = upZ;
      figures[start + 11] = pose.height;
      figures[start + 12] = colour[0];
      figures[start + 13] = colour[1];
      figures[start + 14] = colour[2];
      figures[start + 15] = row * ROW_STEP + amount + 1;
    }
  }

  /** Flashes light the hulls near them. The first few count. */
  light(lights: readonly Light[]): void {
    for (let slot = 0; slot < LIGHT_COUNT; slot++) {
      const { x, y, radius, colour } = lights[slot] ?? NO_LIGHT;
      this.lights.places.set([x, y, radius], slot * 4);
      this.lights.colours.set(colour, slot * 4);
    }
  }

  private bind(effect: Effect, strength: number): void {
    effect.setFloatArray4('lights', this.lights.places).setFloatArray4('lightColours', this.lights.colours);
    effect.setFloatArray4('coats', this.coats).setFloat('strength', strength).setTexture('atlas', this.atlas.texture);
  }
}
