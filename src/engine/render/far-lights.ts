// Draws lamps, beams and lightning among the far scenery. Places are in metres, with negative heights below the flight.

import type { Point } from '../sim/vector';
import { halfViewAt, parallaxAt, type FarView } from './far-view';
import type { Vertex } from './meshes/vertex';
import type { Colour } from './palette';
import type { Sprites } from './sprites';

export class FarLights {
  constructor(
    private readonly quads: Sprites,
    readonly view: FarView,
  ) {}

  /** The camera's units to a metre at a height. */
  private scaleAt(height: number): number {
    return (parallaxAt(-height) * this.view.camera.span) / this.view.viewpoint.span;
  }

  private project([x, y, height]: Vertex): Point {
    const { camera, viewpoint } = this.view;
    const scale = this.scaleAt(height);
    return { x: camera.x + (x - viewpoint.x) * scale, y: camera.y + (y - viewpoint.y) * scale };
  }

  /** `heat` brightens its middle. */
  glow(at: Vertex, radius: number, colour: Colour, { alpha = 1, heat = 0 } = {}): void {
    const [shown, size] = [this.project(at), radius * this.scaleAt(at[2])];
    if (this.view.camera.sees(shown, size)) this.quads.glow(shown, size, heat).tint(colour, alpha);
  }

  /** `taper` is how much it has faded at its far end. */
  beam([from, to]: readonly [Vertex, Vertex], halfWidth: number, colour: Colour, { alpha = 1, taper = 0 } = {}): void {
    const width = halfWidth * this.scaleAt(from[2]);
    this.quads.beam(this.project(from), this.project(to), width, taper).tint(colour, alpha);
  }

  /** Visits each cell of a grid at this depth that is in view or next to it, for lights that fill a world. */
  forEachCell(cellMetres: number, depth: number, visit: (column: number, row: number) => void): void {
    const { x, y } = this.view.viewpoint;
    const half = halfViewAt(this.view, depth);
    const cell = (metres: number): number => Math.round(metres / cellMetres);
    for (let row = cell(y - half.y) - 1; row <= cell(y + half.y) + 1; row++)
      for (let column = cell(x - half.x) - 1; column <= cell(x + half.x) + 1; column++) visit(column, row);
  }
}
