// One stat under its edits, in the order that the manual gives.

/** `plain` is any change that comes from no edit. Hit and Save are better low, so they are worked on as negatives. */
export function editedStat(start: number, edits, { betterLow = false, plain = 0, injury = 0 } = {}): number {
  const sign = betterLow ? -1 : 1;
  if (edits.some(({ ignoreWorse }) => ignoreWorse)) {
    const kept = edits.filter(({ by, to }) => by > 0 || sign * to > sign * start);
    return editedStat(start, kept, { betterLow, plain });
  }
  const having = (field: string) => edits.filter((edit) => edit[field] !== undefined);
  const total = (some) => some.reduce((sum, { by }) => sum + by, 0);

  let value = having('to').length ? Math.max(...having('to').map(({ to }) => sign * to)) : sign * start;
  value += plain + total(having('by').filter((edit) => edit.upTo === undefined && !edit.asInjury));
  value += Math.min(-injury, total(edits.filter(({ asInjury }) => asInjury)));

  const stopping = having('upTo').map(({ by, upTo }) => ({ by, stop: sign * upTo }));
  for (const { by, stop } of stopping.filter(({ by }) => by < 0).sort((a, b) => b.stop - a.stop))
    if (value > stop) value = Math.max(stop, value + by);
  for (const { by, stop } of stopping.filter(({ by }) => by > 0).sort((a, b) => a.stop - b.stop))
    if (value < stop) value = Math.min(stop, value + by);

  if (betterLow) return Math.min(6, Math.max(2, -value));
  return Math.max(0, Math.min(value, ...having('atMost').map(({ atMost }) => atMost)));
}
