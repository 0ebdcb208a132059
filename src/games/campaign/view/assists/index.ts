// The picture and sound of help: Brakk's guard boats, Pip's overcharge, and what the helpers say.

import { prospector } from '@assets/sprites/3d/ships';
import { PALETTE } from '@/engine/render/palette';
import { TURN } from '@/engine/sim/maths';
import { offset, type Point } from '@/engine/sim/vector';
import { worldAt } from '@/space/content/worlds';
import { interpolatedCircle, type FlightFrame } from '@/space/view/flight-frame';
import { ASSIST_SOUNDS } from '../../audio/assists/sounds';
import { GUARD_BOAT } from '../../content/assists/aids';
import { activeAid } from '../../sim/assists/queries';
import { remarkOn } from '../../text/assists/remarks';
import { CLIMAX_DRAWINGS } from '../climaxes';
import type { SystemPresentation } from '../system-presentation';

const ARCS = 3;
const ARC_LINKS = 5;
const CRACKLES_PER_SECOND = 14;

/** Lightning runs round the ship. */
function drawOvercharge(frame: FlightFrame): void {
  const { sprites, seconds, calm, scene } = frame;
  const ship = interpolatedCircle(frame, scene.flight.player);
  const crackle = calm ? 0 : Math.floor(seconds * CRACKLES_PER_SECOND);
  sprites.ring({ ...ship, radius: ship.radius * 2.05 }, { width: 1.5, haze: 14 }).tint(PALETTE.health, 0.4);
  for (let arc = 0; arc < ARCS; arc++) {
    const pointAt = (link: number): Point => {
      const jitter = Math.sin(crackle * 12.9 + arc * 7.1 + link * 78.2) * 0.22;
      return offset(ship, seconds * 2 + (TURN * arc) / ARCS + link * 0.26, ship.radius * (2.05 + jitter));
    };
    for (let link = 0; link < ARC_LINKS; link++)
      sprites.beam(pointAt(link), pointAt(link + 1), 3).tint(PALETTE.health, 1.4);
  }
}

export const ASSIST_PRESENTATION: SystemPresentation = {
  drawingsIn: (world) => ({ [GUARD_BOAT]: prospector, ...CLIMAX_DRAWINGS[worldAt(world).key] }),

  paintOver(frame, campaign) {
    if (activeAid(campaign)?.overcharge && campaign.flight.player.hull > 0) drawOvercharge(frame);
  },

  presentEvent(event, { audio, say }) {
    if (event.type !== 'assists') return;
    const [sound, remark] = [ASSIST_SOUNDS[event.kind], remarkOn(event)];
    if (sound) audio.play(sound);
    if (remark) say(remark);
  },

  isMilestone: (event) => event.type === 'assists' && event.kind !== 'climaxBegun',
};
