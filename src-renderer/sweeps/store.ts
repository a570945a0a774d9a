import { defineStore } from 'pinia';
import { fieldsOf } from '@shared/games/fields';
import { attackKindOf } from '@shared/games/kinds';
import { parseScenario, type Scenario } from '@shared/games/scenario';
import { axisFor } from '@shared/analysis/sweep/suggest';
import type { Axis, Sweep } from '@shared/analysis/sweep/sweep';
import { keepHistory } from '../forms/history';
import { keepByKind } from '../forms/kinds';
import { remembered } from '../remembered';
import { useApp } from '../shared-stores/app';

const FIRST_DRAFT: Sweep = {
  name: '',
  base: {
    game: 'kill-team',
    action: 'shoot',
    attacker: { attacks: 4, hit: 3, damage: [3, 4] },
    defender: { save: 4, wounds: 10 },
  },
  axes: [
    { path: 'defender.save', values: [2, 3, 4, 5, 6] },
    { path: 'attacker.hit', values: [2, 3, 4, 5, 6] },
  ],
  metrics: ['expectedDamage', 'killChance'],
};

/** With no name, it is named after its axes when it runs. */
function draftOf(base: Scenario, axes: Axis[]): Sweep {
  return { name: '', base, axes, metrics: [...attackKindOf(base).keys.sweep] };
}

/** The sweep being built, and the run in view. With no run in view the builder shows. */
export const useSweeps = defineStore('sweeps', () => {
  const draft = remembered('sweep draft', FIRST_DRAFT, ({ base }) => parseScenario(base));
  const kinds = keepByKind(
    'sweep',
    draft,
    ({ base }) => base,
    (base) => draftOf(base, []),
  );
  const history = keepHistory('sweep', draft, ({ base }) => base, kinds);
  const opened = remembered<number | null>('sweep opened', null);

  function edit(sweep: Sweep): void {
    history.replace(sweep);
    [opened.value, useApp().screen] = [null, 'Sweeps'];
  }

  /** Starts a sweep of one input of a scenario. */
  function sweepThis(base: Scenario, path: string): void {
    const field = fieldsOf(base).find((candidate) => candidate.path === path)!;
    edit(draftOf(base, [axisFor(field, base)]));
  }

  return { draft, opened, history, choose: kinds.choose, edit, sweepThis };
});
