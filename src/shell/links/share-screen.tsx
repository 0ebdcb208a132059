// Makes a link of a finished game, and hands it to the share sheet, the clipboard or a camera.

import { useSignal } from '@preact/signals';
import { Copy, Image, Link, Share2, UserRound } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '@/engine/ui/button';
import { BackButton, Menu } from '@/engine/ui/menu';
import type { GameDefinition } from '@/engine/game/definition';
import { useHost } from '@/engine/game/host';
import { describeSaveInLine, type GameMeta } from '@/engine/game/meta';
import { cleanName, MAX_NAME_GRAPHEMES } from '@/engine/i18n/clean-name';
import { graphemesOf } from '@/engine/save/graphemes';
import { t } from '@/engine/i18n/messages';
import { NameInput } from '../screens/name-input';
import { fitLink, type SharedResult } from './link-format';
import { QrCode, qrSquares } from './qr-code';
import type { ResultCard } from './result-picture';
import { openShareSheet } from './share-sheet';

interface ShareProps {
  game: GameMeta;
  definition: GameDefinition;
  shared: SharedResult;
  /** `message` has the link in it. */
  onPicture: (card: Omit<ResultCard, 'scene'>, message: string) => void;
}

export function ShareScreen({ game, definition, shared, onPicture }: ShareProps): VNode {
  const host = useHost();
  const { name } = host.profile.value;
  const { result, title, rules: version = definition.rules.version } = shared;
  const { gameLabel = '', resultText = '' } = definition.describeChallenge?.(result, game) ?? {};
  const address = location.origin + location.pathname;
  const { link, isWhole } = fitLink(address, result, { name, title }, { ...definition.rules, version });
  const squares = qrSquares(link);
  const terms = title ? describeSaveInLine([title, gameLabel]) : gameLabel;
  const dare = t('Beat my {mark} in World Explorer: {terms}', { mark: resultText, terms });
  const card = { title: title ?? '', gameLabel, resultText, player: cleanName(name), link };
  const field = useRef<HTMLInputElement>(null);
  const status = useSignal('');
  const canShare = 'share' in navigator;

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      status.value = t('Link copied. Paste it to a friend.');
    } catch {
      // A page on plain HTTP has no clipboard, and any browser may refuse it.
      field.current?.select();
      status.value = t('Copy the selected link by hand.');
    }
  };
  const send = (): void => openShareSheet({ text: dare, url: link }, copy);

  const actions = (
    <>
      <label class="field">
        <UserRound />
        <NameInput
          label={t('Your name')}
          placeholder={t('Your name')}
          value={name}
          autocomplete="nickname"
          onInput={(typed) => host.configure({ name: typed })}
        />
        <small>{`${graphemesOf(name).length}/${MAX_NAME_GRAPHEMES}`}</small>
      </label>
      <label class="field address">
        <Link />
        <input
          ref={field}
          type="text"
          aria-label={t('Link')}
          readOnly
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </label>
      <div class="row">
        <BackButton />
        <Button
          class={canShare ? 'wide icon-only' : 'wide'}
          label={canShare ? t('Picture') : undefined}
          onPress={() => onPicture(card, `${dare} ${link}`)}
        >
          <Image /> {!canShare && t('Picture')}
        </Button>
        {canShare && (
          <Button class="wide" onPress={() => void copy()}>
            <Copy /> {t('Copy link')}
          </Button>
        )}
      </div>
      <Button class="wide primary" focused onPress={() => (canShare ? send() : void copy())}>
        {canShare ? <Share2 /> : <Copy />} {canShare ? t('Send link') : t('Copy link')}
      </Button>
    </>
  );
  const heading = (
    <>
      <h1>{t('Share')}</h1>
      <b class="mark">{resultText}</b>
    </>
  );
  return (
    <Menu name="links share shaded" heading={heading} actions={actions}>
      <div class="code">
        {squares ? (
          <QrCode squares={squares} />
        ) : (
          <p class="lead">
            <game.icon /> {t('The link holds your whole run, which is too much for a QR code.')}
          </p>
        )}
      </div>
      <p class={status.value ? 'lead warning' : 'lead'} role="status">
        {status.value ||
          (isWhole
            ? t('Dare a friend to beat it: {terms}', { terms })
            : t('This run is too long for a link to prove. Its ghost goes unverified.'))}
      </p>
    </Menu>
  );
}
