// The frame and the buttons that menus share.

import { ArrowLeft } from 'lucide-preact';
import { createContext, type ComponentChildren, type FunctionComponent, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { t } from '../i18n/messages';
import { ActionButton } from './action-button';

interface MenuProps {
  /** Its CSS classes. */
  name: string;
  heading: ComponentChildren;
  children?: ComponentChildren;
  /** The body is long and has no buttons, so it must take the focus for the keys to scroll it. */
  long?: boolean;
  /** Its buttons, with the main one last, under the thumb. */
  actions: ComponentChildren;
}

/** The shell provides the banner in which every menu shows a storage problem or a waiting update. */
export const NoticeBannerContext = createContext<FunctionComponent<{ errorsOnly?: boolean }>>(() => null);

export function Menu({ name, heading, children, long, actions }: MenuProps): VNode {
  const NoticeBanner = useContext(NoticeBannerContext);
  return (
    <section class={`menu ${name}`} aria-labelledby="heading">
      <header id="heading">{heading}</header>
      <div class="body" tabIndex={long ? 0 : -1}>
        {children}
      </div>
      <NoticeBanner />
      <nav>{actions}</nav>
    </section>
  );
}

/** The banner for a full screen, which has no room to offer an update. */
export function ErrorNotice(): VNode {
  const NoticeBanner = useContext(NoticeBannerContext);
  return <NoticeBanner errorsOnly />;
}

export function BackButton({ children = t('Back') }: { children?: string }): VNode {
  return (
    <ActionButton class="wide" action="back">
      <ArrowLeft />
      {children}
    </ActionButton>
  );
}
