import { msg, t, type Text } from '@/engine/i18n/messages';
import { SHOP_REFUSALS } from '@/space/text/refusals';
import { MAX_BUILDINGS } from '../content/economy';
import type { Refusal } from '../sim/messages';
import { goodName, rankName, BUILDING_TEXT } from './names';
import { describePhrase } from './phrases';
import { describeNeed } from './places';

const REFUSALS: Readonly<Record<Extract<Refusal, string>, Text>> = {
  awaitTow: msg('Wait for the tow'),
  dockFirst: msg('Dock at a station first'),
  launchFirst: msg('Launch first'),
  nothingInReach: msg('No station or gate near'),
  noSuchWorld: msg('There is no such world'),
  mustWait: msg('Nothing to do but wait'),
  notANumber: msg('That is not a number'),
  wholeUnitsOnly: msg('Whole units only'),
  cannotBuyAny: msg('No room, or no salvage'),
  noneAboard: msg('None to part with'),
  nothingToCollect: msg('Nothing to collect'),
  holdFull: msg('The hold is full'),
  noRoomInHold: msg('No room in the hold'),
  soldOut: msg('Sold out for now'),
  noBuyers: msg('No buyers for now'),
  outpostEmpty: msg('The outpost is empty'),
  sellCargoFirst: msg('Sell some cargo first'),
  noDrones: msg('No drones left'),
  noOreInReach: msg('No ore in reach'),
  droneBayFull: msg('The drone bay is full'),
  dronesAtBest: msg('They are at their best'),
  keepOneGun: msg('Keep one gun fitted'),
  buyItFirst: msg('Buy it first'),
  alreadyFitted: msg('It is fitted already'),
  notFitted: msg('It is not fitted'),
  notOwned: msg('You do not own it'),
  alreadyAboard: msg('You are flying it'),
  farFromShip: msg('Too far from the ship'),
  nearStation: msg('Too near the station'),
  nearEdge: msg('Too near the edge'),
  nearHazard: msg('Too near a hazard'),
  crowded: msg('Too crowded here'),
  shipInTheWay: msg('Your ship is in the way'),
  needsField: msg('It needs a mining field'),
  fieldTaken: msg('This field has an outpost'),
  noSuchBuilding: msg('Nothing stands there'),
  duringRaid: msg('Not during a raid'),
  needsOutpost: msg('Build an outpost first'),
  noLine: msg('There is no line here'),
  alreadyDocked: msg('You are docked there'),
  notHere: msg('It is not here'),
  oneJobAtATime: msg('One job at a time'),
  noSuchJob: msg('There is no such job'),
  notUnderWay: msg('It is not under way'),
  noSuchNotice: msg('There is no such notice'),
  contractsFull: msg('Three contracts at a time'),
  listenFirst: msg('Hear them out first'),
  nobodySpeaking: msg('Nobody is speaking'),
  nobodyAsked: msg('Nobody has asked'),
  noConvoy: msg('No convoy to join'),
  convoyTooFar: msg('Get nearer the convoy'),
};

export function describeRefusal(refusal: Refusal): string {
  if (typeof refusal === 'string') return REFUSALS[refusal]();
  if ('topic' in refusal) return describePhrase(refusal);
  if (refusal.id === 'lacksGoods') return t('Not enough {good} aboard', { good: goodName(refusal.good) });
  if (refusal.id === 'lacksRank') return t('Needs rank: {rank}', { rank: rankName(refusal.rank) });
  if (refusal.id === 'gateShut') return t('It needs {need}', { need: describeNeed(refusal.need) });
  if (refusal.id === 'buildLimit') return BUILDING_TEXT[refusal.kind].limit({ count: MAX_BUILDINGS[refusal.kind] });
  return SHOP_REFUSALS[refusal.id](refusal);
}
