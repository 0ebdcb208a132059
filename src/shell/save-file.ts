import { t } from '@/engine/i18n/messages';
import { downloadFile } from '@/engine/pwa/download';
import type { Router } from './router';

export function askForTap(router: Router, onConfirm: () => void): void {
  router.confirm({
    title: t('Your file is ready'),
    text: t('Choose Save to Files on the next screen.'),
    confirm: t('Save the file'),
    cancel: t('Not now'),
    harmless: true,
    onConfirm,
  });
}

/** Offers a file to keep, and asks for another tap if the share sheet needs one. A closed sheet does not call `onSaved`. */
export function saveFile(
  router: Router,
  name: string,
  json: string,
  onSaved?: (way: 'downloaded' | 'shared') => void,
): void {
  void downloadFile(new File([json], name, { type: 'application/json' })).then((outcome) => {
    if (outcome === 'needsTap') return askForTap(router, () => saveFile(router, name, json, onSaved));
    return outcome === 'cancelled' ? undefined : onSaved?.(outcome);
  });
}
