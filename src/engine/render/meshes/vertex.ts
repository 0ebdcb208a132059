// Points and directions in three dimensions, for building meshes.

/** Right, up the screen, and toward the viewer. */
export type Vertex = readonly [number, number, number];

export type Triangle = readonly [Vertex, Vertex, Vertex];

export function scaled([x, y, z]: Vertex, size: number): Vertex {
  return [x * size, y * size, z * size];
}

export function dot(a: Vertex, b: Vertex): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function cross(a: Vertex, b: Vertex): Vertex {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

export function difference(a: Vertex, b: Vertex): Vertex {
  return [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
}

export function vectorSum(...parts: readonly Vertex[]): Vertex {
  return parts.reduce((a, b): Vertex => [a[0] + b[0], a[1] + b[1], a[2] + b[2]]);
}

/** The mean direction of some vectors, of length 1. It is straight up if they cancel out. */
export function meanDirection(...parts: readonly Vertex[]): Vertex {
  const sum = vectorSum(...parts);
  const length = Math.sqrt(dot(sum, sum));
  return length === 0 ? [0, 0, 1] : scaled(sum, 1 / length);
}

/** Angles are in radians. A thing rolls about x, then pitches its nose down, then turns to its heading. */
export interface Rotation {
  heading?: number;
  pitch?: number;
  roll?: number;
}

export function rotatorOf({ heading = 0, pitch = 0, roll = 0 }: Rotation): (vertex: Vertex) => Vertex {
  const [cosH, sinH] = [Math.cos(heading), Math.sin(heading)];
  const [cosP, sinP] = [Math.cos(pitch), Math.sin(pitch)];
  const [cosR, sinR] = [Math.cos(roll), Math.sin(roll)];
  return ([x, y, z]) => {
    const [across, up] = [y * cosR - z * sinR, y * sinR + z * cosR];
    const along = x * cosP + up * sinP;
    return [along * cosH - across * sinH, along * sinH + across * cosH, up * cosP - x * sinP];
  };
}
