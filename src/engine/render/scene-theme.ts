// The data that a game gives the renderer to set a scene: the sky, the light, and all that lies below the flight.

import type { Point } from '../sim/vector';
import type { FarLights } from './far-lights';
import type { MeshSet } from './meshes/triangle-mesh';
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
  /** Offset right and up from the screen's centre, where 1 is the edge, seen from the middle of the world. */
  place: readonly [number, number];
}

export interface SkyPalette {
  /** The colours of empty space and of the nebula's two clouds. */
  sky: readonly [Colour, Colour, Colour];
  planet: Planet;
  /** For a sky that is itself a glowing surface. */
  starless?: boolean;
}

export interface Lighting {
  /** The way to the key light: anticlockwise from the right, and up from the plane of flight, in radians. */
  bearing: number;
  elevation: number;
  key: Colour;
  /** Lights every face alike. */
  ambient: Colour;
  /** Catches the edges that face away from the key light. */
  rim: Colour;
}

export interface ColourGrade {
  /** Added to the dark parts of the picture. */
  lift: Colour;
  /** Multiplies the picture. */
  gain: Colour;
  /** 1 leaves the colours as they are. */
  saturation: number;
}

/** Far scenery fades into this with depth, which is what tells it from anything solid. */
export interface Fog {
  colour: Colour;
  /** The share of fog at the plane of flight. */
  least: number;
  /** The depth at which nothing but fog is left. */
  depthMetres: number;
}

type Range = readonly [number, number];

/** Copies of a far model over the whole world, at most one to each cell of a grid. */
export interface Scatter {
  /** Each cell takes one of these. */
  models: readonly string[];
  cellMetres: number;
  /** The share of cells that have one. Defaults to all. */
  chance?: number;
  /** How far from its cell's middle one may stand, in cells. Tiles have none. */
  jitter?: number;
  /** Metres below the flight. */
  depth: Range;
  /** Metres to each unit of the model. */
  scale: Range;
  /** Radians, or any right angle. Defaults to any heading. */
  heading?: Range | 'square';
  /** The most that one rolls or pitches, in radians. */
  tilt?: number;
  /** The fastest that one turns, in radians a second. */
  spin?: number;
  /** The whole grid moves at this many metres a second. */
  drift?: Point;
  /** Whether it goes on under the landmark. */
  underLandmark?: boolean;
}

/** A world's one great structure. Its models are built in metres, about its middle. */
export interface GreatLandmark extends Point {
  /** Scatters keep out of this. */
  radius: number;
  depth: number;
  /** Each may turn, in radians a second. */
  parts: readonly { model: string; spin?: number }[];
}

/** A sheet of cloud over the far scenery. */
export interface Haze {
  /** The light that it adds where it is thickest, and how much it hides there of what is under it. */
  colour: Colour;
  opacity: number;
  /** The share of the sky that it covers. */
  cover: number;
  /** From billows, at 0, to thin bright veins, at 1. */
  veins?: number;
  depth: number;
  /** The size of its pattern along and across `bearing`, the way that it drifts at `speed` metres a second. */
  metres: Range;
  bearing: number;
  speed: number;
}

/** A kind of small thing that fills the air. Lengths are in short sides of the screen. */
export interface Motes {
  shape: 'dot' | 'bubble' | 'flake' | 'shard';
  count: number;
  colours: readonly Colour[];
  alpha: number;
  size: Range;
  /** How far each slides with the flight, where 1 keeps pace with the world. The nearer are larger and faster. */
  parallax: Range;
  /** Sides a second, at a parallax of 1. */
  velocity?: Point;
  /** How many times longer than wide it is, along its way. */
  stretch?: number;
  /** How far it wanders from its line. */
  sway?: number;
  /** The fastest that one turns, in radians a second. */
  spin?: number;
  /** From steady, at 0, to going right out, at 1. */
  twinkle?: number;
}

/** What lies between the sky and the flight. */
export interface FarScenery {
  fog: Fog;
  scatters: readonly Scatter[];
  landmark?: GreatLandmark;
  /** At most three. The lower tiers draw only the first, or none. */
  haze: readonly Haze[];
  weather: readonly Motes[];
  /** Draws lamps, beams and lightning among the scenery. */
  paintLights?(lights: FarLights): void;
}

export interface Environment {
  palette: SkyPalette & PaintScheme;
  /** Which part of the shared cloud texture the sky shows, in texture widths. */
  cloudOffset: Point;
  lighting: Lighting;
  grade: ColourGrade;
  far: FarScenery;
  /** Builds the scene's own models: solid ones, faint ones that drift behind the flight, and far ones. */
  buildModels(): { solid: MeshSet; faint: MeshSet; far: MeshSet };
}

/** Plain light, and nothing below the flight. */
export const OPEN_SPACE: Pick<Environment, 'cloudOffset' | 'lighting' | 'grade' | 'far'> = {
  cloudOffset: { x: 0, y: 0 },
  lighting: {
    bearing: 2.34,
    elevation: 0.76,
    key: [1.12, 1.02, 0.88],
    ambient: [0.17, 0.21, 0.34],
    rim: [0.1, 0.3, 0.6],
  },
  grade: { lift: [0, 0, 0], gain: [1, 1, 1], saturation: 1 },
  far: { fog: { colour: [0, 0, 0], least: 1, depthMetres: 1 }, scatters: [], haze: [], weather: [] },
};
