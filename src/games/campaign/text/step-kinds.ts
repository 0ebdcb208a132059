import { msg, type Text } from '@/engine/i18n/messages';
import type { JobKind } from '../content/jobs';
import type { GuideStep } from '../sim/guide/guide-step';
import { JOB_TEXT } from './story/jobs';

const OTHER_KINDS: Readonly<Record<Exclude<GuideStep['kind'], JobKind>, Text>> = {
  build: msg('Build'),
  choice: msg('Choice'),
  contract: msg('Contract'),
  explore: msg('Explore'),
  outfit: msg('Outfit'),
  story: msg('Story'),
  travel: msg('Travel'),
  wait: msg('Wait'),
};

const isJobKind = (kind: GuideStep['kind']): kind is JobKind => kind in JOB_TEXT;

/** What the mission card's details call a kind of step. */
export function stepKindName(kind: GuideStep['kind']): string {
  return isJobKind(kind) ? JOB_TEXT[kind].name() : OTHER_KINDS[kind]();
}
