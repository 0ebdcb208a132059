// Every game's rules, by the name that replays know it by. It needs no more than a bare JavaScript engine.

import { attackers } from '../../src/cabinets/attackers/rules/game';
import { breaker } from '../../src/cabinets/breaker/rules/game';
import { towers } from '../../src/cabinets/towers/rules/game';
import { arcade } from '../../src/modes/arcade/game';
import { campaignGame } from '../../src/modes/campaign/game';
import { races } from '../../src/modes/races/game';

export const RULES = { arcade, campaign: campaignGame, races, attackers, towers, breaker };
