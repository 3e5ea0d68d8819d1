/** A question about the raw penguins table, and the pandas expression that computes its answer. */
type Question = readonly [text: string, answer: string];

const mass = 'df["Body Mass (g)"]';
const flipper = 'df["Flipper Length (mm)"]';
const length = 'df["Culmen Length (mm)"]';
const depth = 'df["Culmen Depth (mm)"]';
const nitrogen = 'df["Delta 15 N (o/oo)"]';
const carbon = 'df["Delta 13 C (o/oo)"]';
const laid = 'pd.to_datetime(df["Date Egg"])';
const species = (name: string): string => `df.Species.str.startswith("${name}")`;
const island = (name: string): string => `(df.Island == "${name}")`;
const sex = (name: string): string => `(df.Sex == "${name}")`;

export const questions: readonly Question[] = [
  ["How many rows are there?", "len(df)"],
  ["What is the mean body mass?", `${mass}.mean()`],
  ["What is the median flipper length?", `${flipper}.median()`],
  ["What is the standard deviation of culmen length?", `${length}.std()`],
  ["What is the total body mass in kilograms?", `${mass}.sum() / 1000`],
  ["What is the 90th percentile of body mass?", `${mass}.quantile(0.9)`],
  ["What is the variance of culmen depth?", `${depth}.var()`],
  ["What is the mean Delta 15 N?", `${nitrogen}.mean()`],
  ["What is the median Delta 13 C?", `${carbon}.median()`],
  [
    "What is the interquartile range of flipper length?",
    `np.diff(${flipper}.quantile([0.25, 0.75]))[0]`,
  ],
  ["How many different individual IDs are there?", 'df["Individual ID"].nunique()'],
  ["How many penguins live on Biscoe?", `${island("Biscoe")}.sum()`],
  ["How many penguins are female?", `${sex("FEMALE")}.sum()`],
  ["How many Gentoo penguins are there?", `${species("Gentoo")}.sum()`],
  ["How many penguins weigh more than 5000 g?", `(${mass} > 5000).sum()`],
  ["How many penguins have flippers shorter than 190 mm?", `(${flipper} < 190).sum()`],
  ["How many penguins have no recorded sex?", "df.Sex.isna().sum()"],
  ["How many rows have a comment?", "df.Comments.notna().sum()"],
  ["How many clutches were not completed?", '(df["Clutch Completion"] == "No").sum()'],
  ["How many rows belong to the study PAL0809?", '(df.studyName == "PAL0809").sum()'],
  ["How many males live on Dream?", `(${sex("MALE")} & ${island("Dream")}).sum()`],
  [
    "How many penguins weigh from 3500 g to 4000 g, inclusive?",
    `${mass}.between(3500, 4000).sum()`,
  ],
  ["How many penguins are heavier than the mean?", `(${mass} > ${mass}.mean()).sum()`],
  ["How many species live on Dream?", `df.Species[${island("Dream")}].nunique()`],
  [
    "How many Adelie penguins live on Torgersen?",
    `(${species("Adelie")} & ${island("Torgersen")}).sum()`,
  ],
  ["What is the mean body mass of males?", `${mass}[${sex("MALE")}].mean()`],
  ["What is the mean flipper length on Torgersen?", `${flipper}[${island("Torgersen")}].mean()`],
  [
    "What is the mean culmen length of Chinstrap penguins?",
    `${length}[${species("Chinstrap")}].mean()`,
  ],
  ["What is the largest body mass on Dream?", `${mass}[${island("Dream")}].max()`],
  ["What is the shortest flipper length among males?", `${flipper}[${sex("MALE")}].min()`],
  [
    "What is the median body mass of females on Biscoe?",
    `${mass}[${sex("FEMALE")} & ${island("Biscoe")}].median()`,
  ],
  ["What is the mean culmen depth of penguins over 4500 g?", `${depth}[${mass} > 4500].mean()`],
  ["Which island has the most penguins?", "df.Island.mode()[0]"],
  ["Which species has the fewest penguins?", "df.Species.value_counts().idxmin()"],
  ["Which species has the highest mean body mass?", `${mass}.groupby(df.Species).mean().idxmax()`],
  [
    "Which island has the lowest mean flipper length?",
    `${flipper}.groupby(df.Island).mean().idxmin()`,
  ],
  ["Which study has the most rows?", "df.studyName.mode()[0]"],
  ["Which sex has the greater mean culmen depth?", `${depth}.groupby(df.Sex).mean().idxmax()`],
  ["What is the individual ID of the heaviest penguin?", `df["Individual ID"][${mass}.idxmax()]`],
  ["On which island is the penguin with the deepest culmen?", `df.Island[${depth}.idxmax()]`],
  ["What is the correlation between flipper length and body mass?", `${flipper}.corr(${mass})`],
  ["What is the correlation between culmen length and culmen depth?", `${length}.corr(${depth})`],
  ["What is the mean ratio of culmen length to culmen depth?", `(${length} / ${depth}).mean()`],
  [
    "By how many grams are males heavier than females on average?",
    `${mass}[${sex("MALE")}].mean() - ${mass}[${sex("FEMALE")}].mean()`,
  ],
  ["What percentage of the penguins live on Dream?", `100 * ${island("Dream")}.mean()`],
  ["What is the longest flipper length minus the shortest?", `${flipper}.max() - ${flipper}.min()`],
  ["What is the mean body mass of the ten heaviest penguins?", `${mass}.nlargest(10).mean()`],
  ["How many rows have an egg date in 2008?", `(${laid}.dt.year == 2008).sum()`],
  ["How many different egg dates are there?", `${laid}.nunique()`],
  [
    "How many days lie between the first and the last egg date?",
    `(${laid}.max() - ${laid}.min()).days`,
  ],
];
