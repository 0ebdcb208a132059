// One mesh, drawn many times in one call. It is refilled every frame, so the view keeps no object per thing.

import { Constants } from '@babylonjs/core/Engines/constants';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.pure';
import { Mesh } from '@babylonjs/core/Meshes/mesh.pure';
import type { Scene } from '@babylonjs/core/scene.pure';

export interface Shader {
  source: { vertexSource: string; fragmentSource: string };
  attributes: string[];
  uniforms: string[];
  samplers: string[];
}

/** See-through things are drawn in this order. Solid ones are sorted by depth. */
export const LAYER = { solid: 0, stars: 1, planet: 2, scenery: 3, sprites: 4 } as const;
export type Layer = (typeof LAYER)[keyof typeof LAYER];

/** Babylon's instance matrix, which our shaders read as sixteen figures of their own. */
const STRIDE = 16;
const FIRST_CAPACITY = 16;
const QUAD = [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, -1, 0, 1, 1, 0, -1, 1, 0];

export function createMaterial(scene: Scene, shader: Shader, blended: boolean): ShaderMaterial {
  const { source, attributes, uniforms, samplers } = shader;
  const options = { attributes: [...attributes], uniforms: [...uniforms], samplers, needAlphaBlending: blended };
  const material = new ShaderMaterial('', scene, source, options);
  if (blended) material.alphaMode = Constants.ALPHA_PREMULTIPLIED_PORTERDUFF;
  return material;
}

export class Batch {
  /** The instances' figures. `next` may replace the array, so read it after calling that. */
  figures = new Float32Array(FIRST_CAPACITY * STRIDE);
  private count = 0;
  private readonly mesh: Mesh;

  constructor(material: ShaderMaterial, layer: Layer, positions: number[] = QUAD) {
    const mesh = new Mesh('', material.getScene());
    mesh.setVerticesData('position', positions);
    mesh.setIndices(Array.from({ length: positions.length / 3 }, (_, index) => index));
    mesh.material = material;
    mesh.alphaIndex = layer;
    mesh.alwaysSelectAsActiveMesh = true;
    mesh.doNotSyncBoundingInfo = true;
    mesh.freezeWorldMatrix();
    mesh.thinInstanceSetBuffer('matrix', this.figures, STRIDE, false);
    this.mesh = mesh;
  }

  /** Adds an instance, and returns where its figures start. */
  next(): number {
    if (this.count * STRIDE === this.figures.length) {
      const grown = new Float32Array(this.figures.length * 2);
      grown.set(this.figures);
      this.figures = grown;
      this.mesh.thinInstanceSetBuffer('matrix', grown, STRIDE, false);
    }
    return this.count++ * STRIDE;
  }

  /** Hands this frame's instances to the mesh, and starts the next frame empty. */
  flush(): void {
    // With a count of 0 Babylon would draw the bare mesh.
    this.mesh.isVisible = this.count > 0;
    if (this.count === 0) return;
    this.mesh.thinInstanceCount = this.count;
    this.mesh.thinInstanceBufferUpdated('matrix');
    this.count = 0;
  }
}
