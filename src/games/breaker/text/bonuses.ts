import { msg, type Text } from '@/engine/i18n/messages';
import type { BonusEffect } from '../content/bonuses';

export const BONUS_NAMES: Record<BonusEffect, Text> = {
  slow: msg('Slower'),
  glue: msg('Glue'),
  grow: msg('Wider'),
  ball: msg('Extra ball'),
  fast: msg('Faster'),
  shrink: msg('Narrower'),
  level: msg('Next level'),
  life: msg('Extra life'),
};
