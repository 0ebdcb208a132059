// Plays a replay: pause, speed and scrubbing, with the index being built in the gaps between frames.

import { batch, computed, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { clamp } from '@/engine/sim/maths';
import type { Death } from '@/engine/sim/keyframe-index';
import { seconds } from '@/engine/sim/ticks';
import type { Point } from '@/engine/sim/vector';
import { ViewerScreen, type Span, type Transport } from './viewer-screen';
import { HealthStore } from './health-bars';
import type { GameUi, Viewing } from '@/engine/game/host';
import type { ReplayPlayer } from './replay-player';
import type { PresentationContext } from '../session/session';

const SPEEDS = [1, 2, 4, 0.5];
const LAST_TICKS = seconds(10);
/** Where a game goes on after a death, the blast is shown too. */
const AFTERMATH_TICKS = seconds(0.5);
/** A hazard, which has no body to follow, is marked for this long before it strikes. */
const WARNING_TICKS = seconds(2);
const SLICE = { milliseconds: 8, ticks: 10 };

interface Exits {
  close(): void;
  save(): void;
  takeOver(state: unknown): void;
  /** The replay does not play as it says that it does. */
  reject(): void;
}

export class ReplayViewer implements Viewing, Transport {
  readonly length: number;
  readonly tick = signal(0);
  readonly indexed = signal(0);
  readonly figure = signal('');
  readonly vitals = new HealthStore();
  readonly over = signal(false);
  readonly speed = signal(1);
  readonly rolling = signal(true);
  readonly waiting = signal(false);
  readonly death = signal<Death | null>(null);
  readonly mark = signal<Point | null>(null);
  readonly closeUp = signal<Span | null>(null);
  readonly remark = signal('');
  private readonly held = signal(false);
  readonly span = computed(() => this.closeUp.value ?? { from: 0, to: this.length });
  readonly running = computed(() => this.rolling.value && !this.held.value && !this.waiting.value);
  readonly lifelike = computed(() => this.running.value && this.speed.value === 1);
  private indexing: ReturnType<typeof setTimeout> | undefined;

  readonly handlers: GameUi['handlers'] = {
    playback: () => this.toggle(),
    speed: () => void (this.speed.value = SPEEDS[SPEEDS.indexOf(this.speed.value) + 1] ?? 1),
    lastSeconds: () => (this.closeUp.value ? void (this.closeUp.value = null) : this.showLastSeconds()),
    takeOver: () => {
      if (this.over.value || this.waiting.value) this.remark.value = 'Go back a little, then take over';
      else this.exits.takeOver(structuredClone(this.screening.state()));
    },
  };

  constructor(
    private readonly screening: ReplayPlayer,
    private readonly desk: PresentationContext,
    private readonly exits: Exits,
  ) {
    this.length = screening.keyframes.commands.length;
    this.death.value = screening.keyframes.death;
  }

  begin(): void {
    this.indexing = setTimeout(() => this.index());
    if (this.death.value) this.showLastSeconds();
    else this.seek(0);
  }

  end(): void {
    clearTimeout(this.indexing);
    this.desk.audio.setThrust(0);
  }

  save(): void {
    this.exits.save();
  }

  close(): void {
    this.exits.close();
  }

  face(): VNode {
    return <ViewerScreen shell={this.desk.shell} transport={this} />;
  }

  private index(): void {
    const { keyframes } = this.screening;
    const until = performance.now() + SLICE.milliseconds;
    try {
      do keyframes.index(SLICE.ticks);
      while (keyframes.indexed < this.length && performance.now() < until);
    } catch {
      // A state can satisfy its schema and still be one that no game comes to.
      return this.exits.reject();
    }
    if (keyframes.indexed < this.length) this.indexing = setTimeout(() => this.index());
    else if (!keyframes.endsOnRecordedHash()) return this.exits.reject();
    this.indexed.value = keyframes.indexed;
    this.death.value = keyframes.death;
    if (this.waiting.value) this.seek(this.tick.value);
  }

  private showLastSeconds(): void {
    const end = this.death.value?.tick ?? this.length;
    const from = Math.max(0, end - LAST_TICKS);
    this.closeUp.value = { from, to: Math.min(this.length, end + AFTERMATH_TICKS) };
    this.rolling.value = true;
    this.seek(from);
  }

  private toggle(): void {
    const { from, to } = this.span.value;
    if (!this.rolling.value && this.tick.value >= to) this.seek(from);
    this.rolling.value = !this.rolling.value;
    this.desk.audio.setThrust(0);
  }

  hold(held: boolean): void {
    this.held.value = held;
    this.desk.audio.setThrust(0);
  }

  seek(tick: number): void {
    const { from, to } = this.span.value;
    batch(() => {
      this.remark.value = '';
      this.tick.value = clamp(tick, from, to);
      this.waiting.value = !this.screening.seek(this.tick.value);
      if (!this.waiting.value) this.draw(1);
    });
  }

  step(): void {
    const { to } = this.span.value;
    if (this.screening.position() < to) this.screening.step();
    if (this.screening.position() < to) return;
    this.rolling.value = false;
    this.desk.audio.setThrust(0);
  }

  pace(): number {
    return this.speed.value * this.screening.pace();
  }

  draw(blend: number): void {
    const { screening } = this;
    screening.draw(blend);
    const culprit = this.culprit();
    batch(() => {
      if (!this.waiting.value) this.tick.value = screening.position();
      this.figure.value = screening.scoreText();
      this.vitals.show(screening.ship());
      this.over.value = screening.status().outcome !== 'playing';
      this.mark.value = culprit ? this.desk.renderer.camera.toScreen(culprit) : null;
    });
  }

  private culprit(): Point | undefined {
    const { value: death } = this.death;
    if (!death) return undefined;
    const ahead = death.tick - this.screening.position();
    if (ahead > LAST_TICKS || ahead < -AFTERMATH_TICKS) return undefined;
    return this.screening.placeOf(death.bodyId) ?? (ahead <= WARNING_TICKS ? death : undefined);
  }
}
