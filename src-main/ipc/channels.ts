export const CALL_CHANNEL = 'critmap:call';

export const eventChannel = (name: string): string => `critmap:${name}`;

/** Tells the preload script the names of the calls, so that it need not load their schemas. */
export const CALLS_ARGUMENT = '--critmap-calls=';
