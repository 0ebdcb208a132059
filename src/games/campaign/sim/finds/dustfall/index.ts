import type { FindScripts } from '../../discovery/script';
import { buriedTanker } from './buried-tanker';
import { caveIn } from './cave-in';
import { oldLug } from './old-lug';
import { payVault } from './pay-vault';
import { sandedCylinder } from './sanded-cylinder';

export const DUSTFALL_SCRIPTS: FindScripts = {
  derelict: buriedTanker,
  outlaw: oldLug,
  pilot: caveIn,
  pocket: payVault,
  relic: sandedCylinder,
};
