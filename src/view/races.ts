// What only the races draw: a ghost, and the player's name on the grid.

import type { Ghost } from '../core/game';
import { bearing } from '../core/vector';
import { ghostAt } from '../modes/races/ghost';
import type { Frame } from './flight/frame';
import { drawCaption } from './flight/captions';
import { isAlone } from './flight/racing';
import { INK } from './palette';
import { HEIGHT } from './sprites';

const TAIL = { ticks: 4, links: 9 };

/** Four ships stand abreast, and a newcomer has never seen their own. */
export function drawOnGrid(frame: Frame): void {
  const { x, y, radius } = frame.scene.flight.player;
  frame.sprites.arrow({ x, y: y - radius - 34 }, Math.PI / 2, 16).tint(INK.friend);
  drawCaption(frame, { x, y: y - radius - 66 }, ['You'], { colour: INK.friend });
}

/** It is only light, so that it is never taken for something solid. */
export function drawGhost(frame: Frame, ghost: Ghost, clock: number): void {
  const { sprites } = frame;
  const now = Math.min(clock - 1 + frame.blend, ghost.ticks);
  const at = ghostAt(ghost, now);
  if (now <= 0 || !frame.lens.sees(at, 300)) return;
  sprites.height = HEIGHT.under;
  for (let link = 0; link < TAIL.links; link++) {
    const [from, to] = [ghostAt(ghost, now - link * TAIL.ticks), ghostAt(ghost, now - (link + 1) * TAIL.ticks)];
    sprites.beam(from, to, 9).tint(INK.stasis, 0.5 * (1 - link / TAIL.links));
  }
  sprites.glow(at, 56).tint(INK.stasis, 0.4);
  sprites.arrow(at, bearing(ghostAt(ghost, now - TAIL.ticks), at), 30).tint(INK.stasis, 0.75);
  sprites.height = HEIGHT.over;
  if (!isAlone(frame, at)) return;
  drawCaption(frame, { x: at.x, y: at.y + 56 }, ['Ghost', ...(ghost.verified ? [] : ['unverified'])], {
    colour: INK.stasis,
    alpha: 0.7,
  });
}
