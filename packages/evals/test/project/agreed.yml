# Each id starts with its verdict. vowel is right on all of these, so both must agree with it.
fixtures:
  box: { setup: samples.new_box, args: [0] }
  Counter: { cls: samples.Counter, kwargs: { start: 10 }, teardown: samples.Counter.close, scope: Module }

serializers:
  point: { schema: samples.Point }

samples.shown:
  dataset:
    - case: { id: pass float, input: 4.0, expected: "4.0" }
    - case: { id: pass large int, input: 123456789012345678901234567890, expected: "123456789012345678901234567890" }
    - case: { id: pass yes, input: [yes, Off, y, n], expected: "[True, False, 'y', 'n']" }
    - case: { id: pass exponent, input: [1e3, 1.0e+3, 1.0e3, .5, -.5], expected: "['1e3', 1000.0, '1.0e3', 0.5, '-.5']" }
    - case: { id: pass bases, input: [010, 0x1F, 0b11, 1_000, "1:30", 09], expected: "[8, 31, 3, 1000, '1:30', '09']" }
    - case: { id: pass infinite, input: [.inf, -.inf, .nan, -0.0], expected: "[inf, -inf, nan, -0.0]" }
    - case: { id: pass date, input: 2024-03-01, expected: "datetime.date(2024, 3, 1)" }
    - case: { id: pass keys, input: { 2: a, 1: b, null: c }, expected: "{2: 'a', 1: 'b', None: 'c'}" }
    - case: { id: pass set, input: !!set { 7 }, expected: "{7}" }
    - case: { id: pass bytes, input: !!binary aGk=, expected: "b'hi'" }
    - case: { id: pass text, input: "é \U0001F600 \\ \" \0", assertion: "len(eval(output)) == 9" }
    - case: { id: pass no input, expected: None }

samples.same:
  dataset:
    - case: { id: pass int equals float, input: 4, expected: 4.0 }
    - case: { id: fail no tolerance, input: 0.30000000000000004, expected: 0.3 }
    - case: { id: fail past double precision, input: 9007199254740993, expected: 9007199254740992 }
    - case: { id: pass substring, input: abc, contains: bc }
    - case: { id: fail substring, input: abd, contains: BD }
    - case: { id: fail number in text, input: a1, contains: 1 }
    - case: { id: pass member, input: [1, 2], contains: 2 }
    - case: { id: pass pairs, input: { a: 1, b: 2 }, contains: { a: 1 } }
    - case: { id: fail pairs, input: { a: 2 }, contains: { a: 1 } }
    - case: { id: pass pattern, input: 1234, pattern: '^\d{4}$' }
    - case: { id: fail pattern case, input: ABC, pattern: abc }
    - case: { id: pass pattern any case, input: ABCD, pattern: abc, case_sensitive: false }
    - case: { id: pass coerced, input: "5", type: int }
    - case: { id: fail strict, input: "6", type: int, strict_type: true }
    - case: { id: pass generic, input: [{ a: null }], type: "list[dict[str, int | None]]" }
    - case: { id: fail generic, input: [x], type: "list[int]" }
    - case: { id: pass assertion, input: [3, 4], assertion: "all(n in input for n in output) and duration < 60" }
    - case: { id: fail assertion error, input: 7, assertion: "output.missing" }
    - case: { id: pass duration, input: 8, duration: 60000 }
    - case: { id: fail nothing raised, input: 9, raises: any }
    - case: { id: pass optional, input: 10, raises: "ValueError?" }

time.sleep:
  dataset:
    - case: { id: fail milliseconds, input: 0.02, duration: 5 }

samples.pack:
  dataset:
    - case: { id: pass one list, input: [1, 2], expected: [[[1, 2]], {}] }
    - case: { id: pass positional, inputs: [1, 2], expected: [[1, 2], {}] }
    - case: { id: pass keywords, inputs: { a: 1 }, expected: [[], { a: 1 }] }
    - case: { id: pass none, inputs: [], expected: [[], {}] }

divmod:
  dataset:
    - case: { id: fail tuple is no list, inputs: [7, 2], expected: [3, 1] }
    - case: { id: fail unexpected, inputs: [7, 0], expected: 1 }

samples.fail:
  evals:
    Skipped: { type: int }
  dataset:
    - case: { id: pass match, inputs: [value, Too Large], raises: builtins.ValueError, match: too.l }
    - case: { id: pass equal message, inputs: [value, a (b], raises: ValueError, match: a (b }
    - case: { id: fail match, inputs: [value, small], raises: ValueError, match: large }
    - case: { id: fail parent class, inputs: [key], raises: LookupError }
    - case: { id: pass any, inputs: [key, x], raises: any }

samples.greet:
  evals:
    Echoes: { case_sensitive: false }
  dataset:
    - case: { id: pass any case, input: ada }
    - case: { id: pass title, input: Ada }

str.upper:
  evals:
    Echoes: { as_strings: true }
  dataset:
    - case: { id: pass digits, input: "12" }
    - case: { id: fail letters, input: ab }

samples.later:
  dataset:
    - case: { id: pass awaited, input: 3, expected: 3 }

samples.norm:
  serializer: point
  dataset:
    - case: { id: pass keywords, input: { x: 1, y: -2 }, expected: 3, assertion: input.y == -2 }
    - case: { id: pass one value, input: 5, expected: 5 }
    - case: { id: pass one argument, inputs: { x: 2, y: 2 }, expected: 4 }

samples.push:
  fixture: [box]
  dataset:
    - case: { id: pass first, input: 1, expected: [0, 1] }
    - case: { id: pass fresh, input: 2, expected: [0, 2] }

samples.Counter.add:
  dataset:
    - case: { id: pass instance, input: 1, expected: 11 }
    - case: { id: pass same instance, input: 2, expected: 13 }

samples.drain:
  dataset:
    - case: { id: pass changed in place, input: [1, 2], assertion: "input == [] and output == 3" }
