// Flies a find or a side event from what it shows: its cue, its marks, and the props that look harmful.

import { distance, toward } from '@/engine/sim/vector';
import { quantiseStick } from '@/space/sim/command';
import { speedOf } from '@/space/sim/motion';
import { createMarker } from '@/space/sim/scene';
import type { CampaignCommand, Order } from '../sim/command';
import { KEY_DEEDS, type Cue } from '../sim/discovery/script';
import { whyRefused } from '../sim/orders';
import { campaignScene, type CampaignScene } from '../sim/scene';
import type { CampaignState } from '../sim/state';
import { jobPilot } from './job-pilot';

const CREEP_THROTTLE = 0.4;
const PRESS_INTERVAL_TICKS = 30;
/** A bot under turbo flies straight at its cue from this near. */
const DASH_METRES = 420;

/** The scene as if the cue were a job's step. A cue on its own target leaves the bot to choose where to fight from. */
function asJobScene(scene: CampaignScene): CampaignScene {
  const { cue, props = [] } = scene.encounter ?? {};
  const target = [...scene.flight.raiders, ...scene.flight.rocks].find(({ id }) => id === cue?.targetId);
  const spots = cue && !(target && distance(target, cue) < 1) ? [createMarker('spot', cue, cue.radius)] : [];
  const dangers = props.filter(({ harmful }) => harmful).map((prop) => createMarker('searchlight', prop, prop.radius));
  const sheltering = scene.step.status === 'flare' && (!cue || cue.deed === 'shoot' || !cue.share);
  return {
    ...scene,
    marks: [...spots, ...scene.marks, ...dangers],
    step: sheltering
      ? scene.step
      : { kind: 'explore', instruction: 'holdStill', status: null, place: cue, targetId: target?.id },
    mission: { target: target ?? cue ?? null, goals: [], nextAction: 'aim' },
  };
}

/** `choice` picks among the options that can be taken. */
export function encounterPilot(
  skill: 'novice' | 'expert',
  seed: number,
  choice = seed,
): (campaign: CampaignState) => CampaignCommand {
  const fly = jobPilot(skill, seed);

  function orderAt(campaign: CampaignState, { deed, options }: Cue): Order | null {
    if (campaign.flight.tick % PRESS_INTERVAL_TICKS > 0) return null;
    if (deed === 'mine') return campaign.visit.mining ? null : { type: 'drones' };
    if (!options) return KEY_DEEDS.some((keyed) => keyed === deed) ? { type: 'dock' } : null;
    const open = options
      .map(({ id }): Order => ({ type: 'discovery', action: 'choose', option: id }))
      .filter((order) => !whyRefused(campaign, order));
    return open[choice % open.length] ?? null;
  }

  return (campaign) => {
    const scene = campaignScene(campaign);
    const jobScene = asJobScene(scene);
    const { player } = scene.flight;
    const cue = scene.encounter?.cue;
    const command: CampaignCommand = { ...fly(() => jobScene), next: false, order: null };
    if (!cue || jobScene.step.kind === 'wait') return command;
    const away = distance(player, cue);
    const there = away <= cue.radius;
    if (cue.deed === 'dash' && away < DASH_METRES)
      return { ...command, ...quantiseStick(toward(player, cue)), turbo: true, brake: false };
    if (cue.deed === 'creep')
      return {
        ...command,
        x: Math.round(command.x * CREEP_THROTTLE),
        y: Math.round(command.y * CREEP_THROTTLE),
        turbo: false,
      };
    if (cue.deed === 'read' || (cue.deed === 'stop' && away < cue.radius * 0.7 && speedOf(player) > 0))
      return { ...command, x: 0, y: 0, turbo: false, brake: true };
    if (cue.deed === 'pulse') return { ...command, pulse: there && scene.flight.kit.pulseCharge >= 1 };
    return { ...command, order: there ? orderAt(campaign, cue) : null };
  };
}
