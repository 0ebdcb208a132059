// Owns the one canvas, Babylon scene and orthographic camera that every game draws with.

import '@babylonjs/core/Engines/AbstractEngine/abstractEngine.states';
import '@babylonjs/core/Engines/AbstractEngine/abstractEngine.stencil';
import '@babylonjs/core/Engines/Extensions/engine.alpha';
import '@babylonjs/core/Engines/Extensions/engine.dynamicBuffer';
import '@babylonjs/core/Engines/Extensions/engine.rawTexture';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.pure';
import { Scene } from '@babylonjs/core/scene.pure';
import type { DrawingSet } from '@assets/sprites/3d/drawing';
import { Backdrop } from './backdrop';
import { Camera } from './camera';
import { CheckedEngine } from './checked-engine';
import { CLOUD_SIDE_PIXELS } from './cloud-noise';
import { bakeModels, type BakedModel } from './baked-models';
import { GraphicsError } from './graphics-error';
import { createMaterial, isCompiled } from './materials';
import { OverheadCamera } from './overhead-camera';
import type { ShipPaint } from './paint-colours';
import { buildHullMeshes } from './meshes/hull-mesh';
import { Models } from './model-renderer';
import { PointLights } from './point-lights';
import { PostProcessing, type Lens } from './post-processing';
import { TIERS, type TierName } from './quality';
import type { Environment } from './scene-theme';
import { GROUND_LIGHT_COUNT } from './shaders/far-scenery';
import { SPRITE_SHADER } from './shaders/sprite';
import { Sprites } from './sprites';
import { SurfaceMaterials } from './surface-materials';
import { bakeGlyphs, GLYPH, squareTexture, type GlyphAtlas } from './textures';
import { DrawList, ThinInstances } from './thin-instances';

export class Renderer {
  readonly camera = new Camera();
  readonly scene: Scene;
  readonly models: Models;
  readonly backdrop: Backdrop;
  readonly sprites: Sprites;
  private readonly babylonCamera: OverheadCamera;
  private readonly drawList: DrawList;
  private readonly lights = new PointLights();
  private readonly surfaces: SurfaceMaterials;
  private shipPaint: ShipPaint | undefined;
  private readonly spriteMaterial: ShaderMaterial;
  private readonly postProcessing: PostProcessing;
  private tier: TierName | undefined;
  private loaded: { environment: Environment; drawings: DrawingSet } | undefined;
  /** False from the loss of the context until its programs are compiled again. */
  private compiled = false;

  /** Rejects with a `GraphicsError`. */
  static async create(canvas: HTMLCanvasElement, cloudPixels: Uint8Array): Promise<Renderer> {
    const engine = CheckedEngine.open(canvas);
    try {
      const renderer = new Renderer(engine, cloudPixels, await bakeGlyphs());
      // Every tier's shaders are compiled now, and none in the middle of a fight.
      await renderer.whenCompiled();
      return renderer;
    } catch (error) {
      throw error instanceof GraphicsError ? error : new GraphicsError('renderer', error);
    }
  }

  private constructor(
    private readonly engine: CheckedEngine,
    cloudPixels: Uint8Array,
    { pixels, glyphs }: GlyphAtlas,
  ) {
    const scene = (this.scene = new Scene(engine));
    scene.detachControl();
    this.babylonCamera = new OverheadCamera(scene);
    const list = (this.drawList = new DrawList(scene));
    const clouds = squareTexture(scene, cloudPixels, CLOUD_SIDE_PIXELS, false);
    // Hulls and far scenery come before the sky, so that no sky is shaded behind them.
    this.surfaces = new SurfaceMaterials(scene, clouds);
    this.backdrop = new Backdrop(list, this.surfaces, clouds);
    this.models = new Models(list, this.surfaces, this.lights);
    const material = (this.spriteMaterial = createMaterial(scene, 'sprite', SPRITE_SHADER, 'light'));
    material.setTexture('clouds', clouds).setTexture('glyphs', squareTexture(scene, pixels, GLYPH.side, true));
    this.sprites = new Sprites(new ThinInstances(list, { name: 'sprites', material, layer: 'sprites' }), glyphs);
    this.postProcessing = new PostProcessing(this.babylonCamera, this.camera);
    engine.onContextLostObservable.add(() => (this.compiled = false));
  }

  /** Shaders are compiled at the start, and again when a lost context comes back. Rejects if one is refused. */
  async whenCompiled(): Promise<void> {
    const materials = this.scene.materials.filter((material) => material instanceof ShaderMaterial);
    // Each material is asked, with no early end, so that all of them compile side by side.
    await this.engine.whenCompiled(() => materials.map(isCompiled).every(Boolean) && this.postProcessing.isCompiled());
    this.compiled = true;
  }

  /** Loads the models that stay in every scene. All are built now, so that none is built in the middle of a fight. */
  loadSharedModels(models: readonly BakedModel[]): void {
    this.models.loadCommon(models);
    this.loaded = undefined;
  }

  setTier(name: TierName): void {
    if (name === this.tier) return;
    this.tier = name;
    this.backdrop.tier = TIERS[name];
    this.surfaces.setTier(TIERS[name]);
    this.postProcessing.setTier(TIERS[name]);
  }

  /** Sets the sky, light and paints, and loads the models that only this scene uses. Cheap if nothing has changed. */
  setEnvironment(environment: Environment, drawings: DrawingSet, shipPaint?: ShipPaint): void {
    const isLoaded = this.loaded?.environment === environment && this.loaded.drawings === drawings;
    if (!isLoaded || shipPaint !== this.shipPaint) this.surfaces.setEnvironment(environment, shipPaint);
    this.shipPaint = shipPaint;
    if (isLoaded) return;
    const { solid, faint, far } = environment.buildModels();
    this.backdrop.setEnvironment(environment, far);
    this.models.loadScene(bakeModels({ ...solid, ...buildHullMeshes(drawings) }), faint, environment.lighting.bearing);
    this.postProcessing.setGrade(environment.grade);
    this.loaded = { environment, drawings };
  }

  /** Bends this frame's picture, at the tiers that can. */
  bend(lens: Lens): void {
    this.postProcessing.bend(lens);
  }

  /** `density` is canvas pixels per CSS pixel. */
  resize(widthPixels: number, heightPixels: number, density: number): void {
    Object.assign(this.camera, { widthPixels, heightPixels });
    this.engine.setSize(Math.round(widthPixels * density), Math.round(heightPixels * density));
  }

  /** Shows what has been drawn since the last frame. */
  render(): void {
    const { camera, babylonCamera, engine, scene, lights } = this;
    babylonCamera.follow(camera);
    lights.keepWidest();
    this.models.finishFrame();
    this.surfaces.current.far.setArray3('lights', lights.widest(GROUND_LIGHT_COUNT));
    this.spriteMaterial.setFloat('metresPerPixel', (2 * camera.halfWidth) / engine.getRenderWidth());
    lights.endFrame();
    this.drawList.submit();
    if (this.compiled) {
      engine.beginFrame();
      scene.render(false, true);
      engine.endFrame();
    }
    this.postProcessing.endFrame();
  }
}
