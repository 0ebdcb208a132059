// The remark that an event of help, or of another way, calls for.

import { AIDS } from '../../content/assists/aids';
import type { JobKind } from '../../content/jobs';
import type { AssistEvent } from '../../sim/assists/state';
import type { Speech } from '../speakers';
import { AID_TAKEN_TEXT, AID_TEXT, WAY_PAST_TEXT } from './aids';
import { OTHER_WAY_TEXT } from './other-ways';

const FIGHTS: ReadonlySet<JobKind> = new Set(['hunt', 'defend', 'elite', 'flagship', 'lure']);

export function remarkOn(event: AssistEvent): Speech | undefined {
  if (event.kind === 'doneOtherwise') {
    const [speaker, text] = OTHER_WAY_TEXT[event.fork].after;
    return { speaker, text: text() };
  }
  if (event.kind === 'passed')
    return { speaker: 'brakk', text: WAY_PAST_TEXT.done[FIGHTS.has(event.job) ? 'fight' : 'work']() };
  if (event.kind === 'offered' && event.aided) return { speaker: 'marsh', text: WAY_PAST_TEXT.offer() };
  if (!('job' in event)) return undefined;
  const { helper } = AIDS[event.job];
  const text = event.kind === 'offered' ? AID_TEXT[event.job].offer : AID_TAKEN_TEXT[helper];
  return text && { speaker: helper, text: text() };
}
