// What the campaign's screens share: the state to read, the queue of orders, and what is open and chosen.

import { batch, signal, type Signal } from '@preact/signals';
import { CRAFTS, type BuildingKind } from '../../content/crafts';
import { MODULE_NAMES } from '../../content/modules';
import { offset, type Point } from '../../core/vector';
import { Wielded } from '../../input/pointer-tool';
import { noticesOf } from '../../modes/campaign/board';
import { fieldAt, plotNear } from '../../modes/campaign/building';
import type { Order } from '../../modes/campaign/command';
import { isThere, stepOf } from '../../modes/campaign/guide/guide';
import { carryOut, whyRefused } from '../../modes/campaign/orders';
import { isGun } from '../../content/outfit';
import type { CampaignState } from '../../modes/campaign/state';
import type { Shell } from '../shell';
import type { Till } from '../shop/shop';
import { NOTHING_CHOSEN, type Choice } from '../shop/ware';
import { Narrator } from '../story/narrator';

export const MODULES_TO_A_SHELF = 8;

export type Panel = 'chart' | 'galaxy' | 'inventory' | 'build' | 'placing' | 'log' | 'jobs' | 'question' | 'ending';
export type Counter = 'market' | 'outfitter' | 'hangar' | 'contracts' | 'goals' | 'lounge';

/** Where in the station an order is given. */
function placeOf(campaign: CampaignState, order: Order | null): (Choice & { counter: Counter }) | undefined {
  if (!order) return undefined;
  if (order.type === 'sign')
    return { counter: 'contracts', shelf: 0, ware: String(noticesOf(campaign)[order.notice]?.id) };
  if ('good' in order) return { counter: 'market', shelf: 0, ware: order.good };
  if (order.type === 'ship' || order.type === 'stock')
    return { counter: 'hangar', shelf: 0, ware: order.type === 'ship' ? order.ship : order.ware };
  if (!('fitting' in order)) return undefined;
  const { fitting } = order;
  const shelf = isGun(fitting) ? 0 : 1 + Math.floor(MODULE_NAMES.indexOf(fitting) / MODULES_TO_A_SHELF);
  return { counter: 'outfitter', shelf, ware: fitting };
}

export interface DeckProps {
  deck: Deck;
}

export class Deck implements Till<Order> {
  /** The state is changed in place, so a screen reads it through `read`, and this tells it to look again. */
  private readonly seen: Signal<{ campaign: CampaignState }>;
  readonly narrator: Narrator;
  readonly docked = signal(false);
  readonly panel = signal<Panel>('chart');
  readonly counter = signal<Counter>('market');
  readonly atCounter = signal(NOTHING_CHOSEN);
  readonly inPanel = signal(NOTHING_CHOSEN);
  /** Why the button that was last tapped in a shop could not act. */
  readonly remark = signal<string | null>(null);
  readonly chartZoom = signal(1);
  /** A replay begins where the campaign was opened, so it holds only a death that has happened since. */
  sawDeath = false;
  placing: { kind: BuildingKind; tool: Wielded } | undefined;
  ghost: (Point & { kind: BuildingKind; lawful: boolean }) | undefined;
  private readonly orders: Order[] = [];

  constructor(
    private readonly campaign: CampaignState,
    readonly shell: Shell,
    readonly toWorld: (pixel: Point) => Point,
  ) {
    this.seen = signal({ campaign });
    this.narrator = new Narrator(campaign, this);
    this.narrator.show();
    this.refresh();
  }

  read(): CampaignState {
    return this.seen.value.campaign;
  }

  refresh(): void {
    const { docked } = this.campaign.visit;
    batch(() => {
      if (docked && !this.docked.value) this.welcome();
      this.docked.value = docked;
      this.seen.value = { campaign: this.campaign };
    });
  }

  private welcome(): void {
    this.openCounter('market');
    if (this.campaign.visit.towed) return;
    // Pay is collected at any counter, so the one to open is that of the step after it.
    const paid = structuredClone(this.campaign);
    carryOut(paid, { type: 'collect' }, []);
    this.showWare(stepOf(paid).order);
  }

  /** Behind a panel the game waits, so there an order is given a tick of its own. */
  order(order: Order): void {
    this.orders.push(order);
    this.remark.value = null;
    if (this.shell.screen.value === 'panel') this.shell.advance();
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
    if (refusal) this.remark.value = refusal;
    else this.order(order);
  }

  openCounter(counter: Counter, choice = NOTHING_CHOSEN): void {
    this.counter.value = counter;
    this.atCounter.value = choice;
    this.remark.value = null;
  }

  isUp(panel: Panel): boolean {
    return this.shell.screen.value === 'panel' && this.panel.value === panel;
  }

  /** On the one that the card is leading to. */
  openJobs(): void {
    this.openPanel('jobs', { shelf: 0, ware: String(this.campaign.pilot.contractId) });
  }

  openPanel(panel: Panel, choice = NOTHING_CHOSEN): void {
    this.panel.value = panel;
    this.inPanel.value = choice;
    this.remark.value = null;
    this.chartZoom.value = 1;
    this.shell.open('panel');
  }

  /** Returns whether that changed what is shown. */
  private showWare(order: Order | null): boolean {
    const place = placeOf(this.campaign, order);
    if (!place || (place.counter === this.counter.value && place.ware === this.atCounter.value.ware)) return false;
    this.openCounter(place.counter, place);
    return true;
  }

  /** The mission's key never spends on what the player has not been shown. Returns whether it has shown it instead. */
  showStep(): boolean {
    const step = stepOf(this.campaign);
    const { order } = step;
    if (step.kind === 'Choice') return this.narrator.ask();
    if (!order || !isThere(this.campaign, step)) return false;
    if (order.type === 'build') {
      if (this.campaign.visit.docked) return false;
      this.place(order.kind, order);
    } else if (order.type === 'line' || order.type === 'upgrade')
      this.openPanel('build', { shelf: 0, ware: 'id' in order ? String(order.id) : 'line' });
    else return this.showWare(order);
    return true;
  }

  place(kind: BuildingKind, start = this.suggestPlot(kind)): void {
    const build = ({ x, y }: Point): Order => ({ type: 'build', kind, x, y });
    const tool = new Wielded(
      {
        whyNot: (at) => whyRefused(this.campaign, build(at)),
        use: (at) => {
          this.shell.open('play');
          this.order(build(at));
        },
        preview: (at, lawful) => {
          this.ghost = { ...at, kind, lawful };
          this.shell.redraw();
        },
      },
      start,
    );
    this.placing = { kind, tool };
    this.openPanel('placing');
    this.shell.redraw();
  }

  private suggestPlot(kind: BuildingKind): Point {
    const { campaign } = this;
    const { player } = campaign.flight;
    const ahead = offset(player, player.heading, player.radius + 3 * CRAFTS[kind].radius);
    const centre = kind === 'outpost' ? (fieldAt(campaign.world, player) ?? ahead) : ahead;
    return plotNear(campaign, kind, centre) ?? ahead;
  }
}
