/** The names that every run starts with. The executor knows them too, but only by starting Python. */
export const prebound: Readonly<Record<string, string>> = {
  pd: "pandas",
  pandas: "pandas",
  np: "numpy",
  numpy: "numpy",
  scipy: "scipy",
  stats: "scipy.stats",
  plt: "matplotlib.pyplot",
  math: "math",
  datetime: "datetime",
};
