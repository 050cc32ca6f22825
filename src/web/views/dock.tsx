// Shows the seat's sheet or panel: beside the chat on a wide screen, and in a drawer under it on a narrow one.

import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Post } from '../chat.js';
import { isSamePlayer } from '../chat.js';
import type { PageState } from '../controller.js';
import { UNASKED, viewShownBy } from '../dock.js';
import { driftOf, type HeldButton, useHeldButton } from './held-button.js';
import { MessageView } from './post.js';

const SHORT_SCREEN_PX = 720;

export interface Drawer {
  readonly name: string;
  readonly isOpen: boolean;
  toggle(): void;
}

/**
 * Says whether the drawer is open. It opens when a reply comes to the dock or the seat has its first step to take, and
 * closes when a reply comes only to the chat. Its button overrules that until the next reply.
 */
export function useDrawer({ dock, posts, sitting, isNew }: PageState): Drawer | undefined {
  const [chosen, setChosen] = useState<{ moment: string; isOpen: boolean }>();
  // Other seats' moves, which may come from another tab, leave the drawer as it is.
  const own = posts.filter(({ asker }) => isSamePlayer(asker, sitting.player));
  const newestInChat = Math.max(UNASKED, ...own.map(({ turn }) => turn));
  // A newcomer's first step is offered on arrival, whatever they did when they were last here.
  const arrival = useMemo(() => newestInChat, [sitting.player, sitting.channel]);
  if (!dock || isNew) return undefined;
  const moment = `${sitting.player} ${sitting.channel} ${dock.turn} ${newestInChat}`;
  const hasFirstStep = dock.message.standsInFor !== undefined && newestInChat === arrival;
  // A private reply that is not the result of a move, such as the history, was asked for in order to be read.
  const hasPageToRead = posts.some(({ turn, message }) => turn === dock.turn && message.private && !message.tells);
  // A short screen has no room for a sheet and its cast's dice together.
  const hasDiceToShow = own.some(({ turn, message }) => turn === dock.turn && message.tells);
  const needsRoom = dock.docked === 'sheet' && hasDiceToShow && innerHeight < SHORT_SCREEN_PX;
  const isWanted = (dock.turn >= newestInChat && !hasPageToRead && !needsRoom) || hasFirstStep;
  const isOpen = chosen?.moment === moment ? chosen.isOpen : isWanted;
  return {
    name: dock.docked === 'panel' ? 'Panel' : 'Sheet',
    isOpen,
    toggle: () => setChosen({ moment, isOpen: !isOpen }),
  };
}

/** Moves a redrawn dock's content so that the held button is where it was, with as little blank space as it can. */
function keepInPlace(frame: HTMLElement, content: HTMLElement, held: HeldButton): void {
  frame.scrollBy(0, driftOf(held));
  const drift = Math.round(driftOf(held));
  if (drift > 0) {
    content.style.marginBottom = `${Math.max(0, frame.clientHeight - content.offsetHeight) + drift}px`;
    frame.scrollBy(0, driftOf(held));
  } else if (drift < 0) {
    // A drawer lowers its content by getting shorter. The dock of a wide screen cannot, and takes a margin.
    frame.style.setProperty('--drawer-height', `${frame.offsetHeight + drift}px`);
    content.style.marginTop = `${-driftOf(held)}px`;
  }
}

export function Dock({ post, drawer }: { post: Post; drawer: Drawer }): JSX.Element {
  const [frame, content] = [useRef<HTMLElement>(null), useRef<HTMLDivElement>(null)];
  const [held, hold] = useHeldButton('.buttons > button');
  /** This is true from a press in the dock until that press has been answered. */
  const wasPressed = useRef(false);

  useLayoutEffect(() => {
    const [pressed, isAnswer] = [held.current, wasPressed.current];
    [held.current, wasPressed.current] = [undefined, false];
    if (!frame.current || !content.current) return;
    for (const element of [frame.current, content.current]) element.style.cssText = '';
    if (pressed?.button.isConnected && viewShownBy(post.message)) {
      keepInPlace(frame.current, content.current, pressed);
      return;
    }
    frame.current.scrollTo(0, 0);
    // If the pressed button is gone and took the focus with it, the dock gets the focus.
    if (isAnswer && document.activeElement === document.body) frame.current.focus();
  }, [post.id, post.turn]);

  function notePress(event: MouseEvent): void {
    wasPressed.current = true;
    hold(event);
  }
  return (
    <section
      id="dock"
      ref={frame}
      aria-label={drawer.name}
      data-open={drawer.isOpen}
      tabIndex={-1}
      onClickCapture={notePress}
    >
      <div ref={content} class="post" aria-live="polite">
        <MessageView post={post} />
      </div>
    </section>
  );
}
