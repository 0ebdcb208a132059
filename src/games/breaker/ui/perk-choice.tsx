// The choice of a perk between a run's levels. It is a dialog, so that a gamepad moves among its cards.

import { Link2, TriangleAlert } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { CabinetKey } from '@/engine/cabinet/frame';
import { useHost } from '@/engine/game/host';
import { t } from '@/engine/i18n/messages';
import { CHOICE_ACTIONS, type ActionName } from '@/engine/input/actions';
import { ActionButton } from '@/engine/ui/action-button';
import { pictureUrl } from '@/engine/ui/picture/picture';
import { pairOf } from '../content/perks';
import { holds, rankOf } from '../sim/perks/state';
import { OFFER_SIZE, type BreakerState, type Run } from '../sim/state';
import { levelName } from '../text/levels';
import { describePair, describePerk, describePrice, PERK_TEXT } from '../text/perks';
import { PERK_COLOURS } from '../view/colours';
import { PERK_ICONS, PerkBadges, perkStyle, RankPips } from './perk-badges';
import { PERK_SCENES } from './perk-scenes';
import './perk-choice.css';

export const PERK_ACTIONS = CHOICE_ACTIONS.slice(0, OFFER_SIZE);

type CardProps = Run['offer'][number] & { state: BreakerState; action: ActionName };

function PerkCard({ state, perk, rank, action }: CardProps): VNode {
  const { pair, partner } = pairOf(perk);
  const name = PERK_TEXT[partner].name();
  const price = describePrice(perk);
  const Icon = PERK_ICONS[perk];
  return (
    <ActionButton class="perk-card" style={perkStyle(perk)} action={action}>
      <span class="perk-words">
        <strong>
          <Icon /> {PERK_TEXT[perk].name()} <RankPips rank={rank} />
          <span class="spoken">{t('Rank {rank}', { rank })}</span>
        </strong>
        {rank - rankOf(state, perk) > 1 && <b class="perk-doubled">{t('No life lost: two ranks!')}</b>}
        <span>{describePerk(perk, rank)}</span>
        {price && (
          <small class="perk-price">
            <TriangleAlert /> {price}
          </small>
        )}
        <small class={holds(state, partner) ? 'perk-pair made' : 'perk-pair'}>
          <Link2 />{' '}
          {holds(state, partner)
            ? t('With {name}: {effect}', { name, effect: describePair(pair) })
            : t('Pairs with {name}', { name })}
        </small>
      </span>
      <span class="perk-picture">
        <img src={pictureUrl({ tone: PERK_COLOURS[perk], layers: PERK_SCENES[perk] })} alt="" draggable={false} />
      </span>
    </ActionButton>
  );
}

export function PerkChoice({ state }: { state: BreakerState }): VNode {
  const { sound } = useHost().profile.value;
  const dialog = useRef<HTMLDialogElement>(null);
  // No card takes the focus, since Space, which launches, would then choose it.
  useLayoutEffect(() => dialog.current?.focus({ preventScroll: true }), []);
  const level = state.level + 1;
  return (
    <dialog ref={dialog} open class="perk-choice" tabIndex={-1} aria-labelledby="perk-heading">
      <header>
        <div>
          <h1 id="perk-heading">{t('Choose a perk')}</h1>
          <p>{t('Next: level {level}, {name}', { level, name: levelName(state, level) })}</p>
        </div>
        <CabinetKey action="sound" pressed={sound} />
        <CabinetKey action="pause" />
      </header>
      <PerkBadges ranks={state.perks.ranks} />
      <div class="perk-cards">
        {PERK_ACTIONS.map((action, index) => {
          const card = state.run?.offer[index];
          return card && <PerkCard key={action} {...card} state={state} action={action} />;
        })}
      </div>
    </dialog>
  );
}
