import { describe, expect, test } from 'vitest';
import { copyOf, shelve } from '@shared/analysis/rosters/library';
import { readRosters } from '@shared/analysis/rosters/read';
import { storedRosterSchema } from '@shared/analysis/rosters/stored';
import { asTarget } from '@shared/games/kill-team/roster/combatant';
import { keepingDatacard, withOwnPick, withTeam, withTeamPick } from '@shared/games/kill-team/roster/team-rules';
import { rulesOn } from '@shared/games/kill-team/teams/as-played';
import { fingerprint } from '@shared/games/kill-team/teams/cards';
import { abilitiesOf, cardsOfRule, countRules, rulesOfTeam } from '@shared/games/kill-team/teams/coverage';
import { readPack, writePack } from '@shared/games/kill-team/teams/file';
import { packFor, SHIPPED_PACKS } from '@shared/games/kill-team/teams/packs';
import { readingOf } from '@shared/games/kill-team/teams/reading';
import { rulesReport } from '@shared/games/kill-team/teams/report';
import { forPlay, rosterSchema } from '@shared/games/roster';
import { catalogue, file, list, model, names, profile, weapon } from '../../../analysis/rosters/invent';

const GLOW = 'Re-roll one die while the lamp is lit.';
const clauses = [{ when: ['shot'], edit: { kind: 'reroll', right: 'one' } }];
const vigil = (id) => ({ id, name: id, kind: 'choice', group: 'Vigils', status: 'modelled', clauses });
const PACK = {
  format: 'critmap-team-rules',
  version: 1,
  id: 'moths',
  name: 'Moths',
  keywords: ['MOTH'],
  operatives: [{ name: 'Lamplighter', keywords: [] }],
  groups: { Vigils: { take: 1, per: 'operative' } },
  entries: [
    {
      id: 'glow',
      name: 'Glow',
      kind: 'ability',
      status: 'modelled',
      of: ['Lamplighter'],
      clauses,
      wording: [fingerprint(GLOW)],
    },
    { id: 'flit', name: 'Flit', kind: 'faction', status: 'no-dice' },
    { id: 'dust', name: 'Dust', kind: 'ploy', cp: 1, status: 'not-modelled', reason: 'It needs the board.' },
    vigil('dusk'),
    vigil('dawn'),
  ],
};

const rule = (name, text) => `<rule id="${name}" name="${name}"><description>${text}</description></rule>`;
const ability = (name, text) => profile(name, 'Abilities', { Ability: text });
const moths = (glow = GLOW, more = [], rules = [], name = 'Moths') =>
  catalogue(
    name,
    [
      model(
        'Lamplighter',
        [weapon('⌖ Wick'), ability('Glow', glow), ...more],
        list('categoryLinks', '<categoryLink name="Leader"/>'),
      ),
    ],
    list('rules', rule('Flit', 'Move **far**.'), ...rules) + list('sharedRules', rule('Lethal x+', 'A core rule.')),
  );
const read = async (...files) => (await readRosters(files)).rosters;
const packed = async (...args) => withTeam((await read(moths(...args)))[0], PACK);
const rulesOf = (team, operative = team.operatives[0]) => asTarget(forPlay(team), operative);

describe('cards', () => {
  test("a catalogue's text and keywords are kept, and no run gets the text", async () => {
    const team = await packed();
    expect(team.cards).toEqual([
      { name: 'Flit', kind: 'faction', text: 'Move far.' },
      { name: 'Glow', kind: 'ability', text: GLOW, of: ['Lamplighter'] },
    ]);
    expect(team.operatives[0].keywords).toEqual(['LEADER']);
    for (const each of [team, withTeam(team, '')])
      expect(JSON.stringify(rosterSchema.parse(forPlay(each)))).not.toMatch(/lamp is lit|Move far/);
  });

  test('a new wording is marked and still applies; new markup is not', async () => {
    expect(
      countRules(rulesOfTeam(await packed('Re-roll **ONE** die,\n while the lamp is lit'))).wordingChanged,
    ).toEqual([]);
    const team = await packed('Re-roll two dice while the lamp is lit.');
    expect(countRules(rulesOfTeam(team)).wordingChanged).toEqual(['Glow']);
    expect(rulesOn(rulesOf(team))).toMatchObject([{ id: 'glow', wordingChanged: true, clauses }]);
  });

  test('a card that the pack lacks is counted as unknown, and figures name it', async () => {
    const team = await packed(GLOW, [ability('Moult', 'Shed.')], [rule('Swarm', 'Gather.')]);
    expect(countRules(rulesOfTeam(team))).toEqual({
      modelled: ['Glow', 'dusk', 'dawn'],
      noDice: ['Flit'],
      notModelled: ['Dust'],
      unknown: ['Swarm', 'Moult'],
      wordingChanged: [],
    });
    expect(names(rulesOn(rulesOf(team)).filter(({ status }) => status === 'not-modelled'))).toEqual(['Swarm', 'Moult']);
    const { data, lead } = rulesReport([team, team]);
    const rows = Array.from({ length: data.size }, (_, i) => data.row(i)).filter(([name]) => name === 'Moths');
    expect(data.columns).toEqual(['team', 'name', 'kind', 'status', 'reason', 'wordingChanged']);
    expect(rows).toHaveLength(7);
    expect(rows).toContainEqual(['Moths', 'Dust', 'ploy', 'not-modelled', 'It needs the board.', false]);
    expect(lead[1]).toContain('Unknown to the packs: 2');
  });

  test("an ability has its card, and the user's effect of its name takes its place", async () => {
    const team = await packed();
    const [{ rules }] = abilitiesOf(team, team.operatives[0]);
    expect(rules).toMatchObject([{ entry: { id: 'glow' }, cards: [{ text: GLOW }] }]);
    const own = { ...team.operatives[0], effects: [{ name: 'Glow (mine)', ...clauses[0] }] };
    expect(abilitiesOf(team, own)[0].rules[0].replacedBy).toBe('Glow (mine)');
    expect(rulesOn(rulesOf(team, own))).toEqual([]);
  });

  test("a scenario's rule finds its own team's card, and no namesake's", async () => {
    const team = await packed();
    const other = withTeam(await packed('Shine.'), { ...PACK, keywords: ['BEETLE'] });
    const { keywords, teamRules } = rulesOf(team);
    expect(cardsOfRule([other, team], keywords, teamRules[0])).toMatchObject([{ text: GLOW }]);
    expect(cardsOfRule([other], keywords, teamRules[0])).toEqual([]);
  });

  test('every shipped entry can be read in words', () => {
    const readings = SHIPPED_PACKS.flatMap(({ entries }) => entries.map((entry) => readingOf(entry).join(' ')));
    expect(readings.filter((text) => !text || /undefined/.test(text))).toEqual([]);
  });
});

describe("a roster's team", () => {
  const kasrkin = SHIPPED_PACKS.find(({ id }) => id === 'kasrkin');
  const body = { count: 1, save: 6, wounds: 3, weapons: [] };
  const held = kasrkin.entries.find(({ of }) => of);
  const stored = {
    name: 'Mine',
    game: 'kill-team',
    operatives: [{ ...body, name: held.of[0], abilities: [held.name] }],
  };

  test('one stored by 1.0 is known by its catalogue or its datacards, and a spreadsheet by neither', () => {
    expect(forPlay({ ...stored, operatives: [], catalogue: kasrkin.catalogue }).pack.id).toBe('kasrkin');
    expect(forPlay(stored).pack.id).toBe('kasrkin');
    expect(forPlay({ ...stored, name: 'Kasrkin', operatives: [{ ...body, name: held.of[0] }] }).pack).toBeUndefined();
    expect(forPlay(withTeam(stored, '')).pack).toBeUndefined();
  });

  test('a copy keeps its team, and holds no shipped pack', () => {
    const team = { name: 'Mine', game: 'kill-team', operatives: [] };
    expect(copyOf({ ...team, catalogue: kasrkin.catalogue })).toEqual({ ...team, packId: 'kasrkin' });
  });

  test("a New Recruit list has its force's team and cards", async () => {
    const profiles = list('profiles', profile('A', 'Operative', { Save: '6+', Wounds: 3 }), ability('Glow', GLOW));
    const selections = list('selections', `<selection name="A" type="model">${profiles}</selection>`);
    const force = `<force catalogueId="${kasrkin.catalogue}">${list('rules', rule('Flit', 'Move.'))}${selections}</force>`;
    const [team] = await read(
      file('a.ros', `<roster name="A" gameSystemId="c521-ad27-44df-f959">${list('forces', force)}</roster>`),
    );
    expect(team).toMatchObject({
      packId: 'kasrkin',
      cards: [
        { name: 'Flit', text: 'Move.' },
        { of: ['A'], text: GLOW },
      ],
    });
  });

  test('a renamed operative keeps its rules, and a stranger is told that it has none', async () => {
    const team = await packed();
    const renamed = { ...team.operatives[0], name: 'Bob' };
    const kept = keepingDatacard(team, team.operatives[0], renamed);
    expect(rulesOn(rulesOf({ ...team, operatives: [kept] }))).toMatchObject([{ id: 'glow' }]);
    expect(rulesOn(rulesOf({ ...team, operatives: [renamed] }))).toMatchObject([
      { name: 'Glow', status: 'not-modelled' },
    ]);
  });

  test('picks never pass what a group allows', async () => {
    const [dusk, dawn] = PACK.entries.slice(-2);
    const picked = (team) => names(rulesOn(rulesOf(team)).filter(({ group }) => group));
    let team = withTeamPick(await packed(), dusk, true);
    expect(picked(team)).toEqual(['dusk']);
    team = { ...team, operatives: [withOwnPick(team, team.operatives[0], dawn, true)] };
    expect(picked(team)).toEqual(['dawn']);
    expect(picked(withTeamPick(team, dusk, true))).toEqual(['dusk']);
    expect(withTeam(team, 'kasrkin').picks).toBeUndefined();
  });
});

describe('a pack file', () => {
  test('imports again', () => expect(readPack(writePack(PACK))).toEqual(PACK));

  test.each([
    ['{ "format": ', /JSON/],
    ['[]', /not a pack of team rules/],
    [writePack({ ...PACK, version: 2, more: 1 }), /version 2 pack, from a newer Critmap/],
    [writePack({ ...PACK, entries: [{ ...PACK.entries[1], status: 'modelled' }] }), /"Flit" is modelled, so it needs/],
    [writePack({ ...PACK, operatives: [] }), /"Glow" is of "Lamplighter"/],
  ])('is refused with the cause: %#', (text, cause) => expect(() => readPack(text)).toThrow(cause));
});

describe('KTDash', () => {
  const WR = [
    { id: 'WR-UNIV-PIERCING', number: 1, details: 'Crits' },
    { id: 'WR-UNIV-HEAVY', details: '(Repos)' },
    { id: 'WR-A-B-SOOT' },
  ];
  const data = {
    killteamName: 'Kasrkin',
    ploys: [{ ployName: 'Dust', description: 'Cough.' }],
    opTypes: [
      {
        opTypeName: 'Lamplighter',
        APL: 2,
        SAVE: '6+',
        WOUNDS: 3,
        keywords: 'MOTH, PSYKER',
        weapons: [
          { wepName: 'Wick', wepType: 'R', profiles: [{ profileName: 'Lit', ATK: '2', HIT: '5+', DMG: '1/2', WR }] },
        ],
        abilities: [{ abilityName: 'GLOW', description: 'An older wording.' }],
      },
    ],
  };
  const dash = file('dash.json', JSON.stringify(data));
  const universal = file('universal.json', JSON.stringify({ equipments: [{ eqName: 'Rope', description: 'Climb.' }] }));
  const cat = moths(GLOW, [], [], 'Kasrkin');
  const id = SHIPPED_PACKS.find(({ name }) => name === 'Kasrkin').catalogue;
  const real = file(cat.name, new TextDecoder().decode(cat.bytes).replace('id="Kasrkin"', `id="${id}" revision="3"`));

  test('a file gives its team, with ploys to read', async () => {
    const [team] = await read(dash, universal);
    expect(packFor(team).id).toBe('kasrkin');
    expect(names(team.cards)).toEqual(['Dust', 'Rope', 'GLOW']);
    expect(team.operatives).toMatchObject([{ save: 6, wounds: 3, switches: { psyker: true }, abilities: ['GLOW'] }]);
    expect(team.operatives[0].weapons).toMatchObject([
      { name: 'Wick (lit)', type: 'ranged', rules: { piercingCrits: 1, heavy: 'reposition' }, unmodelled: ['Soot'] },
    ]);
  });

  test.each([
    ['together', [[dash, real]]],
    ['KTDash first', [[dash], [real]]],
    ['the catalogue first', [[real], [dash]]],
    ['each again', [[real], [dash], [real], [dash]]],
  ])('the catalogue wins, and KTDash adds what it lacks: %s', async (_, imports) => {
    const stored = [];
    const save = (body, id = stored.length) =>
      (stored[id] = { id, name: body.roster.name, body: storedRosterSchema.parse(body) }).id;
    for (const files of imports) shelve([...stored], { ...(await readRosters(files)), kinds: ['cat'] }, save);
    expect(stored).toHaveLength(1);
    const { roster, imported } = stored[0].body;
    expect(roster.cards.map(({ text }) => text)).toEqual(['Move far.', GLOW, 'Cough.']);
    expect(roster.operatives).toMatchObject((await read(real))[0].operatives);
    expect([roster.from, imported.revision]).toEqual([undefined, 3]);
  });

  test('a broken file, and shared rules alone, are refused by name', async () => {
    await expect(read(file('a.json', JSON.stringify({ ...data, ploys: [{}] })))).rejects.toThrow(/^a.json: .*ployName/);
    await expect(read(universal)).rejects.toThrow(/^universal.json: .*no team/);
  });
});
