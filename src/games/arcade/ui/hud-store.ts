// What a run's screens share: the state to read, the queue of orders, and the guard against stray taps.

import { batch, signal, type Signal } from '@preact/signals';
import { formatCount } from '@/engine/i18n/numbers';
import { DoubleTapGuard } from '@/engine/input/double-tap-guard';
import { quoteOffer } from '../sim/depot';
import { MENU_STAGES, type ArcadeState, type ArcadeOrder, type RunStage } from '../sim/state';
import { HazardGaugeStore } from '@/space/hud/hazard-gauge';
import type { GameHost } from '@/engine/game/host';
import type { OrderHandler } from '@/space/shop/shop';
import { NO_SELECTION } from '@/space/shop/shop-item';

export interface ArcadeHudProps {
  store: ArcadeHudStore;
}

export class ArcadeHudStore implements OrderHandler<ArcadeOrder> {
  /** The state is changed in place, so a screen reads it through `read`, and this signal makes it render again. */
  private readonly runSignal: Signal<{ run: ArcadeState }>;
  readonly stage: Signal<RunStage>;
  readonly selection = signal(NO_SELECTION);
  readonly refusalMessage = signal<string | null>(null);
  readonly exposure = new HazardGaugeStore();
  readonly dockReady = signal(false);
  /** Which of the run's worlds the finale has come to. */
  readonly finaleWorldIndex = signal(0);
  readonly tapGuard = new DoubleTapGuard();
  private readonly orders: ArcadeOrder[] = [];

  constructor(
    private readonly run: ArcadeState,
    readonly host: GameHost,
  ) {
    this.runSignal = signal({ run });
    this.stage = signal(run.stage);
  }

  read(): ArcadeState {
    return this.runSignal.value.run;
  }

  refresh(): void {
    const [before, { stage }] = [this.stage.value, this.run];
    batch(() => {
      this.runSignal.value = { run: this.run };
      if (stage === before) return;
      this.stage.value = stage;
      this.clearSelection();
      if (MENU_STAGES.includes(before)) this.tapGuard.arm();
      else if (MENU_STAGES.includes(stage)) this.tapGuard.armForSurprise();
    });
  }

  /** Deselects the shop's item. */
  clearSelection(): void {
    this.selection.value = NO_SELECTION;
    this.refusalMessage.value = null;
  }

  /** Queues a menu's order, unless it comes too soon to have been meant. */
  queueMenuOrder(order: ArcadeOrder): void {
    if (this.tapGuard.blocks()) return;
    this.tapGuard.arm();
    this.queueOrder(order);
  }

  /** Picks by index among the cards or the worlds on offer. */
  pickChoice(index: number): void {
    const { stage, hand, ways } = this.run;
    const [card, world] = [hand[index], ways[index]];
    if (stage === 'cards' && card) this.queueMenuOrder({ type: 'card', card });
    if (stage === 'route' && world) this.queueMenuOrder({ type: 'world', world });
  }

  queueOrder(order: ArcadeOrder): void {
    this.orders.push(order);
    this.refusalMessage.value = null;
  }

  nextOrder(): ArcadeOrder | null {
    return this.orders.shift() ?? null;
  }

  whyRefused(order: ArcadeOrder): string | null {
    const run = this.read();
    const offer = order.type === 'buy' ? run.stock[order.index] : undefined;
    if (!offer) return null;
    const quote = quoteOffer(run, offer);
    if ('refusal' in quote) return quote.refusal;
    const lacking = quote.price - run.flight.kit.salvage;
    return lacking > 0 ? `You need ${formatCount(lacking)} more salvage` : null;
  }

  tryOrder(order: ArcadeOrder): void {
    this.refusalMessage.value = this.whyRefused(order);
    if (!this.refusalMessage.value) this.queueMenuOrder(order);
  }
}
