import type { VNode } from 'preact';
import { readLink, type ChallengeResult } from './link-format';
import type { GameHost } from '@/engine/game/host';
import { ChallengeScreen } from './challenge-screen';
import { OpenScreen } from './open-screen';
import { ShareScreen } from './share-screen';

export type Page = (shell: GameHost) => VNode;

/** The challenge in a message, or else the place to paste one, with what was wrong. */
export function opening(message?: string): Page {
  const opened = message === undefined ? undefined : readLink(message);
  if (opened?.found === 'whole') return (shell) => <ChallengeScreen shell={shell} challenge={opened.value} />;
  return (shell) => <OpenScreen shell={shell} fault={opened?.found} />;
}

export function sharing(feat: ChallengeResult): Page {
  return (shell) => <ShareScreen shell={shell} feat={feat} />;
}
