import { msg, type Text } from '@/engine/i18n/messages';
import type { Standing } from '../../content/stations/standing';

const STANDING_NAMES: Readonly<Record<Standing['id'], Text>> = {
  stranger: msg('Stranger'),
  regular: msg('Regular'),
  trusted: msg('Trusted'),
  friend: msg('Friend'),
  family: msg('Family'),
};

export const standingName = (id: Standing['id']): string => STANDING_NAMES[id]();
