import type { VNode } from 'preact';
import { readLink, type Feat } from '../../saves/link';
import type { Shell } from '../shell';
import { ChallengePage } from './challenge';
import { Inbox } from './inbox';
import { ShareSheet } from './share';

export type Page = (shell: Shell) => VNode;

/** The challenge in a message, or else the place to paste one, with what was wrong. */
export function opening(message?: string): Page {
  const opened = message === undefined ? undefined : readLink(message);
  if (opened?.found === 'whole') return (shell) => <ChallengePage shell={shell} challenge={opened.value} />;
  return (shell) => <Inbox shell={shell} fault={opened?.found} />;
}

export function sharing(feat: Feat): Page {
  return (shell) => <ShareSheet shell={shell} feat={feat} />;
}
