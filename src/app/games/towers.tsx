import { computed, signal, type Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { TOWERS_SOUNDS } from '../../../assets/sounds/towers';
import { towersBot } from '../../bots/towers';
import { towers } from '../../cabinets/towers/rules/game';
import { MAPS, squareAt } from '../../cabinets/towers/rules/maps';
import {
  PRIORITIES,
  TOWER_KINDS,
  type Order,
  type Square,
  type Tower,
  type TowersCommand,
  type TowersEvent,
  type TowersState,
} from '../../cabinets/towers/rules/state';
import { CREEPS, TOWERS } from '../../cabinets/towers/rules/tables';
import { WAVES_TO_HOLD } from '../../cabinets/towers/rules/waves';
import { drawAdvice } from '../../cabinets/towers/view/advice';
import { showTowersEvent } from '../../cabinets/towers/view/effects';
import { sceneryOf } from '../../cabinets/towers/view/ground';
import { paintTowers, type Pointed } from '../../cabinets/towers/view/paint';
import { formatCount } from '../../core/counts';
import type { Blow } from '../../core/reel';
import { TICK_SECONDS } from '../../core/time';
import type { ActionName } from '../../input/actions';
import type { Reading } from '../../input/controls';
import { pointing } from '../../input/pointer-tool';
import { TapGuard } from '../../input/tap-guard';
import { inOneRecord } from '../../saves/filing';
import { TOWERS_COMMAND, TOWERS_STATE } from '../../saves/towers';
import { CabinetFrame, Readout } from '../../ui/cabinet/frame';
import { Hand } from '../../ui/cabinet/towers-hand';
import { TOWER_ACTIONS, TOWER_ICONS, TowersControls } from '../../ui/cabinet/towers-hud';
import { Plan } from '../../ui/cabinet/towers-plan';
import { goodSquare } from '../../ui/cabinet/towers-sites';
import type { Faces } from '../../ui/shell';
import type { Canvas } from '../../view/cabinet';
import { Rays } from '../../view/flight/rays';
import { loadCabinet, type Booth, type Machine } from './cabinet';

const SPEEDS = [1, 2, 4];
/** Each kind of gunfire is heard at most this often, or sixty towers would be one roar. */
const HUSH_TICKS = 9;
const FLASH_TICKS = 5;
const REFRESH_TICKS = 15;
/** A held key moves the cursor again after this many ticks. */
const REPEAT_TICKS = 11;
const FIGURES: Record<string, (state: TowersState) => string> = {
  Lives: ({ lives }) => String(lives),
  Gold: ({ gold }) => formatCount(gold),
  Wave: ({ wave }) => (wave > WAVES_TO_HOLD ? String(wave) : `${wave}/${WAVES_TO_HOLD}`),
};
const RAY_SCALE = 0.5;
const WATCHING: readonly ActionName[] = [...TOWER_ACTIONS, 'strike', 'speed', 'wave'];
const PLACING: readonly ActionName[] = [...TOWER_ACTIONS, 'confirm', 'cancel'];
const TENDING: readonly ActionName[] = ['upgrade', 'sell', 'priority', 'cancel'];
const ACTIONS: readonly ActionName[] = [...WATCHING, 'confirm', ...TENDING, 'branch'];
const REPLACED_BY: Partial<Record<ActionName, readonly ActionName[]>> = {
  confirm: ['wave', 'speed'],
  cancel: ['wave', 'speed'],
  strike: ['confirm'],
  upgrade: ['upgrade', 'branch'],
};

class TowersMachine implements Machine<TowersCommand, TowersEvent> {
  private readonly hand: Hand;
  private readonly seen: Signal<{ state: TowersState }>;
  private readonly speed = signal(1);
  private readonly rays = new Rays(RAY_SCALE);
  private readonly surface = pointing((pixel) => this.hand.point(this.booth.lens.toWorld(pixel)));
  private readonly struck = new Set<number>();
  /** Of play as the player feels it, whatever the speed. */
  private milliseconds = 0;
  private readonly guard = new TapGuard(() => this.milliseconds);
  private lastAction: ActionName = 'speed';
  private readonly hushed = new Map<string, number>();
  private steeredTicks = 0;
  private ordered = false;
  private toldOfUpgrades = false;
  private advised: Square | undefined;

  private readonly deeds: Faces['handlers'] = {
    ...Object.fromEntries(
      TOWER_ACTIONS.map((action, index) => [action, () => this.hand.pick(TOWER_KINDS[index] ?? 'laser')]),
    ),
    strike: () => this.hand.take('strike'),
    cancel: () => this.hand.drop(),
    confirm: () => this.confirm(),
    speed: () => void (this.speed.value = SPEEDS[SPEEDS.indexOf(this.speed.value) + 1] ?? 1),
    wave: () => this.hand.order({ type: 'wave' }),
    sell: () => this.tend(({ id }) => ({ type: 'sell', id })),
    upgrade: () => this.tend(({ id }) => ({ type: 'upgrade', id, branch: 0 })),
    branch: () => this.tend(({ id }) => ({ type: 'upgrade', id, branch: 1 })),
    priority: () =>
      this.tend(({ id, priority }) => ({
        type: 'priority',
        id,
        priority: PRIORITIES[PRIORITIES.indexOf(priority) + 1] ?? PRIORITIES[0],
      })),
  };

  readonly handlers: Faces['handlers'] = Object.fromEntries(
    ACTIONS.map((action) => [
      action,
      (): void => {
        if (REPLACED_BY[this.lastAction]?.includes(action) && this.guard.stops()) return;
        this.lastAction = action;
        this.guard.raise();
        this.deeds[action]?.();
      },
    ]),
  );

  constructor(
    private readonly state: TowersState,
    private readonly booth: Booth,
  ) {
    this.hand = new Hand(state);
    this.seen = signal({ state });
    this.advise();
  }

  private advise(): void {
    const { state } = this;
    this.advised = state.wave === 0 && state.gold >= TOWERS.laser.prices[0] ? goodSquare(state) : undefined;
  }

  /** Once, as soon as the first upgrade can be paid for. */
  private mentionUpgrades(): void {
    const { wave, gold, towers: standing } = this.state;
    if (this.toldOfUpgrades || wave < 2 || standing.some(({ tier }) => tier > 1)) return;
    this.toldOfUpgrades = standing.some(({ kind }) => gold >= TOWERS[kind].prices[1]);
    if (this.toldOfUpgrades) this.booth.news.tell({ title: 'Tap a tower to upgrade it' });
  }

  private confirm(): void {
    const { tool } = this.hand;
    if (tool?.refusal.value) this.booth.play(TOWERS_SOUNDS.refused);
    tool?.confirm();
  }

  private tend(orderFor: (tower: Tower) => Order): void {
    const { tower } = this.hand;
    if (tower) this.hand.order(orderFor(tower));
  }

  offered(): readonly ActionName[] {
    const { tower, tool } = this.hand;
    if (tower) return tower.tier === 2 ? [...TENDING, 'branch'] : TENDING;
    return tool ? PLACING : WATCHING;
  }

  command({ stick }: Reading): TowersCommand {
    this.steeredTicks = stick.x === 0 && stick.y === 0 ? 0 : this.steeredTicks + 1;
    if (this.steeredTicks % (REPEAT_TICKS * this.speed.value) === 1) this.hand.nudge(stick);
    const order = this.hand.nextOrder();
    this.ordered = order !== null;
    return { order };
  }

  private report(event: TowersEvent): void {
    const { booth } = this;
    const at = 'x' in event ? event : undefined;
    if (event.type === 'fire' || event.type === 'blast') {
      const din = `${event.type} ${event.kind}`;
      if (this.state.tick < (this.hushed.get(din) ?? 0)) return;
      this.hushed.set(din, this.state.tick + HUSH_TICKS * this.speed.value);
    }
    if (event.type === 'fire') booth.play(TOWERS_SOUNDS[event.kind === 'strike' ? 'missile' : event.kind], at);
    else if (event.type === 'cleared') {
      if (event.number !== WAVES_TO_HOLD) return;
      booth.announce('You held! Now endless');
      booth.play(TOWERS_SOUNDS.held);
    } else if (event.type !== 'hit' && !(event.type === 'blast' && event.kind === 'frost'))
      booth.play(TOWERS_SOUNDS[event.type], at);
    if (event.type === 'wave')
      booth.announce(this.state.waiting.includes('boss') ? 'Boss wave' : `Wave ${event.number}`);
    if (event.type === 'refused') booth.news.tell({ title: event.reason, subject: 'refusal' });
    if (event.type !== 'leak' || this.state.lives > 0) return;
    booth.announce('Game over');
    booth.play(TOWERS_SOUNDS.over);
  }

  tick(events: readonly TowersEvent[]): void {
    this.milliseconds += (1000 * TICK_SECONDS) / this.speed.value;
    const { state, hand } = this;
    this.rays.advance(TICK_SECONDS);
    if (state.tick % FLASH_TICKS === 0) this.struck.clear();
    for (const event of events) {
      if (event.type === 'hit') this.struck.add(event.id);
      showTowersEvent(this.booth.sparkle, this.rays, event);
      this.report(event);
    }
    if (this.ordered) this.advise();
    if (!this.ordered && state.lives > 0 && state.tick % (REFRESH_TICKS * this.speed.value) !== 0) return;
    this.seen.value = { state };
    this.mentionUpgrades();
    if (hand.tool) hand.tool.moveTo(hand.at);
    else if (!hand.tower) hand.drop();
  }

  private pointed(): Pointed | null {
    const {
      held: { value: held },
      tower,
      at,
      lawful,
    } = this.hand;
    if (tower) return { tower };
    if (!held || !('kind' in held)) return null;
    return held.kind === 'strike' ? { strike: at, lawful } : { kind: held.kind, square: squareAt(at), lawful };
  }

  paint(canvas: Canvas): void {
    paintTowers(canvas, this.state, this.pointed(), this.struck);
    this.rays.draw(canvas);
    if (this.state.wave === 0 && !this.hand.held.value && this.booth.shell.screen.value === 'play')
      drawAdvice(canvas, this.state, this.advised);
  }

  pace(): number {
    return this.speed.value;
  }

  hud(): VNode {
    const { shell, marquee } = this.booth;
    const readouts = (
      <>
        {Object.entries(FIGURES).map(([name, figure]) => (
          <Readout key={name} name={name}>
            {computed(() => figure(this.seen.value.state))}
          </Readout>
        ))}
      </>
    );
    return (
      <CabinetFrame shell={shell} name="towers" marquee={marquee} surface={this.surface} readouts={readouts}>
        <TowersControls shell={shell} hand={this.hand} seen={this.seen} speed={this.speed} />
      </CabinetFrame>
    );
  }
}

function blame({ lives }: TowersState, events: readonly TowersEvent[]): Blow | null {
  const leak = lives === 0 && events.findLast((event) => event.type === 'leak');
  return leak ? { x: leak.x, y: leak.y, name: `One ${CREEPS[leak.kind].name} too many got through` } : null;
}

export default loadCabinet<TowersState, TowersCommand, TowersEvent>({
  game: towers,
  schemas: { state: TOWERS_STATE, command: TOWERS_COMMAND, filing: inOneRecord(TOWERS_STATE) },
  blame,
  expert: () => towersBot('expert', 0),
  course: ({ course }) => course,
  billing: {
    name: 'towers',
    title: 'Tower Defense',
    lead: `Build towers, and hold off ${WAVES_TO_HOLD} waves.`,
    prompt: 'Start',
    courses: MAPS.map(({ name, text }, index) => ({ name, lead: text, picture: <Plan course={index + 1} /> })),
  },
  scenery: sceneryOf,
  actions: ACTIONS,
  icons: TOWER_ICONS,
  steering: { keys: ['WASD', 'Arrows'], label: 'Point', does: 'Tap a square, or drag' },
  margins: { below: 124, beside: 136 },
  jolts: { kill: 'kill', leak: 'hit' },
  remark: ({ cleared, kills }) =>
    `${cleared} ${cleared === 1 ? 'wave' : 'waves'} held, ${formatCount(kills)} shot down`,
  machine: (state, booth) => new TowersMachine(state, booth),
});
