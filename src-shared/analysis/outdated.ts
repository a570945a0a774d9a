import { ENGINE_VERSION } from '../model/caption';

/** Whether a stored run's figures are another engine's. The version rises only when a wrong result is corrected. */
export const isOutdated = ({ engineVersion }: { engineVersion: number }): boolean => engineVersion !== ENGINE_VERSION;
