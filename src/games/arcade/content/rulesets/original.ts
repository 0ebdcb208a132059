import { TUNINGS } from '@/space/content/tunings';
import * as version1 from '@/space/save/v1/flight';
import { CARDS as VERSION_1_CARDS } from '../../save/v1/state';
import { DEPOT_PRICES } from '../depot-prices';
import { DIFFICULTY_LEVELS, DIFFICULTY_STEPS, ENDLESS_INCREASE_PER_STEP } from '../difficulty';
import { EXTRA_RAIDERS, FIRST_ASSAULT, FIRST_GUARDS } from '../squads';
import type { ArcadeRuleset } from './ruleset';

/** The first release. Its pools are the lists that were frozen with its save format, and so never grow. */
export const original: ArcadeRuleset = {
  tuning: TUNINGS.original,
  steps: DIFFICULTY_STEPS,
  endlessIncrease: ENDLESS_INCREASE_PER_STEP,
  levels: DIFFICULTY_LEVELS,
  loadout: { supplies: { repair: 2, emp: 1, stasis: 1 }, pulseCharge: 0.3 },
  starters: {
    scout: { guns: ['cannon'] },
    courier: { guns: ['scatter'] },
    prospector: { guns: ['arc'] },
    interceptor: { guns: ['ion'] },
    gunship: { guns: ['missile'] },
  },
  ladder: null,
  maxPerSupply: 4,
  batteryDamage: 28,
  coverWorlds: [],
  hands: { bar: null, deal: ['any', 'any', 'sameBuild'], pacing: null, ranks: 1, maxEvolutions: 0 },
  cardPool: VERSION_1_CARDS,
  evolutionPool: [],
  cardLooks: false,
  crowd: null,
  sortie: null,
  duelSparesIce: false,
  logged: false,
  skirtsClusters: false,
  maxUnsteeredSeconds: null,
  firstAssault: FIRST_ASSAULT,
  firstGuards: FIRST_GUARDS,
  extraRaiders: EXTRA_RAIDERS,
  squadPool: [
    'scouts',
    'lancerColumn',
    'firingLine',
    'chaserRing',
    'tankEscort',
    'dasherPincer',
    'bulwarkEscort',
    'mineColumn',
    'marksmanEscort',
    'carrierEscort',
    'lancerPincer',
    'missileWall',
    'menderPack',
    'sniperRing',
    'missileEscort',
    'heavyColumn',
  ],
  elitePool: version1.EliteAbilitySchema.options,
  prices: DEPOT_PRICES,
  gunPool: version1.GUNS,
  modulePool: version1.MODULES,
  // A run has no cargo, no fog and little radiation.
  unsoldModules: ['pods', 'radar', 'lining'],
  shipPool: version1.SHIPS,
  supplyPool: version1.SUPPLIES,
};
