import type { ShootScenario } from '../../games/kill-team/schema';
import type { Block } from '../block';
import type { DisplayOptions } from '../display-options';
import { cover } from '../../analysis/studies/cover';
import { studyBlock } from '../study-block';
import { studySweep } from '../../analysis/studies/study';
import type { Sweep } from '../../analysis/sweep/sweep';
import type { Note } from './note';

/** The editor wraps lines itself. */
const unwrapped = (text: string): string => text.replace(/(?<=\S)\n(?=\S)/g, ' ');

const { source: coverSource, look: coverLook } = studyBlock(cover, cover.base);

/** Lethal, Save and promotions are positions on the study's axes. */
function coverFigure(cell: number[], policies: number[]): Block {
  const keep = { [cover.options.path]: policies };
  const at = Object.fromEntries(cover.grid.map(({ path }, i) => [path, cell[i]]));
  return { source: coverSource, look: { ...coverLook, show: 'figure', difference: policies.length > 1, keep, at } };
}

const coverNote: Note = {
  text: unwrapped(`# When not to take cover

A cover save is a sure thing, and most of the time a sure thing is what you want. Against a plain rifle, a well-armoured
operative takes {{plain-always}} damage in cover and {{plain-never}} if it rolls that die instead.

The catch is that a cover save is *retained*. It is locked as a normal save, so no promotion can lift it, and one normal
save does nothing against a critical hit. Give the shooter plenty of crits and the target a couple of promotions, and the
order flips: {{always}} damage for always taking cover, against {{never}} for never taking it.

{{gains}}

{{verdict}}

You do not have to pick a habit, though. Cover is declared after the attack dice are on the table, and a player who looks
first takes only {{best}}. That is {{saving}} less than the player who always ducks.

{{card}}

{{saves}}

**In short:** take cover against normal hits. Roll when the shot is mostly crits and you have a promotion to spend.
`),
  blocks: {
    'plain-always': coverFigure([0, 1, 0], [0]),
    'plain-never': coverFigure([0, 1, 0], [1]),
    always: coverFigure([2, 1, 2], [0]),
    never: coverFigure([2, 1, 2], [1]),
    best: coverFigure([2, 1, 2], [2]),
    saving: coverFigure([2, 1, 2], [2, 0]),
    gains: { source: coverSource, look: { ...coverLook, show: 'chart', title: 'What taking cover saves' } },
    verdict: { source: { kind: 'verdict', study: cover.id, sweep: studySweep(cover) }, look: { show: 'text' } },
    card: { source: { kind: 'cover-card', scenario: cover.base as ShootScenario }, look: { show: 'table' } },
    saves: {
      source: coverSource,
      look: {
        ...coverLook,
        title: 'Cover by Save',
        keep: { [cover.grid[0].path]: [2], [cover.grid[2].path]: [2], [cover.options.path]: [0, 1] },
      },
    },
  },
};

const shot: ShootScenario = {
  game: 'kill-team',
  action: 'shoot',
  attacker: { attacks: 4, hit: 4, damage: [3, 5] },
  defender: { save: 4, wounds: 10 },
};

function wordings(name: string, shared: object, retained: object, changed: object): Sweep {
  const rules = {
    path: 'attacker.rules',
    title: 'Wording',
    values: [retained, changed].map((own) => ({ ...shared, ...own })),
    labels: ['Retained', 'Changed'],
  };
  return {
    name,
    base: shot,
    axes: [{ path: 'attacker.hit', values: [2, 3, 4, 5] }, rules],
    metrics: ['expectedDamage'],
  };
}

const rescue = wordings(
  'A rescued fail, with Rending',
  { rending: true },
  { retainFailsAsNorms: 1 },
  { failsToNorms: 1 },
);
const promotion = wordings(
  'A promotion, with Accurate 2',
  { accurate: 2 },
  { normsToCrits: 1 },
  { changeNormsToCrits: 1 },
);
const BY_WORDING: DisplayOptions = {
  show: 'table',
  columns: 'attacker.rules',
  difference: true,
  bold: true,
  keep: { 'attacker.rules': [1, 0] },
};
const wordingFigure = (sweep: Sweep, wording: number[]): Block => ({
  source: { kind: 'sweep', sweep },
  look: { ...BY_WORDING, show: 'figure', keep: { 'attacker.hit': [3], 'attacker.rules': wording } },
});

const retainNote: Note = {
  text: unwrapped(`# Retained against changed dice

Two rules can look alike and differ by one verb. A die can be *retained* only once, so a rule that retains a die locks it,
and cannot touch a die that is already locked. A rule that *changes* a die has neither limit.

## Rescuing a fail

Take a poor shot with Rending, and a rule that turns a fail into a normal success. If the rule says "retain", Rending cannot
promote the rescued die, and the shot deals {{rescue-retained}} damage. If it says "change", Rending can, and the shot deals
{{rescue-changed}}. The verb is worth {{rescue-gap}}.

{{rescue}}

## Promoting an unrolled die

Accurate dice are retained before anything is rolled. A promotion that says "retain" has to find a rolled success, which the
same poor shot often lacks: {{promotion-retained}} damage, against {{promotion-changed}} for one that says "change".

{{promotion}}

**In short:** the worse the Hit stat, the more the verb matters, because there are fewer free dice to choose from.
`),
  blocks: {
    'rescue-retained': wordingFigure(rescue, [0]),
    'rescue-changed': wordingFigure(rescue, [1]),
    'rescue-gap': wordingFigure(rescue, [1, 0]),
    rescue: { source: { kind: 'sweep', sweep: rescue }, look: BY_WORDING },
    'promotion-retained': wordingFigure(promotion, [0]),
    'promotion-changed': wordingFigure(promotion, [1]),
    promotion: { source: { kind: 'sweep', sweep: promotion }, look: BY_WORDING },
  },
};

export const EXAMPLE_NOTES = [coverNote, retainNote];
