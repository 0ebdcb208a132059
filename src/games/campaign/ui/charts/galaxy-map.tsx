// The eight worlds, the gates and the lamps' beams between them, and how far the pilot has come in each.

import { Lighthouse, Lock, Navigation2, ScrollText, Sparkle, Swords } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '@/engine/i18n/messages';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import { Button } from '@/engine/ui/button';
import { cssColour } from '@/engine/ui/picture/markup';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import { worldName } from '@/space/text/world-names';
import { WorldPicture } from '@/space/world-picture/world-picture';
import { FIND_KINDS } from '../../content/finds/ids';
import { galaxyEntryOf } from '../../content/galaxy';
import { hasFeature } from '../../content/rulesets';
import { foundCount } from '../../sim/discovery/queries';
import { isLampLit, lampStage } from '../../sim/lamps/queries';
import { isBesieged, isDoused } from '../../sim/siege/queries';
import { worldRecordOf, type CampaignState } from '../../sim/state';
import { storyPosition } from '../../sim/story/queries';
import { unmetGateNeeds } from '../../sim/world/gates';
import { lampStateOf } from '../../text/chart';
import { designOf } from '../../view/lamps/drawings';
import { LevelRing } from './level-ring';

interface GalaxyProps {
  campaign: CampaignState;
  selected: number;
  onSelect: (world: number) => void;
}

const pointOf = (world: number): string => `${galaxyEntryOf(world).place.x} ${100 - galaxyEntryOf(world).place.y}`;

/** Gates are straight lanes. The beams from this world's lamp bow through the middle, so that none hides a lane. */
function Lanes({ campaign, selected }: Omit<GalaxyProps, 'onSelect'>): VNode {
  const { world } = campaign;
  const lane = (from: number, to: number): VNode => {
    const open = worldRecordOf(campaign, from).visited && worldRecordOf(campaign, to).visited;
    return <path key={`${from} ${to}`} class={open ? 'open' : ''} d={`M${pointOf(from)}L${pointOf(to)}`} />;
  };
  const beam = (to: number): VNode => (
    <path key={to} class={to === selected ? 'beam chosen' : 'beam'} d={`M${pointOf(world)}Q50 42 ${pointOf(to)}`} />
  );
  const lit = WORLD_NUMBERS.filter((to) => to !== world && isLampLit(campaign, world) && isLampLit(campaign, to));
  return (
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {WORLD_NUMBERS.flatMap((from) => galaxyEntryOf(from).gates.map((to) => to > from && lane(from, to)))}
      {lit.map(beam)}
    </svg>
  );
}

function Pins({ campaign, world }: { campaign: CampaignState; world: number }): VNode {
  return (
    <>
      {world === campaign.world && <Navigation2 class="pin" aria-label={t('You are here')} role="img" />}
      {world === storyPosition(campaign).chapter?.world && (
        <ACTION_ICONS.log class="pin story-pin" aria-label={t('The story is here')} role="img" />
      )}
      {isBesieged(campaign, world) && <Swords class="pin siege-pin" aria-label={t('Besieged')} role="img" />}
      {campaign.pilot.contracts.some((contract) => contract.world === world) && (
        <ScrollText class="pin contract-pin" aria-label={t('You have a contract here')} role="img" />
      )}
    </>
  );
}

function WorldButton({ campaign, selected, onSelect, world }: GalaxyProps & { world: number }): VNode {
  const [{ x, y }, { visited }] = [galaxyEntryOf(world).place, worldRecordOf(campaign, world)];
  const state = world === campaign.world ? 'here' : world === campaign.bound ? 'bound' : visited ? '' : 'unseen';
  const shines = isLampLit(campaign, world) && !isDoused(campaign, world);
  const light = isBesieged(campaign, world) ? 'besieged' : shines ? 'lit' : '';
  const counted = visited && hasFeature(campaign, 'finds');
  const tally = { found: foundCount(campaign, world), finds: FIND_KINDS.length, lamp: lampStateOf(campaign, world) };
  return (
    <span style={`left:${x}%;top:${100 - y}%;--lamplight:${cssColour(designOf(world).light)}`}>
      <Button
        class={`world ${state} ${light}`}
        description={counted ? t('{found} of {finds} finds. Lamp: {lamp}', tally) : undefined}
        pressed={world === selected}
        onPress={() => onSelect(world)}
      >
        <b>{worldName(world)}</b>
        <i>
          <WorldPicture world={world} size="small" />
          {visited && hasFeature(campaign, 'lamps') && <LevelRing level={lampStage(campaign, world)} />}
          {unmetGateNeeds(campaign, world).length > 0 && <Lock />}
          {shines && <Lighthouse class="pin lamp-pin" aria-hidden="true" />}
          <Pins campaign={campaign} world={world} />
        </i>
        {counted && (
          <em class={tally.found === tally.finds ? 'all' : ''} aria-hidden="true">
            <Sparkle />
            {t('{found}/{finds}', tally)}
          </em>
        )}
      </Button>
    </span>
  );
}

export function GalaxyMap(props: GalaxyProps): VNode {
  return (
    <div class="frame galaxy">
      <div>
        <Lanes {...props} />
        {WORLD_NUMBERS.map((world) => (
          <WorldButton key={world} {...props} world={world} />
        ))}
      </div>
    </div>
  );
}
