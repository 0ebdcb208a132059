// How guns and modules are shown, in any shop.

import * as icons from 'lucide-preact';
import { t } from '@/engine/i18n/messages';
import { MODULES, type Module, type ModuleName } from '../content/modules';
import { isGun, type Fitting } from '../content/outfit';
import type { FlightTuning } from '../content/tunings';
import type { Gun } from '../sim/rules';
import { FITTING_TEXT, MODULE_TEXT } from '../text/fittings';
import { statRow, type StatRow, type ShopItem } from './shop-item';

const MODULE_ICONS: Record<ModuleName, icons.LucideIcon> = {
  autoloader: icons.FastForward,
  gimbals: icons.Rotate3d,
  barrels: icons.MoveUpRight,
  shredder: icons.Scissors,
  warheads: icons.Bomb,
  racks: icons.Columns3,
  hunter: icons.LocateFixed,
  guard: icons.CircleDotDashed,
  emitter: icons.Radio,
  trickle: icons.BatteryCharging,
  resonator: icons.Link,
  siphon: icons.Droplet,
  plating: icons.Layers,
  bank: icons.ShieldPlus,
  nanites: icons.Bug,
  prow: icons.Sparkle,
  evasive: icons.Route,
  drive: icons.Rocket,
  tank: icons.Fuel,
  keel: icons.Anchor,
  lining: icons.Biohazard,
  magnet: icons.Magnet,
  radar: icons.Radar,
  pods: icons.Boxes,
};
const GROUP_COLOURS: Record<Module['group'], string> = {
  guns: '#ffc65e',
  missiles: '#ff9a6a',
  pulse: '#5fe1ff',
  defense: '#6ceda0',
  flight: '#8fb8ff',
  utility: '#d2a8ff',
};

type FittingDisplay = Pick<ShopItem<never>, 'id' | 'name' | 'short' | 'picture' | 'tone' | 'text'>;

export function fittingDisplayOf(fitting: Fitting): FittingDisplay {
  const { name, short = name, description } = FITTING_TEXT[fitting];
  const words = { id: fitting, name: name(), short: short(), text: description() };
  if (isGun(fitting)) return { ...words, picture: `${fitting}Gun` };
  return { ...words, picture: MODULE_ICONS[fitting], tone: GROUP_COLOURS[MODULES[fitting].group] };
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
