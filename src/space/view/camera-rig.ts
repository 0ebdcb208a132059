// Moves the camera: it follows and leads the player, and widens with speed and to show any raider that can fire.

import { clamp, lerp } from '@/engine/sim/maths';
import { distance, type Circle, type Point } from '@/engine/sim/vector';
import { raiderHull } from '../sim/flight-context';
import { speedOf } from '../sim/motion';
import { flagshipOf } from '../sim/flagship/core';
import { FIRING_METRES } from '../sim/ai/behaviour-helpers';
import type { Marker, FlightScene } from '../sim/scene';
import type { Raider } from '../sim/state';
import { flagshipWarpIn } from './flagship/entrance';
import type { Camera } from '@/engine/render/camera';

const REST_SPAN_METRES = 520;
const SPAN_PER_SPEED = 0.36;
/** A screen larger than a phone's spends some of its room on more of the world, and the rest on larger ships. */
const PHONE_PIXELS = 430;
const SPAN_GROWTH = 0.55;
const LEAD_SECONDS = 0.2;
const MAX_LEAD_METRES = 70;
/** The view starts to widen while a gunner is still this far from its firing range. */
const WARNING_METRES = 45;
const FLAGSHIP_METRES = 560;
const FLAGSHIP_PULL = 0.33;
const WATCHED_PULL = 0.45;
/** The room kept round the player when the view is pulled toward something else. */
const PLAYER_MARGIN_METRES = 110;
/** A flagship's rig and guard reach past its hull. */
const RIG_RADII = 1.4;
const EDGE_METRES = 14;
/** Easing per tick. The view widens fast and narrows slowly, so that it does not pump. */
const EASE = { lead: 0.05, widen: 0.12, narrow: 0.008 };

export type Framing = Point & { span: number };

/** How much more of the world a screen shows than a phone's does. */
export function screenRoomOf({ widthPixels, heightPixels }: Camera): number {
  return Math.max(1, Math.min(widthPixels, heightPixels) / PHONE_PIXELS) ** SPAN_GROWTH;
}

function canFire({ flight, rules }: FlightScene, raider: Raider): boolean {
  const away = distance(raider, flight.player);
  if (raider.kind === 'flagship') return away < FLAGSHIP_METRES;
  const { gun, line } = raiderHull(rules, raider.model);
  if (line) return raider.move === 'attack' && away < line.metres;
  return away < FIRING_METRES + WARNING_METRES && gun !== undefined;
}

/** Marks that the camera keeps in view, and from how far: the Leviathan, a lode, a champion and a towed hulk. */
const WATCHED_METRES: Partial<Record<Marker['kind'], number>> = { temper: 720, lode: 480, lock: 420, tether: 400 };

/** A flagship's entrance is shown from this far. */
const ENTRANCE = { metres: 1000, radii: 1.3 };

function watchedMarkIn(scene: FlightScene): Circle | undefined {
  const { marks, flight } = scene;
  const rift = flagshipWarpIn(scene);
  if (rift && distance(rift, flight.player) < ENTRANCE.metres) return { ...rift, radius: rift.radius * ENTRANCE.radii };
  return marks.find((mark) => distance(mark, flight.player) < (WATCHED_METRES[mark.kind] ?? 0));
}

export class CameraRig {
  private readonly lead = { x: 0, y: 0 };
  private current: Framing | undefined;
  private previous: Framing | undefined;
  private zoom = 1;

  /** `zoom` is the player's setting, where 2 is twice as close. */
  follow(scene: FlightScene, camera: Camera, zoom: number): void {
    const { player } = scene.flight;
    const centre = this.centreOn(scene);
    const shortSide = Math.min(camera.widthPixels, camera.heightPixels);
    const least = Math.max(scene.spanMetres ?? 0, REST_SPAN_METRES + speedOf(player) * SPAN_PER_SPEED);
    let wanted = (least * screenRoomOf(camera)) / zoom;
    const show = ({ x, y }: Point, radius: number): void => {
      const across = (Math.abs(x - centre.x) + radius + EDGE_METRES) / camera.widthPixels;
      const up = (Math.abs(y - centre.y) + radius + EDGE_METRES) / camera.heightPixels;
      wanted = Math.max(wanted, 2 * shortSide * Math.max(across, up));
    };
    for (const raider of scene.flight.raiders)
      if (canFire(scene, raider)) show(raider, raider.radius * (raider.kind === 'flagship' ? RIG_RADII : 1));
    const watched = watchedMarkIn(scene);
    if (watched) {
      show(watched, watched.radius);
      show(player, PLAYER_MARGIN_METRES);
    }
    const span = this.current ? (this.current.span * this.zoom) / zoom : wanted;
    this.moveTo({ ...centre, span: lerp(span, wanted, wanted > span ? EASE.widen : EASE.narrow) }, zoom);
  }

  /** Takes this tick's framing, which already allows for `zoom`. */
  moveTo(framing: Framing, zoom: number): void {
    this.zoom = zoom;
    this.previous = this.current;
    this.current = framing;
  }

  private centreOn(scene: FlightScene): Point {
    const { flight } = scene;
    const { player } = flight;
    const flagship = flagshipOf(flight);
    const watched = watchedMarkIn(scene);
    const pull = flagship && distance(flagship, player) < FLAGSHIP_METRES ? flagship : (watched ?? player);
    const share = watched ? WATCHED_PULL : FLAGSHIP_PULL;
    const longest = MAX_LEAD_METRES / this.zoom;
    const ahead = (speed: number): number => (player.hull > 0 ? clamp(speed * LEAD_SECONDS, -longest, longest) : 0);
    this.lead.x = lerp(this.lead.x, ahead(player.vx) + (pull.x - player.x) * share, EASE.lead);
    this.lead.y = lerp(this.lead.y, ahead(player.vy) + (pull.y - player.y) * share, EASE.lead);
    return player.hull > 0 || !this.current ? { x: player.x + this.lead.x, y: player.y + this.lead.y } : this.current;
  }

  /** A change of zoom shows at once, even while no tick runs. */
  applyTo(camera: Camera, blend: number, zoom: number): void {
    const { current } = this;
    if (!current) return;
    const last = this.previous ?? current;
    camera.x = lerp(last.x, current.x, blend);
    camera.y = lerp(last.y, current.y, blend);
    camera.span = (lerp(last.span, current.span, blend) * this.zoom) / zoom;
  }
}
