// What only the campaign draws: a new pilot's way, what outposts hold, the ghost of a building, and the effects of its own events.

import { CRAFTS, OUTPOSTS, PLATFORMS, type BuildingKind } from '../content/crafts';
import { GOODS } from '../content/goods';
import { atLevel } from '../content/outfit';
import { bearing, distance, offset, type Point } from '../core/vector';
import { BUILDING_METRES, FIELD_REACH_METRES, PLATFORM_STANDOFF_METRES, standing } from '../modes/campaign/building';
import { mapOf, SHELTER } from '../modes/campaign/map';
import { recordOf, type CampaignEvent, type CampaignState } from '../modes/campaign/state';
import { flash, halo, type Effects } from './flight/bursts';
import { drawBuilding } from './flight/crafts';
import { ABOVE_SHIP_METRES } from './flight/effects';
import { placeOf, type Frame } from './flight/frame';
import { drawDashes } from './flight/gauges';
import { drawCaption } from './flight/captions';
import { INK } from './palette';

const WAY = { arrows: 4, fromMetres: 56, apartMetres: 52, arrowsASecond: 1.1, shortMetres: 90 };

/** Arrows that run from the ship toward its goal, for a pilot who has yet to learn the marker at the screen's edge. */
export function drawWay(frame: Frame): void {
  const { sprites, scene, seconds, calm } = frame;
  const [goal] = scene.mission.goals;
  if (!goal) return;
  const ship = placeOf(frame, scene.flight.player);
  const direction = bearing(ship, goal);
  const drift = calm ? 0.5 : (seconds * WAY.arrowsASecond) % 1;
  for (let arrow = 0; arrow < WAY.arrows; arrow++) {
    const metres = WAY.fromMetres + (arrow + drift) * WAY.apartMetres;
    if (metres > distance(ship, goal) - WAY.shortMetres) return;
    const alpha = Math.sin((Math.PI * (arrow + drift)) / WAY.arrows);
    sprites.arrow(offset(ship, direction, metres), direction, 19).tint(INK.goal, alpha);
  }
}

export function drawStocks(frame: Frame, campaign: CampaignState): void {
  for (const outpost of standing(recordOf(campaign).buildings, 'outpost')) {
    if (!frame.lens.sees(outpost, 100)) continue;
    const stock = `${outpost.stock} of ${atLevel(OUTPOSTS, outpost.level).storage}`;
    drawCaption(frame, { x: outpost.x, y: outpost.y - CRAFTS.outpost.radius + 6 }, ['', stock], { colour: INK.ore });
  }
}

/** The ghost, what it would cover, and the bounds that it must keep. */
export function drawGhost(
  frame: Frame,
  campaign: CampaignState,
  ghost: Point & { kind: BuildingKind; lawful: boolean },
): void {
  const { x, y, kind } = ghost;
  const { player } = campaign.flight;
  const colour = ghost.lawful ? INK.health : INK.hostile;
  const { radius } = CRAFTS[kind];
  drawBuilding(frame, { x, y, kind, radius, heading: Math.PI / 2 }, { colour, amount: 0.45 });
  frame.sprites.ring({ x, y, radius: radius * 1.4 }, { width: 3, haze: 12 }).tint(colour);
  drawDashes(frame, { x: player.x, y: player.y, radius: BUILDING_METRES }, INK.white, 0.5);
  if (kind === 'platform') {
    frame.sprites.ring({ x, y, radius: PLATFORMS[0].gun.range }, { width: 2.5, haze: 60 }).tint(colour, 0.5);
    drawDashes(frame, { ...SHELTER, radius: SHELTER.radius + PLATFORM_STANDOFF_METRES }, INK.hostile, 0.9);
    return;
  }
  for (const site of mapOf(campaign.world).sites) {
    if (site.kind === 'field') drawDashes(frame, { ...site, radius: site.radius + FIELD_REACH_METRES }, INK.ore, 0.9);
  }
}

/** The Leviathan comes, or a hole takes it, and the light that it has eaten is let go. */
function rend(effects: Effects, at: Point): void {
  const { particles } = effects;
  flash(effects, at, 420, INK.emp);
  for (const size of [380, 700, 1200])
    particles.burst(at, { kind: 'ring', colour: INK.emp, count: 1, size, seconds: size / 600 });
  particles.burst(at, { kind: 'spark', colour: INK.goal, count: 70, size: 6, speed: 1700, seconds: 1.6 });
  particles.burst(at, { kind: 'glow', colour: INK.stasis, count: 40, size: 13, speed: 1100, seconds: 3.5 });
}

/** A job or a chapter has no place of its own, so its end is marked at the ship. */
export function cheer(effects: Effects, ship: Point, event: CampaignEvent): void {
  if (event.type === 'job' && event.stage === 'won') halo(effects, ship, 200, INK.goal);
  if (event.type !== 'chapter') return;
  for (const size of [340, 520]) halo(effects, ship, size, INK.goal);
  effects.particles.burst(ship, { kind: 'glow', colour: INK.goal, count: 36, size: 9, speed: 620, seconds: 2.2 });
}

export function showCampaignEvent(effects: Effects, event: CampaignEvent): void {
  if (!('x' in event)) return;
  const above = { x: event.x, y: event.y + ABOVE_SHIP_METRES };
  if (event.type === 'loaded')
    effects.text.add({
      ...above,
      text: event.good,
      unit: GOODS[event.good].name,
      amount: event.units,
      colour: INK.ore,
    });
  else if (event.type === 'paid') effects.text.add({ ...above, text: 'till', amount: event.salvage, colour: INK.goal });
  else if (event.type === 'swallowed') rend(effects, event);
  else {
    const colour = event.type === 'cache' ? INK.goal : INK.friend;
    flash(effects, event, 100, colour);
    halo(effects, event, event.type === 'beacon' ? 520 : 130, colour);
  }
}
