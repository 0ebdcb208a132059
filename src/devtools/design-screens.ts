// The probe's screens for the editors, the shelf, and links to designs.

import * as v from 'valibot';
import { LONG_NAME, LONG_SCORE } from '@/engine/game/probe-screens';
import type { App } from '@/shell/app';
import type { DesignGame } from '@/shell/designs/design-game';
import { shelfKeyOf, type ShelfEntry, type Win } from '@/shell/designs/shelf-format';
import { GAMES } from '@/shell/game-lookup';
import { writeLink } from '@/shell/links/link-format';
import { sampleDesign } from './sample-design';
import { createScreenDriver } from './screen-driver';
import type { ShellScreenSetup } from './shell-screens';

const LONG_TITLE = 'Whirlwind Waterworks';

/** Wins are a cabinet's, so a game that is timed has none. */
function sampleEntries({ editor, meta }: DesignGame): [own: ShelfEntry, received: ShelfEntry, draft: ShelfEntry] {
  const winOn = (design: unknown, score: number): Win => {
    const result = { game: meta.name, seed: 1, course: 1, score, design };
    return { rules: 1, result };
  };
  const [own, sent] = [sampleDesign(editor, 3), sampleDesign(editor, 4)];
  const entry = { title: LONG_TITLE, changedAt: 0, best: null, received: null };
  const received = { ...winOn(sent, LONG_SCORE - 50), from: LONG_NAME };
  return [
    { ...entry, id: 'own', design: own, best: meta.timed ? null : winOn(own, LONG_SCORE) },
    { ...entry, id: 'received', design: sent, best: winOn(sent, LONG_SCORE), received },
    { ...entry, id: 'draft', design: editor.blank(), title: editor.words.defaultName({ number: 1 }) },
  ];
}

type Entries = ReturnType<typeof sampleEntries>;
type Step = (app: App, game: DesignGame, entries: Entries) => unknown;

/** Shows a game's start screen, with some of the sample designs on its shelf. None of them is stored. */
function withShelf(name: string, shelved: readonly string[], then: Step): ShellScreenSetup {
  return async (app, show) => {
    await show('title');
    const { game } = await app.lazyScreens.designsOf(name);
    const { profile } = app.saves;
    const entries = sampleEntries(game);
    const shelf = { entries: entries.filter(({ id }) => shelved.includes(id)) };
    profile.value = { ...profile.value, progress: { ...profile.value.progress, [shelfKeyOf(name)]: shelf } };
    await app.menus.choose(name);
    await then(app, game, entries);
  };
}

const openShelf: Step = ({ lazyScreens }, { meta }) => lazyScreens.showShelf(meta.name);

function onEntry(index: 0 | 1 | 2, ...buttons: string[]): Step {
  return async (app, { meta }, entries) => {
    await (await app.lazyScreens.designsOf(meta.name)).showEntry(entries[index]);
    await createScreenDriver(app, meta).press(null, ...buttons);
  };
}

function inRun(screen: 'pause' | 'result', change: object): Step {
  return ({ launcher }, { meta, definition }, [, { design }]) => {
    const state = { ...v.parse(v.looseObject({}), definition.rules.game.create({ seed: 1, design })), ...change };
    const notes = { seed: 1, challenger: { name: LONG_NAME } };
    return launcher.start(meta, { state, commands: [], unsaved: true, notes }, { screen });
  };
}

const ALL = ['own', 'received', 'draft'];

export const DESIGN_SCREENS: Readonly<Record<string, ShellScreenSetup>> = {
  ...Object.fromEntries(
    GAMES.filter(({ designSlot }) => designSlot).flatMap(({ name }) => [
      [`${name}-editor-blank`, withShelf(name, [], openShelf)],
      [`${name}-editor`, withShelf(name, ALL, onEntry(0, 'Edit'))],
      [`${name}-editor-settings`, withShelf(name, ALL, onEntry(0, 'Edit', 'Name and settings'))],
    ]),
  ),
  shelf: withShelf('breaker', ['own', 'received'], openShelf),
  'shelf-empty': withShelf('breaker', [], ({ lazyScreens, router }) =>
    lazyScreens.showShelf('breaker').then(() => router.pop()),
  ),
  'design-own': withShelf('breaker', ALL, onEntry(0)),
  'design-received': withShelf('breaker', ALL, onEntry(1)),
  'design-draft': withShelf('breaker', ALL, onEntry(2)),
  'design-pause': withShelf('breaker', ALL, inRun('pause', {})),
  'design-result': withShelf('breaker', ALL, inRun('result', { outcome: 'won', score: LONG_SCORE })),
  'link-design': withShelf('breaker', [], ({ lazyScreens }, { definition }, [{ best }]) =>
    lazyScreens.openLink(best ? writeLink(best.result, LONG_NAME, definition.rules, LONG_TITLE) : ''),
  ),
};
