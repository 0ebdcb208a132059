// Draws 3D models by name. Solid models take one draw call, and background scenery another.

import type { Engine } from '@babylonjs/core/Engines/engine.pure';
import type { Effect } from '@babylonjs/core/Materials/effect.pure';
import { paintMaterialsFor, type PaintScheme } from './paint-colours';
import type { Circle } from '../sim/vector';
import { MeshAtlas, type AtlasRows } from './mesh-atlas';
import { Batch } from './batch';
import { buildMeshes, type NamedMeshes } from './generate-assets';
import { PALETTE, type Colour } from './palette';
import { HULL_SHADER, LIGHT_COUNT, VERTICES_PER_ROW, ROW_STEP } from './shaders/model';
import type { DrawingSet } from '@assets/sprites/3d/drawing';
import type { Pose } from './pose';

/** Scenery is this faint so that it is never taken for something solid. */
const SCENERY_OPACITY = 0.08;
/** Models lean up the screen by this share of their height, so that a top-down camera shows their sides. */
export const HEIGHT_SKEW = 0.3;

/** A positive amount blends a model toward the colour. TINT_MULTIPLY multiplies by it, keeping the shading. */
export interface Tint {
  colour: Colour;
  amount: number;
}

export const TINT_MULTIPLY = -1;
const UNTINTED: Tint = { colour: PALETTE.white, amount: 0 };

export interface Light extends Circle {
  colour: Colour;
}

const NO_LIGHT: Light = { x: 0, y: 0, radius: 1, colour: [0, 0, 0] };

export class Models {
  readonly solid: Batch;
  readonly scenery: Batch;
  private readonly atlas: MeshAtlas;
  private readonly meshRows = new Map<string, AtlasRows>();
  /** The first atlas row after the meshes that are always loaded. */
  private readonly firstSceneRow: number;
  private paintData = new Float32Array();
  private readonly lights = { places: new Float32Array(LIGHT_COUNT * 4), colours: new Float32Array(LIGHT_COUNT * 4) };

  constructor(engine: Engine, common: NamedMeshes) {
    this.atlas = new MeshAtlas(engine);
    const corners = Array.from({ length: VERTICES_PER_ROW }, (_, corner) => [corner, 0, 0]).flat();
    const hulls = (blendMode: 'solid' | 'faint', opacity: number): Batch =>
      new Batch(engine, { shader: HULL_SHADER, corners, blendMode, bind: (effect) => this.bind(effect, opacity) });
    this.solid = hulls('solid', 1);
    this.scenery = hulls('faint', SCENERY_OPACITY);
    this.firstSceneRow = this.storeMeshes(common, 0);
  }

  /** Returns the next free row. */
  private storeMeshes(meshes: NamedMeshes, firstRow: number): number {
    return meshes.reduce((row, [name, mesh]) => {
      const rows = this.atlas.write(mesh, row);
      this.meshRows.set(name, rows);
      return rows.end;
    }, firstRow);
  }

  /** Replaces the last scene's own meshes and paints. */
  loadScene(paints: PaintScheme, drawings: DrawingSet): void {
    for (const [name, { first }] of this.meshRows) if (first >= this.firstSceneRow) this.meshRows.delete(name);
    this.storeMeshes(buildMeshes(drawings), this.firstSceneRow);
    this.atlas.upload();
    this.paintData = new Float32Array(
      Object.values(paintMaterialsFor(paints)).flatMap(({ colour, glow }) => [...colour, glow]),
    );
  }

  draw(name: string, pose: Pose, tint: Tint = UNTINTED): void {
    this.addInstances(this.solid, name, pose, tint);
  }

  drawScenery(name: string, pose: Pose): void {
    this.addInstances(this.scenery, name, pose, UNTINTED);
  }

  private addInstances(batch: Batch, name: string, pose: Pose, { colour, amount }: Tint): void {
    const rows = this.meshRows.get(name);
    if (!rows) throw new Error(`There is no drawing named "${name}" in this scene.`);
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
      const start = batch.addInstance();
      const { instanceData } = batch;
      instanceData[start] = cosH * cosP;
      instanceData[start + 1] = cosH * sinP * sinR - sinH * cosR;
      instanceData[start + 2] = cosH * sinP * cosR + sinH * sinR;
      instanceData[start + 3] = pose.x;
      instanceData[start + 4] = sinH * cosP + upX * HEIGHT_SKEW;
      instanceData[start + 5] = sinH * sinP * sinR + cosH * cosR + upY * HEIGHT_SKEW;
      instanceData[start + 6] = sinH * sinP * cosR - cosH * sinR + upZ * HEIGHT_SKEW;
      instanceData[start + 7] = pose.y;
      instanceData[start + 8] = upX;
      instanceData[start + 9] = upY;
      instanceData[start + 10] = upZ;
      instanceData[start + 11] = pose.height;
      instanceData[start + 12] = colour[0];
      instanceData[start + 13] = colour[1];
      instanceData[start + 14] = colour[2];
      instanceData[start + 15] = row * ROW_STEP + amount + 1;
    }
  }

  /** Sets the point lights that flashes throw on hulls. Only the first LIGHT_COUNT are used. */
  setLights(lights: readonly Light[]): void {
    for (let slot = 0; slot < LIGHT_COUNT; slot++) {
      const { x, y, radius, colour } = lights[slot] ?? NO_LIGHT;
      this.lights.places.set([x, y, radius], slot * 4);
      this.lights.colours.set(colour, slot * 4);
    }
  }

  private bind(effect: Effect, strength: number): void {
    effect.setFloatArray4('lights', this.lights.places).setFloatArray4('lightColours', this.lights.colours);
    effect.setFloatArray4('paints', this.paintData).setFloat('strength', strength);
    effect.setTexture('atlas', this.atlas.texture);
  }
}
