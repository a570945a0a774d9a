// Made once: the first takes several milliseconds, and a list of runs is redrawn ten times a second while one runs.
const TO_THE_MINUTE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** An ISO time as the user's system writes it, or as it is stored if it is no time. */
export const showMinute = (at: string): string =>
  Number.isNaN(Date.parse(at)) ? at : TO_THE_MINUTE.format(new Date(at));
