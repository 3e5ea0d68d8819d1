const kind = "bar|line|pie|scatter|box|violin|area|column|density|stacked|time.series";
const picture = "(chart|plot|graph|histogram|heat ?map|visuali[sz]ation)s?";
// "Plot" and "chart" are also things in data: "plot 3", "by site, plot and year", "plot size".
const asNoun = "(is|has|was|had|and|or|id|size|area|number|position)\\b|\\d+ (is|has|was|had)\\b";
const requests = [
  `(^|[.?!,;:]\\s+|\\b(and|then|please|you|also|now)\\s+)(plot|chart|graph|draw|visuali[sz]e)\\s+(?!${asNoun}|(a |\\d+ )?(random|sample|conclusion))`,
  `\\b(${kind}) ?(chart|plot|graph)s?\\b`,
  `\\b(histogram|heat ?map)s? (of|for|by|showing|with)\\b|(^|\\b(as|in|on) (a )?)(histogram|heat ?map)`,
  `\\b(make|create|show|produce|generate|give|build|want|need|like|as)( me)? (an?|two|three) (\\w+ ){0,2}${picture}\\b(?! (${asNoun}))`,
  `(^an?|\\bshow( me)? the) (chart|plot|graph) of\\b`,
].map((source) => new RegExp(source));
const refusal = new RegExp(`\\b(not?|without|don't|never) (\\w+ ){0,3}${picture}`, "g");

/** Whether a question asks for a picture. "Which plot yields most?" does not. */
export function wantsChart(question: string): boolean {
  const text = question.trim().toLowerCase().replace(refusal, "");
  return requests.some((request) => request.test(text));
}
