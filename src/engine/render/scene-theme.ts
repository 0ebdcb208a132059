// The data that a game gives the renderer to set a scene: the sky, the planet and the models' paint.

import type { Point } from '../sim/vector';
import type { PaintScheme } from './paint-colours';
import type { Colour } from './palette';

export interface Planet {
  kind: 'living' | 'ocean' | 'ringed' | 'stormy' | 'glass' | 'ice' | 'sun' | 'eclipsed';
  /** The colours of its low ground, its high ground and its atmosphere. */
  sea: Colour;
  land: Colour;
  air: Colour;
  /** As a share of the screen's short side. */
  radius: number;
  /** Offset right and up from the screen's centre, where 1 is the edge. A corner keeps it out of the fighting. */
  place: readonly [number, number];
}

export interface SkyPalette {
  /** The colours of empty space and of the nebula's two clouds. */
  sky: readonly [Colour, Colour, Colour];
  planet: Planet;
}

export interface Environment {
  palette: SkyPalette & PaintScheme;
  /** Which part of the shared cloud texture the sky shows, in texture widths. */
  cloudOffset: Point;
}
