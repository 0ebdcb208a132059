// Draws a ring race: its rings, the arrows between them, and the rivals.

import { atLevel } from '../content/outfit';
import { clamp } from '@/engine/sim/maths';
import { bearing, distance, offset, type Point } from '@/engine/sim/vector';
import { CLEAN_PASS, ringsAhead, type Ring } from '../sim/race-state';
import type { Craft } from '../sim/state';
import { TINT_MULTIPLY } from '@/engine/render/model-renderer';
import { dimColour, PALETTE, type Colour } from '@/engine/render/palette';
import type { FlightEffects } from './explosions';
import { tintOf, type FlightFrame } from './flight-frame';
import { drawCaption } from './captions';
import { drawEngines, drawShield, poseOf } from './ships';
import { drawGatePost } from './ring-shapes';
import { SIDES } from './part-poses';
import { t } from '@/engine/i18n/messages';
import { PILOT_NAMES } from '../text/racers';

const RINGS_SHOWN = 4;
const CHEVRON_METRES = 110;
const NAME_CLEARANCE_METRES = 150;
const RIVAL_LOOKS: readonly { model: string; colour: Colour }[] = [
  { model: 'cruiser', colour: [0.9, 0.7, 1] },
  { model: 'gunship', colour: [1, 0.86, 0.55] },
  { model: 'courier', colour: [0.62, 1, 0.72] },
];

/** A bar of light between two posts. The bright part in its middle is the clean pass. */
function drawRing(frame: FlightFrame, ring: Ring, colour: Colour, strength: number): void {
  const { sprites, seconds } = frame;
  const beside = (share: number): Point => offset(ring, ring.direction + Math.PI / 2, ring.radius * share);
  sprites.ring(ring, { width: 2 + 3 * strength, haze: 22 * strength }).tint(colour, 0.9 * strength);
  sprites.beam(beside(-1), beside(1), 5).tint(colour, 0.6 * strength);
  sprites.beam(beside(-CLEAN_PASS.share), beside(CLEAN_PASS.share), 12).tint(PALETTE.friend, 1.2 * strength);
  for (const lag of [0, 0.5]) {
    const life = (seconds * 1.4 + lag) % 1;
    const at = offset(ring, ring.direction, (life - 0.5) * ring.radius * 1.3);
    sprites.arrow(at, ring.direction, 24).tint(colour, Math.sin(life * Math.PI) * strength);
  }
  for (const side of SIDES) {
    const post = { ...beside(side * 1.08), radius: 19 };
    drawGatePost(frame, post, ring.direction - (side * Math.PI) / 2, colour);
    sprites.glow(post, 44, 0.3).tint(colour, 0.7 * strength);
  }
}

function drawCourseArrows({ sprites, camera, seconds }: FlightFrame, from: Point, to: Point, strength: number): void {
  const direction = bearing(from, to);
  for (let metres = ((seconds * 1.2) % 1) * CHEVRON_METRES; metres < distance(from, to); metres += CHEVRON_METRES) {
    const at = offset(from, direction, metres);
    if (camera.sees(at, 20)) sprites.arrow(at, direction, 12).tint(PALETTE.goal, 0.5 * strength);
  }
}

/** The next ring is amber, or red once it has been missed, and those after it fade. */
export function drawRings(frame: FlightFrame): void {
  const { racing } = frame.scene;
  const player = racing?.race?.racers[0];
  const passed = player?.splits.length ?? 0;
  ringsAhead(racing)
    .slice(0, player ? RINGS_SHOWN : 1)
    .forEach((ring, index) => {
      const last = racing?.rings[passed + index - 1];
      const strength = 1 / (1 + index * 0.45);
      if (last) drawCourseArrows(frame, last, ring, strength);
      const colour = index > 0 ? PALETTE.stasis : player?.missed ? PALETTE.hostile : PALETTE.goal;
      if (frame.camera.sees(ring, ring.radius * 1.5)) drawRing(frame, ring, colour, strength);
      const labelled = player ? passed + index + 1 === racing?.rings.length : index === 0;
      const above = { x: ring.x, y: ring.y + ring.radius + 30 };
      if (labelled) drawCaption(frame, above, [player ? t('Finish') : t('Ring race')], { colour: PALETTE.goal });
    });
}

/** Names are hidden near other ships, where they would overlap. */
export function hasRoomForName({ scene: { flight } }: FlightFrame, at: Point): boolean {
  return [flight.player, ...flight.crafts].every((ship) => ship === at || distance(ship, at) > NAME_CLEARANCE_METRES);
}

/** Each rival has a hull, a colour and a name of its own, though all fly alike. */
export function drawRival(frame: FlightFrame, rival: Craft): void {
  const racers = frame.scene.racing?.race?.racers ?? [];
  const index = racers.findIndex(({ id }) => id === rival.id);
  const { model, colour } = atLevel(RIVAL_LOOKS, clamp(index, 1, RIVAL_LOOKS.length));
  const pose = poseOf(frame, rival);
  const struck = tintOf(frame, rival);
  frame.models.draw(model, pose, struck.amount > 0 ? struck : { colour, amount: TINT_MULTIPLY });
  drawEngines(frame, rival, pose, { model, colour: dimColour(colour, 0.7) });
  // Only the player wears a whole shield's ring, which is how they are found in a pack.
  if (rival.shield < rival.maxShield) drawShield(frame, rival, pose);
  const racer = racers[index];
  if (!racer || !hasRoomForName(frame, rival)) return;
  drawCaption(frame, { x: pose.x, y: pose.y - pose.radius * 2 }, [PILOT_NAMES[racer.pilot]()], { colour, alpha: 0.8 });
}

/** Shows the countdown below the starting grid, clear of the first ring. */
export function showCountdown({ text }: FlightEffects, { x, y }: Point, left: number): void {
  const label = { id: `countdown${left}`, text: left > 0 ? String(left) : t('Go!'), colour: PALETTE.goal, size: 5 };
  text.add({ x, y: y - NAME_CLEARANCE_METRES * 1.2, ...label });
}
