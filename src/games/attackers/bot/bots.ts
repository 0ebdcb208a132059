import type { BotSkill } from '@/engine/sim/bot-skill';
import type { Controller } from '@/engine/sim/game';
import { seconds } from '@/engine/sim/ticks';
import { NO_COMMAND, type AttackersCommand } from '../sim/ship';
import { isRemix, type AttackersState } from '../sim/state';
import { classicBot } from './classic-bots';
import { remixBot } from './remix-bots';

export function attackersBot(skill: BotSkill, seed: number): Controller<AttackersState, AttackersCommand> {
  if (skill === 'idle') return () => NO_COMMAND;
  if (skill === 'circler')
    return ({ tick }) => ({ ...NO_COMMAND, move: Math.floor(tick / seconds(2)) % 2 === 0 ? 1 : -1 });
  const [classic, remix] = [classicBot(skill, seed), remixBot(skill, seed)];
  return (state) => (isRemix(state) ? remix(state) : classic(state));
}
