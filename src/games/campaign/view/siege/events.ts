// The news, effects and lines of the siege's events.

import { t } from '@/engine/i18n/messages';
import { PALETTE } from '@/engine/render/palette';
import type { Point } from '@/engine/sim/vector';
import { worldAt } from '@/space/content/worlds';
import { worldName } from '@/space/text/world-names';
import { flash, glows, halo, puffs, rings, ripple, smoke, sparks, type FlightEffects } from '@/space/view/explosions';
import { SIEGE_SOUNDS } from '../../audio/siege/sounds';
import { ENCORE } from '../../content/siege/battles';
import { legAt } from '../../content/siege/legs';
import { CURFEW_WORLD } from '../../sim/siege/queries';
import type { SiegeEvent } from '../../sim/siege/state';
import type { CampaignState } from '../../sim/state';
import { describeLeg, LOSS_TEXT } from '../../text/siege/names';
import { speechesOf, type Scene } from '../../text/siege/scene';
import {
  CURFEW_SCENES,
  DEFEATS,
  ENDING,
  FIRST_ENCORE,
  TAUNTS,
  THREATS,
  VICTORIES,
  WARNING,
} from '../../text/siege/thread';
import { FIRST_CHOICE, TURN_TIPS, TWIST_TIPS } from '../../text/siege/tips';
import type { CampaignOutputs } from '../system-presentation';
import { DUSK } from './curfew';

const TAUNTING_WAVE = 2;
const isCurfew = (battle: number): boolean => battle === CURFEW_WORLD;

function sceneOf(event: SiegeEvent, { siege }: CampaignState): Scene | undefined {
  if (event.kind === 'warning') return WARNING;
  if (event.kind === 'encore') return siege.won === ENCORE.fromBattle ? FIRST_ENCORE : undefined;
  if (event.kind === 'threat') return THREATS[event.battle];
  if (event.kind === 'begun') return isCurfew(event.battle) ? CURFEW_SCENES[0] : TURN_TIPS[worldAt(event.world).key];
  if (event.kind === 'wave') return event.wave === TAUNTING_WAVE && !siege.expedition ? TAUNTS[siege.won] : undefined;
  if (event.kind === 'won') return VICTORIES[event.battle];
  if (event.kind === 'lost') return DEFEATS[Math.min(siege.failures, DEFEATS.length) - 1];
  if (event.kind === 'phase') return CURFEW_SCENES[event.part];
  if (event.kind === 'ending') return ENDING[event.part];
  if (event.kind === 'cleared') return event.record && event.depth === 1 ? FIRST_CHOICE : undefined;
  // A leg is talked of only while it is new.
  if (event.kind !== 'leg' || event.depth <= siege.deepest) return undefined;
  const { goal, sky, twist } = legAt(event.depth);
  return goal === 'hold' ? TURN_TIPS[worldAt(sky).key] : goal === 'flagship' ? undefined : TWIST_TIPS[twist];
}

function announce(event: SiegeEvent, { toasts }: CampaignOutputs): void {
  if (event.kind === 'threat') {
    const world = worldName(event.world);
    toasts.pushBanner(isCurfew(event.battle) ? t('The Curfew is coming') : t('{world} is besieged', { world }));
  } else if (event.kind === 'won') {
    toasts.pushBanner(isCurfew(event.battle) ? t('The siege is over') : t('The lamp is held'));
    toasts.push({ title: t('Pay waits at the station'), amount: event.salvage });
  } else if (event.kind === 'lost') toasts.push({ title: LOSS_TEXT[event.loss](), danger: true });
  else if (event.kind === 'relit') toasts.push({ title: t('The lamp is relit') });
  else if (event.kind === 'leg') {
    toasts.pushBanner(t('The dark, depth {depth}', { depth: event.depth }));
    toasts.push({ title: describeLeg(legAt(event.depth)) });
  } else if (event.kind === 'cleared') {
    if (event.record) toasts.pushBanner(t('New record: depth {depth}', { depth: event.depth }));
    toasts.push(
      event.lumens > 0 ? { title: t('Lumens'), amount: event.lumens } : { title: LOSS_TEXT.lampOut(), danger: true },
    );
  } else if (event.kind === 'banked') {
    if (event.lost > 0) toasts.push({ title: t('{lost, number} lumens lost', { lost: event.lost }), danger: true });
    if (event.lumens > 0) toasts.push({ title: t('Lumens banked'), amount: event.lumens });
  }
}

/** Light runs out from a lamp that is safe. */
function showDawn(effects: FlightEffects, at: Point, metres: number): void {
  flash(effects, at, metres / 3, PALETTE.goal);
  ripple(effects, at, metres, 1.4);
  for (const delay of [0, 0.25, 0.5]) rings(effects, at, PALETTE.goal, { count: 1, size: metres, seconds: 1.8, delay });
  glows(effects, at, PALETTE.goal, { count: 44, size: 11, speed: metres, seconds: 3 });
}

function show(event: SiegeEvent, effects: FlightEffects, ship: Point): void {
  if (event.kind === 'won') showDawn(effects, isCurfew(event.battle) ? ship : event, 1200);
  else if (event.kind === 'relit') showDawn(effects, event, 600);
  else if (event.kind === 'cleared' && event.lumens > 0) showDawn(effects, ship, 500);
  else if (event.kind === 'phase' || event.kind === 'leg') {
    ripple(effects, ship, 900, 1.2);
    halo(effects, ship, 520, DUSK);
  } else if (event.kind === 'struck') {
    puffs(effects, event, PALETTE.fire, { count: 5, size: 44, speed: 130, seconds: 0.7 });
    sparks(effects, event, PALETTE.goal, { count: 16, size: 3, speed: 620, seconds: 0.6 });
  } else if (event.kind === 'surfaced')
    smoke(effects, event, PALETTE.sand, { count: 9, size: 46, speed: 190, seconds: 0.9 });
  else if (event.kind === 'snuffed')
    smoke(effects, event, PALETTE.dust, { count: 5, size: 30, speed: 60, seconds: 1.2 });
  else if (event.kind === 'arced')
    effects.rays.add(event, event.to, { colour: PALETTE.lightning, width: 22, seconds: 0.45, jagged: true });
  else if (event.kind === 'lantern' || event.kind === 'wisp') {
    halo(effects, event, 170, PALETTE.goal);
    sparks(effects, event, PALETTE.goal, { count: 18, size: 3, speed: 480, seconds: 0.7 });
  }
}

export function presentSiegeEvent(event: SiegeEvent, outputs: CampaignOutputs, campaign: CampaignState): void {
  outputs.audio.play(SIEGE_SOUNDS[event.kind]);
  announce(event, outputs);
  show(event, outputs.effects, campaign.flight.player);
  for (const speech of speechesOf(sceneOf(event, campaign) ?? [], campaign.story.answers)) outputs.say(speech);
}
