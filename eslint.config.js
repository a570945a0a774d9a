import js from '@eslint/js';
import vue from 'eslint-plugin-vue';
import ts from 'typescript-eslint';
import { layers } from './scripts/lint-layers.mjs';

const forbid = (files, group, message) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ group, message }] }] },
});
const PLATFORM = ['electron', 'node:*', 'better-sqlite3', 'piscina'];

export default ts.config(
  { ignores: ['out', 'dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.recommended,
  vue.configs['flat/essential'],
  { files: ['**/*.vue'], languageOptions: { parserOptions: { parser: ts.parser } } },
  // The type checker knows each platform's globals.
  {
    rules: {
      'no-undef': 'off',
      eqeqeq: 'error',
      'vue/no-v-html': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src-*/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['src-*/**'], plugins: { critmap: { rules: { layers } } }, rules: { 'critmap/layers': 'error' } },
  forbid(
    ['src-shared/**'],
    [...PLATFORM, 'vue', 'pinia', '**/src-main/**', '**/src-renderer/**'],
    'src-shared is pure TypeScript.',
  ),
  forbid(['src-renderer/**'], [...PLATFORM, '**/src-main/**'], 'The window reaches main through api.ts alone.'),
  forbid(['src-main/**'], ['vue', 'pinia', '**/src-renderer/**'], 'Main imports from src-shared alone.'),
);
