// An empty sky in which the outlaws' guns and the local wares do all that they do in a campaign.

import { newStations, newStationVisit } from '@/games/campaign/sim/stations/state';
import { stepStations, withStationsConfig } from '@/games/campaign/sim/stations/step';
import { NO_COMMAND } from '@/space/sim/command';
import { stepFlight } from '@/space/sim/step';
import { outfittedScenario } from '../scenario';

/** `things` are placed as in a flight's scenario, and the ship faces east. */
export function firingRange(things, { gun, wares = {}, world = 1, seed = 1 } = {}) {
  const sky = outfittedScenario(things, { owned: gun ? { [gun]: 1 } : {}, world, seed });
  const { state, rules, player } = sky;
  const visit = { docked: false, stations: newStationVisit() };
  const campaign = { ruleset: 'second', world, flight: state, visit, stations: { ...newStations(), wares } };
  const log = [];
  player.heading = 0;

  function fly(command = {}, ticks = 1) {
    for (let tick = 0; tick < ticks; tick++) {
      const flight = stepFlight(
        state,
        { ...NO_COMMAND, ...command },
        withStationsConfig(campaign, { rules, features: [] }),
      );
      const events = [];
      stepStations({ campaign, flight, events });
      log.push(...flight.events, ...events);
    }
  }

  const events = (type, target) => log.filter((event) => event.type === type && (!target || event.target === target));
  const effects = (effect) => log.filter((event) => event.effect === effect);
  return { ...sky, campaign, visit: visit.stations, fly, events, effects };
}
