// An instanced draw call. It is refilled every frame, so views keep no object per thing drawn.
// It uses Babylon's effects and buffers directly, because meshes and materials would add a third to the download.

import { Buffer, VertexBuffer } from '@babylonjs/core/Buffers/buffer.pure';
import { Constants } from '@babylonjs/core/Engines/constants';
import type { Engine } from '@babylonjs/core/Engines/engine.pure';
import type { Effect } from '@babylonjs/core/Materials/effect.pure';
import type { Matrix } from '@babylonjs/core/Maths/math.vector.pure';

export interface Shader {
  source: { vertexSource: string; fragmentSource: string };
  uniforms: string[];
  samplers: string[];
}

/** `solid` is opaque. `faint` is translucent but writes depth, to hide its own far side. `light` writes no depth. */
type BlendMode = 'solid' | 'faint' | 'light';

interface BatchOptions {
  shader: Shader;
  blendMode: BlendMode;
  /** Vertex positions, three numbers each. Defaults to a quad. */
  corners?: number[];
  /** Sets the shader's own uniforms. */
  bind(effect: Effect): void;
}

/** An instance is four vec4 attributes, which each shader reads in its own way. */
const INSTANCE_ATTRIBUTES = ['world0', 'world1', 'world2', 'world3'];
const STRIDE = 16;
const { ALPHA_DISABLE, ALPHA_PREMULTIPLIED_PORTERDUFF } = Constants;
const INITIAL_CAPACITY = 16;
const QUAD = [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, -1, 0, 1, 1, 0, -1, 1, 0];

interface GpuBuffers {
  corners: VertexBuffer;
  instances: Buffer;
  layout: WebGLVertexArrayObject;
}

export class Batch {
  /** `addInstance` may replace this array, so read it after that call. */
  instanceData = new Float32Array(INITIAL_CAPACITY * STRIDE);
  readonly effect: Effect;
  private count = 0;
  /** Whether the GPU's copy of `instanceData` is current. */
  private uploaded = false;
  private buffers: GpuBuffers | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly options: BatchOptions,
  ) {
    const { source, uniforms, samplers } = options.shader;
    const attributes = ['position', ...INSTANCE_ATTRIBUTES];
    this.effect = engine.createEffect(source, attributes, ['viewProjection', ...uniforms], samplers, '');
    // Buffers are lost with the context.
    engine.onContextRestoredObservable.add(() => (this.buffers = undefined));
  }

  /** Returns the new instance's offset in `instanceData`. */
  addInstance(): number {
    if (this.count * STRIDE === this.instanceData.length) {
      const grown = new Float32Array(this.instanceData.length * 2);
      grown.set(this.instanceData);
      this.instanceData = grown;
      this.disposeBuffers();
    }
    this.uploaded = false;
    return this.count++ * STRIDE;
  }

  /** Draws the first instances again, as they were last written. */
  reuseInstances(count: number): void {
    this.count = count;
  }

  private createBuffers(): GpuBuffers {
    const { engine, options, effect } = this;
    const corners = new VertexBuffer(engine, options.corners ?? QUAD, 'position');
    const instances = new Buffer(engine, this.instanceData, true, STRIDE, false, true);
    const parts = Object.fromEntries(
      INSTANCE_ATTRIBUTES.map((name, at) => [name, instances.createVertexBuffer(name, at * 4, 4)]),
    );
    const layout = engine.recordVertexArrayObject({ ...parts, position: corners }, null, effect);
    return { corners, instances, layout };
  }

  private disposeBuffers(): void {
    if (!this.buffers) return;
    this.engine.releaseVertexArrayObject(this.buffers.layout);
    this.buffers.corners.dispose();
    this.buffers.instances.dispose();
    this.buffers = undefined;
  }

  /** Draws this frame's instances, and starts the next frame empty. */
  flush(view: Matrix): void {
    const { count, effect, options, engine } = this;
    this.count = 0;
    if (count === 0 || !effect.isReady()) return;
    const { blendMode, corners = QUAD } = options;
    this.buffers ??= this.createBuffers();
    if (!this.uploaded) this.buffers.instances.updateDirectly(this.instanceData, 0, count);
    this.uploaded = true;
    engine.enableEffect(effect);
    engine.setState(true);
    engine.setAlphaMode(blendMode === 'solid' ? ALPHA_DISABLE : ALPHA_PREMULTIPLIED_PORTERDUFF, true);
    engine.setDepthWrite(blendMode !== 'light');
    effect.setMatrix('viewProjection', view);
    options.bind(effect);
    engine.bindVertexArrayObject(this.buffers.layout, null);
    engine.drawArraysType(Constants.MATERIAL_TriangleFillMode, 0, corners.length / 3, count);
  }
}
