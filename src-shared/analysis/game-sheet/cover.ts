import { groupBy, sum } from '../../base/lists';
import { either } from '../../base/words';
import { NOISE } from '../../tables/numbers';
import { nameOfRoll, PARTLY_KEY, ROLL_KEY, rollsAt, shotsInCover, showSaving } from './cover-rolls';
import type { Measure, Roll } from './cover-rolls';
import { shortNames, someOf } from '../matchup/names';
import { alike, placesIn, type Pairing, type Section } from './pairing';

/** One of their guns, and what each of my operatives should roll against. Nothing, where it gets no cover save. */
interface Gun {
  name: string;
  rolls: (Roll[] | undefined)[];
}

/** The lines of a page that the table may take, and about how many letters go on a line in each column. */
const ROOM = { lines: 22, letters: [42, 36, 44] };
/** The savings below which rolls are left out, tried in turn until the table fits. */
const FLOORS = {
  kill: [0, 0.005, 0.01, 0.02, 0.03, 0.05, 0.075, 0.1, 0.15, 0.2],
  damage: [0, 0.05, 0.1, 0.2, 0.3, 0.5, 0.75, 1],
};

/** Guns of one name are one gun, unless the advice depends on who carries it. */
function gunsOf({ team, opponent }: Pairing, measure: Measure): Gun[] {
  const model = shotsInCover([opponent], [team], measure);
  const cells = model.rows.map((_, row) => model.columns.map((_, column) => rollsAt(model, row, column)));
  const theirs = shortNames(model.attackers);
  const carried = model.attackers.flatMap(({ choices }, holder) =>
    choices.map(({ weapon, profile }) => ({
      holder,
      name: weapon!,
      rolls: model.defenders.map(({ choices: [target] }) => cells[profile][target.profile]),
    })),
  );
  return [...groupBy(carried, ({ name }) => name)].flatMap(([name, namesakes]) => {
    const kinds = alike(namesakes, ({ rolls }) => rolls.map((each) => each && adviceFor(each, measure)));
    return kinds.map((kind) => ({
      name:
        kinds.length > 1
          ? `${name} [${someOf(
              theirs,
              kind.map(({ holder }) => holder),
            )}]`
          : name,
      rolls: kind[0].rolls,
    }));
  });
}

/** "2c2n, 3c (2.8%), 4c (0.5%)", the largest saving first. */
function adviceFor(rolls: Roll[], measure: Measure): string {
  const bySaving = groupBy(rolls, ({ saves }) => showSaving(saves, measure));
  return [...bySaving]
    .sort(([, [a]], [, [b]]) => b.saves - a.saves)
    .map(([saving, same]) => `${same.map(nameOfRoll).join(', ')} (${saving})`)
    .join(', ');
}

/** A row for the guns and the operatives that share their advice. */
function rowsOf(guns: Gun[], mine: string[], measure: Measure, floor: number): string[][] {
  const entries = guns.flatMap(({ name, rolls }) => {
    const kept = rolls.map((each = []) => each.filter(({ saves }) => saves > floor - NOISE));
    return alike(
      placesIn(mine).filter((target) => kept[target].length),
      (target) => adviceFor(kept[target], measure),
    ).map((targets) => ({ name, targets, advice: adviceFor(kept[targets[0]], measure) }));
  });
  return alike(entries, ({ targets, advice }) => [targets, advice]).map((group) => [
    group.map(({ name }) => name).join(', '),
    someOf(mine, group[0].targets),
    group[0].advice,
  ]);
}

/** The guns that leave no choice, as with Saturate. */
function deniedLines(guns: Gun[], mine: string[]): string[] {
  const denied = ({ rolls }: Gun): number[] => placesIn(mine).filter((target) => !rolls[target]);
  return alike(
    guns.filter((gun) => denied(gun).length),
    denied,
  ).map((same) => {
    const [who, against] = [denied(same[0]), either(same.map(({ name }) => name))];
    return `${who.length < mine.length ? `${someOf(mine, who)}: no` : 'No'} cover save against ${against}.`;
  });
}

const linesIn = (rows: string[][]): number =>
  sum(rows.map((row) => Math.max(...row.map((text, i) => Math.ceil(text.length / ROOM.letters[i])))));

const rollsIn = (guns: Gun[]): Roll[] => guns.flatMap(({ rolls }) => rolls.flatMap((each) => each ?? []));

/** For each of my operatives and each of their guns, the attack rolls on which rolling beats the cover save. */
export function coverSection(pairing: Pairing): Section {
  const { team, opponent, measure, whole } = pairing;
  const guns = gunsOf(pairing, measure);
  const mine = shortNames(shotsInCover([opponent], [team], measure).defenders);
  const floors = FLOORS[measure];
  const floor = whole
    ? 0
    : (floors.find((each) => linesIn(rowsOf(guns, mine, measure, each)) <= ROOM.lines) ?? floors.at(-1)!);
  const rows = rowsOf(guns, mine, measure, floor);
  const other = measure === 'kill' ? 'damage' : 'kill';
  const [by, byOther] = [measure, other].map((each) =>
    each === 'kill' ? 'By the chance of dying from full wounds' : 'By damage',
  );
  const sentences = [
    rollsIn(guns).length
      ? `${by}: roll all your dice against these attack rolls, which saves what is in brackets. Otherwise take cover. ${ROLL_KEY}`
      : `${by}, taking cover is always right against ${opponent.name}.`,
    rows.some(([, , advice]) => advice.includes('*')) && PARTLY_KEY,
    floor > 0 && `Left out for room: rolls that save less than ${showSaving(floor, measure)}.`,
    rollsIn(gunsOf(pairing, other)).length
      ? `${byOther}, the advice ${rollsIn(guns).length ? 'may differ' : 'differs'}.`
      : `${byOther}, taking cover is always right${rollsIn(guns).length ? '' : ' too'}.`,
    ...deniedLines(guns, mine),
  ].filter((sentence) => typeof sentence === 'string');
  return {
    title: 'When not to take cover',
    sentences,
    list: { columns: ['Their gun', 'My operative', 'Roll against'], heads: 2, rows },
    method: `In the advice on cover both play for the ${measure === 'kill' ? 'kill; with wounds already lost it changes' : 'damage, overkill included'}.`,
  };
}
