// Rasterises meshes for a menu's picture. A landmark has too many triangles for SVG, and they cut through each other.

import type { TriangleMesh } from '../../render/meshes/triangle-mesh';
import { paintMaterialsFor, type PaintScheme } from '../../render/paint-colours';
import { dimColour, mixColours, type Colour } from '../../render/palette';
import { litColour, type Vertex } from './solids';

/** A mesh, and where a point and a direction of it lie in the view. The picture is 2 wide, about its middle. */
export interface StagedMesh {
  mesh: TriangleMesh;
  place: (vertex: Vertex) => Vertex;
  turn: (normal: Vertex) => Vertex;
}

export interface RasterLook {
  scheme: PaintScheme;
  rim: Colour;
  /** Multiplies its paints. */
  shade?: number;
}

/** A corner in pixels, with its depth and its shading: red, green, blue and glow. */
type Corner = { x: number; y: number; near: number; shading: readonly number[] };

const CHANNELS = 4;

/** Shading for each pixel, and how near the viewer it is. */
export class MeshRaster {
  readonly shading: Float32Array;
  readonly nearness: Float32Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.shading = new Float32Array(width * height * CHANNELS);
    this.nearness = new Float32Array(width * height).fill(-Infinity);
  }

  draw({ mesh, place, turn }: StagedMesh, { scheme, rim, shade = 1 }: RasterLook): void {
    const materials = Object.values(paintMaterialsFor(scheme));
    const cornerAt = (index: number, [across, up, near]: Vertex): Corner => {
      const [x = 0, y = 0, z = 0] = mesh.normals.slice(index * 3, index * 3 + 3);
      const [red = 1, green = 1, blue = 1, paint = 0] = mesh.paints.slice(index * 4, index * 4 + 4);
      const { colour = rim, glow = 0 } = materials[paint] ?? {};
      const coat = dimColour([colour[0] * red, colour[1] * green, colour[2] * blue], shade);
      const lit = mixColours(litColour(coat, glow, turn([x, y, z]), rim), coat, glow);
      const half = this.width / 2;
      return { x: half * (1 + across), y: this.height / 2 - half * up, near, shading: [...lit, glow] };
    };
    for (let index = 0; index < mesh.vertexCount; index += 3) {
      const corners = mesh.triangleAt(index / 3);
      const [a, b, c] = [place(corners[0]), place(corners[1]), place(corners[2])];
      const facesViewer = (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0]);
      if (facesViewer) this.fill(cornerAt(index, a), cornerAt(index + 1, b), cornerAt(index + 2, c));
    }
  }

  private fill(a: Corner, b: Corner, c: Corner): void {
    const { width, height, nearness, shading } = this;
    const area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    const [left, right] = [
      Math.max(0, Math.ceil(Math.min(a.x, b.x, c.x))),
      Math.min(width - 1, Math.max(a.x, b.x, c.x)),
    ];
    const bottom = Math.min(height - 1, Math.max(a.y, b.y, c.y));
    for (let y = Math.max(0, Math.ceil(Math.min(a.y, b.y, c.y))); y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const shareA = ((b.x - x) * (c.y - y) - (b.y - y) * (c.x - x)) / area;
        const shareB = ((c.x - x) * (a.y - y) - (c.y - y) * (a.x - x)) / area;
        const shareC = 1 - shareA - shareB;
        if (Math.min(shareA, shareB, shareC) < -1e-6) continue;
        const [pixel, near] = [y * width + x, shareA * a.near + shareB * b.near + shareC * c.near];
        if (near <= (nearness[pixel] ?? 0)) continue;
        nearness[pixel] = near;
        for (let channel = 0; channel < CHANNELS; channel++)
          shading[pixel * CHANNELS + channel] =
            shareA * (a.shading[channel] ?? 0) +
            shareB * (b.shading[channel] ?? 0) +
            shareC * (c.shading[channel] ?? 0);
      }
    }
  }

  /** How bright the brightest tenth of what has been drawn is, leaving out its lamps. */
  highlight(): number {
    const levels: number[] = [];
    for (let pixel = 0; pixel < this.nearness.length; pixel += 37) {
      const [red = 0, green = 0, blue = 0, glow = 0] = this.shading.subarray(pixel * CHANNELS, (pixel + 1) * CHANNELS);
      if (this.nearness[pixel] !== -Infinity && glow < 0.5) levels.push(Math.max(red, green, blue));
    }
    return levels.toSorted((a, b) => b - a)[Math.floor(levels.length / 10)] ?? 1;
  }

  /** Multiplies the light of all that has been drawn. */
  expose(gain: number): void {
    for (let index = 0; index < this.shading.length; index++)
      if (index % CHANNELS !== 3) this.shading[index] = (this.shading[index] ?? 0) * gain;
  }

  /** Red, green, blue and alpha bytes: of everything, or only of what glows. */
  bytes(of: 'all' | 'glow'): Uint8ClampedArray<ArrayBuffer> {
    const bytes = new Uint8ClampedArray(this.shading.length);
    for (let index = 0; index < bytes.length; index++) bytes[index] = (this.shading[index] ?? 0) * 255;
    if (of === 'all')
      this.nearness.forEach((near, pixel) => (bytes[pixel * CHANNELS + 3] = near === -Infinity ? 0 : 255));
    return bytes;
  }
}
