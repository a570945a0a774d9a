import { InputError } from '@shared/base/errors';
import { LIMITS } from '@shared/base/limits';
import type { Progress } from '@shared/api';

interface Options {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** How long the server may stay silent. A slow line that keeps going is not cut off. */
  idleTimeoutMs?: number;
  maxBytes?: number;
  /** The app passes Electron's, which follows the system's proxy settings. */
  request?: (address: string, init: RequestInit) => Promise<Response>;
}

/** Gives the whole file, or null if `signal` cancelled it. Any failure says why in plain words. */
export async function download(address: string, options: Options = {}): Promise<Uint8Array | null> {
  const { signal, onProgress, idleTimeoutMs = 30_000, maxBytes = LIMITS.fileBytes, request = fetch } = options;
  const { host } = new URL(address);
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), idleTimeoutMs);
  const checkSize = (bytes: number): void => {
    if (bytes > maxBytes) throw new InputError(`The download is too large; allowed: at most ${maxBytes / 1e6} MB.`);
  };
  let response: Response | undefined;
  try {
    response = await request(address, {
      signal: signal ? AbortSignal.any([signal, stop.signal]) : stop.signal,
      cache: 'no-store',
    });
    if (!response.ok || !response.body)
      throw new InputError(`${host} gave no file (HTTP ${response.status}). Check the download address.`);
    const total = Number(response.headers.get('content-length')) || null;
    checkSize(total ?? 0);
    const parts: Uint8Array[] = [];
    let bytes = 0;
    for await (const part of response.body) {
      timer.refresh();
      checkSize((bytes += part.length));
      parts.push(part);
      onProgress?.({ bytes, total });
    }
    return Buffer.concat(parts);
  } catch (error) {
    if (signal?.aborted) return null;
    if (error instanceof InputError) throw error;
    if (stop.signal.aborted)
      throw new InputError(`${host} sent nothing for ${idleTimeoutMs / 1000} seconds. Try again later.`);
    throw new InputError(
      response
        ? `The download from ${host} was cut off. Try again.`
        : `Cannot reach ${host}. Check that you are online, or import the catalogues from a file or folder.`,
    );
  } finally {
    clearTimeout(timer);
    stop.abort();
  }
}
