// Draws what only the campaign has: goal arrows, outposts' stocks, the building preview and its events' effects.

import { PALETTE } from '@/engine/render/palette';
import { bearing, distance, offset, type Point } from '@/engine/sim/vector';
import { CRAFTS } from '@/space/content/crafts';
import { atLevel } from '@/space/content/outfit';
import { drawCaption } from '@/space/view/captions';
import { drawBuilding } from '@/space/view/crafts';
import { ABOVE_SHIP_METRES } from '@/space/view/event-effects';
import { flash, halo, type FlightEffects } from '@/space/view/explosions';
import { interpolatedCircle, type FlightFrame } from '@/space/view/flight-frame';
import { showCountdown } from '@/space/view/racing';
import { drawDashedCircle } from '@/space/view/ring-shapes';
import { OUTPOST_LEVELS, PLATFORM_LEVELS, type BuildingKind } from '../content/economy';
import {
  BUILD_RANGE_METRES,
  FIELD_REACH_METRES,
  PLATFORM_STANDOFF_METRES,
  outpostsIn,
} from '../sim/economy/construction';
import type { CampaignEvent, CampaignState } from '../sim/state';
import { sitesOfKind } from '../sim/world/current-map';
import { SHELTER } from '../sim/world/map';
import { countOutOf, goodName } from '../text/names';

const GOAL_ARROWS = { arrows: 4, fromMetres: 56, apartMetres: 52, arrowsPerSecond: 1.1, shortMetres: 90 };

/** Arrows that run from the ship toward its goal, for a pilot who has yet to learn the marker at the screen's edge. */
export function drawGoalArrows(frame: FlightFrame): void {
  const { sprites, scene, seconds, calm } = frame;
  const [goal] = scene.mission.goals;
  if (!goal) return;
  const ship = interpolatedCircle(frame, scene.flight.player);
  const direction = bearing(ship, goal);
  const drift = calm ? 0.5 : (seconds * GOAL_ARROWS.arrowsPerSecond) % 1;
  for (let arrow = 0; arrow < GOAL_ARROWS.arrows; arrow++) {
    const metres = GOAL_ARROWS.fromMetres + (arrow + drift) * GOAL_ARROWS.apartMetres;
    if (metres > distance(ship, goal) - GOAL_ARROWS.shortMetres) return;
    const alpha = Math.sin((Math.PI * (arrow + drift)) / GOAL_ARROWS.arrows);
    sprites.arrow(offset(ship, direction, metres), direction, 19).tint(PALETTE.goal, alpha);
  }
}

export function drawOutpostStocks(frame: FlightFrame, campaign: CampaignState): void {
  for (const outpost of outpostsIn(campaign)) {
    if (!frame.camera.sees(outpost, 100)) continue;
    const { storage } = atLevel(OUTPOST_LEVELS, outpost.level);
    const below = { x: outpost.x, y: outpost.y - CRAFTS.outpost.radius + 6 };
    drawCaption(frame, below, ['', countOutOf(outpost.stock, storage)], { colour: PALETTE.ore });
  }
}

export type BuildingPreview = Point & { kind: BuildingKind; allowed: boolean };

/** Draws the building being placed, its range, and the bounds that it must keep. */
export function drawBuildingPreview(frame: FlightFrame, campaign: CampaignState, preview: BuildingPreview): void {
  const { x, y, kind } = preview;
  const { player } = campaign.flight;
  const colour = preview.allowed ? PALETTE.health : PALETTE.hostile;
  const { radius } = CRAFTS[kind];
  drawBuilding(frame, { x, y, kind, radius, heading: Math.PI / 2 }, { colour, amount: 0.45 });
  frame.sprites.ring({ x, y, radius: radius * 1.4 }, { width: 3, haze: 12 }).tint(colour);
  drawDashedCircle(frame, { x: player.x, y: player.y, radius: BUILD_RANGE_METRES }, PALETTE.white, 0.5);
  if (kind === 'platform') {
    frame.sprites.ring({ x, y, radius: PLATFORM_LEVELS[0].gun.range }, { width: 2.5, haze: 60 }).tint(colour, 0.5);
    drawDashedCircle(frame, { ...SHELTER, radius: SHELTER.radius + PLATFORM_STANDOFF_METRES }, PALETTE.hostile, 0.9);
    return;
  }
  for (const field of sitesOfKind(campaign, 'field'))
    drawDashedCircle(frame, { ...field, radius: field.radius + FIELD_REACH_METRES }, PALETTE.ore, 0.9);
}

/** The burst when the Leviathan arrives, or a black hole swallows it. */
function showLeviathanBurst(effects: FlightEffects, at: Point): void {
  const { particles } = effects;
  flash(effects, at, 420, PALETTE.emp);
  for (const size of [380, 700, 1200])
    particles.burst(at, { kind: 'ring', colour: PALETTE.emp, count: 1, size, seconds: size / 600 });
  particles.burst(at, { kind: 'spark', colour: PALETTE.goal, count: 70, size: 6, speed: 1700, seconds: 1.6 });
  particles.burst(at, { kind: 'glow', colour: PALETTE.stasis, count: 40, size: 13, speed: 1100, seconds: 3.5 });
}

/** Jobs, chapters and countdowns have no place of their own, so they are shown at the ship. */
export function showEvent(effects: FlightEffects, ship: Point, event: CampaignEvent): void {
  if (event.type === 'count') showCountdown(effects, ship, event.left);
  if (event.type === 'job' && event.stage === 'won') halo(effects, ship, 200, PALETTE.goal);
  if (event.type === 'chapter') {
    for (const size of [340, 520]) halo(effects, ship, size, PALETTE.goal);
    effects.particles.burst(ship, { kind: 'glow', colour: PALETTE.goal, count: 36, size: 9, speed: 620, seconds: 2.2 });
  }
  if (!('x' in event)) return;
  const above = { x: event.x, y: event.y + ABOVE_SHIP_METRES };
  if (event.type === 'loaded')
    effects.text.add({
      ...above,
      id: event.good,
      unit: goodName(event.good),
      amount: event.units,
      colour: PALETTE.ore,
    });
  else if (event.type === 'paid')
    effects.text.add({ ...above, id: 'paid', amount: event.salvage, colour: PALETTE.goal });
  else if (event.type === 'swallowed') showLeviathanBurst(effects, event);
  else {
    const colour = event.type === 'cache' ? PALETTE.goal : PALETTE.friend;
    flash(effects, event, 100, colour);
    halo(effects, event, event.type === 'beacon' ? 520 : 130, colour);
  }
}
