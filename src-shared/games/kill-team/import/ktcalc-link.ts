import { InputError } from '../../../base/errors';
import { mergeRules, type Rules } from '../../../model/registry';
import { allowedText, allows, type Spec } from '../../../model/values';
import { FLAGS, NICHE_RULES, OFF, REROLLS, SLOTS, STRATEGIES, type Part } from './ktcalc-format';
import { killTeamRules } from '../rules';
import { STATS, type Fighter, type KillTeamScenario, type Play, type Stance } from '../schema';

export interface KtcalcLink {
  /** One or two, with best play. A Fight keeps the link's strategies as its stances. */
  scenarios: KillTeamScenario[];
  /** For each scenario, the whole `play` that follows ktcalc's habits instead. */
  habits: Play[];
  /** A sentence for each setting that has no equivalent, or only a near one. */
  notes: string[];
}

type Query = (key: string) => string[];

interface Operative {
  stats: Record<string, number>;
  kit: { rules: Rules; unmodelled?: string[] };
  fishes: boolean;
}

const STAT_SPECS: Record<string, [Spec, number]> = {
  Attacks: [STATS.attacks, 4],
  Hit: [STATS.hit, 3],
  'Normal damage': [STATS.damage, 3],
  'Critical damage': [STATS.damage, 4],
  Save: [STATS.save, 3],
  Wounds: [STATS.wounds, 12],
};

const TIES =
  'When striking and blocking serve its strategy equally, a ktcalc fighter strikes. Here the tie goes to whichever is ' +
  'better for it otherwise, such as a block that saves wounds, so the figures can differ.';

/** As a link comes out of a web page, a chat or Markdown: its & escaped, and brackets or a full stop round it. */
const unwrap = (text: string): string =>
  text.replace(/\\?&(?:amp;|#0*38;|#x0*26;)*|\\u0026/gi, '&').replace(/^[<("'“`]+|[>)"'”`.,]+$/g, '');
const squeeze = (text: string): string => text.replace(/\s/g, '');
const quote = (text: string): string => `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;

function refuse(field: string, text: string, allowed: string): never {
  throw new InputError(`${field} is ${quote(text)}; allowed: ${allowed}.`);
}

function readNumber(field: string, text: string, spec: Spec, canBeOff = false): number {
  const value = /^\d+$/.test(text) ? Number(text) : NaN;
  if (allows(spec, value) || (canBeOff && value === 0)) return value;
  return refuse(field, text, allowedText(spec) + (canBeOff && !allows(spec, 0) ? ', or 0 for off' : ''));
}

function readName<T>(field: string, text: string, table: Record<string, T>): T {
  const name = Object.keys(table).find((candidate) => squeeze(candidate) === text);
  return name ? table[name] : refuse(field, text, Object.keys(table).join(', '));
}

/** Flags have no separator, so each part is split by its own list: a fighter's `jascurse` holds no `jasc`. */
function readFlags(part: Part, text: string): { known: string[]; unknown: string[] } {
  const pieces = text.split(new RegExp(`(${Object.keys(FLAGS[part]).join('|')})`));
  return {
    known: pieces.filter((_, i) => i % 2).map((flag) => FLAGS[part][flag]),
    unknown: pieces.filter((piece, i) => piece && i % 2 === 0),
  };
}

function noteExtras(who: string, extras: string[], notes: string[]): void {
  const set = extras.filter((text) => text && text !== '0');
  if (set.length) notes.push(`${who}: the link ends with ${quote(set.join(':'))}, which is not a known setting.`);
}

function readOperative(part: Part, who: string, fields: string[], notes: string[]): Operative {
  if (!fields.length) notes.push(`${who}: the link has no such part, so ktcalc's default is used. Was it cut short?`);
  // Early links are shorter, and end with their flags where a number now stands.
  const early = SLOTS[part].early === fields.length && /^[a-z]+$/.test(fields.at(-1)!);
  const slots = early ? [...SLOTS[part].order.slice(0, fields.length - 1), 'flags'] : SLOTS[part].order;
  const operative: Operative = { stats: {}, kit: { rules: {} }, fishes: false };
  const { stats, kit } = operative;
  const add = (rules: Rules): void => void (kit.rules = mergeRules(killTeamRules, kit.rules, rules));

  slots.forEach((slot, i) => {
    const text = fields[i] ?? '';
    if (slot in STAT_SPECS) {
      const [spec, fallback] = STAT_SPECS[slot];
      stats[slot] = text ? readNumber(`${who}: ${slot}`, text, spec) : fallback;
    } else if (OFF.includes(text)) return;
    else if (slot === 're-roll') {
      add(readName(`${who}: the re-roll`, text, REROLLS));
      operative.fishes = text === 'CritFishRelentless';
      if (operative.fishes)
        notes.push(`${who}: fishing for crits is read as Relentless, and best play fishes only when it pays.`);
    } else if (slot === 'niche') add({ [readName(`${who}: the niche rule`, text, NICHE_RULES)]: true });
    else if (slot === 'flags') {
      const { known, unknown } = readFlags(part, text);
      for (const key of known) {
        if (killTeamRules.byKey.has(key)) add({ [key]: true });
        else {
          kit.unmodelled = [key];
          notes.push(`${who}: ${key} is not modelled, so the figures leave it out.`);
        }
      }
      for (const flag of unknown)
        notes.push(`${who}: ${quote(flag)} is not a known rule, so the figures leave it out.`);
    } else {
      const rule = killTeamRules.byKey.get(slot)!;
      add({ [slot]: readNumber(`${who}: ${rule.name}`, text, rule.value, true) });
    }
  });
  noteExtras(who, fields.slice(slots.length), notes);
  return operative;
}

function weaponOf({ stats, kit }: Operative): Omit<Fighter, 'wounds'> {
  return { attacks: stats.Attacks, hit: stats.Hit, damage: [stats['Normal damage'], stats['Critical damage']], ...kit };
}

function readRounds(field: string, text: string | undefined): { rounds?: number } {
  const rounds = text ? readNumber(field, text, STATS.rounds) : 1;
  return rounds > 1 ? { rounds } : {};
}

function rerollHabits(attacker: Operative, defender: Operative): Play {
  return {
    rerolls: 'fails',
    ...(attacker.fishes && { attackerRerolls: 'crit-fish' }),
    ...(defender.fishes && { defenderRerolls: 'crit-fish' }),
  };
}

function readShoots(query: Query, numbers: number[]): KtcalcLink {
  const link: KtcalcLink = { scenarios: [], habits: [], notes: [] };
  numbers.forEach((n, i) => {
    const named = (what: string): string => (numbers.length > 1 ? `Scenario ${'AB'[i]}, ${what.toLowerCase()}` : what);
    const attacker = readOperative('attacker', named('Attacker'), query(`a${n}`), link.notes);
    const defender = readOperative('defender', named('Defender'), query(`d${n}`), link.notes);
    const [rounds, ...extras] = query(`so${n}`);
    noteExtras(named('Options'), extras, link.notes);
    link.scenarios.push({
      game: 'kill-team',
      action: 'shoot',
      attacker: weaponOf(attacker),
      defender: { save: defender.stats.Save, wounds: defender.stats.Wounds, ...defender.kit },
      ...readRounds(named('Rounds'), rounds),
    });
    link.habits.push({ cover: 'always', ...rerollHabits(attacker, defender) });
  });
  return link;
}

function readStance(who: string, text: string | undefined, notes: string[]): Stance {
  const { stance, near } = readName(`${who}: the strategy`, text || 'MaxDmgToEnemy', STRATEGIES);
  if (near) notes.push(`${who}: ${near} has no exact equivalent. The nearest stance, ${stance}, is used.`);
  return stance;
}

function readFight(query: Query): KtcalcLink {
  const notes: string[] = [];
  const [strategyA, strategyB, first, rounds, ...extras] = query('fo');
  const fighters = [strategyA, strategyB].map((strategy, i) => {
    const name = `Fighter ${'AB'[i]}`;
    const operative = readOperative('fighter', name, query(`f${'ab'[i]}`), notes);
    const fighter: Fighter = { name, ...weaponOf(operative), wounds: operative.stats.Wounds };
    return { operative, fighter, stance: readStance(name, strategy, notes) };
  });
  if (readName('The first fighter', first || 'A', { A: false, B: true })) {
    fighters.reverse();
    notes.push('Fighter B goes first, so it is the attacker here and Fighter A is the defender.');
  }
  noteExtras('Options', extras, notes);
  if (fighters.some(({ stance }) => stance !== 'strike')) notes.push(TIES);
  const [attacker, defender] = fighters;
  const play: Play = { attackerStance: attacker.stance, defenderStance: defender.stance };
  const scenario: KillTeamScenario = {
    game: 'kill-team',
    action: 'fight',
    attacker: attacker.fighter,
    defender: defender.fighter,
    play,
    ...readRounds('Rounds', rounds),
  };
  return {
    scenarios: [scenario],
    habits: [{ ...play, ...rerollHabits(attacker.operative, defender.operative) }],
    notes,
  };
}

/** Reads a ktcalc share link, whole or from its query on. Nothing is fetched: the link holds every setting. */
export function readKtcalcLink(text: string): KtcalcLink {
  const address = unwrap(squeeze(text));
  const start = address.indexOf('?') + 1;
  const params = new URLSearchParams(address.slice(start).split('#')[0]);
  const query: Query = (key) => (params.get(key) ? squeeze(params.get(key)!).split(':') : []);
  const shoots = [1, 2].filter((n) => query(`a${n}`).length || query(`d${n}`).length);
  const fights = query('fa').length + query('fb').length > 0;
  if (!shoots.length && !fights) {
    throw new InputError(
      'This is not a ktcalc share link: it has no attacker, defender or fighter in it. ' +
        'Allowed: a link with a1= and d1= for a Shoot, or fa= and fb= for a Fight.',
    );
  }
  const opensFight = params.get('view') === 'fight' || /\/fight\/?\?$/.test(address.slice(0, start));
  const isFight = fights && (opensFight || !shoots.length);
  const link = isFight ? readFight(query) : readShoots(query, shoots);
  if (fights && shoots.length)
    link.notes.push(`The link also holds a ${isFight ? 'Shoot' : 'Fight'}, which is not read.`);
  return link;
}
