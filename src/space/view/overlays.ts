// Draws the aids over the world: health bars, aim and goal rings, floating text and edge markers.

import { inverseLerp } from '@/engine/sim/maths';
import { bearing, distance, offset, type Point } from '@/engine/sim/vector';
import { isCliffPrimed, isHullCritical } from '../sim/damage';
import { withoutSwarmers } from '../sim/flight-context';
import { ringsAhead } from '../sim/race-state';
import type { DamageTable } from '../sim/rules';
import { isCraft, isFlagshipPart, isRaider, isShip } from '../sim/body-kinds';
import { findTarget, bodiesOf, type Body } from '../sim/state';
import { drawHealthBar } from '@/engine/render/health-bar';
import { dimColour, PALETTE, type Colour } from '@/engine/render/palette';
import { LABEL_SECONDS, LINE_METRES, type FloatingText } from '@/engine/render/floating-text';
import { interpolatedCircle, type FlightFrame } from './flight-frame';
import type { ClearArea } from '@/engine/render/camera';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import type { FlightEffects } from './explosions';

const BAR_PIXELS = 4;
const GOAL_MARGIN_METRES = 30;
const MAX_EDGE_MARKERS = 14;
/** The vignette's depth, as a share of the screen's short side. */
const VIGNETTE_DEPTH = 0.075;
const VIGNETTE_COLOUR: Colour = [1, 0.02, 0.06];
const CRITICAL_HULL_VIGNETTE = 0.35;

/** A bar shows once a body has been hurt, and always over what the player has to guard. */
export function showsHealthBar(table: DamageTable, body: Body): boolean {
  const hurt = body.hull < body.maxHull || (isShip(body) && body.shield < body.maxShield);
  const { health } = table[body.kind];
  return body.hull > 0 && (health === 'always' || (health === 'bar' && hurt));
}

function barColour(body: Body): Colour {
  if (isRaider(body) || isFlagshipPart(body)) return PALETTE.hostile;
  if (isCraft(body)) return PALETTE.health;
  if (isCliffPrimed(body)) return PALETTE.fire;
  if (body.kind === 'ore') return PALETTE.ore;
  return body.kind === 'cliff' ? dimColour(PALETTE.white, 0.85) : dimColour(PALETTE.dust, 0.8);
}

function drawBodyHealthBar(frame: FlightFrame, body: Body): void {
  if (!showsHealthBar(frame.scene.rules.damage, body)) return;
  const pixel = frame.camera.metresPerPixel;
  const { x, y } = interpolatedCircle(frame, body);
  const [width, height] = [Math.max(24 * pixel, body.radius * 1.1), BAR_PIXELS * pixel];
  const above = y + body.radius * (isRaider(body) ? 1.4 : 1.1) + 7 * pixel;
  drawHealthBar(frame.sprites, { x, y: above, width, height }, body.hull / body.maxHull, barColour(body));
}

function drawGoalAndAimRings(frame: FlightFrame): void {
  const { flight, mission, marks, landmarks } = frame.scene;
  const { sprites, seconds } = frame;
  const ringed = [...marks, ...landmarks.filter(({ kind }) => kind === 'job')];
  for (const goal of mission.goals) {
    // A mark has its own ring, and a second would mislead about its size.
    if (ringed.some((mark) => distance(mark, goal) < 1)) continue;
    const radius = goal.radius + Math.min(goal.radius * 0.45, GOAL_MARGIN_METRES) + 3 * Math.sin(seconds * 4);
    const ring = { x: goal.x, y: goal.y, radius };
    if (frame.camera.sees(goal, ring.radius)) sprites.ring(ring, { width: 3, haze: 10 }).tint(PALETTE.goal, 0.9);
  }
  const aimed = findTarget(flight, flight.kit.aimedId);
  if (!aimed) return;
  const ring = { ...interpolatedCircle(frame, aimed), radius: aimed.radius * 1.25 + 14 };
  for (let corner = 0; corner < 4; corner++) {
    const direction = (corner * Math.PI) / 2 + seconds * 1.5;
    sprites.ring(ring, { width: 3.5, direction, halfAngle: 0.36 }).tint(PALETTE.friend, 1.4);
  }
}

function drawFloatingText({ sprites, scene }: FlightFrame, text: FloatingText): void {
  const ships = [scene.flight.player, ...scene.flight.raiders.filter(({ kind }) => kind === 'raider')];
  text.draw(sprites, (label) => {
    const pop = 1 + 0.35 * inverseLerp(label.ageSeconds, 0.12, 0);
    // A label fades while the player or a raider flies under it.
    let room = 1;
    for (const ship of ships) room = Math.min(room, inverseLerp(distance(label, ship) - ship.radius, 10, 45));
    const clear = 0.15 + 0.85 * room;
    // It leaves by shrinking, since faded text looks like dirt on the ground.
    const left = Math.sqrt(inverseLerp(label.ageSeconds, LABEL_SECONDS, LABEL_SECONDS * 0.82));
    return { radius: (LINE_METRES / 2) * 1.1 * pop * left, alpha: clear };
  });
}

/** Reddens the screen's edges, which the player notices without looking away from the fight. */
function drawDamageVignette({ sprites, camera }: FlightFrame, strength: number): void {
  if (strength <= 0) return;
  const [left, right] = [camera.x - camera.halfWidth, camera.x + camera.halfWidth];
  const [bottom, top] = [camera.y - camera.halfHeight, camera.y + camera.halfHeight];
  const depth = camera.span * VIGNETTE_DEPTH;
  const alpha = strength * 0.8;
  for (const x of [left, right]) sprites.beam({ x, y: bottom }, { x, y: top }, depth).tint(VIGNETTE_COLOUR, alpha);
  for (const y of [bottom, top]) sprites.beam({ x: left, y }, { x: right, y }, depth).tint(VIGNETTE_COLOUR, alpha);
}

/** Where the line from the screen's centre to a point leaves the clear area. */
export function edgePointToward({ camera }: FlightFrame, clearArea: ClearArea, point: Point): Point {
  const pixel = camera.toScreen(point);
  const [midX, midY] = [camera.widthPixels / 2, camera.heightPixels / 2];
  const [dx, dy] = [pixel.x - midX, pixel.y - midY];
  const across = ((dx > 0 ? clearArea.right : clearArea.left) - midX) / dx;
  const down = ((dy > 0 ? clearArea.bottom : clearArea.top) - midY) / dy;
  const share = Math.min(Math.abs(across), Math.abs(down));
  return camera.toWorld({ x: midX + dx * share, y: midY + dy * share });
}

/** Raiders are bare arrows, which swell as they near; a goal's arrow carries a ring, so colour is not all that differs. */
function drawEdgeMarkers(frame: FlightFrame, clearArea: ClearArea): void {
  const { camera, sprites, seconds } = frame;
  const { flight, mission } = frame.scene;
  const pixel = camera.metresPerPixel;
  const mark = (point: Point, pixels: number, colour: Colour, alpha: number): Point => {
    const at = edgePointToward(frame, clearArea, point);
    sprites.glow(at, pixels * 2 * pixel).tint(colour, alpha * 0.4);
    sprites.arrow(at, Math.atan2(point.y - camera.y, point.x - camera.x), pixels * pixel).tint(colour, alpha);
    return at;
  };
  // Without colour vision, red is nearly as dark as the sky, so a threat's arrow has a white one inside it.
  const warn = (point: Point, pixels: number, alpha: number): void => {
    const at = mark(point, pixels, PALETTE.hostile, alpha);
    const way = bearing(camera, point);
    sprites.arrow(offset(at, way, pixels * pixel * 0.1), way, pixels * pixel * 0.5).tint(PALETTE.white, alpha);
  };
  const unseen = <T extends Point>(things: readonly T[]): T[] => things.filter((thing) => !camera.sees(thing, 0));
  const raiders = unseen(withoutSwarmers(frame.scene.rules, flight.raiders))
    // An arrow would cover a raider that is coming into view.
    .filter((raider) => !camera.sees(raider, raider.radius / 2))
    .filter((raider) => distance(raider, flight.player) < frame.scene.radarMetres)
    .toSorted((a, b) => distance(a, camera) - distance(b, camera));
  for (const raider of raiders.slice(0, MAX_EDGE_MARKERS)) {
    const nearness = inverseLerp(distance(raider, flight.player), 900, 300);
    warn(raider, (raider.kind === 'flagship' ? 20 : 14) + nearness * 4, 0.85 + nearness * 0.15);
  }
  for (const leviathan of unseen(flight.crafts.filter(({ kind }) => kind === 'leviathan')))
    mark(leviathan, 23, PALETTE.bolt, 1);
  for (const warp of unseen(flight.warps)) warn(warp, 13, frame.calm ? 0.8 : 0.6 + 0.4 * Math.sin(seconds * 16));
  const places = frame.scene.marks.filter(({ kind }) => kind === 'spot' || kind === 'net');
  const nextRing = ringsAhead(frame.scene.racing).slice(0, frame.scene.racing?.race ? 1 : 0);
  for (const goal of unseen([...mission.goals, ...places, ...nextRing, ...(frame.scene.pointers ?? [])])) {
    const alpha = goal === mission.target ? 1 : 0.7;
    const at = mark(goal, goal === mission.target ? 13 : 10, PALETTE.goal, alpha);
    sprites.ring({ ...at, radius: 12 * pixel }, { width: 2 * pixel }).tint(PALETTE.goal, alpha);
  }
}

export function drawOverlays(frame: FlightFrame, { text, feel }: FlightEffects, clearArea: ClearArea): void {
  const { sprites, camera, scene } = frame;
  sprites.height = LAYER_HEIGHT.top;
  for (const body of bodiesOf(scene.flight)) if (camera.sees(body, body.radius)) drawBodyHealthBar(frame, body);
  drawGoalAndAimRings(frame);
  drawFloatingText(frame, text);
  const critical = isHullCritical(scene.flight.player) ? CRITICAL_HULL_VIGNETTE : 0;
  drawDamageVignette(frame, Math.max(feel.damageVignette, critical));
  drawEdgeMarkers(frame, clearArea);
  sprites.height = LAYER_HEIGHT.over;
}
