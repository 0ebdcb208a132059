// A campaign to try things in.

import { RANKS } from '@/games/campaign/content/ranks';
import { displaceOverlapping, teleport } from '@/space/sim/placement';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import { NO_COMMAND } from '@/space/sim/command';
import { campaignGame } from '@/games/campaign/sim/game';
import { enterWorld } from '@/games/campaign/sim/world/gates';
import { originalMap } from '@/games/campaign/sim/world/map';
import { wakeRocks } from '@/games/campaign/sim/world/rock-streaming';
import { settingFor } from '@/games/campaign/sim/flight-rules';
import { worldRecordOf } from '@/games/campaign/sim/state';
import { resetShipInBerth, BERTH } from '@/games/campaign/sim/world/station';
import { CAMPAIGN_SAVE_LAYOUT, CampaignStateSchema } from '@/games/campaign/save/schema';
import { openRecord, sealRecord } from '@/engine/save/envelope';
import { scenario, seconds } from '@tests/space/sim/scenario';
import { versioned } from '@/engine/save/versions';
import { CURRENT_RULESET, tuningOf } from '@/games/campaign/content/rulesets';
import { currentMap } from '@/games/campaign/sim/world/current-map';
import { hearAll } from '@/games/campaign/devtools/fixtures';
import { currentGuideStep } from '@/games/campaign/sim/guide/guide';
import { describeInstruction } from '@/games/campaign/text/guide-steps';
import { describeRefusal } from '@/games/campaign/text/refusals';
import { worldName } from '@/space/text/world-names';

export const TUNING = tuningOf({ ruleset: CURRENT_RULESET });
export const EVERY_WORLD = WORLD_NUMBERS.map((world) => [worldName(world), world]);
const IDLE = { ...NO_COMMAND, order: null };
const NEVER = 1e9;

/** The first line of the mission card. */
export const cardOf = (campaign) => describeInstruction(currentGuideStep(campaign).instruction);

export const sitesOf = (world, kind) => originalMap(world).sites.filter((site) => site.kind === kind);

export function reloaded(campaign) {
  const save = openRecord(sealRecord(campaign), versioned(CampaignStateSchema));
  if (save.found !== 'whole') throw new Error(`The save is ${save.found}.`);
  return save.value;
}

/** Through storage as records, of which some may be lost or changed on the way. */
export function throughRecords(campaign, changes = {}) {
  const { head, parts } = CAMPAIGN_SAVE_LAYOUT.split(campaign);
  const stored = Object.entries(parts).map(([name, part]) => [
    name,
    openRecord(sealRecord(part), CAMPAIGN_SAVE_LAYOUT.parts[name]).value,
  ]);
  return CAMPAIGN_SAVE_LAYOUT.join(openRecord(sealRecord(head), CAMPAIGN_SAVE_LAYOUT.head).value, {
    ...Object.fromEntries(stored),
    ...changes,
  });
}

/** Everything that is owned is fitted. */
const outfitOf = (owned, ship) => ({ ship, owned: { ...owned }, fitted: Object.keys(owned) });

/** An empty sky under a world's rules, with the ship outfitted. */
export function outfittedScenario(things, { owned = {}, ship = 'scout', world = 1, ...rest } = {}) {
  const { rules } = settingFor(world, outfitOf(owned, ship));
  return scenario(things, { ...rest, rules: { ...rules, noGo: [], raiderSight: Infinity } });
}

/** The ship starts by its berth. No side event comes, and no patrol unless `patrols`. */
export function campaignScenario({
  world = 1,
  seed = 1,
  ship = 'scout',
  owned = {},
  salvage = 20,
  patrols = false,
} = {}) {
  const campaign = campaignGame.create({ seed, world });
  Object.assign(campaign.pilot, outfitOf({ cannon: 1, ...owned }, ship), { ships: [...new Set(['scout', ship])] });
  // A free pilot, who is licensed for everything and has heard the story's opening.
  Object.assign(campaign.pilot, { following: null, merit: RANKS.at(-1).merit });
  hearAll(campaign);
  resetShipInBerth(campaign);
  campaign.flight.kit.salvage = salvage;
  campaign.discovery.eventTicks = NEVER;
  const log = [];

  function silencePatrols() {
    if (patrols) return;
    for (const { id } of currentMap(campaign).sites.filter(({ kind }) => kind === 'post'))
      worldRecordOf(campaign).posts[id] = NEVER;
  }

  function step(command = {}) {
    const from = campaign.world;
    const events = campaignGame.step(campaign, { ...IDLE, ...command }).map((event) => event.own ?? event);
    if (campaign.world !== from) silencePatrols();
    log.push(...events);
    return events;
  }

  function wait(duration, command = {}) {
    for (let tick = 0; tick < seconds(duration); tick++) step(command);
  }

  /** Returns the seconds that it took. */
  function until(done, longest, command = {}) {
    for (let tick = 0; tick <= seconds(longest); tick++) {
      if (done()) return tick / seconds(1);
      step(command);
    }
    throw new Error(`After ${longest} s it is still not so that ${done}`);
  }

  function moveTo(place) {
    teleport(campaign.flight.player, place);
    displaceOverlapping(campaign.flight, campaign.flight.player);
    wakeRocks(campaign, true);
  }

  function enter(number) {
    enterWorld(campaign, number, BERTH);
    silencePatrols();
  }

  silencePatrols();
  const { flight, pilot } = campaign;
  return {
    campaign,
    flight,
    pilot,
    player: flight.player,
    kit: flight.kit,
    record: worldRecordOf(campaign),
    step,
    wait,
    until,
    moveTo,
    enter,
    /** Returns why it was refused, if it was. */
    order: (order) => {
      const refused = step({ order }).find(({ type }) => type === 'refused');
      return refused && describeRefusal(refused.refusal);
    },
    events: (type, target) => log.filter((event) => event.type === type && (!target || event.target === target)),
  };
}
