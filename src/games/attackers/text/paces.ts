import { msg, type Text } from '@/engine/i18n/messages';
import type { Pace } from '../content/paces';

/** In the order of the courses, so that the title can name a course without loading the game. */
export const PACE_TEXT: Record<Pace['id'] | 'remix', { name: Text; description: Text }> = {
  quickening: { name: msg('Quickening'), description: msg('They speed up as they die') },
  original: { name: msg('Original'), description: msg('They slow down as they die') },
  remix: { name: msg('Remix'), description: msg('Dives, power-ups and bosses') },
};
