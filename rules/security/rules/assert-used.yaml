id: assert-used
severity: info
metadata: { bandit: [B101] }
message: python -O removes this assert, so it guards nothing there.
note: Raise an exception where the check must always hold.
rule: { kind: assert_statement }
tests:
  valid: ["if not user.is_admin:\n    raise PermissionError"]
  invalid: ["assert user.is_admin"]
