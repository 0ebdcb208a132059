// A mesh whose thin instances are written afresh for every frame, so that views keep no object per thing drawn.

import type { Material } from '@babylonjs/core/Materials/material.pure';
import { Mesh } from '@babylonjs/core/Meshes/mesh.pure';
import '@babylonjs/core/Meshes/thinInstanceMesh';
import type { Scene } from '@babylonjs/core/scene.pure';
import type { TriangleMesh } from './meshes/triangle-mesh';

/** An instance's matrix. Flat things need no matrix, so their shaders read these numbers in their own ways. */
export const MATRIX_SIZE = 16;
const INITIAL_CAPACITY = 8;
const QUAD = [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, -1, 0, 1, 1, 0, -1, 1, 0];

/** The order in which translucent things are drawn. The planet follows the shadows, so that none falls on it. */
const TRANSLUCENT_ORDER = ['shadows', 'stars', 'planet', 'farLights', 'haze', 'faint', 'weather', 'sprites'] as const;

interface MeshOptions {
  name: string;
  material: Material | null;
  /** Defaults to a quad. */
  shape?: TriangleMesh;
  layer?: (typeof TRANSLUCENT_ORDER)[number];
  /** The names of the vec4 attributes that an instance has beside its matrix. */
  attributes?: readonly string[];
}

/** The meshes that have instances in this frame. The scene looks at no others. */
export class DrawList {
  private readonly waiting: ThinInstances[] = [];
  private readonly candidates: { data: Mesh[]; length: number } = { data: [], length: 0 };

  constructor(readonly scene: Scene) {
    scene.getActiveMeshCandidates = () => this.candidates;
  }

  add(instances: ThinInstances): void {
    this.waiting.push(instances);
  }

  /** Hands this frame's instances to the scene, and starts the next frame empty. */
  submit(): void {
    this.candidates.data = this.waiting.splice(0).flatMap((instances) => instances.upload() ?? []);
    this.candidates.length = this.candidates.data.length;
  }
}

export class ThinInstances {
  readonly mesh: Mesh;
  /** `addInstance` may replace these arrays, so read them after that call. */
  instanceData = new Float32Array();
  readonly attributeData: Float32Array[] = [];
  count = 0;
  private readonly attributes: readonly string[];
  /** Whether the GPU's copy of the instances is current. */
  private uploaded = false;

  constructor(
    private readonly list: DrawList,
    { name, material, shape, layer, attributes = [] }: MeshOptions,
  ) {
    const mesh = (this.mesh = new Mesh(name, list.scene));
    mesh.isUnIndexed = mesh.alwaysSelectAsActiveMesh = mesh.doNotSyncBoundingInfo = true;
    mesh.setVerticesData('position', new Float32Array(shape?.positions ?? QUAD));
    if (shape) {
      mesh.setVerticesData('normal', new Float32Array(shape.normals));
      mesh.setVerticesData('paint', new Float32Array(shape.paints), false, 4);
    }
    mesh.material = material;
    if (layer) mesh.alphaIndex = TRANSLUCENT_ORDER.indexOf(layer);
    mesh.freezeWorldMatrix();
    this.attributes = attributes;
    this.reserve(INITIAL_CAPACITY);
  }

  private reserve(capacity: number): void {
    const grown = (kind: string, size: number, old?: Float32Array): Float32Array<ArrayBuffer> => {
      const data = new Float32Array(capacity * size);
      data.set(old ?? []);
      this.mesh.thinInstanceSetBuffer(kind, data, size, false);
      return data;
    };
    this.instanceData = grown('matrix', MATRIX_SIZE, this.instanceData);
    this.attributes.forEach((kind, index) => (this.attributeData[index] = grown(kind, 4, this.attributeData[index])));
  }

  /** Returns the new instance's offset in `instanceData`. */
  addInstance(): number {
    if (this.count === 0) this.list.add(this);
    else if (this.count * MATRIX_SIZE === this.instanceData.length) this.reserve(this.count * 2);
    this.uploaded = false;
    return this.count++ * MATRIX_SIZE;
  }

  /** Draws the first instances as they were last written, with nothing to upload. */
  reuseInstances(count: number): void {
    if (this.count === 0 && count > 0) this.list.add(this);
    this.count = count;
  }

  /** Replaces the instances that `reuseInstances` draws. */
  keepInstances(data: readonly number[]): void {
    this.instanceData = new Float32Array(data.length > 0 ? data : Array<number>(MATRIX_SIZE).fill(0));
    this.mesh.thinInstanceSetBuffer('matrix', this.instanceData);
    this.uploaded = true;
  }

  /** Returns the mesh, unless it has been disposed of since its instances were added. */
  upload(): Mesh | undefined {
    const { mesh, count } = this;
    this.count = 0;
    if (mesh.isDisposed()) return undefined;
    mesh.thinInstanceCount = count;
    if (this.uploaded) return mesh;
    mesh.thinInstanceBufferUpdated('matrix');
    for (const kind of this.attributes) mesh.thinInstanceBufferUpdated(kind);
    return mesh;
  }
}
