// What the flight's HUD shows, as signals. Those that change often are bound straight to a text node or an
// attribute, so a frame renders no component.

import { batch, computed, signal, type Signal } from '@preact/signals';
import { formatCount } from '../../core/counts';
import { bearing, distance, type Point } from '../../core/vector';
import { isCritical } from '../../flight/damage';
import { flagshipOf } from '../../flight/flagship/core';
import { raiderHull } from '../../flight/flight';
import { whyNot } from '../../flight/kit';
import { standingsOf } from '../../flight/racing';
import type { Mission, Scene } from '../../flight/scene';
import { SUPPLIES, type FlightState, type PlayerShip, type Supply } from '../../flight/state';
import { formatDistance } from '../format';
import { chartOf, type Chart } from './blips';
import { lineOf, News } from './news';

const NEAR_METRES = 420;

export type Gauged = Supply | 'pulse' | 'turbo';
const GAUGED: readonly Gauged[] = [...SUPPLIES, 'pulse', 'turbo'];

function gauge(share: number): string {
  return `--share:${Math.ceil(share * 100) / 100}`;
}

function each<T>(make: () => T): Record<Gauged, T> {
  return { repair: make(), emp: make(), stasis: make(), pulse: make(), turbo: make() };
}

export class Readings {
  readonly news = new News();
  readonly hull = { figure: signal(0), bar: signal(''), critical: signal(false) };
  readonly shield = { figure: signal(0), bar: signal('') };
  private readonly counts = { salvage: signal(0), score: signal(0) };
  readonly purse = {
    salvage: computed(() => formatCount(this.counts.salvage.value)),
    score: computed(() => formatCount(this.counts.score.value)),
    combo: signal(''),
  };
  readonly card = {
    step: signal(''),
    word: signal(''),
    distance: signal(''),
    arrow: signal(''),
    near: signal(false),
    deed: signal<Mission['deed']>('aim'),
  };
  readonly details = { open: signal(false), place: signal(''), next: signal(''), track: signal<Mission['track']>([]) };
  readonly flagship = { name: signal(''), bar: signal(''), open: signal(false) };
  readonly lines = { news: signal(''), danger: signal(false), banner: signal('') };
  readonly buttons = each(() => ({ ready: signal(false), stock: signal(0), ring: signal('') }));
  readonly standings = signal<readonly { name: string; rings: number; mine: boolean }[]>([]);
  readonly chart: Signal<Chart | null> = signal(null);
  /** The minimap's place on the screen, once it has one, and whether a raider is under it. */
  readonly minimap: { element: HTMLElement | null; covering: Signal<boolean> } = {
    element: null,
    covering: signal(false),
  };
  /** Hints show until the player has done what they teach. */
  readonly learnt = { steering: signal(false), pulse: signal(false), autopilot: signal(false), brake: signal(true) };

  /** What a player acts on. It changes only when something has happened. */
  show(scene: Scene): void {
    batch(() => {
      this.showShip(scene.flight);
      this.showButtons(scene.flight);
      this.showMission(scene);
      this.showFlagship(scene);
      const { current, banner } = this.news;
      this.lines.news.value = current ? lineOf(current) : '';
      this.lines.danger.value = current?.danger ?? false;
      this.lines.banner.value = banner ?? '';
    });
  }

  /** What is always creeping, and can do with being shown less often. */
  showDrift(scene: Scene, toScreen: (point: Point) => Point): void {
    const { player, kit } = scene.flight;
    const { target } = scene.mission;
    batch(() => {
      this.showChart(scene, toScreen);
      this.showShield(player);
      this.counts.salvage.value = kit.salvage;
      this.counts.score.value = scene.score;
      this.purse.combo.value = scene.combo > 1 ? `×${scene.combo}` : '';
      this.buttons.pulse.ring.value = gauge(kit.pulseCharge);
      this.buttons.turbo.ring.value = gauge(kit.turboFuel);
      this.card.distance.value = target ? formatDistance(distance(player, target)) : '';
      this.card.arrow.value = target ? `rotate:${(-bearing(player, target)).toFixed(1)}rad` : 'display:none';
    });
  }

  private showShip({ player }: FlightState): void {
    this.hull.figure.value = Math.ceil(player.hull);
    this.hull.bar.value = gauge(player.hull / player.maxHull);
    this.hull.critical.value = isCritical(player);
    if (Math.ceil(player.shield) < this.shield.figure.value) this.showShield(player);
  }

  private showShield({ shield, maxShield }: PlayerShip): void {
    this.shield.figure.value = Math.ceil(shield);
    this.shield.bar.value = gauge(shield / maxShield);
  }

  private showButtons(flight: FlightState): void {
    for (const name of GAUGED) this.buttons[name].ready.value = whyNot(flight, name) === null;
    for (const name of SUPPLIES) this.buttons[name].stock.value = flight.kit.supplies[name];
  }

  private showMission({ flight: { player, raiders }, mission }: Scene): void {
    const { card, details } = this;
    const { track } = mission;
    card.step.value = mission.step;
    card.deed.value = mission.deed;
    card.word.value = mission.word;
    card.near.value = raiders.some((raider) => distance(raider, player) < NEAR_METRES);
    details.place.value = mission.details;
    details.next.value = mission.next;
    if (JSON.stringify(track) !== JSON.stringify(details.track.value)) details.track.value = track;
  }

  private showFlagship({ flight, rules }: Scene): void {
    const flagship = flagshipOf(flight);
    this.flagship.name.value = flagship ? raiderHull(rules, flagship.model).name : '';
    this.flagship.bar.value = flagship ? gauge(flagship.hull / flagship.maxHull) : '';
    this.flagship.open.value = (flight.duel?.openTicks ?? 0) > 0;
  }

  private showStandings({ flight, racing }: Scene): void {
    const racers = racing?.race ? standingsOf(flight, racing.race, racing.rings) : [];
    const rows = racers.map(({ name, splits, rival }) => ({ name, rings: splits.length, mine: !rival }));
    if (JSON.stringify(rows) !== JSON.stringify(this.standings.value)) this.standings.value = rows;
  }

  private showChart(scene: Scene, toScreen: (point: Point) => Point): void {
    const { raiders } = scene.flight;
    const box = this.minimap.element?.getBoundingClientRect();
    const middle = box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    this.minimap.covering.value =
      !!middle && raiders.some((raider) => distance(toScreen(raider), middle) < box.width * 0.7);
    this.chart.value = chartOf(scene);
    this.showStandings(scene);
  }
}
