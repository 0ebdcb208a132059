import type { CabinetEffects } from '@/engine/cabinet/effects';
import { RAY_STYLES, type Rays, type RayStyle } from '@/engine/render/weapon-beams';
import { PALETTE } from '@/engine/render/palette';
import { clamp } from '@/engine/sim/maths';
import { CREEPS, type TowerKind } from '../content/units';
import { FIELD, SQUARE_SIZE } from '../sim/grid';
import type { TowersEvent } from '../sim/state';
import { TOWER_COLOURS } from './paint';
import { t } from '@/engine/i18n/messages';

/** A label keeps this far from the field's sides, to be whole on a phone. */
const LABEL_MARGIN = 65;
const TOWER_RAYS: Partial<Record<TowerKind | 'strike', RayStyle>> = {
  laser: RAY_STYLES.beam,
  arc: RAY_STYLES.arc,
  rail: RAY_STYLES.rail,
};

const PYLON_ARC: RayStyle = { ...RAY_STYLES.arc, width: 12, seconds: 0.35 };
const INFALL: RayStyle = { colour: PALETTE.emp, width: 20, seconds: 0.4 };

function showLawEvent(effects: CabinetEffects, rays: Rays, event: TowersEvent): void {
  const { particles, feel } = effects;
  if (event.type === 'arced') rays.add(event.from, event, PYLON_ARC);
  else if (event.type === 'flare') feel.shake(0.5);
  else if (event.type === 'swallowed') {
    rays.add(event.from, event, INFALL);
    effects.shockWave(event, SQUARE_SIZE * 1.5);
  } else if (event.type === 'crashed')
    particles.burst(event, { kind: 'fragment', colour: PALETTE.stasis, count: 4, size: 2.6, speed: 90, seconds: 0.5 });
  else if (event.type === 'frameCleared') effects.burstApart(event, SQUARE_SIZE / 4, PALETTE.goal);
  else if (event.type === 'crumbled') {
    effects.burstApart(event, SQUARE_SIZE / 2, PALETTE.sand);
    particles.burst(event, { kind: 'smoke', colour: PALETTE.sand, count: 5, size: 24, speed: 40, seconds: 1.4 });
    feel.shake(0.6);
  }
}

export function showTowersEvent(effects: CabinetEffects, rays: Rays, event: TowersEvent): void {
  const { particles, feel, text } = effects;
  if (event.type === 'fire') {
    const ray = TOWER_RAYS[event.kind];
    if (ray) rays.add(event.from, event, ray);
    else effects.light(event.from, SQUARE_SIZE * 1.5, TOWER_COLOURS[event.kind]);
  } else if (event.type === 'kill') {
    effects.burstApart(event, CREEPS[event.kind].radius, PALETTE.fire);
    text.add({ x: event.x, y: event.y, id: 'gold', amount: event.gold, colour: PALETTE.goal });
    if (event.kind !== 'boss') return;
    effects.shockWave(event, SQUARE_SIZE * 4);
    feel.shake(0.8);
  } else if (event.type === 'blast' && event.kind !== 'frost') {
    const colour = TOWER_COLOURS[event.kind];
    particles.burst(event, { kind: 'glow', colour, count: 1, size: event.reach * 1.3, seconds: 0.25 });
    effects.light(event, event.reach * 2.5, colour);
    if (event.kind !== 'strike') return;
    effects.shockWave(event, event.reach * 2);
    feel.shake(0.9);
  } else if (event.type === 'leak') {
    effects.burstApart(event, SQUARE_SIZE / 2, PALETTE.hostile);
    const above = { x: clamp(event.x, LABEL_MARGIN, FIELD.width - LABEL_MARGIN), y: event.y + SQUARE_SIZE / 2 };
    text.add({ ...above, id: 'leak', text: t('Life lost'), colour: PALETTE.hostile, size: 1.5 });
    effects.shockWave(event, SQUARE_SIZE * 2.5);
    feel.shake(0.7);
  } else if (event.type === 'built' || event.type === 'upgraded' || event.type === 'sold') {
    const colour = TOWER_COLOURS[event.kind];
    particles.burst(event, { kind: 'ring', colour, count: 1, size: SQUARE_SIZE * 1.2, seconds: 0.45 });
    particles.burst(event, { kind: 'spark', colour: PALETTE.goal, count: 10, size: 1.8, speed: 200, seconds: 0.45 });
  } else showLawEvent(effects, rays, event);
}
