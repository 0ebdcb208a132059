import { PAINT_NAMES, type Finish, type PaintName } from '../paint-colours';
import { PALETTE, type Colour } from '../palette';
import { cross, difference, dot, rotatorOf, scaled } from './vertex';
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
      const tone = typeof colour === 'function' ? colour(corner) : colour;
      const facing = normals?.[index] ?? flat;
      this.positions.push(corner[0], corner[1], corner[2]);
      this.normals.push(facing[0], facing[1], facing[2]);
      this.paints.push(tone[0] * shade, tone[1] * shade, tone[2] * shade, paint);
    });
    return this;
  }

  /** Adds a copy of another mesh. */
  add(part: TriangleMesh, placement: Placement = {}): this {
    const { at = [0, 0, 0], scale = 1 } = placement;
    const [wide, deep, tall] = typeof scale === 'number' ? [scale, scale, scale] : scale;
    const rotate = rotatorOf(placement);
    const axesOf = (x: number, y: number, z: number): Triangle => [
      rotate([x, 0, 0]),
      rotate([0, y, 0]),
      rotate([0, 0, z]),
    ];
    pushTransformed(this.positions, part.positions, axesOf(wide, deep, tall), at);
    pushTransformed(this.normals, part.normals, axesOf(1 / wide, 1 / deep, 1 / tall));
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

/** Without an `origin` the vectors are directions, and are kept at length 1. Plain numbers, since scenery is built of many. */
function pushTransformed(into: number[], from: readonly number[], [a, b, c]: Triangle, origin?: Vertex): void {
  for (let at = 0; at < from.length; at += 3) {
    const u = from[at] ?? 0;
    const v = from[at + 1] ?? 0;
    const w = from[at + 2] ?? 0;
    const x = a[0] * u + b[0] * v + c[0] * w;
    const y = a[1] * u + b[1] * v + c[1] * w;
    const z = a[2] * u + b[2] * v + c[2] * w;
    if (origin) into.push(x + origin[0], y + origin[1], z + origin[2]);
    else {
      const length = Math.sqrt(x * x + y * y + z * z);
      into.push(x / length, y / length, z / length);
    }
  }
}

function vertexIn(numbers: readonly number[], index: number): Vertex {
  return [numbers[index * 3] ?? 0, numbers[index * 3 + 1] ?? 0, numbers[index * 3 + 2] ?? 0];
}
