// What only the races draw: a ghost, and the player's name on the grid.

import type { Ghost } from '@/engine/sim/game';
import { bearing } from '@/engine/sim/vector';
import { ghostPositionAt } from '../sim/ghost';
import type { FlightFrame } from '@/space/view/flight-frame';
import { drawCaption } from '@/space/view/captions';
import { hasRoomForName } from '@/space/view/racing';
import { PALETTE } from '@/engine/render/palette';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { t } from '@/engine/i18n/messages';

const GHOST_TRAIL = { ticks: 4, links: 9 };

/** Points out the player's ship, which a new player cannot tell from the other three on the grid. */
export function drawStartGridLabel(frame: FlightFrame): void {
  const { x, y, radius } = frame.scene.flight.player;
  frame.sprites.arrow({ x, y: y - radius - 34 }, Math.PI / 2, 16).tint(PALETTE.friend);
  drawCaption(frame, { x, y: y - radius - 66 }, [t('You')], { colour: PALETTE.friend });
}

/** The ghost is drawn with sprites alone, so that it is never taken for something solid. */
export function drawGhost(frame: FlightFrame, ghost: Ghost, clock: number): void {
  const { sprites } = frame;
  const now = Math.min(clock - 1 + frame.blend, ghost.ticks);
  const at = ghostPositionAt(ghost, now);
  if (now <= 0 || !frame.camera.sees(at, 300)) return;
  sprites.height = LAYER_HEIGHT.under;
  for (let link = 0; link < GHOST_TRAIL.links; link++) {
    const [from, to] = [
      ghostPositionAt(ghost, now - link * GHOST_TRAIL.ticks),
      ghostPositionAt(ghost, now - (link + 1) * GHOST_TRAIL.ticks),
    ];
    sprites.beam(from, to, 9).tint(PALETTE.stasis, 0.5 * (1 - link / GHOST_TRAIL.links));
  }
  sprites.glow(at, 56).tint(PALETTE.stasis, 0.4);
  sprites.arrow(at, bearing(ghostPositionAt(ghost, now - GHOST_TRAIL.ticks), at), 30).tint(PALETTE.stasis, 0.75);
  sprites.height = LAYER_HEIGHT.over;
  if (!hasRoomForName(frame, at)) return;
  drawCaption(frame, { x: at.x, y: at.y + 56 }, [t('Ghost'), ...(ghost.verified ? [] : [t('unverified')])], {
    colour: PALETTE.stasis,
    alpha: 0.7,
  });
}
