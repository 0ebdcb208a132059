import { msg, type Text } from '@/engine/i18n/messages';
import type { RivalClass } from '../content/rivals';
import type { Racer } from '../sim/race-state';

export const PILOT_NAMES: Readonly<Record<Racer['pilot'], Text>> = {
  player: msg('You'),
  vesper: msg('Vesper'),
  brakk: msg('Brakk'),
  juno: msg('Juno'),
};

export const RIVAL_LEVEL_NAMES: Readonly<Record<RivalClass, Text>> = {
  cadet: msg('Cadets'),
  chill: msg('Rookies'),
  normal: msg('Pros'),
  overload: msg('Aces'),
};
