// What the campaign's screens share: which panel or station tab is open, the dialogue, and the building being placed.

import { batch, signal } from '@preact/signals';
import { CRAFTS } from '@/space/content/crafts';
import type { BuildingKind } from '../content/economy';
import { offset, type Point } from '@/engine/sim/vector';
import { Placement } from '@/engine/input/place-or-aim';
import { fieldAt, plotNear } from '../sim/economy/construction';
import type { Order } from '../sim/command';
import { followStateOf } from '../sim/guide/following';
import { isAtStepPlace, currentGuideStep } from '../sim/guide/guide';
import { executeOrder, opensChoice, whyRefused } from '../sim/orders';
import type { CampaignState } from '../sim/state';
import { NO_SELECTION } from '@/space/shop/shop-item';
import { hailsLamp } from './lamps/lamp-panel';
import { shopLocationOf, type StationTab } from './station/shop-location';
import { DialogueStore } from './story/dialogue-store';
import { GameHudStore } from '@/space/hud/game-hud-store';
import type { BuildingPreview } from '../view/overlays';
import { questionBefore } from '../text/questions';
import { describeRefusal } from '../text/refusals';

export type Panel =
  | 'chart'
  | 'galaxy'
  | 'inventory'
  | 'build'
  | 'placing'
  | 'log'
  | 'jobs'
  | 'question'
  | 'ending'
  | 'help'
  | 'choice'
  | 'journal'
  | 'lamp';

export type StoreProps = { store: CampaignHudStore };

export class CampaignHudStore extends GameHudStore<CampaignState, Order> {
  readonly dialogue = new DialogueStore(this.state, this);
  readonly docked = signal(false);
  readonly panel = signal<Panel>('chart');
  readonly stationTab = signal<StationTab>('market');
  /** Kept apart from `selection`, which is the open panel's, so that it outlasts a panel opened over the station. */
  readonly stationSelection = signal(NO_SELECTION);
  readonly chartZoom = signal(1);
  /** The ship has been destroyed since the campaign was opened. The replay holds no earlier death. */
  sawDeath = false;
  placing: { kind: BuildingKind; tool: Placement } | undefined;
  preview: BuildingPreview | undefined;

  override refresh(): void {
    const { docked } = this.state.visit;
    batch(() => {
      if (docked && !this.docked.value) this.openArrivalTab();
      this.docked.value = docked;
      super.refresh();
    });
  }

  private openArrivalTab(): void {
    this.openStationTab('market');
    if (this.state.visit.towed) return;
    // Pay can be collected on any tab, so the tab to open is that of the step after collecting.
    const paid = structuredClone(this.state);
    executeOrder(paid, { type: 'collect' }, []);
    this.showShopItem(currentGuideStep(paid).order);
  }

  /** The game waits behind a panel, so an order given there gets a tick of its own. */
  override queueOrder(order: Order): void {
    // A choice is opened here, since the rules have nothing to do until it is made.
    if (order.type === 'dock' && opensChoice(this.state)) return this.openPanel('choice');
    if (order.type === 'dock' && hailsLamp(this.state)) return this.openPanel('lamp');
    if (this.leavesCourse(order)) this.queueOrder({ type: 'clearCourse' });
    super.queueOrder(order);
    if (this.host.screen.value === 'panel') this.host.session.stepWhilePaused();
  }

  /** Whether an order turns the card to something new, so that the course which was set for the old must go. */
  private leavesCourse(order: Order): boolean {
    const subject = order.type === 'pursue' ? order.id : order.type === 'follow' ? order.track : null;
    if (subject === null || !this.state.visit.course) return false;
    return followStateOf(this.state, subject === 'story' ? 0 : subject) !== 'following';
  }

  whyRefused(order: Order): string | null {
    const refusal = whyRefused(this.read(), order);
    return refusal && describeRefusal(refusal);
  }

  openStationTab(tab: StationTab, selection = NO_SELECTION): void {
    this.stationTab.value = tab;
    this.stationSelection.value = selection;
    this.refusalMessage.value = null;
  }

  isPanelOpen(panel: Panel): boolean {
    return this.host.screen.value === 'panel' && this.panel.value === panel;
  }

  openPanel(panel: Panel, itemId: string | null = null): void {
    this.panel.value = panel;
    this.select({ shelf: 0, itemId });
    this.host.open('panel');
  }

  /** Selects the item that an order is for. Returns whether that changed what is shown. */
  private showShopItem(order?: Order): boolean {
    const item = order && shopLocationOf(this.state, order);
    if (!item || (item.tab === this.stationTab.value && item.itemId === this.stationSelection.value.itemId))
      return false;
    this.openStationTab(item.tab, item);
    return true;
  }

  /** Shows what the guide's step would spend on, before the mission card's key may buy it. Returns whether it did. */
  showGuideStep(): boolean {
    const step = currentGuideStep(this.state);
    const { order } = step;
    if (step.kind === 'choice') return this.dialogue.openQuestion();
    if (!order || !isAtStepPlace(this.state, step) || (order.type === 'build' && this.state.visit.docked)) return false;
    if (order.type === 'build') this.startPlacing(order.kind, order);
    else if (order.type === 'line') this.openPanel('build', 'line');
    else if (order.type === 'upgrade') this.openPanel('build', String(order.id));
    else if (order.type === 'lamps' && order.action === 'raise') this.openPanel('lamp');
    else return this.showShopItem(order) || this.askBefore(order);
    return true;
  }

  /** Asks before an order that would lose something. Returns whether it did. */
  private askBefore(order: Order): boolean {
    const question = questionBefore(this.state, order);
    if (question) this.host.confirm({ ...question, onConfirm: () => this.tryOrder(order) });
    return question !== undefined;
  }

  startPlacing(kind: BuildingKind, start = this.suggestPlot(kind)): void {
    const build = ({ x, y }: Point): Order => ({ type: 'build', kind, x, y });
    const use = (at: Point): void => {
      this.host.open('play');
      this.queueOrder(build(at));
    };
    const preview = (at: Point, allowed: boolean): void => {
      this.preview = { ...at, kind, allowed };
      this.host.session.redraw();
    };
    this.placing = { kind, tool: new Placement({ whyNot: (at) => this.whyRefused(build(at)), use, preview }, start) };
    this.openPanel('placing');
    this.host.session.redraw();
  }

  private suggestPlot(kind: BuildingKind): Point {
    const { player } = this.state.flight;
    const ahead = offset(player, player.heading, player.radius + 3 * CRAFTS[kind].radius);
    const centre = kind === 'outpost' ? (fieldAt(this.state, player) ?? ahead) : ahead;
    return plotNear(this.state, kind, centre) ?? ahead;
  }
}
