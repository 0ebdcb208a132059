// Draws sheets of cloud between the far scenery and the flight. Each slides at its own depth.

import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.pure';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.pure';
import { halfViewAt, type FarView } from './far-view';
import { createMaterial } from './materials';
import type { Haze } from './scene-theme';
import { HAZE_SHADER } from './shaders/atmosphere';
import { LAYER_HEIGHT, Sprites } from './sprites';
import { ThinInstances, type DrawList } from './thin-instances';

/** The finer of a sheet's two patterns slides over the other at this many textures a second, so its shapes change. */
const CHURN = 0.012;

export class HazeSheets {
  private readonly material: ShaderMaterial;
  private readonly quads: Sprites;

  constructor(list: DrawList, clouds: BaseTexture) {
    this.material = createMaterial(list.scene, 'haze', HAZE_SHADER, 'light').setTexture('clouds', clouds);
    this.quads = new Sprites(new ThinInstances(list, { name: 'haze', material: this.material, layer: 'haze' }));
    this.quads.height = LAYER_HEIGHT.ground + 2;
  }

  draw(view: FarView, sheets: readonly Haze[]): void {
    const { camera, viewpoint, seconds } = view;
    const screen = { x: camera.x, y: camera.y, angle: 0, length: camera.halfWidth, width: camera.halfHeight };
    const axes = sheets.flatMap(({ colour, opacity, cover, veins = 0, depth, metres, bearing, speed }, index) => {
      const [cos, sin] = [Math.cos(bearing), Math.sin(bearing)];
      const toPattern = (x: number, y: number): [number, number] => [
        (x * cos + y * sin) / metres[0],
        (y * cos - x * sin) / metres[1],
      ];
      const [along, across] = toPattern(viewpoint.x, viewpoint.y);
      const half = halfViewAt(view, depth);
      this.quads.quad(screen, cover, veins).tint(colour, opacity);
      this.quads.extras((along - (speed * seconds) / metres[0]) % 1, across % 1, index, (seconds * CHURN) % 1);
      return [...toPattern(half.x, 0), ...toPattern(0, half.y)];
    });
    if (axes.length > 0) this.material.setArray4('axes', axes);
  }
}
