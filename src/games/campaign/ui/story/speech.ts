// A line or a question, put into words.

import type { Line } from '../../content/story';
import { CHOICE_SPEAKERS, type CharacterId, type ChoiceName } from '../../content/story/cast';
import type { Speech } from '../../text/speakers';
import { LINE_TEXT } from '../../text/story';
import { CHOICE_TEXT } from '../../text/story/cast';

export type CastSpeech = Omit<Speech, 'speaker'> & { speaker: CharacterId };

export function speechOfLine({ id, speaker }: Line): CastSpeech {
  return { speaker, text: LINE_TEXT[id]() };
}

export function speechOfQuestion(choice: ChoiceName): CastSpeech {
  return { speaker: CHOICE_SPEAKERS[choice], text: CHOICE_TEXT[choice].question() };
}
