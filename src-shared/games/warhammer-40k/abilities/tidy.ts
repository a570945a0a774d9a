// Gives the many spellings of an ability one form, and cuts it into sentences.

/** The keywords that say what kind of unit it is, and so can be told from the words around them. */
export const KEYWORD =
  '(?:infantry|monster|vehicle|character|titanic|towering|walker|fly|psyker|daemon|mounted|beast|swarm|fortification|aircraft|battleline|transport|epic hero|chaos|imperium|tyranid|khorne|nurgle|slaanesh|tzeentch)s?';
export const STAT =
  '(?:attacks|strength|armour penetration|damage|ballistic skill|weapon skill|toughness|save|move|leadership|objective control)';
export const BULLET = '•';

const MOVE = '(?:normal|advance|fall back|charge)';
const SHORT_STATS: Record<string, string> = {
  A: 'Attacks',
  S: 'Strength',
  AP: 'Armour Penetration',
  D: 'Damage',
  T: 'Toughness',
  Sv: 'Save',
  WS: 'Weapon Skill',
  BS: 'Ballistic Skill',
};

const SHORT = `(?:${Object.keys(SHORT_STATS).join('|')})\\b`;
/** "+1 A and AP". */
const BONUS = new RegExp(`(?<=[+-]\\d )${SHORT}(?:(?:,| and) ${SHORT})*`, 'g');

/** "A, B or C" becomes "A/B/C", so that every comma left ends a clause. */
const slashed = (item: string, last: string): [RegExp, string] => [
  new RegExp(`(?<=\\b${item})(?:,? ${last} |, )(?=${item}\\b)`, 'gi'),
  '/',
];

const REWRITES: [RegExp, string][] = [
  [/[*^]/g, ''],
  [/[‘’]/g, "'"],
  [/[“”]/g, '"'],
  [/[‐‑–]/g, '-'],
  [/[■▪▫•]|(?<=^|\n|[.:] )-+(?=\s)/g, ` ${BULLET} `],
  [/\s+/g, ' '],
  [/Designer's Note:.*| \(see [^)]*\)/gi, ''],
  [/^[ ':]+|[ ']+$/g, ''],
  [/\breroll/gi, 're-roll'],
  [/\bInSv\b/g, 'invulnerable save'],
  [/\bcharacteristics\b/gi, 'characteristic'],
  [/\babili?t?ies\b/gi, 'ability'],
  [/\b(armour penetration) of\b/gi, '$1 characteristic of'],
  [/\bmovement characteristic/gi, 'Move characteristic'],
  [/\b(half|starting)[ -]strength/gi, '$1 strength'],
  [/\bwhich (?=targets|is)/gi, 'that '],
  [/\bthis (?:fortification|psyker|transport)(?: model)?\b/gi, 'this model'],
  [/\buse this (?:enhancement|crusade relic)/gi, 'use this ability'],
  [/ \(to a minimum of 0\)/gi, ''],
  [/\blegions daemonica/gi, 'Legiones Daemonica'],
  [/\bthis models\b/gi, "this model's"],
  [/\bunit from your opponent's army/gi, 'enemy unit'],
  [/\btargets (an enemy unit) with a (melee|ranged) attack/gi, 'makes a $2 attack that targets $1'],
  [/, instead of only (?:on )?(?:a )?6/gi, ''],
  slashed(KEYWORD, 'or'),
  slashed(STAT, 'and'),
  slashed(MOVE, '(?:or|and)'),
  [new RegExp(`(?<=excluding (?:attacks that target )?${KEYWORD}) and (?=${KEYWORD})`, 'gi'), '/'],
  [/,? \((excluding)/gi, ' ($1'],
  [/\.? \(((?:if|while) [^()]*?)\.?\)/gi, '. $1'],
];

export const tidy = (text: string): string =>
  REWRITES.reduce((sofar, [from, to]) => sofar.replace(from, to), text).replace(BONUS, (list) =>
    list
      .split(/, | and /)
      .map((short) => SHORT_STATS[short])
      .join('/'),
  );

/** A bullet starts a sentence, unless it lists weapon abilities. */
export const sentencesOf = (text: string): string[] =>
  text
    .split(/\.(?: |$)| (?=• (?!\[))/)
    .map((sentence) => sentence.trim())
    .filter(Boolean);
