import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { InputError, messageOf } from '../base/errors';
import { decode } from '../base/text';

export function readXml(bytes: Uint8Array): XmlElement {
  const text = decode(bytes, 'export it again, or save it as UTF-8');
  try {
    return parseXml(text).root!;
  } catch (error) {
    // The lines after the first quote the file.
    throw new InputError(`not valid XML: ${messageOf(error).split('\n')[0]}`);
  }
}

export function elementsOf(element: XmlElement): XmlElement[] {
  return element.children.filter((child) => child instanceof XmlElement);
}

/** The items of the named lists. BattleScribe wraps each list: profiles > profile. */
export function itemsOf(element: XmlElement | undefined, ...lists: string[]): XmlElement[] {
  if (!element) return [];
  return elementsOf(element)
    .filter(({ name }) => lists.includes(name))
    .flatMap(elementsOf);
}
