// The dialogue strip: the line that is being spoken, or a question that has been put off. All of it is one button.

import { MessageCircleQuestion } from 'lucide-preact';
import type { VNode } from 'preact';
import { ACTIONS } from '@/engine/input/actions';
import type { StoreProps } from '../hud-store';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import { CharacterPortrait, characterColourStyle } from './character-portrait';
import { speechOfLine, speechOfQuestion } from './speech';
import { speakerName } from '../../text/speakers';
import { t } from '@/engine/i18n/messages';
import { ActionButton } from '@/engine/ui/action-button';

export function DialogueStrip({ store: { dialogue } }: StoreProps): VNode | null {
  const line = dialogue.line.value;
  const remark = dialogue.remarks.current.value;
  const question = dialogue.question.value;
  const speech = line ? speechOfLine(line) : (remark ?? (question && speechOfQuestion(question)));
  if (!speech) return null;
  const { speaker, text } = speech;
  const skips = line ?? remark;
  const label = skips ? ACTIONS.skip.label() : t('Reply');
  return (
    <div class="dialogue-strip" role="log" style={characterColourStyle(speaker)}>
      <ActionButton instant class="" label={label} action="skip">
        <span class="dialogue-speaker">
          <CharacterPortrait key={speakerName(speaker)} of={speaker} />
          <b>{speakerName(speaker)}</b>
        </span>
        <q key={text}>{text}</q>
        <small aria-hidden="true">
          {skips ? <ACTION_ICONS.skip /> : <MessageCircleQuestion />}
          {label}
        </small>
      </ActionButton>
    </div>
  );
}
