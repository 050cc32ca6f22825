// The bot keeps next to nothing, so most of its memory would be garbage that V8 is in no hurry to collect.
import { setFlagsFromString } from 'node:v8';

export async function loadWithSmallHeap<T>(load: () => Promise<T>): Promise<T> {
  // Garbage may reach the size of what is kept, and not four times that.
  setFlagsFromString('--heap-growing-percent=100');
  // Loading discord.js would grow the young generation to a size that only a busy bot has a use for.
  setFlagsFromString('--semi-space-growth-factor=1');
  const loaded = await load();
  setFlagsFromString('--semi-space-growth-factor=2');
  return loaded;
}
