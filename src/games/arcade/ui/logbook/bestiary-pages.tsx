import { Crosshair } from 'lucide-preact';
import { formatCount } from '@/engine/i18n/format-quantities';
import { t } from '@/engine/i18n/messages';
import { keysOf } from '@/engine/sim/key-schema';
import { raiderName } from '@/space/text/raiders';
import { ELITE_NAMES } from '@/space/view/elites';
import { BESTIARY, type BestiaryEntry } from '../../content/bestiary';
import { totalKills } from '../../save/feat-measures';
import { careerKills } from '../../save/run-history';
import { BESTIARY_PAGE_NAMES, BESTIARY_TEXT } from '../../text/logbook/bestiary';
import { raiderPictureOf, silhouetteOf } from './pictures';
import type { SectionContext } from './section-context';
import { countOf, Meter, Plate, withContents, type Chapter, type Entry, type Spread } from './spread';

function describeKills(kills: number): string {
  return t('{kills, plural, =0 {None destroyed yet} other {# destroyed}}', { kills });
}

/** `kills` is undefined for one that has not been met. */
function raiderEntry(entry: BestiaryEntry, kills: number | undefined): Entry {
  const picture = kills === undefined ? silhouetteOf(entry) : raiderPictureOf(entry);
  if (kills === undefined) {
    const unmet = { picture, standing: 'unmet' } as const;
    const plate = (
      <Plate {...unmet} title={t('Not yet met')}>
        <p>{t('Other pilots speak of it. Meet it, and this page fills in.')}</p>
      </Plate>
    );
    return { ...unmet, id: entry, name: t('Not yet met'), plate: () => plate };
  }
  const trick = BESTIARY.elites.find((one) => one === entry);
  const name = trick ? ELITE_NAMES[trick]() : raiderName(entry);
  const [habit, remedy] = BESTIARY_TEXT[entry];
  const plate = (
    <Plate picture={picture} title={name}>
      <p>{habit()}</p>
      <p class="margin-note">{remedy()}</p>
      <p class="prize-line">
        <Crosshair /> {describeKills(kills)}
      </p>
    </Plate>
  );
  return { id: entry, name, picture, note: formatCount(kills), plate: () => plate };
}

export function bestiaryPages({ progress, turnTo }: SectionContext): Spread[] {
  const kills = careerKills(progress);
  const isMet = (entry: BestiaryEntry): boolean => kills[entry] !== undefined;
  const portraitOf = (entries: readonly BestiaryEntry[]): Pick<Entry, 'picture' | 'standing'> =>
    raiderEntry(entries.findLast(isMet) ?? entries[0] ?? 'chaser', entries.some(isMet) ? 0 : undefined);
  const chapters = keysOf(BESTIARY).map((page): Chapter => {
    const listed: readonly BestiaryEntry[] = BESTIARY[page];
    const { picture, standing } = portraitOf(listed);
    return {
      title: BESTIARY_PAGE_NAMES[page](),
      tally: countOf(listed.filter(isMet).length, listed.length),
      entries: listed.map((entry) => raiderEntry(entry, kills[entry])),
      leading: listed.find(isMet),
      picture,
      standing,
    };
  });
  const all = Object.values(BESTIARY).flat();
  const { picture, standing } = portraitOf(all);
  const cover = (
    <Plate picture={picture} standing={standing} title={t('A Field Guide to Raiders')}>
      <p>{t('How each one fights, and how to beat it. It fills in as you meet them.')}</p>
      <Meter done={all.filter(isMet).length} total={all.length} />
      <p class="prize-line">
        <Crosshair /> {describeKills(totalKills(kills))}
      </p>
    </Plate>
  );
  return withContents({ title: t('Bestiary'), cover: () => cover }, chapters, turnTo);
}
