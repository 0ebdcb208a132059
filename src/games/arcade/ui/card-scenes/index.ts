// Each card's scene, which shows what the card does. Its layers are listed back to front.

import { cannonGun } from '@assets/sprites/3d/guns';
import { coin, plating, playingCard } from '@assets/sprites/3d/modules';
import { interceptor } from '@assets/sprites/3d/ships';
import { PALETTE } from '@/engine/render/palette';
import { ring } from '@/engine/ui/picture/effects';
import { glow, type Layer } from '@/engine/ui/picture/picture';
import { lightning } from '@/engine/ui/picture/shots';
import { model } from '@/engine/ui/picture/solids';
import { MIDDLE, rocket, ship } from '@/space/shop/picture-cast';
import type { CardName } from '../../content/cards';
import type { Build } from '../../content/cards/card';
import { ARMOUR_SCENES } from './armour';
import { FLEET_SCENES } from './fleet';
import { FORTUNE_SCENES } from './fortune';
import { GUN_SCENES } from './guns';
import { ORDNANCE_SCENES } from './ordnance';
import { PULSE_SCENES } from './pulse';
import { SPEED_SCENES } from './speed';
import { STORM_SCENES } from './storm';

export const CARD_SCENES: Readonly<Record<CardName, Layer>> = {
  ...GUN_SCENES,
  ...PULSE_SCENES,
  ...SPEED_SCENES,
  ...ARMOUR_SCENES,
  ...FORTUNE_SCENES,
  ...FLEET_SCENES,
  ...STORM_SCENES,
  ...ORDNANCE_SCENES,
};

function deckOf(emblem: Layer): Layer {
  const card = (heading: number): Layer =>
    model(playingCard, [heading * 0.8, -Math.abs(heading) / 5], 44, { heading, tilt: 20 });
  return [glow(MIDDLE, 60), card(-24), card(24), card(0), emblem];
}

export const DECK_SCENES: Readonly<Record<Build, Layer>> = {
  guns: deckOf(model(cannonGun, MIDDLE, 24, { heading: 25 })),
  pulse: deckOf([ring(MIDDLE, 19), ring(MIDDLE, 9)]),
  speed: deckOf(ship([0, 4], 21, 0, { as: interceptor })),
  armour: deckOf(model(plating, MIDDLE, 21, { tilt: 20 })),
  fortune: deckOf(model(coin, MIDDLE, 19, { tilt: 20 })),
  fleet: deckOf([ship([0, 10], 14, 0), ship([-12, -9], 10, 0), ship([12, -9], 10, 0)]),
  storm: deckOf(lightning([-8, 24], [8, -24], { colour: PALETTE.stasis, width: 3 })),
  ordnance: deckOf(rocket(MIDDLE, 21, 20)),
};
