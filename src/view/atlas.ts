// Every shape, in one texture that the hull shader reads its corners from. An instance draws one row of it,
// so any number of kinds of thing take one draw call.

import { Constants } from '@babylonjs/core/Engines/constants';
import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine.pure';
import { ThinTexture } from '@babylonjs/core/Materials/Textures/thinTexture';
import { ATLAS } from './shaders/hull';
import type { Facets } from './shapes/facets';

const { TEXTUREFORMAT_RGBA: RGBA, TEXTURE_NEAREST_SAMPLINGMODE: NEAREST, TEXTURETYPE_FLOAT: FLOAT } = Constants;
const ROW_FIGURES = ATLAS.width * 4;

export interface Rows {
  first: number;
  end: number;
}

export class Atlas {
  readonly texture: ThinTexture;
  private readonly figures = new Float32Array(ROW_FIGURES * ATLAS.rows);

  constructor(private readonly engine: AbstractEngine) {
    this.texture = new ThinTexture(
      engine.createRawTexture(null, ATLAS.width, ATLAS.rows, RGBA, false, false, NEAREST, null, FLOAT),
    );
  }

  /** The rest of its last row is left as triangles of no size. */
  write({ figures }: Facets, first: number): Rows {
    const end = first + Math.ceil(figures.length / ROW_FIGURES);
    this.figures.fill(0, first * ROW_FIGURES, end * ROW_FIGURES).set(figures, first * ROW_FIGURES);
    return { first, end };
  }

  upload(): void {
    this.engine.updateRawTexture(this.texture.getInternalTexture(), this.figures, RGBA, false, null, FLOAT, false);
  }
}
