import { msg, type Text } from '@/engine/i18n/messages';
import type { MapId } from '../content/maps';

/** In the order of `MAPS`, so that the title can name a course without loading the game. */
export const MAP_TEXT: Record<MapId, { name: Text; description: Text }> = {
  switchback: { name: msg('Switchback'), description: msg('A long road, with room to build') },
  hangar: { name: msg('Hangar'), description: msg('An open floor: your towers are the maze') },
  spiral: { name: msg('Spiral'), description: msg('The road winds in, and flyers cut across') },
  pillars: { name: msg('Pillars'), description: msg('Join the rocks up into walls') },
  islands: { name: msg('Islands'), description: msg('Two small floors and a causeway') },
  fork: { name: msg('Fork'), description: msg('Two short roads, and few places to stand') },
};
