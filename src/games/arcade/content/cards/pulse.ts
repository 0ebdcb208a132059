import type { Card } from './card';

// prettier-ignore
export const PULSE_CARDS = {
  implosion: { build: 'pulse', sort: 'boon', ranks: [
    { times: { pulsePush: -0.8, pulseDamage: 1.4 }, drawsLoot: false },
    { times: { pulsePush: -0.8, pulseDamage: 1.8 }, drawsLoot: false },
    { times: { pulsePush: -0.8, pulseDamage: 2.3 }, drawsLoot: true },
  ] },
  echo: { build: 'pulse', sort: 'boon', ranks: [
    { echoes: 1, strength: 0.5 },
    { echoes: 2, strength: 0.6 },
    { echoes: 3, strength: 0.7 },
  ] },
  coldSnap: { build: 'pulse', sort: 'boon', ranks: [
    { slowSeconds: 4, shatter: null },
    { slowSeconds: 5, shatter: { reach: 90, damage: 70 } },
    { slowSeconds: 5, shatter: { reach: 140, damage: 150 } },
  ] },
  backlash: { build: 'pulse', sort: 'boon', ranks: [
    { strength: 1, reloadSeconds: 10 },
    { strength: 2, reloadSeconds: 8 },
    { strength: 3, reloadSeconds: 6 },
  ] },
  graze: { build: 'pulse', sort: 'boon', ranks: [
    { charge: 0.08, darts: 0 },
    { charge: 0.12, darts: 1 },
    { charge: 0.16, darts: 3 },
  ] },
  volley: { build: 'pulse', sort: 'boon', ranks: [
    { missiles: 5, damage: 34, range: 520 },
    { missiles: 8, damage: 60, range: 330 },
    { missiles: 12, damage: 80, range: 330 },
  ] },
  wideband: { build: 'pulse', sort: 'boon', ranks: [
    { times: { pulseReach: 1.4 }, chargePerSecond: 0 },
    { times: { pulseReach: 1.4 }, chargePerSecond: 0.03 },
    { times: { pulseReach: 1.4 }, chargePerSecond: 0.07 },
  ] },
  shortCircuit: { build: 'pulse', sort: 'trade-off', ranks: [
    { times: { pulseDamage: 2 }, arcs: 0 },
    { times: { pulseDamage: 2.75 }, arcs: 0 },
    { times: { pulseDamage: 3.5 }, arcs: 4 },
  ] },
  heartbeat: { build: 'pulse', sort: 'boon', plain: true, ranks: [
    { beats: 1, damage: 64, reach: 150, reloadSeconds: 1.8 },
    { beats: 1, damage: 125, reach: 160, reloadSeconds: 1.6 },
    { beats: 2, damage: 115, reach: 170, reloadSeconds: 1.6 },
  ] },
  tuningFork: { build: 'pulse', sort: 'boon', ranks: [
    { rings: 6, lifeSeconds: 6, damage: 90, reach: 150 },
    { rings: 10, lifeSeconds: 8, damage: 130, reach: 160 },
    { rings: 16, lifeSeconds: 8, damage: 150, reach: 170 },
  ] },
  carillon: { build: 'pulse', sort: 'evolution', evolves: { from: 'heartbeat', partner: 'wideband' }, ranks: [
    { beats: 4, damage: 190, reach: 180, reloadSeconds: 1.8 },
  ] },
  singularity: { build: 'pulse', sort: 'evolution', evolves: { from: 'implosion', partner: 'coldSnap' }, ranks: [
    { times: { pulsePush: -0.8, pulseDamage: 2.3 }, lifeSeconds: 3, damage: 70, collapseDamage: 480, reach: 165 },
  ] },
} as const satisfies Record<string, Card>;
