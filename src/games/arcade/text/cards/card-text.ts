import type { Text } from '@/engine/i18n/messages';
import type { CardName, RankOf } from '../../content/cards';

/** A description is made from the numbers that the rules read. `short` is for a name that does not fit a small tile. */
export type CardTexts<Names extends CardName> = {
  readonly [Name in Names]: { name: Text; short?: Text; description: (numbers: RankOf<Name>) => string };
};
