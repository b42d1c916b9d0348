import * as z from 'zod';
import type { CatalogueEntries } from '../../engine/schema.ts';
import { EMOTIONS, ICONS, WORD_KINDS } from '../../engine/vocabulary.ts';
import { condition, variants } from './condition.ts';
import { color, id, phrase, prose, ref, refs, schemaOf, typedWords } from './fields.ts';
import { places } from './interactions/search.ts';

/** A file in the folder of the catalogue that names it. */
function ownFile(formats: string, error: string): z.ZodType<string, string> {
  return z
    .string()
    .trim()
    .regex(new RegExp(`\\.(${formats})$`, 'i'), error)
    .regex(/^(?![\\/]|[a-z]:|(.*[\\/])?\.\.[\\/])/i, 'The file must be in the book’s own folder')
    .overwrite((path) => path.replaceAll('\\', '/'));
}

const image = ownFile('png|webp|jpe?g', 'A picture is a PNG, WebP or JPEG file');
const file = ownFile('mp3|ogg', 'A recording is an MP3 or Ogg file').optional().describe('Its recording.');
const share = z.number().min(0).max(1, 'A position is a share of the image, from 0 to 1');
const position = z.tuple([share, share, share.optional()]);

const thing = z.strictObject({
  name: prose,
  icon: z.enum(ICONS).optional(),
  note: prose,
  description: prose.optional().describe('Every detail of its painting, for those who cannot see it.'),
  image: image.optional(),
  writing: z.record(id, prose).optional().describe('Words that its painter writes on it.'),
});

/** A file of one of these names, in story/ or in a book's folder, adds to that catalogue. */
export const catalogueSchemas = {
  characters: schemaOf<CatalogueEntries['characters']>()(
    z.strictObject({
      name: prose,
      color,
      about: z
        .union([prose, variants])
        .optional()
        .describe('For the casebook; a voice without it is not listed there.'),
      figure: id.optional().describe('A look in an art/looks folder; a voice has none.'),
      outfits: z.array(id).optional().describe('Its look’s changes of dress, by name.'),
      images: z
        .partialRecord(z.enum(EMOTIONS), image)
        .refine((images) => images.neutral, 'Give a "neutral" picture, which stands in for the emotions left out')
        .optional()
        .describe('A picture for each emotion, facing right, in place of a figure.'),
      child: z.boolean().optional().describe('Its pictures stand as tall as a pupil, and not an adult.'),
      hero: z.boolean().optional().describe('The one whose wand shows the typed power.'),
      names: z.array(phrase).optional().describe('Words that count as naming this person in the text.'),
    }),
  ),
  backgrounds: schemaOf<CatalogueEntries['backgrounds']>()(
    z.strictObject({
      label: prose,
      description: prose,
      composed: z.boolean().optional().describe('Its people are painted in, so no cast stands before it.'),
      gallery: z.boolean().optional().describe('It hangs in the gallery once a line that shows it has been read.'),
      quotes: z.boolean().optional().describe('Its painter writes whatever the line that shows it quotes.'),
      image: image.optional().describe('A picture, in place of a painter.'),
      focus: position.optional().describe('The point of the image that a crop keeps, such as [0.3, 0.5].'),
      positions: z
        .record(id, position)
        .optional()
        .describe('Where each spot is in the image, and optionally its width.'),
      spots: z.record(id, prose).optional().describe('Things and places in the picture, each described.'),
      seats: z.array(id).optional().describe('The spots that have something painted to sit on.'),
      without: z.record(id, prose).optional().describe('Its description while a fact of the scenery holds.'),
      writing: z
        .record(id, z.union([prose, variants]))
        .optional()
        .describe('Words that its painter writes in the picture.'),
      ambience: id.optional().describe('The quiet bed of sound under it.'),
    }),
  ),
  effects: schemaOf<CatalogueEntries['effects']>()(
    z.strictObject({
      givesWand: z.boolean().optional().describe('The hero raises a wand, and the camera goes to that hand.'),
    }),
  ),
  props: schemaOf<CatalogueEntries['props']>()(
    z.strictObject({ description: phrase.describe('For writers. Its painter is in art/things.') }),
  ),
  tracks: schemaOf<CatalogueEntries['tracks']>()(z.strictObject({ title: prose, description: prose, file })),
  sounds: schemaOf<CatalogueEntries['sounds']>()(
    z.strictObject({
      description: prose,
      file,
      ducks: z
        .boolean()
        .optional()
        .describe('The music gives way while it plays. For a long sound that is heard once.'),
    }),
  ),
  evidence: schemaOf<CatalogueEntries['evidence']>()(
    thing.extend({
      case: ref('case').optional(),
      witness: ref('character').optional().describe('It is this person’s account.'),
    }),
  ),
  items: schemaOf<CatalogueEntries['items']>()(thing),
  words: schemaOf<CatalogueEntries['words']>()(
    z.strictObject({
      text: prose.describe('As it stands in the middle of a sentence.'),
      kind: z.enum(WORD_KINDS),
      case: ref('case').optional(),
    }),
  ),
  cases: schemaOf<CatalogueEntries['cases']>()(
    z.strictObject({
      name: prose,
      open: condition.describe('While this holds, the casebook puts it first.'),
      places: places.optional(),
    }),
  ),
  achievements: schemaOf<CatalogueEntries['achievements']>()(
    z.strictObject({
      title: prose,
      description: prose,
      icon: z.enum(ICONS),
      secret: z.boolean().optional(),
      when: z.union([
        z.strictObject({ scenes: refs('scene').min(1) }),
        z.strictObject({ endings: refs('ending').min(1) }),
        z.strictObject({ evidence: refs('piece of evidence').min(1) }),
        z.strictObject({ every: z.enum(['scenes', 'frames', 'endings', 'evidence']), book: ref('book').optional() }),
        z.strictObject({ at: ref('scene'), if: condition }),
        z.strictObject({ typed: ref('typed variable'), words: typedWords }),
      ]),
    }),
  ),
};
