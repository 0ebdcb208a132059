// The words of a Sortie's chart and stops.

import { msg, t, type Text } from '@/engine/i18n/messages';
import { DARES, VOWS, type DareName, type StopName, type VowName } from '../content/sortie';
import { percentChange as change } from './cards/percentages';

/** `promise` is shown on the route, `story` at the stop, and `decline` on the button that leaves it. */
type StopText = Record<'name' | 'promise' | 'story' | 'decline', Text>;

export const STOP_TEXT: Readonly<Record<StopName, StopText>> = {
  armoury: {
    name: msg('Armoury'),
    promise: msg('Pick a card to start with.'),
    story: msg('Three worlds, and no time to spare. Take one thing with you.'),
    decline: msg('Launch without'),
  },
  ambush: {
    name: msg('Ambush'),
    promise: msg('Fight elites for a card at top rank.'),
    story: msg('Three crates adrift, and engines warm behind them. Go for one.'),
    decline: msg('Slip past'),
  },
  shrine: {
    name: msg('Shrine'),
    promise: msg('A lasting boon, at a lasting price.'),
    story: msg('Old pilots built it. It gives once, and it keeps what it takes.'),
    decline: msg('Leave it be'),
  },
  trader: {
    name: msg('Trader'),
    promise: msg('Cards and rerolls. Bring salvage.'),
    story: msg('“All of it works. Most of it was mine. Take what you can pay for.”'),
    decline: msg('Fly on'),
  },
  dare: {
    name: msg('Dare'),
    promise: msg('A harder world, for a prize paid now.'),
    story: msg('Tell the raiders that you are coming, and the locals will pay now.'),
    decline: msg('Go in quietly'),
  },
};

export const VOW_TEXT: Readonly<Record<VowName, Record<'name' | 'boon' | 'burden', Text>>> = {
  blood: {
    name: msg('Vow of Blood'),
    boon: () => t('Guns and cards hit {more}% harder.', { more: change(VOWS.blood.times.damage) }),
    burden: () => t('You lose {less}% of your hull.', { less: change(VOWS.blood.times.hull) }),
  },
  stone: {
    name: msg('Vow of Stone'),
    boon: () => t('You gain {more}% more hull.', { more: change(VOWS.stone.times.hull) }),
    burden: () => t('You fly {less}% slower.', { less: change(VOWS.stone.times.speed) }),
  },
  hunger: {
    name: msg('Vow of Hunger'),
    boon: () => t('Salvage fills the bar {more}% faster.', { more: change(VOWS.hunger.times.barRate) }),
    burden: () => t('You take {more}% more damage.', { more: change(VOWS.hunger.times.harm) }),
  },
  silence: {
    name: msg('Vow of Silence'),
    boon: () => t('Your cards fire {more}% faster.', { more: change(VOWS.silence.times.cardRate) }),
    burden: () => t('Guns fire {less}% slower.', { less: change(VOWS.silence.times.fireRate) }),
  },
  glass: {
    name: msg('Vow of Glass'),
    boon: () => t('Guns fire {faster}% faster.', { faster: change(VOWS.glass.times.fireRate) }),
    burden: () => t('You lose {less}% of your shield.', { less: change(VOWS.glass.times.shield) }),
  },
  thunder: {
    name: msg('Vow of Thunder'),
    boon: () =>
      t('The pulse hits {more}% harder, and reaches {farther}% farther.', {
        more: change(VOWS.thunder.times.pulseDamage),
        farther: change(VOWS.thunder.times.pulseReach),
      }),
    burden: () => t('Guns lose {less}% of their range.', { less: change(VOWS.thunder.times.range) }),
  },
};

export const DARE_TEXT: Readonly<Record<DareName, Text>> = {
  honourGuard: () =>
    t('This world: +{count, plural, one {# elite} other {# elites}} a wave.', {
      count: DARES.honourGuard.plus.elites,
    }),
  swarmSeason: () => t('This world: +{more}% swarmers.', { more: change(DARES.swarmSeason.times.crowd) }),
  liveRounds: () => t('This world: +{more}% damage to you.', { more: change(DARES.liveRounds.times.harm) }),
};
