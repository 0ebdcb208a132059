// Puts the link screens on the router.

import type { ComponentProps, VNode } from 'preact';
import type { GameDefinition } from '@/engine/game/definition';
import { loadGame } from '@/engine/game/entry';
import { t } from '@/engine/i18n/messages';
import type { DesignFlow } from '../designs/design-flow';
import { DesignPicture } from '../designs/design-picture';
import type { ShelfEntry } from '../designs/shelf-format';
import { findRules, gameNamed } from '../game-lookup';
import type { Services } from '../services';
import { ChallengeScreen } from './challenge-screen';
import { ChoiceScreen, type Choice } from './choice-screen';
import { readIncoming, type Incoming } from './incoming';
import { readLink, type Challenge, type SharedResult } from './link-format';
import { OPEN_ERRORS, OpenScreen, type OpenError } from './open-link-or-file-screen';
import { PictureScreen } from './picture-screen';
import { drawResultPicture, imageOfSvg, type ResultCard } from './result-picture';
import { ShareScreen } from './share-screen';

interface OpenHandlers {
  onOpen: (source: Blob | string) => void;
  onSaves: (saves: Blob) => Promise<void>;
  onReplay: (replay: Blob) => Promise<void>;
  designsOf: (game: string) => Promise<DesignFlow>;
}

async function show({ router, runner, saves }: Services, prepare: () => Promise<() => VNode>): Promise<void> {
  const { value: playing } = runner.current;
  // The share screen shows the profile's name, so it waits for the saves.
  const [view] = await Promise.all([prepare(), saves.ready]);
  // A game that was begun meanwhile is not interrupted.
  if (runner.current.value !== playing) return;
  if (router.screen.value === 'link') router.replace({ name: 'link', view });
  else router.push({ name: 'link', view });
}

function askAgain(handlers: OpenHandlers, error?: OpenError): () => VNode {
  return () => <OpenScreen onOpen={handlers.onOpen} error={error} />;
}

function designOffer(flow: DesignFlow, challenge: Challenge): ComponentProps<typeof ChallengeScreen>['design'] {
  const { name: from, title, result, rules } = challenge;
  const { shelf, editor } = flow.game;
  const keep = (): ShelfEntry => shelf.receive(title || flow.newTitle(), { from, result, rules });
  return {
    picture: <DesignPicture editor={editor} design={result.design} />,
    onKeep: () => void flow.showEntry(keep()),
    onPlay: () => flow.play(keep()),
  };
}

async function challengeView(handlers: OpenHandlers, link: string): Promise<() => VNode> {
  const opened = await readLink(link, findRules);
  if (opened.found !== 'whole') return askAgain(handlers, opened.found);
  const game = gameNamed(opened.value.result.game);
  const definition = await loadGame(game);
  const { value: challenge } = opened;
  const design = challenge.result.design ? designOffer(await handlers.designsOf(game.name), challenge) : undefined;
  return () => <ChallengeScreen {...{ game, definition, challenge, design }} />;
}

async function describe({ kind, text }: Incoming): Promise<Omit<Choice, 'open'>> {
  if (kind === 'saves') return { title: t('Saves'), detail: t('You will see what is in them first.') };
  if (kind === 'replay') return { title: t('Replay'), detail: t('A game to watch.') };
  const opened = await readLink(text, findRules);
  if (opened.found !== 'whole') return { title: t('Challenge'), detail: OPEN_ERRORS[opened.found].title() };
  const { name, title, result } = opened.value;
  const game = gameNamed(result.game);
  const description = (await loadGame(game)).describeChallenge?.(result, game);
  return { title: name, detail: [title || description?.gameLabel, description?.resultText].join(' · ') };
}

async function choiceView(handlers: OpenHandlers, found: readonly Incoming[]): Promise<() => VNode> {
  const choices = await Promise.all(
    found.map(async (one) => Object.assign(await describe(one), { open: () => handlers.onOpen(one.text) })),
  );
  return () => <ChoiceScreen choices={choices} />;
}

/** Opens what a message or a file holds, asks which if it holds several, or says what is wrong. Without one, asks for one. */
export async function showIncoming(services: Services, handlers: OpenHandlers, source?: Blob | string): Promise<void> {
  const incoming = source === undefined ? undefined : await readIncoming(source);
  if (incoming?.found !== 'whole') return show(services, async () => askAgain(handlers, incoming?.found));
  const [{ kind, text }, another] = incoming.value;
  if (another) return show(services, () => choiceView(handlers, incoming.value));
  if (kind === 'link') return show(services, () => challengeView(handlers, text));
  return (kind === 'saves' ? handlers.onSaves : handlers.onReplay)(new Blob([text]));
}

async function sceneOf(
  { runner }: Services,
  definition: GameDefinition,
  design: unknown,
): Promise<ResultCard['scene']> {
  const editor = design ? (await definition.loadEditor?.())?.default : undefined;
  if (editor) return imageOfSvg(<DesignPicture editor={editor} design={design} />, editor.board);
  // The browser clears a WebGL canvas once it has been shown, so a frame is drawn and copied at once.
  runner.draw();
  const frame = document.querySelector<HTMLCanvasElement>('#arena');
  const copy = Object.assign(document.createElement('canvas'), {
    width: frame?.width ?? 1,
    height: frame?.height ?? 1,
  });
  if (frame) copy.getContext('2d')?.drawImage(frame, 0, 0);
  return copy;
}

export function showShare(services: Services, shared: SharedResult): Promise<void> {
  const { router, notices } = services;
  return show(services, async () => {
    const game = gameNamed(shared.result.game);
    const definition = await loadGame(game);
    const showPicture = async (card: Omit<ResultCard, 'scene'>, message: string): Promise<void> => {
      const { value: from } = router.route;
      const scene = await sceneOf(services, definition, shared.result.design);
      const { file, url } = await drawResultPicture({ ...card, scene });
      const onClose = (): void => URL.revokeObjectURL(url);
      if (router.route.value !== from) return onClose();
      router.push({ name: 'page', view: () => <PictureScreen {...{ file, url, message }} />, onClose });
    };
    return () => (
      <ShareScreen
        {...{ game, definition, shared }}
        onPicture={(card, message) => void notices.whileLoading(showPicture(card, message))}
      />
    );
  });
}
