# `df` is the table given with --data. pd, np, stats and plt are already bound.
df["revenue"] = df["units"] * df["unit_price"]
by_region = df.groupby("region")["revenue"].sum().round(2)

by_region.plot.bar(title="Revenue by region", ylabel="Revenue", rot=0)

result = {"best_region": by_region.idxmax(), "revenue": by_region.to_dict()}
