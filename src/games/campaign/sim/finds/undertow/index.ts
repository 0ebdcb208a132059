import type { FindScripts } from '../../discovery/script';
import { giantClam } from './giant-clam';
import { mailPacket } from './mail-packet';
import { mainspring } from './mainspring';
import { motherGaff } from './mother-gaff';
import { sleepingFerry } from './sleeping-ferry';

export const UNDERTOW_SCRIPTS: FindScripts = {
  derelict: mailPacket,
  outlaw: motherGaff,
  pilot: sleepingFerry,
  pocket: giantClam,
  relic: mainspring,
};
