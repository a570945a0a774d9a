export const CALL_CHANNEL = 'critmap:call';

/** Main asks the window to save what is being typed, and the window answers with why it could not, if so. */
export const SAVE_CHANNEL = 'critmap:save';

export const eventChannel = (name: string): string => `critmap:${name}`;

/** Tells the preload script the names of the calls, so that it need not load their schemas. */
export const CALLS_ARGUMENT = '--critmap-calls=';
