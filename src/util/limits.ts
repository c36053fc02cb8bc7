const KB = 1024;
const MB = 1024 * KB;

export const LIMITS = {
  /** Saving the longest note sends its old and its new text, at up to three bytes a character. */
  requestBytes: 200 * KB,
  pictureBytes: 20 * MB,
  sourceBytes: 5 * MB,
  /** All of one adventure's. They travel in every export. */
  picturesBytes: 200 * MB,
  /** A zip, as it is sent and once unpacked, and the files in it. It must hold the largest adventure. */
  uploadBytes: 210 * MB,
  uploadFiles: 1000,
  compileSeconds: 30,
  /** One page of steps, or one version of a story, once unpacked. */
  unpackedBytes: 32 * MB,
  screensPerLink: 32,
  /** Fewer than a link may have, so that one address cannot fill it. */
  socketsPerAddress: 24,
  wrongGuessesPerMinute: 20,
  /** Codes that TVs are showing, and how long each lasts. */
  tvCodes: 50,
  tvCodesPerAddress: 5,
  tvCodeMinutes: 10,
  /** Those who wait to be let in at one table, and how long a request or its answer lasts. */
  newcomers: 20,
  newcomersPerAddress: 6,
  newcomerMinutes: 30,
  nameLength: 80,
  noteLength: 20_000,
  linesPerMove: 10_000,
  inkStepsPerMove: 200_000,
} as const;

export function sizeInWords(bytes: number): string {
  return bytes >= MB ? `${bytes / MB} MB` : `${bytes / KB} KB`;
}
