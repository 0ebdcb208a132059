import { burstApart, type Sparkle } from '../../../view/cabinet';
import type { Rays } from '../../../view/flight/rays';
import { INK } from '../../../view/palette';
import { SQUARE, type TowerKind, type TowersEvent } from '../rules/state';
import { CREEPS } from '../rules/tables';
import { TOWER_COLOURS } from './paint';

const RAYS: Partial<Record<TowerKind | 'strike', 'beam' | 'arc' | 'rail'>> = {
  laser: 'beam',
  arc: 'arc',
  rail: 'rail',
};

export function showTowersEvent(sparkle: Sparkle, rays: Rays, event: TowersEvent): void {
  const { particles, feel, text } = sparkle;
  if (event.type === 'fire') {
    const ray = RAYS[event.kind];
    if (ray) rays.add(event.from, event, ray);
  } else if (event.type === 'kill') {
    burstApart(sparkle, event, CREEPS[event.kind].radius, INK.fire);
    text.add({ x: event.x, y: event.y, text: 'gold', amount: event.gold, colour: INK.goal });
    if (event.kind === 'boss') feel.shake(0.8);
  } else if (event.type === 'blast' && event.kind !== 'frost') {
    particles.burst(event, {
      kind: 'glow',
      colour: TOWER_COLOURS[event.kind],
      count: 1,
      size: event.reach * 1.3,
      seconds: 0.25,
    });
    if (event.kind === 'strike') feel.shake(0.9);
  } else if (event.type === 'leak') {
    burstApart(sparkle, event, SQUARE / 2, INK.hostile);
    text.add({ x: event.x, y: event.y + SQUARE / 2, text: 'Life lost', colour: INK.hostile, size: 1.5 });
    feel.shake(0.7);
  } else if (event.type === 'built' || event.type === 'upgraded' || event.type === 'sold') {
    particles.burst(event, {
      kind: 'ring',
      colour: TOWER_COLOURS[event.kind],
      count: 1,
      size: SQUARE * 1.2,
      seconds: 0.45,
    });
    particles.burst(event, { kind: 'spark', colour: INK.goal, count: 10, size: 1.8, speed: 200, seconds: 0.45 });
  }
}
