// The 3D things of a world: a batch for each drawing in its livery, and for each shape of rock.

import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.pure';
import type { Scene } from '@babylonjs/core/scene.pure';
import { DRAWINGS } from '../../assets/sprites/3d';
import type { Colour, Look } from '../content/looks';
import type { Circle } from '../core/vector';
import { Batch, createMaterial, LAYER } from './batch';
import { coatsFor, INK } from './palette';
import { HULL_SHADER, LIGHT_COUNT } from './shaders/hull';
import { buildBoulder } from './shapes/boulders';
import type { Facets } from './shapes/facets';
import { buildHull } from './shapes/slabs';

/** Law 1: the background is drawn at this strength, so it is never taken for something solid. */
const SCENERY_STRENGTH = 0.08;
/** Tops lean up the screen by this much of their height, which shows the sides of things under a camera that looks straight down. */
const LEAN = 0.3;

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

export class Models {
  private readonly solid: ShaderMaterial;
  private readonly faint: ShaderMaterial;
  private readonly batches = new Map<string, Batch>();

  constructor(scene: Scene) {
    this.solid = createMaterial(scene, HULL_SHADER, false).setFloat('strength', 1);
    this.faint = createMaterial(scene, HULL_SHADER, true).setFloat('strength', SCENERY_STRENGTH);
    this.faint.forceDepthWrite = true;
    this.shine(this.faint, []);
    this.light([]);
  }

  /** Builds everything at once, so that nothing is built in the middle of a fight. */
  dress(look: Look): void {
    for (const batch of this.batches.values()) batch.dispose();
    const coats = coatsFor(look);
    const add = (name: string, facets: Facets): unknown =>
      this.batches.set(name, new Batch(this.solid, LAYER.solid, facets));
    const addScenery = (name: string, facets: Facets): unknown =>
      this.batches.set(`scenery ${name}`, new Batch(this.faint, LAYER.scenery, facets));
    for (const [name, drawing] of Object.entries(DRAWINGS)) {
      const facets = buildHull(drawing, coats);
      add(name, facets);
      if (name === 'wreck' || name === 'satellite') addScenery(name, facets);
    }
    add('asteroid', buildBoulder(3, look.rock, false));
    add('ore', buildBoulder(11, look.rock, true));
    addScenery('rock', buildBoulder(5, INK.white, false));
  }

  get names(): string[] {
    return [...this.batches.keys()];
  }

  draw(name: string, pose: Pose, { colour, amount }: Tint = UNTINTED): void {
    const batch = this.batches.get(name);
    if (!batch) throw new Error(`There is no drawing named "${name}".`);
    const start = batch.next();
    const { figures } = batch;
    const [cosH, sinH] = [Math.cos(pose.heading) * pose.radius, Math.sin(pose.heading) * pose.radius];
    const [cosP, sinP, cosR, sinR] = [
      Math.cos(pose.pitch),
      Math.sin(pose.pitch),
      Math.cos(pose.roll),
      Math.sin(pose.roll),
    ];
    // Roll about the keel, then pitch, then heading.
    const [upX, upY, upZ] = [-sinP * pose.radius, cosP * sinR * pose.radius, cosP * cosR * pose.radius];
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
    figures.set(colour, start + 12);
    figures[start + 15] = amount;
  }

  /** Flashes light the hulls near them. The first few count. */
  light(lights: readonly Light[]): void {
    this.shine(this.solid, lights);
  }

  private shine(material: ShaderMaterial, lights: readonly Light[]): void {
    const slots = Array.from({ length: LIGHT_COUNT }, (_, index) => lights[index]);
    material.setArray4(
      'lights',
      slots.flatMap((light) => (light ? [light.x, light.y, light.radius, 0] : [0, 0, 1, 0])),
    );
    material.setArray4(
      'lightColours',
      slots.flatMap((light) => (light ? light.colour.concat(0) : [0, 0, 0, 0])),
    );
  }

  flush(): void {
    for (const batch of this.batches.values()) batch.flush();
  }
}
