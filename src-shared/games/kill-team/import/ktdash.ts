// KTDash's files: one for each team, and one each for the universal equipment and the core weapon rules.
import { z } from 'zod';
import { check } from '../../../base/check';
import { InputError } from '../../../base/errors';
import type { JsonFile, RostersRead } from '../../../import/readers';
import { ForeignFile, tidy, type Warn } from '../../../import/source';
import { capital } from '../../../base/words';
import { withKtdash } from '../roster/editions';
import type { Card, Operative, Team, Weapon } from '../roster/team';
import { nameKey } from '../teams/match';
import { packNamed } from '../teams/packs';
import { cardName, gatherCards } from './cards';
import { finishTeam, readAntiPsyker, readOperative, readWeapon } from './rows';

const list = <T>(item: z.ZodType<T>): z.ZodType<T[]> =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
const text = z
  .union([z.string(), z.number()])
  .nullish()
  .transform((value) => String(value ?? ''));

const ruleSchema = z.object({ id: z.string(), name: text, number: text, details: text });
const weaponSchema = z.object({
  wepName: z.string(),
  wepType: text,
  profiles: list(z.object({ profileName: text, ATK: text, HIT: text, DMG: text, WR: list(ruleSchema) })),
});
const abilitySchema = z.object({ abilityName: z.string(), description: text });
const actionSchema = z.object({ name: z.string(), description: text, effects: list(text), conditions: list(text) });
const operativeSchema = z.object({
  opTypeName: z.string(),
  APL: text,
  SAVE: text,
  WOUNDS: text,
  keywords: text,
  weapons: list(weaponSchema),
  abilities: list(abilitySchema),
  actions: list(actionSchema),
});
const fileSchema = z.object({
  killteamName: text,
  opTypes: list(operativeSchema),
  teamAbilities: list(abilitySchema),
  ploys: list(z.object({ ployName: z.string(), description: text })),
  equipments: list(z.object({ eqName: z.string(), description: text, weapons: list(weaponSchema) })),
  weapon_rules: list(z.object({ id: z.string(), name: z.string(), description: text })),
});

type File = z.output<typeof fileSchema>;

export const isKtdash = (data: object): boolean => ['opTypes', 'equipments', 'weapon_rules'].some((key) => key in data);

/** The rules that a team's file does not name in English. */
const NAMES: Record<string, string> = {
  'WR-SHARED-CONCEALED': 'Concealed Position',
  'WR-TAU-VESP-NEUTRON': 'Neutron Fragment',
  'WR-TAU-VESP-NEUTRONB': 'Neutron Bombardment',
  'WR-TAU-VESP-SKYTORCH': 'Skytorch',
};

/** A rule as a datacard prints it. Its id spells its name, so a team's file can be read without the others. */
function ruleText({ id, name, number, details }: z.output<typeof ruleSchema>, file: File): string {
  const spelt = id.replace(/^WR-(UNIV|SHARED|\w+-\w+)-/, '').replaceAll('-', ' ');
  const title =
    NAMES[id] || file.weapon_rules.find((rule) => rule.id === id)?.name || name || capital(spelt.toLowerCase());
  if (!/^heavy$/i.test(title)) return tidy(`${title} ${details} ${number}`);
  // Typed in many ways: "Dash", "(Repos)", "RepoOnly".
  return /dash/i.test(details) ? 'Heavy (Dash only)' : /repo/i.test(details) ? 'Heavy (Reposition only)' : 'Heavy';
}

function weaponsOf(weapons: z.output<typeof weaponSchema>[], file: File, warn: Warn): Weapon[] {
  return weapons.flatMap(({ wepName, wepType, profiles }) =>
    profiles.flatMap(({ profileName, WR, ...stats }) => {
      // A pistol's point-blank profile is for fighting. The other types, psychic and equipment, may be either.
      const isMelee = wepType === 'M' || /^point-blank$/i.test(profileName);
      const mark = isMelee ? '\u2694' : wepType === 'R' ? '\u2316' : '';
      const name = `${mark}${wepName}${profileName && ` (${profileName.toLowerCase()})`}`;
      const rules = WR.map((rule) => ruleText(rule, file)).join(', ');
      return readWeapon({ name, stats: { ...stats, WR: rules } }, new Map(), warn);
    }),
  );
}

function cardsOn({ opTypeName, abilities, actions }: z.output<typeof operativeSchema>): Card[] {
  return [
    ...abilities.map(({ abilityName, description }) => ({ name: abilityName, text: description })),
    ...actions.map(({ name, description, effects, conditions }) => ({
      name,
      text: [description, ...effects, ...conditions].join('\n'),
    })),
  ].map((card) => ({ ...card, kind: 'ability', of: [tidy(opTypeName).slice(0, 200)] }));
}

function cardsOf(file: File): Card[] {
  const card = (kind: Card['kind'], name: string, text: string): Card => ({ name, kind, text });
  return [
    ...file.teamAbilities.map(({ abilityName, description }) => card('faction', abilityName, description)),
    ...file.ploys.map(({ ployName, description }) => card('ploy', ployName, description)),
    ...file.equipments.map(({ eqName, description }) => card('equipment', eqName, description)),
    ...file.opTypes.flatMap(cardsOn),
    ...file.weapon_rules.map(({ id, name, description }) => card('weapon', NAMES[id] ?? name, description)),
  ].map((each) => ({ ...each, from: 'ktdash' }));
}

function operativesOf(file: File, warn: Warn): Operative[] {
  return file.opTypes.flatMap((type) => {
    const { APL, SAVE, WOUNDS } = type;
    const name = tidy(type.opTypeName);
    const weapons = weaponsOf(type.weapons, file, (message) => warn(`${name}: ${message}`));
    const abilities = cardsOn(type).map((card) => cardName(card.name));
    const keywords = type.keywords.split(',');
    return readOperative({ name, stats: { APL, SAVE, WOUNDS }, weapons, abilities, keywords }, warn);
  });
}

function readTeam(file: File, warn: Warn): Team {
  const name = tidy(file.killteamName).slice(0, 200);
  if (!name) throw new InputError('its team has no "killteamName"');
  const operatives = operativesOf(file, warn);
  if (operatives.length === 0) throw new InputError('holds no operative with stats');
  const cards = gatherCards(cardsOf(file));
  const equipment = file.equipments.flatMap(({ weapons }) => weaponsOf(weapons, file, warn));
  const pack = packNamed(name);
  readAntiPsyker(operatives, cards, pack);
  // With its catalogue's id, a later import of either finds the other.
  const ties = pack && { packId: pack.id, catalogue: pack.catalogue };
  return finishTeam({ name, game: 'kill-team', operatives, equipment, cards, from: 'ktdash', ...ties }, warn);
}

/** Adds each team to `into`, or only its cards where a catalogue there has given the same team. */
export function readKtdash(
  files: JsonFile[],
  into: RostersRead<Team>,
  refuse: (file: string, error: InputError) => void,
): void {
  const attempt = <T>(name: string, read: () => T): T[] => {
    try {
      return [read()];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refuse(name, error);
      return [];
    }
  };
  const parsed = files.flatMap(({ name, data }) =>
    attempt(name, () => ({ name, isTeam: 'opTypes' in data, file: check(fileSchema, data, 'the KTDash file') })),
  );
  const shared = parsed.filter(({ isTeam }) => !isTeam);
  const universal = shared.flatMap(({ file }) => file.equipments);
  const catalogued = new Set(into.rosters.filter(({ catalogue }) => catalogue));
  for (const { name, file } of parsed.filter(({ isTeam }) => isTeam)) {
    const notes: string[] = [];
    const whole = { ...file, equipments: [...file.equipments, ...universal] };
    for (const team of attempt(name, () => readTeam(whole, (note) => void notes.push(note)))) {
      const twin = into.rosters.findIndex(
        (other) =>
          catalogued.has(other) && (other.catalogue === team.catalogue || nameKey(other.name) === nameKey(team.name)),
      );
      if (twin >= 0) catalogued.add((into.rosters[twin] = withKtdash(into.rosters[twin], team)));
      else {
        into.rosters.push(team);
        into.warnings.push(...notes.map((note) => `${team.name}: ${note}`));
      }
    }
  }
  if (shared.length < files.length) return;
  for (const { name } of shared)
    refuse(name, new ForeignFile("holds KTDash's shared rules and no team; open it together with a team's file"));
}
