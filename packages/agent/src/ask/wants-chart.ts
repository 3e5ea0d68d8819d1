const kind = "bar|line|pie|scatter|box|violin|area|column|density|stacked|time.series";
const requests = [
  /(^|[.?!,;:]\s+|\b(and|then|please|you|also|now)\s+)(plot|chart|graph|visuali[sz]e)\s+(?!(is|has|was|had)\b)/,
  new RegExp(`\\b((${kind}) ?(chart|plot|graph)s?|histograms? of|(a|as) histogram|heat ?map)\\b`),
  /\b(draw|make|create|show|produce|generate|give|as)( me)? an? (\w+ )?(chart|plot|graph|visuali[sz]ation)\b/,
];
const refused = /\b(no|not?|without|don't|never) (\w+ ){0,2}(plot|chart|graph)/;

/** Whether a question asks for a picture. "Which plot yields most?" does not. */
export function wantsChart(question: string): boolean {
  const text = question.trim().toLowerCase();
  return !refused.test(text) && requests.some((request) => request.test(text));
}
