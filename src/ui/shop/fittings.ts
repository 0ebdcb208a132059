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
import { GUNS } from '../../content/guns';
import { MODULES, STOCK_FIGURES, type Module, type ModuleName } from '../../content/modules';
import { isGun, nameOf, type Fitting } from '../../content/outfit';
import type { Gun } from '../../flight/rules';
import { figure, type Figure, type Ware } from './ware';

const ICONS: Record<ModuleName, LucideIcon> = {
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
const TONES: Record<Module['group'], string> = {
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

export function lookOf(fitting: Fitting): Pick<Ware<never>, 'id' | 'name' | 'short' | 'picture' | 'tone' | 'text'> {
  const name = nameOf(fitting);
  const named = { id: fitting, name, short: SHORT_NAMES[fitting] ?? name };
  if (isGun(fitting)) return { ...named, picture: `${fitting}Gun`, text: GUNS[fitting].text };
  return { ...named, picture: ICONS[fitting], tone: TONES[MODULES[fitting].group], text: MODULES[fitting].text };
}

/** A gun's tier, or a module's level. */
export function rankOf(fitting: Fitting, level: number): string {
  return `${isGun(fitting) ? 'T' : 'L'}${level}`;
}

export function gunFigures(now: Gun, after: Gun): Figure[] {
  const volley = ({ damage, fan }: Gun): number => damage * fan;
  return [
    figure('Damage', volley(now), volley(after)),
    figure('Per second', volley(now) / now.reloadSeconds, volley(after) / after.reloadSeconds),
    Math.round(now.range) === Math.round(after.range)
      ? figure('Range', `${Math.round(now.range)} m`)
      : figure('Range', now.range, after.range),
  ];
}

export function moduleFigures(name: ModuleName, level: number, next: number): Figure[] {
  const {
    values,
    figure: set,
    shown: [label, unit],
  } = MODULES[name];
  const written = (at: number): string => {
    const value = values[at - 1] ?? STOCK_FIGURES[set];
    return value === 0 ? 'none' : `${unit.startsWith('%') ? Math.round(value * 1000) / 10 : value}${unit}`;
  };
  return [figure(label, written(level), written(next))];
}
