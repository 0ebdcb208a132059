// Law 8: the one canvas, scene and orthographic camera that every game draws with.

import { Camera } from '@babylonjs/core/Cameras/camera.pure';
import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.pure';
import { Engine } from '@babylonjs/core/Engines/engine.pure';
import '@babylonjs/core/Engines/AbstractEngine/abstractEngine.states';
import '@babylonjs/core/Engines/AbstractEngine/abstractEngine.stencil';
import '@babylonjs/core/Engines/Extensions/engine.alpha';
import '@babylonjs/core/Engines/Extensions/engine.dynamicBuffer';
import '@babylonjs/core/Engines/Extensions/engine.rawTexture';
import '@babylonjs/core/Engines/Extensions/engine.uniformBuffer';
import type { Effect } from '@babylonjs/core/Materials/effect.pure';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.pure';
import { Scene } from '@babylonjs/core/scene.pure';
import type { World } from '../content/worlds';
import { Backdrop } from './backdrop';
import { Batch } from './batch';
import { Lens } from './lens';
import type { Guests, Makings } from './makings';
import { Models } from './models';
import { SPRITE_SHADER } from './shaders/sprite';
import { Sprites } from './sprites';
import { bakeGlyphs, cloudTexture } from './textures';

const CAMERA_HEIGHT = 1000;

export class Stage {
  readonly lens = new Lens();
  readonly models: Models;
  readonly backdrop: Backdrop;
  readonly sprites: Sprites;
  private readonly camera: TargetCamera;
  private readonly view = new Matrix();
  /** In the order of drawing. Hulls come first, so that no sky is shaded behind them. */
  private readonly batches: readonly Batch[];
  private dressed: { world: World; guests: Guests | undefined } | undefined;

  /** Rejects where the browser has no WebGL. */
  static async open(canvas: HTMLCanvasElement, makings: Makings, world: World): Promise<Stage> {
    const engine = new Engine(canvas, true, { alpha: false, stencil: false, audioEngine: false }, false);
    const scene = new Scene(engine);
    const stage = new Stage(engine, scene, makings, await bakeGlyphs(engine));
    stage.dress(world);
    // Every shader is compiled now, and none in the middle of a fight.
    await Promise.all(stage.batches.map(({ effect }) => effect.whenCompiledAsync()));
    return stage;
  }

  private constructor(
    private readonly engine: Engine,
    private readonly scene: Scene,
    makings: Makings,
    { texture, glyphs }: Awaited<ReturnType<typeof bakeGlyphs>>,
  ) {
    scene.detachControl();
    this.camera = new TargetCamera('', new Vector3(0, 0, -CAMERA_HEIGHT), scene);
    this.camera.mode = Camera.ORTHOGRAPHIC_CAMERA;
    this.camera.maxZ = 2 * CAMERA_HEIGHT;
    const clouds = cloudTexture(engine, makings.clouds);
    const bind = (effect: Effect): void => {
      effect.setFloat('metresPerPixel', (2 * this.lens.halfWidth) / engine.getRenderWidth());
      effect.setTexture('glyphs', texture);
      effect.setTexture('clouds', clouds);
    };
    const sprites = new Batch(engine, { shader: SPRITE_SHADER, finish: 'light', bind });
    this.sprites = new Sprites(sprites, glyphs);
    this.backdrop = new Backdrop(engine, clouds);
    this.models = new Models(engine, makings.shapes);
    this.batches = [this.models.solid, ...this.backdrop.batches, this.models.scenery, sprites];
    // The scene holds no meshes, so its search for them is left out.
    scene.customRenderFunction = () => this.flush();
  }

  private flush(): void {
    const { engine, scene, camera } = this;
    engine.setViewport(camera.viewport);
    engine.setDepthWrite(true);
    engine.clear(scene.clearColor, true, true);
    camera.getViewMatrix().multiplyToRef(camera.getProjectionMatrix(), this.view);
    for (const batch of this.batches) batch.flush(this.view);
  }

  /** `guests` are a cabinet's drawings, which take the place of the world's station. */
  dress(world: World, guests?: Guests): void {
    if (this.dressed?.world === world && this.dressed.guests === guests) return;
    this.backdrop.dress(world);
    this.models.dress(world, guests);
    this.dressed = { world, guests };
  }

  /** `density` is canvas pixels to a CSS pixel. */
  resize(widthPixels: number, heightPixels: number, density: number): void {
    Object.assign(this.lens, { widthPixels, heightPixels });
    this.engine.setSize(Math.round(widthPixels * density), Math.round(heightPixels * density));
  }

  /** Shows what has been drawn since the last frame. */
  render(): void {
    const { lens, camera, engine, scene } = this;
    camera.position.set(lens.x, lens.y, -CAMERA_HEIGHT);
    camera.orthoLeft = -lens.halfWidth;
    camera.orthoRight = lens.halfWidth;
    camera.orthoBottom = -lens.halfHeight;
    camera.orthoTop = lens.halfHeight;
    engine.beginFrame();
    scene.render(false, true);
    engine.endFrame();
  }
}
