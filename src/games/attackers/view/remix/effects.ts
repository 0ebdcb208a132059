// The sparks, blasts and floating figures that show Remix's events.

import type { CabinetEffects } from '@/engine/cabinet/effects';
import { t } from '@/engine/i18n/messages';
import { PALETTE, type Colour } from '@/engine/render/palette';
import { clamp } from '@/engine/sim/maths';
import { offset, SPIRAL_RADIANS, type Point } from '@/engine/sim/vector';
import { FIELD } from '../../content/dimensions';
import { ENEMIES } from '../../content/remix/enemies';
import type { RemixEvent } from '../../sim/remix/state';
import { POWER_UP_NAMES } from '../../text/remix';
import { showShipLost } from '../field';
import { ENEMY_COLOURS, SHOT_LOOKS } from './colours';

const BOSS_BLASTS = 9;
/** A label's middle stays this far from the field's sides. */
const LABEL_MARGIN = 40;

function sparks({ particles }: CabinetEffects, at: Point, colour: Colour, count: number): void {
  particles.burst(at, { kind: 'spark', colour, count, size: 0.9, speed: 130, seconds: 0.3 });
}

function ring({ particles }: CabinetEffects, at: Point, colour: Colour, size: number): void {
  particles.burst(at, { kind: 'ring', colour, count: 1, size, seconds: 0.3 + size / 500 });
}

function say({ text }: CabinetEffects, { x, y }: Point, words: string, colour: Colour): void {
  text.add({ x: clamp(x, LABEL_MARGIN, FIELD.width - LABEL_MARGIN), y: y + 20, text: words, colour });
}

function showKill(effects: CabinetEffects, event: RemixEvent & { type: 'downed' }): void {
  const { x, y, kind, risk, points } = event;
  const { radius } = ENEMIES[kind];
  effects.burstApart(event, radius, ENEMY_COLOURS[kind]);
  effects.particles.burst(event, {
    kind: 'puff',
    colour: PALETTE.fire,
    count: 2,
    size: radius * 1.5,
    speed: 40,
    seconds: 0.45,
  });
  effects.feel.shake(risk === 'close' ? 0.42 : 0.22);
  if (risk !== 'close') return;
  effects.shockWave(event, radius * 5);
  effects.text.add({ id: 'points', x, y, amount: points, colour: PALETTE.goal });
}

/** Blasts run through the wreck for a second, from the middle out. */
function showBossDeath(effects: CabinetEffects, event: Point & { points: number }): void {
  const { particles } = effects;
  effects.burstApart(event, 26, PALETTE.fire);
  for (let blast = 0; blast < BOSS_BLASTS; blast++) {
    const [at, delay] = [offset(event, blast * SPIRAL_RADIANS, 6 + blast * 4), blast * 0.11];
    particles.burst(at, { kind: 'puff', colour: PALETTE.fire, count: 3, size: 26, speed: 60, seconds: 0.9, delay });
    particles.burst(at, { kind: 'spark', colour: PALETTE.goal, count: 9, size: 1.5, speed: 260, seconds: 0.7, delay });
    particles.burst(at, {
      kind: 'fragment',
      colour: PALETTE.hostile,
      count: 2,
      size: 6,
      speed: 170,
      seconds: 1.3,
      delay,
    });
  }
  ring(effects, event, PALETTE.goal, FIELD.width * 0.7);
  effects.shockWave(event, FIELD.width);
  effects.feel.shake(1);
  effects.text.add({ id: 'boss', x: event.x, y: event.y, amount: event.points, colour: PALETTE.goal, size: 1.8 });
}

export function showRemixEvent(effects: CabinetEffects, event: RemixEvent): void {
  const { particles, feel } = effects;
  switch (event.type) {
    case 'fired':
      return particles.burst(event, {
        kind: 'glow',
        colour: SHOT_LOOKS[event.gun].colour,
        count: 1,
        size: 11,
        seconds: 0.1,
      });
    case 'bolt':
      return particles.burst(event, { kind: 'glow', colour: PALETTE.bolt, count: 1, size: 14, seconds: 0.12 });
    case 'hit':
      return sparks(effects, { x: event.x, y: event.y - ENEMIES[event.kind].radius * 0.7 }, PALETTE.goal, 4);
    case 'blocked':
    case 'reflected':
      return sparks(effects, event, PALETTE.white, 3);
    case 'downed':
      return showKill(effects, event);
    case 'bossDowned':
      return showBossDeath(effects, event);
    case 'phase':
      effects.burstApart(event, 18, ENEMY_COLOURS[event.kind]);
      effects.shockWave(event, FIELD.width * 0.5);
      return feel.shake(0.7);
    case 'squadDowned':
      ring(effects, event, PALETTE.goal, 40);
      return say(effects, event, t('Whole squad!'), PALETTE.goal);
    case 'graze':
      return sparks(effects, event, PALETTE.goal, 7);
    case 'multiplier':
      return say(effects, event, `×${event.multiplier}`, PALETTE.goal);
    case 'pickup':
      ring(effects, event, PALETTE.friend, event.powerUp === 'bomb' ? FIELD.height : 30);
      if (event.powerUp === 'bomb') effects.shockWave(event, FIELD.height);
      return say(effects, event, POWER_UP_NAMES[event.powerUp](), PALETTE.stasis);
    case 'extraShip':
      return say(effects, event, t('Extra ship'), PALETTE.health);
    case 'revived':
      return ring(effects, event, PALETTE.bolt, 16);
    case 'blast':
      particles.burst(event, { kind: 'puff', colour: PALETTE.fire, count: 4, size: 16, speed: 50, seconds: 0.4 });
      return feel.shake(0.5);
    case 'beam':
      return feel.shake(0.4);
    case 'shieldLost':
    case 'wingmanLost':
      effects.burstApart(event, 10, event.type === 'shieldLost' ? PALETTE.ore : PALETTE.friend);
      return feel.shake(0.6);
    case 'shipLost':
      return showShipLost(effects, event);
    case 'wave':
    case 'arrival':
    case 'tell':
    case 'strike':
  }
}
