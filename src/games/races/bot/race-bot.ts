import { takingTurns, type BotSkill } from '@/engine/sim/bot-skill';
import type { Controller } from '@/engine/sim/game';
import { flightBot } from '@/space/bot/flight-bot';
import { racePilot } from '@/space/bot/race-pilot';
import type { FlightCommand } from '@/space/sim/command';
import { raceScene } from '../sim/scene';
import type { RaceState } from '../sim/state';

export function raceBot(skill: BotSkill, seed: number): Controller<RaceState, FlightCommand> {
  if (skill === 'idle' || skill === 'circler') return flightBot(skill, seed, raceScene);
  if (skill === 'average') return takingTurns((one) => raceBot(one, seed));
  const pilot = racePilot(skill, seed);
  return (state) => pilot(raceScene(state));
}
