import type { FORTUNE_CARDS } from '../../content/cards/fortune';
import { pickDistinct, roll } from '@/engine/sim/dice';
import { dropItem } from '@/space/sim/pickups';
import { comboOf } from '../scoring';
import { diceFor, type ArcadeState } from '../state';
import { raiderKilledIn, cardBlast, type CardEffects } from './card-effect';
import { availableCards } from '../card-pool';

const POWDER_KEG = { radii: 6, damage: 26 };

function rollLoadedDice(run: ArcadeState): number {
  return Math.round(roll(diceFor(run, 'luck'), 8, 17)) / 10;
}

export const FORTUNE_EFFECTS: CardEffects<keyof typeof FORTUNE_CARDS> = {
  scrapShield: {
    react({ run }, event) {
      const { player } = run.flight;
      if (event.type === 'pickup' && event.item === 'salvage')
        player.shield = Math.min(player.maxShield, player.shield + 2);
    },
  },
  powderKeg: {
    react(context, event) {
      const raider = raiderKilledIn(event);
      if (raider?.kind === 'raider') cardBlast(context, raider, raider.radius * POWDER_KEG.radii, POWDER_KEG.damage);
    },
  },
  quartermaster: {
    wave({ run }) {
      if (run.wave === 'flagship') dropItem(run.flight, run.flight.player, 'emp', 1);
    },
  },
  hotStreak: { power: ({ run }) => 0.8 + 0.1 * comboOf(run.streak) },
  loadedDice: {
    wave({ run, events }) {
      run.luck = rollLoadedDice(run);
      events.push({ type: 'diceRolled', power: run.luck });
    },
    power: ({ run }) => run.luck,
  },
  coinToss: {
    taken({ run, events }) {
      const dice = diceFor(run, 'luck');
      // The first roll is the one that Loaded Dice showed for this wave, which would give the toss away.
      roll(dice);
      if (roll(dice) < 0.5) {
        run.flight.kit.salvage = Math.floor(run.flight.kit.salvage / 2);
        events.push({ type: 'tails' });
        return;
      }
      const won = pickDistinct(dice, availableCards(run), 2);
      run.cards.push(...won);
      for (const card of won) events.push({ type: 'heads', card });
    },
  },
};
