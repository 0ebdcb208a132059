// Joins the view, the sound and the screens for any cabinet.

import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Sound } from '../../../assets/sounds/sound';
import { seconds, TICK_SECONDS } from '../../core/time';
import type { Point } from '../../core/vector';
import type { ActionName } from '../../input/actions';
import type { Reading } from '../../input/controls';
import type { Jolt } from '../../input/vibration';
import { Foyer, type Billing } from '../../ui/cabinet/foyer';
import type { Marquee } from '../../ui/cabinet/frame';
import { lineOf, News } from '../../ui/hud/news';
import { rivalIn } from '../../ui/links/result';
import type { Faces, Shell } from '../../ui/shell';
import { CabinetView, type Canvas, type Scenery, type Sparkle } from '../../view/cabinet';
import type { Clearing } from '../../view/flight/marks';
import type { Lens } from '../../view/lens';
import { effectsFor, jolt } from '../effects';
import { load, type Cartridge, type Desk, type Loaded, type Presentation } from '../session';

const TOP_PIXELS = 54;
const BANNER_TICKS = seconds(1.4);

interface Typed {
  type: string;
}

/** What a cabinet's own parts are given to work with. */
export interface Booth {
  shell: Shell;
  lens: Lens;
  marquee: Marquee;
  sparkle: Sparkle;
  news: News;
  announce(banner: string): void;
  play(sound: Sound, at?: Point, pitch?: number): void;
}

/** A cabinet's own parts, for one game. */
export interface Machine<Command, Event> {
  command(reading: Reading): Command;
  /** Shows a tick's events, and brings its readouts up to date. */
  tick(events: readonly Event[]): void;
  paint(canvas: Canvas): void;
  hud(): VNode;
  handlers?: Faces['handlers'];
  /** Those of its actions whose buttons are on the screen now, if that is not all of them. */
  offered?(): readonly ActionName[];
  /** Lets go of whatever a finger was holding. */
  release?(): void;
  pace?(): number;
}

export interface Cabinet<State, Command, Event extends Typed> extends Omit<
  Cartridge<State, Command, Event>,
  'present'
> {
  billing: Billing;
  scenery(state: State): Scenery;
  actions: readonly ActionName[];
  icons?: Faces['icons'];
  steering?: Faces['steering'];
  /** Pixels that its controls need: under the field when upright, and to each side of it when sideways. */
  margins: { below: number; beside: number };
  /** What is behind its title, if not the expert at play. */
  poster?: (canvas: Canvas) => void;
  /** The events that are felt. */
  jolts: Partial<Record<Event['type'], Jolt>>;
  /** How a game ended, in a few words. */
  remark(state: State): string;
  machine(state: State, booth: Booth): Machine<Command, Event>;
}

class CabinetPresentation<State, Command, Event extends Typed> implements Presentation<State, Command, Event> {
  readonly faces: Faces;
  readonly news = new News();
  private readonly view: CabinetView;
  private readonly machine: Machine<Command, Event>;
  private readonly marquee = { news: signal(''), banner: signal('') };
  private bannerTicks = 0;

  constructor(
    private readonly cabinet: Cabinet<State, Command, Event>,
    state: State,
    private readonly desk: Desk,
    private readonly options: { exhibition: boolean; ended: () => State },
  ) {
    const { shell, stage, speaker } = desk;
    const { billing, game } = cabinet;
    const scenery = cabinet.scenery(state);
    this.view = new CabinetView(stage, scenery);
    const machine = cabinet.machine(state, {
      shell,
      lens: stage.lens,
      marquee: this.marquee,
      sparkle: this.view.sparkle,
      news: this.news,
      announce: (banner) => {
        this.marquee.banner.value = banner;
        this.bannerTicks = BANNER_TICKS;
      },
      play(sound, at, pitch) {
        if (!options.exhibition) speaker.play(sound, { pan: at ? at.x / scenery.field.width - 0.5 : 0, pitch });
      },
    });
    this.machine = machine;
    this.faces = {
      actions: [...cabinet.actions, 'pause', 'sound', 'start'],
      offered: (screen) =>
        screen === 'result' ? ['start'] : [...(machine.offered?.() ?? cabinet.actions), 'pause', 'sound'],
      icons: cabinet.icons,
      steering: cabinet.steering,
      handlers: { ...machine.handlers, start: () => this.retryChallenge(cabinet.course?.(state) ?? 1) },
      release: () => machine.release?.(),
      hud: () => machine.hud(),
      result: () => (
        <Foyer
          shell={shell}
          billing={billing}
          ended={{
            score: game.status(options.ended()).score,
            remark: cabinet.remark(options.ended()),
            course: cabinet.course?.(state) ?? 1,
          }}
        />
      ),
    };
  }

  /** Returns false, which leaves a new seed to the app, if this was no challenge or another course has been chosen. */
  private retryChallenge(course: number): boolean {
    const { shell } = this.desk;
    const { name } = this.cabinet.billing;
    const { seeds, courses } = shell.profile.value;
    const seed = seeds[name];
    if (seed === undefined || (courses[name] ?? 1) !== course) return false;
    if (!rivalIn(shell, { game: name, seed, course, score: 0 })) return false;
    shell.launcher.begin(name, { seed, course });
    return true;
  }

  command(_state: State, reading: Reading): Command {
    return this.machine.command(reading);
  }

  /** Effects and words keep to real time, however fast the game runs. */
  tick(_state: State, events: readonly Event[]): void {
    const share = 1 / this.pace();
    this.view.advance(TICK_SECONDS * share, effectsFor(this.desk.shell));
    this.bannerTicks -= share;
    if (this.bannerTicks <= 0) this.marquee.banner.value = '';
    this.machine.tick(events);
    for (const event of events) {
      const type: Event['type'] = event.type;
      const felt = this.cabinet.jolts[type];
      if (felt) jolt(this.desk.shell, felt);
    }
    this.news.tick(share);
  }

  private well(): Clearing {
    const { left, top, right, bottom } = this.desk.safe();
    const { below, beside } = this.cabinet.margins;
    if (right - left > bottom - top) return { left: left + beside, right: right - beside, top, bottom };
    return { left, right, top: top + TOP_PIXELS, bottom: bottom - below };
  }

  draw(state: State, blend: number): void {
    const { cabinet, view, machine } = this;
    this.marquee.news.value = this.news.current ? lineOf(this.news.current) : '';
    view.scenery = cabinet.scenery(state);
    if (cabinet.poster && this.options.exhibition) view.draw(this.well(), blend, cabinet.poster, true);
    else if (cabinet.poster && this.desk.shell.screen.value === 'result') view.draw(this.well(), blend);
    else view.draw(this.well(), blend, (canvas) => machine.paint(canvas));
  }

  pace(): number {
    return this.machine.pace?.() ?? 1;
  }

  bodies(): [] {
    return [];
  }
}

export function loadCabinet<State, Command, Event extends Typed>(cabinet: Cabinet<State, Command, Event>): Loaded {
  const { billing } = cabinet;
  return {
    ...load({
      label(state) {
        const course = billing.courses[(cabinet.course?.(state) ?? 1) - 1];
        return billing.title.replace('!', '') + (course ? ` · ${course.name}` : '');
      },
      ...cabinet,
      present: (state, desk, options) => new CabinetPresentation(cabinet, state, desk, options),
    }),
    foyer: (shell) => <Foyer shell={shell} billing={billing} />,
  };
}
