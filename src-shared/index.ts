// The package's public interface. What is exported here keeps working in every later release.
export { InputError } from './errors';
export { LIMITS } from './limits';
export { ENGINE_VERSION, evaluate, type Result } from './scenario/evaluate';
export type { Scenario } from './scenario/scenario';
