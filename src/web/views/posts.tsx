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
  const seen = useRef<number>(undefined);
  useLayoutEffect(() => {
    if (seen.current === undefined) log.current?.lastElementChild?.scrollIntoView();
    else {
      const fresh = posts.find(({ id }) => id > (seen.current ?? 0));
      const latest = document.getElementById(`post-${(fresh ?? posts.toSorted((a, b) => b.turn - a.turn)[0])?.id}`);
      latest?.scrollIntoView({ block: fresh ? 'start' : 'nearest' });
      // The button that was pressed may be gone, and the focus with it.
      if (document.activeElement === document.body) latest?.focus({ preventScroll: true });
    }
    seen.current = posts.at(-1)?.id ?? 0;
  }, [posts]);
  return (
    <div ref={log} role="log" aria-label="Messages">
      {posts.map((post) => (
        <Unchanged key={post.id} post={post} />
      ))}
    </div>
  );
}
