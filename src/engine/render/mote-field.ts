// A field of stars, or of weather. Its motes are uploaded once, and their shader moves, wraps and twinkles them.

import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.pure';
import { Vector3, Vector4 } from '@babylonjs/core/Maths/math.vector.pure';
import { createDice, pick, roll } from '../sim/dice';
import { lerp, TURN } from '../sim/maths';
import { ORIGIN, type Point } from '../sim/vector';
import { METRES_PER_SIDE, type FarView } from './far-view';
import { createMaterial } from './materials';
import type { Motes } from './scene-theme';
import { MOTE_SHADER, MOTE_SHAPE } from './shaders/atmosphere';
import { ThinInstances, type DrawList } from './thin-instances';

/** The side of the square over which motes wrap, in short sides of the screen. */
const FIELD_SIDES = 2.6;

export class MoteField {
  private readonly material: ShaderMaterial;
  private readonly instances: ThinInstances;
  private count = 0;

  constructor(
    list: DrawList,
    layer: 'stars' | 'weather',
    private readonly height: number,
  ) {
    this.material = createMaterial(list.scene, layer, MOTE_SHADER, 'light');
    this.instances = new ThinInstances(list, { name: layer, material: this.material, layer });
  }

  load(kinds: readonly Motes[]): void {
    const dice = createDice(7);
    const motes = kinds.flatMap((kind) => {
      const { shape, colours, alpha, velocity = ORIGIN, stretch = 0, sway = 0, spin = 0, twinkle = 0 } = kind;
      return Array.from({ length: kind.count }, (_, index) => {
        // Most are far and small.
        const nearness = roll(dice) ** 3;
        const place = [roll(dice, 0, FIELD_SIDES), roll(dice, 0, FIELD_SIDES)];
        const data = [
          [...place, lerp(...kind.parallax, nearness), lerp(...kind.size, nearness)],
          [velocity.x, velocity.y, sway, roll(dice, 0, TURN)],
          [...pick(dice, colours), alpha * (0.7 + nearness * 0.3)],
          [MOTE_SHAPE[shape], stretch, roll(dice, -spin, spin), twinkle],
        ];
        return { order: index / kind.count, data: data.flat() };
      });
    });
    // Kinds are interleaved, so that drawing only the first motes thins all of them alike.
    this.instances.keepInstances(motes.toSorted((a, b) => a.order - b.order).flatMap(({ data }) => data));
    this.count = motes.length;
  }

  /** `streak` is how far a mote with a parallax of 1 is smeared, in metres. */
  draw({ camera, viewpoint, seconds, calm }: FarView, streak: Point, share = 1): void {
    const [slidX, slidY] = [viewpoint.x / METRES_PER_SIDE, viewpoint.y / METRES_PER_SIDE];
    // A screen longer than the field sees it enlarged, so that its ends are not bare.
    const side = Math.max(camera.span, (2 * Math.max(camera.halfWidth, camera.halfHeight)) / FIELD_SIDES);
    this.material
      .setVector4('camera', new Vector4(camera.x, camera.y, this.height, side))
      .setVector4('field', new Vector4(slidX, slidY, FIELD_SIDES, seconds))
      .setVector3('streak', new Vector3(streak.x / METRES_PER_SIDE, streak.y / METRES_PER_SIDE, calm ? 0 : 1));
    this.instances.reuseInstances(Math.ceil(this.count * share));
  }
}
