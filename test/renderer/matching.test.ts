import { expect, test } from 'vitest';
import { matching } from '../../src-renderer/components/matching';

const entries = [
  { label: 'Lantern Gunner: Arc gun', detail: 'Hired Agents · 4 dice, 3+' },
  { label: 'Lantern Gunner', detail: 'Hired Agents · Save 4+' },
  { label: 'Sergeant: Arc pistol', detail: 'Lantern · 4 dice, 3+, Gunfight' },
  { label: 'Gunner with arc gun: Arc gun (standard)', detail: 'Lantern · 4 dice, 3+' },
  { label: 'Lantern', detail: 'Team' },
  { label: 'Balanced', detail: 'Re-roll one die.' },
  { label: 'Shas’vré', detail: 'Hired Agents · Save 3+' },
];

test.each([
  ['lantern arc gun', 3],
  ['ARC GUN lant', 3],
  ['lantern gunner', 3],
  ['agents lantern arc gun', 0],
  ['lantern', 4],
  ['reroll', 5],
  ["shas'vre", 6],
  ['', 0],
])('"%s" finds entry %i first', (query, first) => expect(matching(entries, query)[0]).toBe(entries[first]));

test('every word must be there', () => expect(matching(entries, 'lantern sword')).toEqual([]));
