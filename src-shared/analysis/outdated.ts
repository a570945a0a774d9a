import { engineLine } from '../games/describe';
import { ENGINE_VERSION } from '../games/evaluate';

/** Whether a stored run's figures are another engine's. The version rises only when a wrong result is corrected. */
export const isOutdated = ({ engineVersion }: { engineVersion: number }): boolean => engineVersion !== ENGINE_VERSION;

export const outdatedWarning = (engineVersion: number, run = 'This run'): string =>
  `${run} may hold wrong cells: it was worked out by engine ${engineVersion}, and this is engine ${ENGINE_VERSION}.`;

/** A caption for stored figures, which must not pass for this engine's. */
export const withEngine = (caption: string, engineVersion: number): string =>
  isOutdated({ engineVersion })
    ? caption.replace(engineLine(), `${outdatedWarning(engineVersion)} Recompute it in Critmap.`)
    : caption;
