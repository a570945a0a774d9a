import { engineLine, ENGINE_VERSION } from '../model/caption';

/** Whether a stored run's figures are another engine's. The version rises only when a wrong result is corrected. */
export const isOutdated = ({ engineVersion }: { engineVersion: number }): boolean => engineVersion !== ENGINE_VERSION;

/** A caption for stored figures, which must not pass for this engine's. */
export const withEngine = (caption: string, engineVersion: number): string =>
  isOutdated({ engineVersion }) ? caption.replace(engineLine(), engineLine(engineVersion)) : caption;
