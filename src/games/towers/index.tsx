import { computed, signal, type Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { TOWERS_SOUNDS } from './audio/sounds';
import { MAPS, squareAt } from './content/maps';
import {
  PRIORITIES,
  TOWER_KINDS,
  type Order,
  type Square,
  type Tower,
  type TowersCommand,
  type TowersEvent,
  type TowersState,
} from './sim/state';
import { CREEPS, TOWERS } from './content/units';
import { WAVES_TO_HOLD } from './sim/waves';
import { drawHints } from './view/hints';
import { showTowersEvent } from './view/effects';
import { sceneryOf } from './view/ground';
import { paintTowers, type CursorTarget } from './view/paint';
import { formatCount } from '@/engine/i18n/numbers';
import type { FatalHit } from '@/engine/sim/keyframe-index';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import type { ActionName } from '@/engine/input/actions';
import type { InputSample } from '@/engine/input/controls';
import { placementHandlers } from '@/engine/input/placement-tool';
import { DoubleTapGuard } from '@/engine/input/double-tap-guard';
import { CabinetFrame, Readout } from '@/engine/cabinet/frame';
import { TowersSelection } from './ui/selection';
import { TOWER_ACTIONS, TOWER_ICONS, TowersControls } from './ui/controls';
import { MapThumbnail } from './ui/map-thumbnail';
import { suggestSquare } from './ui/build-suggestion';
import type { GameUi } from '@/engine/game/definition';
import type { CabinetPaintContext } from '@/engine/cabinet/view';
import { Rays } from '@/engine/render/rays';
import { defineCabinet, type CabinetContext, type CabinetController } from '@/engine/cabinet/definition';
import { rules } from './rules';
import { msg } from '@/engine/i18n/messages';

const GAME_SPEEDS = [1, 2, 4];
/** Each kind of gunfire is heard at most this often, or sixty towers would be one roar. */
const MIN_FIRE_SOUND_GAP_TICKS = 9;
const HIT_FLASH_TICKS = 5;
const HUD_REFRESH_TICKS = 15;
/** A held key moves the cursor again after this many ticks. */
const KEY_REPEAT_TICKS = 11;
const READOUTS: Record<string, (state: TowersState) => string> = {
  Lives: ({ lives }) => String(lives),
  Gold: ({ gold }) => formatCount(gold),
  Wave: ({ wave }) => (wave > WAVES_TO_HOLD ? String(wave) : `${wave}/${WAVES_TO_HOLD}`),
};
const RAY_SCALE = 0.5;
const WAVE_PANEL_ACTIONS: readonly ActionName[] = [...TOWER_ACTIONS, 'strike', 'speed', 'wave'];
const PLACEMENT_PANEL_ACTIONS: readonly ActionName[] = [...TOWER_ACTIONS, 'confirm', 'cancel'];
const TOWER_PANEL_ACTIONS: readonly ActionName[] = ['upgrade', 'sell', 'priority', 'cancel'];
const ALL_ACTIONS: readonly ActionName[] = [...WAVE_PANEL_ACTIONS, 'confirm', ...TOWER_PANEL_ACTIONS, 'branch'];
const GUARDED_AFTER: Partial<Record<ActionName, readonly ActionName[]>> = {
  confirm: ['wave', 'speed'],
  cancel: ['wave', 'speed'],
  strike: ['confirm'],
  upgrade: ['upgrade', 'branch'],
};

class TowersController implements CabinetController<TowersCommand, TowersEvent> {
  private readonly selection: TowersSelection;
  private readonly hudState: Signal<{ state: TowersState }>;
  private readonly speed = signal(1);
  private readonly rays = new Rays(RAY_SCALE);
  private readonly surface = placementHandlers((pixel) => this.selection.pointAt(this.context.camera.toWorld(pixel)));
  private readonly flashingCreepIds = new Set<number>();
  /** Of play as the player feels it, whatever the speed. */
  private milliseconds = 0;
  private readonly guard = new DoubleTapGuard(() => this.milliseconds);
  private lastAction: ActionName = 'speed';
  private readonly soundMutedUntilTick = new Map<string, number>();
  private steeredTicks = 0;
  private sentOrder = false;
  private upgradeHintShown = false;
  private suggestedSquare: Square | undefined;

  private readonly unguardedHandlers: GameUi['handlers'] = {
    ...Object.fromEntries(
      TOWER_ACTIONS.map((action, index) => [
        action,
        () => this.selection.pickFromPalette(TOWER_KINDS[index] ?? 'laser'),
      ]),
    ),
    strike: () => this.selection.selectTool('strike'),
    cancel: () => this.selection.clear(),
    confirm: () => this.confirm(),
    speed: () => void (this.speed.value = GAME_SPEEDS[GAME_SPEEDS.indexOf(this.speed.value) + 1] ?? 1),
    wave: () => this.selection.queueOrder({ type: 'wave' }),
    sell: () => this.orderForSelectedTower(({ id }) => ({ type: 'sell', id })),
    upgrade: () => this.orderForSelectedTower(({ id }) => ({ type: 'upgrade', id, branch: 0 })),
    branch: () => this.orderForSelectedTower(({ id }) => ({ type: 'upgrade', id, branch: 1 })),
    priority: () =>
      this.orderForSelectedTower(({ id, priority }) => ({
        type: 'priority',
        id,
        priority: PRIORITIES[PRIORITIES.indexOf(priority) + 1] ?? PRIORITIES[0],
      })),
  };

  readonly handlers: GameUi['handlers'] = Object.fromEntries(
    ALL_ACTIONS.map((action) => [
      action,
      (): void => {
        if (GUARDED_AFTER[this.lastAction]?.includes(action) && this.guard.blocks()) return;
        this.lastAction = action;
        this.guard.arm();
        this.unguardedHandlers[action]?.();
      },
    ]),
  );

  constructor(
    private readonly state: TowersState,
    private readonly context: CabinetContext,
  ) {
    this.selection = new TowersSelection(state);
    this.hudState = signal({ state });
    this.updateSuggestedSquare();
  }

  private updateSuggestedSquare(): void {
    const { state } = this;
    this.suggestedSquare = state.wave === 0 && state.gold >= TOWERS.laser.prices[0] ? suggestSquare(state) : undefined;
  }

  /** Once, as soon as the first upgrade can be paid for. */
  private maybeShowUpgradeHint(): void {
    const { wave, gold, towers: standing } = this.state;
    if (this.upgradeHintShown || wave < 2 || standing.some(({ tier }) => tier > 1)) return;
    this.upgradeHintShown = standing.some(({ kind }) => gold >= TOWERS[kind].prices[1]);
    if (this.upgradeHintShown) this.context.toasts.push({ title: 'Tap a tower to upgrade it' });
  }

  private confirm(): void {
    const { tool } = this.selection;
    if (tool?.refusal.value) this.context.playSound(TOWERS_SOUNDS.refused);
    tool?.confirm();
  }

  private orderForSelectedTower(orderFor: (tower: Tower) => Order): void {
    const { tower } = this.selection;
    if (tower) this.selection.queueOrder(orderFor(tower));
  }

  offered(): readonly ActionName[] {
    const { tower, tool } = this.selection;
    if (tower) return tower.tier === 2 ? [...TOWER_PANEL_ACTIONS, 'branch'] : TOWER_PANEL_ACTIONS;
    return tool ? PLACEMENT_PANEL_ACTIONS : WAVE_PANEL_ACTIONS;
  }

  command({ stick }: InputSample): TowersCommand {
    this.steeredTicks = stick.x === 0 && stick.y === 0 ? 0 : this.steeredTicks + 1;
    if (this.steeredTicks % (KEY_REPEAT_TICKS * this.speed.value) === 1) this.selection.stepCursor(stick);
    const order = this.selection.nextOrder();
    this.sentOrder = order !== null;
    return { order };
  }

  private announceEvent(event: TowersEvent): void {
    const { context } = this;
    const at = 'x' in event ? event : undefined;
    if (event.type === 'fire' || event.type === 'blast') {
      const din = `${event.type} ${event.kind}`;
      if (this.state.tick < (this.soundMutedUntilTick.get(din) ?? 0)) return;
      this.soundMutedUntilTick.set(din, this.state.tick + MIN_FIRE_SOUND_GAP_TICKS * this.speed.value);
    }
    if (event.type === 'fire') context.playSound(TOWERS_SOUNDS[event.kind === 'strike' ? 'missile' : event.kind], at);
    else if (event.type === 'cleared') {
      if (event.number !== WAVES_TO_HOLD) return;
      context.showBanner('You held! Now endless');
      context.playSound(TOWERS_SOUNDS.held);
    } else if (event.type !== 'hit' && !(event.type === 'blast' && event.kind === 'frost'))
      context.playSound(TOWERS_SOUNDS[event.type], at);
    if (event.type === 'wave')
      context.showBanner(this.state.waiting.includes('boss') ? 'Boss wave' : `Wave ${event.number}`);
    if (event.type === 'refused') context.toasts.push({ title: event.reason, subject: 'refusal' });
    if (event.type !== 'leak' || this.state.lives > 0) return;
    context.showBanner('Game over');
    context.playSound(TOWERS_SOUNDS.over);
  }

  tick(events: readonly TowersEvent[]): void {
    this.milliseconds += (1000 * TICK_SECONDS) / this.speed.value;
    const { state, selection } = this;
    this.rays.advance(TICK_SECONDS);
    if (state.tick % HIT_FLASH_TICKS === 0) this.flashingCreepIds.clear();
    for (const event of events) {
      if (event.type === 'hit') this.flashingCreepIds.add(event.id);
      showTowersEvent(this.context.effects, this.rays, event);
      this.announceEvent(event);
    }
    if (this.sentOrder) this.updateSuggestedSquare();
    if (!this.sentOrder && state.lives > 0 && state.tick % (HUD_REFRESH_TICKS * this.speed.value) !== 0) return;
    this.hudState.value = { state };
    this.maybeShowUpgradeHint();
    if (selection.tool) selection.tool.moveTo(selection.at);
    else if (!selection.tower) selection.clear();
  }

  private cursorTarget(): CursorTarget | null {
    const {
      selected: { value: held },
      tower,
      at,
      lawful,
    } = this.selection;
    if (tower) return { tower };
    if (!held || !('kind' in held)) return null;
    return held.kind === 'strike' ? { strike: at, lawful } : { kind: held.kind, square: squareAt(at), lawful };
  }

  paint(canvas: CabinetPaintContext): void {
    paintTowers(canvas, this.state, this.cursorTarget(), this.flashingCreepIds);
    this.rays.draw(canvas);
    if (this.state.wave === 0 && !this.selection.selected.value && this.context.host.screen.value === 'play')
      drawHints(canvas, this.state, this.suggestedSquare);
  }

  pace(): number {
    return this.speed.value;
  }

  hud(): VNode {
    const { host, messages } = this.context;
    const readouts = (
      <>
        {Object.entries(READOUTS).map(([name, figure]) => (
          <Readout key={name} name={name}>
            {computed(() => figure(this.hudState.value.state))}
          </Readout>
        ))}
      </>
    );
    return (
      <CabinetFrame host={host} name="towers" messages={messages} surface={this.surface} readouts={readouts}>
        <TowersControls host={host} selection={this.selection} hudState={this.hudState} speed={this.speed} />
      </CabinetFrame>
    );
  }
}

function findDeathCause({ lives }: TowersState, events: readonly TowersEvent[]): FatalHit | null {
  const leak = lives === 0 && events.findLast((event) => event.type === 'leak');
  return leak ? { x: leak.x, y: leak.y, name: `One ${CREEPS[leak.kind].name} too many got through` } : null;
}

export default defineCabinet<TowersState, TowersCommand, TowersEvent>({
  rules,
  deathCause: findDeathCause,
  course: ({ course }) => course,
  startScreen: {
    title: 'Tower Defense',
    instructions: `Build towers, and hold off ${WAVES_TO_HOLD} waves.`,
    startLabel: 'Start',
    courses: MAPS.map(({ name, text }, index) => ({ name, lead: text, picture: <MapThumbnail course={index + 1} /> })),
  },
  scenery: sceneryOf,
  actions: ALL_ACTIONS,
  icons: TOWER_ICONS,
  steering: { keys: ['WASD', 'Arrows'], label: msg('Point'), help: msg('Tap a square, or drag') },
  margins: { below: 124, beside: 136 },
  vibrations: { kill: 'kill', leak: 'hit' },
  resultSummary: ({ cleared, kills }) =>
    `${cleared} ${cleared === 1 ? 'wave' : 'waves'} held, ${formatCount(kills)} shot down`,
  createController: (state, booth) => new TowersController(state, booth),
});
