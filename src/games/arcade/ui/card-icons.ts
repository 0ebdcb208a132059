// Each card's icon, and each build's colour.

import * as icons from 'lucide-preact';
import { CARDS, type Card, type CardName } from '../content/cards';

const CARD_ICONS: Record<CardName, icons.LucideIcon> = {
  ricochet: icons.Waypoints,
  bloodhound: icons.Dog,
  tailGunner: icons.ArrowDownToLine,
  shrapnel: icons.Asterisk,
  deadeye: icons.ScanEye,
  hairTrigger: icons.Timer,
  heavyRounds: icons.Weight,
  glassCannon: icons.Wine,
  implosion: icons.Shrink,
  echo: icons.AudioLines,
  coldSnap: icons.ThermometerSnowflake,
  backlash: icons.ShieldAlert,
  graze: icons.Sparkles,
  volley: icons.Rocket,
  wideband: icons.RadioTower,
  shortCircuit: icons.PlugZap,
  afterburner: icons.Flame,
  batteringRam: icons.Anvil,
  retroBlast: icons.Rewind,
  slipstream: icons.Wind,
  scavenger: icons.Magnet,
  caltrops: icons.Triangle,
  featherweight: icons.Feather,
  redline: icons.CircleGauge,
  leech: icons.Droplets,
  spite: icons.Swords,
  secondWind: icons.HeartPulse,
  mirror: icons.FlipHorizontal2,
  halo: icons.Sun,
  bulkheads: icons.BrickWall,
  capacitors: icons.BatteryFull,
  ironclad: icons.ShieldHalf,
  scrapShield: icons.Recycle,
  powderKeg: icons.Bomb,
  quartermaster: icons.PackageOpen,
  hotStreak: icons.TrendingUp,
  mostWanted: icons.Skull,
  bloodMoney: icons.BadgeDollarSign,
  loadedDice: icons.Dices,
  coinToss: icons.Coins,
};

export const BUILD_COLOURS: Readonly<Record<Card['build'], string>> = {
  guns: '#ff9a6a',
  pulse: '#5fe1ff',
  speed: '#d2a8ff',
  armour: '#6ceda0',
  fortune: '#ffd95e',
};

export function cardPictureOf(card: CardName): { picture: icons.LucideIcon; tone: string } {
  return { picture: CARD_ICONS[card], tone: BUILD_COLOURS[CARDS[card].build] };
}
