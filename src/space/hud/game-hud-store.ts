import { signal, type Signal } from '@preact/signals';
import type { GameHost } from '@/engine/game/host';
import { NO_SELECTION, type OrderHandler } from '../shop/shop-item';

/** What the screens of a game with shops share: the state to read, the queue of orders, and what is selected. */
export abstract class GameHudStore<State, Order> implements OrderHandler<Order> {
  readonly selection = signal(NO_SELECTION);
  readonly refusalMessage = signal<string | null>(null);
  /** The state is changed in place, so `refresh` wraps it afresh to make the screens that read it render again. */
  private readonly stateSignal: Signal<{ state: State }>;
  private readonly orders: Order[] = [];

  constructor(
    protected readonly state: State,
    readonly host: GameHost,
  ) {
    this.stateSignal = signal({ state });
  }

  abstract whyRefused(order: Order): string | null;

  read(): State {
    return this.stateSignal.value.state;
  }

  refresh(): void {
    this.stateSignal.value = { state: this.state };
  }

  select(selection = NO_SELECTION): void {
    this.selection.value = selection;
    this.refusalMessage.value = null;
  }

  queueOrder(order: Order): void {
    this.orders.push(order);
    this.refusalMessage.value = null;
  }

  /** Queues a shop button's order, or shows why it is refused. */
  tryOrder(order: Order): void {
    this.refusalMessage.value = this.whyRefused(order);
    if (!this.refusalMessage.value) this.queueOrder(order);
  }

  hasOrders(): boolean {
    return this.orders.length > 0;
  }

  nextOrder(): Order | null {
    return this.orders.shift() ?? null;
  }
}
