/** A box or a size as a style. */
export const inPixels = (box: object): Record<string, string> =>
  Object.fromEntries(Object.entries(box).map(([key, value]) => [key, `${value}px`]));
