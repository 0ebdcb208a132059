// Leads between one game's shelf, its editor and the runs on its designs.

import { Pencil, LibraryBig } from 'lucide-preact';
import type { VNode } from 'preact';
import * as v from 'valibot';
import type { ActionHandlers } from '@/engine/game/definition';
import type { GameEntry } from '@/engine/game/entry';
import { cleanName } from '@/engine/i18n/clean-name';
import { t } from '@/engine/i18n/messages';
import { TOOL_ACTIONS } from '@/engine/input/actions';
import type { Challenger } from '@/engine/save/save-layout';
import { FORMAT_VERSION } from '@/engine/save/versions';
import type { Setup } from '@/engine/sim/game';
import { Button } from '@/engine/ui/button';
import type { Launcher } from '../launcher';
import type { SharedResult } from '../links/link-format';
import type { MenuNavigation } from '../menu-navigation';
import type { Route } from '../router';
import type { Services } from '../services';
import type { Session } from '../session/session';
import type { DesignRun } from '../session/session-runner';
import { checkedResult, loadDesignGame, type DesignGame } from './design-game';
import { Draft } from './draft';
import { EditorScreen } from './editor-screen';
import { EntryScreen } from './entry-screen';
import { DesignResultScreen } from './result-screen';
import { DesignSettingsScreen } from './settings-screen';
import { newEntry } from './shelf';
import { bestOf, betterWin, isSameDesign, type ShelfEntry, type Win } from './shelf-format';
import { ShelfScreen } from './shelf-screen';

interface Navigation {
  launcher: Launcher;
  menus: MenuNavigation;
  share(shared: SharedResult): unknown;
}

export class DesignFlow {
  /** By entry. Kept, so that a stroke can still be undone after a test. */
  private readonly drafts = new Map<string, Draft>();

  constructor(
    private readonly services: Services,
    private readonly navigation: Navigation,
    readonly game: DesignGame,
  ) {}

  /** With nothing on the shelf, the editor opens at once. */
  show(): void {
    this.services.router.push(this.shelfRoute());
    if (this.game.shelf.entries().length === 0) this.create();
  }

  /** Shows the shelf and a design's page, from anywhere. */
  showEntry(entry: ShelfEntry): unknown {
    return this.navigation.menus.choose(this.game.meta.name, [this.shelfRoute(), this.entryRoute(entry)]);
  }

  /** The first default name that no design has. */
  newTitle(): string {
    const { shelf, editor } = this.game;
    const taken = new Set(shelf.entries().map(({ title }) => title));
    let number = 1;
    while (number <= taken.size && taken.has(cleanName(editor.words.defaultName({ number })))) number++;
    return cleanName(editor.words.defaultName({ number }));
  }

  private create(): void {
    this.services.router.push(this.editorRoute(newEntry(this.newTitle(), this.game.editor.blank())));
  }

  private shelfRoute(): Route {
    const open = (entry: ShelfEntry): void => this.services.router.push(this.entryRoute(entry));
    return { name: 'page', view: () => <ShelfScreen game={this.game} onOpen={open} onCreate={() => this.create()} /> };
  }

  private sharer(entry: ShelfEntry): (() => void) | undefined {
    const best = bestOf(entry);
    const result = checkedResult(this.game, best);
    return best && result ? () => this.navigation.share({ ...best, result, title: entry.title }) : undefined;
  }

  private entryRoute(first: ShelfEntry): Route {
    const { router } = this.services;
    const { game } = this;
    const view = (): VNode => {
      const entry = game.shelf.get(first.id) ?? first;
      const continues = this.isSavedRunOn(entry.design);
      const copy = (): void => {
        const own = newEntry(this.newTitle(), entry.design);
        game.shelf.put(own);
        router.replace(this.editorRoute(own));
      };
      return (
        <EntryScreen
          {...{ game, entry, continues }}
          onPlay={() => (continues ? this.navigation.launcher.resume(game.slot, 'pause') : this.play(entry))}
          onEdit={() => router.push(this.editorRoute(entry))}
          onCopy={copy}
          onDelete={() => this.askToDelete(entry)}
          onShare={this.sharer(entry)}
        />
      );
    };
    return { name: 'page', view };
  }

  private askToDelete({ id, title }: ShelfEntry): void {
    const { router } = this.services;
    router.confirm({
      title: t('Delete {title}?', { title }),
      text: t('Your best on it goes too. Links that you have sent still work.'),
      confirm: t('Delete it'),
      onConfirm: () => {
        this.game.shelf.remove(id);
        this.drafts.delete(id);
        router.pop();
      },
    });
  }

  private editorRoute(entry: ShelfEntry): Route {
    const { shelf, editor, rules } = this.game;
    const draft = this.drafts.get(entry.id) ?? new Draft(shelf, editor, entry);
    this.drafts.set(entry.id, draft);
    const handlers: ActionHandlers = {
      undo: () => draft.undo(),
      redo: () => draft.redo(),
      test: () => {
        if (rules.faultOf(draft.entry.value.design)) return draft.cancelStroke();
        draft.store();
        this.play(draft.entry.value);
      },
    };
    for (const [index, action] of TOOL_ACTIONS.entries())
      handlers[action] = () => {
        const tool = draft.tools.value[index];
        if (tool) draft.take(tool);
      };
    const settings: Route = {
      name: 'page',
      opaque: true,
      view: () => <DesignSettingsScreen editor={editor} draft={draft} />,
    };
    const Editor = (): VNode => (
      <EditorScreen
        {...{ editor, rules, draft }}
        onSetUp={() => this.services.router.push(settings)}
        onShare={this.sharer(draft.entry.value)}
      />
    );
    return { name: 'page', opaque: true, handlers, view: () => <Editor /> };
  }

  private isSavedRunOn(design: unknown): boolean {
    const { definition, rules, slot } = this.game;
    const [saved, { formats }] = [this.services.saves.slots.value[slot], definition.rules];
    const parsed = saved && formats && v.safeParse(formats.state(FORMAT_VERSION), saved.state);
    return parsed?.success === true && isSameDesign(rules.designOf(parsed.output), design);
  }

  /** A run is played against the best result on its design: from the same seed, or beside its ghost. */
  private runOn(entry: ShelfEntry): { setup: Partial<Setup>; challenger?: Challenger } {
    const { rules } = this.game.definition;
    const { received, design } = entry;
    const rival = betterWin<Win>(received, bestOf(entry));
    const result = checkedResult(this.game, rival);
    const name = rival === received ? (received?.from ?? '') : '';
    const accepted = result && rules.challenge?.accept(result, { name, sameRules: rival?.rules === rules.version });
    return { setup: accepted?.setup ?? { design }, challenger: received ? { name: received.from } : undefined };
  }

  play(entry: ShelfEntry): void {
    const { setup, challenger } = this.runOn(entry);
    this.navigation.launcher.begin(this.game.slot, setup, challenger);
  }

  private winOf(session: Session): Win | null {
    const { definition, meta } = this.game;
    const won = session.status().outcome === 'won';
    const result = won && definition.challengeResult?.(session.state(), session.notes.value.seed, meta);
    return result ? { rules: session.rulesVersion, result } : null;
  }

  /** Gives a run on a design the kit's result screen, and a way back to where it came from. */
  adopt(session: Session): DesignRun {
    const { game, navigation, services } = this;
    const { launcher, menus } = navigation;
    const { ui, storable, design } = session;
    const shelved = game.shelf.find(design, session.notes.value.challenger ? 'received' : 'own');
    // A design from a replay, or one that has been deleted or changed since its run was saved, is on no shelf.
    const first = shelved ?? newEntry(this.newTitle(), design);
    const entry = (): ShelfEntry => game.shelf.get(first.id) ?? first;
    const edits = !first.received;
    const leave = async (): Promise<void> => {
      const unfinished = storable && session.status().outcome === 'playing';
      if (unfinished && edits) await launcher.erase(game.slot);
      await menus.choose(game.meta.name, [
        this.shelfRoute(),
        edits ? this.editorRoute(entry()) : this.entryRoute(entry()),
      ]);
    };
    const retry = (): void => (storable ? launcher.retry(this.runOn(entry()).setup) : this.play(entry()));
    const Result = (): VNode => (
      <DesignResultScreen
        {...{ game, edits }}
        entry={entry()}
        state={session.state()}
        win={this.winOf(session)}
        onShare={this.sharer(entry())}
      />
    );
    return {
      ui: {
        ...ui,
        offered: (screen) => (screen === 'result' ? ['retry'] : ui.offered(screen)),
        handlers: { ...ui.handlers, retry, back: () => services.router.screen.value === 'result' && leave() },
        result: () => <Result />,
        pauseButton: () => (
          <Button class="wide" onPress={() => void leave()}>
            {edits ? <Pencil /> : <LibraryBig />} {edits ? t('Stop and edit') : t('Shelf')}
          </Button>
        ),
      },
      finish: () => {
        const win = storable && this.winOf(session);
        if (!win) return;
        if (!isSameDesign(game.shelf.get(first.id)?.design, design)) game.shelf.put(first);
        game.shelf.countWin(win);
      },
    };
  }
}

export async function openDesigns(services: Services, navigation: Navigation, meta: GameEntry): Promise<DesignFlow> {
  const [game] = await Promise.all([loadDesignGame(meta, services.saves), services.saves.ready]);
  return new DesignFlow(services, navigation, game);
}
