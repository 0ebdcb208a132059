import type { STORM_CARDS } from '../../content/cards/storm';
import type { CardEffects } from './card-effect';
import { ICE_AND_WIND_EFFECTS } from './ice-and-wind';
import { LIGHTNING_EFFECTS } from './lightning';

export const STORM_EFFECTS: CardEffects<keyof typeof STORM_CARDS> = { ...LIGHTNING_EFFECTS, ...ICE_AND_WIND_EFFECTS };
