// How guns and modules are shown, in any shop.

import {
  Anchor,
  BatteryCharging,
  Biohazard,
  Bomb,
  Boxes,
  Bug,
  CircleDotDashed,
  Columns3,
  Droplet,
  FastForward,
  Fuel,
  Layers,
  Link,
  LocateFixed,
  Magnet,
  MoveUpRight,
  Radar,
  Radio,
  Rocket,
  Rotate3d,
  Route,
  Scissors,
  ShieldPlus,
  Sparkle,
  type LucideIcon,
} from 'lucide-preact';
import { GUNS } from '../content/guns';
import { MODULES, BASE_SHIP_STATS, type Module, type ModuleName } from '../content/modules';
import { isGun, fittingName, type Fitting } from '../content/outfit';
import type { Gun } from '../sim/rules';
import { statRow, type StatRow, type ShopItem } from './shop-item';

const MODULE_ICONS: Record<ModuleName, LucideIcon> = {
  autoloader: FastForward,
  gimbals: Rotate3d,
  barrels: MoveUpRight,
  shredder: Scissors,
  warheads: Bomb,
  racks: Columns3,
  hunter: LocateFixed,
  guard: CircleDotDashed,
  emitter: Radio,
  trickle: BatteryCharging,
  resonator: Link,
  siphon: Droplet,
  plating: Layers,
  bank: ShieldPlus,
  nanites: Bug,
  prow: Sparkle,
  evasive: Route,
  drive: Rocket,
  tank: Fuel,
  keel: Anchor,
  lining: Biohazard,
  magnet: Magnet,
  radar: Radar,
  pods: Boxes,
};
const GROUP_COLOURS: Record<Module['group'], string> = {
  guns: '#ffc65e',
  missiles: '#ff9a6a',
  pulse: '#5fe1ff',
  defense: '#6ceda0',
  flight: '#8fb8ff',
  utility: '#d2a8ff',
};
/** For names that do not fit a tile on the smallest phone. */
const SHORT_NAMES: Partial<Record<Fitting, string>> = {
  barrels: 'Barrels',
  racks: 'Racks',
  hunter: 'Hunter',
  guard: 'Point Def.',
  emitter: 'Emitter',
  siphon: 'Siphon',
  plating: 'Plating',
  bank: 'Shield',
  prow: 'Spikes',
  evasive: 'Evasive',
  keel: 'Keel',
  lining: 'Lining',
};

export function fittingDisplayOf(
  fitting: Fitting,
): Pick<ShopItem<never>, 'id' | 'name' | 'short' | 'picture' | 'tone' | 'text'> {
  const name = fittingName(fitting);
  const named = { id: fitting, name, short: SHORT_NAMES[fitting] ?? name };
  if (isGun(fitting)) return { ...named, picture: `${fitting}Gun`, text: GUNS[fitting].text };
  return {
    ...named,
    picture: MODULE_ICONS[fitting],
    tone: GROUP_COLOURS[MODULES[fitting].group],
    text: MODULES[fitting].text,
  };
}

/** A gun's tier, or a module's level. */
export function fittingLevelLabel(fitting: Fitting, level: number): string {
  return `${isGun(fitting) ? 'T' : 'L'}${level}`;
}

export function gunStatRows(now: Gun, after: Gun): StatRow[] {
  const volley = ({ damage, fan }: Gun): number => damage * fan;
  return [
    statRow('Damage', volley(now), volley(after)),
    statRow('Per second', volley(now) / now.reloadSeconds, volley(after) / after.reloadSeconds),
    Math.round(now.range) === Math.round(after.range)
      ? statRow('Range', `${Math.round(now.range)} m`)
      : statRow('Range', now.range, after.range),
  ];
}

export function moduleStatRows(name: ModuleName, level: number, next: number): StatRow[] {
  const {
    values,
    stat: set,
    shown: [label, unit],
  } = MODULES[name];
  const written = (at: number): string => {
    const value = values[at - 1] ?? BASE_SHIP_STATS[set];
    return value === 0 ? 'none' : `${unit.startsWith('%') ? Math.round(value * 1000) / 10 : value}${unit}`;
  };
  return [statRow(label, written(level), written(next))];
}
