// Every shape, in one texture that the hull shader reads its corners from. An instance draws one row of it,
// so any number of kinds of thing take one draw call.

import { Constants } from '@babylonjs/core/Engines/constants';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import type { Scene } from '@babylonjs/core/scene.pure';
import { ATLAS } from './shaders/hull';
import type { Facets } from './shapes/facets';

const ROW_FIGURES = ATLAS.width * 4;

export interface Rows {
  first: number;
  end: number;
}

export class Atlas {
  readonly texture: RawTexture;
  private readonly figures = new Float32Array(ROW_FIGURES * ATLAS.rows);

  constructor(scene: Scene) {
    const { TEXTURE_NEAREST_SAMPLINGMODE, TEXTURETYPE_FLOAT } = Constants;
    this.texture = RawTexture.CreateRGBATexture(
      this.figures,
      ATLAS.width,
      ATLAS.rows,
      scene,
      false,
      false,
      TEXTURE_NEAREST_SAMPLINGMODE,
      TEXTURETYPE_FLOAT,
    );
  }

  /** The rest of its last row is left as triangles of no size. */
  write({ figures }: Facets, first: number): Rows {
    const end = first + Math.ceil(figures.length / ROW_FIGURES);
    this.figures.fill(0, first * ROW_FIGURES, end * ROW_FIGURES).set(figures, first * ROW_FIGURES);
    return { first, end };
  }

  upload(): void {
    this.texture.update(this.figures);
  }
}
