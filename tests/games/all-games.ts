// Every game's rules, by the name that replays know it by. It needs no more than a bare JavaScript engine.

import { attackers } from '@/games/attackers/sim/game';
import { breaker } from '@/games/breaker/sim/game';
import { towers } from '@/games/towers/sim/game';
import { arcade } from '@/games/arcade/sim/game';
import { campaignGame } from '@/games/campaign/sim/game';
import { races } from '@/games/races/sim/game';

export const RULES = { arcade, campaign: campaignGame, races, attackers, towers, breaker };
