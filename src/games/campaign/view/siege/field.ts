// Draws a battle's field: its darkness, its lanes, the lamp's hull, and the hoops that lead in and out.

import { t } from '@/engine/i18n/messages';
import { inverseLerp, TURN } from '@/engine/sim/maths';
import { seconds as ticksIn } from '@/engine/sim/ticks';
import { offset, type Circle } from '@/engine/sim/vector';
import { mixColours, PALETTE, type Colour } from '@/engine/render/palette';
import { poseAt } from '@/engine/render/pose';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import type { Craft } from '@/space/sim/state';
import { drawCaption } from '@/space/view/captions';
import { tintOf, type FlightFrame } from '@/space/view/flight-frame';
import { drawArcs, drawDashedCircle, drawDial } from '@/space/view/ring-shapes';
import { WAVE } from '../../content/siege/battles';
import { legAt } from '../../content/siege/legs';
import { DARK, darkMapOf, WAYS_ON } from '../../sim/siege/dark-map';
import { firstDepthOf } from '../../sim/siege/expedition';
import type { BattlePlan } from '../../sim/siege/plan';
import { isCurfewDue, isSiegeOver } from '../../sim/siege/queries';
import { hoopOf } from '../../sim/siege/siege';
import type { Battle, Expedition } from '../../sim/siege/state';
import { laneStart, waveClockOf } from '../../sim/siege/waves';
import type { CampaignState } from '../../sim/state';
import { legGoalName } from '../../text/siege/names';
import { DUSK } from './curfew';

const LANE = { halfWidth: 58, clearMetres: 70, restingAlpha: 0.16 };
/** How much of the ground's light is taken. The Curfew takes more in each phase. */
const DARKNESS = { leg: 0.5, veil: 0.8, curfew: 0.45, perPhase: 0.17, fallTicks: ticksIn(2) };
const FAR_LAMPS = 46;
const FAR_LAMP_PARALLAX = 0.75;

function darknessOf({ scene: { flight } }: FlightFrame, battle: Battle, plan: BattlePlan): number {
  if (plan.leg) return plan.leg.twist === 'veil' && !battle.cleared ? DARKNESS.veil : DARKNESS.leg;
  if (plan.goal !== 'flagship') return 0;
  const fallen = inverseLerp(battle.ticks, 0, DARKNESS.fallTicks);
  // The light comes back for as long as the hood is up.
  const lifted = inverseLerp(flight.duel?.openTicks ?? 0, 0, ticksIn(1));
  return (DARKNESS.curfew + DARKNESS.perPhase * (flight.duel?.phase ?? 0)) * fallen * (1 - lifted * 0.7);
}

/** The lost chain runs on far below, lamp after lamp. */
function drawFarLamps({ sprites, camera, seconds, calm }: FlightFrame, depth: number): void {
  const lampAt = (index: number): Circle => {
    const { x, y } = offset({ x: 0, y: 0 }, depth + index * 0.52, 60 + index * 19);
    const [driftX, driftY] = [(camera.x - DARK.x) * FAR_LAMP_PARALLAX, (camera.y - DARK.y) * FAR_LAMP_PARALLAX];
    return { x: DARK.x + x + driftX, y: DARK.y + y + driftY, radius: 5 + index * 0.22 };
  };
  for (let index = 1; index < FAR_LAMPS; index++) {
    const lamp = lampAt(index);
    const pulse = calm ? 0.5 : Math.max(0, Math.sin(seconds * 1.3 + index * 0.4)) ** 4;
    sprites.beam(lampAt(index - 1), lamp, 2).tint(DUSK, 0.13);
    sprites.glow(lamp, lamp.radius * (1 + pulse), 0.3).tint(mixColours(DUSK, PALETTE.goal, pulse), 0.3 + pulse * 0.2);
  }
}

function drawLanes({ sprites, seconds }: FlightFrame, battle: Battle, plan: BattlePlan): void {
  const { age } = waveClockOf(battle);
  const due = WAVE.rushSeconds.map(ticksIn).find((tick) => tick > age);
  if (due === undefined) return;
  const filled = inverseLerp(due - age, ticksIn(WAVE.warningSeconds), 0);
  const alpha = LANE.restingAlpha + (age < ticksIn(WAVE.warningSeconds) ? 0.4 : 0.22 * filled);
  const inner = (plan.leg ? 0 : plan.centre.radius) + LANE.clearMetres;
  for (const side of battle.sides)
    sprites
      .lane(laneStart(plan, side), offset(plan.centre, side, inner), LANE.halfWidth, { filled, slid: seconds * 120 })
      .tint(PALETTE.hostile, alpha);
}

export function drawGround(frame: FlightFrame, battle: Battle, plan: BattlePlan): void {
  const { sprites, camera, scene } = frame;
  const darkness = darknessOf(frame, battle, plan);
  sprites.height = LAYER_HEIGHT.under;
  if (darkness > 0) {
    sprites.blot(camera, 2.2 * Math.hypot(camera.halfWidth, camera.halfHeight)).tint(PALETTE.night, darkness);
    sprites.glow(scene.flight.player, 300).tint(PALETTE.goal, darkness * 0.16);
  }
  if (plan.leg) {
    drawFarLamps(frame, plan.leg.depth % 64);
    sprites.ring(DARK, { width: 5, haze: 60 }).tint(DUSK, 0.9);
  }
  drawLanes(frame, battle, plan);
}

/** The lamp's hull is a dial round it as well as a bar, since the eye is seldom on it. */
export function drawLampHull(frame: FlightFrame, lamp: Craft): void {
  const { sprites, models, seconds } = frame;
  const share = lamp.hull / lamp.maxHull;
  const colour = mixColours(PALETTE.hostile, PALETTE.health, inverseLerp(share, 0.2, 0.6));
  const dial = { x: lamp.x, y: lamp.y, radius: lamp.radius * 1.32 };
  if (lamp.model === 'strayLamp') {
    models.draw(lamp.model, poseAt(lamp, { heading: seconds * 0.2 }), tintOf(frame, lamp));
    models.addLight({ ...dial, radius: 520 }, PALETTE.goal, 0.4 + share * 0.6);
    sprites.glow(lamp, 44, 1).tint(PALETTE.goal, 0.3 + share * 0.5);
    sprites.height = LAYER_HEIGHT.under;
    for (const turn of [0, Math.PI])
      sprites.wedge(lamp, { direction: seconds * 0.7 + turn, halfAngle: 0.16 }, 560, 0).tint(PALETTE.goal, 0.2 * share);
    sprites.height = LAYER_HEIGHT.over;
  }
  sprites.ring(dial, { width: 2, haze: 14 }).tint(colour, 0.3 + frame.hitFlashOf(lamp) * 0.6);
  drawDial(frame, dial, share, colour);
}

function drawHoop(frame: FlightFrame, hoop: Circle, colour: Colour, lines: readonly string[]): void {
  const { sprites, seconds, camera } = frame;
  if (!camera.sees(hoop, hoop.radius * 3)) return;
  sprites.height = LAYER_HEIGHT.under;
  sprites.blot(hoop, hoop.radius * 1.3).tint(PALETTE.night, 0.5);
  sprites.haze(hoop, seconds * 0.05).tint(colour, 0.5);
  sprites.ring(hoop, { width: 4, haze: 22 }).tint(colour, 1.1);
  for (const [index, size] of [0.45, 0.72].entries()) {
    const arcs = { count: 3, fill: 0.5, width: 3, turn: seconds * (1.1 - index * 1.7), colour, alpha: 0.9 };
    drawArcs(frame, { ...hoop, radius: hoop.radius * size }, arcs);
  }
  sprites.height = LAYER_HEIGHT.over;
  const above = { x: hoop.x, y: hoop.y + hoop.radius + (lines.length * 16 + 2) * camera.metresPerPixel };
  drawCaption(frame, above, lines, { colour: mixColours(colour, PALETTE.white, 0.35), alpha: 1 });
}

export function drawLampHoop(frame: FlightFrame, campaign: CampaignState): void {
  const { siege, world } = campaign;
  const hoop = hoopOf(world);
  if (isSiegeOver(campaign)) {
    const record = siege.deepest > 0 ? [t('Record {depth}', { depth: siege.deepest })] : [];
    drawHoop(frame, hoop, DUSK, [t('The dark'), t('Depth {depth}', { depth: firstDepthOf(campaign) }), ...record]);
  } else if (siege.doused) drawHoop(frame, hoop, PALETTE.goal, [t('Relight')]);
  else if (isCurfewDue(campaign)) drawHoop(frame, hoop, PALETTE.goal, [t('The Curfew'), t('When ready')]);
  else drawHoop(frame, hoop, PALETTE.goal, [t('Battle {number}', { number: siege.won + 1 }), t('When ready')]);
}

export function drawWaysOn(frame: FlightFrame, { depth, haul }: Expedition): void {
  drawHoop(frame, WAYS_ON.deeper, DUSK, [t('Depth {depth}', { depth: depth + 1 }), legGoalName(legAt(depth + 1))]);
  drawHoop(frame, WAYS_ON.home, PALETTE.friend, [t('Home'), t('Bank {haul}', { haul })]);
}

/** The wisp to catch is bright, and the one after it is a glimmer. */
export function drawWisps(frame: FlightFrame, battle: Battle, { leg }: BattlePlan): void {
  const { sprites, models, seconds } = frame;
  const [wisp, next] = leg ? darkMapOf(leg).wisps.slice(battle.caught) : [];
  if (next) drawDashedCircle(frame, { ...next, radius: next.radius / 2 }, PALETTE.goal, 0.6);
  if (!wisp) return;
  models.addLight({ ...wisp, radius: 320 }, PALETTE.goal, 1);
  sprites.glow(wisp, 110).tint(PALETTE.goal, 0.45);
  for (let mote = 0; mote < 3; mote++) {
    const way = seconds * 3 + (TURN * mote) / 3;
    sprites.flame(offset(wisp, way, 24), way + TURN / 4, 44, 8).tint(PALETTE.stasis, 1.3);
  }
}
