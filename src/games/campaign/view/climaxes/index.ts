// Each chapter's staged scene, and the props that each world's scenes need.

import type { DrawingSet } from '@assets/sprites/3d/drawing';
import { frostgem, tidesalt } from '@assets/sprites/3d/goods';
import type { WorldKey } from '@/space/content/worlds';
import type { ChapterId } from '../../content/story';
import { chainLink, gateBar, jetMirror, lampCage, lampHood, lightningRod } from './drawings';
import { deepMark, longLight } from './holes';
import { dustLamp, frostLamp, harbourLamp, tideLamp } from './lamps';
import { freeRoad, openGate, spireRoad, wayHome } from './lanes';
import { coolSide, lamplightersRest, minersPeace } from './rings';
import type { ClimaxScript } from './script';
import { blackkeepFoundry, millraceDocks, parasolForge } from './stations';

export const CLIMAX_SCRIPTS: Readonly<Record<ChapterId, ClimaxScript>> = {
  aVoiceInTheDark: harbourLamp,
  theToll: freeRoad,
  againstTheStream: millraceDocks,
  theBreakwater: tideLamp,
  grit: minersPeace,
  theQuarry: dustLamp,
  rodAndSpire: spireRoad,
  whatTheDarkWasFor: deepMark,
  theFactorsAccount: blackkeepFoundry,
  portcullis: openGate,
  thinIce: frostLamp,
  theOrrery: lamplightersRest,
  shadeToShade: coolSide,
  stealingFire: parasolForge,
  lastLight: wayHome,
  theLongLight: longLight,
};

export const CLIMAX_DRAWINGS: Readonly<Record<WorldKey, DrawingSet>> = {
  anchorage: { lampCage, chainLink },
  undertow: { lampCage, tidesalt },
  dustfall: { lampCage },
  stormglass: { lightningRod },
  obsidian: { jetMirror, gateBar },
  rime: { lampCage, lampHood, frostgem },
  cinder: { lampCage },
  eclipse: { lampCage },
};
