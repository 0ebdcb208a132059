import { msg, type Text } from '@/engine/i18n/messages';
import { SHOP_REFUSALS } from '@/space/text/refusals';
import type { DepotRefusal } from '../sim/state';

const REFUSALS: Readonly<Record<DepotRefusal['id'], Text>> = {
  ...SHOP_REFUSALS,
  lacksSalvage: msg('You need {amount, number} more salvage'),
  raidersLeft: msg('Clear the raiders first'),
  tooFar: msg('Fly nearer to the depot'),
  notStocked: msg('The depot has no such thing'),
  sold: msg('Sold'),
  modulesWouldNotFit: msg('Your modules would not fit'),
};

export function describeRefusal(refusal: DepotRefusal): string {
  return REFUSALS[refusal.id](refusal);
}
