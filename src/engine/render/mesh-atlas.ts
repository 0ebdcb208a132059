// Packs every mesh into one texture, from which the hull shader reads its vertices. An instance draws one row,
// so any number of different meshes take one draw call.

import { Constants } from '@babylonjs/core/Engines/constants';
import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine.pure';
import { ThinTexture } from '@babylonjs/core/Materials/Textures/thinTexture';
import { ATLAS } from './shaders/model';
import type { TriangleMesh } from './meshes/triangle-mesh';

const { TEXTUREFORMAT_RGBA: RGBA, TEXTURE_NEAREST_SAMPLINGMODE: NEAREST, TEXTURETYPE_FLOAT: FLOAT } = Constants;
const FLOATS_PER_ROW = ATLAS.width * 4;

export interface AtlasRows {
  first: number;
  end: number;
}

export class MeshAtlas {
  readonly texture: ThinTexture;
  private readonly vertexData = new Float32Array(FLOATS_PER_ROW * ATLAS.rows);

  constructor(private readonly engine: AbstractEngine) {
    this.texture = new ThinTexture(
      engine.createRawTexture(null, ATLAS.width, ATLAS.rows, RGBA, false, false, NEAREST, null, FLOAT),
    );
  }

  /** Writes a mesh from row `first` on, and pads its last row with empty triangles. */
  write({ vertexData }: TriangleMesh, first: number): AtlasRows {
    const end = first + Math.ceil(vertexData.length / FLOATS_PER_ROW);
    this.vertexData.fill(0, first * FLOATS_PER_ROW, end * FLOATS_PER_ROW).set(vertexData, first * FLOATS_PER_ROW);
    return { first, end };
  }

  upload(): void {
    this.engine.updateRawTexture(this.texture.getInternalTexture(), this.vertexData, RGBA, false, null, FLOAT, false);
  }
}
