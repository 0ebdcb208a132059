// What the campaign's screens share: the state to read, the queue of orders, and what is open and chosen.

import { batch, signal, type Signal } from '@preact/signals';
import { CRAFTS, type BuildingKind } from '@/space/content/crafts';
import { MODULE_NAMES } from '@/space/content/modules';
import { offset, type Point } from '@/engine/sim/vector';
import { Placement } from '@/engine/input/placement-tool';
import { offeredContracts } from '../sim/jobs/contract-board';
import { fieldAt, plotNear } from '../sim/economy/construction';
import type { Order } from '../sim/command';
import { isAtStepPlace, currentGuideStep } from '../sim/guide/guide';
import { executeOrder, whyRefused } from '../sim/orders';
import { isGun } from '@/space/content/outfit';
import type { CampaignState } from '../sim/state';
import type { GameHost } from '@/engine/game/host';
import type { OrderHandler } from '@/space/shop/shop';
import { NO_SELECTION, type ShopSelection } from '@/space/shop/shop-item';
import { DialogueStore } from './story/dialogue-store';

export const MODULES_PER_SHELF = 8;

export type Panel = 'chart' | 'galaxy' | 'inventory' | 'build' | 'placing' | 'log' | 'jobs' | 'question' | 'ending';
export type StationTab = 'market' | 'outfitter' | 'hangar' | 'contracts' | 'goals' | 'lounge';

/** Where in the station an order is given. */
function shopLocationOf(
  campaign: CampaignState,
  order: Order | null,
): (ShopSelection & { counter: StationTab }) | undefined {
  if (!order) return undefined;
  if (order.type === 'sign')
    return { counter: 'contracts', shelf: 0, itemId: String(offeredContracts(campaign)[order.notice]?.id) };
  if ('good' in order) return { counter: 'market', shelf: 0, itemId: order.good };
  if (order.type === 'ship' || order.type === 'stock')
    return { counter: 'hangar', shelf: 0, itemId: order.type === 'ship' ? order.ship : order.ware };
  if (!('fitting' in order)) return undefined;
  const { fitting } = order;
  const shelf = isGun(fitting) ? 0 : 1 + Math.floor(MODULE_NAMES.indexOf(fitting) / MODULES_PER_SHELF);
  return { counter: 'outfitter', shelf, itemId: fitting };
}

export interface StoreProps {
  store: CampaignHudStore;
}

export class CampaignHudStore implements OrderHandler<Order> {
  /** The state is changed in place, so a screen reads it through `read`, and this tells it to look again. */
  private readonly stateSignal: Signal<{ campaign: CampaignState }>;
  readonly dialogue: DialogueStore;
  readonly docked = signal(false);
  readonly panel = signal<Panel>('chart');
  readonly stationTab = signal<StationTab>('market');
  readonly stationSelection = signal(NO_SELECTION);
  readonly panelSelection = signal(NO_SELECTION);
  /** Why the button that was last tapped in a shop could not act. */
  readonly refusalMessage = signal<string | null>(null);
  readonly chartZoom = signal(1);
  /** A replay begins where the campaign was opened, so it holds only a death that has happened since. */
  sawDeath = false;
  placing: { kind: BuildingKind; tool: Placement } | undefined;
  ghost: (Point & { kind: BuildingKind; lawful: boolean }) | undefined;
  private readonly orders: Order[] = [];

  constructor(
    private readonly campaign: CampaignState,
    readonly host: GameHost,
    readonly toWorld: (pixel: Point) => Point,
  ) {
    this.stateSignal = signal({ campaign });
    this.dialogue = new DialogueStore(campaign, this);
    this.dialogue.update();
    this.refresh();
  }

  read(): CampaignState {
    return this.stateSignal.value.campaign;
  }

  refresh(): void {
    const { docked } = this.campaign.visit;
    batch(() => {
      if (docked && !this.docked.value) this.openArrivalTab();
      this.docked.value = docked;
      this.stateSignal.value = { campaign: this.campaign };
    });
  }

  private openArrivalTab(): void {
    this.openStationTab('market');
    if (this.campaign.visit.towed) return;
    // Pay is collected at any counter, so the one to open is that of the step after it.
    const paid = structuredClone(this.campaign);
    executeOrder(paid, { type: 'collect' }, []);
    this.showShopItem(currentGuideStep(paid).order);
  }

  /** Behind a panel the game waits, so there an order is given a tick of its own. */
  order(order: Order): void {
    this.orders.push(order);
    this.refusalMessage.value = null;
    if (this.host.screen.value === 'panel') this.host.session.advance();
  }

  hasOrders(): boolean {
    return this.orders.length > 0;
  }

  nextOrder(): Order | null {
    return this.orders.shift() ?? null;
  }

  whyRefused(order: Order): string | null {
    return whyRefused(this.read(), order);
  }

  /** For a shop's button: a refusal is said in place. */
  tryOrder(order: Order): void {
    const refusal = whyRefused(this.campaign, order);
    if (refusal) this.refusalMessage.value = refusal;
    else this.order(order);
  }

  openStationTab(counter: StationTab, choice = NO_SELECTION): void {
    this.stationTab.value = counter;
    this.stationSelection.value = choice;
    this.refusalMessage.value = null;
  }

  isPanelOpen(panel: Panel): boolean {
    return this.host.screen.value === 'panel' && this.panel.value === panel;
  }

  /** On the one that the card is leading to. */
  openJobs(): void {
    this.openPanel('jobs', { shelf: 0, itemId: String(this.campaign.pilot.contractId) });
  }

  openPanel(panel: Panel, choice = NO_SELECTION): void {
    this.panel.value = panel;
    this.panelSelection.value = choice;
    this.refusalMessage.value = null;
    this.chartZoom.value = 1;
    this.host.open('panel');
  }

  /** Returns whether that changed what is shown. */
  private showShopItem(order: Order | null): boolean {
    const place = shopLocationOf(this.campaign, order);
    if (!place || (place.counter === this.stationTab.value && place.itemId === this.stationSelection.value.itemId))
      return false;
    this.openStationTab(place.counter, place);
    return true;
  }

  /** The mission's key never spends on what the player has not been shown. Returns whether it has shown it instead. */
  showGuideStep(): boolean {
    const step = currentGuideStep(this.campaign);
    const { order } = step;
    if (step.kind === 'choice') return this.dialogue.openQuestion();
    if (!order || !isAtStepPlace(this.campaign, step)) return false;
    if (order.type === 'build') {
      if (this.campaign.visit.docked) return false;
      this.startPlacing(order.kind, order);
    } else if (order.type === 'line' || order.type === 'upgrade')
      this.openPanel('build', { shelf: 0, itemId: 'id' in order ? String(order.id) : 'line' });
    else return this.showShopItem(order);
    return true;
  }

  startPlacing(kind: BuildingKind, start = this.suggestPlot(kind)): void {
    const build = ({ x, y }: Point): Order => ({ type: 'build', kind, x, y });
    const tool = new Placement(
      {
        whyNot: (at) => whyRefused(this.campaign, build(at)),
        use: (at) => {
          this.host.open('play');
          this.order(build(at));
        },
        preview: (at, lawful) => {
          this.ghost = { ...at, kind, lawful };
          this.host.session.redraw();
        },
      },
      start,
    );
    this.placing = { kind, tool };
    this.openPanel('placing');
    this.host.session.redraw();
  }

  private suggestPlot(kind: BuildingKind): Point {
    const { campaign } = this;
    const { player } = campaign.flight;
    const ahead = offset(player, player.heading, player.radius + 3 * CRAFTS[kind].radius);
    const centre = kind === 'outpost' ? (fieldAt(campaign, player) ?? ahead) : ahead;
    return plotNear(campaign, kind, centre) ?? ahead;
  }
}
