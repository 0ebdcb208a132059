// The shape of the siege's lines, some of which hang on the story's answers.

import type { Text } from '@/engine/i18n/messages';
import type { Answer, ChoiceName } from '../../content/story/cast';
import type { StoryProgress } from '../../sim/state';
import type { Speaker, Speech } from '../speakers';

interface SceneLine {
  speaker: Speaker;
  text: Text;
  when?: readonly [ChoiceName, Answer];
}
export type Scene = readonly SceneLine[];

export const line = (speaker: Speaker, text: Text, when?: SceneLine['when']): SceneLine => ({ speaker, text, when });

export function speechesOf(scene: Scene, answers: StoryProgress['answers']): Speech[] {
  return scene
    .filter(({ when }) => !when || (answers[when[0]] ?? 0) === when[1])
    .map(({ speaker, text }) => ({ speaker, text: text() }));
}
