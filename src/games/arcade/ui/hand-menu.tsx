// A hand of cards, and what else a run with a bar can do with it.

import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { formatCount } from '@/engine/i18n/format-quantities';
import { t } from '@/engine/i18n/messages';
import type { HAND_ACTIONS } from '@/engine/input/actions';
import { ActionButton } from '@/engine/ui/action-button';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import { Hexagon } from 'lucide-preact';
import { skipSalvageOf } from '../sim/hand-orders';
import { heldCards } from '../sim/held-cards';
import { rungRuleOf, shipRuleOf } from '../sim/run-rules/active-rules';
import type { ArcadeState, SalvageBar } from '../sim/state';
import { RUNG_TEXT } from '../text/run-rules';
import { RunMenu } from './components';
import { HandCard } from './hand-card';
import type { ArcadeHudProps } from './hud-store';
import './run-menus.css';
import './hand.css';
import './hand-tools.css';

interface ToolProps extends ArcadeHudProps {
  action: (typeof HAND_ACTIONS)[number];
  word: string;
  children?: ComponentChildren;
}

function Tool({ store, action, word, children }: ToolProps): VNode {
  const Icon = ACTION_ICONS[action];
  return (
    <ActionButton class={`hand-tool ${action}`} action={action} dimmed={!store.allows(action)}>
      <Icon />
      <span>
        {word}
        {children && <small>{children}</small>}
      </span>
    </ActionButton>
  );
}

function Tools({ store, bar }: ArcadeHudProps & { bar: SalvageBar }): VNode {
  const left = (count: number): string => t('{count} left', { count });
  return (
    <nav>
      <Tool store={store} action="reroll" word={t('Reroll')}>
        {left(bar.rerolls)}
      </Tool>
      <Tool store={store} action="banish" word={store.banishing.value ? t('Cancel') : t('Banish')}>
        {!store.banishing.value && left(bar.banishes)}
      </Tool>
      <Tool store={store} action="skipHand" word={t('Skip')}>
        {`+${formatCount(skipSalvageOf(store.read()))}`}
        <Hexagon aria-label={t('Salvage')} role="img" />
      </Tool>
    </nav>
  );
}

/** A rule of the run that bears on the choice. */
function noteFor(run: ArcadeState): string | undefined {
  if (rungRuleOf(run, 'noSecondChances')) return RUNG_TEXT.noSecondChances.description();
  const { maxCards: limit } = shipRuleOf(run);
  return limit ? t('You hold {count} of {limit} cards.', { count: heldCards(run).length, limit }) : undefined;
}

export function HandMenu({ store }: ArcadeHudProps): VNode {
  const run = store.read();
  const { banishing } = store;
  // A player who comes back from the pause, or from the held cards, expects a tap to take a card.
  useEffect(() => () => void (banishing.value = false), [banishing]);
  const classes = ['cards', `of-${run.hand.length}`, run.interrupted && 'in-fight', banishing.value && 'banishing'];
  const note = banishing.value ? t('It is never dealt again in this run.') : noteFor(run);
  return (
    <RunMenu
      store={store}
      name={classes.filter(Boolean).join(' ')}
      title={banishing.value ? t('Banish one') : t('Take a card')}
    >
      {note && (
        <p class="hand-note" role="status">
          {note}
        </p>
      )}
      <div class="choices">
        {run.hand.map((card, index) => (
          <HandCard key={card} store={store} card={card} index={index} />
        ))}
      </div>
      {run.bar && <Tools store={store} bar={run.bar} />}
    </RunMenu>
  );
}
