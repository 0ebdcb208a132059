import { Lock, Star } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '@/engine/i18n/messages';
import { LIVES_FOR_STARS } from '../content/tour';

/** A map's three stars, of which `won` are filled. */
export function Stars({ won }: { won: number }): VNode {
  return (
    <span class="towers-stars" role="img" aria-label={t('{won, plural, one {# star} other {# stars}}', { won })}>
      {LIVES_FOR_STARS.map((lives, index) => (
        <Star key={lives} class={index < won ? 'towers-won' : undefined} />
      ))}
    </span>
  );
}

/** The stars that open something which is still locked. */
export function StarLock({ stars }: { stars: number }): VNode {
  const label = t('{stars, plural, one {Opens at # star} other {Opens at # stars}}', { stars });
  return (
    <span class="towers-stars" role="img" aria-label={label}>
      <Lock />
      {stars}
      <Star class="towers-won" />
    </span>
  );
}
