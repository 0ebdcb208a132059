import { msg, type Text } from '@/engine/i18n/messages';
import type { Card, CardName } from '../content/cards';

/** `short` is for a name that does not fit a tile on the smallest phone. */
export const CARD_TEXT: Readonly<Record<CardName, { name: Text; short?: Text; description: Text }>> = {
  ricochet: { name: msg('Ricochet'), description: msg('Shots bounce on to a second raider, unless they explode.') },
  bloodhound: { name: msg('Bloodhound'), description: msg('Shots curve after their target, and reach 15% farther.') },
  tailGunner: { name: msg('Tail Gunner'), description: msg('A stern gun fires at whatever is behind you.') },
  shrapnel: { name: msg('Shrapnel'), description: msg('Every kill throws six splinters.') },
  deadeye: { name: msg('Deadeye'), description: msg('Below half speed, guns hit 45% harder.') },
  hairTrigger: { name: msg('Hair Trigger'), short: msg('Trigger'), description: msg('Guns fire 20% faster.') },
  heavyRounds: {
    name: msg('Heavy Rounds'),
    short: msg('Rounds'),
    description: msg('Guns hit 40% harder, with 15% less range.'),
  },
  glassCannon: {
    name: msg('Glass Cannon'),
    short: msg('Cannon'),
    description: msg('Guns hit 50% harder. You lose 30% of your hull.'),
  },
  implosion: { name: msg('Implosion'), description: msg('The pulse pulls raiders together, and hits 40% harder.') },
  echo: { name: msg('Echo'), description: msg('The pulse goes off again a second later, at half strength.') },
  coldSnap: { name: msg('Cold Snap'), description: msg('Raiders that survive the pulse are slowed for 4 s.') },
  backlash: { name: msg('Backlash'), description: msg('Your shield fires a pulse as it breaks, at most every 10 s.') },
  graze: { name: msg('Graze'), description: msg('Each near miss charges the pulse by 8%.') },
  volley: { name: msg('Volley'), description: msg('The pulse launches five missiles.') },
  wideband: { name: msg('Wideband'), description: msg('The pulse reaches 40% farther.') },
  shortCircuit: {
    name: msg('Short Circuit'),
    short: msg('Circuit'),
    description: msg('The pulse hits twice as hard, but takes half your shield.'),
  },
  afterburner: { name: msg('Afterburner'), description: msg('The turbo leaves a trail that burns raiders.') },
  batteringRam: {
    name: msg('Battering Ram'),
    short: msg('Ram'),
    description: msg('Crashes never hurt you. Ram with the turbo on to deal damage.'),
  },
  retroBlast: { name: msg('Retro Blast'), description: msg('Brake or turn back at speed to blast what lies ahead.') },
  slipstream: { name: msg('Slipstream'), description: msg('At cruising speed or more, guns hit 35% harder.') },
  scavenger: {
    name: msg('Scavenger'),
    description: msg('A kill refills the turbo by a third, and draws its loot to you.'),
  },
  caltrops: { name: msg('Caltrops'), description: msg('With raiders near, you drop a mine every 3 s.') },
  featherweight: {
    name: msg('Featherweight'),
    short: msg('Feather'),
    description: msg('20% faster and nimbler, with 20% less hull.'),
  },
  redline: { name: msg('Redline'), description: msg('Guns fire 35% faster. You lose 40% of your shield.') },
  leech: { name: msg('Leech'), description: msg('Each kill mends 1% of your hull.') },
  spite: { name: msg('Spite'), description: msg('When you are hit, ten bolts fly out all round.') },
  secondWind: {
    name: msg('Second Wind'),
    description: msg('Once a world, when nearly dead, mend 40% and fire an EMP.'),
  },
  mirror: { name: msg('Mirror'), description: msg('Every 3 s, a shot about to hit you is sent back.') },
  halo: { name: msg('Halo'), description: msg('Every 2 s, a ring of fire scorches raiders that crowd you.') },
  bulkheads: { name: msg('Bulkheads'), description: msg('35% more hull.') },
  capacitors: { name: msg('Capacitors'), description: msg('45% more shield.') },
  ironclad: {
    name: msg('Ironclad'),
    description: msg('Armour takes 5 off each hit to the hull, but you fly 10% slower.'),
  },
  scrapShield: {
    name: msg('Scrap Shield'),
    short: msg('Shield'),
    description: msg('Each piece of salvage gives 2 shield.'),
  },
  powderKeg: { name: msg('Powder Keg'), description: msg('Each kill sets off a second, wider blast that spares you.') },
  quartermaster: {
    name: msg('Quartermaster'),
    short: msg('Q’master'),
    description: msg('An EMP comes with every flagship, and the depot is 15% cheaper.'),
  },
  hotStreak: {
    name: msg('Hot Streak'),
    description: msg('Guns gain 10% for each step of your combo, but start 10% down.'),
  },
  mostWanted: {
    name: msg('Most Wanted'),
    description: msg('Two more elites a wave, and raiders drop 30% more salvage.'),
  },
  bloodMoney: {
    name: msg('Blood Money'),
    description: msg('Take 25% more damage, for 50% more score and raider salvage.'),
  },
  loadedDice: { name: msg('Loaded Dice'), description: msg('Each wave, your guns roll from 80% to 170% damage.') },
  coinToss: { name: msg('Coin Toss'), description: msg('Heads: two random cards. Tails: lose half your salvage.') },
};

export const BUILD_NAMES: Readonly<Record<Card['build'], Text>> = {
  guns: msg('Guns'),
  pulse: msg('Pulse'),
  speed: msg('Speed'),
  armour: msg('Armour'),
  fortune: msg('Fortune'),
};

export const CARD_SORT_NAMES: Readonly<Record<Card['sort'], Text>> = {
  boon: msg('Upgrade'),
  'trade-off': msg('Trade-off'),
  gamble: msg('Gamble'),
};
