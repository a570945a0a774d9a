import { maxBy } from '../../base/lists';
import { ROLES } from '../../games/kill-team/effects/edits';
import { SIGNED } from '../../tables/numbers';
import { figure } from '../../tables/table';
import { rankEffects } from '../effect-ranking';
import { placesIn, type Pairing, type Section } from './pairing';

const MOST_ROWS = 5;
/** Two points of kill chance, on the mean attack. */
const WORTH_A_POINT = 0.02;

/** What costs command points, by its gain in the role where it does most. */
export function ploysSection({ team, opponent, whole }: Pairing): Section {
  const ploys = rankEffects({ team, opponent, presets: false }, ({ cost }) => /^\d CP$/.test(cost ?? ''))
    .map(({ name, cost, gains, assumptions }) => {
      const best = maxBy(placesIn(ROLES), (role) => gains[role]) ?? 0;
      return { name, cost, role: ROLES[best], assumes: assumptions[best], gain: gains[best] || 0 };
    })
    .sort((a, b) => b.gain - a.gain);
  const shown = whole ? ploys : ploys.filter(({ gain }) => gain >= WORTH_A_POINT).slice(0, MOST_ROWS);
  const others = ploys.slice(shown.length).map(({ name }) => name);
  const rows = shown.map(({ name, cost, role, assumes, gain }) => [
    cost === '1 CP' ? name : `${name} (${cost})`,
    assumes ? `${role}, if ${assumes}` : role,
    figure(gain, { chance: true, signed: SIGNED }),
  ]);
  const bar = shown.length ? 'Worth less' : `None adds ${WORTH_A_POINT * 100}% to an attack`;
  return {
    title: 'Ploys worth a point',
    sentences: ploys.length
      ? ['Kill chance gained or denied in one attack.', ...(others.length ? [`${bar}: ${others.join(', ')}.`] : [])]
      : [`${team.name} have no ploy that changes the dice of one attack.`],
    list: { columns: ['Ploy', 'Best when', 'Gain'], heads: 1, rows },
    method:
      "A ploy's gain is the mean over every pair of operatives, played to kill, in the open unless it says otherwise; in a Fight it is kill less death chance. Ploys that change no attack's dice are not judged.",
  };
}
