// Makes a link of a finished game, and hands it to the share sheet, the clipboard or a camera.

import { useSignal } from '@preact/signals';
import { Copy, Link, Share2, UserRound } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { encode } from 'uqr';
import { NAME_CHARACTERS, writeLink, type ChallengeResult } from './link-format';
import { Button } from '@/engine/ui/button';
import { BackButton, Menu, type ScreenProps } from '@/engine/ui/menu';
import { billOf } from './billing';

/** A code of 97 squares a side. A finer one is hard to scan from a phone's screen. */
const MOST_QR_CHARACTERS = 850;
const QUIET_SQUARES = 4;

function QrCode({ link }: { link: string }): VNode {
  const { data, size } = encode(link, { ecc: 'L', border: QUIET_SQUARES });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the link" shape-rendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} fill="#000" />
    </svg>
  );
}

export function ShareScreen({ shell, feat }: ScreenProps & { feat: ChallengeResult }): VNode {
  const { name } = shell.profile.value;
  const { icon: Icon, terms, mark } = billOf(feat);
  const link = location.origin + location.pathname + writeLink(feat, name);
  const field = useRef<HTMLInputElement>(null);
  const news = useSignal('');
  const canShare = 'share' in navigator;

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      news.value = 'Link copied. Paste it to a friend.';
    } catch {
      // A page on plain HTTP has no clipboard, and any browser may refuse it.
      field.current?.select();
      news.value = 'Copy the selected link by hand.';
    }
  };
  const send = (): Promise<void> =>
    navigator
      .share({ text: `Beat my ${mark} in World Explorer: ${terms}`, url: link })
      .catch((error: unknown) => (error instanceof DOMException && error.name === 'AbortError' ? undefined : copy()));

  const actions = (
    <>
      <label class="field">
        <UserRound />
        <input
          type="text"
          aria-label="Your name"
          placeholder="Your name"
          value={name}
          autocomplete="nickname"
          spellcheck={false}
          enterKeyHint="done"
          onInput={({ currentTarget }) =>
            shell.configure({ name: Array.from(currentTarget.value).slice(0, NAME_CHARACTERS).join('') })
          }
          onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
        />
        <small>{`${Array.from(name).length}/${NAME_CHARACTERS}`}</small>
      </label>
      <label class="field address">
        <Link />
        <input
          ref={field}
          type="text"
          aria-label="Link"
          readOnly
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </label>
      <div class="row">
        <BackButton shell={shell} />
        {canShare && (
          <Button class="wide" onPress={() => void copy()}>
            <Copy /> Copy link
          </Button>
        )}
      </div>
      <Button class="wide primary" focused onPress={() => void (canShare ? send() : copy())}>
        {canShare ? <Share2 /> : <Copy />} {canShare ? 'Send link' : 'Copy link'}
      </Button>
    </>
  );
  const heading = (
    <>
      <h1>Share</h1>
      <b class="mark">{mark}</b>
    </>
  );
  return (
    <Menu shell={shell} name="links share shaded" heading={heading} actions={actions}>
      <div class="code">
        {link.length <= MOST_QR_CHARACTERS ? (
          <QrCode link={link} />
        ) : (
          <p class="lead">
            <Icon /> The link holds your whole run, which is too much for a QR code.
          </p>
        )}
      </div>
      <p class={news.value ? 'lead warning' : 'lead'} role="status">
        {news.value || `Dare a friend to beat it: ${terms}`}
      </p>
    </Menu>
  );
}
