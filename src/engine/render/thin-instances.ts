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
const TRANSLUCENT_ORDER = ['shadows', 'stars', 'planet', 'faint', 'farLights', 'haze', 'weather', 'sprites'] as const;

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
  /** Counts the times that a lost context has come back, with its instance buffers empty. */
  context = 0;
  private readonly waiting: ThinInstances[] = [];
  private readonly candidates: { data: Mesh[]; length: number } = { data: [], length: 0 };

  constructor(readonly scene: Scene) {
    scene.getActiveMeshCandidates = () => this.candidates;
    scene.getEngine().onContextRestoredObservable.add(() => this.context++);
  }

  add(instances: ThinInstances): void {
    this.waiting.push(instances);
  }

  /** Hands this frame's instances to the scene, and starts the next frame empty. */
  submit(): void {
    const { candidates, waiting } = this;
    candidates.length = candidates.data.length = 0;
    for (const instances of waiting) {
      const mesh = instances.upload();
      if (mesh) candidates.length = candidates.data.push(mesh);
    }
    waiting.length = 0;
  }
}

/** One of a mesh's instance buffers, with a copy of what the GPU has. */
interface InstanceBuffer {
  kind: string;
  size: number;
  data: Float32Array;
  uploaded: Float32Array;
}

/** Notes the first `count` instances as uploaded, and tells whether they have to be. Most of them seldom change. */
function takeChanges({ size, data, uploaded }: InstanceBuffer, count: number): boolean {
  const length = size * count;
  let same = 0;
  while (same < length && data[same] === uploaded[same]) same++;
  if (same < length) uploaded.set(data.subarray(same, length), same);
  return same < length;
}

export class ThinInstances {
  readonly mesh: Mesh;
  /** `addInstance` may replace these arrays, so read them after that call. */
  instanceData: Float32Array = new Float32Array();
  attributeData: readonly Float32Array[] = [];
  count = 0;
  private buffers: readonly InstanceBuffer[];
  /** The draw list's `context` at the last upload. */
  private context = 0;
  /** How many instances the GPU has as they were last written. */
  private current = 0;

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
    const none = { data: this.instanceData, uploaded: this.instanceData };
    this.buffers = ['matrix', ...attributes].map((kind, index) => ({ ...none, kind, size: index ? 4 : MATRIX_SIZE }));
  }

  private reserve(capacity: number): void {
    this.buffers = this.buffers.map(({ kind, size, data: old }) => {
      const data = new Float32Array(capacity * size);
      data.set(old.subarray(0, data.length));
      this.mesh.thinInstanceSetBuffer(kind, data, size, false);
      return { kind, size, data, uploaded: data.slice() };
    });
    const [matrices = this.instanceData, ...others] = this.buffers.map(({ data }) => data);
    this.instanceData = matrices;
    this.attributeData = others;
  }

  /** Returns the new instance's offset in `instanceData`. */
  addInstance(): number {
    if (this.count === 0) this.list.add(this);
    if (this.count * MATRIX_SIZE === this.instanceData.length) this.reserve(Math.max(INITIAL_CAPACITY, this.count * 2));
    this.current = 0;
    return this.count++ * MATRIX_SIZE;
  }

  /** Replaces the instances that `reuseInstances` draws. */
  keepInstances(data: readonly number[]): void {
    this.reserve(Math.max(1, data.length / MATRIX_SIZE));
    this.instanceData.set(data);
    this.current = 0;
  }

  /** Draws the first instances as they were last written. */
  reuseInstances(count: number): void {
    if (this.count === 0 && count > 0) this.list.add(this);
    this.count = count;
  }

  /** Returns the mesh, unless it has been disposed of since its instances were added. */
  upload(): Mesh | undefined {
    const { mesh, count } = this;
    this.count = 0;
    if (mesh.isDisposed()) return undefined;
    mesh.thinInstanceCount = count;
    if (this.context !== this.list.context) for (const { uploaded } of this.buffers) uploaded.fill(NaN);
    else if (count <= this.current) return mesh;
    this.current = count;
    this.context = this.list.context;
    for (const buffer of this.buffers) if (takeChanges(buffer, count)) mesh.thinInstanceBufferUpdated(buffer.kind);
    return mesh;
  }
}
