export const COLORS = {
  cast: 0x009e73,
  failed: 0x8a8f98,
  castWithBackfire: 0xf0433a,
  failedWithBackfire: 0xb3132b,
  table: 0x5865f2,
  book: 0x9b6dd7,
} as const;
