// Draws 3D models by name. Each model is a mesh of the scene, and each call adds a thin instance of it.

import type { Circle } from '../sim/vector';
import type { BakedModel } from './baked-models';
import { TriangleMesh, type MeshSet } from './meshes/triangle-mesh';
import { PALETTE, type Colour } from './palette';
import type { PointLights } from './point-lights';
import { writeMatrix, type Pose } from './pose';
import { Shadows, type ShadowCaster } from './shadows';
import type { SurfaceMaterials } from './surface-materials';
import { MATRIX_SIZE, ThinInstances, type DrawList } from './thin-instances';

/** A positive amount blends a model toward the colour. TINT_MULTIPLY multiplies by it, keeping the shading. */
export interface Tint {
  colour: Colour;
  amount: number;
  /** How scorched it is, from 0 to 1. */
  wear?: number;
}

export const TINT_MULTIPLY = -1;
const UNTINTED: Tint = { colour: PALETTE.white, amount: 0 };
const ATTRIBUTES = ['tint', 'hull'];

interface SolidModel extends ShadowCaster {
  instances: ThinInstances;
}

export class Models {
  /** How far from a model its shadow falls. It holds for what is drawn next in this frame, and at 0 there is none. */
  shadowOffset = 0;
  private readonly shadows: Shadows;
  private readonly solid = new Map<string, SolidModel>();
  private faint: { instances: ThinInstances; names: readonly string[] } | undefined;
  /** The number of models that stay loaded in every scene. */
  private commonCount = 0;
  private drawn: ThinInstances[] = [];

  constructor(
    private readonly list: DrawList,
    private readonly materials: SurfaceMaterials,
    private readonly lights: PointLights,
  ) {
    this.shadows = new Shadows(list);
  }

  loadCommon(models: readonly BakedModel[]): void {
    this.unloadScene();
    this.addSolids(models);
    this.commonCount = models.length;
  }

  private unloadScene(): void {
    for (const [name, { slot, instances }] of this.solid) {
      if (slot < this.commonCount) continue;
      instances.mesh.dispose();
      this.solid.delete(name);
    }
    this.faint?.instances.mesh.dispose();
    this.faint = undefined;
  }

  /** Replaces the last scene's own models. */
  loadScene(solid: readonly BakedModel[], faint: MeshSet, lightBearing: number): void {
    this.unloadScene();
    this.addSolids(solid.filter(({ name }) => !this.solid.has(name)));
    this.addFaint(faint);
    this.shadows.lightBearing = lightBearing;
  }

  /** They share a mesh, which leaves more of a frame's draw calls for the fight. */
  private addFaint(meshes: MeshSet): void {
    const shape = new TriangleMesh();
    Object.values(meshes).forEach((mesh, index) => shape.add(mesh.recoated({ finish: 'matt', colour: [index, 0, 0] })));
    if (shape.vertexCount === 0) return;
    const options = { name: 'faint scenery', shape, material: this.materials.faint, layer: 'faint' } as const;
    this.faint = { instances: new ThinInstances(this.list, options), names: Object.keys(meshes) };
  }

  private addSolids(models: readonly BakedModel[]): void {
    const material = this.materials.current.hull;
    this.shadows.store(models, this.commonCount);
    models.forEach(({ name, shape, reach, bottom }, index) => {
      const instances = new ThinInstances(this.list, { name, shape, material, attributes: ATTRIBUTES });
      this.solid.set(name, { instances, reach, bottom, slot: this.commonCount + index });
    });
  }

  draw(name: string, pose: Pose, tint: Tint = UNTINTED): void {
    const model = this.solid.get(name);
    if (!model) throw new Error(`There is no model named "${name}" in this scene.`);
    this.addInstance(model.instances, pose, tint);
    if (this.shadowOffset > 0) this.shadows.cast(model, pose, this.shadowOffset);
  }

  drawScenery(name: string, pose: Pose): void {
    const { instances, names = [] } = this.faint ?? {};
    if (!instances || !names.includes(name)) throw new Error(`There is no scenery named "${name}" in this scene.`);
    const start = instances.addInstance();
    writeMatrix(instances.instanceData, start, pose);
    instances.instanceData[start + MATRIX_SIZE - 1] = names.indexOf(name);
  }

  private addInstance(instances: ThinInstances, pose: Pose, { colour, amount, wear = 0 }: Tint): void {
    const start = instances.addInstance();
    const [tints, hulls] = instances.attributeData;
    if (!tints || !hulls) return;
    if (start === 0) this.drawn.push(instances);
    writeMatrix(instances.instanceData, start, pose);
    const at = (start / MATRIX_SIZE) * 4;
    tints[at] = colour[0];
    tints[at + 1] = colour[1];
    tints[at + 2] = colour[2];
    tints[at + 3] = amount;
    hulls[at] = wear;
    hulls[at + 1] = pose.radius;
  }

  /** Lights the hulls within `reach` in this frame. At a strength of 1 it is about as bright as the key light. */
  addLight(reach: Circle, colour: Colour, strength = 1): void {
    this.lights.add(reach, colour, strength);
  }

  /** Call this once the frame's models and lights are all in. */
  finishFrame(): void {
    for (const instances of this.drawn) this.lights.shineOn(instances);
    this.drawn = [];
    this.shadowOffset = 0;
  }
}
