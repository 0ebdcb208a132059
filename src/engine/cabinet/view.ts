// Draws any cabinet game: one upright field, as large as the screen allows, high over a world that slides by.

import type { DrawingSet } from '@assets/sprites/3d/drawing';
import { clamp } from '../sim/maths';
import { memoised } from '../sim/memoise';
import { TICK_SECONDS } from '../sim/ticks';
import { ORIGIN } from '../sim/vector';
import type { ClearArea } from '../render/camera';
import { LABEL_SECONDS } from '../render/floating-text';
import type { MeshSet } from '../render/meshes/triangle-mesh';
import type { Renderer } from '../render/renderer';
import type { Environment } from '../render/scene-theme';
import { CabinetEffects } from './effects';

/** Shake is tuned for a field this wide, and scaled for others. */
const SHAKE_REFERENCE_WIDTH = 900;
/** How much of the world below shows across the screen's short side, on a phone and at most. */
const VIEW_METRES = { perPixel: 1.8, least: 700, most: 1100 };
/** The way over a world is laid to cross its landmark this long after arriving. */
const LANDMARK_SECONDS = 12;
/** A new world rushes in from this far ahead, and slows at this rate. */
const ARRIVAL = { metres: 900, perSecond: 2.6 };
const STREAK_SECONDS = 0.05;
const LABEL_PIXELS = 10;
const NO_BORDER = { side: 0, top: 0, bottom: 0 };

export interface CabinetScenery {
  field: { width: number; height: number };
  /** How much of the structure round the field is always on the screen, in the field's units. */
  border?: typeof NO_BORDER;
  /** Asked for in every frame, since its scenery may still be on its way. */
  sky(): Environment;
  /** How fast the world slides down the screen, in metres a second. */
  scroll: number;
  drawings: DrawingSet;
  /** Builds the models of the walls and decks. They are loaded with the world, and again if this is another function. */
  buildStructure?: () => MeshSet;
}

/** The theme of a level, wave or map, from 1. The themes repeat in order. */
export function themeAt<Themes extends readonly [unknown, ...unknown[]]>(
  themes: Themes,
  level: number,
): Themes[number] {
  return themes[(level - 1) % themes.length] ?? themes[0];
}

// Memoised, because the renderer tells environments apart by identity.
const withStructure = memoised((buildStructure: () => MeshSet) =>
  memoised((world: Environment): Environment => ({
    ...world,
    buildModels() {
      const models = world.buildModels();
      return { ...models, solid: { ...models.solid, ...buildStructure() } };
    },
  })),
);

/** The parts of the renderer that a cabinet uses. */
type CabinetRenderer = Pick<Renderer, 'camera' | 'models' | 'sprites' | 'setEnvironment' | 'bend' | 'render'> & {
  backdrop: Pick<Renderer['backdrop'], 'draw'>;
};

/** What a cabinet's painter is given. */
export interface CabinetPaintContext extends Pick<Renderer, 'camera' | 'models' | 'sprites'> {
  blend: number;
  seconds: number;
}

export class CabinetView {
  readonly effects = new CabinetEffects();
  /** When the view moved on to this world. Undefined over the first. */
  private arrivedSeconds: number | undefined;

  constructor(
    private readonly renderer: CabinetRenderer,
    private scenery: CabinetScenery,
  ) {}

  /** Returns whether it has another `sky`, and so is another world, as for a new level. */
  setScenery(scenery: CabinetScenery): boolean {
    const arrived = scenery.sky !== this.scenery.sky;
    if (arrived) this.arrivedSeconds = this.effects.particles.seconds;
    this.scenery = scenery;
    return arrived;
  }

  /** Puts the field and its border in the middle of a box on the screen. */
  private positionCamera(box: ClearArea, seconds: number): void {
    const { camera } = this.renderer;
    const { field, border = NO_BORDER } = this.scenery;
    const [width, height] = [field.width + 2 * border.side, field.height + border.top + border.bottom];
    const unitsPerPixel = Math.max(width / (box.right - box.left), height / (box.bottom - box.top));
    const shake = this.effects.feel.shakeOffset(seconds);
    camera.span = unitsPerPixel * Math.min(camera.widthPixels, camera.heightPixels);
    const boxRight = ((box.left + box.right - camera.widthPixels) / 2) * unitsPerPixel;
    const boxDown = ((box.top + box.bottom - camera.heightPixels) / 2) * unitsPerPixel;
    camera.x = field.width / 2 - boxRight + (shake.x * width) / SHAKE_REFERENCE_WIDTH;
    camera.y = height / 2 - border.bottom + boxDown + (shake.y * width) / SHAKE_REFERENCE_WIDTH;
  }

  private drawWorld({ far }: Environment, seconds: number): void {
    const { camera, backdrop } = this.renderer;
    const { scroll } = this.scenery;
    const { calm } = this.effects.feel;
    const age = seconds - (this.arrivedSeconds ?? 0);
    const rushing = this.arrivedSeconds !== undefined && !calm;
    const metresToGo = rushing ? ARRIVAL.metres * Math.exp(-ARRIVAL.perSecond * age) : 0;
    const { x, y } = far.landmark ?? ORIGIN;
    const metres = Math.min(camera.widthPixels, camera.heightPixels) * VIEW_METRES.perPixel;
    const span = clamp(metres, VIEW_METRES.least, VIEW_METRES.most);
    const viewpoint = { x, y: y + (age - LANDMARK_SECONDS) * scroll - metresToGo, span };
    const streak = { x: 0, y: (scroll + metresToGo * ARRIVAL.perSecond) * STREAK_SECONDS };
    backdrop.draw(camera, seconds, { streak, calm, viewpoint });
  }

  /** Without `paint` there is only the world. */
  draw(box: ClearArea, blend: number, paint?: (context: CabinetPaintContext) => void): void {
    const { renderer, scenery, effects } = this;
    const { camera, models, sprites } = renderer;
    const seconds = effects.particles.seconds - TICK_SECONDS * (1 - blend);
    const world = scenery.sky();
    const { buildStructure, drawings } = scenery;
    renderer.setEnvironment(buildStructure ? withStructure(buildStructure)(world) : world, drawings);
    this.positionCamera(box, seconds);
    this.drawWorld(world, seconds);
    if (paint) {
      paint({ camera, models, sprites, blend, seconds });
      effects.particles.draw(renderer, seconds);
      effects.drawLightsAndWaves(renderer, seconds);
      const radius = LABEL_PIXELS * camera.metresPerPixel;
      effects.text.draw(sprites, ({ ageSeconds }) => ({
        radius,
        alpha: Math.min(1, 3 * (1 - ageSeconds / LABEL_SECONDS)),
      }));
    }
    renderer.render();
  }
}
