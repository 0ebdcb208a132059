// One shape, drawn many times in one call. It is refilled every frame, so the view keeps no object per thing.
// It draws with Babylon's effects and buffers. Meshes and materials would add a third to the first download.

import { Buffer, VertexBuffer } from '@babylonjs/core/Buffers/buffer.pure';
import { Constants } from '@babylonjs/core/Engines/constants';
import type { Effect } from '@babylonjs/core/Materials/effect.pure';
import type { Scene } from '@babylonjs/core/scene.pure';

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

export class Batch {
  /** The instances' figures. `next` may replace the array, so read it after calling that. */
  figures = new Float32Array(FIRST_CAPACITY * STRIDE);
  readonly effect: Effect;
  private count = 0;
  private held: { instances: Buffer; attributes: Record<string, VertexBuffer> } | undefined;

  constructor(
    private readonly scene: Scene,
    private readonly recipe: Recipe,
  ) {
    const engine = scene.getEngine();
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
      this.held?.attributes['position']?.dispose();
      this.held?.instances.dispose();
      this.held = undefined;
    }
    return this.count++ * STRIDE;
  }

  private hold(corners: number[]): NonNullable<Batch['held']> {
    const engine = this.scene.getEngine();
    const instances = new Buffer(engine, this.figures, true, STRIDE, false, true);
    const attributes = Object.fromEntries(
      PARTS.map((name, at) => [name, instances.createVertexBuffer(name, at * 4, 4)]),
    );
    return { instances, attributes: { ...attributes, position: new VertexBuffer(engine, corners, 'position') } };
  }

  /** Draws this frame's instances, and starts the next frame empty. */
  flush(): void {
    const { count, effect, recipe, scene } = this;
    this.count = 0;
    if (count === 0 || !effect.isReady()) return;
    const { finish, corners = QUAD } = recipe;
    const engine = scene.getEngine();
    this.held ??= this.hold(corners);
    this.held.instances.updateDirectly(this.figures, 0, count);
    engine.enableEffect(effect);
    engine.setState(true);
    engine.setAlphaMode(finish === 'solid' ? Constants.ALPHA_DISABLE : Constants.ALPHA_PREMULTIPLIED_PORTERDUFF, true);
    engine.setDepthWrite(finish !== 'light');
    effect.setMatrix('viewProjection', scene.getTransformMatrix());
    recipe.bind(effect);
    engine.bindBuffers(this.held.attributes, null, effect);
    engine.drawArraysType(Constants.MATERIAL_TriangleFillMode, 0, corners.length / 3, count);
    engine.unbindInstanceAttributes();
  }
}
