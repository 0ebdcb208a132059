import { msg, type Text } from '@/engine/i18n/messages';
import type { Refusal } from '../sim/state';

const REFUSALS: Record<Refusal['reason'], Text> = {
  withheld: msg('{amount, plural, one {Opens at # star} other {Opens at # stars}}'),
  unbuildable: msg('Cannot build here'),
  occupied: msg('A tower stands here'),
  closesRoute: msg('That would close the way'),
  creepInTheWay: msg('A creep is in the way'),
  trapsCreep: msg('That would trap a creep'),
  fullyUpgraded: msg('Fully upgraded'),
  noWaveYet: msg('Call the first wave'),
  offField: msg('Aim at the field'),
  waveComing: msg('This wave is still coming'),
  lastWave: msg('This is the last wave'),
  towerGone: msg('That tower is gone'),
  gameOver: msg('The game is over'),
  reloading: msg('Ready in {amount} s'),
  needsGold: msg('{amount} more gold needed'),
};

export function refusalText({ reason, amount = 0 }: Refusal): string {
  return REFUSALS[reason]({ amount });
}
