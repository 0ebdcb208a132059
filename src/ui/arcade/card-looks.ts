// Each card's icon, and each build's name and colour.

import {
  Anvil, ArrowDownToLine, Asterisk, AudioLines, BadgeDollarSign, BatteryFull, Bomb, BrickWall, CircleGauge, Coins, Dices,
  Dog, Droplets, Feather, Flame, FlipHorizontal2, HeartPulse, Magnet, PackageOpen, PlugZap, RadioTower, Recycle, Rewind,
  Rocket, ScanEye, ShieldAlert, ShieldHalf, Shrink, Skull, Sparkles, Sun, Swords, ThermometerSnowflake, Timer,
  TrendingUp, Triangle, Waypoints, Weight, Wind, Wine, type LucideIcon,
} from 'lucide-preact';
import { CARDS, type Card, type CardName } from '../../content/cards';

const ICONS: Record<CardName, LucideIcon> = {
  ricochet: Waypoints, bloodhound: Dog, tailGunner: ArrowDownToLine, shrapnel: Asterisk, deadeye: ScanEye,
  hairTrigger: Timer, heavyRounds: Weight, glassCannon: Wine, implosion: Shrink, echo: AudioLines,
  coldSnap: ThermometerSnowflake, backlash: ShieldAlert, graze: Sparkles, volley: Rocket, wideband: RadioTower,
  shortCircuit: PlugZap, afterburner: Flame, batteringRam: Anvil, retroBlast: Rewind, slipstream: Wind,
  scavenger: Magnet, caltrops: Triangle, featherweight: Feather, redline: CircleGauge, leech: Droplets, spite: Swords,
  secondWind: HeartPulse, mirror: FlipHorizontal2, halo: Sun, bulkheads: BrickWall, capacitors: BatteryFull,
  ironclad: ShieldHalf, scrapShield: Recycle, powderKeg: Bomb, quartermaster: PackageOpen, hotStreak: TrendingUp,
  mostWanted: Skull, bloodMoney: BadgeDollarSign, loadedDice: Dices, coinToss: Coins,
};

export const BUILDS: Readonly<Record<Card['build'], { name: string; tone: string }>> = {
  guns: { name: 'Guns', tone: '#ff9a6a' },
  pulse: { name: 'Pulse', tone: '#5fe1ff' },
  speed: { name: 'Speed', tone: '#d2a8ff' },
  armour: { name: 'Armour', tone: '#6ceda0' },
  fortune: { name: 'Fortune', tone: '#ffd95e' },
};

export const SORTS: Readonly<Record<Card['sort'], string>> = { boon: 'Boon', 'trade-off': 'Trade-off', gamble: 'Gamble' };

export function faceOf(card: CardName): { picture: LucideIcon; tone: string } {
  return { picture: ICONS[card], tone: BUILDS[CARDS[card].build].tone };
}
