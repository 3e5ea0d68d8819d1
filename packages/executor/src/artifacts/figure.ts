import * as z from "zod";
import { isShallow } from "../outputs.js";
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

const id = z.string();
const imageSchema = z.object({
  id,
  mimeType: z.enum(["image/png", "image/jpeg", "image/gif", "image/webp"]),
  image: z.string(),
  chart: chartSchema.optional(),
});
const specSchema = z.object({
  id,
  mimeType: z.string().regex(/^application\/vnd\.(plotly|vegalite)\.v\d{1,2}[+.]json$/),
  spec: z.unknown().refine((spec) => spec !== undefined && isShallow(spec)),
  chart: chartSchema,
});

/** A figure comes as an image in base64 or as a spec, or names the file that it was saved to. */
export const figureSchema = z.union([
  imageSchema,
  specSchema,
  z.object({ id, file: z.string(), chart: chartSchema }),
]);

export type Figure = z.infer<typeof figureSchema>;
