let serial = 0;
const id = () => `id-${serial++}`;

export const file = (name, text) => ({ name, bytes: new TextEncoder().encode(text) });
export const list = (name, ...items) => `<${name}>${items.join('')}</${name}>`;

export function profile(name, type, stats, inner = '', own = id()) {
  const cells = Object.entries(stats).map(
    ([key, value]) => `<characteristic name="${key}" typeId="${key}">${value}</characteristic>`,
  );
  return `<profile id="${own}" name="${name}" typeName="${type}">${list('characteristics', ...cells)}${inner}</profile>`;
}

export const weapon = (name, stats = {}, inner = '', own = id()) =>
  profile(name, 'Weapons', { ATK: 4, HIT: '4+', DMG: '3/4', WR: '-', ...stats }, inner, own);

export const upgrade = (own, ...inner) =>
  `<selectionEntry id="${own}" name="${own}" type="upgrade">${inner.join('')}</selectionEntry>`;

/** Its id is its name. */
export function model(name, weapons = [], inner = '', stats = {}) {
  const card = profile(name, 'Operative', { APL: 2, Move: '6"', Save: '4+', Wounds: 8, ...stats });
  return `<selectionEntry id="${name}" name="${name}" type="model">${list('profiles', card, ...weapons)}${inner}</selectionEntry>`;
}

export const link = (target, inner = '') =>
  `<entryLinks><entryLink id="${id()}" name="${target}" type="selectionEntry" targetId="${target}">${inner}</entryLink></entryLinks>`;

/** Its id is its name. */
export const catalogue = (name, entries, inner = '', system = 'c521-ad27-44df-f959') =>
  file(
    `${name}.cat`,
    `<catalogue id="${name}" name="${name}" gameSystemId="${system}">${list('selectionEntries', ...entries)}${inner}</catalogue>`,
  );

export const gameSystem = (inner = '') =>
  file('Game.gst', `<gameSystem id="c521-ad27-44df-f959" name="Game">${inner}</gameSystem>`);
