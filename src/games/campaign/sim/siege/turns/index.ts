import type { WorldKey } from '@/space/content/worlds';
import { draymen, fireships, floes, rams } from './movers';
import { leeches, longGuns, moles, parasols } from './stayers';
import type { Turn } from './turn';

export const TURNS: Readonly<Record<WorldKey, Turn>> = {
  anchorage: rams,
  undertow: fireships,
  dustfall: moles,
  stormglass: leeches,
  obsidian: longGuns,
  rime: floes,
  cinder: parasols,
  eclipse: draymen,
};
