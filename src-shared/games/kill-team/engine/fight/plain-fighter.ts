import type { MoveName } from '../../effects/edits';
import type { Stance } from '../../schema';
import { isRolled } from '../damage';
import { blowsOf } from './blows';
import { ONE_CRIT, ONE_NORMAL, type FighterRules } from './fighter';
import { EndingOrder } from './plain-ending';

/** The times at which damage is inflicted after the first strike. */
const IN_PLAY = ['enemy-normal', 'hurt', 'end', 'death'];
const SIMPLE_MOVES: MoveName[] = ['brutal', 'shock', 'resolve-first', 'block-two', 'early-block', 'strike-on-death'];

/** Whether every die is a block, or a strike for a fixed amount. Nearly all real fighters are so. */
export function isPlain({ bonuses, edits, offence, mitigation, moves }: FighterRules): boolean {
  return (
    [...bonuses, ...edits].every(({ edit, counter }) => !edit.optional && !counter.unit && !isRolled(edit)) &&
    !mitigation.pain &&
    !mitigation.survive &&
    !offence.tracked &&
    !offence.inflicts.some(({ on }) => IN_PLAY.includes(on)) &&
    !moves['block-two']?.unit &&
    Object.entries(offence.moves).every(([name, { shares }]) => !shares && SIMPLE_MOVES.includes(name as MoveName))
  );
}

/** The die that a block spends and the dice that it cancels. */
export interface Block {
  mine: number;
  yours: number;
}

/** A plain fighter's rules against one enemy. */
export interface PlainFighter {
  crit: number;
  normal: number;
  order: EndingOrder;
  /** Its uses of Shock, unless it has no end of them. */
  shocks: number;
  alwaysShocks: boolean;
  blocks: Block[];
  blocksEarly: boolean;
  strikesOnDeath: boolean;
}

function blocksOf(own: FighterRules, enemy: FighterRules): Block[] {
  const blocks: Block[] = [];
  for (let dice = 1; dice <= (own.moves['block-two'] ? 2 : 1); dice++) {
    if (!enemy.moves.brutal) blocks.push({ mine: ONE_NORMAL, yours: dice * ONE_NORMAL });
    for (let crits = 0; crits <= dice; crits++)
      blocks.push({ mine: ONE_CRIT, yours: crits * ONE_CRIT + (dice - crits) * ONE_NORMAL });
  }
  return blocks;
}

export function plainFighterOf(own: FighterRules, enemy: FighterRules, stance: Stance, who: number): PlainFighter {
  const isEdited = own.bonuses.length + enemy.edits.length > 0;
  const edited = (crit: boolean): number => blowsOf(own, enemy, crit, 0, 0)[0].responses[0].outcomes[0].damage;
  const { moves, offence } = own;
  return {
    crit: isEdited ? edited(true) : offence.crit,
    normal: isEdited ? edited(false) : offence.normal,
    order: new EndingOrder(stance, who),
    shocks: moves.shock?.unit ? offence.moves.shock!.uses : 0,
    alwaysShocks: moves.shock?.unit === 0,
    blocks: stance === 'strike' ? [] : blocksOf(own, enemy),
    blocksEarly: moves['early-block'] !== undefined,
    strikesOnDeath: moves['strike-on-death'] !== undefined,
  };
}
