export const exampleCode = `import matplotlib.pyplot as plt

df.dropna(inplace=True)
df["revenue"] = df["units"] * df["price"]
result = df.groupby("region")[["units", "revenue"]].sum()

plt.figure(figsize=(7, 3), layout="constrained")
plt.bar(result.index, result["revenue"])
plt.title("Revenue by region")
plt.ylabel("EUR")
print(f"{len(df)} orders")
`;

export const exampleTable = `day,region,units,price
2025-01-06,North,12,19.5
2025-01-07,South,8,24
2025-01-09,East,15,19.5
2025-01-13,West,6,32.25
2025-01-14,North,9,24
2025-01-16,South,,19.5
2025-01-20,East,4,32.25
2025-01-21,West,11,19.5
2025-01-23,North,7,32.25
2025-01-27,South,5,24
`;

export const exampleRule = `id: no-inplace
severity: warning
message: $METHOD changes $DF in place.
note: Assign the result instead.
rule:
  pattern: $DF.$METHOD(inplace=True)
fix: $DF = $DF.$METHOD()
fixSafety: unsafe
tests:
  valid:
    - df = df.dropna()
  invalid:
    - code: df.dropna(inplace=True)
      fixed: df = df.dropna()
`;
