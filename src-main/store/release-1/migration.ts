import type { Db } from '../database';
import { killTeamPlaces } from './kill-team';
import { warhammerPlaces } from './warhammer-40k';

/** Adds the table of who is in each row and column, and fills it in for the matchups that release 1.0 stored. */
export function addEntrants(db: Db): void {
  db.exec(`
    CREATE TABLE entrants (
      run_id INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
      dimension INTEGER NOT NULL,
      entry INTEGER NOT NULL,
      team TEXT NOT NULL,
      name TEXT NOT NULL,
      weapon TEXT,
      position INTEGER NOT NULL,
      PRIMARY KEY (run_id, dimension, entry)
    ) STRICT, WITHOUT ROWID;
  `);
  const request = db.prepare<[number], string>('SELECT job FROM requests WHERE run_id = ?').pluck();
  const add = db.prepare('INSERT INTO entrants VALUES (?, ?, ?, ?, ?, ?, ?)');
  for (const id of db.prepare<[], number>(`SELECT id FROM runs WHERE kind = 'matchup'`).pluck().all()) {
    const { matchup } = JSON.parse(request.get(id)!);
    const sides = matchup.attackers[0].game === 'kill-team' ? killTeamPlaces(matchup) : warhammerPlaces(matchup);
    sides.forEach((places, dimension) =>
      places.forEach(({ team, name, weapon, position }, i) => add.run(id, dimension, i, team, name, weapon, position)),
    );
  }
}
