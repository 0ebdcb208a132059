// The perks that are held, as a row of small badges: in play, over the choice, and on the result.

// oxfmt-ignore
import { Bird, Bomb, ChevronsUp, Coins, Crosshair, Drill, Egg, Flame, FlipHorizontal2, Hammer, Magnet, Orbit, Shapes, ShieldCheck, Snowflake, Sparkles, StepForward, TrendingUp, Undo2, Zap, type LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '@/engine/i18n/messages';
import { cssColour } from '@/engine/ui/picture/markup';
import { MAX_RANK, PERK_IDS, type PerkId } from '../content/perks';
import type { Perks } from '../sim/perks/state';
import { PERK_TEXT } from '../text/perks';
import { PERK_COLOURS } from '../view/colours';
import './perk-badges.css';

// oxfmt-ignore
export const PERK_ICONS: Record<PerkId, LucideIcon> = {
  drill: Drill, wrecker: Hammer, ember: Flame, cannons: ChevronsUp, lightning: Zap,
  domino: StepForward, juggler: Shapes, phoenix: Bird, hatchery: Egg, streak: TrendingUp,
  boomerang: Undo2, meteor: Orbit, bullseye: Crosshair, mirror: FlipHorizontal2, net: ShieldCheck,
  stasis: Snowflake, powder: Bomb, shrapnel: Sparkles, magnet: Magnet, midas: Coins,
};

export function perkStyle(perk: PerkId): string {
  return `--perk:${cssColour(PERK_COLOURS[perk])}`;
}

export function RankPips({ rank }: { rank: number }): VNode {
  return (
    <span class="perk-pips" aria-hidden="true">
      {Array.from({ length: MAX_RANK }, (_, pip) => (
        <i key={pip} class={pip < rank ? 'lit' : undefined} />
      ))}
    </span>
  );
}

export function PerkBadges({ ranks }: Pick<Perks, 'ranks'>): VNode | null {
  const held = PERK_IDS.flatMap((perk) => (ranks[perk] ? [{ perk, rank: ranks[perk], Icon: PERK_ICONS[perk] }] : []));
  if (held.length === 0) return null;
  return (
    <ul class="perk-badges" aria-label={t('Perks')}>
      {held.map(({ perk, rank, Icon }) => (
        <li key={perk} style={perkStyle(perk)}>
          <Icon />
          <RankPips rank={rank} />
          <span class="spoken">{t('{name}, rank {rank}', { name: PERK_TEXT[perk].name(), rank })}</span>
        </li>
      ))}
    </ul>
  );
}
