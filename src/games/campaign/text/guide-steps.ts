// The words of the guide's steps. To fit the card on the smallest phone, an instruction has 19 characters and a status 12.

import { msg, t, type Text } from '@/engine/i18n/messages';
import type { Fitting } from '@/space/content/outfit';
import { fittingName } from '@/space/text/fittings';
import { describeFlagshipHint } from '@/space/text/mission';
import { SHIP_TEXT } from '@/space/text/ships';
import { worldName } from '@/space/text/world-names';
import type { GuideStep } from '../sim/guide/guide-step';
import type { Instruction, StepStatus, Advice, Phrase } from '../sim/messages';
import { goodName } from './names';
import { describePhrase } from './phrases';
import { STORY_JOB_TITLES } from './story';
import { JOB_TEXT } from './story/jobs';

const INSTRUCTIONS: Readonly<Record<Extract<Instruction, string>, Text>> = {
  openCache: msg('Open the cache'),
  lightBeacon: msg('Light the beacon'),
  breakWreck: msg('Break the wreck'),
  huntPatrol: msg('Hunt a patrol'),
  destroyRaiders: msg('Destroy the raiders'),
  awaitPatrol: msg('Await a patrol'),
  dock: msg('Dock at the station'),
  repair: msg('Dock to repair'),
  collectPay: msg('Collect your pay'),
  signContract: msg('Sign a contract'),
  fetchDrone: msg('Fetch a drone'),
  buyDrone: msg('Buy a drone'),
  freeSlot: msg('Free a slot'),
  buildOutpost: msg('Build an outpost'),
  rebuildOutpost: msg('Rebuild the outpost'),
  upgradeOutpost: msg('Upgrade outpost'),
  loadAtOutpost: msg('Load at the outpost'),
  saveOutpost: msg('Save the outpost'),
  buildPlatform: msg('Build a platform'),
  rebuildPlatform: msg('Rebuild platform'),
  openLine: msg('Open a line'),
  shipLost: msg('Ship lost'),
  ringRace: msg('Ring race'),
  getIntoShade: msg('Get into shade'),
  stayInShade: msg('Stay in the shade'),
  listen: msg('Listen'),
  answer: msg('Give your answer'),
  stopInRing: msg('Stop in the ring'),
  holdStill: msg('Hold still'),
  stayUnseen: msg('Stay out of sight'),
  sendDrones: msg('Send the drones'),
  watchHeat: msg('Watch the heat'),
  recallDrones: msg('Call them in!'),
  awaitBlast: msg('Wait for the blast'),
  guardRobot: msg('Guard the robot'),
  enterRobotRing: msg('Get in its ring'),
  clearRobotRing: msg('Clear its ring'),
  enterLane: msg('Get in the lane'),
  holdLane: msg('Hold the lane'),
  joinFormation: msg('Join formation'),
  holdFormation: msg('Hold formation'),
  stopSniper: msg('Stop the sniper'),
  hookHulk: msg('Hook the hulk'),
  towHulk: msg('Tow it to the buoy'),
  easeOff: msg('Ease off!'),
  inbound: msg('Here it comes'),
  destroyPack: msg('Destroy the pack'),
  catchRunner: msg('Catch the runner'),
  lockOn: msg('Dodge to lock on'),
  strikeNow: msg('Strike now'),
  goad: msg('Goad it by the hole'),
  bait: msg('Back to the hole'),
  dodge: msg('Dodge!'),
};

const ITEM_INSTRUCTIONS = {
  mine: msg('Mine {good}'),
  buy: msg('Buy {good}'),
  sell: msg('Sell {good}'),
  buyFitting: msg('Buy {fitting}'),
  fit: msg('Fit {fitting}'),
  upgrade: msg('Upgrade {fitting}'),
  buyShip: msg('Buy the {ship}'),
  board: msg('Board {ship}'),
};

/** For the fittings that a gate asks for and whose names are too long for the card. */
const CARD_NAMES: Partial<Record<Fitting, Text>> = { evasive: msg('Thrusters'), lining: msg('Lining') };

export function describeInstruction(instruction: Instruction): string {
  if (typeof instruction === 'string') return INSTRUCTIONS[instruction]();
  if ('topic' in instruction) return describePhrase(instruction);
  if ('good' in instruction) return ITEM_INSTRUCTIONS[instruction.id]({ good: goodName(instruction.good) });
  if ('ship' in instruction) return ITEM_INSTRUCTIONS[instruction.id]({ ship: SHIP_TEXT[instruction.ship].name() });
  if ('fitting' in instruction) {
    const { id, fitting } = instruction;
    return ITEM_INSTRUCTIONS[id]({ fitting: CARD_NAMES[fitting]?.() ?? fittingName(fitting) });
  }
  switch (instruction.id) {
    case 'jump':
      return t('Jump to {world}', { world: worldName(instruction.world) });
    case 'alarm':
      return t('Alarm at {percent}%', instruction);
    case 'storyJob':
      return STORY_JOB_TITLES[instruction.beat]();
    case 'contract':
      return JOB_TEXT[instruction.kind].title();
    case 'flagshipHint':
      return describeFlagshipHint(instruction.hint).step;
  }
}

type StatusWithFigures = Extract<Exclude<StepStatus, Phrase>, { count: number } | { done: number }>;

const STATUSES: Readonly<Record<Extract<StepStatus, string> | StatusWithFigures['id'], Text>> = {
  makeRoom: msg('make room'),
  holdFull: msg('hold full'),
  soldOut: msg('sold out'),
  noBuyers: msg('no buyers'),
  inStore: msg('in store'),
  earnRank: msg('earn a rank'),
  oreEnRoute: msg('ore en route'),
  freePlay: msg('free play'),
  gate: msg('gate'),
  station: msg('station'),
  hullLow: msg('hull low'),
  towComing: msg('tow coming'),
  underFire: msg('under fire'),
  flare: msg('flare'),
  nextRing: msg('next ring'),
  bare: msg('bare'),
  furious: msg('furious'),
  thenListen: msg('then listen'),
  orSkip: msg('or skip'),
  tryAgain: msg('try again'),
  contract: msg('contract'),
  need: msg('need {count}'),
  costs: msg('costs {count}'),
  pays: msg('+{count, number}'),
  jumps: msg('{count, plural, one {# jump} other {# jumps}}'),
  chapter: msg('chapter {count}'),
  raidDue: msg('raid: {count} s'),
  raidIn: msg('in {count} s'),
  lock: msg('{count}%'),
  toExit: msg('{count}% to exit'),
  goal: msg('{done} of {total}'),
  progress: msg('{done}/{total}'),
  sold: msg('{done}/{total} sold'),
};

/** The figure of a status that stays beside a job's clock. Any other status gives way to the clock. */
function figureOf(status: StepStatus): string | undefined {
  if (!status || typeof status === 'string' || 'topic' in status) return undefined;
  if ('done' in status) return STATUSES.progress(status);
  return status.id === 'lock' || status.id === 'toExit' ? STATUSES.lock(status) : undefined;
}

export function describeStatus({ status, secondsLeft: seconds }: GuideStep): string {
  if (seconds !== undefined) {
    if (typeof status === 'object' && status?.id === 'jumps')
      return t('{count, plural, one {# jump} other {# jumps}}, {seconds}s', { count: status.count, seconds });
    const figure = figureOf(status);
    return figure ? t('{figure} · {seconds} s', { figure, seconds }) : t('{seconds} s', { seconds });
  }
  if (!status) return '';
  if (typeof status === 'string') return STATUSES[status]();
  if ('topic' in status) return describePhrase(status);
  if (status.id === 'flagshipHint') return describeFlagshipHint(status.hint).word;
  return status.id === 'fetch' ? goodName(status.good) : STATUSES[status.id](status);
}

export function describeAdvice(advice: Advice): string {
  if (advice === 'aimAhead') return t('Guns hit hardest ahead.');
  if (advice === 'flyClose') return t('Fly close to it.');
  return advice === 'openQuestion' ? t('Open the question') : JOB_TEXT[advice].brief();
}
