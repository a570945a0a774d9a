import type { Rules } from '../../../model/registry';
import type { Stance } from '../schema';

/** The three kinds of operative in a ktcalc share link. */
export type Part = 'attacker' | 'defender' | 'fighter';

const WEAPON = ['Attacks', 'Hit', 'Normal damage', 'Critical damage'];
const keys = (text: string): string[] => text.split(' ');

/** What each colon-separated field holds: a stat by its label, or a rule by its key. `early` is an older link's length. */
export const SLOTS: Record<Part, { order: string[]; early?: number }> = {
  attacker: {
    order: [
      ...WEAPON,
      ...keys('devastating piercing piercingCrits re-roll lethal accurate autoCrits failsToNorms normsToCrits flags'),
    ],
    early: 11,
  },
  defender: {
    order: keys('Save Wounds cover autoCrits normsToCrits failsToNorms hardy feelNoPain re-roll flags saintlyRelics'),
    early: 4,
  },
  fighter: {
    order: [
      'Wounds',
      ...WEAPON,
      ...keys('re-roll lethal accurate autoCrits normsToCrits failsToNorms niche flags saintlyRelics feelNoPain'),
    ],
  },
};

export const OFF = ['', '0', 'X'];

const ANYONE = { pun: 'punishing', curse: 'curseOfRot' };
const ARMED = { ...ANYONE, rend: 'rending', sev: 'severe', purity: 'puritySeal', mscry: 'mysticScry' };

/** Each flag's rule key, or its name when it is not modelled. Within a part no flag starts with another. */
export const FLAGS: Record<Part, Record<string, string>> = {
  attacker: { ...ARMED, close: 'closeAssault' },
  defender: { ...ANYONE, ind: 'indomitus', obs: 'obscured', jasc: 'justAScratch', jasn: 'justAScratchNormals' },
  fighter: {
    ...ARMED,
    bru: 'brutal',
    duelist: 'duelist',
    jas: 'justAScratch',
    shock: 'shock',
    scratchnorm: 'justAScratchNormals',
    halfstrike: 'firstStrikeHalved',
    dur: 'Durable',
  },
};

export const REROLLS: Record<string, Rules> = {
  X: {},
  Balanced: { balanced: 1 },
  DoubleBalanced: { balanced: 2 },
  Ceaseless: { ceaseless: true },
  Relentless: { relentless: true },
  CritFishRelentless: { relentless: true },
  Ones: { rerollOnes: true },
  BothOnesAndBalanced: { rerollOnes: true, balanced: 1 },
  CeaselessPlusBalanced: { ceaseless: true, balanced: 1 },
};

export const NICHE_RULES: Record<string, string> = {
  CloseAssault: 'closeAssault',
  Waaagh2021: 'waaagh',
  Dueller2021: 'dueller',
  Hammerhand2021: 'hammerhand',
  StormShield2021: 'stormShield',
  MurderousEntrance2021: 'murderousEntrance',
};

/** `near` names a strategy that its stance only approaches. */
export const STRATEGIES: Record<string, { stance: Stance; near?: string }> = {
  'Max Dmg To Enemy': { stance: 'aggressive' },
  // ktcalc's still blocks the enemy's last success when it can kill afterwards.
  Strike: { stance: 'strike', near: 'Strike' },
  'Min Dmg To Self': { stance: 'defensive', near: 'Min Dmg To Self' },
  Parry: { stance: 'defensive', near: 'Parry' },
};
