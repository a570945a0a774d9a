const LEAVES_THE_WRECK = /\bif\b[^.]* is destroyed, this model\b[^.]* disembark/i;

/** Whether one of a model's own abilities keeps it off the table until another model is destroyed, as a pilot's does. */
export const isPassenger = (abilities: (string | undefined)[]): boolean =>
  abilities.some((text) => LEAVES_THE_WRECK.test(text ?? ''));
