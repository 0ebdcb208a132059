// Draws the nebula, stars and planet. Each scrolls with its own parallax, and none scales with the zoom.

import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.pure';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.pure';
import { TURN } from '../sim/maths';
import type { Point } from '../sim/vector';
import { METRES_PER_SIDE, type FarView } from './far-view';
import { createMaterial } from './materials';
import { MoteField } from './mote-field';
import type { Environment, Motes } from './scene-theme';
import { SKY_SHADER } from './shaders/nebula';
import { PLANET_KINDS } from './shaders/planets';
import { LAYER_HEIGHT, Sprites } from './sprites';
import { ThinInstances, type DrawList } from './thin-instances';

const CLOUDS_PER_SIDE = 0.3;
const PARALLAX = { clouds: 0.06, planet: 0.11 };
/** The planet never slides further than this from its place, however wide the world. */
const MAX_PLANET_SLIDE = 0.5;
const PLANET_SPIN = 0.0016;
/** The planet's shader lights it from here, so its quad is turned to face the world's key light. */
const PLANET_LIGHT_BEARING = (TURN * 3) / 8;

const STARS: Motes = {
  shape: 'dot',
  count: 620,
  colours: [
    [0.7, 0.82, 1],
    [0.9, 0.93, 1],
    [1, 0.87, 0.74],
  ],
  alpha: 0.85,
  size: [0.0036, 0.007],
  parallax: [0.02, 0.1],
  twinkle: 0.45,
};

/** How far the planet has moved. It levels off more slowly than tanh, so it still drifts far from the origin. */
function planetSlide(metres: number): number {
  const sides = (metres * PARALLAX.planet) / METRES_PER_SIDE;
  return sides / (1 + Math.abs(sides) / MAX_PLANET_SLIDE);
}

export class Sky {
  private readonly nebulaMaterial: ShaderMaterial;
  private readonly planetMaterials = new Map<string, ShaderMaterial>();
  private readonly planet: ThinInstances;
  private readonly stars: MoteField;
  private readonly nebula: Sprites;
  private readonly globe: Sprites;

  constructor(list: DrawList, clouds: BaseTexture) {
    const nebula = createMaterial(list.scene, 'nebula', SKY_SHADER, 'solid').setTexture('clouds', clouds);
    this.nebulaMaterial = nebula;
    for (const [kind, shader] of Object.entries(PLANET_KINDS))
      this.planetMaterials.set(kind, createMaterial(list.scene, kind, shader, 'light').setTexture('clouds', clouds));
    this.nebula = new Sprites(new ThinInstances(list, { name: 'nebula', material: nebula }));
    this.nebula.height = LAYER_HEIGHT.sky - 1;
    // Its material comes with the environment.
    this.planet = new ThinInstances(list, { name: 'planet', material: null, layer: 'planet' });
    this.globe = new Sprites(this.planet);
    this.globe.height = LAYER_HEIGHT.sky;
    this.stars = new MoteField(list, 'stars', LAYER_HEIGHT.sky);
    this.stars.load([STARS]);
  }

  setEnvironment({ palette: { sky, planet } }: Environment): void {
    const [space, first, second] = sky;
    this.nebulaMaterial.setArray3('space', [...space]);
    this.nebulaMaterial.setArray3('firstCloud', [...first]).setArray3('secondCloud', [...second]);
    const material = this.planetMaterials.get(planet.kind);
    this.planet.mesh.material = material?.setArray3('sea', [...planet.sea]).setArray3('land', [...planet.land]) ?? null;
  }

  draw(view: FarView, environment: Environment, streak: Point): void {
    const { camera, viewpoint } = view;
    const { x, y } = environment.cloudOffset;
    const slide = (PARALLAX.clouds / METRES_PER_SIDE) * CLOUDS_PER_SIDE;
    const zoom = CLOUDS_PER_SIDE / camera.span;
    this.nebula
      .quad({ x: camera.x, y: camera.y, angle: 0, length: camera.halfWidth, width: camera.halfHeight }, 0)
      .extras(x + viewpoint.x * slide, y + viewpoint.y * slide, camera.halfWidth * zoom, camera.halfHeight * zoom);
    if (!environment.palette.starless) this.stars.draw(view, streak);
    this.drawPlanet(view, environment);
  }

  private drawPlanet({ camera, viewpoint, seconds, calm }: FarView, { palette, lighting }: Environment): void {
    const { kind, air, radius, place } = palette.planet;
    const { reach } = PLANET_KINDS[kind];
    const time = calm ? 0 : seconds;
    const x = camera.x + camera.halfWidth * place[0] - planetSlide(viewpoint.x) * camera.span;
    const y = camera.y + camera.halfHeight * place[1] - planetSlide(viewpoint.y) * camera.span;
    const size = radius * reach * camera.span;
    const angle = lighting.bearing - PLANET_LIGHT_BEARING;
    this.globe.quad({ x, y, angle, length: size, width: size }, 0, 0.3 + time * PLANET_SPIN).tint(air);
    this.globe.extras((1.5 * camera.metresPerPixel) / (radius * camera.span), reach, time);
  }
}
