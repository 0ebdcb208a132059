// Pictures of each lamp at each stage, for the shelves.

import { glow, type Picture } from '@/engine/ui/picture/picture';
import { sparkle } from '@/engine/ui/picture/effects';
import { model } from '@/engine/ui/picture/solids';
import { dimColour } from '@/engine/render/palette';
import { memoised } from '@/engine/sim/memoise';
import { MIDDLE } from '@/space/shop/picture-cast';
import { paletteOf } from '@/space/view/world-palettes';
import type { LampStage } from '../../content/lamps/lamps';
import { designOf, lampDrawingsIn } from '../../view/lamps/drawings';

function paintLamp(world: number, stage: LampStage): Picture {
  const { lampRuin, lampFooting, lampSite, lampTower, lampCrown } = lampDrawingsIn(world);
  const { light } = designOf(world);
  const parts = {
    0: [lampRuin],
    1: [lampFooting, lampSite],
    2: [lampFooting, lampTower],
    3: [lampFooting, lampTower, lampCrown],
  }[stage];
  const options = { heading: 20, tilt: 52, scheme: { accent: paletteOf(world).accent } };
  if (stage < 2) return { tone: dimColour(light, 0.6), layers: [model(parts, MIDDLE, 44, options)] };
  const flame = [0, 24] as const;
  const lit = [glow(flame, 24, light, 0.7), sparkle(flame, 9 * stage)];
  return { tone: light, layers: [glow(flame, 60), model(parts, [0, 4], 41, options), lit] };
}

const picturesOf = memoised((world: number) => memoised((stage: LampStage) => paintLamp(world, stage)));

export const lampPicture = (world: number, stage: LampStage): Picture => picturesOf(world)(stage);
