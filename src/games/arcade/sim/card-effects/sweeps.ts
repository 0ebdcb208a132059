// The waves of cards that strike all through a fight. Unlike a burst, a sweep sets off no missiles, the ship's own included.

import type { Point } from '@/engine/sim/vector';
import { BURST_SPEED, startShockwave } from '@/space/sim/shockwaves';
import type { Arc } from '@/space/sim/state';
import { cardLook, cardPower, type CardContext } from './card-effect';
import { widened } from './strikes';

interface Sweep {
  reach: number;
  damage: number;
  speed?: number;
  arc?: Arc;
}

export function cardSweep(context: CardContext, at: Point, { reach, damage, speed = BURST_SPEED, arc }: Sweep): void {
  startShockwave(context.flight, 'sweep', at, {
    reach: widened(context, reach),
    damage: damage * cardPower(context),
    speed,
    arc,
    look: cardLook(context),
  });
}
