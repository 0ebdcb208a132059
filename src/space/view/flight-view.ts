// Draws a flight. Its effects advance by ticks, and it never writes to the simulation's state.

import { worldAt } from '../content/worlds';
import { inverseLerp } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { gap, minBy, type Point } from '@/engine/sim/vector';
import type { FlightEvent } from '../sim/events';
import { isSwarmBody, isSwarmer, withoutSwarmers } from '../sim/flight-context';
import { speedOf } from '../sim/motion';
import type { FlightScene } from '../sim/scene';
import { isShip } from '../sim/body-kinds';
import type { Ship } from '../sim/state';
import { generateScenery, type Scenery } from '../sim/terrain';
import { GameFeel, type GameFeelOptions } from '@/engine/render/game-feel';
import type { ShipPaint } from '@/engine/render/paint-colours';
import { PALETTE } from '@/engine/render/palette';
import { Particles } from '@/engine/render/particles';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import type { Renderer } from '@/engine/render/renderer';
import { FloatingText } from '@/engine/render/floating-text';
import { flash, halo, ripple, type FlightEffects } from './explosions';
import { emitDamageSmoke } from './hull-damage';
import { Ripples } from '@/engine/render/ripples';
import { CameraRig, type Framing } from './camera-rig';
import { drawCliffs, emitRockfallDust } from './cliffs';
import { DRAWINGS } from '@assets/sprites/3d';
import type { DrawingSet } from '@assets/sprites/3d/drawing';
import { drawCraft } from './crafts';
import { showFlightEvent } from './event-effects';
import { drawDust, drawPickup, drawRock, drawScenery } from './rocks-and-pickups';
import { drawShot, drawWave } from './shots-and-waves';
import { FlagshipView } from './flagship/flagship-view';
import type { FlightFrame } from './flight-frame';
import { drawFlare, drawHazards } from './hazards';
import { drawOverlays } from './overlays';
import { drawRings } from './racing';
import { Rays } from '@/engine/render/weapon-beams';
import { drawArenaRim } from './arena-rim';
import { drawPlayer, drawShip } from './ships';
import { drawSceneMarks } from './marks/task-marks';
import { drawTells } from './attack-tells';
import { drawSwarmers, drawSwarmerWave, showSwarmEvent } from './swarmers';
import { SWARMER_LOOK } from '../sim/deaths';
import { isSwarmEvent } from '../swarm-events';
import { Trails } from './trails';
import type { Camera, ClearArea } from '@/engine/render/camera';
import { showWorld } from './world-environments';
import { lookOf, type WeaponLooks } from './weapon-look';
import { paletteOf } from './world-palettes';

const SWARMER_WAVES = { wave: drawSwarmerWave };
const FLASH_SECONDS = 0.12;
/** The stars settle from streaks to points as a flight begins. */
const ARRIVAL_TICKS = 50;
const WARP_STREAK_METRES = 700;
/** A raider's line of fire may reach into view from this far. */
const LINE_MARGIN_METRES = 600;
const SHADOW_METRES = 26;
const SHOT_MARGIN_METRES = 40;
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
  clearArea: ClearArea | null;
  /** Where the ship sits, as a share of the half screen from its middle. */
  focus: Point;
  /** Frames each tick in a way of the game's own, instead of round the player and what threatens them. */
  framingOf?(camera: Camera, zoom: number): Framing;
  /** Hooks for a game: what it draws among the ships, which ore rocks are mined out, and what it draws over the world. */
  paintLandmarks?(frame: FlightFrame): void;
  /** Painted before hazards, marks and tells, so that it hides none of them. */
  paintUnderlay?(frame: FlightFrame): void;
  /** The game's own drawings for this world. The set must keep its identity, or its models are built again. */
  drawings?: DrawingSet;
  /** Draws a craft or a raider in a way of the game's own, and returns whether it did. */
  paintShip?(frame: FlightFrame, ship: Ship): boolean;
  isDepleted?: FlightFrame['isDepleted'];
  paint?(frame: FlightFrame): void;
  looks?: WeaponLooks;
  shipPaint?: ShipPaint;
}

export class FlightView {
  readonly effects: FlightEffects;
  private readonly scenery: readonly Scenery[];
  private readonly cameraRig = new CameraRig();
  private readonly flagship = new FlagshipView();
  private readonly trails = new Trails();
  private readonly hitTimes = new Map<number, number>();
  private lastTick = -1;
  /** True while a game's menu stops the flight. The view's clock runs on. */
  private frozen = false;

  constructor(
    private readonly renderer: Renderer,
    scene: FlightScene,
    feelOptions: GameFeelOptions,
  ) {
    this.scenery = generateScenery(worldAt(scene.world).terrain, scene.arenaRadius);
    this.effects = {
      particles: new Particles(),
      feel: new GameFeel(feelOptions),
      text: new FloatingText(),
      rays: new Rays(),
      ripples: new Ripples(),
      look: paletteOf(scene.world),
    };
  }

  tick(scene: FlightScene, events: readonly FlightEvent[], options: ViewOptions): void {
    const { camera } = this.renderer;
    const { particles, feel, text, rays, ripples } = this.effects;
    particles.density = options.density;
    feel.calm = options.calm;
    for (const part of [particles, feel, text, rays, ripples]) part.advance(TICK_SECONDS);
    if (options.framingOf) this.cameraRig.moveTo(options.framingOf(camera, options.zoom), options.zoom);
    else this.cameraRig.follow(scene, camera, options.zoom);
    this.positionCamera(1, options);
    this.flagship.advance(scene, this.effects);
    for (const [id, time] of this.hitTimes) if (particles.seconds - time > FLASH_SECONDS) this.hitTimes.delete(id);
    for (const event of events) {
      if (!camera.sees(event, EFFECT_MARGIN_METRES)) continue;
      if (event.type === 'hit' && event.landed !== 'armour') this.hitTimes.set(event.target.id, particles.seconds);
      this.showEvent(event, scene, options);
    }
    this.frozen = scene.flight.tick === this.lastTick;
    this.lastTick = scene.flight.tick;
    if (this.frozen) return;
    this.trails.advance(scene, camera);
    emitRockfallDust(this.effects, scene);
    if (scene.flight.tick === scene.flight.arrivedTick + 1) {
      // The ship drops out of warp.
      flash(this.effects, scene.flight.player, 170, PALETTE.friend);
      halo(this.effects, scene.flight.player, 190, PALETTE.friend);
      ripple(this.effects, scene.flight.player, 380, 0.8);
    }
    emitDamageSmoke(this.effects, scene.flight, camera);
  }

  private showEvent(event: FlightEvent, { flight, rules }: FlightScene, { looks }: ViewOptions): void {
    const ofWeapon = event.type === 'fire' || event.type === 'wave' || event.type === 'ray';
    const look = ofWeapon ? lookOf(looks, event) : undefined;
    if (ofWeapon && look?.event) look.event(this.effects, event);
    else if (isSwarmEvent(rules, event)) showSwarmEvent(this.effects, event);
    else showFlightEvent(this.effects, event, flight.player);
  }

  private positionCamera(blend: number, { zoom, focus }: ViewOptions): void {
    const { camera } = this.renderer;
    this.cameraRig.applyTo(camera, blend, zoom);
    camera.x -= focus.x * camera.halfWidth;
    camera.y -= focus.y * camera.halfHeight;
  }

  /** The id of the raider or rock under a tap, or 0. Raiders win a close call, and swarmers lose to anything. */
  pick({ flight, rules }: FlightScene, pixel: Point): number {
    const { camera } = this.renderer;
    const finger = { ...camera.toWorld(pixel), radius: TAP_PIXELS * camera.metresPerPixel };
    const target = minBy([...flight.raiders, ...flight.rocks], (body) => {
      const miss = gap(finger, body);
      if (miss > 0 || body.hull <= 0) return Infinity;
      return isSwarmBody(rules, body)
        ? miss + finger.radius * 2 + body.radius
        : miss - (isShip(body) ? finger.radius / 2 : 0);
    });
    return target?.id ?? 0;
  }

  draw(scene: FlightScene, blend: number, options: ViewOptions): void {
    const { renderer } = this;
    const { camera, models, sprites } = renderer;
    const { particles, feel } = this.effects;
    const { player } = scene.flight;
    // Set every frame, because another view may have used the renderer since the last.
    showWorld(renderer, scene.world, options);
    const seconds = particles.seconds - TICK_SECONDS * (1 - blend);
    this.positionCamera(blend, options);
    const shake = feel.shakeOffset(seconds);
    camera.x += shake.x;
    camera.y += shake.y;
    const frame: FlightFrame = {
      camera,
      models,
      sprites,
      scene,
      blend: this.frozen ? 1 : blend,
      seconds,
      calm: options.calm,
      hitFlashOf: ({ id }) => inverseLerp(seconds - (this.hitTimes.get(id) ?? -Infinity), FLASH_SECONDS, 0),
      easedThrustOf: (ship) => this.trails.easedThrustOf(ship),
      bend: (lens) => (options.calm ? undefined : renderer.bend(lens)),
      drawingOf: (model) => DRAWINGS[model] ?? options.drawings?.[model],
      isDepleted: options.isDepleted ?? (() => false),
    };

    const rush = inverseLerp(speedOf(player), 230, 500) * 0.22;
    const arriving = inverseLerp(scene.flight.tick - scene.flight.arrivedTick, ARRIVAL_TICKS, 0);
    const warping = options.calm ? 0 : arriving ** 2 * WARP_STREAK_METRES;
    const streak = { x: player.vx * rush, y: player.vy * rush + warping };
    renderer.backdrop.draw(camera, seconds, { streak, calm: options.calm });
    models.shadowOffset = SHADOW_METRES;
    drawScenery(frame, this.scenery);
    this.drawWorld(frame, options);
    this.effects.ripples.draw(frame, seconds);
    for (const wave of scene.flight.waves)
      if (camera.sees(wave, wave.reach))
        drawWave(frame, wave, wave.look === SWARMER_LOOK ? SWARMER_WAVES : lookOf(options.looks, wave));
    if (player.hull > 0) drawPlayer(frame, player);
    const shots = scene.flight.shots.filter((shot) => camera.sees(shot, SHOT_MARGIN_METRES));
    sprites.height = LAYER_HEIGHT.over;
    for (const shot of shots) if (shot.side === 'player') drawShot(frame, shot, lookOf(options.looks, shot));
    this.effects.rays.draw(frame);
    drawFlare(frame);
    options.paint?.(frame);
    if (options.clearArea) drawOverlays(frame, this.effects, options.clearArea);
    // Hostile shots come last, so that not even a word hides one.
    sprites.height = LAYER_HEIGHT.top;
    for (const shot of shots) if (shot.side !== 'player') drawShot(frame, shot);
    sprites.height = LAYER_HEIGHT.over;
    renderer.render();
  }

  private drawWorld(frame: FlightFrame, options: ViewOptions): void {
    const { camera, sprites, scene } = frame;
    sprites.height = LAYER_HEIGHT.under;
    options.paintUnderlay?.(frame);
    drawHazards(frame);
    drawDust(frame);
    drawArenaRim(frame);
    drawCliffs(frame);
    drawSceneMarks(frame);
    drawRings(frame);
    drawTells(frame);
    this.trails.draw(frame);
    for (const rock of scene.flight.rocks) if (camera.sees(rock, rock.radius * 2)) drawRock(frame, rock);
    // A pickup is no body, and casts no shadow.
    frame.models.shadowOffset = 0;
    for (const pickup of scene.flight.pickups) if (camera.sees(pickup, 40)) drawPickup(frame, pickup);
    frame.models.shadowOffset = SHADOW_METRES;
    sprites.height = LAYER_HEIGHT.over;
    options.paintLandmarks?.(frame);
    // Blasts come before the ships, whose dark pools and marks lie over them.
    this.effects.particles.draw(frame, frame.seconds);
    for (const craft of scene.flight.crafts)
      if (camera.sees(craft, craft.radius * 3) && !options.paintShip?.(frame, craft)) drawCraft(frame, craft);
    const { raiders } = scene.flight;
    drawSwarmers(
      frame,
      raiders.filter((raider) => isSwarmer(scene.rules, raider)),
    );
    for (const raider of withoutSwarmers(scene.rules, raiders))
      if (camera.sees(raider, raider.move === 'attack' || raider.trick ? LINE_MARGIN_METRES : raider.radius * 3))
        if (!options.paintShip?.(frame, raider)) drawShip(frame, raider);
    this.flagship.draw(frame);
  }
}
