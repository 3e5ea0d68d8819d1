/**
 * A data source for the vital signs of a cohort of cases. `fetchCohort` returns
 * `{ cohort, signals, label }`: one row for each case, and one for each case and moment.
 * @returns {import("pyvet").DataSource}
 */
export function cohortSource(fetchCohort, parameters) {
  return {
    async load({ signal }) {
      const { cohort, signals, label } = await fetchCohort({ signal });
      const paramKeys = Object.keys(parameters);
      const columnsOf = (rows) => Object.keys(rows[0] ?? {});
      return {
        data: {
          df: { rows: signals },
          cohort: { rows: cohort },
          case_ids: { value: cohort.map((row) => row.case_id) },
          param_keys: { value: paramKeys },
        },
        summary: [
          `${label}: ${cohort.length} cases.`,
          `Parameter keys: ${paramKeys.join(", ")}.`,
          `Columns of cohort: ${columnsOf(cohort).join(", ")}.`,
          `Columns of df: ${columnsOf(signals).join(", ")}.`,
          `Shape of df: ${signals.length} x ${columnsOf(signals).length}.`,
        ].join(" "),
        notes: {
          df: { description: "The signals. Join it to cohort on case_id.", columns: parameters },
          cohort: { description: "One row for each case." },
        },
      };
    },
  };
}
