// Shows any cabinet: one upright field, as large as the screen allows, over the same sky as the space game.

import type { Drawing } from '../../assets/sprites/3d/drawing';
import type { Colour } from '../content/looks';
import { worldAt } from '../content/worlds';
import { TICK_SECONDS } from '../core/time';
import type { Circle, Point } from '../core/vector';
import { Feel } from './feel';
import type { Clearing } from './flight/marks';
import type { Pose } from './models';
import { INK } from './palette';
import { Particles } from './particles';
import { SHAPE } from './shaders/sprite';
import { HEIGHT } from './sprites';
import type { Stage } from './stage';
import { LABEL_SECONDS, WorldText } from './world-text';

/** Shake is measured for a field this wide. */
const SHAKEN_WIDTH = 900;
const LABEL_PIXELS = 10;

export interface Scenery {
  field: { width: number; height: number };
  /** The world whose sky it borrows. */
  sky: number;
  /** How fast the stars scroll down. */
  scroll: number;
  rim: Colour;
  drawings: Readonly<Record<string, Drawing>>;
}

/** As much of the stage as a cabinet uses. */
interface Boards extends Pick<Stage, 'lens' | 'models' | 'sprites' | 'dress' | 'render'> {
  backdrop: Pick<Stage['backdrop'], 'draw'>;
}

/** What a cabinet's painter is given. */
export interface Canvas extends Pick<Stage, 'lens' | 'models' | 'sprites'> {
  blend: number;
  seconds: number;
}

/** What a cabinet shows its events with. */
export interface Sparkle {
  particles: Particles;
  feel: Feel;
  text: WorldText;
}

/** A drawing as it is drawn, nose up. */
export function upright(
  { x, y, radius }: Circle,
  { heading = Math.PI / 2, roll = 0, pitch = 0, height = 0 }: Partial<Pose> = {},
): Pose {
  return { x, y, radius, heading, roll, pitch, height };
}

/** Sparks, pieces and a ring, sized by what broke. */
export function burstApart({ particles, feel }: Sparkle, at: Point, radius: number, colour: Colour): void {
  particles.burst(at, { kind: 'spark', colour, count: 12, size: radius * 0.13, speed: radius * 18, seconds: 0.55 });
  particles.burst(at, { kind: 'fragment', colour, count: 5, size: radius * 0.36, speed: radius * 12, seconds: 0.9 });
  particles.burst(at, { kind: 'ring', colour, count: 1, size: radius * 2.4, seconds: 0.3 });
  if (!feel.calm) particles.burst(at, { kind: 'flash', colour, count: 1, size: radius * 2.6, seconds: 0.25 });
}

export class CabinetView {
  readonly sparkle: Sparkle = {
    particles: new Particles(),
    feel: new Feel({ shake: true, slowMotion: false }),
    text: new WorldText(),
  };

  constructor(
    private readonly stage: Boards,
    /** It may be changed between frames, as for a new level. */
    public scenery: Scenery,
  ) {}

  advance(elapsed: number, { density, calm }: { density: number; calm: boolean }): void {
    const { particles, feel, text } = this.sparkle;
    particles.density = density;
    feel.calm = calm;
    for (const part of [particles, feel, text]) part.advance(elapsed);
  }

  /** Puts the field in the middle of a box on the screen. */
  private aim(box: Clearing, seconds: number): void {
    const { lens } = this.stage;
    const { width, height } = this.scenery.field;
    const unitsPerPixel = Math.max(width / (box.right - box.left), height / (box.bottom - box.top));
    const shake = this.sparkle.feel.offset(seconds);
    lens.span = unitsPerPixel * Math.min(lens.widthPixels, lens.heightPixels);
    lens.x =
      width / 2 - ((box.left + box.right - lens.widthPixels) / 2) * unitsPerPixel + (shake.x * width) / SHAKEN_WIDTH;
    lens.y =
      height / 2 + ((box.top + box.bottom - lens.heightPixels) / 2) * unitsPerPixel + (shake.y * width) / SHAKEN_WIDTH;
  }

  private drawField(): void {
    const { sprites, lens } = this.stage;
    const {
      field: { width, height },
      rim,
    } = this.scenery;
    sprites.height = HEIGHT.under;
    sprites
      .quad({ x: width / 2, y: height / 2, angle: 0, length: width / 2, width: height / 2 }, SHAPE.pane)
      .tint(INK.night, 0.55);
    const corners = [
      { x: 0, y: 0 },
      { x: 0, y: height },
      { x: width, y: height },
      { x: width, y: 0 },
    ];
    corners.slice(1).forEach((corner, index) => {
      sprites.beam(corners[index] ?? corner, corner, 14 * lens.metresPerPixel).tint(rim, 0.35);
      sprites.beam(corners[index] ?? corner, corner, 2.5 * lens.metresPerPixel).tint(rim, 1.2);
    });
    sprites.height = HEIGHT.over;
  }

  /** Without `paint` there is only the sky. A poster is painted straight on it, with no field. */
  draw(box: Clearing, blend: number, paint?: (canvas: Canvas) => void, poster = false): void {
    const { stage, scenery } = this;
    const { lens, models, sprites } = stage;
    const { particles, feel, text } = this.sparkle;
    const seconds = particles.seconds - TICK_SECONDS * (1 - blend);
    stage.dress(worldAt(scenery.sky), scenery.drawings);
    this.aim(box, seconds);
    stage.backdrop.draw(
      lens,
      seconds,
      { x: 0, y: scenery.scroll * 0.03 },
      { calm: feel.calm, scrolled: seconds * scenery.scroll },
    );
    if (paint) {
      if (!poster) this.drawField();
      paint({ lens, models, sprites, blend, seconds });
      models.light(particles.draw(stage, seconds));
      for (const label of text.labels) {
        sprites.text(
          { x: label.x, y: label.y, radius: LABEL_PIXELS * (label.size ?? 1) * lens.metresPerPixel },
          label.wording,
          label.colour,
          Math.min(1, 3 * (1 - label.ageSeconds / LABEL_SECONDS)),
        );
      }
    }
    stage.render();
  }
}
