// Synthetic data: sums of waves. It describes no real patient, and suits no clinical use.

export const parameters = {
  HR: "heart rate, beats a minute",
  SBP: "systolic blood pressure, mmHg",
  SpO2: "oxygen saturation, percent",
};

export function syntheticCohort() {
  const cohort = Array.from({ length: 12 }, (_, at) => ({
    case_id: at + 1,
    age: 30 + ((at * 17) % 50),
    sex: at % 2 ? "F" : "M",
    group: at % 3 ? "elective" : "emergency",
  }));
  const signals = cohort.flatMap(({ case_id, group }) =>
    Array.from({ length: 120 }, (_, minute) => {
      const wave = (period) => Math.sin(minute / period + case_id);
      const rate = (group === "emergency" ? 96 : 76) + 14 * wave(11) + 4 * wave(1.3);
      return {
        case_id,
        minute,
        // A sensor drops out now and then.
        HR: (minute + case_id) % 37 === 0 ? null : Math.round(rate),
        SBP: Math.round(155 - 0.4 * rate + 7 * wave(4)),
        SpO2: Math.round(97.5 + 1.5 * wave(17)),
      };
    }),
  );
  return { cohort, signals, label: "Synthetic vital signs" };
}
