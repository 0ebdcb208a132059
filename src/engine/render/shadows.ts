// Soft shadows of solid models. Each is its model's blurred silhouette, so all of them take one draw call.

import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import { Engine } from '@babylonjs/core/Engines/engine.pure';
import type { BakedModel } from './baked-models';
import { createMaterial } from './materials';
import { SILHOUETTE_MARGIN, SILHOUETTE_PIXELS } from './meshes/silhouette';
import { PALETTE } from './palette';
import type { Pose } from './pose';
import { SHADOW_SHADER } from './shaders/atmosphere';
import { Sprites } from './sprites';
import { ThinInstances, type DrawList } from './thin-instances';

const COLUMNS = 20;
const SIDE_PIXELS = COLUMNS * SILHOUETTE_PIXELS;
const DARKNESS = 0.55;

export interface ShadowCaster extends Pick<BakedModel, 'reach' | 'bottom'> {
  /** Its silhouette's place in the atlas. */
  slot: number;
}

export class Shadows {
  /** The way to the key light. */
  lightBearing = 0;
  private readonly pixels = new Uint8Array(SIDE_PIXELS * SIDE_PIXELS);
  private readonly atlas: RawTexture;
  private readonly quads: Sprites;

  constructor(list: DrawList) {
    const { TEXTURE_BILINEAR_SAMPLINGMODE: bilinear, TEXTURETYPE_UNSIGNED_BYTE: bytes } = Engine;
    const { scene } = list;
    this.atlas = RawTexture.CreateRTexture(this.pixels, SIDE_PIXELS, SIDE_PIXELS, scene, false, false, bilinear, bytes);
    this.atlas.anisotropicFilteringLevel = 1;
    const material = createMaterial(scene, 'shadow', SHADOW_SHADER, 'light').setTexture('silhouettes', this.atlas);
    this.quads = new Sprites(new ThinInstances(list, { name: 'shadows', material, layer: 'shadows' }));
  }

  /** Stores silhouettes in the slots from `first` on. */
  store(models: readonly BakedModel[], first: number): void {
    if (first + models.length > COLUMNS * COLUMNS) throw new Error('The atlas of shadows is full.');
    models.forEach(({ silhouette }, index) => {
      const [column, row] = [(first + index) % COLUMNS, Math.floor((first + index) / COLUMNS)];
      for (let line = 0; line < SILHOUETTE_PIXELS; line++) {
        const start = (row * SILHOUETTE_PIXELS + line) * SIDE_PIXELS + column * SILHOUETTE_PIXELS;
        this.pixels.set(silhouette.subarray(line * SILHOUETTE_PIXELS, (line + 1) * SILHOUETTE_PIXELS), start);
      }
    });
    this.atlas.update(this.pixels);
  }

  /** The shadow lies just under its model, so it falls on all that is lower, `offset` away from the light. */
  cast({ slot, reach, bottom }: ShadowCaster, pose: Pose, offset: number): void {
    const { quads, lightBearing } = this;
    const size = pose.radius * reach * SILHOUETTE_MARGIN;
    const [x, y] = [pose.x - Math.cos(lightBearing) * offset, pose.y - Math.sin(lightBearing) * offset];
    const dip = reach * Math.min(1, Math.abs(pose.roll) + Math.abs(pose.pitch));
    quads.height = pose.height + (Math.min(0, bottom) - dip) * pose.radius - 0.05;
    quads.quad({ x, y, angle: pose.heading, length: size, width: size }, 0).tint(PALETTE.night, DARKNESS);
    quads.extras(((slot % COLUMNS) + 0.5) / COLUMNS, (Math.floor(slot / COLUMNS) + 0.5) / COLUMNS, 0.5 / COLUMNS);
  }
}
