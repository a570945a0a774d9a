import { z } from 'zod';
import { scenarioSchema } from './scenario/scenario';

/** What the user keeps besides runs, by kind. A later release may add fields to these, but never take one away. */
export const DOCUMENTS = { scenario: z.strictObject({ a: scenarioSchema, b: scenarioSchema.optional() }) };

export type DocumentKind = keyof typeof DOCUMENTS;
export type Body<K extends DocumentKind> = z.output<(typeof DOCUMENTS)[K]>;

export interface Saved<K extends DocumentKind = DocumentKind> {
  id: number;
  name: string;
  body: Body<K>;
}

export const documentKind = z.enum(Object.keys(DOCUMENTS) as DocumentKind[]);
