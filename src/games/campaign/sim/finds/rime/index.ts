import type { FindScripts } from '../../discovery/script';
import { curlingClub } from './curling-club';
import { grandmother } from './grandmother';
import { iceCarving } from './ice-carving';
import { seedArk } from './seed-ark';
import { whiteOut } from './white-out';

export const RIME_SCRIPTS: FindScripts = {
  derelict: seedArk,
  outlaw: grandmother,
  pilot: whiteOut,
  pocket: curlingClub,
  relic: iceCarving,
};
