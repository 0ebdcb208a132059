import { msg, t, type Text } from '@/engine/i18n/messages';
import type { RaiderText } from '@/space/text/raiders';
import type { EngineModel } from '../../content/siege/hulls';
import type { Leg, LegFeature, LegTwist } from '../../content/siege/legs';
import type { BattleLoss } from '../../sim/siege/state';

export const SIEGE_RAIDER_TEXT: Readonly<Record<EngineModel | 'curfew', RaiderText>> = {
  siegeRam: { name: msg('Ram'), indefinite: msg('a Ram') },
  fireship: { name: msg('Fireship'), indefinite: msg('a Fireship') },
  mole: { name: msg('Mole'), indefinite: msg('a Mole') },
  leech: { name: msg('Leech'), indefinite: msg('a Leech') },
  longGun: { name: msg('Long gun'), indefinite: msg('a Long gun') },
  parasol: { name: msg('Parasol'), indefinite: msg('a Parasol') },
  drayman: { name: msg('Drayman'), indefinite: msg('a Drayman') },
  curfew: { name: msg('The Curfew') },
};

export const LOSS_TEXT: Readonly<Record<BattleLoss, Text>> = {
  lampOut: msg('The lamp is out'),
  shipLost: msg('Ship lost: the lamp is out'),
  left: msg('You left: the lamp is out'),
};

const FEATURE_NAMES: Readonly<Record<LegFeature, Text>> = {
  current: msg('Whirlpool'),
  pylons: msg('Pylons'),
  ice: msg('Ice'),
  hole: msg('Black hole'),
  clouds: msg('Radiation'),
  rubble: msg('Wreckage'),
};

const TWIST_NAMES: Readonly<Record<LegTwist, Text>> = {
  champions: msg('champions'),
  horde: msg('a horde'),
  mines: msg('mines'),
  veil: msg('short radar'),
  giants: msg('thick hulls'),
};

const GOAL_NAMES: Readonly<Record<Leg['goal'], Text>> = {
  clear: msg('Ambush'),
  gather: msg('Wisps'),
  hold: msg('Stray lamp'),
  flagship: msg('Flagship'),
};

export const legGoalName = ({ goal }: Leg): string => GOAL_NAMES[goal]();

export function describeLeg({ stranger, twist }: Leg): string {
  return t('{feature}, and {twist}', { feature: FEATURE_NAMES[stranger](), twist: TWIST_NAMES[twist]() });
}
