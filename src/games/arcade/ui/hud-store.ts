import { batch, signal } from '@preact/signals';
import type { GameHost } from '@/engine/game/host';
import type { HAND_ACTIONS } from '@/engine/input/actions';
import { padChips } from '@/engine/input/key-chips';
import { pressGuard } from '@/engine/input/press-guard';
import { GameHudStore } from '@/space/hud/game-hud-store';
import { quotePurchase } from '../sim/depot';
import { canReroll } from '../sim/hand-orders';
import { barSizeOf } from '../sim/salvage-bar';
import { MENU_STAGES, type ArcadeOrder, type ArcadeState, type GunSwap } from '../sim/state';
import { describeRefusal } from '../text/refusals';

type HandAction = (typeof HAND_ACTIONS)[number];

export interface ArcadeHudProps {
  store: ArcadeHudStore;
}

export function barPercentOf(run: ArcadeState): number | null {
  return run.bar && Math.min(100, Math.floor((100 * run.bar.salvage) / barSizeOf(run)));
}

/** What a run's screens share. */
export class ArcadeHudStore extends GameHudStore<ArcadeState, ArcadeOrder> {
  readonly stage = signal(this.state.stage);
  readonly dockReady = signal(false);
  /** How full the bar of salvage is, or null in a run that has none. */
  readonly barPercent = signal(barPercentOf(this.state));
  /** The next card that is picked is banished, and not taken. */
  readonly banishing = signal(false);
  /** Which of the run's worlds the finale has come to. */
  readonly finaleWorldIndex = signal(0);
  /** What the latest purchase of this visit swapped, if anything. */
  lastSwap: GunSwap | undefined;

  constructor(
    run: ArcadeState,
    host: GameHost,
    /** Lays the held cards over a menu or the pause, until Back. */
    readonly showInventory: () => void,
  ) {
    super(run, host);
  }

  override refresh(): void {
    const [before, { stage }] = [this.stage.value, this.state];
    batch(() => {
      super.refresh();
      if (stage === before) return;
      this.stage.value = stage;
      this.barPercent.value = barPercentOf(this.state);
      this.lastSwap = undefined;
      this.select();
      // Behind the title and in a replay a run comes to its menus too, but shows none.
      if (this.host.screen.value !== 'play') return;
      if (!MENU_STAGES.includes(stage)) pressGuard.endInterruption();
      // A stop has the route's keys, so the second of two quick presses would take its offer unseen.
      else if (!MENU_STAGES.includes(before) || stage === 'stop') pressGuard.interrupt();
    });
  }

  /** Picks by index among the cards, the worlds or a stop's terms on offer. */
  pickChoice(index: number): void {
    const { stage, hand, ways } = this.state;
    const [card, world] = [hand[index], ways[index]];
    if (stage === 'cards' && card) this.giveHandOrder({ type: this.banishing.value ? 'banish' : 'card', card });
    if (stage === 'route' && world) this.queueOrder({ type: 'world', world });
    const offer = this.state.sortie?.stop?.offers[index];
    if (offer) this.queueOrder({ type: 'accept', offer: offer.id });
  }

  allows(action: HandAction): boolean {
    const run = this.read();
    if (run.stage !== 'cards' || !run.bar) return false;
    if (action === 'banish') return run.bar.banishes > 0;
    return !this.banishing.value && (action === 'skipHand' || canReroll(run));
  }

  actOnHand(action: HandAction): void {
    if (!this.allows(action)) return;
    if (action === 'banish') this.banishing.value = !this.banishing.value;
    else this.giveHandOrder({ type: action === 'reroll' ? 'reroll' : 'skip' });
  }

  private giveHandOrder(order: ArcadeOrder): void {
    this.banishing.value = false;
    this.queueOrder(order);
    // The guard knows a double tap by its place. A key has none, and its second press would act on cards not yet seen.
    const dealsAgain = order.type === 'banish' || order.type === 'reroll';
    if (dealsAgain && (this.host.controls.usingKeys.value || padChips.value)) pressGuard.interrupt();
  }

  whyRefused(order: ArcadeOrder): string | null {
    const quote = order.type === 'buy' && quotePurchase(this.read(), order.index);
    return quote && 'refusal' in quote ? describeRefusal(quote.refusal) : null;
  }
}
