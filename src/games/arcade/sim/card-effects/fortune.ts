import type { FORTUNE_CARDS } from '../../content/cards/fortune';
import { pickDistinct, roll, type Dice } from '@/engine/sim/dice';
import { sin, TURN } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance } from '@/engine/sim/vector';
import type { FlightEvent } from '@/space/sim/events';
import { isSwarmer } from '@/space/sim/flight-context';
import { dropItem, dropSalvage } from '@/space/sim/pickups';
import type { Gun } from '@/space/sim/rules';
import type { Raider } from '@/space/sim/state';
import { rulesetOf } from '../../content/rulesets';
import { availableCards, rankOnTaking } from '../card-pool';
import { rankOf } from '../held-cards';
import { statFactor } from '../modifiers';
import { comboOf } from '../scoring';
import { diceFor, diceForDeal, type ArcadeState } from '../state';
import { fireAtRaider, isOnBeat } from './aiming';
import {
  addDevice,
  BOLT,
  cardBlast,
  devicesOf,
  fireCardGun,
  raiderKilledIn,
  ringOf,
  type CardContext,
  type CardEffects,
} from './card-effect';
import { showAction } from './strikes';
import { cardSweep } from './sweeps';
import { targetsAround } from './target-choice';

const COIN: Gun = { ...BOLT, speed: 520, range: 360, shotRadius: 6, homing: 6 };
/** Slot Gun saves up to this many pieces for when a raider is in range. */
const SLOT_GUN = { pieces: 40, reloadSeconds: 0.18, spread: 0.35, metres: 290 };
const FOUNTAIN = { gun: { ...COIN, speed: 400, range: 420, homing: 4.5 }, spread: 0.7, sway: 0.35, metres: 290 };
const ROCKET: Gun = { ...BOLT, speed: 520, range: 300, shotRadius: 6, homing: 6 };
/** With no raider to go for, a rocket bursts this far from the ship. */
const IDLE_ROCKET_METRES = 180;
export const FIREWORK_TICKS = seconds(1.2);
/** A swarmer that dies farther from the ship sets off no blast, or a chain would clear the crowd before it is seen. */
const SWARMER_BLAST_METRES = 250;
const MAX_COINS = 64;
const MAX_FIREWORK_METRES = 170;
const MAX_FIREWORKS = 10;

function isSalvage(event: FlightEvent): boolean {
  return event.type === 'pickup' && event.item === 'salvage';
}

/** The dice for a card as it is taken. A bar deals many hands in a wave, and each has luck of its own. */
function luckOfHand(run: ArcadeState): Dice {
  return run.bar ? diceForDeal(~run.seed, run.bar.deals) : diceFor(run, 'luck');
}

function rollLoadedDice(
  { run, events, numbers }: CardContext<{ minTenths: number; maxTenths: number }>,
  dice: Dice,
): void {
  run.luck = Math.round(roll(dice, numbers.minTenths, numbers.maxTenths)) / 10;
  events.push({ type: 'diceRolled', power: run.luck });
}

function explosiveKillIn({ flight: { state, rules } }: CardContext, event: FlightEvent): Raider | undefined {
  const raider = raiderKilledIn(event);
  if (raider?.kind !== 'raider') return undefined;
  return isSwarmer(rules, raider) && distance(raider, state.player) > SWARMER_BLAST_METRES ? undefined : raider;
}

/** Counts one more, and returns whether that makes up the number, when the count begins again. */
function countsUpTo({ run, card }: CardContext, number: number): boolean {
  run.counters[card] = ((run.counters[card] ?? 0) + 1) % number;
  return run.counters[card] === 0;
}

export const FORTUNE_EFFECTS: CardEffects<keyof typeof FORTUNE_CARDS> = {
  scrapShield: {
    react({ run, numbers }, event) {
      const { player } = run.flight;
      if (isSalvage(event)) player.shield = Math.min(player.maxShield, player.shield + numbers.shield);
    },
  },
  powderKeg: {
    react(context, event) {
      const raider = explosiveKillIn(context, event);
      if (raider) cardBlast(context, raider, raider.radius * context.numbers.radii, context.numbers.damage);
    },
  },
  quartermaster: {
    wave({ run, numbers }) {
      const { flight } = run;
      for (const supply of numbers.supplies) {
        const hasRoom = flight.kit.supplies[supply] < rulesetOf(run).maxPerSupply;
        if (run.wave === 'flagship' || (numbers.everyWave && hasRoom)) dropItem(flight, flight.player, supply, 1);
      }
    },
  },
  hotStreak: { power: ({ run, numbers }) => numbers.base + numbers.gain * comboOf(run.streak) },
  loadedDice: {
    wave: (context) => rollLoadedDice(context, diceFor(context.run, 'luck')),
    taken(context) {
      if (context.run.interrupted?.stage === 'fight') rollLoadedDice(context, luckOfHand(context.run));
    },
    power: ({ run }) => run.luck,
  },
  coinToss: {
    taken({ run, events, card, numbers }) {
      const dice = luckOfHand(run);
      // The first roll is the one that Loaded Dice shows, which would give the toss away.
      roll(dice);
      if (roll(dice) < 0.5) {
        run.flight.kit.salvage = Math.floor(run.flight.kit.salvage / 2);
        events.push({ type: 'tails' });
        return;
      }
      const prizes = availableCards(run).filter((prize) => prize !== card);
      for (const prize of pickDistinct(dice, prizes, numbers.prizes)) {
        // An earlier prize may have taken the ship's last place for a card.
        if (!availableCards(run).includes(prize)) continue;
        const rank = rankOnTaking(run, prize);
        while (rankOf(run, prize) < rank) run.cards.push(prize);
        events.push({ type: 'heads', card: prize });
      }
    },
  },
  slotGun: {
    react({ run, card }, event) {
      if (isSalvage(event)) run.counters[card] = Math.min(SLOT_GUN.pieces, (run.counters[card] ?? 0) + 1);
    },
    tick(context) {
      const { run, card, numbers } = context;
      const { player } = run.flight;
      const pieces = run.counters[card] ?? 0;
      if (pieces === 0 || !isOnBeat(context, SLOT_GUN.reloadSeconds)) return;
      const target = targetsAround(context, player, SLOT_GUN.metres)[0];
      if (!target) return;
      run.counters[card] = pieces - 1;
      const { coins: fan, damage, hops } = numbers;
      fireAtRaider(context, { ...COIN, fan, damage, hops, spread: SLOT_GUN.spread }, player, target);
    },
  },
  chum: {
    react(context, event) {
      const { flight, numbers } = context;
      const raider = raiderKilledIn(event);
      if (!raider || !isSwarmer(flight.rules, raider) || !countsUpTo(context, numbers.kills)) return;
      dropSalvage(flight.state, raider, numbers.salvage);
      showAction(context, raider);
    },
  },
  carnival: {
    tick(context) {
      const { run, numbers } = context;
      const { player, dice } = run.flight;
      if (!isOnBeat(context, numbers.reloadSeconds)) return;
      const rocket = {
        ...ROCKET,
        damage: numbers.rocketDamage,
        blast: numbers.rocketMetres * statFactor(run, 'cardReach'),
      };
      const target = targetsAround(context, player, ROCKET.range * 0.85)[0];
      if (target) fireAtRaider(context, rocket, player, target);
      else fireCardGun(context, { ...rocket, range: IDLE_ROCKET_METRES }, roll(dice, 0, TURN));
    },
    // Each blast leaves a firework, which is only light. Its value is the blast's reach.
    react(context, event) {
      const { radii, damage } = context.numbers;
      const raider = explosiveKillIn(context, event);
      if (raider) cardSweep(context, raider, { reach: Math.min(raider.radius * radii, MAX_FIREWORK_METRES), damage });
      if (event.type !== 'wave' || event.look !== context.card || devicesOf(context).length >= MAX_FIREWORKS) return;
      const wave = context.run.flight.waves.findLast(({ x, y }) => x === event.x && y === event.y);
      if (wave) addDevice(context, wave, { value: wave.reach });
    },
    device: (_, firework) => firework.ageTicks < FIREWORK_TICKS,
  },
  jackpot: {
    tick(context) {
      const { fountains, damage, reloadSeconds } = context.numbers;
      const { player, tick } = context.run.flight;
      if (!isOnBeat(context, reloadSeconds)) return;
      const target = targetsAround(context, player, FOUNTAIN.metres)[0];
      const sway = FOUNTAIN.sway * sin(tick * TICK_SECONDS * 3);
      const direction = (target ? bearing(player, target) : player.heading) + sway;
      const gun = { ...FOUNTAIN.gun, damage, fan: fountains, spread: FOUNTAIN.spread };
      fireAtRaider(context, gun, { x: player.x, y: player.y, direction }, target);
    },
    // The payout waits for no beat, but a heap of salvage pays only once, so that the coins in the air stay few.
    react(context, event) {
      const { pieces, payout, damage } = context.numbers;
      const { player, shots } = context.run.flight;
      if (!isSalvage(event) || !countsUpTo(context, pieces)) return;
      if (shots.filter(({ look }) => look === context.card).length > MAX_COINS - payout) return;
      fireCardGun(context, ringOf({ ...FOUNTAIN.gun, damage }, payout), player.heading);
      showAction(context, player);
    },
  },
};
