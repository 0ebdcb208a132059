// The picture, sound and news of the stations' people, their wares, and the outlaws' guns.

import * as OUTLAW_GUN_DRAWINGS from '@assets/sprites/3d/outlaw-guns';
import { t } from '@/engine/i18n/messages';
import { PALETTE } from '@/engine/render/palette';
import { offset, type Point } from '@/engine/sim/vector';
import { TURN } from '@/engine/sim/maths';
import { worldAt } from '@/space/content/worlds';
import { fittingName } from '@/space/text/fittings';
import { worldText } from '@/space/text/worlds';
import { glows, halo, puffs, smoke, sparks, type FlightEffects } from '@/space/view/explosions';
import { STATION_CALLS } from '../../audio/stations/calls';
import { EFFECT_SOUNDS, STANDING_SOUND } from '../../audio/stations/sounds';
import { CLIENT_VOICES } from '../../audio/stations/voices';
import { lampOf } from '../../content/lamps/lamps';
import { CLIENTS } from '../../content/stations/clients';
import { clientOf } from '../../sim/stations/clients';
import type { GearEffect, StationEvent } from '../../sim/stations/state';
import { lampName } from '../../text/lamps/names';
import { CLIENT_TEXT } from '../../text/stations/clients';
import { standingName } from '../../text/stations/standing';
import type { CampaignOutputs, SystemPresentation } from '../system-presentation';
import { paintOverShips, paintUnderShips } from './gear-painters';
import { GUN_LOOKS, ROPE_COLOUR, WELL_COLOUR } from './gun-looks';

const { fire, goal, lightning, sand, stasis, white } = PALETTE;
const JAR_FLAMES = 14;

const EFFECT_PICTURES: Readonly<Record<GearEffect, (effects: FlightEffects, at: Point) => void>> = {
  glance: (effects, at) => sparks(effects, at, goal, { count: 8, size: 2.6, speed: 420, seconds: 0.3 }),
  hook: (effects, at) => halo(effects, at, 40, ROPE_COLOUR),
  bore: (effects, at) => sparks(effects, at, sand, { count: 16, size: 2.8, speed: 380, seconds: 0.6 }),
  split: (effects, at) => glows(effects, at, white, { count: 1, size: 46, seconds: 0.18 }),
  freeze: (effects, at) => halo(effects, at, 52, stasis),
  well: (effects, at) => halo(effects, at, 130, WELL_COLOUR),
  lifebuoy: (effects, at) => halo(effects, at, 170, goal),
  grit: (effects, at) => smoke(effects, at, sand, { count: 5, size: 34, speed: 150, seconds: 0.7 }),
  rod: (effects, at) => halo(effects, at, 60, lightning),
  mirror: (effects, at) => halo(effects, at, 36, white),
  jar(effects, at) {
    for (let flame = 0; flame < JAR_FLAMES; flame++) {
      const direction = (flame * TURN) / JAR_FLAMES;
      puffs(effects, offset(at, direction, 50), fire, {
        count: 2,
        size: 56,
        speed: 700,
        seconds: 0.8,
        direction,
        spread: 0.15,
      });
    }
  },
};

function presentStationEvent(event: StationEvent, { toasts, effects, audio, say }: CampaignOutputs): void {
  if (event.kind === 'effect') {
    EFFECT_PICTURES[event.effect](effects, event);
    audio.play(EFFECT_SOUNDS[event.effect]);
    if (event.effect === 'lifebuoy') toasts.push({ title: t('Lifebuoy out. Dock to stow it') });
  } else if (event.kind === 'standing') {
    const names = { station: worldText(event.world).station(), standing: standingName(event.standing) };
    toasts.push({ title: t('{station} counts you as: {standing}', names), subject: 'standing' });
    audio.play(STANDING_SOUND);
  } else if (event.kind === 'served') {
    const speaker = CLIENT_TEXT[event.client];
    for (const { thanks } of speaker.chain.slice(event.done - 1, event.done)) say({ speaker, text: thanks() });
    audio.play(CLIENT_VOICES[event.client]);
  } else {
    const speaker = CLIENT_TEXT[event.client];
    const gift = { client: speaker.name(), fitting: fittingName(CLIENTS[event.client].gift), salvage: event.salvage };
    say({ speaker, text: speaker.lastWord() });
    const title =
      event.salvage > 0
        ? t('A spare {fitting}: {salvage, number} to collect', gift)
        : t('A gift from {client}: {fitting}', gift);
    toasts.push({ title });
    const { world } = CLIENTS[event.client];
    if (lampOf(world).crownHolder === event.client)
      toasts.push({ title: t('{lamp} has its crown back', { lamp: lampName(world) }) });
  }
}

export const STATION_PRESENTATION: SystemPresentation = {
  drawingsIn: () => OUTLAW_GUN_DRAWINGS,
  looks: GUN_LOOKS,
  paint: paintUnderShips,
  paintOver: paintOverShips,
  presentEvent(event, outputs, { pilot, world }) {
    if (event.type === 'docked') outputs.audio.play(STATION_CALLS[worldAt(world).key]);
    if (event.type === 'stations') presentStationEvent(event, outputs);
    const client = event.type === 'signed' && clientOf({ id: pilot.contractId });
    if (client) outputs.audio.play(CLIENT_VOICES[client]);
  },
  isMilestone: (event) => event.type === 'stations' && event.kind === 'served',
};
