// The outfitter's shelves: guns and modules.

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
import { GUN_NAMES, GUNS, type GunName } from '../../../content/guns';
import { MODULE_NAMES, MODULES, STOCK_FIGURES, type Module, type ModuleName } from '../../../content/modules';
import { bayFor, figuresOf, gunOf, isGun, nameOf, type Fitting } from '../../../content/outfit';
import { pricesOf } from '../../../modes/campaign/outfitter';
import type { CampaignState } from '../../../modes/campaign/state';
import { formatCount } from '../../format';
import { MODULES_TO_A_SHELF } from '../deck';
import { figure, offer, type Card, type Figure, type Offer, type Shelf, type Ware } from './ware';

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
const SHELF_NAMES = ['Attack', 'Defense', 'Flight'];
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

function gunFigures({ pilot }: CampaignState, name: GunName, tier: number, next: number): Figure[] {
  const [now, after] = [Math.max(1, tier), next].map((one) => gunOf(name, one, figuresOf(pilot)));
  if (!now || !after) return [];
  const perSecond = (damage: number): number => (damage * now.fan) / now.reloadSeconds;
  return [
    figure('Damage', now.damage * now.fan, after.damage * now.fan),
    figure('Per second', perSecond(now.damage), perSecond(after.damage)),
    figure('Range', `${Math.round(now.range)} m`),
  ];
}

function moduleFigures(name: ModuleName, level: number, next: number): Figure[] {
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

function offersFor(campaign: CampaignState, fitting: Fitting, level: number): Offer[] {
  const better = offer(campaign, level === 0 ? 'Buy' : 'Upgrade', { type: 'improve', fitting });
  const fitted = campaign.pilot.fitted.includes(fitting);
  return [
    offer(campaign, 'Sell', { type: 'scrap', fitting }),
    offer(campaign, fitted ? 'Remove' : 'Fit', { type: fitted ? 'unfit' : 'fit', fitting }),
    better,
  ];
}

/** `shopping` adds what the next level would bring. */
export function fittingWare(campaign: CampaignState, fitting: Fitting, shopping: boolean): Ware {
  const { owned, fitted } = campaign.pilot;
  const prices = pricesOf(fitting);
  const level = owned[fitting] ?? 0;
  const next = shopping ? Math.min(prices.length, level + 1) : level;
  const name = nameOf(fitting);
  return {
    id: fitting,
    name,
    short: SHORT_NAMES[fitting] ?? name,
    note: level > 0 ? `${isGun(fitting) ? 'T' : 'L'}${level}` : formatCount(prices[0] ?? 0),
    mark: fitted.includes(fitting) ? 'fitted' : level > 0 ? 'owned' : undefined,
    level: { now: level, most: prices.length },
    offers: shopping ? offersFor(campaign, fitting, level) : [],
    ...(isGun(fitting)
      ? { picture: `${fitting}Gun`, text: GUNS[fitting].text, figures: gunFigures(campaign, fitting, level, next) }
      : {
          picture: ICONS[fitting],
          tone: TONES[MODULES[fitting].group],
          text: MODULES[fitting].text,
          figures: moduleFigures(fitting, level, next),
        }),
  };
}

export function baysOf({ pilot }: CampaignState, name: string, text: string): Card {
  const used = (label: string, fitting: Fitting): Figure => {
    const { taken, size } = bayFor(pilot, fitting);
    return figure(label, `${taken.length} of ${size}`);
  };
  return {
    name,
    picture: pilot.ship,
    text,
    figures: [used('Gun mounts', 'cannon'), used('Module slots', 'radar')],
    offers: [],
  };
}

export function outfitterShelves(campaign: CampaignState): Shelf[] {
  const overview = baysOf(
    campaign,
    'Outfitter',
    'Only what is fitted works. The rest waits in store, at every station.',
  );
  const shelf = (name: string, fittings: readonly Fitting[]): Shelf => ({
    name,
    overview,
    wares: fittings.map((fitting) => fittingWare(campaign, fitting, true)),
  });
  return [
    shelf('Guns', GUN_NAMES),
    ...SHELF_NAMES.map((name, index) =>
      shelf(name, MODULE_NAMES.slice(index * MODULES_TO_A_SHELF, (index + 1) * MODULES_TO_A_SHELF)),
    ),
  ];
}
