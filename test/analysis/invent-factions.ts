/** A datasheet of one model, as the library stores it. */
export function sheet(name, more = {}, changes = []) {
  const rows = [{ name, type: 'Unit', stats: { T: '4', SV: '3+', W: '2' } }];
  const entry = { id: name, name, kind: 'model', points: 50, rows, changes };
  return { id: name, name, keywords: [], models: 1, points: 50, entry, ...more };
}

export function faction(name, datasheets, more = {}) {
  const lists = { uses: [], missing: [], enhancements: [] };
  return { id: name.toLowerCase(), name, revision: 1, edition: 11, ...lists, datasheets, ...more };
}
