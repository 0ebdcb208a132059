import type { FindScripts } from '../../discovery/script';
import { comb } from './comb';
import { countingHouse } from './counting-house';
import { deserter } from './deserter';
import { handsomeJasper } from './handsome-jasper';
import { prisonHulk } from './prison-hulk';

export const OBSIDIAN_SCRIPTS: FindScripts = {
  derelict: prisonHulk,
  outlaw: handsomeJasper,
  pilot: deserter,
  pocket: countingHouse,
  relic: comb,
};
