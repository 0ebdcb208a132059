// Draws the great lamp of the world where the ship is: its stages, its light, and what it still wants.

import { drawHealthBar } from '@/engine/render/health-bar';
import { PALETTE, type Colour } from '@/engine/render/palette';
import { HEIGHT_SKEW, poseAt } from '@/engine/render/pose';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { inverseLerp, TURN } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { distance, offset, type Circle, type Point } from '@/engine/sim/vector';
import { flagshipOf } from '@/space/sim/flagship/core';
import { drawCaption, drawCaptionLine, LINE_PIXELS } from '@/space/view/captions';
import { interpolatedCircle, type FlightFrame } from '@/space/view/flight-frame';
import { drawArcs, drawDashedCircle } from '@/space/view/ring-shapes';
import { LAMP_RADIUS, type LampStage } from '../../content/lamps/lamps';
import { isBerthMending } from '../../sim/lamps/perks';
import { areLampsHooded, isStageReady, LAMP_REACH_METRES, lampPlaceOf, lampStage } from '../../sim/lamps/queries';
import { isDoused } from '../../sim/siege/queries';
import { isBusy, type CampaignState } from '../../sim/state';
import { lampName } from '../../text/lamps/names';
import { nextStageTallies } from '../../text/lamps/tallies';
import { countOutOf } from '../../text/names';
import { DRAWING_RADIUS } from './designs';
import { designOf, FLAME_HEIGHT } from './drawings';

/** A new stage is lowered into place over this long, and then its light swells. */
export const LOWERING_SECONDS = 1.3;
const SWELLING_SECONDS = 2.4;
const LOWERING = { metres: 150, turns: 0.5, growth: 0.5 };
const BEAM_METRES = { lantern: 620, crown: 1300 };
const HOOD_SLITS = 8;
const BAR_PIXELS = { width: 118, height: 5, row: 25 };
const SIGN = { gapMetres: 20, halfWidthPixels: 84 };
const NEW_STONE = { colour: PALETTE.white, amount: 0.7 };
const UNLIT = { colour: PALETTE.night, amount: 0.55 };

/** Where the flame shows, since a tall thing leans up the screen. */
export function flameOf(world: number): Point {
  const { x, y } = lampPlaceOf(world);
  return { x, y: y + ((FLAME_HEIGHT * LAMP_RADIUS) / DRAWING_RADIUS) * HEIGHT_SKEW };
}

function secondsSinceRaised({ blend }: FlightFrame, { visit, flight }: CampaignState): number {
  return visit.lamps.raisedTick === 0 ? Infinity : (flight.tick + blend - visit.lamps.raisedTick) * TICK_SECONDS;
}

function drawStructure(frame: FlightFrame, campaign: CampaignState, age: number): void {
  const { world } = campaign;
  const [place, stage] = [lampPlaceOf(world), lampStage(campaign, world)];
  const aloft = (1 - inverseLerp(age, 0, LOWERING_SECONDS)) ** 2;
  const settled = isDoused(campaign, world) ? UNLIT : undefined;
  const draw = (model: string, since: LampStage, heading = TURN / 4): void => {
    if (since !== stage || aloft === 0) return frame.models.draw(model, poseAt(place, { heading }), settled);
    const motion = frame.calm ? 0 : aloft;
    const pose = poseAt(
      { ...place, radius: place.radius * (1 + LOWERING.growth * motion) },
      { heading: heading + LOWERING.turns * TURN * motion, height: 20 + LOWERING.metres * motion },
    );
    frame.models.draw(model, pose, { ...NEW_STONE, amount: NEW_STONE.amount * Math.sqrt(aloft) });
  };
  if (stage === 0 || (stage === 1 && aloft > 0)) draw('lampRuin', 0);
  if (stage >= 1) draw('lampFooting', 1);
  if (stage === 1 || (stage === 2 && aloft > 0)) draw('lampSite', 1, Math.sin(frame.seconds * 0.25) * 1.4);
  if (stage >= 2) draw('lampTower', 2);
  if (stage >= 2 && areLampsHooded(campaign)) draw('lampHood', 2);
  if (stage === 3) draw('lampCrown', 3, settled ? 0 : frame.seconds * designOf(world).spin);
}

function drawHoodedLight({ sprites, seconds, calm }: FlightFrame, flame: Point, colour: Colour, power: number): void {
  const breath = calm ? 1 : 0.88 + 0.12 * Math.sin(seconds * 1.3);
  for (let slit = 0; slit < HOOD_SLITS; slit++) {
    const direction = (TURN * (slit + 0.5)) / HOOD_SLITS;
    const [from, to] = [offset(flame, direction, 12), offset(flame, direction, 40 + 90 * power * breath)];
    sprites.beam(from, to, 6, 1).tint(colour, 0.9 * power);
  }
  sprites.ring({ ...flame, radius: 28 }, { width: 2, haze: 12 }).tint(colour, 0.5 * power * breath);
}

function drawBeams(frame: FlightFrame, world: number, metres: number, power: number): void {
  const { sprites, seconds } = frame;
  const { light, beams, spin } = designOf(world);
  const flame = flameOf(world);
  for (let beam = 0; beam < beams; beam++) {
    const direction = seconds * spin + (TURN * beam) / beams;
    const source = { ...flame, radius: 20 };
    sprites.wedge(source, { direction, halfAngle: 0.14 }, metres * power, -seconds).tint(light, 0.06);
    sprites.beam(flame, offset(flame, direction, metres * power), 52, 1).tint(light, 0.3);
    sprites.beam(flame, offset(flame, direction, metres * power * 0.7), 10, 1).tint(light, 0.7);
  }
}

function drawLight(frame: FlightFrame, campaign: CampaignState, age: number): void {
  const { sprites, models } = frame;
  const { world, flight, visit } = campaign;
  const [stage, flame, { light }] = [lampStage(campaign, world), flameOf(world), designOf(world)];
  const swell = inverseLerp(age, LOWERING_SECONDS, LOWERING_SECONDS + SWELLING_SECONDS);
  const power = stage === 2 ? 0.7 * swell : 0.7 + 0.3 * swell;
  const hooded = areLampsHooded(campaign);
  sprites.height = LAYER_HEIGHT.under;
  sprites.glow(flame, hooded ? 260 : 460).tint(light, 0.4 * power);
  models.addLight({ ...flame, radius: hooded ? 300 : 620 }, light, 0.35 * power);
  // No beams in a duel or a battle, where they would be taken for a tell.
  if (!hooded && !flagshipOf(flight) && !visit.battle)
    drawBeams(frame, world, stage === 3 ? BEAM_METRES.crown : BEAM_METRES.lantern, power);
  sprites.height = LAYER_HEIGHT.over;
  if (hooded) return drawHoodedLight(frame, flame, light, power);
  sprites.glow(flame, 58 * power, 0.9).tint(light, 0.85);
  for (let ray = 0; ray < 4; ray++)
    sprites.beam(flame, offset(flame, (TURN * ray) / 4, 150 * power), 5, 1).tint(PALETTE.white, 0.75);
}

/** Rings that close on the lamp while a stage comes down. */
function drawLowering(frame: FlightFrame, place: Circle, age: number, colour: Colour): void {
  const share = inverseLerp(age, 0, LOWERING_SECONDS);
  for (const [ring, reach] of [2.2, 1.4, 0.7].entries()) {
    const radius = place.radius * (1.1 + reach * (1 - share));
    const turn = (frame.calm ? 0 : age * 3) * (ring % 2 === 0 ? 1 : -1);
    drawArcs(frame, { ...place, radius }, { count: 3 + ring, fill: 0.6, width: 4, turn, colour, alpha: share });
  }
}

/** Its name, and a bar for each cargo that the next stage takes. They stand over it, or on a wide screen beside it. */
function drawSign(frame: FlightFrame, campaign: CampaignState): void {
  const { world } = campaign;
  const place = lampPlaceOf(world);
  const pixel = frame.camera.metresPerPixel;
  const tallies = nextStageTallies(campaign, world);
  const tall = (LINE_PIXELS + tallies.length * BAR_PIXELS.row) * pixel;
  const wide = frame.camera.widthPixels > frame.camera.heightPixels;
  const clearance = place.radius + SIGN.gapMetres;
  const x = place.x + (wide ? clearance + SIGN.halfWidthPixels * pixel : 0);
  const top = place.y + (wide ? tall / 2 : clearance + tall);
  drawCaption(frame, { x, y: top }, [lampName(world)], { colour: PALETTE.goal });
  for (const [row, { label, done, total }] of tallies.entries()) {
    const line = top - (LINE_PIXELS + row * BAR_PIXELS.row) * pixel;
    const text = `${label} ${countOutOf(done, total)}`;
    drawCaptionLine(frame, { x, y: line, radius: LINE_PIXELS * 0.48 * pixel }, text, { colour: PALETTE.white });
    const bar = { x, y: line - 11 * pixel, width: BAR_PIXELS.width * pixel, height: BAR_PIXELS.height * pixel };
    drawHealthBar(frame.sprites, bar, done / total, done === total ? PALETTE.health : PALETTE.goal);
  }
}

function drawMending(frame: FlightFrame, place: Circle): void {
  const ship = interpolatedCircle(frame, frame.scene.flight.player);
  const from = offset(place, Math.atan2(ship.y - place.y, ship.x - place.x), place.radius * 0.9);
  const spark = offset(ship, frame.calm ? 0 : frame.seconds * 7, ship.radius * 0.6);
  frame.sprites.beam(from, spark, 3).tint(PALETTE.health, 0.9);
  frame.sprites.glow(spark, 16, 0.8).tint(PALETTE.health);
}

export function drawLamp(frame: FlightFrame, campaign: CampaignState): void {
  const { sprites, camera } = frame;
  const { world, flight } = campaign;
  const [place, stage] = [lampPlaceOf(world), lampStage(campaign, world)];
  if (!camera.sees(place, BEAM_METRES.crown)) return;
  const age = secondsSinceRaised(frame, campaign);
  if (stage >= 2 && !isDoused(campaign, world)) drawLight(frame, campaign, age);
  if (!camera.sees(place, LAMP_REACH_METRES)) return;
  if (camera.sees(place, 2 * place.radius)) drawStructure(frame, campaign, age);
  sprites.height = LAYER_HEIGHT.under;
  // As at a station, the ring shows that it cannot be hurt. In a battle it can be.
  if (!campaign.visit.battle)
    sprites.ring({ ...place, radius: place.radius * 1.14 }, { width: 1.6, haze: 16 }).tint(PALETTE.stasis, 0.32);
  const quiet = !isBusy(campaign) && age > LOWERING_SECONDS;
  if (quiet && distance(place, flight.player) < 2 * LAMP_REACH_METRES) {
    const ready = isStageReady(campaign, world);
    drawDashedCircle(frame, { ...place, radius: LAMP_REACH_METRES }, ready ? PALETTE.goal : PALETTE.friend, 0.45);
  }
  sprites.height = LAYER_HEIGHT.over;
  if (age < LOWERING_SECONDS) drawLowering(frame, place, age, designOf(world).light);
  if (quiet) drawSign(frame, campaign);
  if (isBerthMending(campaign)) drawMending(frame, place);
}
