import { expect, test } from 'vitest';
import { captionFrom, captionParts } from '@shared/model/caption';

test('a short caption is shown whole, without the engine', () =>
  expect(captionParts(captionFrom(['One Shoot.', 'No cover.']))).toEqual({
    lead: 'One Shoot. No cover.',
    rest: '',
    cautions: '',
  }));

test('a long one is folded, but for what is left out or may be wrong', () => {
  const long = `Attackers: ${'Rending, '.repeat(20)}Hot.`;
  expect(captionParts(captionFrom(['One Shoot.', 'Not modelled: Omen.', long], 1))).toEqual({
    lead: 'One Shoot.',
    rest: long,
    cautions:
      'Not modelled: Omen. This run may hold wrong cells: it was worked out by another version of Critmap. Recompute it in Critmap.',
  });
});

test('what is not modelled is named once', () =>
  expect(captionFrom(['Not modelled: A, B and 2 more.', 'No cover.', 'Not modelled: B, C.'])).toMatch(
    /^No cover\. Not modelled: A, B, C and more\. Odds from/,
  ));
