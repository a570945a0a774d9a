import { z } from 'zod';
import { rosterSchema } from '../../games/roster';

/** A roster as the database keeps it. A later release may add fields, but never take one away. */
export const storedRosterSchema = z.strictObject({
  roster: rosterSchema,
  /** A run or a note holds its own copy of a roster, under the name that it had then. */
  formerNames: z.array(z.string()).optional(),
  /** As it was last read, before any edits, with the extensions of its files and its catalogue's revision. */
  imported: z
    .strictObject({
      original: rosterSchema,
      kinds: z.array(z.string()),
      revision: z.number().optional(),
      /** When it was first read as it is: ISO 8601, in UTC. Release 1.0 kept no date. */
      at: z.iso.datetime().optional(),
    })
    .optional(),
});

export type StoredRoster = z.output<typeof storedRosterSchema>;
