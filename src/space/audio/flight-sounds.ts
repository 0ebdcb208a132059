// Plays the sound of each flight event, panned and faded by its position.

import { SOUNDS, type SoundName } from '@assets/sounds/effects';
import type { Sound } from '@assets/sounds/sound';
import { clamp, inverseLerp } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { distance } from '@/engine/sim/vector';
import type { FlightEvent } from '../sim/events';
import { shipSheddingAt } from '../shed-plates';
import { isSwarmEvent } from '../swarm-events';
import { raiderHull } from '../sim/flight-context';
import type { FlightScene } from '../sim/scene';
import { isShip } from '../sim/body-kinds';
import type { ShotKind } from '../sim/state';
import { lookOf, type WeaponLooks } from '../view/weapon-look';
import type { AudioEngine } from '@/engine/audio/audio-engine';

const EARSHOT_METRES = 900;
/** A flagship's entrance is seen from beyond earshot. */
const HEARD_ANYWHERE: readonly (SoundName | undefined)[] = ['rift', 'horn'];
const SAME_WARP_METRES = 20;
const PAN_METRES = 420;
const TURBO_THRUST = 1.15;
/** Pickups in quick succession climb this scale. */
const PICKUP_STREAK_SEMITONES = [0, 2, 4, 7, 9, 12];
const PICKUP_STREAK_TICKS = seconds(0.6);
const SWARM_SOUND_TICKS = 6;

const SOUND_BY_EVENT: Partial<Record<FlightEvent['type'], SoundName>> = {
  bump: 'bump',
  warp: 'warp',
  tell: 'tell',
  repair: 'repair',
  refused: 'refused',
  charged: 'charged',
  aimed: 'aim',
  opened: 'opened',
  enraged: 'horn',
  signal: 'tell',
  dash: 'dash',
  mend: 'mend',
  deflect: 'glance',
  lightning: 'crackle',
  flare: 'flare',
  rumble: 'rumble',
  fall: 'rockfall',
  sling: 'sling',
  charge: 'charge',
  shell: 'shell',
  vent: 'vent',
  blink: 'blink',
};

const SOUND_BY_SHOT: Partial<Record<ShotKind, SoundName>> = {
  scatter: 'scatter',
  ion: 'ion',
  rail: 'rail',
  lance: 'rail',
  missile: 'missile',
  beam: 'beam',
  arc: 'arc',
  mine: 'mine',
};

function soundOf(event: FlightEvent): SoundName | undefined {
  if (event.type === 'fire')
    return SOUND_BY_SHOT[event.kind] ?? (event.side === 'player' ? 'cannon' : event.heavy ? 'heavyBolt' : 'bolt');
  if (event.type === 'wave')
    return event.kind === 'blast' || event.kind === 'gap' || event.kind === 'sweep' ? undefined : event.kind;
  if (event.type === 'ring') return event.target.kind !== 'player' ? undefined : event.clean ? 'mark' : 'salvage';
  if (event.type === 'miss') return event.target.kind === 'player' ? 'markLost' : undefined;
  if (event.type === 'pickup') return event.item === 'salvage' ? 'salvage' : 'supply';
  if (event.type === 'arrive') return event.target.kind === 'flagship' ? 'horn' : 'arrive';
  if (event.type === 'shieldDown') return event.target.kind === 'player' ? 'alarm' : 'shieldHit';
  if (event.type === 'kill') {
    const { kind } = event.target;
    if (!isShip(event.target)) return kind === 'ice' ? 'iceBurst' : 'shatter';
    return kind === 'player' || kind === 'flagship' ? 'greatExplosion' : 'explosion';
  }
  if (event.type !== 'hit') return SOUND_BY_EVENT[event.type];
  if (event.target.kind === 'player') return event.landed === 'shield' ? 'shieldHit' : 'hullHit';
  return event.landed === 'hull' ? 'hit' : 'glance';
}

/** What is heard on top of an event's own sound. */
function secondSoundOf(
  event: FlightEvent,
  { flight, rules }: Pick<FlightScene, 'flight' | 'rules'>,
): SoundName | undefined {
  if (event.type === 'kill') return event.target.kind === 'flagship' ? 'sinking' : undefined;
  if (event.type !== 'warp') return shipSheddingAt(event) && 'shedding';
  const warp = flight.warps.find(
    (one) => distance(one, event) < SAME_WARP_METRES && raiderHull(rules, one.model).phases,
  );
  return warp && 'rift';
}

export class FlightSounds {
  private pickupStreak = { length: 0, tick: 0 };
  private readonly swarmSoundTicks = { kill: -Infinity, pickup: -Infinity };
  private turbo = false;

  constructor(
    private readonly audio: AudioEngine,
    private readonly looks?: WeaponLooks,
  ) {}

  tick({ flight, rules }: FlightScene, events: readonly FlightEvent[]): void {
    const { player, tick } = flight;
    const thrust = player.hull > 0 ? player.thrust : 0;
    if (thrust > TURBO_THRUST && !this.turbo) this.audio.play(SOUNDS.turbo);
    this.turbo = thrust > TURBO_THRUST;
    this.audio.setThrust(thrust);
    for (const event of events) {
      const pan = clamp((event.x - player.x) / PAN_METRES, -0.8, 0.8);
      const nearness = inverseLerp(distance(event, player), EARSHOT_METRES, 200);
      const own = isSwarmEvent(rules, event) ? this.swarmSoundOf(event, tick) : this.ownSoundOf(event);
      if (own && nearness > 0) this.audio.play(own, { pan, gain: nearness });
      if (own !== undefined) continue;
      for (const name of [soundOf(event), secondSoundOf(event, { flight, rules })]) {
        const gain = HEARD_ANYWHERE.includes(name) ? 1 : nearness;
        if (name && gain > 0)
          this.audio.play(SOUNDS[name], { pan, gain, pitch: name === 'salvage' ? this.nextPickupPitch(tick) : 1 });
      }
    }
  }

  /** Of a crowd, only deaths and scrap are heard, and of each only one in a few ticks. */
  private swarmSoundOf({ type }: FlightEvent, tick: number): Sound | null {
    if ((type !== 'kill' && type !== 'pickup') || Math.abs(tick - this.swarmSoundTicks[type]) < SWARM_SOUND_TICKS)
      return null;
    this.swarmSoundTicks[type] = tick;
    return type === 'kill' ? SOUNDS.pop : SOUNDS.scrap;
  }

  /** The sound that a game's look gives an event, if it gives one. */
  private ownSoundOf(event: FlightEvent): Sound | null | undefined {
    if (event.type !== 'fire' && event.type !== 'wave') return undefined;
    const look = lookOf(this.looks, event);
    return event.type === 'wave' && look?.waveSound !== undefined ? look.waveSound : look?.sound;
  }

  private nextPickupPitch(tick: number): number {
    const length = tick - this.pickupStreak.tick < PICKUP_STREAK_TICKS ? this.pickupStreak.length + 1 : 0;
    this.pickupStreak = { length, tick };
    return 2 ** ((PICKUP_STREAK_SEMITONES[length % PICKUP_STREAK_SEMITONES.length] ?? 0) / 12);
  }
}
