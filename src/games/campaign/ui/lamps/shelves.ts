// The great lamp's shelves, at the lamp and at the station: what it wants, its stages, and the jumps from it.

import { formatCount } from '@/engine/i18n/format-quantities';
import { t } from '@/engine/i18n/messages';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import { statRow, type ItemDetails, type Offer, type Shelf, type StatRow } from '@/space/shop/shop-item';
import { worldName } from '@/space/text/world-names';
import { lampOf, PERK_STAGES, RAISED_STAGES, type RaisedStage } from '../../content/lamps/lamps';
import { hasFeature } from '../../content/rulesets';
import type { Order } from '../../sim/command';
import { followStateOf } from '../../sim/guide/following';
import { feedPerMinute } from '../../sim/lamps/deliveries';
import {
  awaitedHolderOf,
  crownHolderOf,
  isLampLit,
  isStageReady,
  lampOreOf,
  lampStage,
  nextStageCost,
  stageWants,
  worksOf,
  type Want,
} from '../../sim/lamps/queries';
import { worldRecordOf, type CampaignState } from '../../sim/state';
import { crownWhereabouts } from '../../text/lamps/crowns';
import { LAMP_STATES, lampName, perkOf, RAISING_TEXT, STAGE_NAMES } from '../../text/lamps/names';
import { nextStageTallies, talliesOf, type Tally } from '../../text/lamps/tallies';
import { countOutOf, FOLLOW_LABELS } from '../../text/names';
import type { CampaignHudStore } from '../hud-store';
import { orderOffer, type Item } from '../shop/items';
import { COUNTER_PICTURES, WORKS_PICTURES } from '../shop/pictures';
import { feedOffer } from './feed-offer';
import { lampPicture } from './pictures';

function barOf({ label, done, total }: Tally): StatRow {
  return { ...statRow(label, countOutOf(done, total)), share: done / total };
}

/** A button that leaves the panel as it gives its order, so that what follows is seen. */
function watchedOffer(store: CampaignHudStore, label: string, order: Order, price = 0): Offer<Order> {
  const open = (): void => {
    store.host.open('play');
    store.queueOrder(order);
  };
  return { label, price: price > 0 ? formatCount(price) : '', refusal: store.whyRefused(order), open };
}

/** Hands in cargo until the next stage has it all, and then raises the stage. */
function workOffers(store: CampaignHudStore): Offer<Order>[] {
  const campaign = store.read();
  const { world, visit } = campaign;
  const [cost, stage] = [nextStageCost(campaign, world), RAISED_STAGES.at(lampStage(campaign, world))];
  if (!cost || !stage) return [];
  const deliver = orderOffer(campaign, visit.docked ? t('Hand in') : t('Unload'), { type: 'lamps', action: 'deliver' });
  if (visit.docked || !isStageReady(campaign, world)) return [deliver];
  return [watchedOffer(store, RAISING_TEXT[stage](), { type: 'lamps', action: 'raise' }, cost.salvage)];
}

function describeWork(campaign: CampaignState): string {
  const { world, visit } = campaign;
  const stage = RAISED_STAGES.at(lampStage(campaign, world));
  if (!stage) return perkOf(world, 3).text();
  if (awaitedHolderOf(campaign, world)) return crownWhereabouts(world);
  if (visit.docked && isStageReady(campaign, world))
    return t('It has all its cargo. Fly to the lamp to raise the stage.');
  return t('The next stage brings {perk}. {text}', {
    perk: perkOf(world, stage).name(),
    text: perkOf(world, stage).text(),
  });
}

function overviewOf(store: CampaignHudStore): ItemDetails<Order> {
  const campaign = store.read();
  const { world } = campaign;
  const [stage, cost] = [lampStage(campaign, world), nextStageCost(campaign, world)];
  const follow = FOLLOW_LABELS[followStateOf(campaign, 'lamps')]();
  const anyLeft = WORLD_NUMBERS.some((one) => nextStageCost(campaign, one));
  return {
    name: lampName(world),
    picture: lampPicture(world, stage),
    text: describeWork(campaign),
    level: { now: stage, max: RAISED_STAGES.length },
    stats: cost ? [...nextStageTallies(campaign, world).map(barOf), statRow(t('Salvage'), cost.salvage)] : [],
    offers: [
      ...(anyLeft ? [orderOffer(campaign, follow, { type: 'follow', track: 'lamps' })] : []),
      ...workOffers(store),
    ],
  };
}

/** The cargo for a stage that is not the next. Ore in the yard counts once the stages before it have had theirs. */
function laterWants(campaign: CampaignState, stage: RaisedStage): Want[] {
  const { world } = campaign;
  const { stages } = lampOf(world);
  const { ore = 0, goods } = stages[stage - 1] ?? {};
  const good = lampOreOf(world);
  const before = stages.slice(lampStage(campaign, world), stage - 1).reduce((sum, cost) => sum + cost.ore, 0);
  const held = Math.max(0, Math.min(ore, (worksOf(campaign, world).yard[good] ?? 0) - before));
  return [{ good, units: ore, held }, ...(goods ? [{ ...goods, held: 0 }] : [])];
}

function stageItem(store: CampaignHudStore, stage: RaisedStage): Item {
  const campaign = store.read();
  const { world } = campaign;
  const ahead = stage - lampStage(campaign, world);
  const perk = perkOf(world, stage);
  const price = lampOf(world).stages[stage - 1]?.salvage ?? 0;
  const wants = ahead === 1 ? stageWants(campaign, world) : laterWants(campaign, stage);
  return {
    id: `stage${stage}`,
    name: t('{stage}: {perk}', { stage: STAGE_NAMES[stage](), perk: perk.name() }),
    short: STAGE_NAMES[stage](),
    picture: lampPicture(world, stage),
    text: perk.text(),
    hint: stage === PERK_STAGES.law && crownHolderOf(campaign, world) ? crownWhereabouts(world) : undefined,
    note: ahead > 0 ? formatCount(price) : t('Done'),
    mark: ahead > 1 ? 'locked' : ahead < 1 ? 'fitted' : undefined,
    stats: ahead > 0 ? [...talliesOf(campaign, stage, wants, world).map(barOf), statRow(t('Salvage'), price)] : [],
    offers: ahead === 1 ? workOffers(store) : [],
  };
}

/** Whether a line feeds the lamp, and whether the card should have the pilot build one. */
function supplyItem(campaign: CampaignState): Item {
  const { byHand } = campaign.lamps;
  const rate = feedPerMinute(campaign, campaign.world);
  const advice = byHand
    ? t('The card leads you to mine and buy by hand. Outposts and a line are far quicker.')
    : t('Outposts and a line bring the ore, even while you are away. The card has you build them.');
  const plan = orderOffer(campaign, byHand ? t('Build for it') : t('Work by hand'), {
    type: 'lamps',
    action: 'byHand',
    on: !byHand,
  });
  return {
    id: 'supply',
    name: t('Ore supply'),
    short: t('Supply'),
    picture: byHand ? COUNTER_PICTURES.cargo : WORKS_PICTURES.line,
    text: advice,
    note: rate > 0 ? t('{rate}/min', { rate }) : t('By hand'),
    mark: rate > 0 ? 'fitted' : undefined,
    stats: [statRow(t('Ore a minute'), rate)],
    offers: [{ ...plan, main: false }, ...(worldRecordOf(campaign).line ? [feedOffer(campaign)] : [])],
  };
}

function jumpItem(store: CampaignHudStore, world: number): Item {
  const campaign = store.read();
  const stage = lampStage(campaign, world);
  return {
    id: `lamp${world}`,
    name: t('{lamp}, {world}', { lamp: lampName(world), world: worldName(world) }),
    short: worldName(world),
    picture: lampPicture(world, stage),
    text: LAMP_STATES[stage](),
    note: countOutOf(stage, RAISED_STAGES.length),
    mark: isLampLit(campaign, world) ? undefined : 'locked',
    stats: nextStageTallies(campaign, world).map(barOf),
    offers: [watchedOffer(store, t('Jump'), { type: 'lamps', action: 'jump', world })],
  };
}

export function lampShelves(store: CampaignHudStore): Shelf<Order>[] {
  const campaign = store.read();
  const { world, visit } = campaign;
  if (!hasFeature(campaign, 'lamps')) return [];
  const stages = RAISED_STAGES.map((stage) => stageItem(store, stage));
  const supply = nextStageCost(campaign, world) ? [supplyItem(campaign)] : [];
  const works = { name: t('Lamp'), overview: overviewOf(store), items: [...stages, ...supply] };
  if (visit.docked || !isLampLit(campaign, world)) return [works];
  const { name, text } = perkOf(world, 2);
  const overview = { name: name(), picture: works.overview.picture, text: text(), stats: [], offers: [] };
  const others = WORLD_NUMBERS.filter((other) => other !== world);
  return [works, { name: t('Jump'), overview, items: others.map((other) => jumpItem(store, other)) }];
}
