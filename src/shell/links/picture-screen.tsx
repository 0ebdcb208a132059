// Shows the picture of a result, to be sent or saved.

import { Download, Share2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '@/engine/i18n/messages';
import { downloadFile } from '@/engine/pwa/download';
import { Button } from '@/engine/ui/button';
import { BackButton, Menu } from '@/engine/ui/menu';
import { openShareSheet } from './share-sheet';

interface PictureProps {
  file: File;
  url: string;
  /** Goes with the picture, and has the link in it. */
  message: string;
}

export function PictureScreen({ file, url, message }: PictureProps): VNode {
  const shared = { files: [file], text: message };
  const canShare = 'canShare' in navigator && navigator.canShare(shared);
  const save = (): void => void downloadFile(file);
  const send = (): void => openShareSheet(shared, save);
  const actions = (
    <>
      <div class="row">
        <BackButton />
        {canShare && (
          <Button class="wide" onPress={save}>
            <Download /> {t('Save')}
          </Button>
        )}
      </div>
      <Button class="wide primary" focused onPress={() => (canShare ? send() : save())}>
        {canShare ? <Share2 /> : <Download />} {canShare ? t('Send picture') : t('Save picture')}
      </Button>
    </>
  );
  return (
    <Menu name="links share shaded" heading={<h1>{t('Picture')}</h1>} actions={actions}>
      <div class="code">
        <img src={url} alt={t('Your result, as a picture')} />
      </div>
    </Menu>
  );
}
