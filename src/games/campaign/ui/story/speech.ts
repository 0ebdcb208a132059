// A line or a question, put into words.

import type { Line } from '../../content/story';
import { CHOICE_SPEAKERS, type CharacterId, type ChoiceName } from '../../content/story/cast';
import { LINE_TEXT } from '../../text/story';
import { CHOICE_TEXT } from '../../text/story/cast';

export interface Speech {
  speaker: CharacterId;
  text: string;
}

export function speechOfLine({ id, speaker }: Line): Speech {
  return { speaker, text: LINE_TEXT[id]() };
}

export function speechOfQuestion(choice: ChoiceName): Speech {
  return { speaker: CHOICE_SPEAKERS[choice], text: CHOICE_TEXT[choice].question() };
}
