// Runs the one encounter that is under way, pays for it, and clears up after it.

import { seconds } from '@/engine/sim/ticks';
import { distance, type Circle } from '@/engine/sim/vector';
import type { FlightConfig } from '@/space/sim/flight-context';
import { addCraft } from '@/space/sim/spawn';
import type { Raider } from '@/space/sim/state';
import { awardMerit } from '../goals';
import { findCraft } from '../npc-crafts';
import { isBusy, type CampaignState, type TickContext } from '../state';
import { findById, findRecordOf, isSecretOpen, updateFindRecord } from './queries';
import { scriptOf } from './registry';
import { grantReward } from './rewards';
import type { Display, Result, ScriptActions, ScriptContext, ScriptTick, Words } from './script';
import type { Encounter, EncounterId, ScriptState } from './state';

const LEASH_METRES = 700;
const REST_TICKS = seconds(4);
const LEEWAY = { perFailure: 0.3, max: 2.5 };
const FIND_MERIT = 1;

export const fixtureKey = (id: EncounterId, name: string): string => `${id}:${name}`;

function contextOf(campaign: CampaignState, encounter: Encounter): ScriptContext<ScriptState> {
  const { id, place, state } = encounter;
  const find = findById(id);
  const failures = find ? findRecordOf(campaign, find.id).failures : 0;
  return {
    campaign,
    encounter,
    place,
    state,
    leeway: Math.min(LEEWAY.max, 1 + failures * LEEWAY.perFailure),
    fixture: (name) => findCraft(campaign.flight, campaign.visit.discovery.fixtures[fixtureKey(id, name)] ?? 0),
  };
}

export function scriptActionsOf(context: TickContext, encounter: EncounterId): ScriptActions<Words> {
  const { events } = context;
  return {
    ...context,
    say: (line) => events.push({ type: 'discovery', encounter, kind: 'said', line }),
    effect: (effect, { x, y }) => events.push({ type: 'discovery', encounter, kind: 'effect', effect, at: { x, y } }),
  };
}

export function scriptTickOf(context: TickContext, encounter: Encounter): ScriptTick<ScriptState, Words> {
  const { campaign, flight } = context;
  return {
    ...contextOf(campaign, encounter),
    ...scriptActionsOf(context, encounter.id),
    addCraft(model, at) {
      const craft = addCraft(flight, model, at);
      encounter.craftIds = [...encounter.craftIds.filter((id) => findCraft(flight.state, id)), craft.id];
      return craft;
    },
  };
}

export function beginEncounter(context: TickContext, id: EncounterId, { x, y, radius }: Circle): void {
  const { visit, flight } = context.campaign;
  const place = { x, y, radius };
  const encounter: Encounter = { id, place, ticks: 0, started: false, firstId: flight.nextId, craftIds: [], state: {} };
  visit.encounter = encounter;
  encounter.state = scriptOf(id).begin(scriptTickOf(context, encounter));
}

/** Removes what the encounter brought. A raider that is already dying is left to blow up, and to pay. */
export function endEncounter({ campaign, events }: Omit<TickContext, 'flight'>): void {
  const { flight, visit } = campaign;
  if (!visit.encounter) return;
  const { firstId, craftIds, id: encounterId } = visit.encounter;
  visit.encounter = null;
  const isOwn = ({ id, fuse }: Raider): boolean => id >= firstId && fuse === null;
  const crafts = flight.crafts.filter(({ id }) => craftIds.includes(id));
  const rocks = flight.rocks.filter(({ id }) => id >= firstId);
  for (const { x, y } of [...flight.raiders.filter(isOwn), ...crafts, ...rocks])
    events.push({ type: 'departed', x, y });
  flight.raiders = flight.raiders.filter((raider) => !isOwn(raider));
  flight.crafts = flight.crafts.filter((craft) => !crafts.includes(craft));
  flight.rocks = flight.rocks.filter((rock) => !rocks.includes(rock));
  flight.warps = [];
  // A script may have moved its fixtures, which are set up afresh.
  const ownFixtures = Object.entries(visit.discovery.fixtures).filter(([key]) =>
    key.startsWith(fixtureKey(encounterId, '')),
  );
  flight.crafts = flight.crafts.filter((craft) => ownFixtures.every(([, id]) => id !== craft.id));
}

export function resolveEncounter(context: TickContext, { id, place }: Encounter, result: NonNullable<Result>): void {
  const { campaign, events } = context;
  const find = findById(id);
  endEncounter(context);
  if (result === 'failed') {
    if (find) updateFindRecord(campaign, find.id, { failures: findRecordOf(campaign, find.id).failures + 1 });
    campaign.visit.discovery.restTicks = REST_TICKS;
    events.push({ type: 'discovery', kind: 'failed', encounter: id });
    return;
  }
  const salvage = grantReward(context, scriptOf(id).rewards[result] ?? {}, place);
  const { x, y } = campaign.flight.player;
  events.push({ type: 'discovery', kind: 'ended', encounter: id, outcome: result, at: { x, y }, salvage });
  if (!find) return;
  updateFindRecord(campaign, find.id, { outcome: result });
  awardMerit(campaign, FIND_MERIT, events);
  if (find.kind !== 'relic' || !isSecretOpen(campaign)) return;
  updateFindRecord(campaign, 'secret', { rumoured: true });
  events.push({ type: 'discovery', kind: 'rumour', encounter: 'secret' });
}

export function stepEncounter(context: TickContext, encounter: Encounter): void {
  const { campaign } = context;
  const { player } = campaign.flight;
  const script = scriptOf(encounter.id);
  const left = distance(player, encounter.place) > encounter.place.radius + (script.leashMetres ?? LEASH_METRES);
  if (player.hull <= 0 && encounter.started) return resolveEncounter(context, encounter, 'failed');
  if (player.hull <= 0 || left || campaign.visit.docked || isBusy(campaign)) return endEncounter(context);
  encounter.ticks++;
  const result = script.run(scriptTickOf(context, encounter));
  if (result) resolveEncounter(context, encounter, result);
}

export function encounterDisplay(campaign: CampaignState): Display | undefined {
  const { encounter } = campaign.visit;
  return encounter ? scriptOf(encounter.id).show(contextOf(campaign, encounter)) : undefined;
}

export function withEncounterConfig(campaign: CampaignState, config: FlightConfig): FlightConfig {
  const { encounter } = campaign.visit;
  const feature = encounter && scriptOf(encounter.id).feature?.(contextOf(campaign, encounter));
  return feature ? { ...config, features: [...config.features, feature] } : config;
}
