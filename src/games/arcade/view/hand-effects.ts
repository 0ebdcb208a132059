// What a hand sounds like, what taking a card shows in the world, and the ring of the grace that follows.

import { essential, notes } from '@assets/sounds/layer-builders';
import type { Sound } from '@assets/sounds/sound';
import { t } from '@/engine/i18n/messages';
import { PALETTE, type Colour } from '@/engine/render/palette';
import { lerp, TURN } from '@/engine/sim/maths';
import { offset, type Point } from '@/engine/sim/vector';
import type { EventOutputs } from '@/space/flight-presentation';
import { flash, glows, halo, rings, ripple, sparks, type FlightEffects } from '@/space/view/explosions';
import { interpolatedCircle, type FlightFrame } from '@/space/view/flight-frame';
import { CARDS, type CardName } from '../content/cards';
import type { ArcadeEvent, ArcadeState } from '../sim/state';
import { CARD_TEXT } from '../text/cards';
import { BUILD_COLOURS } from '../ui/card-pictures';

const LABEL_ABOVE_METRES = 70;
const EVOLUTION_RAYS = 12;
/** The ring of grace, in the ship's radii. It closes in from afar, which shows where the ship is. */
const GRACE_RADII = { first: 7, last: 2.5 };
const GRACE_CLOSING_SHARE = 0.18;

const SOUNDS = {
  deal: essential([
    { wave: 'hiss', from: 900, to: 4200, seconds: 0.16, gain: 0.16, attack: 0.08 },
    ...notes('sine', [523, 784, 1047], { step: 0.07, ring: 0.35, gain: 0.12 }),
  ]),
  evolutionDealt: essential([
    { wave: 'triangle', from: 196, to: 392, seconds: 0.5, gain: 0.16, attack: 0.25 },
    ...notes('sine', [784, 988, 1175, 1568, 1976, 2349], { step: 0.06, ring: 0.8, gain: 0.09 }),
  ]),
  banish: essential([
    { wave: 'hiss', from: 3600, to: 300, seconds: 0.35, gain: 0.22 },
    { wave: 'triangle', from: 330, to: 110, seconds: 0.3, gain: 0.18 },
  ]),
  fanfare: essential([
    { wave: 'rumble', from: 1800, to: 90, seconds: 0.8, gain: 0.45 },
    ...notes('sawtooth', [294, 440, 587, 740, 880], { step: 0.1, ring: 0.5, gain: 0.06 }),
    ...[587, 740, 880, 1175].map(
      (from) => ({ wave: 'triangle', from, seconds: 1.5, gain: 0.1, attack: 0.04, delay: 0.52 }) as const,
    ),
  ]),
} satisfies Record<string, Sound>;

function showEvolution(effects: FlightEffects, at: Point, colour: Colour): void {
  flash(effects, at, 320, colour);
  ripple(effects, at, 520, 1);
  effects.feel.shake(0.5);
  for (const [index, tint] of [PALETTE.white, colour, colour].entries())
    rings(effects, at, tint, { count: 1, size: 420 - index * 90, seconds: 0.9, delay: index * 0.1 });
  for (let ray = 0; ray < EVOLUTION_RAYS; ray++) {
    const direction = (ray / EVOLUTION_RAYS) * TURN;
    const burst = { count: 9, size: 5, speed: 1300, seconds: 1, direction, spread: 0.04 };
    sparks(effects, offset(at, direction, 30), ray % 2 ? colour : PALETTE.goal, burst);
  }
  glows(effects, at, colour, { count: 26, size: 10, speed: 620, seconds: 1.6 });
}

function showCardTaken(at: Point, card: CardName, { effects, audio, toasts }: EventOutputs): void {
  const { build, evolves } = CARDS[card];
  const [colour, text] = [BUILD_COLOURS[build], CARD_TEXT[card].name()];
  effects.text.add({ x: at.x, y: at.y + LABEL_ABOVE_METRES, text, colour, size: evolves ? 2 : 1.1 });
  if (!evolves) return halo(effects, at, 110, colour);
  showEvolution(effects, at, colour);
  audio.play(SOUNDS.fanfare);
  toasts.push({ title: t('{from} evolved into {card}', { from: CARD_TEXT[evolves.from].name(), card: text }) });
}

/** For the events that `isHandEvent` accepts. */
export function presentHandEvent(run: ArcadeState, event: ArcadeEvent, outputs: EventOutputs): void {
  const { effects, audio } = outputs;
  const { x, y } = run.flight.player;
  if (event.type === 'card') showCardTaken({ x, y }, event.card, outputs);
  else if (event.type === 'banished') audio.play(SOUNDS.banish);
  else if (event.type === 'rerolled' || event.type === 'stage')
    audio.play(run.hand.some((card) => CARDS[card].evolves) ? SOUNDS.evolutionDealt : SOUNDS.deal);
  else if (event.type === 'skipped') {
    effects.text.add({ x, y: y + LABEL_ABOVE_METRES, id: 'skipped', amount: event.salvage, colour: PALETTE.goal });
    audio.play('buy');
  }
}

/** A shell round the ship, in a ring that runs out like a clock. `spent` goes from 0 to 1. */
export function drawGrace(frame: FlightFrame, spent: number): void {
  const ship = interpolatedCircle(frame, frame.scene.flight.player);
  const closed = frame.calm ? 1 : 1 - (1 - Math.min(1, spent / GRACE_CLOSING_SHARE)) ** 2;
  const circle = { ...ship, radius: ship.radius * lerp(GRACE_RADII.first, GRACE_RADII.last, closed) };
  frame.sprites.dome(circle).tint(PALETTE.white, 0.55 * closed * (1 - spent ** 3));
  frame.sprites
    .ring(circle, { width: 4, haze: 0.3, direction: TURN / 4, halfAngle: ((1 - spent) * TURN) / 2 })
    .tint(PALETTE.white, 0.95);
}
