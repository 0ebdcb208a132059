import type { FindScripts } from '../../discovery/script';
import { capstan } from './capstan';
import { mothGarden } from './moth-garden';
import { pieBarge } from './pie-barge';
import { stuckTug } from './stuck-tug';
import { twoCoatTam } from './two-coat-tam';

export const ANCHORAGE_SCRIPTS: FindScripts = {
  derelict: pieBarge,
  outlaw: twoCoatTam,
  pilot: stuckTug,
  pocket: mothGarden,
  relic: capstan,
};
