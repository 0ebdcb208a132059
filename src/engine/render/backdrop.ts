// Draws all that lies behind the flight, from the back: the sky, far structures and their lights, haze and weather.

import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.pure';
import { ORIGIN, type Point } from '../sim/vector';
import type { Camera } from './camera';
import { FarLights } from './far-lights';
import { FarStructures } from './far-structures';
import type { Viewpoint } from './far-view';
import { HazeSheets } from './haze-sheets';
import { createMaterial } from './materials';
import type { MeshSet } from './meshes/triangle-mesh';
import { MoteField } from './mote-field';
import { TIERS } from './quality';
import type { Environment } from './scene-theme';
import { FAR_LIGHT_SHADER } from './shaders/atmosphere';
import { Sky } from './sky';
import { LAYER_HEIGHT, Sprites } from './sprites';
import type { SurfaceMaterials } from './surface-materials';
import { ThinInstances, type DrawList } from './thin-instances';

interface BackdropOptions {
  /** How far the nearest motes smear, in metres. */
  streak?: Point;
  /** Reduced motion, which stills the planet and stops all twinkling. */
  calm?: boolean;
  /** Where the world is seen from, if not from the camera. A cabinet's camera is not in metres. */
  viewpoint?: Viewpoint;
}

export class Backdrop {
  tier = TIERS.high;
  private readonly sky: Sky;
  private readonly structures: FarStructures;
  private readonly lights: Sprites;
  private readonly haze: HazeSheets;
  private readonly weather: MoteField;
  private environment: Environment | undefined;

  constructor(list: DrawList, materials: SurfaceMaterials, clouds: BaseTexture) {
    this.sky = new Sky(list, clouds);
    this.structures = new FarStructures(list, materials);
    const material = createMaterial(list.scene, 'farLight', FAR_LIGHT_SHADER, 'light');
    this.lights = new Sprites(new ThinInstances(list, { name: 'far lights', material, layer: 'farLights' }));
    this.lights.height = LAYER_HEIGHT.ground + 1;
    this.haze = new HazeSheets(list, clouds);
    this.weather = new MoteField(list, 'weather', LAYER_HEIGHT.weather);
  }

  setEnvironment(environment: Environment, farMeshes: MeshSet): void {
    this.environment = environment;
    this.sky.setEnvironment(environment);
    this.structures.load(farMeshes);
    this.weather.load(environment.far.weather);
  }

  draw(camera: Camera, seconds: number, options: BackdropOptions = {}): void {
    const { environment, tier } = this;
    if (!environment) return;
    const { streak = ORIGIN, calm = false, viewpoint = camera } = options;
    const view = { camera, viewpoint, seconds, calm };
    const { far } = environment;
    this.sky.draw(view, environment, streak);
    this.structures.draw(view, far);
    far.paintLights?.(new FarLights(this.lights, view));
    this.haze.draw(view, far.haze.slice(0, tier.hazeLayers));
    this.weather.draw(view, streak, tier.weather);
  }
}
