// What the flight's HUD shows, as signals. Those that change often are bound straight to a text node or an
// attribute, so a frame renders no component.

import { batch, computed, signal, type Signal } from '@preact/signals';
import { formatCount, formatDistance } from '@/engine/i18n/format-quantities';
import { bearing, distance, type Point } from '@/engine/sim/vector';
import { isHullCritical } from '../sim/damage';
import { flagshipOf } from '../sim/flagship/core';
import { flareWarningSeconds, isShaded, secondsToFlare } from '../sim/features/flares';
import { SHIELD_BLOCKING_DOSE } from '../sim/features/radiation';
import { whyGadgetUnavailable } from '../sim/gadgets';
import { standingsOf } from '../sim/race-state';
import type { Mission, FlightScene } from '../sim/scene';
import { SUPPLIES, type FlightState, type PlayerShip, type Supply } from '../sim/state';
import { ButtonRoster } from './button-roster';
import { FLIGHT_BUTTONS, isUseful } from './useful-actions';
import { minimapPathsOf, type MinimapPaths } from './minimap-paths';
import { toastText, ToastQueue } from '@/engine/ui/toast-queue';
import { PILOT_NAMES } from '../text/racers';
import { createRef } from 'preact';
import { t } from '@/engine/i18n/messages';
import type { MissionText } from '../text/mission';
import { withoutSwarmers } from '../sim/flight-context';
import { raiderName } from '../text/raiders';

const NEAR_METRES = 420;

export type MeteredAction = Supply | 'pulse' | 'turbo';
const METERED_ACTIONS: readonly MeteredAction[] = [...SUPPLIES, 'pulse', 'turbo'];

function shareStyle(share: number): string {
  return `--share:${Math.ceil(share * 100) / 100}`;
}

/** Keeps an equal list, so that its component does not render again. */
function setIfDifferent<T>(list: Signal<T>, value: T): void {
  if (JSON.stringify(value) !== JSON.stringify(list.value)) list.value = value;
}

function perMeteredAction<T>(make: () => T): Record<MeteredAction, T> {
  return { repair: make(), emp: make(), stasis: make(), pulse: make(), turbo: make() };
}

export class FlightHudStore {
  readonly toasts = new ToastQueue();
  readonly hull = { amount: signal(0), bar: signal(''), critical: signal(false) };
  readonly shield = { amount: signal(0), bar: signal('') };
  private readonly counts = { salvage: signal(0), score: signal(0) };
  readonly totals = {
    salvage: computed(() => formatCount(this.counts.salvage.value)),
    score: computed(() => formatCount(this.counts.score.value)),
    combo: signal(''),
  };
  readonly missionCard = {
    step: signal(''),
    word: signal(''),
    distance: signal(''),
    arrow: signal(''),
    near: signal(false),
    nextAction: signal<Mission['nextAction']>('aim'),
    nextWord: signal(''),
  };
  readonly details = {
    open: signal(false),
    heading: signal(''),
    next: signal(''),
    track: signal<MissionText['track']>([]),
  };
  readonly flagship = { name: signal(''), bar: signal(''), open: signal(false) };
  readonly hazardGauge = { kind: signal(''), label: signal(''), bar: signal('') };
  readonly toastLines = { toast: signal(''), danger: signal(false), banner: signal('') };
  readonly buttons = perMeteredAction(() => ({ ready: signal(false), count: signal(0), ring: signal('') }));
  readonly roster = new ButtonRoster();
  /** A game's own hint for a new pilot. Introductions wait for it. */
  readonly advice = signal('');
  readonly standings = signal<readonly { name: string; rings: number; mine: boolean }[]>([]);
  readonly minimapPaths: Signal<MinimapPaths | null> = signal(null);
  readonly minimapRef = createRef<HTMLDivElement>();
  readonly minimapCoversRaider = signal(false);
  /** Hints show until the player has done what they teach. */
  readonly learnt = { steering: signal(false), pulse: signal(false), autopilot: signal(false), brake: signal(true) };

  /** Updates what the player acts on. These values change only when something has happened. */
  update(scene: FlightScene, mission: MissionText): void {
    batch(() => {
      this.updateShip(scene.flight);
      this.updateRoster(scene);
      this.updateMission(scene, mission);
      this.updateFlagship(scene.flight);
      this.updateHazardGauge(scene);
      const { current, banner } = this.toasts;
      this.toastLines.toast.value = current ? toastText(current) : '';
      this.toastLines.danger.value = current?.danger ?? false;
      this.toastLines.banner.value = banner ?? '';
    });
  }

  /** Updates the values that change all the time, and so are shown less often. */
  updateSlowValues(scene: FlightScene, toScreen: (point: Point) => Point): void {
    const { player, kit } = scene.flight;
    const { target } = scene.mission;
    batch(() => {
      this.updateMinimap(scene, toScreen);
      this.updateStandings(scene);
      this.updateShield(player);
      this.counts.salvage.value = kit.salvage;
      this.counts.score.value = scene.score;
      this.totals.combo.value = scene.combo > 1 ? `×${scene.combo}` : '';
      this.buttons.pulse.ring.value = shareStyle(kit.pulseCharge);
      this.buttons.turbo.ring.value = shareStyle(kit.turboFuel);
      this.missionCard.distance.value = target ? formatDistance(distance(player, target)) : '';
      this.missionCard.arrow.value = target ? `rotate:${(-bearing(player, target)).toFixed(1)}rad` : 'display:none';
    });
  }

  private updateShip(flight: FlightState): void {
    const { player } = flight;
    this.hull.amount.value = Math.ceil(player.hull);
    this.hull.bar.value = shareStyle(player.hull / player.maxHull);
    this.hull.critical.value = isHullCritical(player);
    if (Math.ceil(player.shield) < this.shield.amount.value) this.updateShield(player);
    for (const name of METERED_ACTIONS) this.buttons[name].ready.value = whyGadgetUnavailable(flight, name) === null;
    for (const name of SUPPLIES) this.buttons[name].count.value = flight.kit.supplies[name];
  }

  private updateRoster(scene: FlightScene): void {
    const { roster, learnt, buttons } = this;
    const asksForBrake = !learnt.brake.value;
    for (const name of FLIGHT_BUTTONS) roster.note(name, isUseful(scene, name) || (name === 'brake' && asksForBrake));
    const asksForPulse = !learnt.pulse.value && buttons.pulse.ready.value;
    if (asksForPulse) roster.unmet.delete('pulse');
    roster.introduce(this.advice.value !== '' || !learnt.steering.value || asksForBrake || asksForPulse);
  }

  private updateShield({ shield, maxShield }: PlayerShip): void {
    this.shield.amount.value = Math.ceil(shield);
    this.shield.bar.value = shareStyle(shield / maxShield);
  }

  private updateMission({ flight: { player, raiders }, rules, mission }: FlightScene, text: MissionText): void {
    const { missionCard, details } = this;
    missionCard.step.value = text.step;
    missionCard.nextAction.value = mission.nextAction;
    missionCard.nextWord.value = text.nextWord;
    missionCard.word.value = text.word;
    missionCard.near.value = withoutSwarmers(rules, raiders).some((raider) => distance(raider, player) < NEAR_METRES);
    details.heading.value = text.details;
    details.next.value = text.next;
    setIfDifferent(details.track, text.track);
  }

  private updateFlagship(flight: FlightState): void {
    const flagship = flagshipOf(flight);
    this.flagship.name.value = flagship ? raiderName(flagship.model) : '';
    this.flagship.bar.value = flagship ? shareStyle(flagship.hull / flagship.maxHull) : '';
    this.flagship.open.value = (flight.duel?.openTicks ?? 0) > 0;
  }

  /** A coming flare takes the gauge before a dose of radiation does. */
  private updateHazardGauge({ hazards, flight }: FlightScene): void {
    const { kind, label, bar } = this.hazardGauge;
    const { dose } = flight.kit;
    const wait = secondsToFlare(hazards, flight);
    const flare = wait < flareWarningSeconds(hazards);
    const high = dose > SHIELD_BLOCKING_DOSE;
    const flareKind = flare && isShaded(hazards, flight, flight.player) ? 'shaded' : 'flare';
    kind.value = flare ? flareKind : high ? 'sick' : dose > 0 ? 'dose' : '';
    label.value = flare ? t('Flare {seconds}', { seconds: Math.ceil(wait) }) : high ? t('Dose high') : t('Dose');
    bar.value = `--share:${(flare ? wait / flareWarningSeconds(hazards) : dose).toFixed(2)}`;
  }

  private updateStandings({ flight, racing }: FlightScene): void {
    const racers = racing?.race ? standingsOf(flight, racing.race, racing.rings) : [];
    const rows = racers.map(({ pilot, splits, rival }) => ({
      name: PILOT_NAMES[pilot](),
      rings: splits.length,
      mine: !rival,
    }));
    setIfDifferent(this.standings, rows);
  }

  private updateMinimap(scene: FlightScene, toScreen: (point: Point) => Point): void {
    const { raiders } = scene.flight;
    const box = raiders.length > 0 ? this.minimapRef.current?.getBoundingClientRect() : undefined;
    const middle = box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    this.minimapCoversRaider.value =
      !!middle && raiders.some((raider) => distance(toScreen(raider), middle) < box.width * 0.7);
    this.minimapPaths.value = minimapPathsOf(scene);
  }
}
