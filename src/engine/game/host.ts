import type { ReadonlySignal, Signal } from '@preact/signals';
import type { FunctionComponent, VNode } from 'preact';
import type { Setup } from '../sim/game';
import type { Action, ActionName } from '../input/actions';
import type { Controls, InputSource } from '../input/controls';
import type { InstallMethod } from '../pwa/installer';
import type { TabLockState } from '../storage/tab-lock';
import type { ChallengeResult } from '@/shell/links/link-format';
import type { FoyerName, Profile, Slot, SlotKey } from '../save/profile';

export type Screen =
  | 'title'
  | 'slots'
  | 'foyer'
  | 'link'
  | 'transfer'
  | 'install'
  | 'settings'
  | 'loading'
  | 'play'
  | 'pause'
  | 'more'
  | 'panel'
  | 'replay'
  | 'result'
  | 'failure';

export interface Message {
  title: string;
  text: string;
}

/** Whether the game on the screen has reached storage. */
export type SaveStatus = 'unsaved' | 'underWay' | 'saved';

/** A game's own part of the screens. */
export interface GameUi {
  /** All of them, for the pause screen's list. */
  actions: readonly ActionName[];
  /** Their icons, if it has some that the title's chunk lacks. */
  icons?: Partial<Record<ActionName, FunctionComponent>>;
  /** Those whose keys work now. */
  offered(screen: Screen): readonly ActionName[];
  /** What the steering keys do in it, if anything. */
  steering?: Action;
  /** Lets go of whatever a finger was holding on its own surface. */
  release?(): void;
  /** The player has set a record on a cabinet in its lounge. */
  reward?(): void;
  /** What it does about an action itself. One that has no handler, or whose handler returns false, is left to the app. */
  handlers: Partial<Record<ActionName, () => unknown>>;
  /** It has no result, so its replay is offered on the pause screen. */
  endless?: boolean;
  hud: () => VNode;
  result: () => VNode | null;
  /** A screen of its own, behind which the game waits. */
  panel?: () => VNode;
  /** Its own tiles behind More. */
  more?: () => VNode;
}

export interface Launching {
  /** A campaign that the player has asked to delete, and has not yet confirmed. */
  readonly doomed: Signal<SlotKey | null>;
  /** Whether the game that just ended set a record. */
  readonly newRecord: ReadonlySignal<boolean>;
  /** A game that the player has asked for is still on its way. */
  readonly busy: ReadonlySignal<boolean>;
  /** Starts at once if there is no campaign yet, and otherwise shows the slots. */
  chooseCampaign(): void;
  /** Without a setup, it takes the choices that the profile keeps. Without a seed, it takes one by chance. */
  begin(slot: SlotKey, setup?: Partial<Setup>): void;
  /** One tap from the title it waits, paused. From a game's own screen, which took a tap already, it plays. */
  resume(slot: SlotKey, screen: 'play' | 'pause'): void;
  /** Plays the game in hand on from another state. */
  goOn(state: unknown): void;
  erase(slot: SlotKey): void;
}

export interface Linking {
  readonly page: ReadonlySignal<((shell: GameHost) => VNode) | null>;
  /** Shows the challenge in a message, or why there is none. Without a message, it asks for one. */
  open(message?: string): Promise<void>;
  share(feat: ChallengeResult): Promise<void>;
}

export interface Transferring {
  /** Exports at once, from a screen that has no way back. */
  rescue(): void;
  readonly mover: ReadonlySignal<{ face(shell: GameHost): VNode } | null>;
  /** Shows the screen that exports and imports. Given a file or a code, it shows what is in that, or why it cannot. */
  open(offered?: Blob): Promise<void>;
}

export interface Lobbying {
  /** The start screen of the game that the player has chosen. */
  readonly foyer: ReadonlySignal<((shell: GameHost) => VNode) | null>;
  /** A page that the start screen has opened, and that Back closes. */
  readonly page: Signal<string | null>;
  /** A campaign is waiting at a station while a cabinet is played. */
  readonly lounging: ReadonlySignal<boolean>;
  /** The very first time it starts a run at once, and afterwards shows the start screen. */
  chooseArcade(): void;
  choose(name: FoyerName): unknown;
  chooseCourse(name: FoyerName, course: number): void;
  quit(): void;
}

/** A replay that is on the screen. */
export interface Viewing {
  /** Whether its time is passing. */
  readonly running: ReadonlySignal<boolean>;
  /** Whether it is passing at the game's own speed, the only one that music fits. */
  readonly lifelike: ReadonlySignal<boolean>;
  readonly handlers: GameUi['handlers'];
  face(): VNode;
  save(): void;
  close(): void;
}

export interface Replaying {
  readonly viewer: ReadonlySignal<Viewing | null>;
  /** The game in hand was taken over from a replay. */
  readonly practising: ReadonlySignal<boolean>;
  /** Shows the game in hand: its last ten seconds after a death, and otherwise from its start. */
  watch(): Promise<void>;
  /** Offers as a file the replay on the screen, or else that of the game in hand. */
  save(): void;
  /** Shows a file, or gives notice of why it cannot. */
  openFile(file: File): void;
}

/** What the screens may read, and ask of the app. */
export interface GameHost {
  readonly screen: ReadonlySignal<Screen>;
  readonly faces: ReadonlySignal<GameUi | null>;
  /** The menus of a game in hand, which arrive with the stage. */
  readonly menus: Signal<Record<'Pause' | 'More', FunctionComponent<{ shell: GameHost }>> | null>;
  readonly links: Linking;
  readonly transfer: Transferring;
  readonly launcher: Launching;
  readonly lobby: Lobbying;
  readonly replays: Replaying;
  readonly notice: ReadonlySignal<Message | null>;
  readonly profile: ReadonlySignal<Profile>;
  /** The games that can go on. */
  readonly slots: ReadonlySignal<Partial<Record<SlotKey, Slot>>>;
  /** Those that hold, or may hold, something that this version cannot read. They are never written. */
  readonly locked: ReadonlySignal<readonly SlotKey[]>;
  /** The one that Continue would reopen. */
  readonly lastSlot: ReadonlySignal<SlotKey | undefined>;
  readonly saving: ReadonlySignal<SaveStatus>;
  readonly installWay: ReadonlySignal<InstallMethod>;
  readonly updateReady: ReadonlySignal<boolean>;
  /** A newer build has taken the place of this page's. */
  readonly replaced: ReadonlySignal<boolean>;
  /** Whether this is the tab that has the saves. */
  readonly seating: ReadonlySignal<TabLockState>;
  readonly controls: Controls;
  act(action: ActionName, source?: InputSource): void;
  open(screen: 'settings' | 'more' | 'panel' | 'play'): void;
  /** For a panel: one tick, so that an order given there is carried out, or only a new picture. */
  advance(): void;
  redraw(): void;
  configure(change: Partial<Profile>): void;
  /** Storage has refused a game, which lasts only as long as this page. */
  holdsUnsaved(): boolean;
  dismissNotice(): void;
  install(): void;
  playHere(): void;
  update(): Promise<void>;
}
