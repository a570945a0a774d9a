import type { PrintToPDFOptions, WebContents } from 'electron';

/** In inches: as wide as A4 and as tall as Letter, so that what fits it fits both. */
const EITHER_PAPER = { width: 8.27, height: 11 };
const SCALES = [1.2, 1.1, 1, 0.9, 0.8];

const pagesIn = (pdf: Buffer): number => pdf.toString('latin1').match(/\/Type\s*\/Page\b/g)!.length;

/** The page as an A4 PDF. With `onOnePage` it is as large as fits one page, unless that would be too small to read. */
export async function printed(page: WebContents, onOnePage: boolean): Promise<Buffer> {
  const print = (options?: PrintToPDFOptions): Promise<Buffer> =>
    page.printToPDF({ pageSize: 'A4', printBackground: true, ...options });
  for (const scale of onOnePage ? SCALES : [])
    if (pagesIn(await print({ pageSize: EITHER_PAPER, scale })) === 1) return print({ scale });
  return print();
}
