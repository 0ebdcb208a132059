import { SORTIE_PLAN } from '../sortie';
import type { ArcadeRuleset } from './ruleset';
import { second } from './second';

export const sortie: ArcadeRuleset = { ...second, sortie: SORTIE_PLAN };
