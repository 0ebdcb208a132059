// What is seen, heard and said when something happens to the wing.

import { t } from '@/engine/i18n/messages';
import { PALETTE } from '@/engine/render/palette';
import { flash, fragments, glows, halo, rings, smoke, sparks } from '@/space/view/explosions';
import { HABIT_SOUNDS, STANCE_SOUNDS, WING_SOUNDS } from '../../audio/wing/sounds';
import type { WingmanId } from '../../content/wing/pilots';
import type { CampaignState } from '../../sim/state';
import type { RemarkSubject, WingEvent } from '../../sim/wing/state';
import { WINGMAN_GUESTS } from '../../text/wing/guests';
import { WINGMAN_TEXT } from '../../text/wing/lines';
import { STANCE_NEWS } from '../../text/wing/phrases';
import type { CampaignOutputs } from '../system-presentation';
import { HABIT_COLOURS } from './colours';

/** The habits that end in a blow. */
const BLOWS: ReadonlySet<WingmanId> = new Set(['odo', 'sable', 'glim']);
/** A wingman speaks of growing at these levels only. */
const LEVELS_REMARKED_ON: ReadonlySet<number> = new Set([2, 5, 8]);

function remarkOf({ world, pilot }: CampaignState, id: WingmanId, subject: RemarkSubject): string | undefined {
  const { order, kills, worlds } = WINGMAN_TEXT[id];
  return { order, kill: kills[pilot.tally.kills % kills.length], world: worlds[world] }[subject]?.();
}

function presentWingman(
  event: Extract<WingEvent, { id: WingmanId }>,
  outputs: CampaignOutputs,
  campaign: CampaignState,
): void {
  const { toasts, effects, audio } = outputs;
  const { id } = event;
  const [speaker, lines, colour] = [WINGMAN_GUESTS[id], WINGMAN_TEXT[id], HABIT_COLOURS[id]];
  const name = speaker.name();
  switch (event.kind) {
    case 'joined': {
      const flies = campaign.wing.chosen.includes(id);
      toasts.push({
        title: flies ? t('{name} joins your wing', { name }) : t('{name} waits for you at the station', { name }),
      });
      outputs.say({ speaker, text: lines.joined() });
      return audio.play(WING_SOUNDS.joined);
    }
    case 'chosen':
      return audio.play(WING_SOUNDS.chosen);
    case 'grown':
      toasts.push({ title: t('{name} reaches level {level}', { name, level: event.level }) });
      if (LEVELS_REMARKED_ON.has(event.level)) outputs.say({ speaker, text: lines.grown() }, { passing: true });
      return audio.play(WING_SOUNDS.grown);
    case 'remark': {
      const text = remarkOf(campaign, id, event.subject);
      return text === undefined ? undefined : outputs.say({ speaker, text }, { passing: event.subject !== 'world' });
    }
    case 'arrived':
    case 'left':
      return halo(effects, event, 60, PALETTE.friend);
    case 'beaten':
      toasts.push({ title: t('{name} is towed home', { name }), danger: true });
      outputs.say({ speaker, text: lines.beaten() }, { passing: true });
      flash(effects, event, 80, PALETTE.fire);
      smoke(effects, event, PALETTE.dust, { count: 6, size: 40, speed: 120, seconds: 1.4 });
      fragments(effects, event, PALETTE.white, { count: 5, size: 6, speed: 300, seconds: 1 });
      return audio.play(WING_SOUNDS.beaten);
    case 'stoppedShot':
      glows(effects, event, colour, { count: 5, size: 8, speed: 140, seconds: 0.4 });
      return audio.play(WING_SOUNDS.stoppedShot);
    case 'habit':
      rings(effects, event, colour, { count: 1, size: BLOWS.has(id) ? 110 : 55, seconds: 0.4 });
      if (BLOWS.has(id)) sparks(effects, event, colour, { count: 18, size: 3.4, speed: 620, seconds: 0.5 });
      return audio.play(HABIT_SOUNDS[id]);
  }
}

export function presentWingEvent(event: WingEvent, outputs: CampaignOutputs, campaign: CampaignState): void {
  const { toasts, audio } = outputs;
  if (event.kind === 'stoodDown') toasts.push({ title: t('Your wing sits this one out'), subject: 'wing' });
  else if (event.kind === 'stance') {
    toasts.push({ title: STANCE_NEWS[event.stance](), subject: 'wing' });
    audio.play(STANCE_SOUNDS[event.stance]);
  } else presentWingman(event, outputs, campaign);
}
