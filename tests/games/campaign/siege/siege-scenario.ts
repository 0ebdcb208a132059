// A campaign after the ending, to try the siege's rules in.

import { seconds } from '@/engine/sim/ticks';
import { offset } from '@/engine/sim/vector';
import { NO_COMMAND } from '@/space/sim/command';
import { applyDamage } from '@/space/sim/damage';
import { flagshipOf } from '@/space/sim/flagship/core';
import { teleport } from '@/space/sim/placement';
import { WAVE } from '@/games/campaign/content/siege/battles';
import { atDepth, atHoop } from '@/games/campaign/devtools/siege-fixtures';
import { flightWithRules } from '@/games/campaign/sim/flight-rules';
import { campaignGame } from '@/games/campaign/sim/game';
import { findCraft } from '@/games/campaign/sim/npc-crafts';
import { planOf } from '@/games/campaign/sim/siege/plan';
import { TURNS } from '@/games/campaign/sim/siege/turns';
import { worldRecordOf } from '@/games/campaign/sim/state';
import { currentRocks } from '@/games/campaign/sim/world/current-map';

export const DOCK = { order: { type: 'dock' } };

export function siegeScenario(campaign) {
  const { flight } = campaign;
  const log = [];
  const plan = () => planOf(campaign, campaign.visit.battle);
  const scenario = {
    campaign,
    flight,
    siege: campaign.siege,
    plan,
    /** Runs before each tick. */
    before() {},
    step: (command = {}) => {
      scenario.before();
      const events = campaignGame.step(campaign, { ...NO_COMMAND, order: null, ...command });
      log.push(...events.map((event) => event.own ?? event));
    },
    wait: (duration) => {
      for (let tick = 0; tick < seconds(duration); tick++) scenario.step();
    },
    until: (done, longest) => {
      for (let tick = 0; !done(); tick++) {
        if (tick > seconds(longest)) throw new Error(`After ${longest} s it is still not so that ${done}`);
        scenario.step();
      }
    },
    events: (type) => log.filter((event) => event.type === type),
    said: (kind) => log.filter((event) => event.type === 'siege' && event.kind === kind),
    lamp: () => findCraft(flight, campaign.visit.battle?.lampId ?? 0),
    strike: (body, damage) =>
      applyDamage({ ...flightWithRules(campaign), events: [] }, body, { damage, cause: 'shot' }),
    moveTo: (place) => teleport(flight.player, place),
    /** Skips to the end of the last wave, with no raider left. */
    beatWaves() {
      campaign.visit.battle.ticks = seconds(WAVE.seconds * plan().waves.length);
      Object.assign(flight, { raiders: [], warps: [] });
      scenario.step();
    },
  };
  return scenario;
}

export function begun(campaign) {
  const scenario = siegeScenario(campaign);
  scenario.step(DOCK);
  return scenario;
}

/** An unarmed ship, and a field with no rocks. */
function emptied(campaign) {
  campaign.pilot.fitted = [];
  campaign.flight.rocks = [];
  for (const { id } of currentRocks(campaign)) worldRecordOf(campaign).hulls[id] = 0;
  return campaign;
}

/** A battle in which no rush comes. `send` brings its siege craft from due east, and the ship watches from the south. */
export function turnScenario(world) {
  const scenario = begun(emptied(atHoop(world, 0)));
  const { campaign, flight, plan } = scenario;
  const { battle } = campaign.visit;
  const at = (bearing, metres) => offset(plan().centre, bearing, metres);
  scenario.moveTo(at(-Math.PI / 2, 600));
  scenario.before = () => (battle.ticks = 1);
  function send(metres) {
    const context = { campaign, flight: { ...flightWithRules(campaign), events: [] }, battle, plan: plan() };
    TURNS[plan().turn].send(context, at(0, metres));
    scenario.until(() => flight.warps.length === 0, 3);
    return TURNS[plan().turn].threats(flight);
  }
  return Object.assign(scenario, { at, send, lampLoss: () => 1 - scenario.lamp().hull / scenario.lamp().maxHull });
}

/** The Curfew has come, and holds its fire. */
export function curfewScenario(change = () => {}) {
  const campaign = atHoop(8, 8);
  change(campaign);
  const scenario = begun(emptied(campaign));
  scenario.until(() => flagshipOf(campaign.flight) && campaign.visit.battle.lanterns.length > 0, 4);
  scenario.before = () => campaign.flight.duel && (campaign.flight.duel.restTicks = 10);
  return Object.assign(scenario, { curfew: flagshipOf(campaign.flight) });
}

export const legScenario = (depth) => begun(atDepth(depth));
