// How guns and modules are shown, in any shop.

import { t } from '@/engine/i18n/messages';
import type { ModuleName } from '../content/modules';
import type { Fitting } from '../content/outfit';
import type { FlightTuning } from '../content/tunings';
import type { Gun } from '../sim/rules';
import { FITTING_TEXT, MODULE_TEXT } from '../text/fittings';
import { statRow, type StatRow, type ShopItem } from './shop-item';
import { warePictureOf } from './ware-pictures';

type FittingDisplay = Pick<ShopItem<never>, 'id' | 'name' | 'short' | 'picture' | 'text'>;

export function fittingDisplayOf(fitting: Fitting): FittingDisplay {
  const { name, short = name, description } = FITTING_TEXT[fitting];
  return { id: fitting, name: name(), short: short(), text: description(), picture: warePictureOf(fitting) };
}

export function gunStatRows(now: Gun, after: Gun): StatRow[] {
  const volley = ({ damage, fan }: Gun): number => damage * fan;
  return [
    statRow(t('Damage'), volley(now), volley(after)),
    statRow(t('Per second'), volley(now) / now.reloadSeconds, volley(after) / after.reloadSeconds),
    Math.round(now.range) === Math.round(after.range)
      ? statRow(t('Range'), `${Math.round(now.range)} m`)
      : statRow(t('Range'), now.range, after.range),
  ];
}

/** Level 0 is the ship without the module. */
export function moduleStatRows(name: ModuleName, level: number, next: number, tuning: FlightTuning): StatRow[] {
  const { values, stat } = tuning.modules[name];
  const { stat: label, unit = '' } = MODULE_TEXT[name];
  const written = (at: number): string => {
    const value = values[at - 1] ?? tuning.baseStats[stat];
    return value === 0 ? t('none') : `${unit.startsWith('%') ? Math.round(value * 1000) / 10 : value}${unit}`;
  };
  return [statRow(label(), written(level), written(next))];
}
