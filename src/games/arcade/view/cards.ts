// Shows the cards that a run holds. Their looks load apart, since the first fight begins without a card.

import { lerp } from '@/engine/sim/maths';
import { lazyValue } from '@/engine/ui/lazy-value';
import type { EventOutputs } from '@/space/flight-presentation';
import type { FlightFrame } from '@/space/view/flight-frame';
import { numbersAt, type CardName } from '../content/cards';
import { heldCards } from '../sim/held-cards';
import type { ArcadeEvent, ArcadeState } from '../sim/state';
import type { CardLook, CardLooks } from './card-looks/card-look';

const looksModule = lazyValue(() => import('./card-looks'));

export const loadCardLooks = looksModule.load;

/** Asking starts the load. Until it is over, a card's shots and blasts look like any others. */
export function loadedCardLooks(): CardLooks<CardName> {
  return looksModule()?.CARD_LOOKS ?? {};
}

export function drawCards(frame: FlightFrame, run: ArcadeState, layer: 'paint' | 'underlay' = 'paint'): void {
  if (run.flight.player.hull <= 0) return;
  const { blend, sprites } = frame;
  const { height } = sprites;
  for (const { card, rank } of heldCards(run)) {
    const look: CardLook<unknown> | undefined = loadedCardLooks()[card];
    if (!look?.[layer]) continue;
    const devices = run.devices
      .filter((device) => device.card === card)
      .map((device) => ({ ...device, x: lerp(device.lastX, device.x, blend), y: lerp(device.lastY, device.y, blend) }));
    look[layer]({ ...frame, run, numbers: numbersAt(card, rank), devices });
    sprites.height = height;
  }
}

export function presentCardAction(
  event: Extract<ArcadeEvent, { type: 'cardActed' }>,
  { effects, audio }: Pick<EventOutputs, 'effects' | 'audio'>,
): void {
  const look = loadedCardLooks()[event.card];
  look?.acted?.(effects, event);
  if (look?.sound) audio.play(look.sound);
}
