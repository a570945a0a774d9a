/** The few words that lists use for themselves. In another language, a line's place and the catalogue tell what it is. */
export const WORDS = {
  warlord: /^(warlord|seigneur de guerre|kriegsherr|señor de la guerra|signore della guerra)$/i,
  enhancement: /^(e|enhancements?|optimisations?|verbesserung(en)?|aufwertung(en)?|mejoras?|potenziament[oi])$/i,
  attachedAs: /^attach\S+ (as|en tant que)$/i,
  bodyguard: /bodyguard|gardes? du corps|leibw[aä]ch|escolta|guardaespaldas|guardia del corpo/i,
  /** Names the other half of an attached unit, from either side. */
  joined: /^(?:leading|leads|supporting|led by|supported by|attached to|attachment ?: \w+ ->)(?: ?: ?| )(.+)$/i,
  heading:
    /^(epic hero(es)?|characters?|battleline|infantry|swarms?|mounted|beasts?|monsters?|vehicles?|aircraft|dedicated transports?|fortifications?|other datasheets|(allied|attached) units|configuration|army roster)$/i,
  /** What builders call a list until its owner names it. */
  untitled: /^(unnamed|untitled|new) (list|army|roster)$/i,
  footer: /^(export|esport|created with|generated)|https?:|\bv\d+\.\d+/i,
};
