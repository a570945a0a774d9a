import { registryOf } from '../../../model/registry';
import { damage } from './damage';
import { inert } from './inert';
import { melee } from './melee';
import { retaining } from './retaining';
import { rolling } from './rolling';
import { team } from './team';

export const killTeamRules = registryOf([...rolling, ...retaining, ...damage, ...melee, ...team, ...inert]);
