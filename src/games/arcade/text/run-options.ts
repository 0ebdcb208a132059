import { msg, type Text } from '@/engine/i18n/messages';
import type { Level } from '@/engine/sim/game';
import type { Plan } from '../save/progress';

export const LEVEL_TEXT: Readonly<Record<Level, { name: Text; description: Text }>> = {
  chill: { name: msg('Chill'), description: msg('Room for mistakes') },
  normal: { name: msg('Normal'), description: msg('A fair fight') },
  overload: { name: msg('Overload'), description: msg('No mercy') },
};

export const RUN_KIND_TEXT: Readonly<Record<Plan['kind'], { name: Text; description: Text }>> = {
  run: { name: msg('Run'), description: msg('Free eight worlds, by a route that you choose') },
  daily: { name: msg('Daily'), description: msg('Eight worlds, dealt afresh each day') },
  typed: { name: msg('Seed'), description: msg('Eight worlds, dealt from a word that you can share') },
  endless: { name: msg('Endless'), description: msg('The worlds come round again, ever harder') },
};
