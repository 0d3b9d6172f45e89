/** More than any real tag has. */
const MOST_SUBTAGS = 8;

/**
 * The locale of a `lang`, as systems write one: `pt-BR`, `de_DE_formal` or `es_MX.UTF-8`. What `Intl` refuses at its end
 * is dropped, such as the spelling in WordPress's `pt-PT-ao90`. Null if it does not even begin with a language.
 */
export function readLanguageTag(tag: string): Intl.Locale | null {
  const subtags = tag
    .trim()
    .split(/[.@,;\s]/, 1)[0]
    .split(/[-_]/, MOST_SUBTAGS);
  for (; subtags.length > 0; subtags.pop()) {
    try {
      return new Intl.Locale(subtags.join('-'));
    } catch {
      // One subtag fewer may do.
    }
  }
  return null;
}

/** A wider region has three digits, such as 419 for Latin America. */
const hasCountry = ({ region }: Intl.Locale): boolean => region?.length === 2;

/** A page that names no country takes that of a reader who speaks its language: `es` is `es-MX` for a Mexican. */
export function localeFor(page: Intl.Locale, readersTags: readonly string[]): string {
  const spoken = readersTags.flatMap((tag) => readLanguageTag(tag) ?? []);
  const own = spoken.filter(({ language, region }) => language === page.language && region);
  const region = [page, ...own].find(hasCountry)?.region ?? page.region ?? own[0]?.region;
  return new Intl.Locale(page.baseName, { region }).baseName;
}

/** English stands in for any language, so it takes the reader's region whatever the reader speaks. */
export function englishFor(page: Intl.Locale, readersTags: readonly string[]): string {
  const reader = readLanguageTag(readersTags[0] ?? '') ?? new Intl.Locale('en');
  const region = [page, reader].find(hasCountry)?.region ?? page.region ?? reader.maximize().region;
  return new Intl.Locale('en', { region }).baseName;
}
