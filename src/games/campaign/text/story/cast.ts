import { msg, type Text } from '@/engine/i18n/messages';
import type { CharacterId, ChoiceName } from '../../content/story/cast';

/** `shortName` is for the dialogue strip, where the full name does not fit. */
export const CAST: Readonly<Record<CharacterId, { name: Text; shortName?: Text; role: Text }>> = {
  marsh: { name: msg('Marsh'), role: msg('Harbourmaster') },
  pip: { name: msg('Pip'), role: msg('Survey robot') },
  quill: { name: msg('Quill'), role: msg('Guild factor') },
  brakk: { name: msg('Brakk'), role: msg('Convoy master') },
  vesper: { name: msg('Vesper'), role: msg('Snuffer ace') },
  warden: { name: msg('The Warden'), shortName: msg('Warden'), role: msg('Head of the Snuffers') },
  ilse: { name: msg('Ilse'), role: msg('Your sister') },
};

export const CHOICE_TEXT: Readonly<Record<ChoiceName, { question: Text; answers: readonly [Text, Text] }>> = {
  vesper: { question: msg('What do we do with her?'), answers: [msg('Let her go'), msg('Claim the bounty')] },
  logbook: { question: msg('Will you sell the logbook?'), answers: [msg('Pip keeps it'), msg('Sell it')] },
  truth: { question: msg('Will you tell them?'), answers: [msg('Tell everyone'), msg('Keep it quiet')] },
  ilse: { question: msg('Where do you want me?'), answers: [msg('Fly with me'), msg('Go home')] },
};
