import { msg, t } from '@/engine/i18n/messages';
import type { FORTUNE_CARDS } from '../../content/cards/fortune';
import type { CardTexts } from './card-text';
import { percentChange, percentOf } from './percentages';

export const FORTUNE_TEXT: CardTexts<keyof typeof FORTUNE_CARDS> = {
  scrapShield: {
    name: msg('Scrap Shield'),
    short: msg('Shield'),
    description: (rank) =>
      'times' in rank
        ? t('Each piece of salvage gives {shield} shield, and comes from {percent}% farther.', {
            shield: rank.shield,
            percent: percentChange(rank.times.magnet),
          })
        : t('Each piece of salvage gives {shield} shield.', { shield: rank.shield }),
  },
  powderKeg: {
    name: msg('Powder Keg'),
    description: ({ damage }) =>
      t('Each kill near you sets off a blast of up to {damage} damage that spares you.', { damage }),
  },
  quartermaster: {
    name: msg('Quartermaster'),
    short: msg('Q’master'),
    description({ times, supplies, everyWave }) {
      const percent = percentChange(times.prices);
      if (everyWave)
        return t('An EMP and a stasis come with every wave, and the depot is {percent}% cheaper.', { percent });
      return supplies.length > 1
        ? t('An EMP and a stasis come with every flagship, and the depot is {percent}% cheaper.', { percent })
        : t('An EMP comes with every flagship, and the depot is {percent}% cheaper.', { percent });
    },
  },
  hotStreak: {
    name: msg('Hot Streak'),
    description: ({ base, gain }) =>
      t('Guns gain {gain}% for each step of your combo, but start {loss}% down.', {
        gain: percentOf(gain),
        loss: percentChange(base + gain),
      }),
  },
  mostWanted: {
    name: msg('Most Wanted'),
    description: ({ plus: { elites }, times }) =>
      t('{elites} more elites a wave, and raiders drop {percent}% more salvage.', {
        elites,
        percent: percentChange(times.salvage),
      }),
  },
  bloodMoney: {
    name: msg('Blood Money'),
    description: ({ times }) =>
      t('Take {harm}% more damage, for {gain}% more score and raider salvage.', {
        harm: percentChange(times.harm),
        gain: percentChange(times.salvage),
      }),
  },
  loadedDice: {
    name: msg('Loaded Dice'),
    description: ({ minTenths, maxTenths }) =>
      t('Each wave, your guns roll from {min}% to {max}% damage.', { min: minTenths * 10, max: maxTenths * 10 }),
  },
  coinToss: {
    name: msg('Coin Toss'),
    description: ({ prizes }) => t('Heads: {prizes} random cards. Tails: lose half your salvage.', { prizes }),
  },
  slotGun: {
    name: msg('Slot Gun'),
    description: ({ coins, hops }) =>
      hops > 0
        ? t('Each piece of salvage you gather also fires {coins} coins that bounce.', { coins })
        : t('Each piece of salvage you gather also fires {coins, plural, one {a coin} other {# coins}}.', { coins }),
  },
  chum: {
    name: msg('Chum'),
    description: ({ times, kills, salvage }) =>
      t('{percent}% more swarmers come. One in {kills} bursts into {salvage} salvage.', {
        percent: percentChange(times.crowd),
        kills,
        salvage,
      }),
  },
  carnival: {
    name: msg('Carnival'),
    description: ({ reloadSeconds: seconds }) =>
      t('Kills go up as fireworks, and a rocket joins them every {seconds} s.', { seconds }),
  },
  jackpot: {
    name: msg('Jackpot'),
    description: ({ fountains, pieces, payout }) =>
      t('{fountains} fountains of coins hunt raiders. Every {pieces} pieces of salvage pay {payout} more.', {
        fountains,
        pieces,
        payout,
      }),
  },
};
