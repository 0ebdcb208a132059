import { SORTIE_PLAN } from '../sortie';
import type { ArcadeRuleset } from './ruleset';
import { second } from './second';

/** A run of three worlds. Its plan picks among the long run's steps, so its squads, crowd and bar follow theirs. */
export const sortie: ArcadeRuleset = { ...second, sortie: SORTIE_PLAN };
