// Obeys the orders of the menus between worlds: the tally, the depot, the route and a Sortie's stops.

import { buyOffer, rollStock } from './depot';
import { isLastWorld, nextWorldChoices } from './route';
import { comeToStop, obeyStopOrder } from './sortie/stops';
import type { ArcadeOrder, ArcadeState, RunStage, TickContext } from './state';
import { enterWorld } from './world-travel';

function leaveMenu(run: ArcadeState): RunStage {
  if (run.stage === 'depot') {
    run.ways = nextWorldChoices(run);
    return 'route';
  }
  if (isLastWorld(run)) return 'finale';
  run.stock = rollStock(run);
  return 'depot';
}

/** Returns the next stage. An order that is not for the present one, such as a second tap, does nothing. */
export function obeyMenuOrder(context: TickContext, order: ArcadeOrder | null): RunStage {
  const { run } = context;
  const { stage } = run;
  if (stage === 'stop') return obeyStopOrder(context, order);
  if (order?.type === 'world' && stage === 'route' && run.ways.includes(order.world)) {
    enterWorld(run, order.world);
    return comeToStop(run);
  }
  // A Sortie opens on its route, with no depot behind it.
  if (order?.type === 'backToDepot' && stage === 'route' && run.reports.length > 0) return 'depot';
  if (order?.type === 'buy' && stage === 'depot') buyOffer(context, order.index);
  return order?.type === 'leave' && order.stage === stage && (stage === 'tally' || stage === 'depot')
    ? leaveMenu(run)
    : stage;
}
