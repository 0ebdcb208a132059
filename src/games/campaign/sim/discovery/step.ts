// What discovery does each tick: runs the encounter, wakes a find that the ship has reached, and reads the signal.

import { distance, minBy } from '@/engine/sim/vector';
import { hasFeature } from '../../content/rulesets';
import { isBusy, type TickContext } from '../state';
import { stepAftermaths, syncFixtures } from './fixtures';
import { findById, findRecordOf, isLearningToFly, openFindsIn, signalOf, updateFindRecord } from './queries';
import { beginEncounter, endEncounter, stepEncounter } from './runner';
import { stepSideEvents } from './side-events';

const SLOW_UPDATE_TICKS = 10;

function wakeFind(context: TickContext): void {
  const { campaign, events } = context;
  const { visit, flight } = campaign;
  if (visit.docked || flight.player.hull <= 0 || isBusy(campaign) || visit.encounter?.started) return;
  if (isLearningToFly(campaign)) return;
  const reached = minBy(openFindsIn(campaign), ({ id, place }) => {
    const metres = distance(place, flight.player);
    return metres <= place.radius && findRecordOf(campaign, id).outcome === null ? metres : Infinity;
  });
  if (!reached || reached.id === visit.encounter?.id || visit.discovery.restTicks > 0) return;
  // A side event keeps its turn for as long as the ship is nearer to it.
  const { encounter } = visit;
  if (
    encounter &&
    !findById(encounter.id) &&
    distance(encounter.place, flight.player) < distance(reached.place, flight.player)
  )
    return;
  endEncounter(context);
  if (!findRecordOf(campaign, reached.id).seen) events.push({ type: 'discovery', kind: 'seen', encounter: reached.id });
  updateFindRecord(campaign, reached.id, { seen: true });
  syncFixtures(context);
  beginEncounter(context, reached.id, reached.place);
}

function readSignal({ campaign, events }: TickContext): void {
  const { discovery } = campaign.visit;
  const bars = signalOf(campaign)?.bars ?? 0;
  if (bars > discovery.bars) events.push({ type: 'discovery', kind: 'signal', bars });
  discovery.bars = bars;
}

export function stepDiscovery(context: TickContext): void {
  const { campaign } = context;
  if (!hasFeature(campaign, 'finds')) return;
  const { visit, flight } = campaign;
  const { encounter, discovery } = visit;
  if (encounter) stepEncounter(context, encounter);
  stepAftermaths(context);
  discovery.restTicks = Math.max(0, discovery.restTicks - 1);
  const changed =
    visit.encounter !== encounter || context.events.some(({ type }) => type === 'jumped' || type === 'discovery');
  if (changed || flight.tick % SLOW_UPDATE_TICKS === 0) syncFixtures(context);
  if (flight.tick % SLOW_UPDATE_TICKS > 0) return;
  wakeFind(context);
  readSignal(context);
  stepSideEvents(context, SLOW_UPDATE_TICKS);
}
