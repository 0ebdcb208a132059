import type { Point } from '@/engine/sim/vector';
import type { FlightEffects } from '@/space/view/explosions';
import type { FlightFrame } from '@/space/view/flight-frame';
import type { WeaponLook } from '@/space/view/weapon-look';
import type { CardName, RankOf } from '../../content/cards';
import type { ArcadeState, Device } from '../../sim/state';

/** A frame as one held card sees it. `devices` are its own, at their places between ticks. */
export interface CardFrame<Numbers> extends FlightFrame {
  run: ArcadeState;
  numbers: Numbers;
  devices: readonly Device[];
}

/** How a card looks and sounds. The flight's view paints its shots and blasts, by the `WeaponLook`. */
export interface CardLook<Numbers> extends WeaponLook {
  /** Paints the card's devices, and whatever it adds to the ship. */
  paint?(frame: CardFrame<Numbers>): void;
  /** Darkens the sky behind the card's lights, which only add to it. Tells and marks are painted over this. */
  underlay?(frame: CardFrame<Numbers>): void;
  /** Shows a `cardActed` event, which also plays the look's sound. */
  acted?(effects: FlightEffects, event: Point & { from?: Point }): void;
}

export type CardLooks<Names extends CardName> = { readonly [Name in Names]?: CardLook<RankOf<Name>> };
