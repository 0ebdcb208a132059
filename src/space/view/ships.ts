import { clamp, lerp, inverseLerp, wrapAngle } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { offset } from '@/engine/sim/vector';
import { raiderHull } from '../sim/flight-context';
import { isSlung } from '../sim/gravity';
import { WIND_UP_TICKS } from '../sim/ai/behaviour-helpers';
import { isRaider } from '../sim/body-kinds';
import type { Raider, Ship } from '../sim/state';
import { drawExhaustFlames } from '@/engine/render/exhaust-flames';
import { PALETTE, type Colour } from '@/engine/render/palette';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { lineOfFireEnd, drawWarningBeam } from './line-of-fire';
import { drawRunningLights } from './running-lights';
import { drawElite } from './elites';
import { interpolatedCircle, tintOf, type FlightFrame } from './flight-frame';
import { pointOn, poseAt, type Pose } from '@/engine/render/pose';
import { isOutlawGun } from '../content/guns';

const ROLL_PER_TURN = 0.15;
const MAX_ROLL = 0.62;
/** The nose lifts under thrust. */
const PITCH_PER_THRUST = 0.2;
const MAX_PITCH = 0.42;
const SHIELD_RADII = 1.65;
/** The player's ship is drawn a little over its size, so a shot that grazes a wing tip misses. */
const PLAYER_SCALE = 1.12;
const ENGINE_LIGHT_METRES = 70;
const GUARD_RADII = 1.5;
const GUN_RADII = 0.3;
const BURNING_TINT = { colour: [1, 0.5, 0.15], amount: 0.3, wear: 1 } as const;

export function poseOf(frame: FlightFrame, ship: Ship): Pose {
  const heading = ship.heading - ship.turn * TICK_SECONDS * (1 - frame.blend);
  // A slight sway keeps a ship at rest from looking pasted on.
  const sway = Math.sin(frame.seconds * 1.9 + ship.id) * Math.min(0.09, 2 / ship.radius);
  // A flagship does not roll or pitch, because its moving parts are placed on a level hull.
  const roll = ship.kind === 'flagship' ? 0 : clamp(-ship.turn * ROLL_PER_TURN, -MAX_ROLL, MAX_ROLL) + sway;
  const pitch = ship.kind === 'flagship' ? 0 : -Math.min(MAX_PITCH, frame.easedThrustOf(ship) * PITCH_PER_THRUST);
  return poseAt(interpolatedCircle(frame, ship), { heading, roll, pitch });
}

export function drawEngines(
  frame: FlightFrame,
  ship: Ship,
  pose: Pose,
  look: { model?: string; colour?: Colour } = {},
): void {
  const { sprites, models, seconds } = frame;
  const { model = ship.model, colour = isRaider(ship) ? PALETTE.fire : PALETTE.friend } = look;
  sprites.height = LAYER_HEIGHT.under;
  // A dark pool parts a raider from the ground, and from any blast behind it.
  if (ship.kind === 'raider') sprites.blot(pose, ship.radius * 1.9).tint(PALETTE.night, 0.55);
  else sprites.glow(pose, ship.radius * 2.3).tint(isRaider(ship) ? PALETTE.hostile : PALETTE.friend, 0.22);
  drawExhaustFlames(sprites, frame.drawingOf(model), pose, { colour, thrust: ship.thrust, seconds });
  const wake = { ...offset(pose, pose.heading, -pose.radius * 1.5), radius: pose.radius + ENGINE_LIGHT_METRES };
  if (ship.thrust > 0) models.addLight(wake, colour, Math.min(0.8, ship.thrust * 0.5));
  drawRunningLights(frame, ship, pose, model);
}

/** A shield is a ring, which shortens as the shield runs down. */
export function drawShield(frame: FlightFrame, ship: Ship, pose: Pose): void {
  if (ship.shield <= 0) return;
  const ring = { x: pose.x, y: pose.y, radius: pose.radius * SHIELD_RADII };
  const colour = isRaider(ship) ? PALETTE.fire : PALETTE.friend;
  const flash = frame.hitFlashOf(ship);
  const halfAngle = ship.shield < ship.maxShield ? (Math.PI * ship.shield) / ship.maxShield : undefined;
  frame.sprites.ring(ring, { width: 1.5, haze: ship.radius * 0.3 }).tint(colour, 0.25 + flash);
  frame.sprites.ring(ring, { width: 2.2, direction: Math.PI / 2, halfAngle }).tint(colour, 0.5 + flash);
}

/** Each fitted gun sits on its mount, rolls with the hull, and points where it last fired while it has a target. */
function drawGuns(frame: FlightFrame, ship: Ship, pose: Pose): void {
  const { flight, rules } = frame.scene;
  const drawing = frame.drawingOf(ship.model);
  const scale = 1 / (drawing?.radius ?? 1);
  rules.gear.guns.forEach(({ kind = 'bolt', look }, index) => {
    const [across = 0, along = 0, up = 0] = drawing?.mounts?.[index] ?? [];
    const mount = flight.kit.mounts[index];
    const at = pointOn(pose, [along * scale, -across * scale, up * scale]);
    const swing = mount?.targetId && kind !== 'mine' ? wrapAngle(mount.direction - pose.heading) : 0;
    const place = { ...at, radius: pose.radius * GUN_RADII };
    const tilt = { heading: pose.heading + swing, roll: pose.roll * Math.cos(swing), height: at.height + 2 };
    const model = isOutlawGun(look) ? look : kind === 'bolt' ? 'cannon' : kind;
    frame.models.draw(`${model}Gun`, poseAt(place, tilt), tintOf(frame, ship));
  });
}

/** Draws a raider's warnings: its front shield, its line of attack, or a gun winding up. */
function drawThreat(frame: FlightFrame, raider: Raider, pose: Pose): void {
  const { sprites, scene } = frame;
  const { frontShield, line, gun } = raiderHull(scene.rules, raider.model);
  const wall = { width: 4.5, haze: 9, direction: pose.heading, halfAngle: frontShield };
  if (frontShield) sprites.ring({ ...pose, radius: raider.radius * 1.3 }, wall).tint(PALETTE.fire, 1.2);
  if (raider.move !== 'attack') return;
  const charge = inverseLerp(raider.moveTicks, 0, line ? line.seconds / TICK_SECONDS : WIND_UP_TICKS);
  sprites.glow(offset(pose, pose.heading, raider.radius * 1.25), 8 + charge * 18, charge).tint(PALETTE.bolt);
  if (!line || charge === 1) return;
  const from = { ...offset(pose, raider.aim, raider.radius), radius: gun?.shotRadius ?? 0 };
  const end = offset(pose, raider.aim, line.metres);
  const width = lerp(34, raider.radius * 0.6, charge);
  const style = { readiness: charge, taper: 0.6, width, glowGain: 0.35, coreAlpha: 0.6 };
  drawWarningBeam(frame, from, gun ? lineOfFireEnd(scene.flight, from, end) : end, style);
}

/** Streaks run past a ship that a hole has slung. */
function drawSling({ sprites, seconds }: FlightFrame, ship: Ship, pose: Pose): void {
  const course = Math.atan2(ship.vy, ship.vx);
  for (let streak = -4; streak <= 4; streak++) {
    const life = (seconds * 3 + streak * streak * 0.37 + streak * 0.21) % 1;
    const at = offset(offset(pose, course + Math.PI / 2, streak * 11), course, 50 - Math.abs(streak) * 9 - life * 110);
    sprites.flame(at, course, 110, 3).tint(PALETTE.emp, Math.sin(life * Math.PI));
  }
  const bow = { ...pose, radius: pose.radius * 2.1 };
  sprites.ring(bow, { width: 4, direction: course, halfAngle: 0.9 }).tint(PALETTE.emp);
}

/** The player is drawn above the sparks, in a dark pool, so as never to be lost in a crowd or against fire. */
export function drawPlayer(frame: FlightFrame, ship: Ship): void {
  const { sprites, models, scene } = frame;
  const pose = poseOf(frame, ship);
  pose.radius *= PLAYER_SCALE;
  pose.height = LAYER_HEIGHT.player;
  sprites.height = LAYER_HEIGHT.under;
  sprites.blot(pose, pose.radius * 2.1).tint(PALETTE.night, 0.62);
  models.draw(ship.model, pose, tintOf(frame, ship));
  drawEngines(frame, ship, pose);
  drawShield(frame, ship, pose);
  drawGuns(frame, ship, pose);
  if (isSlung(scene.flight.kit)) drawSling(frame, ship, pose);
}

export function drawShip(frame: FlightFrame, ship: Ship): void {
  const pose = poseOf(frame, ship);
  if (isRaider(ship) && ship.fuse) {
    frame.models.draw(ship.model, pose, ship.kind === 'flagship' ? tintOf(frame, ship) : BURNING_TINT);
    frame.sprites.height = LAYER_HEIGHT.under;
    frame.sprites.glow(pose, ship.radius * 3).tint(PALETTE.fire, 0.9);
    frame.sprites.blot(pose, ship.radius * 1.5).tint(PALETTE.night, 0.6);
    frame.sprites.height = LAYER_HEIGHT.over;
    return;
  }
  frame.models.draw(ship.model, pose, tintOf(frame, ship));
  drawEngines(frame, ship, pose);
  drawShield(frame, ship, pose);
  if (ship.kind !== 'raider') return;
  if (ship.model === 'digger') frame.models.draw('diggerWheel', { ...pose, heading: frame.seconds * 3 });
  if (ship.guard > 0)
    frame.sprites.dome({ x: pose.x, y: pose.y, radius: pose.radius * GUARD_RADII }).tint(PALETTE.fire, 0.9);
  drawThreat(frame, ship, pose);
  drawElite(frame, ship, pose);
}
