// Draws friendly craft: stations, the player's buildings, drones and traffic.

import { worldAt } from '../content/worlds';
import { paletteOf } from './world-palettes';
import { inverseLerp } from '@/engine/sim/maths';
import { gap, offset } from '@/engine/sim/vector';
import type { Marker } from '../sim/scene';
import type { Craft } from '../sim/state';
import type { Tint } from '@/engine/render/model-renderer';
import { PALETTE } from '@/engine/render/palette';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { STORY_CRAFT_PAINTERS } from './story-crafts';
import { tintOf, type FlightFrame } from './flight-frame';
import { drawLeviathan } from './leviathan';
import { drawRival } from './racing';
import { drawEngines, drawShield, drawShip, poseOf } from './ships';
import { poseAt } from '@/engine/render/pose';
import { SIDES } from './part-poses';

const DRILLING_METRES = 34;
const APPROACH_LIGHTS = 5;

/** The station's ring shows that it cannot be hurt. */
function drawStation({ models, sprites, seconds, scene }: FlightFrame, station: Craft): void {
  const { key } = worldAt(scene.world);
  models.draw(`${key}Station`, poseAt(station));
  models.draw(`${key}Rotor`, poseAt(station, { heading: seconds * 0.14 }));
  sprites.height = LAYER_HEIGHT.under;
  sprites.glow(station, station.radius * 2.4).tint(paletteOf(scene.world).accent, 0.45);
  sprites.ring({ ...station, radius: station.radius * 1.26 }, { width: 2, haze: 26 }).tint(PALETTE.friend, 0.45);
  for (let light = 0; light < APPROACH_LIGHTS; light++) {
    const lit = Math.max(0, Math.sin(seconds * 4 + light * 0.9));
    const y = station.y - station.radius * 1.4 - light * 38;
    for (const side of SIDES)
      sprites.glow({ x: station.x + side * (58 + light * 4), y }, 11, lit).tint(PALETTE.friend, 0.35 + lit * 0.6);
  }
  sprites.height = LAYER_HEIGHT.over;
}

/** The depot's dome shows while its shield is up. */
function drawDepot({ models, sprites, seconds }: FlightFrame, depot: Craft): void {
  const { x, y, radius } = depot;
  models.draw('depot', poseAt(depot));
  models.draw('depotWheel', poseAt(depot, { heading: seconds * 0.25 }));
  models.draw('depotDish', poseAt(depot, { heading: -seconds * 1.3 }));
  if (depot.shield > 0) sprites.dome({ x, y, radius: radius * 1.3 }).tint(PALETTE.friend, 0.55);
  sprites.height = LAYER_HEIGHT.under;
  sprites.glow(depot, radius * 2.4).tint(PALETTE.friend, 0.4);
  sprites.ring({ x, y, radius: radius * 1.3 }, { width: 2, haze: 16 }).tint(PALETTE.friend, 0.45);
  sprites.height = LAYER_HEIGHT.over;
}

/** A structure that never moves. Its ring shows that it cannot be hurt. */
export function drawFixture(
  { models, sprites }: FlightFrame,
  fixture: Pick<Craft, 'model' | 'x' | 'y' | 'radius' | 'heading'>,
  tint?: Tint,
): void {
  models.draw(fixture.model, poseAt(fixture, { heading: fixture.heading }), tint);
  sprites.height = LAYER_HEIGHT.under;
  sprites.ring({ ...fixture, radius: fixture.radius * 1.12 }, { width: 1.5, haze: 12 }).tint(PALETTE.stasis, 0.28);
  sprites.height = LAYER_HEIGHT.over;
}

type Building = Pick<Craft, 'kind' | 'x' | 'y' | 'radius' | 'heading'>;

/** An outpost or a platform, with its moving part. */
export function drawBuilding({ models, sprites, seconds }: FlightFrame, building: Building, tint: Tint): void {
  const outpost = building.kind === 'outpost';
  models.draw(building.kind, poseAt(building), tint);
  const partPose = poseAt(building, { heading: outpost ? seconds * 1.6 : building.heading });
  models.draw(outpost ? 'outpostDrill' : 'platformTurret', partPose, tint);
  sprites.height = LAYER_HEIGHT.under;
  sprites.glow(building, building.radius * 2.3).tint(outpost ? PALETTE.ore : PALETTE.friend, 0.35);
  sprites.height = LAYER_HEIGHT.over;
}

function drawDrill({ sprites, seconds, scene }: FlightFrame, drone: Craft): void {
  const rock = scene.flight.rocks.find((one) => one.kind === 'ore' && gap(one, drone) < DRILLING_METRES);
  if (!rock || drone.thrust > 0.5) return;
  const direction = drone.heading + 0.25 * Math.sin(seconds * 9 + drone.id);
  const bite = offset(drone, direction, drone.radius + gap(rock, drone) + 12);
  sprites.beam(drone, bite, 3.5).tint(PALETTE.ore, 1.4);
  sprites.glow(bite, 17 + 5 * Math.sin(seconds * 40), 0.8).tint(PALETTE.ore);
}

/** The Leviathan's gape and rage are read from its job's marks. */
function drawLeviathanCraft(frame: FlightFrame, craft: Craft): void {
  const shareOf = (wanted: Marker['kind']): number => frame.scene.marks.find(({ kind }) => kind === wanted)?.share ?? 0;
  const pose = { ...poseOf(frame, craft), roll: 0 };
  drawLeviathan({ ...frame, pose, gape: inverseLerp(shareOf('lunge'), 0, 0.6), rage: shareOf('temper') });
}

function drawStoryCraft(frame: FlightFrame, craft: Craft): void {
  const pose = poseOf(frame, craft);
  const playerPosition = frame.scene.flight.player;
  STORY_CRAFT_PAINTERS[craft.model]?.({ ...frame, pose, tint: tintOf(frame, craft), playerPosition });
  if (frame.drawingOf(craft.model)?.engines) drawEngines(frame, craft, pose);
  drawShield(frame, craft, pose);
}

export function drawCraft(frame: FlightFrame, craft: Craft): void {
  // The card that left a sentry or a decoy draws it.
  if (craft.kind === 'sentry' || craft.model === 'decoy') return;
  if (craft.kind === 'leviathan') drawLeviathanCraft(frame, craft);
  else if (craft.model in STORY_CRAFT_PAINTERS) drawStoryCraft(frame, craft);
  else if (craft.model === 'depot') drawDepot(frame, craft);
  else if (craft.kind === 'fixture') drawFixture(frame, craft);
  else if (craft.kind === 'station') drawStation(frame, craft);
  else if (craft.kind === 'outpost' || craft.kind === 'platform') drawBuilding(frame, craft, tintOf(frame, craft));
  else if (craft.kind === 'rival') drawRival(frame, craft);
  else drawShip(frame, craft);
  if (craft.kind === 'drone') drawDrill(frame, craft);
}
