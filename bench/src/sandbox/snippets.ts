import { createPyvet, type Pyvet } from "pyvet";

const table = `df = pd.DataFrame({"region": ["n", "s", "e", "w"] * 25, "units": range(100), "price": [1.5, 2.25, 4.0, 3.5, 9.0] * 20})`;

/** Small analyses, none of which is the code that a spare is warmed with. */
export const snippets: string[] = [
  `result = df.groupby("region")["units"].sum().to_dict()`,
  `result = float((df["price"] > 3).mean())`,
  `result = float((df["units"] * df["price"]).sum())`,
  `result = df.nlargest(3, "units")["region"].tolist()`,
  `result = round(float(df["units"].corr(df["price"])), 6)`,
  `result = float(df["price"].quantile(0.9))`,
  `result = int(df["region"].nunique())`,
  `result = float(df["price"].rolling(5).mean().iloc[-1])`,
  `result = int(df[df["region"].isin(["n", "e"])]["units"].max())`,
  `result = df["region"].str.upper().head(2).tolist()`,
  `result = len(df.drop_duplicates(["region", "price"]))`,
].map((analysis) => `import pandas as pd\n${table}\n${analysis}`);

export function snippet(round: number): string {
  return snippets[round % snippets.length] as string;
}

export const warmUpRuns = 300;

/** One that has been in use for a while, on other code, so that V8 has compiled its checker. */
export async function warmPyvet(): Promise<Pyvet> {
  const pyvet = await createPyvet();
  await pyvet.warm();
  for (let n = 0; n < warmUpRuns; n++) {
    await pyvet.run(`import pandas as pd\nt = pd.DataFrame({"a": [${n}, 1]})\nt["a"].abs().min()`);
  }
  return pyvet;
}
