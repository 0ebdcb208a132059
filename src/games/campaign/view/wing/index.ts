// The wing in the picture: its post, its habits, and the beaten on their way home.

import { PALETTE } from '@/engine/render/palette';
import { poseAt } from '@/engine/render/pose';
import { bearing, offset, ORIGIN } from '@/engine/sim/vector';
import { attachedToHull, type FlightFrame } from '@/space/view/flight-frame';
import { drawArcs } from '@/space/view/ring-shapes';
import { WINGMAN_HULLS } from '../../content/wing/hulls';
import { shipOf, WINGMAN_IDS } from '../../content/wing/pilots';
import { findCraft } from '../../sim/npc-crafts';
import type { CampaignState } from '../../sim/state';
import { TOW_TICKS } from '../../sim/wing/step';
import type { SystemPresentation } from '../system-presentation';
import { wingmanDrawings } from './drawings';
import { drawHabit } from './habit-painters';
import { presentWingEvent } from './news';

const POST_METRES = 150;
const TOW = { metres: 420, lineMetres: 260, depth: -400 };

function drawPost(frame: FlightFrame, { visit: { wing } }: CampaignState): void {
  if (wing.stance !== 'guard') return;
  const post = attachedToHull(frame, { x: wing.post.x, y: wing.post.y, radius: POST_METRES });
  const turn = frame.calm ? 0 : frame.seconds * 0.3;
  drawArcs(frame, post, { count: 6, fill: 0.55, width: 2.5, turn, colour: PALETTE.health, alpha: 0.55 });
}

/** A towed ship is no body, so it sinks under the flight, and darkens as it goes. */
function drawTows({ models, sprites, blend }: FlightFrame, { visit }: CampaignState): void {
  for (const tow of visit.wing.tows) {
    const share = Math.min(1, (tow.ticks + blend) / TOW_TICKS);
    const heading = bearing(tow, ORIGIN);
    const at = offset(tow, heading, TOW.metres * share * share);
    const radius = WINGMAN_HULLS[tow.id].radius * (1 - share * share);
    const pose = poseAt({ ...at, radius }, { heading, roll: 0.7, height: TOW.depth });
    models.draw(shipOf(tow.id), pose, { colour: PALETTE.night, amount: 0.3 + share * 0.5, wear: 1 });
    sprites.beam(at, offset(at, heading, TOW.lineMetres), 2.5, 1).tint(PALETTE.goal, 1 - share);
  }
}

export const WING_PRESENTATION: SystemPresentation = {
  drawingsIn: () => wingmanDrawings(...WINGMAN_IDS),
  paint(frame, campaign) {
    drawPost(frame, campaign);
    drawTows(frame, campaign);
  },
  paintOver(frame, { visit, flight }) {
    for (const flier of visit.wing.fliers) {
      const craft = findCraft(flight, flier.craftId);
      if (craft) drawHabit(frame, flier, craft);
    }
  },
  presentEvent(event, outputs, campaign) {
    if (event.type === 'wing') presentWingEvent(event, outputs, campaign);
  },
  isMilestone: (event) => event.type === 'wing' && event.kind === 'joined',
};
