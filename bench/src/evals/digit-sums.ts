const digitSum = (n: number): number => [...String(n)].reduce((sum, d) => sum + Number(d), 0);

/** One function with `count` cases and three checks on each, as a spec and as a pytest test. */
export function digitSumProject(count: number): Record<string, string> {
  const cases = Array.from({ length: count }, (_, n) => [n, digitSum(n)]);
  return {
    "digits.py": "def digit_sum(n):\n    return sum(map(int, str(n)))\n",
    "evals.yml": `digits.digit_sum:
  evals:
    Whole: { type: int }
    Small: { assertion: "output <= input" }
  dataset:
${cases.map(([n, sum]) => `    - case: { input: ${n}, expected: ${sum} }`).join("\n")}
`,
    "test_digits.py": `import pytest
from digits import digit_sum

@pytest.mark.parametrize("n, expected", ${JSON.stringify(cases)})
def test_digit_sum(n, expected):
    output = digit_sum(n)
    assert output == expected and isinstance(output, int) and output <= n
`,
  };
}
