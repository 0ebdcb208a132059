// The toasts, banners and sounds for a run's events, and the advice after a loss.

import type { SoundName } from '@assets/sounds/effects';
import { FLAGSHIPS } from '@/space/content/flagships';
import { worldAt, type World } from '@/space/content/worlds';
import type { FlagshipWeakness } from '@/space/sim/rules';
import type { DamageCause } from '@/space/sim/state';
import type { ArcadeEvent, ArcadeState, RunStage } from '../sim/state';
import { taskOf } from '../sim/tasks';
import type { ToastQueue } from '@/engine/ui/toast-queue';

/** Each law in a banner's few words. The route has room for it in full. */
const LAW_BANNERS: Partial<Record<World['key'], string>> = {
  undertow: 'Currents carry ships and shots',
  dustfall: 'Their fire wears cover away',
  stormglass: 'Lightning leaps between pylons',
  obsidian: 'Your ship is heavy here',
  rime: 'Ships slide, and ice shatters',
  cinder: 'Rocks shade you from flares',
  eclipse: 'The hole bends every shot',
};

/** The mission card says what to do, so a banner says why. */
const FLAGSHIP_HINTS: Record<FlagshipWeakness, { banner: string; advice: string }> = {
  gap: { banner: 'Each of its rings has a gap', advice: 'Fly through the gap in a ring, then hit the open core.' },
  flank: { banner: 'Its shield only faces front', advice: 'Ride a current round its shield, and hit it from behind.' },
  bait: { banner: 'A crash lays its core open', advice: 'Wait in front of a rock, and dodge as it charges.' },
  arc: { banner: 'Lightning strips its shield', advice: 'Keep a fence between you, so that it flies into the arc.' },
  turrets: {
    banner: 'Its turrets hold the core shut',
    advice: 'Cross its lanes between volleys, and break each turret.',
  },
  plates: { banner: 'Ice shards break its plates', advice: 'Tap the ice beside it, and stay clear of the shards.' },
  vent: { banner: 'It must vent after a flare', advice: 'Wait out the flare in shade, then dive into its vent.' },
  rim: { banner: 'The hole tears its dome open', advice: 'Keep the hole between you, so that it cuts across the rim.' },
};

const ADVICE_BY_DEATH_CAUSE: Partial<Record<DamageCause, string>> = {
  crash: 'A crash above cruising speed costs hull. Let go of the turbo among rocks.',
  ram: 'You were rammed. Keep moving, and pulse when they crowd you.',
  lightning: 'An arc struck you. Pylons flicker first, so cross just after an arc.',
  flare: 'A flare caught you. Get into a rock’s shadow while the gauge counts down.',
  radiation: 'Radiation burnt the hull. Leave the green clouds before the dose is high.',
  hole: 'The hole took you. Keep some turbo in hand to climb out.',
  fall: 'A cliff fell on you. When one rumbles, leave its marked zone.',
};

const EVENT_SOUNDS: Partial<Record<ArcadeEvent['type'], SoundName>> = {
  nearMiss: 'nearMiss',
  card: 'card',
  bought: 'buy',
};
const STAGE_SOUNDS: Partial<Record<RunStage, SoundName>> = { tally: 'grade', won: 'victory', lost: 'defeat' };

function flagshipHintsFor(world: number): (typeof FLAGSHIP_HINTS)[FlagshipWeakness] {
  return FLAGSHIP_HINTS[FLAGSHIPS[worldAt(world).flagship].method];
}

export function soundForEvent(event: ArcadeEvent): SoundName | undefined {
  if (event.type === 'goal') return event.lost ? 'markLost' : 'mark';
  if (event.type === 'taskOver') return event.done ? 'cleared' : 'markLost';
  if (event.type !== 'stage') return EVENT_SOUNDS[event.type];
  if (event.stage === 'gather') return event.wave === 'flagship' ? 'victory' : 'cleared';
  return event.stage === 'lull' && event.wave === 'assault' ? 'jump' : STAGE_SOUNDS[event.stage];
}

/** Queues the flagship's hint, to follow the banner that names it. */
export function announceFlagshipHint(toasts: ToastQueue, { world }: ArcadeState): void {
  toasts.pushBanner(flagshipHintsFor(world).banner);
}

export function showEventMessages(toasts: ToastQueue, run: ArcadeState, event: ArcadeEvent): void {
  if (event.type === 'luck') toasts.push({ title: event.text });
  else if (event.type === 'goal' && event.lost)
    toasts.push({ title: 'Half your stones burnt', subject: 'task', danger: true });
  else if (event.type === 'taskOver' && event.done)
    toasts.push({ title: 'Task done', amount: event.points, subject: 'task' });
  else if (event.type === 'taskOver') toasts.push({ title: 'Out of time', subject: 'task', danger: true });
  if (event.type !== 'stage' || event.stage !== 'lull') return;
  const banner = { assault: LAW_BANNERS[worldAt(run.world).key], task: taskOf(run).advice, flagship: undefined }[
    event.wave
  ];
  if (banner) toasts.pushBanner(banner);
}

/** `cause` is what dealt the last blow. */
export function adviceAfterLoss({ wave, world, flight }: ArcadeState, cause: DamageCause | undefined): string {
  const duelling = wave === 'flagship';
  const remedy = cause && !(duelling && cause === 'ram') ? ADVICE_BY_DEATH_CAUSE[cause] : undefined;
  if (remedy) return remedy;
  if (flight.kit.supplies.repair > 0) return 'You still had a repair kit. Use one when the hull turns red.';
  if (duelling) return flagshipHintsFor(world).advice;
  return cause === 'blast'
    ? 'A blast caught you. Keep clear of mines, and of raiders about to blow.'
    : 'Raiders aim where you are going. Change course when they fire.';
}
