import { msg, t } from '@/engine/i18n/messages';
import type { FORTUNE_CARDS } from '../../content/cards/fortune';
import type { CardTexts } from './card-text';

export const FORTUNE_TEXT: CardTexts<keyof typeof FORTUNE_CARDS> = {
  scrapShield: {
    name: msg('Scrap Shield'),
    short: msg('Shield'),
    description: () => t('Each piece of salvage gives 2 shield.'),
  },
  powderKeg: {
    name: msg('Powder Keg'),
    description: () => t('Each kill sets off a second, wider blast that spares you.'),
  },
  quartermaster: {
    name: msg('Quartermaster'),
    short: msg('Q’master'),
    description: () => t('An EMP comes with every flagship, and the depot is 15% cheaper.'),
  },
  hotStreak: {
    name: msg('Hot Streak'),
    description: () => t('Guns gain 10% for each step of your combo, but start 10% down.'),
  },
  mostWanted: {
    name: msg('Most Wanted'),
    description: () => t('Two more elites a wave, and raiders drop 30% more salvage.'),
  },
  bloodMoney: {
    name: msg('Blood Money'),
    description: () => t('Take 25% more damage, for 50% more score and raider salvage.'),
  },
  loadedDice: { name: msg('Loaded Dice'), description: () => t('Each wave, your guns roll from 80% to 170% damage.') },
  coinToss: { name: msg('Coin Toss'), description: () => t('Heads: two random cards. Tails: lose half your salvage.') },
};
