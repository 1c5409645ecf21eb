/** A tag with its likely script and region filled in: zh-TW gives zh-Hant-TW. */
function expand(tag: string): Intl.Locale | null {
  try {
    return new Intl.Locale(tag).maximize();
  } catch {
    return null; // Browsers pass on whatever the system calls its locale, such as en-US@posix.
  }
}

/** The `offered` tag for the first `wanted` language that has one in the same script. */
export function bestMatch(wanted: readonly string[], offered: string[]): string | undefined {
  for (const locale of wanted.map(expand)) {
    const readable = offered.filter((tag) => {
      const other = expand(tag);
      return locale && other?.language === locale.language && other.script === locale.script;
    });
    const match = readable.find((tag) => expand(tag)?.region === locale?.region) ?? readable[0];
    if (match) return match;
  }
  return undefined;
}
