// Draws any cabinet game: one upright field, as large as the screen allows, over a scrolling sky.

import type { DrawingSet } from '@assets/sprites/3d/drawing';
import { TICK_SECONDS } from '../sim/ticks';
import type { Point } from '../sim/vector';
import { GameFeel } from '../render/game-feel';
import { PALETTE, type Colour } from '../render/palette';
import { Particles } from '../render/particles';
import { SPRITE_SHAPE } from '../render/shaders/sprite';
import { LAYER_HEIGHT } from '../render/sprites';
import type { Renderer } from '../render/renderer';
import { LABEL_SECONDS, FloatingText } from '../render/floating-text';
import type { ClearArea } from '../render/camera';
import type { Environment } from '../render/scene-theme';

/** Shake is tuned for a field this wide, and scaled for others. */
const SHAKE_REFERENCE_WIDTH = 900;
/** How much of the world below shows across the screen's short side. */
const VIEW_METRES = 700;
const LABEL_PIXELS = 10;

export interface CabinetScenery {
  field: { width: number; height: number };
  /** Asked for in every frame, since its scenery may still be on its way. */
  sky(): Environment;
  /** How fast the stars scroll down. */
  scroll: number;
  rim: Colour;
  drawings: DrawingSet;
}

type Theme = Pick<CabinetScenery, 'sky' | 'rim'>;

/** Returns the scenery of a level, wave or map, from 1. The themes repeat in order. */
export function cycleThemes(
  base: Omit<CabinetScenery, keyof Theme>,
  themes: readonly [Theme, ...Theme[]],
): (level: number) => CabinetScenery {
  return (level) => ({ ...base, ...(themes[(level - 1) % themes.length] ?? themes[0]) });
}

/** The parts of the renderer that a cabinet uses. */
interface CabinetRenderer extends Pick<Renderer, 'camera' | 'models' | 'sprites' | 'setEnvironment' | 'render'> {
  backdrop: Pick<Renderer['backdrop'], 'draw'>;
}

/** What a cabinet's painter is given. */
export interface CabinetPaintContext extends Pick<Renderer, 'camera' | 'models' | 'sprites'> {
  blend: number;
  seconds: number;
}

/** What a cabinet shows its events with. */
export interface CabinetEffects {
  particles: Particles;
  feel: GameFeel;
  text: FloatingText;
}

/** The burst for something of this radius that breaks: sparks, fragments and a ring. */
export function burstApart({ particles, feel }: CabinetEffects, at: Point, radius: number, colour: Colour): void {
  particles.burst(at, { kind: 'spark', colour, count: 12, size: radius * 0.13, speed: radius * 18, seconds: 0.55 });
  particles.burst(at, { kind: 'fragment', colour, count: 5, size: radius * 0.36, speed: radius * 12, seconds: 0.9 });
  particles.burst(at, { kind: 'ring', colour, count: 1, size: radius * 2.4, seconds: 0.3 });
  if (!feel.calm) particles.burst(at, { kind: 'flash', colour, count: 1, size: radius * 2.6, seconds: 0.25 });
}

export class CabinetView {
  readonly effects: CabinetEffects = {
    particles: new Particles(),
    feel: new GameFeel({ shake: true, slowMotion: false }),
    text: new FloatingText(),
  };

  constructor(
    private readonly renderer: CabinetRenderer,
    /** May be replaced between frames, as for a new level. */
    public scenery: CabinetScenery,
  ) {}

  advance(elapsed: number, { density, calm }: { density: number; calm: boolean }): void {
    const { particles, feel, text } = this.effects;
    particles.density = density;
    feel.calm = calm;
    for (const part of [particles, feel, text]) part.advance(elapsed);
  }

  /** Puts the field in the middle of a box on the screen. */
  private positionCamera(box: ClearArea, seconds: number): void {
    const { camera } = this.renderer;
    const { width, height } = this.scenery.field;
    const unitsPerPixel = Math.max(width / (box.right - box.left), height / (box.bottom - box.top));
    const shake = this.effects.feel.shakeOffset(seconds);
    camera.span = unitsPerPixel * Math.min(camera.widthPixels, camera.heightPixels);
    const boxRight = ((box.left + box.right - camera.widthPixels) / 2) * unitsPerPixel;
    const boxDown = ((box.top + box.bottom - camera.heightPixels) / 2) * unitsPerPixel;
    camera.x = width / 2 - boxRight + (shake.x * width) / SHAKE_REFERENCE_WIDTH;
    camera.y = height / 2 + boxDown + (shake.y * width) / SHAKE_REFERENCE_WIDTH;
  }

  private drawField(): void {
    const { sprites, camera } = this.renderer;
    const { field, rim } = this.scenery;
    const { width, height } = field;
    sprites.height = LAYER_HEIGHT.under;
    sprites
      .quad({ x: width / 2, y: height / 2, angle: 0, length: width / 2, width: height / 2 }, SPRITE_SHAPE.pane)
      .tint(PALETTE.night, 0.55);
    const corners = [
      { x: 0, y: 0 },
      { x: 0, y: height },
      { x: width, y: height },
      { x: width, y: 0 },
    ];
    corners.slice(1).forEach((corner, index) => {
      sprites.beam(corners[index] ?? corner, corner, 14 * camera.metresPerPixel).tint(rim, 0.35);
      sprites.beam(corners[index] ?? corner, corner, 2.5 * camera.metresPerPixel).tint(rim, 1.2);
    });
    sprites.height = LAYER_HEIGHT.over;
  }

  /** Without `paint` there is only the sky. A poster is painted straight on it, with no field. */
  draw(box: ClearArea, blend: number, paint?: (context: CabinetPaintContext) => void, poster = false): void {
    const { renderer, scenery } = this;
    const { camera, models, sprites } = renderer;
    const { particles, feel, text } = this.effects;
    const seconds = particles.seconds - TICK_SECONDS * (1 - blend);
    renderer.setEnvironment(scenery.sky(), scenery.drawings);
    this.positionCamera(box, seconds);
    const streak = { x: 0, y: scenery.scroll * 0.03 };
    const viewpoint = { x: 0, y: seconds * scenery.scroll, span: VIEW_METRES };
    renderer.backdrop.draw(camera, seconds, { streak, calm: feel.calm, viewpoint });
    if (paint) {
      if (!poster) this.drawField();
      paint({ camera, models, sprites, blend, seconds });
      particles.draw(renderer, seconds);
      const radius = LABEL_PIXELS * camera.metresPerPixel;
      text.draw(sprites, ({ ageSeconds }) => ({ radius, alpha: Math.min(1, 3 * (1 - ageSeconds / LABEL_SECONDS)) }));
    }
    renderer.render();
  }
}
