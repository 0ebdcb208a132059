// Says what an import, or undoing one, will change, before anything does.

import {
  ArrowRight,
  Check,
  Medal,
  PencilRuler,
  Minus,
  Plus,
  Settings,
  Split,
  Trophy,
  Undo2,
  type LucideIcon,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { msg, t, type Text } from '@/engine/i18n/messages';
import { Button } from '@/engine/ui/button';
import { BackButton, Menu } from '@/engine/ui/menu';
import { slotTitleOf } from '../screens/describe-saved-game';
import type { PortableGame } from './device-saves';
import type { ImportPlan, Placement } from './merge-saves';
import type { Proposal } from './proposals';
import type { Decision, TransferModel } from './transfer-model';
import type { UndoPlan } from './undo-import';

interface Change {
  icon: LucideIcon;
  tone: 'gain' | 'choice' | 'same';
  title: string;
  detail: string;
}

const LIST = new Intl.ListFormat('en', { type: 'unit' });

/** The words of the button that carries out each kind of change. */
export const ACCEPT_LABELS: Record<Proposal['kind'], Text> = {
  import: msg('Add to my saves'),
  redo: msg('Add to my saves'),
  replaced: msg('Add to my saves'),
  undo: msg('Undo it'),
  return: msg('Done'),
  delete: msg('Delete for good'),
  deleteReplaced: msg('Delete for good'),
};

function listOf(games: readonly PortableGame[]): string {
  return LIST.format(games.map(({ key, name }) => name || slotTitleOf(key)));
}

function clashChange({ clashes }: Placement): Change | false {
  const count = clashes.length;
  const title = t('{count, plural, one {# game clashes} other {# games clash}}: you choose', { count });
  return count > 0 && { icon: Split, tone: 'choice', title, detail: listOf(clashes.map(({ mine }) => mine)) };
}

function importChanges(plan: ImportPlan): (Change | false)[] {
  const { added, betterRecords, betterProgress, betterShelves, known } = plan;
  const knownCount = known.inSlots + known.aside;
  return [
    added.length > 0 && {
      icon: Plus,
      tone: 'gain',
      title: t('{count, plural, one {# game is added} other {# games are added}}', { count: added.length }),
      detail: listOf(added),
    },
    clashChange(plan),
    betterRecords > 0 && {
      icon: Trophy,
      tone: 'gain',
      title: t('{count, plural, one {# better record} other {# better records}}', { count: betterRecords }),
      detail: '',
    },
    betterProgress.length > 0 && {
      icon: Medal,
      tone: 'gain',
      title: t('More unlocks, medals or bests'),
      detail: LIST.format(betterProgress.map(({ title }) => title())),
    },
    betterShelves.length > 0 && {
      icon: PencilRuler,
      tone: 'gain',
      title: t('More designs, or bests on them'),
      detail: LIST.format(betterShelves.map(({ title }) => title())),
    },
    knownCount > 0 && {
      icon: Check,
      tone: 'same',
      title: t('{count, plural, one {# game is} other {# games are}} here already', { count: knownCount }),
      detail: '',
    },
    plan.takesSettings
      ? { icon: Settings, tone: 'gain', title: t('Settings and name come too'), detail: '' }
      : { icon: Settings, tone: 'same', title: t('Your settings stay'), detail: '' },
  ];
}

function undoChanges(plan: UndoPlan): (Change | false)[] {
  const { added, removed } = plan;
  return [
    removed.games.length > 0 && {
      icon: Minus,
      tone: 'choice',
      title: t('{count, plural, one {# imported game goes} other {# imported games go}}', {
        count: removed.games.length,
      }),
      detail: listOf(removed.games),
    },
    added.length > 0 && {
      icon: Undo2,
      tone: 'gain',
      title: t('{count, plural, one {# game comes back} other {# games come back}}', { count: added.length }),
      detail: listOf(added),
    },
    clashChange(plan),
    plan.whole
      ? {
          icon: Trophy,
          tone: 'choice',
          title: t('Records and unlocks go back'),
          detail: t('To before the last import'),
        }
      : {
          icon: Trophy,
          tone: 'same',
          title: t('Records and unlocks stay'),
          detail: t('So does every game that you have played since'),
        },
    plan.revertsSettings && { icon: Settings, tone: 'choice', title: t('Settings and name go back'), detail: '' },
  ];
}

function wordsFor({ kind }: Proposal, redoable: boolean): { heading: string; lead: string } {
  if (kind === 'undo') return { heading: t('Undo?'), lead: t('You can redo it, until your next import.') };
  if (kind === 'replaced') return { heading: t('Bring back?'), lead: t('An earlier import replaced these saves.') };
  if (kind === 'redo') return { heading: t('Redo?'), lead: t('Nothing here is lost.') };
  const lead = redoable ? t('Your saves are kept. The import that you undid can then not be redone.') : undefined;
  return { heading: t('Import?'), lead: lead ?? t('Nothing here is lost.') };
}

export function PreviewScreen({ model, ...decision }: Decision & { model: TransferModel }): VNode {
  const { request, proposal } = decision;
  const { kind, plan } = proposal;
  const { heading, lead } = wordsFor(proposal, model.here.last?.undone ?? false);
  const changes = kind === 'undo' ? undoChanges(plan) : 'known' in plan ? importChanges(plan) : [];
  const actions = (
    <>
      <BackButton />
      {plan.clashes.length > 0 ? (
        <Button
          class="wide primary"
          focused
          onPress={() => (model.step.value = { ...decision, at: 'clash', index: 0 })}
        >
          <ArrowRight /> {t('Choose')}
        </Button>
      ) : (
        <Button class="wide primary" focused onPress={() => void model.accept(request)}>
          <Check /> {ACCEPT_LABELS[kind]()}
        </Button>
      )}
    </>
  );
  return (
    <Menu name="links transfer shaded" heading={<h1>{heading}</h1>} actions={actions} long>
      <ul class="changes">
        {changes
          .filter((change) => change !== false)
          .map(({ icon: Icon, tone, title, detail }) => (
            <li key={title} class={tone}>
              <Icon />
              <span>
                <strong>{title}</strong> {detail}
              </span>
            </li>
          ))}
      </ul>
      <p class="lead">{lead}</p>
    </Menu>
  );
}
