import type { STORM_CARDS } from '../../content/cards/storm';
import type { CardLooks } from './card-look';
import { ICE_AND_WIND_LOOKS } from './ice-and-wind';
import { LIGHTNING_LOOKS } from './lightning';

export const STORM_LOOKS: CardLooks<keyof typeof STORM_CARDS> = { ...LIGHTNING_LOOKS, ...ICE_AND_WIND_LOOKS };
