// The materials of hulls and far scenery. Each comes plain and detailed, so that a change of tier compiles nothing.

import type { Effect } from '@babylonjs/core/Materials/effect.pure';
import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.pure';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.pure';
import type { Scene } from '@babylonjs/core/scene.pure';
import { createMaterial } from './materials';
import { paintTableFor, type ShipPaint } from './paint-colours';
import type { Tier } from './quality';
import type { Environment } from './scene-theme';
import { DETAILED_FAR_SHADER, PLAIN_FAR_SHADER } from './shaders/far-scenery';
import { DETAILED_HULL_SHADER, FAINT_HULL_SHADER, PLAIN_HULL_SHADER } from './shaders/hull';

type Pair = Record<'hull' | 'far', ShaderMaterial>;

export class SurfaceMaterials {
  readonly faint: ShaderMaterial;
  current: Pair;
  private readonly plain: Pair;
  private readonly detailed: Pair;
  private bindEnvironment: ((effect: Effect) => void) | undefined;

  constructor(
    private readonly scene: Scene,
    clouds: BaseTexture,
  ) {
    this.plain = {
      hull: createMaterial(scene, 'plainHull', PLAIN_HULL_SHADER, 'solid'),
      far: createMaterial(scene, 'plainFar', PLAIN_FAR_SHADER, 'solid'),
    };
    this.current = this.detailed = {
      hull: createMaterial(scene, 'hull', DETAILED_HULL_SHADER, 'solid').setTexture('clouds', clouds),
      far: createMaterial(scene, 'far', DETAILED_FAR_SHADER, 'solid').setTexture('clouds', clouds),
    };
    this.faint = createMaterial(scene, 'faintHull', FAINT_HULL_SHADER, 'faint');
    scene.getEngine().onContextRestoredObservable.add(() => this.markStale());
  }

  setTier({ detail }: Tier): void {
    const [old, next] = [this.current, detail ? this.detailed : this.plain];
    for (const mesh of this.scene.meshes) {
      if (mesh.material === old.hull) mesh.material = next.hull;
      else if (mesh.material === old.far) mesh.material = next.far;
    }
    this.current = next;
  }

  setEnvironment({ palette, lighting }: Environment, ship?: ShipPaint): void {
    const { bearing, elevation, key, ambient, rim } = lighting;
    const level = Math.cos(elevation);
    const way = [Math.cos(bearing) * level, Math.sin(bearing) * level, Math.sin(elevation)];
    const paints = paintTableFor({ ...palette, ship });
    const lights = [...way, ...key, ...ambient, ...rim];
    this.bindEnvironment = (effect) => effect.setArray4('paints', paints).setArray3('lighting', lights);
    this.markStale();
  }

  /** A program keeps its uniforms, so these long arrays are sent once. A material's own would be sent for every frame. */
  private markStale(): void {
    for (const material of [this.faint, ...Object.values(this.plain), ...Object.values(this.detailed)]) {
      material.onBindObservable.clear();
      material.onBindObservable.addOnce(() => this.bindEnvironment?.(material.getEffect()));
    }
  }
}
