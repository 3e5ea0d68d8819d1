export const exampleCode = `import matplotlib.pyplot as plt

sold = df[df["units"].notnull()].copy()
sold["revenue"] = sold["units"] * sold["price"]
result = sold.groupby("region")[["units", "revenue"]].sum()

plt.figure(figsize=(7, 3), layout="constrained")
plt.bar(result.index, result["revenue"])
plt.title("Revenue by region")
plt.ylabel("EUR")
print(f"{len(sold)} orders")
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

export const exampleRule = `id: prefer-notna
severity: warning
message: notnull is another name for notna.
note: Write $VALUES.notna().
rule:
  pattern: $VALUES.notnull()
fix: $VALUES.notna()
tests:
  valid:
    - df.notna()
  invalid:
    - code: df.notnull()
      fixed: df.notna()
`;
