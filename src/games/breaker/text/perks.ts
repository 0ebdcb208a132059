// The perks' words. Each sentence is given the perk's own numbers, and `amount` at the rank in question.

import { msg, type Text } from '@/engine/i18n/messages';
import { amountAt, PERKS, type PairId, type PerkId } from '../content/perks';

interface PerkText {
  name: Text;
  effect: Text;
  price?: Text;
}

// oxfmt-ignore
export const PERK_TEXT: Record<PerkId, PerkText> = {
  drill: { name: msg('Drill'), effect: msg('After each catch, the ball bores through {amount} hits’ worth of bricks.') },
  wrecker: { name: msg('Wrecker'), effect: msg('The ball lands {amount} hits at once, and smashes steel. Spare hits spill over.'), price: msg('The ball is {speedPercent}% faster.') },
  ember: { name: msg('Ember'), effect: msg('Each hit sets {amount, plural, one {a brick} other {# bricks}} alight. Fire deals a hit every {burnSeconds} s.') },
  cannons: { name: msg('Cannons'), effect: msg('The platform fires two shots every {amount, number} s.') },
  lightning: { name: msg('Lightning'), effect: msg('Every {everyHits} hits, lightning leaps through {amount} bricks.') },
  domino: { name: msg('Domino'), effect: msg('A brick that the ball breaks topples {amount} more of its colour.') },
  juggler: { name: msg('Juggler'), effect: msg('You serve {amount} balls, and get a lost one back every {everySeconds} s.') },
  phoenix: { name: msg('Phoenix'), effect: msg('Each ball that you lose rises as {amount} exploding rockets.') },
  hatchery: { name: msg('Hatchery'), effect: msg('A new ball hatches from one brick in {amount}.') },
  streak: { name: msg('Streak'), effect: msg('Your combo lasts until you lose a ball. At ×{amount} the ball hits harder.'), price: msg('Cleared levels give no life back.') },
  boomerang: { name: msg('Boomerang'), effect: msg('Every {amount} s, a falling ball turns back and bores through {drill} hits.') },
  meteor: { name: msg('Meteor'), effect: msg('Every {amount} bounces off a wall call down an exploding meteor.') },
  bullseye: { name: msg('Bullseye'), effect: msg('Catch the ball dead centre to fire a lance through {amount} bricks.') },
  mirror: { name: msg('Mirror'), effect: msg('A second platform mirrors yours, and copies the ball every {amount} catches.') },
  net: { name: msg('Safety net'), effect: msg('A net saves your last ball {amount, plural, one {once} other {# times}} in each level.') },
  stasis: { name: msg({ id: 'perk.stasis', message: 'Stasis' }), effect: msg('A ball nears the platform {amount}% slower, and freezes: it shatters the next brick.') },
  powder: { name: msg('Powder keg'), effect: msg('Every {amount, number} s, the brick nearest to you turns explosive.') },
  shrapnel: { name: msg('Shrapnel'), effect: msg('A plated brick bursts into {amount} shards, which hit others.') },
  magnet: { name: msg('Magnet'), effect: msg('{amount}% more bonuses fall, and the round ones come to you.') },
  midas: { name: msg('Midas'), effect: msg('Bricks drop coins worth {amount} points. {coinsPerLife} coins buy a life.'), price: msg('Half as many bonuses fall.') },
};

const PAIR_TEXT: Record<PairId, Text> = {
  tunneller: msg('Any brick costs the drill just one hit.'),
  incendiary: msg('Shots set bricks alight.'),
  thunderclap: msg('Lightning topples dominoes too.'),
  fireworks: msg('One more rocket for each ball still in play.'),
  dynasty: msg('The combo lasts until you lose a life.'),
  slingshot: msg('A ball that turns back calls a meteor.'),
  crossfire: msg('Both platforms fire the lance.'),
  cocoon: msg('The net mends every {mendSeconds} s.'),
  grenade: msg('Every blast throws {fromExplosive} shards.'),
  goldRush: msg('Coins come to you too.'),
};

export function describePerk(perk: PerkId, rank: number): string {
  const { amounts: _amounts, ...constants } = PERKS[perk];
  return PERK_TEXT[perk].effect({ ...constants, amount: amountAt(perk, rank) });
}

export function describePrice(perk: PerkId): string | undefined {
  return PERK_TEXT[perk].price?.({ speedPercent: Math.round(PERKS.wrecker.speedGain * 100) });
}

export function describePair(pair: PairId): string {
  return PAIR_TEXT[pair]({ mendSeconds: PERKS.net.mendSeconds, fromExplosive: PERKS.shrapnel.fromExplosive });
}
