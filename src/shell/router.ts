// The stack of screens, and the question that may lie over it. Nothing else changes which screen is shown.

import { batch, computed, signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { ActionHandlers } from '@/engine/game/definition';
import type { Confirmation, GameScreenName, ScreenName } from '@/engine/game/host';
import { pressGuard } from '@/engine/input/press-guard';

export interface Route {
  name: ScreenName;
  /** The content of a screen that is not in root.tsx's table, such as one that is lazy-loaded. */
  view?: () => VNode;
  /** The screen's own actions. */
  handlers?: ActionHandlers;
  /** It hides the scene, which then stands still to spare the battery. */
  opaque?: boolean;
  /** Replaces what Back does, which is otherwise to pop the route. */
  onBack?(): void;
  /** Called once the route has left the stack. */
  onClose?(): void;
}

const TITLE: Route = { name: 'title' };
const COVER: Route = { name: 'failure' };
/** These come up by themselves, perhaps under a thumb that is still playing. */
const UNASKED_SCREENS: readonly ScreenName[] = ['result', 'failure'];

export class Router {
  private readonly stack = signal<readonly Route[]>([TITLE]);
  private readonly covered = signal(false);
  readonly route = computed(() => (this.covered.value ? COVER : (this.stack.value.at(-1) ?? TITLE)));
  readonly screen = computed(() => this.route.value.name);
  private readonly asked = signal<Confirmation | null>(null);
  readonly question = computed(() => this.asked.value);
  /** The game is shown, but stands still until the player touches a control. Any change of screen ends the wait. */
  readonly awaitingInput = signal(false);

  constructor(private readonly beforeLeaving: (screen: ScreenName) => void) {}

  push(route: Route): void {
    this.show([...this.stack.value, route]);
  }

  replace(route: Route): void {
    this.show([...this.stack.value.slice(0, -1), route]);
  }

  /** Returns false if there is no screen underneath. */
  pop(): boolean {
    const rest = this.stack.value.slice(0, -1);
    if (rest.length > 0) this.show(rest);
    return rest.length > 0;
  }

  reset(...routes: Route[]): void {
    this.show(routes);
  }

  /** More and a game's panels lie over play, so Back returns there. From the pause and the result, Back quits. */
  showGame(name: GameScreenName): void {
    this.show(name === 'more' || name === 'panel' ? [{ name: 'play' }, { name }] : [{ name }]);
  }

  confirm(question: Confirmation): void {
    this.asked.value = question;
  }

  dismissQuestion(): void {
    this.asked.value = null;
  }

  /** Shows the failure screen over the stack, for a trouble that may pass. The stack goes on changing underneath. */
  cover(covered: boolean): void {
    if (covered === this.covered.value) return;
    pressGuard.interruptIfBusy();
    this.dismissQuestion();
    this.covered.value = covered;
  }

  /** Whether a failure has ended the app. */
  get stopped(): boolean {
    return this.stack.value.at(-1)?.name === 'failure';
  }

  /** For the probe. A player leaves a failure that has ended the app only by reloading. */
  recover(): void {
    this.cover(false);
    if (this.stopped) this.stack.value = [TITLE];
  }

  private show(routes: readonly Route[]): void {
    const before = this.stack.value;
    if (this.stopped) return;
    this.beforeLeaving(this.screen.value);
    const { name } = routes.at(-1) ?? TITLE;
    if (UNASKED_SCREENS.includes(name) && !before.some((route) => route.name === name)) pressGuard.interruptIfBusy();
    batch(() => {
      this.dismissQuestion();
      this.awaitingInput.value = false;
      this.stack.value = routes;
    });
    for (const route of before) if (!routes.includes(route)) route.onClose?.();
  }
}
