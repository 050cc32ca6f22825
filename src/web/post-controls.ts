// This file finds the buttons and menus that a typed `press` or `pick` can use.

import { Controls } from '../local/controls.js';
import type { Button, Menu } from '../replies/kit/reply.js';
import type { Post } from './chat.js';

/** Collects the controls of the visible posts, in the order that their replies arrived. */
export function controlsOn(posts: readonly Post[]): Controls {
  const controls = new Controls();
  const replies = Map.groupBy(
    posts.toSorted((a, b) => a.turn - b.turn),
    ({ turn }) => turn,
  );
  for (const reply of replies.values()) controls.show(reply.map(({ message }) => message));
  return controls;
}

export function postWith(control: Button | Menu, posts: readonly Post[]): Post | undefined {
  return posts.find(({ message: { buttons = [], menus = [] } }) => [...buttons, ...menus].includes(control));
}
