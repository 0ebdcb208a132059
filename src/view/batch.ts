// One shape, drawn many times in one call. It is refilled every frame, so the view keeps no object per thing.
// It draws with Babylon's effects and buffers. Meshes and materials would add a third to the first download.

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

/** What lies behind a `solid` thing is hidden. A `faint` thing lets it through, but hides its own far side. */
type Finish = 'solid' | 'faint' | 'light';

interface Recipe {
  shader: Shader;
  finish: Finish;
  /** Three figures to a corner. */
  corners?: number[];
  /** Sets the shader's own uniforms. */
  bind(effect: Effect): void;
}

/** An instance is four attributes of four figures, which each shader reads in its own way. */
const PARTS = ['world0', 'world1', 'world2', 'world3'];
const STRIDE = 16;
const FIRST_CAPACITY = 16;
const QUAD = [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, -1, 0, 1, 1, 0, -1, 1, 0];

/** What the graphics card holds for a batch. */
interface Held {
  corners: VertexBuffer;
  instances: Buffer;
  layout: WebGLVertexArrayObject;
}

export class Batch {
  /** The instances' figures. `next` may replace the array, so read it after calling that. */
  figures = new Float32Array(FIRST_CAPACITY * STRIDE);
  readonly effect: Effect;
  private count = 0;
  /** The graphics card has the figures as they are. */
  private sent = false;
  private held: Held | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly recipe: Recipe,
  ) {
    const { source, uniforms, samplers } = recipe.shader;
    this.effect = engine.createEffect(source, ['position', ...PARTS], ['viewProjection', ...uniforms], samplers, '');
    // Buffers are lost with the context.
    engine.onContextRestoredObservable.add(() => (this.held = undefined));
  }

  /** Adds an instance, and returns where its figures start. */
  next(): number {
    if (this.count * STRIDE === this.figures.length) {
      const grown = new Float32Array(this.figures.length * 2);
      grown.set(this.figures);
      this.figures = grown;
      this.release();
    }
    this.sent = false;
    return this.count++ * STRIDE;
  }

  /** Draws the first instances again, as they were last written. */
  repeat(count: number): void {
    this.count = count;
  }

  private hold(): Held {
    const { engine, recipe, effect } = this;
    const corners = new VertexBuffer(engine, recipe.corners ?? QUAD, 'position');
    const instances = new Buffer(engine, this.figures, true, STRIDE, false, true);
    const parts = Object.fromEntries(PARTS.map((name, at) => [name, instances.createVertexBuffer(name, at * 4, 4)]));
    return {
      corners,
      instances,
      layout: engine.recordVertexArrayObject({ ...parts, position: corners }, null, effect),
    };
  }

  private release(): void {
    if (!this.held) return;
    this.engine.releaseVertexArrayObject(this.held.layout);
    this.held.corners.dispose();
    this.held.instances.dispose();
    this.held = undefined;
  }

  /** Draws this frame's instances, and starts the next frame empty. */
  flush(view: Matrix): void {
    const { count, effect, recipe, engine } = this;
    this.count = 0;
    if (count === 0 || !effect.isReady()) return;
    const { finish, corners = QUAD } = recipe;
    this.held ??= this.hold();
    if (!this.sent) this.held.instances.updateDirectly(this.figures, 0, count);
    this.sent = true;
    engine.enableEffect(effect);
    engine.setState(true);
    engine.setAlphaMode(finish === 'solid' ? Constants.ALPHA_DISABLE : Constants.ALPHA_PREMULTIPLIED_PORTERDUFF, true);
    engine.setDepthWrite(finish !== 'light');
    effect.setMatrix('viewProjection', view);
    recipe.bind(effect);
    engine.bindVertexArrayObject(this.held.layout, null);
    engine.drawArraysType(Constants.MATERIAL_TriangleFillMode, 0, corners.length / 3, count);
  }
}
