import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Post } from '../chat.js';
import type { HeldButton } from './held-button.js';
import { driftOf, useHeldButton } from './held-button.js';
import { PostView } from './post.js';

/** Reuses a post's element while the post is unchanged, so that a move redraws only what it changed. */
function Unchanged({ post }: { post: Post }): JSX.Element {
  return useMemo(() => <PostView post={post} />, [post]);
}

function keepInPlace(log: HTMLElement, held: HeldButton): void {
  // A chat too short to scroll grows upward, so padding takes the place of the empty space above it.
  log.style.paddingTop ||= '100vh';
  log.parentElement?.scrollBy(0, driftOf(held));
}

/** Shows one channel's posts as one seat sees them, and scrolls to the start of each new reply. */
export function Posts({ posts }: { posts: readonly Post[] }): JSX.Element {
  const log = useRef<HTMLDivElement>(null);
  const isFirstDraw = useRef(true);
  const [held, hold] = useHeldButton('[data-repeats]');
  const newestTurn = Math.max(0, ...posts.map(({ turn }) => turn));
  useLayoutEffect(() => {
    if (isFirstDraw.current) {
      isFirstDraw.current = false;
      log.current?.lastElementChild?.scrollIntoView();
      return;
    }
    const reply = posts.filter(({ turn }) => turn === newestTurn);
    const pressed = held.current;
    held.current = undefined;
    const isRedrawn = reply.some(({ id }) => pressed?.button.closest(`#post-${id}`));
    if (log.current && pressed?.button.isConnected && isRedrawn) {
      keepInPlace(log.current, pressed);
      return;
    }
    log.current?.style.removeProperty('padding-top');
    const fresh = reply.find(({ id }) => id >= newestTurn);
    const start = document.getElementById(`post-${(fresh ?? reply[0])?.id}`);
    start?.scrollIntoView({ block: fresh ? 'start' : 'nearest' });
    // If the pressed button is gone and took the focus with it, the new reply gets the focus.
    if (document.activeElement === document.body) start?.focus({ preventScroll: true });
  }, [newestTurn]);

  return (
    <div ref={log} role="log" aria-label="Messages" onClickCapture={hold}>
      {posts.map((post) => (
        <Unchanged key={post.id} post={post} />
      ))}
    </div>
  );
}
