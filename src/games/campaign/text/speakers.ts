// Who can speak: the story's cast, and the guests whom the pilot meets outside it.

import type { Text } from '@/engine/i18n/messages';
import type { CharacterId } from '../content/story/cast';
import { CAST } from './story/cast';

/** A guest's portrait is put together from these parts. The colours are CSS hex colours. */
export interface Face {
  /** The colour of the name, and of the light behind the portrait. */
  tone: string;
  skin: string;
  /** The colour of the hair, or of what is worn over it. */
  hair: string;
  coat: string;
  head: 'round' | 'long' | 'square' | 'robot';
  top: 'bald' | 'crop' | 'bun' | 'mane' | 'braids' | 'cap' | 'hood' | 'helmet' | 'brim';
  eyes: 'open' | 'narrow' | 'closed' | 'goggles' | 'patch' | 'visor' | 'spectacles';
  mouth: 'smile' | 'flat' | 'grin' | 'beard' | 'moustache' | 'mask';
}

/** A name has at most 8 letters, to fit the dialogue strip. */
export interface Guest {
  name: Text;
  face: Face;
}

export type Speaker = CharacterId | Guest;

export interface Speech {
  speaker: Speaker;
  text: string;
}

export function speakerName(speaker: Speaker): string {
  if (typeof speaker !== 'string') return speaker.name();
  const { name, shortName = name } = CAST[speaker];
  return shortName();
}
