import type { WorldKey } from '@/space/content/worlds';
import { seconds } from '@/engine/sim/ticks';
import { WAVE } from '../../../content/siege/battles';
import type { BattlePlan } from '../plan';
import type { Battle } from '../state';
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

/** The worlds whose turns are in play: the battle's own, and from its last wave on the encore. */
export function turnsInPlay({ ticks, cleared }: Battle, { turn, encore, waves }: BattlePlan): WorldKey[] {
  if (!turn || cleared) return [];
  return encore && ticks >= seconds(WAVE.seconds) * (waves.length - 1) ? [turn, encore] : [turn];
}
