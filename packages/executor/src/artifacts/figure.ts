import { z } from "zod";
import type { ChartData } from "./artifact.js";

const coordinate = z.union([z.number(), z.string(), z.null()]);
const axesSchema = z.object({
  title: z.string(),
  xLabel: z.string(),
  yLabel: z.string(),
  legend: z.array(z.string()),
});
export const chartSchema: z.ZodType<ChartData> = axesSchema.extend({
  axes: z.array(axesSchema),
  series: z.array(
    z.object({
      kind: z.string(),
      label: z.string(),
      axes: z.int().nonnegative(),
      points: z.array(
        z.object({ x: coordinate, y: coordinate, value: z.number().nullable().optional() }),
      ),
      pointCount: z.int().nonnegative(),
    }),
  ),
});

/** A figure comes with its image, or names the file that the code saved it to. */
export const figureSchema = z.union([
  z.object({ png: z.string().startsWith("iVBORw0KGg"), chart: chartSchema }),
  z.object({ file: z.string(), chart: chartSchema }),
]);

export type Figure = z.infer<typeof figureSchema>;
