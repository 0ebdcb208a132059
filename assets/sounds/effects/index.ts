// The space games' sound effects. A phone's speaker has almost no bass, so every thump has a layer above 300 Hz.

import { CUE_SOUNDS } from './cues';
import { HAZARD_SOUNDS } from './hazards';
import { IMPACT_SOUNDS } from './impacts';
import { RAIDER_SOUNDS } from './raiders';
import { TRAVEL_AND_TRADE_SOUNDS } from './travel-and-trade';
import { WEAPON_SOUNDS } from './weapons';

export const SOUNDS = {
  ...WEAPON_SOUNDS,
  ...IMPACT_SOUNDS,
  ...RAIDER_SOUNDS,
  ...HAZARD_SOUNDS,
  ...TRAVEL_AND_TRADE_SOUNDS,
  ...CUE_SOUNDS,
};

export type SoundName = keyof typeof SOUNDS;
