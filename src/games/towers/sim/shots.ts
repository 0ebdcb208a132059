// What takes time to arrive: missiles, shells and the strike, and the blasts that spread from them.

import { advance, crosses } from '@/engine/sim/wavefront';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { distance, toward, type Point } from '@/engine/sim/vector';
import { hullFor } from './creeps';
import { canHit, applyTowerHit, applyDamage } from './damage';
import type { Blast, Creep, Shot, ShotKind, TickContext } from './state';
import { towerStats, STRIKE } from '../content/units';

const SHOT_SPEEDS: Record<ShotKind, number> = { missile: 190, flak: 340, strike: 900 };
const BLAST_SPEED = 180;
const FREEZE_TICKS = seconds(0.8);

export function launchShot(
  { state, events }: TickContext,
  from: Point,
  shot: Omit<Shot, keyof Point | 'lastX' | 'lastY'>,
): void {
  state.shots.push({ x: from.x, y: from.y, lastX: from.x, lastY: from.y, ...shot });
  events.push({ type: 'fire', kind: shot.kind, from, ...shot.aim });
}

export function startBlast(
  { state, events }: TickContext,
  { x, y }: Point,
  cause: Pick<Blast, 'kind' | 'model' | 'freezes'>,
): void {
  const { reach } = cause.model ? towerStats(cause.model) : STRIKE;
  state.blasts.push({ x, y, radius: 0, lastRadius: 0, reach, speed: BLAST_SPEED, crossed: [], ...cause });
  events.push({ type: 'blast', kind: cause.kind, reach, x, y });
}

/** False once it has burst. */
function moveShot(turn: TickContext, shot: Shot): boolean {
  const target = turn.state.creeps.find(({ id }) => id === shot.targetId);
  if (target) shot.aim = { x: target.x, y: target.y };
  const stride = SHOT_SPEEDS[shot.kind] * TICK_SECONDS;
  if (distance(shot, shot.aim) <= stride) {
    startBlast(turn, shot.aim, { kind: shot.kind, model: shot.model, freezes: false });
    return false;
  }
  const move = toward(shot, shot.aim, stride);
  shot.lastX = shot.x;
  shot.lastY = shot.y;
  shot.x += move.x;
  shot.y += move.y;
  return true;
}

export function moveShots(turn: TickContext): void {
  turn.state.shots = turn.state.shots.filter((shot) => moveShot(turn, shot));
}

function applyBlast(turn: TickContext, creep: Creep, { model, freezes }: Blast): void {
  const { state, events } = turn;
  if (freezes && creep.kind !== 'boss') creep.frozenTicks = FREEZE_TICKS;
  if (model) {
    applyTowerHit(turn, creep, model);
    return;
  }
  applyDamage(turn, creep, hullFor('grunt', state.wave, state.course) * STRIKE.gruntHulls);
  if (creep.hull > 0) events.push({ type: 'hit', id: creep.id, x: creep.x, y: creep.y });
}

export function spreadBlasts(turn: TickContext): void {
  for (const blast of turn.state.blasts) {
    advance(blast, 1);
    const targets = blast.model ? towerStats(blast.model).targets : 'both';
    for (const creep of turn.state.creeps) {
      if (crosses(blast, creep) && canHit(targets, creep)) applyBlast(turn, creep, blast);
    }
  }
}
