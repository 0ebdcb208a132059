// Draws a flight. It moves on by ticks, like the rules, and reads their state without ever writing to it.

import { worldAt } from '../../content/worlds';
import { progress } from '../../core/maths';
import { TICK_SECONDS } from '../../core/time';
import { gap, leastBy, type Point } from '../../core/vector';
import { isCritical } from '../../flight/damage';
import type { FlightEvent } from '../../flight/events';
import { flagshipOf } from '../../flight/flagship/core';
import { speedOf } from '../../flight/motion';
import type { Scene } from '../../flight/scene';
import { bodiesOf, isShip, type FlightState } from '../../flight/state';
import { layScenery, type Scenery } from '../../flight/terrain';
import { Feel, type FeelProfile } from '../feel';
import { INK } from '../palette';
import { Particles } from '../particles';
import { HEIGHT } from '../sprites';
import type { Stage } from '../stage';
import { WorldText } from '../world-text';
import { crumble, dropOut, type Effects } from './bursts';
import { CameraRig } from './camera-rig';
import { drawCliffs, raiseDust } from './cliffs';
import { drawCraft } from './crafts';
import { showEvent } from './effects';
import { drawDust, drawPickup, drawRock, drawScenery } from './field';
import { drawShot, drawWave } from './fire';
import { FlagshipRig } from './flagship';
import type { Frame } from './frame';
import { drawFlare, drawHazards } from './hazards';
import { drawLandmark, reachOf } from './landmarks';
import { drawAim, drawBar, drawLabel, drawMarkers, drawWound, type Clearing } from './marks';
import { drawRings } from './racing';
import { Rays } from './rays';
import { drawRim } from './rim';
import { drawPlayer, drawShip } from './ships';
import { drawTaskMarks } from './tasks';
import { drawTells } from './tells';
import { Trails } from './trails';

const FLASH_SECONDS = 0.12;
const CRITICAL_WOUND = 0.35;
/** The stars settle from streaks to points as a flight begins. */
const ARRIVAL_TICKS = 50;
const WARP_STREAK_METRES = 700;
/** A raider's line may reach into view from this far. */
const LINE_MARGIN_METRES = 600;
const EFFECT_MARGIN_METRES = 200;
/** A fingertip this many pixels off a thing still picks it. */
const TAP_PIXELS = 36;

/** How the player has asked to see things. */
export interface ViewOptions {
  zoom: number;
  /** The share of particles that are made. */
  density: number;
  calm: boolean;
  /** Null where there is no HUD, and so no markers or text. */
  clearing: Clearing | null;
  /** Where the ship sits, as a share of the half screen from its middle. */
  focus: Point;
  /** A mode's own knowledge of a rock, and its own painting on top of the world. */
  spent?: Frame['spent'];
  paint?(frame: Frame): void;
}

export class FlightView {
  readonly effects: Effects;
  private readonly scenery: readonly Scenery[];
  private readonly camera = new CameraRig();
  private readonly flagship = new FlagshipRig();
  private readonly trails = new Trails();
  private readonly hitTimes = new Map<number, number>();
  private lastTick = -1;
  /** The flight stands still behind a mode's menus, while the view's clock runs on. */
  private still = false;

  constructor(
    private readonly stage: Stage,
    scene: Scene,
    profile: FeelProfile,
  ) {
    const world = worldAt(scene.world);
    this.scenery = layScenery(world.terrain, scene.arenaRadius);
    this.effects = {
      particles: new Particles(),
      feel: new Feel(profile),
      text: new WorldText(),
      rays: new Rays(),
      look: world.look,
    };
  }

  tick(scene: Scene, events: readonly FlightEvent[], options: ViewOptions): void {
    const { lens } = this.stage;
    const { particles, feel, text } = this.effects;
    particles.density = options.density;
    feel.calm = options.calm;
    for (const part of [particles, feel, text, this.effects.rays]) part.advance(TICK_SECONDS);
    this.camera.follow(scene, lens, options.zoom);
    this.aim(1, options);
    this.flagship.advance(scene);
    for (const [id, time] of this.hitTimes) if (particles.seconds - time > FLASH_SECONDS) this.hitTimes.delete(id);
    for (const event of events) {
      if (!lens.sees(event, EFFECT_MARGIN_METRES)) continue;
      if (event.type === 'hit' && event.landed !== 'armour') this.hitTimes.set(event.target.id, particles.seconds);
      showEvent(this.effects, event, scene.flight.player);
    }
    this.still = scene.flight.tick === this.lastTick;
    this.lastTick = scene.flight.tick;
    if (this.still) return;
    this.trails.advance(scene.flight, lens);
    raiseDust(this.effects, scene);
    if (scene.flight.tick === scene.flight.arrivedTick + 1) dropOut(this.effects, scene.flight.player);
    this.smoulder(scene.flight);
  }

  /** A failing hull smokes, and a beaten flagship comes apart. */
  private smoulder(flight: FlightState): void {
    if (flight.tick % 6 !== 0) return;
    const flagship = flagshipOf(flight);
    if (flagship?.fuse) crumble(this.effects, flagship);
    for (const ship of [flight.player, flagship]) {
      if (!ship || !isCritical(ship)) continue;
      const size = 14 + ship.radius * 0.3;
      this.effects.particles.burst(ship, {
        kind: 'puff',
        colour: INK.fire,
        count: 1,
        size,
        speed: ship.radius * 4,
        seconds: 0.8,
      });
    }
  }

  private aim(blend: number, { zoom, focus }: ViewOptions): void {
    const { lens } = this.stage;
    this.camera.aim(lens, blend, zoom);
    lens.x -= focus.x * lens.halfWidth;
    lens.y -= focus.y * lens.halfHeight;
  }

  /** The id of the raider or rock under a tap, or 0. Raiders win a close call. */
  pick(flight: FlightState, pixel: Point): number {
    const { lens } = this.stage;
    const finger = { ...lens.toWorld(pixel), radius: TAP_PIXELS * lens.metresPerPixel };
    const target = leastBy([...flight.raiders, ...flight.rocks], (body) => {
      const miss = gap(finger, body);
      return miss > 0 || body.hull <= 0 ? Infinity : miss - (isShip(body) ? finger.radius / 2 : 0);
    });
    return target?.id ?? 0;
  }

  draw(scene: Scene, blend: number, options: ViewOptions): void {
    const { stage } = this;
    const { lens, models, sprites } = stage;
    const { particles, feel } = this.effects;
    const { player } = scene.flight;
    // Here and not once, since another view may have had the stage since the last frame.
    stage.dress(worldAt(scene.world));
    const seconds = particles.seconds - TICK_SECONDS * (1 - blend);
    this.aim(blend, options);
    const shake = feel.offset(seconds);
    lens.x += shake.x;
    lens.y += shake.y;
    const flashOf: Frame['flashOf'] = ({ id }) =>
      progress(seconds - (this.hitTimes.get(id) ?? -Infinity), FLASH_SECONDS, 0);
    const frame: Frame = {
      lens,
      models,
      sprites,
      scene,
      blend: this.still ? 1 : blend,
      seconds,
      calm: options.calm,
      flashOf,
      spent: options.spent ?? (() => false),
    };

    const rush = progress(speedOf(player), 230, 500) * 0.22;
    const warping = options.calm
      ? 0
      : progress(scene.flight.tick - scene.flight.arrivedTick, ARRIVAL_TICKS, 0) ** 2 * WARP_STREAK_METRES;
    stage.backdrop.draw(lens, seconds, { x: player.vx * rush, y: player.vy * rush + warping }, options);
    drawScenery(frame, this.scenery);
    this.drawWorld(frame);
    models.light(particles.draw(stage, seconds));
    for (const wave of scene.flight.waves) if (lens.sees(wave, wave.reach)) drawWave(frame, wave);
    if (player.hull > 0) drawPlayer(frame, player);
    for (const shot of scene.flight.shots) {
      sprites.height = shot.side === 'player' ? HEIGHT.over : HEIGHT.top;
      if (lens.sees(shot, 40)) drawShot(frame, shot);
    }
    sprites.height = HEIGHT.over;
    this.effects.rays.draw(frame);
    drawFlare(frame);
    options.paint?.(frame);
    if (options.clearing) this.drawMarks(frame, options.clearing);
    stage.render();
  }

  private drawWorld(frame: Frame): void {
    const { lens, sprites, scene } = frame;
    sprites.height = HEIGHT.under;
    drawHazards(frame);
    drawDust(frame);
    drawRim(frame);
    drawCliffs(frame);
    drawTaskMarks(frame);
    drawRings(frame);
    drawTells(frame);
    this.trails.draw(frame);
    for (const rock of scene.flight.rocks) if (lens.sees(rock, rock.radius * 2)) drawRock(frame, rock);
    for (const pickup of scene.flight.pickups) if (lens.sees(pickup, 40)) drawPickup(frame, pickup);
    sprites.height = HEIGHT.over;
    for (const landmark of scene.landmarks) if (lens.sees(landmark, reachOf(landmark))) drawLandmark(frame, landmark);
    for (const craft of scene.flight.crafts) if (lens.sees(craft, craft.radius * 3)) drawCraft(frame, craft);
    for (const raider of scene.flight.raiders)
      if (lens.sees(raider, raider.move === 'attack' || raider.trick ? LINE_MARGIN_METRES : raider.radius * 3))
        drawShip(frame, raider);
    this.flagship.draw(frame);
  }

  private drawMarks(frame: Frame, clearing: Clearing): void {
    frame.sprites.height = HEIGHT.top;
    for (const body of bodiesOf(frame.scene.flight)) if (frame.lens.sees(body, body.radius)) drawBar(frame, body);
    drawAim(frame);
    for (const label of this.effects.text.labels) drawLabel(frame, label);
    drawWound(frame, Math.max(this.effects.feel.wound, isCritical(frame.scene.flight.player) ? CRITICAL_WOUND : 0));
    drawMarkers(frame, clearing);
    frame.sprites.height = HEIGHT.over;
  }
}
