import { unique } from '../../../base/lists';
import { readRuleText } from '../../../model/rule-text';
import { isWeaponRule, warhammerRules } from '../rules';
import { isWeapon } from './weapons';
import { profilesOf, type Branch } from '../../../import/selections';
import type { Warn } from '../../../import/source';

export interface Defences {
  invulnerable?: number;
  feelNoPain?: number;
  stealth?: boolean;
}

/** An ability or core rule, and the selection that holds it. `gives` is set only when it always applies. */
export interface Ability {
  name: string;
  holder: Branch;
  gives?: Defences;
  /** It goes to one model, not to the whole unit. */
  personal?: boolean;
}

const DEFENCE = /invulnerable save|feel no pain/i;
const GRANT =
  /^(this model|the bearer|this unit|(?:all )?models in (?:this|the bearer['’]s) unit) ha(?:s|ve) (?:an?|the) (.+?)(?: ability)?\.?$/i;

/** The whole text must be the rule: any further word may be a condition. */
function defenceIn(text: string): Defences | undefined {
  const on = Number(/[2-6](?=\+)/.exec(text)?.[0]);
  if (/^(invulnerable save:? \(?[2-6]\+\)?|[2-6]\+ invulnerable save)$/i.test(text)) return { invulnerable: on };
  if (/^feel no pain:? \(?[2-6]\+\)?$/i.test(text)) return { feelNoPain: on };
  return /^stealth$/i.test(text) ? { stealth: true } : undefined;
}

function proseOf(holder: Branch): (Ability & { text: string })[] {
  return profilesOf(holder)
    .filter((profile) => !isWeapon(profile) && !['Unit', 'Transport'].includes(profile.type))
    .map(({ name, stats }) => {
      const text = Object.values(stats)
        .join(' ')
        .replace(/\*\*|\^\^/g, '')
        .trim();
      const [, who = '', what = ''] = GRANT.exec(text) ?? [];
      const gives = defenceIn(what) ?? (/^([2-6]\+)?$/.test(text) ? defenceIn(`${name} ${text}`.trim()) : undefined);
      return { name, holder, text, gives, personal: !/unit$/i.test(who) && who !== '' };
    });
}

/** `owners` are the unit and its models. The rules on wargear only explain the words that it uses. */
export function abilitiesOf(selections: Branch[], owners: Branch[], warn: Warn): Ability[] {
  const prose = selections.flatMap(proseOf);
  const conditional = prose.filter(({ gives }) => !gives);
  for (const { name, text } of conditional) {
    if (DEFENCE.test(`${name} ${text}`)) warn(`${name} may give a save or Feel No Pain on a condition; not applied`);
  }
  const rules = unique(owners).flatMap((holder) =>
    holder.items('rules').flatMap((rule): Ability[] => {
      const name = rule.get('name');
      const gives = defenceIn(name);
      if (rule.get('hidden') === 'true') return [];
      if (!gives)
        return Object.keys(readRuleText(warhammerRules, name).rules).some(isWeaponRule) ? [] : [{ name, holder }];
      // A rule is also listed when an ability only mentions it, and then the ability decides.
      const mention = prose.find(
        (each) => each.holder === holder && each.text.toLowerCase().includes(name.toLowerCase()),
      );
      return mention?.gives ? [] : [{ name, holder, gives: mention ? undefined : gives }];
    }),
  );
  // Leading is modelled, by attaching the unit.
  return [...prose, ...rules].filter(({ name }) => name && name !== 'Leader');
}
