// The great lamps' picture, sound and news.

import { t } from '@/engine/i18n/messages';
import { PALETTE } from '@/engine/render/palette';
import { worldName } from '@/space/text/world-names';
import { flash, glows, halo, rings, smoke, sparks, type FlightEffects } from '@/space/view/explosions';
import { LAMP_SOUNDS, raisingSound } from '../../audio/lamps/sounds';
import { PERK_STAGES, type RaisedStage } from '../../content/lamps/lamps';
import { hasFeature } from '../../content/rulesets';
import { areLampsHooded, isLampLit, isLawTamed, LAMP_ID, lampPlaceOf } from '../../sim/lamps/queries';
import type { LampEvent } from '../../sim/lamps/state';
import type { CampaignState } from '../../sim/state';
import { lampName, perkOf } from '../../text/lamps/names';
import { HOOD_REMARK, raisingRemark } from '../../text/lamps/remarks';
import { goodName } from '../../text/names';
import type { CampaignOutputs, SystemPresentation } from '../system-presentation';
import { designOf, lampDrawingsIn } from './drawings';
import { drawLamp, flameOf, LOWERING_SECONDS } from './lamp-painter';
import { drawLawPerk } from './perk-painter';

/** Dust and sparks as the stage lands, and then a ring of light for each stage that stands. */
function showRaising(effects: FlightEffects, world: number, stage: RaisedStage): void {
  const [place, { light }, delay] = [lampPlaceOf(world), designOf(world), LOWERING_SECONDS];
  smoke(effects, place, PALETTE.dust, { count: 14, size: 110, speed: 620, seconds: 1.6, delay });
  sparks(effects, place, PALETTE.goal, { count: 30 * stage, size: 4, speed: 1100, seconds: 1.2, delay });
  glows(effects, flameOf(world), light, { count: 16 * stage, size: 10, speed: 760, seconds: 3.2, delay });
  for (let ring = 0; ring < stage; ring++)
    rings(effects, place, light, { count: 1, size: 420 + 260 * ring, seconds: 1.3, delay: delay + ring * 0.25 });
}

function presentRaising(outputs: CampaignOutputs, campaign: CampaignState, stage: RaisedStage): void {
  const { world } = campaign;
  const perk = perkOf(world, stage);
  outputs.audio.play(raisingSound(world, stage, LOWERING_SECONDS));
  showRaising(outputs.effects, world, stage);
  outputs.toasts.pushBanner(t('{lamp}: {perk}', { lamp: lampName(world), perk: perk.name() }));
  outputs.say(raisingRemark(world, stage));
  const isFirstLit = campaign.worlds.every((_, index) => index + 1 === world || !isLampLit(campaign, index + 1));
  if (stage === PERK_STAGES.jump && isFirstLit && areLampsHooded(campaign))
    outputs.say({ speaker: 'marsh', text: HOOD_REMARK() });
}

function presentLampEvent(event: LampEvent, outputs: CampaignOutputs, campaign: CampaignState): void {
  const { toasts, effects, audio } = outputs;
  const { world, flight, visit } = campaign;
  switch (event.kind) {
    case 'raised':
      return presentRaising(outputs, campaign, event.stage);
    case 'delivered': {
      const { good, units, by } = event;
      if (by === 'pilot') audio.play(LAMP_SOUNDS.delivered);
      if (by === 'pilot' && visit.docked)
        return toasts.push({ title: t('{units, number} {good} sent to the lamp', { units, good: goodName(good) }) });
      halo(effects, lampPlaceOf(world), 170, PALETTE.ore);
      return effects.text.add({
        ...flameOf(world),
        id: good,
        unit: goodName(good),
        amount: units,
        colour: PALETTE.ore,
      });
    }
    case 'ready':
      audio.play(LAMP_SOUNDS.ready);
      return toasts.push({ title: t('{world}’s lamp is ready to raise', { world: worldName(event.world) }) });
    case 'fed':
      audio.play(LAMP_SOUNDS.fed);
      return toasts.push({
        title: event.on ? t('The line hauls to the lamp') : t('The line sells its ore'),
        subject: 'line',
      });
    case 'beamed':
      audio.play(LAMP_SOUNDS.beamed);
      flash(effects, flight.player, 260, designOf(world).light);
      for (const size of [160, 340]) halo(effects, flight.player, size, designOf(world).light);
      return undefined;
    case 'hailed':
      return undefined;
  }
}

export const LAMP_PRESENTATION: SystemPresentation = {
  drawingsIn: lampDrawingsIn,
  paint(frame, campaign) {
    if (hasFeature(campaign, 'lamps')) drawLamp(frame, campaign);
  },
  paintOver(frame, campaign) {
    if (isLawTamed(campaign)) drawLawPerk(frame);
  },
  // `paint` draws it, whichever body stands there.
  paintShip: (_frame, { id }) => id === LAMP_ID,
  presentEvent(event, outputs, campaign) {
    if (event.type === 'lamps') presentLampEvent(event, outputs, campaign);
  },
  isMilestone: (event) => event.type === 'lamps' && event.kind === 'raised',
};
