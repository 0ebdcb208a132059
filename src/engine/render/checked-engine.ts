// Babylon's engine, made to say why it cannot draw. Its own `whenCompiledAsync` waits for ever for a refused shader.

import { Engine } from '@babylonjs/core/Engines/engine.pure';
import type { IPipelineContext } from '@babylonjs/core/Engines/IPipelineContext';
import { WebGLPipelineContext } from '@babylonjs/core/Engines/WebGL/webGLPipelineContext';
import { GraphicsError } from './graphics-error';

const POLL_MILLISECONDS = 16;

export class CheckedEngine extends Engine {
  /** Each program of the current context. An effect drops one that fails, and the driver's log with it. */
  private pipelines: WebGLPipelineContext[] = [];
  private failure: string | undefined;
  /** Babylon rebuilds its programs a moment after the context is back. */
  private rebuilding = false;

  static open(canvas: HTMLCanvasElement): CheckedEngine {
    try {
      const engine = new CheckedEngine(canvas);
      // Babylon falls back to WebGL 1, where the picture comes out wrong with no error.
      if (engine.webGLVersion < 2) throw new Error('WebGL 2 not supported');
      return engine;
    } catch (error) {
      if (canvas.getContext('webgl2')) throw new GraphicsError('renderer', error);
      throw new GraphicsError(canvas.getContext('webgl') ? 'webgl2' : 'webgl', error);
    }
  }

  private constructor(canvas: HTMLCanvasElement) {
    super(canvas, true, { alpha: false, stencil: false, audioEngine: false }, false);
    // No shader reads the scene's uniform buffer, which Babylon would fill for every frame.
    this.disableUniformBuffers = true;
    // Nothing else uses the context, so Babylon may trust what it remembers of its state.
    this.preventCacheWipeBetweenFrames = true;
    this.onEffectErrorObservable.add(({ errors }) => {
      // Every shader fails while the context is lost.
      if (!this._gl.isContextLost()) this.failure ??= errors;
    });
    this.onContextLostObservable.add(() => {
      this.pipelines = [];
      this.rebuilding = true;
    });
    this.onContextRestoredObservable.add(() => (this.rebuilding = false));
  }

  override createPipelineContext(...given: Parameters<Engine['createPipelineContext']>): IPipelineContext {
    const pipeline = super.createPipelineContext(...given);
    if (pipeline instanceof WebGLPipelineContext) this.pipelines.push(pipeline);
    return pipeline;
  }

  /** Resolves when `isReady`, however long the context is lost. Rejects if a shader is refused. */
  async whenCompiled(isReady: () => boolean): Promise<void> {
    const settled = (): boolean => this.failure !== undefined || isReady();
    while (this.rebuilding || !settled() || this._gl.isContextLost())
      await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
    const refusal = this.refusal();
    if (refusal !== undefined) throw new GraphicsError('shader', refusal);
  }

  private refusal(): string | undefined {
    const { _gl: gl, pipelines } = this;
    // Babylon reports a stack, which in Safari and Firefox leaves out the message.
    const log = pipelines
      .map((one) => one.vertexCompilationError ?? one.fragmentCompilationError ?? one.programLinkError)
      .find(Boolean);
    if (this.failure !== undefined) return log ?? this.failure;
    // Babylon takes a failure with an empty log for success.
    const unlinked = pipelines.some(({ program }) => program && !gl.getProgramParameter(program, gl.LINK_STATUS));
    return unlinked ? 'A shader did not link, and the driver gave no reason.' : undefined;
  }
}
