// What the flight's HUD shows, as signals. Those that change often are bound straight to a text node or an
// attribute, so a frame renders no component.

import { batch, computed, signal, type Signal } from '@preact/signals';
import { formatCount } from '@/engine/i18n/numbers';
import { bearing, distance, type Point } from '@/engine/sim/vector';
import { isHullCritical } from '../sim/damage';
import { flagshipOf } from '../sim/flagship/core';
import { raiderHull } from '../sim/flight-context';
import { whyGadgetUnavailable } from '../sim/gadgets';
import { standingsOf } from '../sim/race-state';
import type { Mission, FlightScene } from '../sim/scene';
import { SUPPLIES, type FlightState, type PlayerShip, type Supply } from '../sim/state';
import { formatDistance } from '@/engine/i18n/format';
import { minimapPathsOf, type MinimapPaths } from './minimap-paths';
import { toastText, ToastQueue } from '@/engine/ui/toast-queue';

const NEAR_METRES = 420;

export type MeteredAction = Supply | 'pulse' | 'turbo';
const METERED_ACTIONS: readonly MeteredAction[] = [...SUPPLIES, 'pulse', 'turbo'];

function shareStyle(share: number): string {
  return `--share:${Math.ceil(share * 100) / 100}`;
}

function perMeteredAction<T>(make: () => T): Record<MeteredAction, T> {
  return { repair: make(), emp: make(), stasis: make(), pulse: make(), turbo: make() };
}

export class FlightHudStore {
  readonly toasts = new ToastQueue();
  readonly hull = { figure: signal(0), bar: signal(''), critical: signal(false) };
  readonly shield = { figure: signal(0), bar: signal('') };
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
    deed: signal<Mission['deed']>('aim'),
  };
  readonly details = { open: signal(false), place: signal(''), next: signal(''), track: signal<Mission['track']>([]) };
  readonly flagship = { name: signal(''), bar: signal(''), open: signal(false) };
  readonly toastLines = { news: signal(''), danger: signal(false), banner: signal('') };
  readonly buttons = perMeteredAction(() => ({ ready: signal(false), stock: signal(0), ring: signal('') }));
  readonly standings = signal<readonly { name: string; rings: number; mine: boolean }[]>([]);
  readonly minimapPaths: Signal<MinimapPaths | null> = signal(null);
  /** The minimap's place on the screen, once it has one, and whether a raider is under it. */
  readonly minimap: { element: HTMLElement | null; covering: Signal<boolean> } = {
    element: null,
    covering: signal(false),
  };
  /** Hints show until the player has done what they teach. */
  readonly learnt = { steering: signal(false), pulse: signal(false), autopilot: signal(false), brake: signal(true) };

  /** What a player acts on. It changes only when something has happened. */
  update(scene: FlightScene): void {
    batch(() => {
      this.updateShip(scene.flight);
      this.updateButtons(scene.flight);
      this.updateMission(scene);
      this.updateFlagship(scene);
      const { current, banner } = this.toasts;
      this.toastLines.news.value = current ? toastText(current) : '';
      this.toastLines.danger.value = current?.danger ?? false;
      this.toastLines.banner.value = banner ?? '';
    });
  }

  /** What is always creeping, and can do with being shown less often. */
  updateSlowValues(scene: FlightScene, toScreen: (point: Point) => Point): void {
    const { player, kit } = scene.flight;
    const { target } = scene.mission;
    batch(() => {
      this.updateMinimap(scene, toScreen);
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

  private updateShip({ player }: FlightState): void {
    this.hull.figure.value = Math.ceil(player.hull);
    this.hull.bar.value = shareStyle(player.hull / player.maxHull);
    this.hull.critical.value = isHullCritical(player);
    if (Math.ceil(player.shield) < this.shield.figure.value) this.updateShield(player);
  }

  private updateShield({ shield, maxShield }: PlayerShip): void {
    this.shield.figure.value = Math.ceil(shield);
    this.shield.bar.value = shareStyle(shield / maxShield);
  }

  private updateButtons(flight: FlightState): void {
    for (const name of METERED_ACTIONS) this.buttons[name].ready.value = whyGadgetUnavailable(flight, name) === null;
    for (const name of SUPPLIES) this.buttons[name].stock.value = flight.kit.supplies[name];
  }

  private updateMission({ flight: { player, raiders }, mission }: FlightScene): void {
    const { missionCard, details } = this;
    const { track } = mission;
    missionCard.step.value = mission.step;
    missionCard.deed.value = mission.deed;
    missionCard.word.value = mission.word;
    missionCard.near.value = raiders.some((raider) => distance(raider, player) < NEAR_METRES);
    details.place.value = mission.details;
    details.next.value = mission.next;
    if (JSON.stringify(track) !== JSON.stringify(details.track.value)) details.track.value = track;
  }

  private updateFlagship({ flight, rules }: FlightScene): void {
    const flagship = flagshipOf(flight);
    this.flagship.name.value = flagship ? raiderHull(rules, flagship.model).name : '';
    this.flagship.bar.value = flagship ? shareStyle(flagship.hull / flagship.maxHull) : '';
    this.flagship.open.value = (flight.duel?.openTicks ?? 0) > 0;
  }

  private updateStandings({ flight, racing }: FlightScene): void {
    const racers = racing?.race ? standingsOf(flight, racing.race, racing.rings) : [];
    const rows = racers.map(({ name, splits, rival }) => ({ name, rings: splits.length, mine: !rival }));
    if (JSON.stringify(rows) !== JSON.stringify(this.standings.value)) this.standings.value = rows;
  }

  private updateMinimap(scene: FlightScene, toScreen: (point: Point) => Point): void {
    const { raiders } = scene.flight;
    const box = this.minimap.element?.getBoundingClientRect();
    const middle = box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    this.minimap.covering.value =
      !!middle && raiders.some((raider) => distance(toScreen(raider), middle) < box.width * 0.7);
    this.minimapPaths.value = minimapPathsOf(scene);
    this.updateStandings(scene);
  }
}
