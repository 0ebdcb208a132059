// Outlines too regular to list corner by corner. Bearings are in degrees, clockwise from the nose.

import type { DrawingPoint } from './drawing';

const DEGREES_PER_FACET = 12;

function pointAtBearing(distance: number, bearing: number): DrawingPoint {
  const angle = (bearing * Math.PI) / 180;
  return [distance * Math.sin(angle), distance * Math.cos(angle)];
}

/** A regular polygon with a flat side toward the nose. */
export function disc(radius: number, sides: number, [across, along]: DrawingPoint = [0, 0]): DrawingPoint[] {
  return Array.from({ length: sides }, (_, side) => {
    const [x, y] = pointAtBearing(radius, (360 * (side + 0.5)) / sides);
    return [across + x, along + y];
  });
}

/** An oblong between two opposite corners. */
export function box(left: number, top: number, right: number, bottom: number): DrawingPoint[] {
  return [[left, top], [right, top], [right, bottom], [left, bottom]];
}

/** A piece of a ring, between two radii and two bearings. */
export function arc(inner: number, outer: number, from: number, to: number): DrawingPoint[] {
  const facets = Math.ceil((to - from) / DEGREES_PER_FACET);
  const bearings = Array.from({ length: facets + 1 }, (_, facet) => from + ((to - from) * facet) / facets);
  return [...bearings.map((bearing) => pointAtBearing(outer, bearing)), ...bearings.toReversed().map((bearing) => pointAtBearing(inner, bearing))];
}

/** An outline swung round the centre, so that repeated parts can sit between each other. */
export function rotateOutline(bearing: number, outline: readonly DrawingPoint[]): DrawingPoint[] {
  const [sin, cos] = pointAtBearing(1, bearing);
  return outline.map(([x, y]) => [x * cos + y * sin, y * cos - x * sin]);
}

/** A toothed wheel. `rake` slants its teeth, as a share of their spacing, which makes a saw of a cog. */
export function cog(inner: number, outer: number, teeth: number, rake = 0): DrawingPoint[] {
  const pitch = 360 / teeth;
  return Array.from({ length: teeth }, (_, tooth) => [
    pointAtBearing(inner, pitch * (tooth - 0.4)),
    pointAtBearing(outer, pitch * (tooth + rake)),
    pointAtBearing(inner, pitch * (tooth + 0.4)),
  ]).flat();
}
