// Tunes V8's heap. The bot keeps very little, so by default most of its memory would be uncollected garbage.
import { setFlagsFromString } from 'node:v8';

export async function loadWithSmallHeap<T>(load: () => Promise<T>): Promise<T> {
  // This lets the heap grow to twice the size of its live objects before a collection, instead of several times that.
  setFlagsFromString('--heap-growing-percent=100');
  // Loading discord.js would grow the young generation to a size that only a busy bot has a use for.
  setFlagsFromString('--semi-space-growth-factor=1');
  const loaded = await load();
  setFlagsFromString('--semi-space-growth-factor=2');
  return loaded;
}
