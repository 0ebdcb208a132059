// The pictures on the crew's shelf.

import { PALETTE } from '@/engine/render/palette';
import { memoised } from '@/engine/sim/memoise';
import type { Picture } from '@/engine/ui/picture/picture';
import { speedLines } from '@/engine/ui/picture/shots';
import { exhibit, ship } from '@/space/shop/picture-cast';
import type { WingmanId } from '../../content/wing/pilots';
import { HABIT_COLOURS } from '../../view/wing/colours';
import { WINGMAN_SHIPS } from '../../view/wing/drawings';

export const wingmanPicture = memoised((id: WingmanId): Picture => ({
  tone: HABIT_COLOURS[id],
  layers: exhibit(WINGMAN_SHIPS[id], 40),
}));

export const CREW_PICTURE: Picture = {
  tone: PALETTE.friend,
  layers: [
    speedLines(45),
    ship([-34, 10], 19, 45, { as: WINGMAN_SHIPS.tansy }),
    ship([12, -32], 19, 45, { as: WINGMAN_SHIPS.wren }),
    ship([14, 14], 30, 45),
  ],
};
