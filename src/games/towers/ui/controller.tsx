import { computed, signal, type Signal } from '@preact/signals';
import type { CabinetContext, CabinetController, CabinetControls } from '@/engine/cabinet/definition';
import type { CabinetPaintContext } from '@/engine/cabinet/view';
import { msg, t } from '@/engine/i18n/messages';
import { formatCount } from '@/engine/i18n/format-quantities';
import type { ActionName } from '@/engine/input/actions';
import type { InputSample } from '@/engine/input/controls';
import { placementHandlers } from '@/engine/input/place-or-aim';
import { Rays } from '@/engine/render/weapon-beams';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { TOWERS_SOUNDS } from '../audio/sounds';
import { TOWER_KINDS } from '../content/units';
import { starsForLives } from '../content/tour';
import { stopOf } from '../save/progress';
import { squareAt, type Square } from '../sim/grid';
import { mapOf } from '../sim/map';
import { nextTierPrice } from '../sim/prices';
import { hasNextWave, outcomeOf } from '../sim/waves';
import type { TowersCommand, TowersEvent, TowersState } from '../sim/state';
import { refusalText } from '../text/refusals';
import { showTowersEvent } from '../view/effects';
import { drawHints } from '../view/hints';
import { paintTowers, type CursorTarget } from '../view/paint';
import { suggestSquare } from './build-suggestion';
import { TOWER_ACTIONS, TowersControls } from './controls';
import { towerOrder, TowersSelection } from './selection';

const GAME_SPEEDS = [1, 2, 4];
/** Each kind of gunfire, and each of a law's frequent sounds, is heard at most this often, or sixty towers would be one roar. */
const MIN_FIRE_SOUND_GAP_TICKS = 9;
const FREQUENT_EVENTS: readonly TowersEvent['type'][] = ['fire', 'blast', 'arced', 'crashed', 'swallowed'];
const HIT_FLASH_TICKS = 5;
const HUD_REFRESH_TICKS = 15;
/** A held key moves the cursor again after this many ticks. */
const KEY_REPEAT_TICKS = 11;
const RAY_SCALE = 0.5;
const WAVE_PANEL_ACTIONS: readonly ActionName[] = [...TOWER_ACTIONS, 'strike', 'speed', 'wave'];
const PLACEMENT_PANEL_ACTIONS: readonly ActionName[] = [...TOWER_ACTIONS, 'confirm', 'cancel'];
const TOWER_PANEL_ACTIONS: readonly ActionName[] = ['upgrade', 'sell', 'priority', 'cancel'];
export const ALL_ACTIONS: readonly ActionName[] = [...WAVE_PANEL_ACTIONS, 'confirm', ...TOWER_PANEL_ACTIONS, 'branch'];

function waveBanner(state: TowersState): string {
  if (!hasNextWave(state)) return t('Last wave');
  return state.waiting.includes('boss') ? t('Boss wave') : t('Wave {wave}', { wave: state.wave });
}

export class TowersController implements CabinetController<TowersCommand, TowersEvent> {
  private readonly selection: TowersSelection;
  private readonly hudState: Signal<{ state: TowersState }>;
  private readonly speed = signal(1);
  private readonly rays = new Rays(RAY_SCALE);
  private readonly flashingCreepIds = new Set<number>();
  private readonly soundMutedUntilTick = new Map<string, number>();
  private steeredTicks = 0;
  private sentOrder = false;
  private upgradeHintShown = false;
  private suggestedSquare: Square | undefined;
  private starsInReach: number;

  /** The state's numbers at the last refresh of the HUD. */
  private readonly shown = computed(() => {
    const { lives, gold, wave, score } = this.hudState.value.state;
    const waves = mapOf(this.state).waves.length;
    return {
      lives,
      gold: formatCount(gold),
      score: formatCount(score),
      wave: wave > waves ? wave : `${wave}/${waves}`,
    };
  });

  readonly readouts = [
    { id: 'lives', label: msg('Lives'), value: () => this.shown.value.lives },
    { id: 'gold', label: msg('Gold'), value: () => this.shown.value.gold },
    { id: 'wave', label: msg('Wave'), value: () => this.shown.value.wave },
    { id: 'score', label: msg('Score'), value: () => this.shown.value.score },
  ];

  readonly controls: CabinetControls = {
    surface: placementHandlers((pixel) => this.selection.pointAt(this.context.camera.toWorld(pixel))),
    Buttons: () => <TowersControls selection={this.selection} hudState={this.hudState} speed={this.speed} />,
  };

  readonly handlers = Object.fromEntries(ALL_ACTIONS.map((action) => [action, (): void => this.act(action)]));

  constructor(
    private readonly state: TowersState,
    private readonly context: CabinetContext,
  ) {
    this.selection = new TowersSelection(state);
    this.hudState = signal({ state });
    this.starsInReach = starsForLives(state.lives);
    this.updateSuggestedSquare();
  }

  private updateSuggestedSquare(): void {
    const { state } = this;
    this.suggestedSquare =
      state.wave === 0 && state.gold >= nextTierPrice(state, 'laser') ? suggestSquare(state) : undefined;
  }

  /** Shows the hint once, as soon as the player can afford a first upgrade. */
  private maybeShowUpgradeHint(): void {
    const { wave, gold, towers } = this.state;
    if (this.upgradeHintShown || wave < 2 || towers.some(({ tier }) => tier > 1)) return;
    this.upgradeHintShown = towers.some(({ kind }) => gold >= nextTierPrice(this.state, kind, 1));
    if (this.upgradeHintShown) this.context.toasts.push({ title: t('Tap a tower to upgrade it') });
  }

  private act(action: ActionName): void {
    const { selection, speed } = this;
    const kind = TOWER_KINDS.find((_, index) => TOWER_ACTIONS[index] === action);
    if (kind) selection.pickFromPalette(kind);
    else if (action === 'strike') selection.selectTool('strike');
    else if (action === 'cancel') selection.clear();
    else if (action === 'speed') speed.value = GAME_SPEEDS[GAME_SPEEDS.indexOf(speed.value) + 1] ?? 1;
    else if (action === 'wave') selection.orders.push({ type: 'wave' });
    else if (action === 'confirm') {
      if (selection.tool?.refusal.value) this.context.playSound(TOWERS_SOUNDS.refused);
      selection.tool?.confirm();
    } else if (selection.tower) selection.orders.push(towerOrder(action, selection.tower));
  }

  offered(): readonly ActionName[] {
    const { tower, tool } = this.selection;
    if (tower) return tower.tier === 2 ? [...TOWER_PANEL_ACTIONS, 'branch'] : TOWER_PANEL_ACTIONS;
    return tool ? PLACEMENT_PANEL_ACTIONS : WAVE_PANEL_ACTIONS;
  }

  command({ stick }: InputSample): TowersCommand {
    this.steeredTicks = stick.x === 0 && stick.y === 0 ? 0 : this.steeredTicks + 1;
    if (this.steeredTicks % (KEY_REPEAT_TICKS * this.speed.value) === 1) this.selection.stepCursor(stick);
    const order = this.selection.orders.shift() ?? null;
    this.sentOrder = order !== null;
    return { order };
  }

  private announceLostStar(): void {
    const stars = starsForLives(this.state.lives);
    if (!stopOf(this.state) || stars === 0 || stars === this.starsInReach) return;
    this.starsInReach = stars;
    this.context.toasts.push({
      title: t('{stars, plural, one {# star is} other {# stars are}} still in reach', { stars }),
    });
    this.context.playSound(TOWERS_SOUNDS.starLost);
  }

  private announceEvent(event: TowersEvent): void {
    const { context, state } = this;
    const at = 'x' in event ? event : undefined;
    if (FREQUENT_EVENTS.includes(event.type)) {
      const key = 'kind' in event ? `${event.type} ${event.kind}` : event.type;
      if (state.tick < (this.soundMutedUntilTick.get(key) ?? 0)) return;
      this.soundMutedUntilTick.set(key, state.tick + MIN_FIRE_SOUND_GAP_TICKS * this.speed.value);
    }
    if (event.type === 'fire') context.playSound(TOWERS_SOUNDS[event.kind === 'strike' ? 'missile' : event.kind], at);
    else if (event.type === 'cleared') {
      const { waves, isClassic } = mapOf(state);
      if (event.number !== waves.length) return;
      context.showBanner(isClassic ? t('You held! Now endless') : t('You held!'));
      context.playSound(TOWERS_SOUNDS.held);
    } else if (event.type !== 'hit' && !(event.type === 'blast' && event.kind === 'frost'))
      context.playSound(TOWERS_SOUNDS[event.type], at);
    if (event.type === 'wave') context.showBanner(waveBanner(state));
    if (event.type === 'frameLeft')
      context.toasts.push({ title: t('Its frame blocks the way until these creeps are gone'), subject: 'frame' });
    if (event.type === 'flareWarning') context.toasts.push({ title: t('A flare is coming'), subject: 'flare' });
    if (event.type === 'leak') this.announceLostStar();
    if (event.type === 'refused') context.toasts.push({ title: refusalText(event.refusal), subject: 'refusal' });
    if (event.type !== 'leak' || state.lives > 0) return;
    context.showBanner(t('Game over'));
    context.playSound(TOWERS_SOUNDS.over);
  }

  tick(events: readonly TowersEvent[]): void {
    const { state, selection } = this;
    this.rays.advance(TICK_SECONDS);
    if (state.tick % HIT_FLASH_TICKS === 0) this.flashingCreepIds.clear();
    for (const event of events) {
      if (event.type === 'hit') this.flashingCreepIds.add(event.id);
      showTowersEvent(this.context.effects, this.rays, event);
      this.announceEvent(event);
    }
    if (this.sentOrder) this.updateSuggestedSquare();
    if (!this.sentOrder && outcomeOf(state) === 'playing' && state.tick % (HUD_REFRESH_TICKS * this.speed.value) !== 0)
      return;
    this.hudState.value = { state };
    this.maybeShowUpgradeHint();
    if (selection.tool) selection.tool.moveTo(selection.at);
    else if (!selection.tower) selection.clear();
  }

  private cursorTarget(): CursorTarget | null {
    const { tower, toolKind: kind, at, allowed } = this.selection;
    if (tower) return { tower };
    if (!kind) return null;
    return kind === 'strike' ? { strike: at, allowed } : { kind, square: squareAt(at), allowed };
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
}
