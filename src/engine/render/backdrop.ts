// Draws the nebula, stars and planet. Each scrolls with its own parallax, and none scales with the zoom.

import type { Engine } from '@babylonjs/core/Engines/engine.pure';
import type { Effect } from '@babylonjs/core/Materials/effect.pure';
import type { ThinTexture } from '@babylonjs/core/Materials/Textures/thinTexture';
import type { Point } from '../sim/vector';
import { Batch } from './batch';
import type { Camera } from './camera';
import { PLANET_KINDS, PLANET_SHADER, SKY_SHADER } from './shaders/nebula-and-planet';
import { LAYER_HEIGHT, Sprites } from './sprites';
import { Starfield } from './starfield';
import type { Environment, Planet } from './scene-theme';

/** The backdrop's unit is the screen's short side. A layer with a parallax of 1 moves one unit in this many metres. */
const METRES_PER_SIDE = 600;
const CLOUDS_PER_SIDE = 0.3;
const PARALLAX = { clouds: 0.06, planet: 0.11 };
/** The planet never slides further than this from its place, however wide the world. */
const MAX_PLANET_SLIDE = 0.15;
const PLANET_SPIN = 0.0016;

/** How far the planet has moved. It levels off more slowly than tanh, so it still drifts far from the origin. */
function planetSlide(metres: number): number {
  const sides = (metres * PARALLAX.planet) / METRES_PER_SIDE;
  return sides / (1 + Math.abs(sides) / MAX_PLANET_SLIDE);
}

function spritesAtHeight(batch: Batch, height: number): Sprites {
  return Object.assign(new Sprites(batch), { height });
}

export class Backdrop {
  /** From back to front. */
  readonly batches: readonly Batch[];
  private readonly stars: Starfield;
  private readonly sky: Sprites;
  private readonly globe: Sprites;

  constructor(
    engine: Engine,
    private readonly clouds: ThinTexture,
    public environment: Environment,
  ) {
    const sky = new Batch(engine, { shader: SKY_SHADER, blendMode: 'solid', bind: this.bindSky.bind(this) });
    const planet = new Batch(engine, { shader: PLANET_SHADER, blendMode: 'light', bind: this.bindPlanet.bind(this) });
    this.stars = new Starfield(engine);
    this.batches = [sky, this.stars.batch, planet];
    this.sky = spritesAtHeight(sky, LAYER_HEIGHT.sky - 1);
    this.globe = spritesAtHeight(planet, LAYER_HEIGHT.sky);
  }

  private bindSky(effect: Effect): void {
    const [space, first, second] = this.environment.palette.sky;
    effect.setFloat3('space', ...space).setTexture('clouds', this.clouds);
    effect.setFloat3('firstCloud', ...first).setFloat3('secondCloud', ...second);
  }

  private bindPlanet(effect: Effect): void {
    const { kind, sea, land } = this.environment.palette.planet;
    effect.setInt('kind', PLANET_KINDS[kind].id).setTexture('clouds', this.clouds);
    effect.setFloat3('sea', ...sea).setFloat3('land', ...land);
  }

  /**
   * `streak` is how far the nearest stars smear, in metres. `calm` stills the planet and its weather.
   * `scrolled` moves the stars as if the camera had gone that far up.
   */
  draw(camera: Camera, seconds: number, streak: Point, { calm = false, scrolled = 0 } = {}): void {
    const { cloudOffset, palette } = this.environment;
    const slide = PARALLAX.clouds / METRES_PER_SIDE;
    const [across, up] = [camera.halfWidth / camera.span, camera.halfHeight / camera.span];
    this.sky
      .quad({ x: camera.x, y: camera.y, angle: 0, length: camera.halfWidth, width: camera.halfHeight }, 0)
      .extras(
        cloudOffset.x + camera.x * slide * CLOUDS_PER_SIDE,
        cloudOffset.y + camera.y * slide * CLOUDS_PER_SIDE,
        across * CLOUDS_PER_SIDE,
        up * CLOUDS_PER_SIDE,
      );
    const parallaxOffset = { x: camera.x / METRES_PER_SIDE, y: (camera.y + scrolled) / METRES_PER_SIDE };
    this.stars.draw({ camera, seconds, parallaxOffset, streak });
    this.drawPlanet(palette.planet, camera, calm ? 0 : seconds);
  }

  private drawPlanet({ kind, air, radius, place }: Planet, camera: Camera, seconds: number): void {
    const { reach } = PLANET_KINDS[kind];
    const x = camera.x + camera.halfWidth * place[0] - planetSlide(camera.x) * camera.span;
    const y = camera.y + camera.halfHeight * place[1] - planetSlide(camera.y) * camera.span;
    const size = radius * reach * camera.span;
    this.globe.quad({ x, y, angle: 0, length: size, width: size }, 0, 0.3 + seconds * PLANET_SPIN).tint(air);
    this.globe.extras((1.5 * camera.metresPerPixel) / (radius * camera.span), reach, seconds);
  }
}
