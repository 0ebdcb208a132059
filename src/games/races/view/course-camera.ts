// Frames a race: the ship sits back from the middle, so that the screen is spent on the course ahead.

import type { Camera } from '@/engine/render/camera';
import { clamp, inverseLerp, lerp } from '@/engine/sim/maths';
import { clampToRadius, type Point } from '@/engine/sim/vector';
import { speedOf } from '@/space/sim/motion';
import { screenRoomOf, type Framing } from '@/space/view/camera-rig';
import { raceClockTicks, splitsOf, type RaceState } from '../sim/state';
import { trackOf } from '../sim/track';
import { roadOf, STATION_METRES, stationAt, stationOfRacer } from './road';

/** How much of the course it tries to show: this much, and as far as the ship goes in this time. */
const LOOK = { metres: 700, seconds: 1.1 };
/** Metres across the screen's short side, at rest and at the turbo's speed. A ship is still plain at the widest. */
const SPAN = { least: 720, leastAtTurbo: 900, most: 1100 };
const TURBO_SPEED = 500;
/** The ship stays within this share of the half screen from its middle, which keeps it clear of the HUD. */
const MAX_LEAD = 0.6;
/** Along the screen's length it leads less, since the thumbs are at the ends. */
const LONG_LEAD = 0.42;
/** On the grid it leads less, to leave room for the countdown. */
const GRID_LEAD = 0.2;
/** The share of the screen that the course ahead may fill. */
const FILL = 0.86;
/** Easing per tick. The lead is eased twice over, so that it neither starts nor stops with a jerk. */
const EASE = { lead: 0.07, widen: 0.03, narrow: 0.012 };

function eased(from: Point, to: Point): Point {
  return { x: lerp(from.x, to.x, EASE.lead), y: lerp(from.y, to.y, EASE.lead) };
}

function extentOf(values: readonly number[]): { middle: number; size: number } {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return { middle: (least + most) / 2, size: most - least };
}

/** What should be in view, as offsets from the ship. After a miss that is the ring behind. */
function sightsOf(state: RaceState): Point[] {
  const { player } = state.flight;
  const track = trackOf(state);
  const [road, passed] = [roadOf(track), splitsOf(state).length];
  const here = stationOfRacer(road, passed, player);
  const turnsBack = state.race.racers[0]?.missed === true || state.place !== null;
  const count = turnsBack ? 0 : Math.round((LOOK.metres + speedOf(player) * LOOK.seconds) / STATION_METRES);
  const ahead = Array.from({ length: count }, (_, step) => stationAt(road, here + step));
  return [player, track.rings[passed] ?? player, ...ahead].map(({ x, y }) => ({ x: x - player.x, y: y - player.y }));
}

export class CourseCamera {
  /** The leads are shares of the half screen. */
  private last: { aim: Point; lead: Point; span: number } | undefined;

  /** Call once a tick. `zoom` is the player's setting. */
  frame(state: RaceState, camera: Camera, zoom: number): Framing {
    const { player } = state.flight;
    const shortSide = Math.min(camera.widthPixels, camera.heightPixels);
    const shape = { x: camera.widthPixels / shortSide, y: camera.heightPixels / shortSide };
    const sights = sightsOf(state);
    const across = extentOf(sights.map(({ x }) => x / shape.x));
    const up = extentOf(sights.map(({ y }) => y / shape.y));
    const least = lerp(SPAN.least, SPAN.leastAtTurbo, inverseLerp(speedOf(player), 0, TURBO_SPEED));
    const fitted = clamp(Math.max(across.size, up.size) / FILL, least, SPAN.most) * screenRoomOf(camera);
    const most = raceClockTicks(state) < 0 ? GRID_LEAD : MAX_LEAD;
    const centred = clampToRadius({ x: (2 * across.middle) / fitted, y: (2 * up.middle) / fitted }, most);
    const held = (lead: number, length: number): number => (length > 1 ? clamp(lead, -LONG_LEAD, LONG_LEAD) : lead);
    const wanted = { x: held(centred.x, shape.x), y: held(centred.y, shape.y) };
    const last = this.last ?? { aim: wanted, lead: wanted, span: fitted };
    const aim = eased(last.aim, wanted);
    const lead = eased(last.lead, aim);
    this.last = { aim, lead, span: lerp(last.span, fitted, fitted > last.span ? EASE.widen : EASE.narrow) };
    const span = this.last.span / zoom;
    return { x: player.x + (lead.x * shape.x * span) / 2, y: player.y + (lead.y * shape.y * span) / 2, span };
  }
}
