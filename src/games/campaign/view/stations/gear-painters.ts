// Draws what the outlaws' guns and the local wares leave in the world, and what circles the ship.

import { inverseLerp, TURN } from '@/engine/sim/maths';
import { bearing, offset, type Circle } from '@/engine/sim/vector';
import { PALETTE } from '@/engine/render/palette';
import { drawLightningBolt } from '@/engine/render/weapon-beams';
import { findTarget } from '@/space/sim/state';
import { interpolatedCircle, type FlightFrame } from '@/space/view/flight-frame';
import type { CampaignState } from '../../sim/state';
import type { Affliction, Snare, Whirl } from '../../sim/stations/state';
import { EDDY, WELL } from '../../sim/stations/traps';
import { GRIT, gritPlace, isMirrorUp, isWareReady, MIRROR, wareValueOf } from '../../sim/stations/ware-effects';
import { drawBarb, drawChain, drawDrill, drawGlint, SNARE_COLOUR, WELL_COLOUR } from './gun-looks';

const { current, fire, goal, sand, stasis, white } = PALETTE;
const FADE_TICKS = 14;
const WELL_STREAKS = 12;
const BUOY_BANDS = 8;

const fadeOf = ({ ticksLeft }: { ticksLeft: number }): number => inverseLerp(ticksLeft, 0, FADE_TICKS);

function drawWell(frame: FlightFrame, well: Whirl): void {
  const { sprites, seconds } = frame;
  const size = fadeOf(well) * inverseLerp(well.ticksLeft, WELL.ticks + 1, WELL.ticks - 8);
  sprites.vortex({ ...well, radius: 20 * size }, 115 * size + 1, seconds * 2.5).tint(WELL_COLOUR);
  for (let streak = 0; streak < WELL_STREAKS; streak++) {
    const life = (seconds * 1.8 + streak * 0.618) % 1;
    const angle = (streak * TURN) / WELL_STREAKS + life;
    const at = offset(well, angle, WELL.reach * (1 - life * 0.8) * size);
    sprites.flame(at, angle + 2.7, 44, 3).tint(WELL_COLOUR, size * Math.sin(life * Math.PI));
  }
  frame.bend({ x: well.x, y: well.y, radius: 50, halfWidth: 45, shift: 9 * size });
}

function drawEddy({ sprites, seconds }: FlightFrame, eddy: Whirl): void {
  const alpha = fadeOf(eddy);
  sprites.glow(eddy, EDDY.radius * 1.3).tint(current, 0.35 * alpha);
  for (let arm = 1; arm <= 4; arm++) {
    const style = { width: 2.4, haze: 7, direction: seconds * (9 - arm) + arm * 2.2 + eddy.x, halfAngle: 1.1 };
    sprites.ring({ ...eddy, radius: (EDDY.radius * arm) / 4 }, style).tint(arm % 2 ? stasis : current, alpha * 0.9);
  }
}

function drawSnare({ sprites, seconds, calm }: FlightFrame, snare: Snare): void {
  const alpha = fadeOf(snare);
  const seed = calm ? 0 : Math.floor(seconds * 16);
  sprites.beam(...snare.studs, 16).tint(PALETTE.lightning, 0.45 * alpha);
  drawLightningBolt(sprites, snare.studs, seed + snare.targetId, { colour: SNARE_COLOUR, width: 5, alpha });
  for (const stud of snare.studs) {
    sprites.ring({ ...stud, radius: 8 }, { width: 2.5, haze: 6 }).tint(goal, alpha * 1.3);
    drawGlint(sprites, { ...stud, radius: 20 * alpha }, seconds * 5, goal);
  }
}

function drawFire({ sprites, models, seconds }: FlightFrame, at: Circle, alpha: number): void {
  models.addLight({ ...at, radius: at.radius * 4 }, fire, alpha);
  for (let tongue = 0; tongue < 5; tongue++) {
    const life = (seconds * 2.2 + tongue * 0.618) % 1;
    const root = offset(at, tongue * 2.4, at.radius * 0.6);
    const tip = { x: root.x, y: root.y + life * 16 };
    sprites
      .flame(tip, -TURN / 4, 46 * (1 - life * 0.5), 9 * (1 - life * 0.6))
      .tint(fire, alpha * Math.sin(life * Math.PI));
  }
}

/** Frost grows a spike for each hit, and a frozen raider has them all round. */
function drawFrost({ sprites }: FlightFrame, at: Circle, spikes: number): void {
  for (let spike = 0; spike < spikes; spike++) {
    const angle = 0.5 + spike * 2.4;
    sprites.flame(offset(at, angle, at.radius * 0.7), angle + Math.PI, 34, 6).tint(stasis, 0.9);
  }
}

function drawAffliction(frame: FlightFrame, affliction: Affliction): void {
  const { flight } = frame.scene;
  const body = findTarget(flight, affliction.bodyId);
  if (!body) return;
  const at = interpolatedCircle(frame, body);
  const { kind, direction, hits } = affliction;
  if (kind === 'fire') drawFire(frame, at, fadeOf(affliction));
  else if (kind === 'chill') drawFrost(frame, at, body.slowedTicks > 0 ? 8 : hits * 2);
  else if (kind === 'drill')
    drawDrill(frame, offset(at, direction, -at.radius * inverseLerp(affliction.ticksLeft, 0, 30)), direction);
  else {
    const ship = interpolatedCircle(frame, flight.player);
    drawChain(frame, offset(ship, bearing(ship, at), ship.radius), at, 1.5);
    drawBarb(frame.sprites, at, bearing(ship, at));
  }
}

/** A cloud that has stopped a shot is gone, and shows again only as it is nearly whole. */
function drawGrit({ sprites, blend }: FlightFrame, campaign: CampaignState, ship: Circle): void {
  const [clouds, { tick }] = [wareValueOf(campaign, 'grit'), campaign.flight];
  for (let cloud = 0; cloud < clouds; cloud++) {
    const whole = inverseLerp((campaign.visit.stations.gritReadyAt[cloud] ?? 0) - tick, FADE_TICKS, 0);
    const at = gritPlace(ship, cloud / clouds, tick + blend);
    sprites.smoke({ ...at, radius: GRIT.radius }, cloud * 0.3).tint(sand, 0.55 * whole);
    for (let grain = 0; grain < 6; grain++)
      sprites.glow(offset(at, grain * 2.4 + tick * 0.08, 3 + grain * 2), 4, 0.6).tint(sand, whole);
  }
}

function drawMirror({ sprites }: FlightFrame, campaign: CampaignState, ship: Circle): void {
  const { player, raiders } = campaign.flight;
  if (!campaign.stations.wares.mirror || !isMirrorUp(player) || raiders.length === 0) return;
  const alpha = isWareReady(campaign, 'mirror') ? 1 : 0.3;
  const arc = { direction: player.heading, halfAngle: MIRROR.halfAngle };
  const radius = ship.radius + MIRROR.metres;
  sprites.ring({ ...ship, radius }, { ...arc, width: 6, haze: 16 }).tint(WELL_COLOUR, alpha * 0.7);
  sprites.ring({ ...ship, radius: radius + 4 }, { ...arc, width: 1.8 }).tint(white, alpha * 1.3);
}

function drawLifebuoy({ sprites, seconds }: FlightFrame, ticksLeft: number, ship: Circle): void {
  const alpha = fadeOf({ ticksLeft });
  if (alpha === 0) return;
  const ring = { ...ship, radius: ship.radius + 26 };
  sprites.dome(ring).tint(goal, 0.5 * alpha);
  for (let band = 0; band < BUOY_BANDS; band++) {
    const style = { width: 7, direction: seconds + (band * TURN) / BUOY_BANDS, halfAngle: Math.PI / BUOY_BANDS };
    sprites.ring(ring, style).tint(band % 2 ? white : fire, alpha);
  }
}

export function paintUnderShips(frame: FlightFrame, { visit }: CampaignState): void {
  for (const eddy of visit.stations.eddies) drawEddy(frame, eddy);
  for (const well of visit.stations.wells) drawWell(frame, well);
}

export function paintOverShips(frame: FlightFrame, campaign: CampaignState): void {
  const { visit, flight } = campaign;
  for (const snare of visit.stations.snares) drawSnare(frame, snare);
  for (const affliction of visit.stations.afflictions) drawAffliction(frame, affliction);
  if (visit.docked || flight.player.hull <= 0) return;
  const ship = interpolatedCircle(frame, flight.player);
  drawGrit(frame, campaign, ship);
  drawMirror(frame, campaign, ship);
  drawLifebuoy(frame, visit.stations.buoyTicks, ship);
}
