import { PAINT_NAMES, type Finish, type PaintName } from '../paint-colours';
import { PALETTE, type Colour } from '../palette';
import { cross, difference, dot, meanDirection, rotatorOf, scaled } from './vertex';
import type { Rotation, Triangle, Vertex } from './vertex';

/** A named paint, whose colour may change with the scene, or a fixed colour, which may vary from corner to corner. */
export type Coat = PaintName | { finish: Finish; colour: Colour | ((corner: Vertex) => Colour) };

/** Where one mesh goes in another. It is scaled, then rotated, then moved. Scales must be positive. */
export interface Placement extends Rotation {
  at?: Vertex;
  scale?: number | Vertex;
}

export type Extent = Record<'reach' | 'bottom' | 'top', number>;

export type MeshSet = Readonly<Record<string, TriangleMesh>>;

/** A mesh as plain numbers, with three vertices to each triangle. It needs no Babylon. */
export class TriangleMesh {
  readonly positions: number[] = [];
  readonly normals: number[] = [];
  /** Four numbers a vertex: a colour that multiplies its paint, and the paint's index. */
  readonly paints: number[] = [];

  get vertexCount(): number {
    return this.positions.length / 3;
  }

  /** Corners go anticlockwise, seen from outside. Without `normals` the face is flat. */
  addTriangle(corners: Triangle, coat: Coat, shade = 1, normals?: Triangle): this {
    const normal = cross(difference(corners[1], corners[0]), difference(corners[2], corners[0]));
    const area = Math.sqrt(dot(normal, normal));
    if (area === 0) return this;
    const flat = scaled(normal, 1 / area);
    const { finish, colour } = typeof coat === 'string' ? { finish: coat, colour: PALETTE.white } : coat;
    const paint = PAINT_NAMES.indexOf(finish);
    corners.forEach((corner, index) => {
      const [red, green, blue] = typeof colour === 'function' ? colour(corner) : colour;
      const [x, y, z] = normals?.[index] ?? flat;
      this.positions.push(corner[0], corner[1], corner[2]);
      this.normals.push(x, y, z);
      this.paints.push(red * shade, green * shade, blue * shade, paint);
    });
    return this;
  }

  /** Adds a copy of another mesh. */
  add(part: TriangleMesh, placement: Placement = {}): this {
    const { at = [0, 0, 0], scale = 1 } = placement;
    const [wide, deep, tall] = typeof scale === 'number' ? [scale, scale, scale] : scale;
    const rotate = rotatorOf(placement);
    for (let index = 0; index < part.vertexCount; index++) {
      const [x, y, z] = vertexIn(part.positions, index);
      const [right, up, out] = vertexIn(part.normals, index);
      const turned = rotate([x * wide, y * deep, z * tall]);
      this.positions.push(turned[0] + at[0], turned[1] + at[1], turned[2] + at[2]);
      this.normals.push(...meanDirection(rotate([right / wide, up / deep, out / tall])));
    }
    for (const number of part.paints) this.paints.push(number);
    return this;
  }

  triangleAt(index: number): Triangle {
    const { positions } = this;
    return [vertexIn(positions, index * 3), vertexIn(positions, index * 3 + 1), vertexIn(positions, index * 3 + 2)];
  }

  /** The same shape in one coat. */
  recoated(coat: Coat): TriangleMesh {
    const copy = new TriangleMesh();
    for (let index = 0; index < this.vertexCount / 3; index++) copy.addTriangle(this.triangleAt(index), coat);
    return copy;
  }

  /** How far it reaches from its origin across the plane of flight, and its lowest and highest points. */
  measure(): Extent {
    let [squared, bottom, top] = [0, Infinity, -Infinity];
    for (let index = 0; index < this.vertexCount; index++) {
      const [x, y, z] = vertexIn(this.positions, index);
      squared = Math.max(squared, x * x + y * y);
      bottom = Math.min(bottom, z);
      top = Math.max(top, z);
    }
    return { reach: Math.sqrt(squared), bottom, top };
  }
}

function vertexIn(numbers: readonly number[], index: number): Vertex {
  return [numbers[index * 3] ?? 0, numbers[index * 3 + 1] ?? 0, numbers[index * 3 + 2] ?? 0];
}
