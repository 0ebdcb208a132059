/** Across and along the keel; the nose points up. */
export type DrawingPoint = readonly [number, number];

export type Paint =
  // These three are the player's ship's, and follow its livery.
  | 'hull'
  | 'trim'
  | 'lights'
  | 'white'
  | 'steel'
  | 'iron'
  | 'pitch'
  | 'sand'
  | 'clay'
  | 'navy'
  | 'brass'
  | 'rust'
  | 'livery'
  | 'shade'
  | 'ember'
  | 'plum'
  | 'glass'
  | 'cyan'
  | 'lamp'
  | 'eye'
  | 'rose'
  | 'accent'
  | 'frost'
  | 'green';

/** An outline that becomes a slab with a bevelled top and a dark rim. */
export type DrawingPart = {
  base: number;
  height: number;
  bevel: number;
  paint: Paint;
  /** Repeats it evenly round the centre. */
  turns?: number;
} & (
  | { /** The right half of an outline that crosses the keel. */ keel: readonly DrawingPoint[] }
  | { /** An outline on the right, mirrored on the left. */ pair: readonly DrawingPoint[] }
  | { /** An outline with no mirror image. */ lone: readonly DrawingPoint[] }
);

export interface Drawing {
  /** The length in the drawing that matches the body's radius. Tips may reach a little past it. */
  radius: number;
  parts: readonly DrawingPart[];
  /** Where flames leave it, each mirrored: across, along, and width. */
  engines?: readonly (readonly [number, number, number])[];
  /** Where fitted guns sit, in the order that they are fitted: across, along, and height. */
  mounts?: readonly (readonly [number, number, number])[];
}

export type DrawingSet = Readonly<Record<string, Drawing>>;
