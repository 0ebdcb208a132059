// What a run's screens share: the state to read, the queue of orders, and the guard against stray taps.

import { batch, signal, type Signal } from '@preact/signals';
import { formatCount } from '../../core/counts';
import { TapGuard } from '../../input/tap-guard';
import { quote } from '../../modes/arcade/depot';
import { MENU_STAGES, type ArcadeState, type Order, type Stage } from '../../modes/arcade/state';
import { Exposure } from '../hud/gauge';
import type { Shell } from '../shell';
import type { Till } from '../shop/shop';
import { NOTHING_CHOSEN } from '../shop/ware';

export interface BridgeProps {
  bridge: Bridge;
}

export class Bridge implements Till<Order> {
  /** The state is changed in place, so a screen reads it through `read`, and this tells it to look again. */
  private readonly seen: Signal<{ run: ArcadeState }>;
  readonly stage: Signal<Stage>;
  readonly choice = signal(NOTHING_CHOSEN);
  readonly remark = signal<string | null>(null);
  readonly exposure = new Exposure();
  readonly dockReady = signal(false);
  /** Which of the run's worlds the finale has come to. */
  readonly touring = signal(0);
  readonly guard = new TapGuard();
  private readonly orders: Order[] = [];

  constructor(
    private readonly run: ArcadeState,
    readonly shell: Shell,
  ) {
    this.seen = signal({ run });
    this.stage = signal(run.stage);
  }

  read(): ArcadeState {
    return this.seen.value.run;
  }

  refresh(): void {
    const [before, { stage }] = [this.stage.value, this.run];
    batch(() => {
      this.seen.value = { run: this.run };
      if (stage === before) return;
      this.stage.value = stage;
      this.choose();
      if (MENU_STAGES.includes(before)) this.guard.raise();
      else if (MENU_STAGES.includes(stage)) this.guard.surprise();
    });
  }

  /** Puts down whatever ware was being looked at. */
  choose(): void {
    this.choice.value = NOTHING_CHOSEN;
    this.remark.value = null;
  }

  /** A menu's order, unless it comes too soon to have been meant. */
  decide(order: Order): void {
    if (this.guard.stops()) return;
    this.guard.raise();
    this.order(order);
  }

  /** By its place among the cards or the worlds on offer. */
  pick(index: number): void {
    const { stage, hand, ways } = this.run;
    const [card, world] = [hand[index], ways[index]];
    if (stage === 'cards' && card) this.decide({ type: 'card', card });
    if (stage === 'route' && world) this.decide({ type: 'world', world });
  }

  order(order: Order): void {
    this.orders.push(order);
    this.remark.value = null;
  }

  nextOrder(): Order | null {
    return this.orders.shift() ?? null;
  }

  whyRefused(order: Order): string | null {
    const run = this.read();
    const offer = order.type === 'buy' ? run.stock[order.index] : undefined;
    if (!offer) return null;
    const deal = quote(run, offer);
    if ('refusal' in deal) return deal.refusal;
    const lacking = deal.price - run.flight.kit.salvage;
    return lacking > 0 ? `You need ${formatCount(lacking)} more salvage` : null;
  }

  tryOrder(order: Order): void {
    this.remark.value = this.whyRefused(order);
    if (!this.remark.value) this.decide(order);
  }
}
