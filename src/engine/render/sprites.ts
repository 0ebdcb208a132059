// Draws everything flat: lights, bars, arrows and text. All are quads in one draw call, painted in call order.

import { length } from '../sim/maths';
import type { Circle, Point } from '../sim/vector';
import type { ThinInstances } from './thin-instances';
import { SPRITE_SHAPE } from './shaders/sprite';
import { GLYPH, type Glyph } from './textures';
import type { Colour } from './palette';

/** Layer heights. Far scenery lies between `deepest` and `ground`. Hulls hide what is `under` them, and the player's hull hides all but `top`. */
export const LAYER_HEIGHT = {
  sky: -990,
  scenery: -900,
  deepest: -830,
  ground: -600,
  weather: -500,
  under: -120,
  over: 300,
  player: 380,
  top: 460,
};

const WHOLE_RING = 4;
const GLYPH_SHARE = GLYPH.cell / GLYPH.side;

/** A quad's centre, direction and half sizes. */
export interface OrientedRect extends Point {
  angle: number;
  length: number;
  width: number;
}

export interface SpriteStyle {
  colour: Colour;
  alpha?: number;
}

export interface RingStyle {
  width: number;
  /** How far the glow reaches inward from the ring. */
  haze?: number;
  ripple?: number;
  direction?: number;
  halfAngle?: number;
}

export function rectBetween(from: Point, to: Point, width: number): OrientedRect {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  return { x: from.x + dx / 2, y: from.y + dy / 2, angle: Math.atan2(dy, dx), length: length(dx, dy) / 2, width };
}

export class Sprites {
  /** The height of what is drawn next. */
  height = LAYER_HEIGHT.over;
  private start = 0;

  constructor(
    private readonly quads: Pick<ThinInstances, 'instanceData' | 'addInstance'>,
    private readonly glyphs: ReadonlyMap<string, Glyph> = new Map(),
  ) {}

  /** Adds a quad, whose `parameter` depends on its shape. `rect` is copied, so a loop can reuse one. */
  quad(rect: OrientedRect, shape: number, parameter = 0): this {
    const start = this.quads.addInstance();
    const { instanceData } = this.quads;
    instanceData[start] = rect.x;
    instanceData[start + 1] = rect.y;
    instanceData[start + 2] = this.height;
    instanceData[start + 3] = rect.angle;
    instanceData[start + 4] = rect.length;
    instanceData[start + 5] = rect.width;
    instanceData[start + 6] = shape;
    instanceData[start + 7] = parameter;
    this.start = start;
    return this;
  }

  tint(colour: Colour, alpha = 1): this {
    const { instanceData } = this.quads;
    instanceData[this.start + 8] = colour[0];
    instanceData[this.start + 9] = colour[1];
    instanceData[this.start + 10] = colour[2];
    instanceData[this.start + 11] = alpha;
    return this;
  }

  extras(first: number, second: number, third = 0, fourth = 0): this {
    const { instanceData } = this.quads;
    instanceData[this.start + 12] = first;
    instanceData[this.start + 13] = second;
    instanceData[this.start + 14] = third;
    instanceData[this.start + 15] = fourth;
    return this;
  }

  private disc({ x, y }: Point, radius: number, angle = 0): OrientedRect {
    return { x, y, angle, length: radius, width: radius };
  }

  /** `heat` is how white the glow's centre is. */
  glow(at: Point, radius: number, heat = 0): this {
    return this.quad(this.disc(at, radius), SPRITE_SHAPE.glow, heat);
  }

  /** A soft pool of darkness. */
  blot(at: Point, radius: number): this {
    return this.quad(this.disc(at, radius), SPRITE_SHAPE.blot);
  }

  /** A teardrop with its head at `at`, trailing back from `angle`. */
  flame(at: Point, angle: number, reach: number, width: number): this {
    const x = at.x - Math.cos(angle) * reach * 0.42;
    const y = at.y - Math.sin(angle) * reach * 0.42;
    return this.quad({ x, y, angle, length: reach / 2, width }, SPRITE_SHAPE.flame, 1);
  }

  /** `taper` is how much the beam has faded at its far end. */
  beam(from: Point, to: Point, width: number, taper = 0): this {
    return this.quad(rectBetween(from, to, width), SPRITE_SHAPE.beam, taper);
  }

  ring(circle: Circle, { width, haze = 0, ripple = 0, direction = 0, halfAngle = WHOLE_RING }: RingStyle): this {
    const disc = this.disc(circle, circle.radius + width, direction);
    return this.quad(disc, SPRITE_SHAPE.ring, width).extras(haze, halfAngle, ripple);
  }

  /** A sector from `circle`'s rim out to `reach`, with bands that move as `phase` does. */
  wedge(circle: Circle, arc: { direction: number; halfAngle: number }, reach: number, phase: number): this {
    const disc = this.disc(circle, reach, arc.direction);
    return this.quad(disc, SPRITE_SHAPE.wedge, circle.radius / reach).extras(0, arc.halfAngle, phase);
  }

  /** A hostile shot: a solid ball in a halo that darkens whatever is behind it. */
  orb(at: Point, radius: number): this {
    return this.quad(this.disc(at, radius / 0.4), SPRITE_SHAPE.orb);
  }

  /** A cloud that is fire while `heat` is high, and smoke after. */
  puff(circle: Circle, heat: number, grain: number): this {
    return this.quad(this.disc(circle, circle.radius, grain), SPRITE_SHAPE.puff, heat).extras(grain, grain * 7);
  }

  /** A cloud of its tint's colour, with no fire in it. */
  smoke(circle: Circle, grain: number): this {
    return this.quad(this.disc(circle, circle.radius, grain), SPRITE_SHAPE.puff).extras(grain, grain * 7, 1);
  }

  /** A black core in a swirl that reaches to `reach`. */
  vortex(core: Circle, reach: number, phase: number): this {
    return this.quad(this.disc(core, reach), SPRITE_SHAPE.vortex, core.radius / reach).extras(phase, 0);
  }

  /** A band round a circle, whose streaks have moved on by `halfTurns`. */
  stream(circle: Circle, halfWidth: number, halfTurns: number): this {
    const outer = circle.radius + halfWidth;
    return this.quad(this.disc(circle, outer), SPRITE_SHAPE.stream, halfWidth / outer).extras(halfTurns, 0);
  }

  /** A marking on the ground, whose chevrons have `slid` so many metres toward `to`. A share of it may be `filled`. */
  lane(from: Point, to: Point, halfWidth: number, { filled = 0, slid = 0 }: { filled?: number; slid?: number }): this {
    return this.quad(rectBetween(from, to, halfWidth), SPRITE_SHAPE.lane, filled).extras(slid, 0);
  }

  /** A shell of light. It hides what is under it by `dark`, and a share of it is torn away on one side. */
  dome(circle: Circle, { dark = 0, tear = 0, direction = 0 } = {}): this {
    return this.quad(this.disc(circle, circle.radius, direction), SPRITE_SHAPE.dome, tear).extras(dark, 0);
  }

  haze(circle: Circle, phase: number): this {
    return this.quad(this.disc(circle, circle.radius), SPRITE_SHAPE.haze).extras(phase, phase * 0.6);
  }

  plate({ x, y }: Point, width: number, height: number): this {
    return this.quad({ x, y, angle: 0, length: width / 2, width: height / 2 }, SPRITE_SHAPE.plate);
  }

  arrow(at: Point, angle: number, size: number): this {
    return this.quad(this.disc(at, size, angle), SPRITE_SHAPE.arrow);
  }

  /** Draws text in capitals, centred on `at`, whose radius is half the line's height. */
  text(at: Circle, text: string, colour: Colour, alpha: number): void {
    const size = at.radius * 2;
    const letters: Glyph[] = [];
    for (const character of text.toUpperCase()) {
      const glyph = this.glyphs.get(character);
      if (glyph) letters.push(glyph);
    }
    let x = at.x - (letters.reduce((sum, { advance }) => sum + advance, 0) * size) / 2;
    for (const { u, v, advance } of letters) {
      this.quad(this.disc({ x: x + (advance * size) / 2, y: at.y }, at.radius), SPRITE_SHAPE.glyph);
      this.tint(colour, alpha).extras(u, v, GLYPH_SHARE, GLYPH_SHARE);
      x += advance * size;
    }
  }
}
