import { batch, signal } from '@preact/signals';
import { pressGuard } from '@/engine/input/press-guard';
import { GameHudStore } from '@/space/hud/game-hud-store';
import { quotePurchase } from '../sim/depot';
import { MENU_STAGES, type ArcadeOrder, type ArcadeState, type GunSwap } from '../sim/state';
import { describeRefusal } from '../text/refusals';

export interface ArcadeHudProps {
  store: ArcadeHudStore;
}

/** What a run's screens share. */
export class ArcadeHudStore extends GameHudStore<ArcadeState, ArcadeOrder> {
  readonly stage = signal(this.state.stage);
  readonly dockReady = signal(false);
  /** Which of the run's worlds the finale has come to. */
  readonly finaleWorldIndex = signal(0);
  /** What the latest purchase of this visit swapped, if anything. */
  lastSwap: GunSwap | undefined;

  override refresh(): void {
    const [before, { stage }] = [this.stage.value, this.state];
    batch(() => {
      super.refresh();
      if (stage === before) return;
      this.stage.value = stage;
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
    if (stage === 'cards' && card) this.queueOrder({ type: 'card', card });
    if (stage === 'route' && world) this.queueOrder({ type: 'world', world });
    const offer = this.state.sortie?.stop?.offers[index];
    if (offer) this.queueOrder({ type: 'accept', offer: offer.id });
  }

  whyRefused(order: ArcadeOrder): string | null {
    const quote = order.type === 'buy' && quotePurchase(this.read(), order.index);
    return quote && 'refusal' in quote ? describeRefusal(quote.refusal) : null;
  }
}
