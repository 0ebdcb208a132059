import type { FindScripts } from '../../discovery/script';
import { balance } from './balance';
import { dancer } from './dancer';
import { longMinute } from './long-minute';
import { nobody } from './nobody';
import { nursery } from './nursery';
import { wrensOrbit } from './wrens-orbit';

export const ECLIPSE_SCRIPTS: FindScripts = {
  derelict: longMinute,
  outlaw: nobody,
  pilot: wrensOrbit,
  pocket: balance,
  relic: dancer,
  secret: nursery,
};
