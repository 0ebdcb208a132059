// The comm strip: the line that is being spoken, or a question that has been put off. All of it is one button.

import { MessageCircleQuestion } from 'lucide-preact';
import type { VNode } from 'preact';
import { CAST } from '../../content/story/cast';
import { ACTIONS } from '../../input/actions';
import { Button } from '../button';
import type { DeckProps } from '../campaign/deck';
import { ICONS } from '../icons';
import { Face, toneOf } from './face';

export function Comm({ deck: { shell, narrator } }: DeckProps): VNode | null {
  const line = narrator.line.value;
  const question = narrator.question.value;
  const [speaker, text] = line ?? [question?.speaker, question?.question];
  if (!speaker) return null;
  const label = line ? ACTIONS.skip.label : 'Reply';
  return (
    <div class="comm" role="log" style={toneOf(speaker)}>
      <Button instant class="" label={label} action="skip" onPress={() => shell.act('skip')}>
        <span class="caller">
          <Face key={speaker} of={speaker} />
          <b>{CAST[speaker].name.replace('The ', '')}</b>
        </span>
        <q key={text}>{text}</q>
        <small aria-hidden="true">
          {line ? <ICONS.skip /> : <MessageCircleQuestion />}
          {label}
        </small>
      </Button>
    </div>
  );
}
