import type { FindScripts } from '../../discovery/script';
import { foundry } from './foundry';
import { guidedTour } from './guided-tour';
import { lidForging } from './lid-forging';
import { salPetre } from './sal-petre';
import { waxVault } from './wax-vault';

export const CINDER_SCRIPTS: FindScripts = {
  derelict: foundry,
  outlaw: salPetre,
  pilot: guidedTour,
  pocket: waxVault,
  relic: lidForging,
};
