import { createPyvet } from "pyvet";
import { cohortSource } from "./cohort-source.js";
import { parameters, syntheticCohort } from "./synthetic.js";

const questions = [
  "What is the mean heart rate?",
  "For what share of the time is the heart rate above 100?",
  "What is the correlation between heart rate and systolic pressure?",
  "Compare the mean heart rate of the emergency and the elective group.",
];

const data = cohortSource(syntheticCohort, parameters);
const pyvet = await createPyvet({ onProgress: console.error });
for (const question of questions) {
  const { result, error } = await pyvet.ask(question, { data });
  console.log(JSON.stringify({ question, result, error: error?.message }));
}
await pyvet.close();
