import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Post } from '../chat.js';
import { PostView } from './post.js';

/** The same element while its post is unchanged, so that a move draws only what it touched. */
function Unchanged({ post }: { post: Post }): JSX.Element {
  return useMemo(() => <PostView post={post} />, [post]);
}

/** One seat's view of one channel. It scrolls to the start of each new reply. */
export function Posts({ posts }: { posts: readonly Post[] }): JSX.Element {
  const log = useRef<HTMLDivElement>(null);
  const isFirstDraw = useRef(true);
  const newestTurn = Math.max(0, ...posts.map(({ turn }) => turn));
  useLayoutEffect(() => {
    if (isFirstDraw.current) {
      isFirstDraw.current = false;
      log.current?.lastElementChild?.scrollIntoView();
      return;
    }
    const reply = posts.filter(({ turn }) => turn === newestTurn);
    const fresh = reply.find(({ id }) => id >= newestTurn);
    const start = document.getElementById(`post-${(fresh ?? reply[0])?.id}`);
    start?.scrollIntoView({ block: fresh ? 'start' : 'nearest' });
    // The button that was pressed may be gone, and the focus with it.
    if (document.activeElement === document.body) start?.focus({ preventScroll: true });
  }, [newestTurn]);
  return (
    <div ref={log} role="log" aria-label="Messages">
      {posts.map((post) => (
        <Unchanged key={post.id} post={post} />
      ))}
    </div>
  );
}
