import type { FindScripts } from '../../discovery/script';
import { boltCellar } from './bolt-cellar';
import { exchange } from './exchange';
import { governor } from './governor';
import { grannyKnot } from './granny-knot';
import { stormKite } from './storm-kite';

export const STORMGLASS_SCRIPTS: FindScripts = {
  derelict: exchange,
  outlaw: grannyKnot,
  pilot: stormKite,
  pocket: boltCellar,
  relic: governor,
};
