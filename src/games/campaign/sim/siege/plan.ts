// Works out a battle's figures: from its place in the siege, or from the depth of its leg.

import { seconds } from '@/engine/sim/ticks';
import type { Circle } from '@/engine/sim/vector';
import type { Squad } from '@/space/content/raiders';
import { worldAt, type WorldKey } from '@/space/content/worlds';
import { RULESETS } from '../../content/rulesets';
import {
  battleCrowd,
  battleDamage,
  battleToughness,
  ENCORE,
  LAMP_HULL,
  LAMP_STURDINESS,
  leewayAfter,
  LEVELS,
  SIDES_BY_WAVE,
  SWARMER_OF_WORLD,
  UNFINISHED_LAMP_SHARE,
} from '../../content/siege/battles';
import { CURFEW_SECONDS } from '../../content/siege/curfew';
import { legAt, legCrowd, legDamage, legToughness, type Leg } from '../../content/siege/legs';
import { damageFactorOf, hullFactorOf } from '../flight-rules';
import { lampPlaceOf, nextStageCost } from '../lamps/queries';
import type { CampaignState, TickContext } from '../state';
import { DARK } from './dark-map';
import type { Battle } from './state';

export interface BattlePlan {
  goal: Leg['goal'];
  centre: Circle;
  /** The number of sides of each wave. A gathering goes round them until it is done. */
  waves: readonly number[];
  /** The world whose turn it takes, if it has one. */
  turn?: WorldKey;
  /** The world whose turn comes back in the last wave, if any does. */
  encore?: WorldKey;
  squads: readonly Squad[];
  swarmer: string;
  crowd: number;
  /** These two multiply a raider's hull and the harm that the ship takes, over what the world gives them. */
  toughness: number;
  harm: number;
  /** Multiplies the lamp's hull, a lantern's flame and the time that the Long Light lasts. */
  allowance: number;
  flagship: string;
  leg?: Leg;
}

export interface BattleContext extends TickContext {
  battle: Battle;
  plan: BattlePlan;
}

const LEG_WAVES = { clear: [3, 3], gather: [2, 3], hold: [2, 3], flagship: [] } as const;
/** A world's flagship is built for a ship of one or two guns, and the Curfew for four. */
const LEG_FLAGSHIP_TOUGHNESS = { curfew: 0.25, other: 1.4 };
const GIANTS = { toughness: 1.5, crowd: 0.5 };
const HORDE_CROWD = 1.6;

function currentLeg({ siege, visit }: CampaignState): Leg | undefined {
  return siege.expedition && visit.battle?.kind === 'leg' ? legAt(siege.expedition.depth) : undefined;
}

function legPlan({ ruleset, assists, world }: CampaignState, leg: Leg): BattlePlan {
  const { depth, goal, sky, twist, foes, swarmer, flagship } = leg;
  const level = LEVELS[assists.level];
  const champion = LEG_FLAGSHIP_TOUGHNESS[flagship === 'curfew' ? 'curfew' : 'other'];
  const stature = goal === 'flagship' ? champion : twist === 'giants' ? GIANTS.toughness : 1;
  return {
    goal,
    centre: DARK,
    waves: LEG_WAVES[goal],
    turn: goal === 'hold' ? worldAt(sky).key : undefined,
    squads: RULESETS[ruleset].patrols[foes],
    swarmer,
    crowd: legCrowd(depth) * level.crowd * (twist === 'horde' ? HORDE_CROWD : twist === 'giants' ? GIANTS.crowd : 1),
    toughness: (legToughness(depth) * stature) / hullFactorOf(world),
    harm: legDamage(depth) / damageFactorOf(world),
    allowance: level.allowance,
    flagship,
    leg,
  };
}

export function planOf(campaign: CampaignState, { kind }: Battle): BattlePlan {
  const leg = currentLeg(campaign);
  if (leg) return legPlan(campaign, leg);
  const { ruleset, assists, world, siege } = campaign;
  const { key } = worldAt(world);
  const level = LEVELS[assists.level];
  const leeway = leewayAfter(siege.failures);
  const duel = kind === 'curfew';
  const before = duel || siege.won < ENCORE.fromBattle ? undefined : siege.targets[siege.won - 1];
  const finish = !duel && nextStageCost(campaign, world) ? UNFINISHED_LAMP_SHARE : 1;
  return {
    goal: duel ? 'flagship' : 'hold',
    centre: lampPlaceOf(world),
    waves: duel ? [] : [...SIDES_BY_WAVE, ...(before ? [ENCORE.sides] : [])],
    turn: duel ? undefined : key,
    encore: before ? worldAt(before).key : undefined,
    squads: RULESETS[ruleset].patrols[key],
    swarmer: SWARMER_OF_WORLD[key],
    crowd: battleCrowd(siege.won) * level.crowd,
    toughness: (duel ? 1 : battleToughness(siege.won) / hullFactorOf(world)) / Math.sqrt(leeway),
    harm: (duel ? 1 : battleDamage(siege.won) / damageFactorOf(world)) / leeway,
    allowance: level.allowance * leeway * finish,
    flagship: 'curfew',
  };
}

/** The ticks that the Long Light has left. Out in the dark there is none to lose. */
export function lightTicksLeft({ ticks }: Battle, { leg, goal, allowance }: BattlePlan): number {
  return leg || goal !== 'flagship' ? Infinity : seconds(CURFEW_SECONDS * allowance) - ticks;
}

export const lightShareOf = (battle: Battle, plan: BattlePlan): number =>
  Math.max(0, lightTicksLeft(battle, plan) / seconds(CURFEW_SECONDS * plan.allowance));

/** The world's damage is taken out of a lamp's hull, so that it stands as long in any. */
export const lampHullOf = ({ world }: CampaignState, { allowance }: BattlePlan): number =>
  Math.round(LAMP_HULL * LAMP_STURDINESS[worldAt(world).key] * damageFactorOf(world) * allowance);
