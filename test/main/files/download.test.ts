import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { download } from '../../../src-main/files/download';

async function serve(respond) {
  const server = createServer((request, response) => respond(response, request)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  onTestFinished(close);
  return { address: `http://127.0.0.1:${server.address().port}/teams.zip`, close };
}

test('follows a redirect, and reports progress', async () => {
  const { address } = await serve((response, { url }) =>
    url === '/moved' ? response.end('moths') : response.writeHead(302, { location: '/moved' }).end(),
  );
  const seen = [];
  expect(String(await download(address, { onProgress: (progress) => seen.push(progress) }))).toBe('moths');
  expect(seen.at(-1)).toEqual({ bytes: 5, total: 5 });
});

test.each([
  ['a missing file', (response) => response.writeHead(404).end(), {}, /HTTP 404/],
  ['silence', () => {}, { idleTimeoutMs: 50 }, /sent nothing for/],
  ['a stall', (response) => response.write('mo'), { idleTimeoutMs: 200 }, /sent nothing for/],
  [
    'a stated size past the limit',
    (response) => response.writeHead(200, { 'content-length': 6e7 }).write('m'),
    {},
    /at most 50 MB/,
  ],
  ['an unstated size past the limit', (response) => response.write('moths'), { maxBytes: 4 }, /too large/],
])('names %s', async (_, respond, options, message) => {
  await expect(download((await serve(respond)).address, options)).rejects.toThrow(message);
});

test('names a cut connection', async () => {
  const { address, close } = await serve((response) => response.write('mo'));
  await expect(download(address, { onProgress: close })).rejects.toThrow(/was cut off/);
});

test('says what to do when nothing answers', async () => {
  const { address, close } = await serve(() => {});
  await close();
  await expect(download(address)).rejects.toThrow(/Cannot reach 127.0.0.1:\d+. Check that you are online/);
});

test('gives nothing once cancelled', async () => {
  const { address } = await serve((response) => response.write('mo'));
  const cancel = new AbortController();
  expect(await download(address, { signal: cancel.signal, onProgress: () => cancel.abort() })).toBeNull();
});
