/** A format that may hold a maze, but that we do not read. */
export interface OtherFormat {
  /** With its article. */
  readonly kind: string;
  readonly remedy: string;
}

const AS_PNG = 'save it as a PNG, or take a screenshot of it, and import that';
const AS_ROWS = 'save its rows as plain text, CSV or a JSON array, and import that';

/** Each is known by how its file begins, a character a byte. */
const SIGNED: readonly (readonly [RegExp, string, string])[] = [
  [/^[^#|+]{0,3}\s*(<[?!][\s\S]*)?<svg[\s>]/, 'an SVG drawing', AS_PNG],
  [/^%PDF-/, 'a PDF', AS_PNG],
  [/^%!PS/, 'a PostScript drawing', AS_PNG],
  [/^RIFF.{4}WEBP/s, 'a WebP picture', AS_PNG],
  [/^(II\*\0|MM\0\*)/, 'a TIFF picture', AS_PNG],
  [/^.{4}ftyp(hei|mif|avi)/s, 'a HEIC or AVIF picture', AS_PNG],
  [/^8BPS/, 'a Photoshop picture', AS_PNG],
  [/^gimp xcf/, 'a GIMP picture', AS_PNG],
  [/^P[2-6]\s+(#.*\s+)*\d+\s+\d+\s/, 'a Netpbm picture', AS_PNG],
  [/^\s*\d+\s+SECTION\s/, 'a DXF drawing', AS_PNG],
  [
    /^PK[^ -~]{2}[\s\S]*(Content_Types|opendocument)/,
    'a spreadsheet or a document',
    'save it as CSV or plain text, and import that',
  ],
  [/^(PK[^ -~]{2}|.\x8b)/, 'a compressed archive', 'unpack it, and import the maze that is in it'],
  [/^\x93NUMPY/, 'a NumPy array', 'write it out with numpy.savetxt, and import that'],
];

/** These may have a drawing among their words, so they are named only once none is found. */
const WRAPPERS: readonly (readonly [RegExp, string, string])[] = [
  [
    /^\s*(<!doctype html|<html)/i,
    'a web page',
    'copy the maze into a text file, or take a screenshot of it, and import that',
  ],
  [/^\s*<(\?xml|map\s)/, 'an XML file', AS_ROWS],
  [/^\s*(\{\s*"|\[\s*[[{"\d])[\s\S]*[\]}]\s*$/, 'JSON with no array of rows that makes a maze', AS_ROWS],
  [/^(?:(?=.{0,40}[/\\])[ /\\_|]{8,}\n){5}/m, 'a drawing with slanting lines', AS_PNG],
];

function firstOf(formats: typeof SIGNED, text: string): OtherFormat | undefined {
  const [, kind, remedy] = formats.find(([signature]) => signature.test(text)) ?? [];
  return kind && remedy ? { kind, remedy } : undefined;
}

export const formatBeginning = (beginning: string): OtherFormat | undefined => firstOf(SIGNED, beginning);

export const formatWrapping = (text: string): OtherFormat | undefined => firstOf(WRAPPERS, text);

export const refusalOf = ({ kind, remedy }: OtherFormat): string =>
  `this is ${kind}, which Mazer does not read; ${remedy}`;
