import type { Portrait } from '@/space/shop/shop-item';
import type { Speaker } from '../../text/speakers';
import { CharacterPortrait } from '../story/character-portrait';

/** A speaker's face, as the picture of a shop's item. */
export const portraitPictureOf = (speaker: Speaker): Portrait => ({ portrait: <CharacterPortrait of={speaker} /> });
