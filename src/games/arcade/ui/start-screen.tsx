// The arcade's start screen: the kind of run, its level or rung, and its ship.

import { useSignal } from '@preact/signals';
import {
  BookOpen,
  CalendarDays,
  ChevronsUp,
  Layers,
  Lock,
  Palette,
  Play,
  Repeat,
  Rocket,
  Sprout,
  Timer,
  Trophy,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { useHost } from '@/engine/game/host';
import { describeSaveInLine, type GameMeta } from '@/engine/game/meta';
import { msg, t } from '@/engine/i18n/messages';
import { Button } from '@/engine/ui/button';
import { ErrorNotice } from '@/engine/ui/menu';
import { SHIP_NAMES } from '@/space/content/ships';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import { StartButtons } from '@/space/hud/start-buttons';
import { SHIP_TEXT } from '@/space/text/ships';
import { PlanetPortrait } from '@/space/view/planet-portrait';
import { ARCADE_LEVELS } from '../content/levels';
import { LIVERY_NAMES } from '../content/liveries';
import { isOpen } from '../save/logbook';
import {
  arcadeProgress,
  hasWon,
  highestOpenRung,
  liveryWorn,
  pendingFeatFor,
  RUN_KINDS,
  type Plan,
} from '../save/progress';
import { isRunOfSetup, newRunSetup, takesRung } from '../save/run-setup';
import { describeLock } from '../text/logbook/feats';
import { difficultyName } from '../text/run-name';
import { LEVEL_TEXT, RUN_KIND_TEXT } from '../text/run-options';
import { rungText } from '../text/run-rules';
import { useDailyClock } from '@/engine/ui/daily-clock';
import { LEVEL_ICONS } from './level-icons';
import { LadderScreen, Logbook } from './logbook/logbook';
import { BarePicture, ShipPreview, type LockedPreview, type SectionProps } from './ship-preview';
import './start-screen.css';

const RUN_KIND_ICONS = { run: Rocket, sortie: Timer, daily: CalendarDays, typed: Sprout, endless: Repeat };
const PAGES = [
  { name: msg('Logbook'), icon: BookOpen, section: 'feats' },
  { name: msg('Records'), icon: Trophy, section: 'records' },
  { name: msg('Collection'), icon: Layers, section: 'collection' },
] as const;

/** What sets the chosen run apart from an ordinary one, where the ship's place does not say. */
function remarkOn({ kind }: Plan, rung = 0): string | undefined {
  if (rung === 0) return kind === 'sortie' || kind === 'endless' ? RUN_KIND_TEXT[kind].description() : undefined;
  const values = { rung, rule: rungText(rung).name(), below: rung - 1 };
  return t(
    'Rung {rung}: {rule}{below, plural, =0 {} one {, and the rule below it} other {, and the # rules below it}}',
    values,
  );
}

function ShipPicker({ progress, setup, chosenShip, lockedPreview, choose }: SectionProps): VNode {
  const shared = setup.source !== undefined;
  return (
    <div class="row ship-picker" role="group" aria-label={t('Starting ship')}>
      {SHIP_NAMES.map((ship) => {
        const name = SHIP_TEXT[ship].name();
        const lock = pendingFeatFor(ship, progress);
        const fixed = shared && ship !== chosenShip && t('Everyone flies this run in the Scout.');
        const text = lock ? describeLock(lock, isOpen(lock, progress)) : fixed;
        return (
          <Button
            key={ship}
            class="tile"
            label={lock ? t('{name}, locked', { name }) : name}
            pressed={ship === chosenShip}
            dimmed={Boolean(text)}
            onPress={() => (text ? (lockedPreview.value = { ship, name, text }) : choose(shared ? {} : { ship }))}
          >
            <BarePicture of={ship} livery={liveryWorn(progress)} />
            {lock && <Lock />}
          </Button>
        );
      })}
    </div>
  );
}

/** A pilot who has no livery but the standard one, or no rung, sees no button for them. */
function ShipExtras({ progress }: SectionProps): VNode {
  const host = useHost();
  const hasLiveries = LIVERY_NAMES.filter((name) => !pendingFeatFor(name, progress)).length > 1;
  const liveries = <Logbook at={{ section: 'collection', entryId: liveryWorn(progress) }} />;
  return (
    <div class="ship-extras">
      {hasLiveries && (
        <Button class="tab" onPress={() => host.openPage(() => liveries)}>
          <Palette /> {t('Livery')}
        </Button>
      )}
      {highestOpenRung(progress) > 0 && takesRung(progress.plan) && (
        <Button class="tab" onPress={() => host.openPage(() => <LadderScreen />)}>
          <ChevronsUp /> {t('Ladder')}
        </Button>
      )}
    </div>
  );
}

function RunOptions({ progress, setup, lockedPreview, choose }: SectionProps): VNode {
  const daily = progress.plan.kind === 'daily';
  const remark = remarkOn(progress.plan, setup.rung);
  const refuse = (name: string, text: string): unknown => (lockedPreview.value = { name, text });
  return (
    <div class="options">
      <p class="run-description">
        {WORLD_NUMBERS.map((world) => (
          <PlanetPortrait key={world} world={world} />
        ))}
        <span>{RUN_KIND_TEXT[progress.plan.kind].description()}</span>
      </p>
      {remark && <p class="run-remark">{remark}</p>}
      <div class="row" role="group" aria-label={t('Level')}>
        {ARCADE_LEVELS.map((level) => {
          const [{ name, description }, Icon] = [LEVEL_TEXT[level], LEVEL_ICONS[level]];
          const chosen = level === (setup.level ?? 'normal');
          const refusal = daily && !chosen && t('Everyone flies the daily run on Normal.');
          const press = (): unknown => (refusal ? refuse(name(), refusal) : choose(daily ? {} : { level }));
          return (
            <Button key={level} class="tile" pressed={chosen} dimmed={Boolean(refusal)} onPress={press}>
              <span>
                <Icon /> {name()}
              </span>
              <small>{chosen && setup.rung ? difficultyName({ level, rung: setup.rung }) : description()}</small>
            </Button>
          );
        })}
      </div>
      <div class="tabs" role="group" aria-label={t('Kind of run')}>
        {RUN_KINDS.map((kind) => {
          const [name, Icon] = [RUN_KIND_TEXT[kind].name(), RUN_KIND_ICONS[kind]];
          const locked = kind === 'endless' && !hasWon(progress);
          const press = (): unknown => (locked ? refuse(name, t('To unlock: Win a run.')) : choose({ kind }));
          return (
            <Button key={kind} class="tab" pressed={kind === progress.plan.kind} dimmed={locked} onPress={press}>
              {locked ? <Lock /> : <Icon />} {name}
            </Button>
          );
        })}
      </div>
    </div>
  );
}

export function ArcadeStartScreen({ meta }: { meta: GameMeta }): VNode {
  const host = useHost();
  const lockedPreview = useSignal<LockedPreview>(null);
  const progress = arcadeProgress.read(host.profile.value);
  const clock = useDailyClock();
  const setup = newRunSetup(progress, clock.date);
  const choose = (change: Partial<Plan>): void => {
    lockedPreview.value = null;
    const profile = host.profile.value;
    host.configure(arcadeProgress.write(profile, { plan: { ...arcadeProgress.read(profile).plan, ...change } }));
  };
  const chosenShip = SHIP_NAMES.find((ship) => ship === setup.ship) ?? 'scout';
  const choices: SectionProps = { progress, setup, chosenShip, lockedPreview, clock, choose };
  const head = host.saves.slots.value.arcade?.state;
  const place = meta.describeSave(head);
  const lines = [...place.slice(-1), describeSaveInLine(place.slice(0, -1))];
  const saved = head === undefined ? undefined : { slot: 'arcade', lines, chosen: isRunOfSetup(head, setup) };
  const face = saved ? { label: t('New run'), icon: Rocket } : { label: t('Start'), icon: Play };
  return (
    <section class="console start" aria-label={meta.title()}>
      <header>
        <div>
          <h1>{meta.title()}</h1>
        </div>
        {PAGES.map(({ name, icon: Icon, section }) => (
          <Button key={name} class="tab" onPress={() => host.openPage(() => <Logbook at={{ section }} />)}>
            <Icon /> {name()}
          </Button>
        ))}
      </header>
      <ShipPreview {...choices} />
      <ShipExtras {...choices} />
      <ShipPicker {...choices} />
      <RunOptions {...choices} />
      <StartButtons
        meta={meta}
        saved={saved}
        begin={{ ...face, onPress: () => host.launcher.begin('arcade', setup) }}
      />
      <ErrorNotice />
    </section>
  );
}
