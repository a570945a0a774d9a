// Tells text that cannot change an attack's dice. In doubt it says that it can, since the other answer hides the ability.

/** Phrases that use a word of the dice for something else. */
const IDLE = new RegExp(
  [
    '(?:move(?:ment)?|leadership|objective control|range)(?:/\\w+(?: control)?)? characteristic',
    're-roll (?:the |that |all |any )?(?:subsequent )?(?:advance|charge|battle-shock|leadership|desperate escape|test)',
    'modifiers to [^.]*?move characteristic',
    '(?:was |were )?hit by',
    'scored (?:a hit|one or more hits)',
    '(?:lost|regains?(?: up to)? \\S+|starting number of|full) wounds?(?: remaining)?',
    'wounds? remaining',
    '(?:lost|loses) (?:a|one or more) wounds?',
    '(?:starting|half) strength',
    'deadly demise ability inflicts mortal wounds',
    'ha(?:s|ve) (?:the )?\\[assault\\](?!,| and \\[)',
    '(?:reanimat\\w+|how many) (?:an additional |1 additional )?(?:\\w+ )?wounds?',
    'reanimation protocols',
    'modifiers to that charge roll',
    'command re-roll',
  ].join('|'),
  'gi',
);

const DICE = new RegExp(
  [
    '\\b(?:hits?|wounds?|saves?|saving|invulnerable|damage[ds]?|strength|toughness|penetration|skill|critical|mortal)\\b',
    'feel not? pain|stealth|\\bcover\\b|characteristic|re-roll|modifier|\\[|[+-]\\d attacks|hazardous|precision|profile|allocate',
    '\\b(?:sv|fnp|ap|bs|ws)\\b|\\d [astdw]\\b(?! (?!and))|unmodified|attack rolls?',
    // More attacks, or other weapons.
    '(?:shoot|fight)s? (?:again|one additional|twice|a second)|additional attack|is equipped with (?:\\d|the|that|those)|of the [^.]* weapons in|weapons?\\b[^.]* (?:ha(?:ve|s)|gains?)\\b',
    // A way into a rule that is written elsewhere.
    '(?:ha(?:ve|s)|gains?) (?:that|those|the selected|both) (?:aura )?abilit|abilit\\w+ (?:in|from) the|following abilit|(?:one|two) of the [^.]*abilit|grenades? stratagem|\\bis active|\\bbe active|are active',
    "miracle dice|\\borders?\\b|dark pact|oath of moment|afflicted|contagion|spotted|observer|guided|ka'tah|doctrin|imperative",
    'waaagh!|blessings? of khorne|\\britual|bondsman|judgement token|pain token|empowered|\\bvows?\\b|synapse range|dread abilit|riled up|cabal|thrill seekers|\\bsaga\\b|detachment rule|protocol|assailed|suppressed',
  ].join('|'),
  'i',
);

export const changesNoDice = (text: string): boolean => !DICE.test(text.replace(IDLE, ''));
