// All text that a player reads goes through Lingui. The English in the source is the message's id, in ICU syntax.

import { i18n, type MessageDescriptor } from '@lingui/core';
import { compileMessage } from '@lingui/message-utils/compileMessage';
import { memoised } from '../sim/memoise';

/** Give a descriptor, with an id of its own, to tell apart two meanings of the same English. */
type Source = string | MessageDescriptor;
type Values = Record<string, string | number>;

/** A message that is put into words when it is called. */
export type Text = (values?: Values) => string;

// The HUD asks for the same messages many times a second, and Lingui would parse them each time.
i18n.setMessagesCompiler(memoised((message: string) => compileMessage(message)));
i18n.loadAndActivate({ locale: 'en', messages: {} });

/** Translates now. The message must be a literal, or `npm run messages` cannot extract it. */
export function t(message: Source, values?: Values): string {
  return typeof message === 'string' ? i18n.t(message, values) : i18n.t({ ...message, values });
}

/** Translates later. For tables, which are built once, whatever the language. */
export function msg(message: Source): Text {
  return (values) => t(message, values);
}
