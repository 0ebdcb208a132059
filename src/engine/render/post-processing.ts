// The camera's post-processes: bloom, then one pass that bends and grades the picture.

import type { Camera as BabylonCamera } from '@babylonjs/core/Cameras/camera.pure';
import { Engine } from '@babylonjs/core/Engines/engine.pure';
import '@babylonjs/core/Engines/Extensions/engine.renderTarget';
import type { Effect } from '@babylonjs/core/Materials/effect.pure';
import { EffectWrapper } from '@babylonjs/core/Materials/effectRenderer.pure';
import { PostProcess } from '@babylonjs/core/PostProcesses/postProcess.pure';
import type { Circle } from '../sim/vector';
import type { Camera } from './camera';
import { namesIn, type Shader } from './materials';
import type { Tier } from './quality';
import type { ColourGrade } from './scene-theme';
import * as shaders from './shaders/post-processes';

const { LENS_COUNT } = shaders;
const BLOOM_SCALE = 1 / 4;
/** Between the blur's taps, in CSS pixels, so that bloom is as wide at any resolution. */
const STRIDE_PIXELS = { highlights: 1.7, tight: 2.6, wide: 6.5 };
const SAMPLES = 4;

/** A ring in which the picture is shifted toward its middle. All in metres. */
export interface Lens extends Circle {
  halfWidth: number;
  shift: number;
}

export class PostProcessing {
  private readonly tight: readonly PostProcess[];
  private readonly wide: PostProcess;
  private readonly composite: PostProcess;
  private grade: number[] = [];
  private lenses: Lens[] = [];

  constructor(
    private readonly babylonCamera: BabylonCamera,
    private readonly camera: Camera,
  ) {
    const blur = (name: string, shader: Shader, [across, up]: readonly [number, number]): PostProcess =>
      this.createPass(name, shader, BLOOM_SCALE, (effect) =>
        effect.setFloat2('stride', across / camera.widthPixels, up / camera.heightPixels),
      );
    const highlights = this.createPass('highlights', shaders.HIGHLIGHTS_SHADER, 1, (effect) =>
      effect.setFloat2('stride', STRIDE_PIXELS.highlights / camera.widthPixels, 1 / highlights.height),
    );
    // The scene is drawn into the first pass.
    highlights.samples = SAMPLES;
    highlights.autoClear = true;
    this.tight = [highlights, blur('bloomUp', shaders.BLUR_SHADER, [0, STRIDE_PIXELS.tight])];
    this.wide = blur('wideBloom', shaders.WIDE_BLOOM_SHADER, [STRIDE_PIXELS.wide, STRIDE_PIXELS.wide]);
    this.composite = this.createPass('composite', shaders.COMPOSITE_SHADER, BLOOM_SCALE, (effect) => {
      effect.setTextureFromPostProcess('picture', highlights);
      effect.setArray3('grade', this.grade);
      this.bindLenses(effect);
    });
  }

  /** `size` is that of the pass's input, as a share of the canvas. */
  private createPass(name: string, shader: Shader, size: number, bind: (effect: Effect) => void): PostProcess {
    const engine = this.babylonCamera.getEngine();
    const { vertexSource: vertexShader, fragmentSource: fragmentShader } = shader;
    const source = { ...namesIn(shader), vertexShader, fragmentShader };
    const effectWrapper = new EffectWrapper({ name, engine, useAsPostProcess: true, ...source });
    const samplingMode = Engine.TEXTURE_BILINEAR_SAMPLINGMODE;
    const pass = new PostProcess(name, '', { effectWrapper, size, samplingMode, camera: this.babylonCamera });
    pass.autoClear = false;
    pass.onApplyObservable.add(bind);
    return pass;
  }

  private get passes(): PostProcess[] {
    return [...this.tight, this.wide, this.composite];
  }

  isCompiled(): boolean {
    return this.passes.every((pass) => pass.isReady());
  }

  setTier({ postProcessing, wideBloom }: Tier): void {
    const { babylonCamera, passes } = this;
    const scene = babylonCamera.getScene();
    for (const pass of passes) babylonCamera.detachPostProcess(pass);
    for (const pass of passes)
      if (postProcessing && (wideBloom || pass !== this.wide)) babylonCamera.attachPostProcess(pass);
    // The last pass covers the canvas, so there is no need to clear it.
    scene.autoClear = scene.autoClearDepthAndStencil = !postProcessing;
  }

  setGrade({ lift, gain, saturation }: ColourGrade): void {
    this.grade = [...lift, ...gain, saturation, 0, 0];
  }

  /** Bends this frame. Only the strongest few lenses are used. */
  bend(lens: Lens): void {
    if (this.camera.sees(lens, lens.radius + lens.halfWidth)) this.lenses.push(lens);
  }

  endFrame(): void {
    this.lenses = [];
  }

  private bindLenses(effect: Effect): void {
    const { x, y, span, halfWidth, halfHeight } = this.camera;
    const places = Array<number>(LENS_COUNT * 4).fill(1);
    const shifts = Array<number>(LENS_COUNT).fill(0);
    const strongest = this.lenses.toSorted((a, b) => b.shift - a.shift).slice(0, LENS_COUNT);
    strongest.forEach((lens, slot) => {
      const metres = [lens.x - x + halfWidth, lens.y - y + halfHeight, lens.radius, lens.halfWidth];
      places.splice(slot * 4, 4, ...metres.map((length) => length / span));
      shifts[slot] = -lens.shift / span;
    });
    effect.setFloat2('sides', (2 * halfWidth) / span, (2 * halfHeight) / span);
    effect.setArray4('lenses', places).setArray4('shifts', shifts);
  }
}
