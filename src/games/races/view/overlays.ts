// What only the races draw: a ghost, the player's name on the grid, and pointers to the rings out of sight.

import type { Ghost } from '@/engine/sim/game';
import { bearing, gap, offset, type Circle } from '@/engine/sim/vector';
import type { ClearArea } from '@/engine/render/camera';
import { ringsAhead } from '@/space/sim/race-state';
import { edgePointToward } from '@/space/view/overlays';
import { ghostPositionAt } from '../sim/ghost';
import { interpolatedCircle, type FlightFrame } from '@/space/view/flight-frame';
import { drawCaption } from '@/space/view/captions';
import { hasRoomForName } from '@/space/view/racing';
import { PALETTE } from '@/engine/render/palette';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { t } from '@/engine/i18n/messages';

const GHOST_TRAIL = { ticks: 4, links: 9 };
const POINTER = { rings: 3, pixels: 10, maxSteps: 30 };
/** On a phone's side the mission card lies along the top edge. */
const CARD_PIXELS = 46;

/** Points out the player's ship, which a new player cannot tell from the other three on the grid. */
export function drawStartGridLabel(frame: FlightFrame): void {
  const { x, y, radius } = frame.scene.flight.player;
  frame.sprites.arrow({ x, y: y - radius - 34 }, Math.PI / 2, 16).tint(PALETTE.friend);
  drawCaption(frame, { x, y: y - radius - 66 }, [t('You')], { colour: PALETTE.friend });
}

/** A pool of light under the player's ship, by which it is found in a pack from a camera this far out. */
export function drawPlayerPool(frame: FlightFrame): void {
  const ship = interpolatedCircle(frame, frame.scene.flight.player);
  frame.sprites.glow(ship, ship.radius * 4).tint(PALETTE.friend, 0.5);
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

/** Numbers the second and third rings ahead at the screen's edge while they are out of sight. The first has the flight's own arrow. */
export function drawRingPointers(frame: FlightFrame, clearArea: ClearArea): void {
  const { sprites, camera, scene } = frame;
  const pixel = camera.metresPerPixel;
  const area = { ...clearArea, top: Math.max(clearArea.top, CARD_PIXELS) };
  const rings = ringsAhead(scene.racing).slice(0, POINTER.rings);
  const taken: Circle[] = rings.filter((ring) => camera.sees(ring, 0));
  sprites.height = LAYER_HEIGHT.top;
  for (const [index, ring] of rings.entries()) {
    if (camera.sees(ring, 0)) continue;
    const radius = POINTER.pixels * pixel;
    let circle = { ...edgePointToward(frame, area, ring), radius };
    // Rings in a row would share a place, so the nearer keeps it and the farther steps aside.
    for (let step = 0; step < POINTER.maxSteps && taken.some((other) => gap(other, circle) < radius / 3); step++) {
      const aside = offset(circle, bearing(camera, circle) - Math.PI / 2, radius / 2);
      circle = { ...edgePointToward(frame, area, aside), radius };
    }
    taken.push(circle);
    if (index === 0) continue;
    sprites.blot(circle, radius * 1.6).tint(PALETTE.night, 0.7);
    sprites.ring(circle, { width: 1.6 * pixel }).tint(PALETTE.stasis, 0.9);
    sprites.text(circle, String(index + 1), PALETTE.stasis, 1);
  }
  sprites.height = LAYER_HEIGHT.over;
}
