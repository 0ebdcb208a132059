// Projectiles (missiles, flak shells and the strike), and the blasts that spread from them.

import { advance, crosses } from '@/engine/sim/shockwave-front';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { distance, toward, type Point } from '@/engine/sim/vector';
import { hullFor } from './creeps';
import { canHit, applyTowerHit, applyDamage } from './damage';
import { STRIKE, towerStats } from '../content/units';
import { mapOf } from './map';
import type { Blast, Creep, Shot, TickContext } from './state';

const SHOT_SPEEDS: Record<Shot['kind'], number> = { missile: 190, flak: 340, strike: 900 };
const BLAST_SPEED = 180;
const FREEZE_TICKS = seconds(0.8);

type Launch = Pick<Shot, 'kind' | 'model' | 'targetId' | 'aim'>;
type BlastCause = Pick<Blast, 'kind' | 'model' | 'freezes'>;

export function launchShot({ state, events }: TickContext, from: Point, shot: Launch): void {
  state.shots.push({ x: from.x, y: from.y, lastX: from.x, lastY: from.y, ...shot });
  events.push({ type: 'fire', kind: shot.kind, from, ...shot.aim });
}

export function startBlast({ state, events }: TickContext, { x, y }: Point, cause: BlastCause, scale = 1): void {
  const reach = (cause.model ? towerStats(cause.model) : STRIKE).reach * scale;
  state.blasts.push({ x, y, radius: 0, lastRadius: 0, reach, speed: BLAST_SPEED, crossed: [], ...cause });
  events.push({ type: 'blast', kind: cause.kind, reach, x, y });
}

/** Returns false once the shot has burst. */
function moveShot(context: TickContext, shot: Shot): boolean {
  const target = context.state.creeps.find(({ id }) => id === shot.targetId);
  if (target) shot.aim = { x: target.x, y: target.y };
  const stride = SHOT_SPEEDS[shot.kind] * TICK_SECONDS;
  if (distance(shot, shot.aim) <= stride) {
    startBlast(context, shot.aim, { kind: shot.kind, model: shot.model, freezes: false });
    return false;
  }
  const move = toward(shot, shot.aim, stride);
  shot.lastX = shot.x;
  shot.lastY = shot.y;
  shot.x += move.x;
  shot.y += move.y;
  return true;
}

export function moveShots(context: TickContext): void {
  context.state.shots = context.state.shots.filter((shot) => moveShot(context, shot));
}

function applyBlast(context: TickContext, creep: Creep, { model, freezes }: Blast): void {
  const { state, events } = context;
  if (freezes && creep.kind !== 'boss') creep.frozenTicks = FREEZE_TICKS;
  if (model) {
    applyTowerHit(context, creep, model);
    return;
  }
  applyDamage(context, creep, hullFor('grunt', state.wave, mapOf(state)) * STRIKE.gruntHulls);
  if (creep.hull > 0) events.push({ type: 'hit', id: creep.id, x: creep.x, y: creep.y });
}

export function spreadBlasts(context: TickContext): void {
  for (const blast of context.state.blasts) {
    advance(blast, 1);
    const targets = blast.model ? towerStats(blast.model).targets : 'both';
    for (const creep of context.state.creeps) {
      if (crosses(blast, creep) && canHit(targets, creep)) applyBlast(context, creep, blast);
    }
  }
}
