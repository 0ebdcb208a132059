// What takes time to arrive: missiles, shells and the strike, and the blasts that spread from them.

import { advance, crosses } from '../../../core/front';
import { seconds, TICK_SECONDS } from '../../../core/time';
import { distance, toward, type Point } from '../../../core/vector';
import { hullFor } from './creeps';
import { canHit, hit, hurt } from './damage';
import type { Blast, Creep, Shot, ShotKind, Turn } from './state';
import { figuresOf, STRIKE } from './tables';

const SHOT_SPEEDS: Record<ShotKind, number> = { missile: 190, flak: 340, strike: 900 };
const BLAST_SPEED = 180;
const FREEZE_TICKS = seconds(0.8);

export function launch({ state, events }: Turn, from: Point, shot: Omit<Shot, keyof Point | 'lastX' | 'lastY'>): void {
  state.shots.push({ x: from.x, y: from.y, lastX: from.x, lastY: from.y, ...shot });
  events.push({ type: 'fire', kind: shot.kind, from, ...shot.aim });
}

export function burst(
  { state, events }: Turn,
  { x, y }: Point,
  cause: Pick<Blast, 'kind' | 'model' | 'freezes'>,
): void {
  const { reach } = cause.model ? figuresOf(cause.model) : STRIKE;
  state.blasts.push({ x, y, radius: 0, lastRadius: 0, reach, speed: BLAST_SPEED, crossed: [], ...cause });
  events.push({ type: 'blast', kind: cause.kind, reach, x, y });
}

/** False once it has burst. */
function fly(turn: Turn, shot: Shot): boolean {
  const target = turn.state.creeps.find(({ id }) => id === shot.targetId);
  if (target) shot.aim = { x: target.x, y: target.y };
  const stride = SHOT_SPEEDS[shot.kind] * TICK_SECONDS;
  if (distance(shot, shot.aim) <= stride) {
    burst(turn, shot.aim, { kind: shot.kind, model: shot.model, freezes: false });
    return false;
  }
  const move = toward(shot, shot.aim, stride);
  shot.lastX = shot.x;
  shot.lastY = shot.y;
  shot.x += move.x;
  shot.y += move.y;
  return true;
}

export function moveShots(turn: Turn): void {
  turn.state.shots = turn.state.shots.filter((shot) => fly(turn, shot));
}

function catchCreep(turn: Turn, creep: Creep, { model, freezes }: Blast): void {
  const { state, events } = turn;
  if (freezes && creep.kind !== 'boss') creep.frozenTicks = FREEZE_TICKS;
  if (model) {
    hit(turn, creep, model);
    return;
  }
  hurt(turn, creep, hullFor('grunt', state.wave, state.course) * STRIKE.gruntHulls);
  if (creep.hull > 0) events.push({ type: 'hit', id: creep.id, x: creep.x, y: creep.y });
}

export function spreadBlasts(turn: Turn): void {
  for (const blast of turn.state.blasts) {
    advance(blast, 1);
    const targets = blast.model ? figuresOf(blast.model).targets : 'both';
    for (const creep of turn.state.creeps) {
      if (crosses(blast, creep) && canHit(targets, creep)) catchCreep(turn, creep, blast);
    }
  }
}
