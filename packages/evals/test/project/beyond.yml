# Each id starts with its verdict. vowel is wrong on these, or cannot run them.
fixtures:
  shared: { cls: list, scope: file }
  queue: { setup: samples.open_queue }
  note: { setup: samples.managed, params: { text: hello } }
  tally: { cls: samples.Counter }

serializers:
  named: { schema: { point: samples.Point } }
  whole: { serializer: samples.to_points }

samples.same:
  evals:
    Absent: { contains_input: false, as_strings: true }
  dataset:
    - case: { id: fail contains its input, input: 1 }

samples.later:
  dataset:
    - case: { id: fail null is compared, input: 1, expected: null }
    - case: { id: pass null, input: null, expected: null }
    - case: { id: fail equal input, input: true, type: str }
    - case: { id: pass tuple, input: !tuple [1], expected: !tuple [1] }
    - case: { id: pass optional is checked, input: 2, raises: "any?", expected: 2 }
    - case: { id: fail optional is checked, input: 2, raises: "any?", expected: 3 }
    - case:
        id: pass lines
        input: 2001-12-14 21:59:43.10 -5
        assertion: |
          output.utcoffset().total_seconds() == -5 * 3600
          and output.microsecond == 100000

samples.fail:
  dataset:
    - case: { id: pass exit, inputs: [exit], raises: SystemExit }
    - case: { id: fail beside raises, inputs: [key], type: int }

samples.push_shared:
  fixture: shared
  dataset:
    - case: { id: pass file scope, input: 1, expected: [1] }

samples.push_again:
  fixture: [shared]
  dataset:
    - case: { id: pass next block, input: 2, expected: [1, 2] }

samples.through:
  fixture: [queue]
  dataset:
    - case: { id: pass async fixture, input: 2, expected: 2 }

samples.read:
  fixture: [note]
  dataset:
    - case: { id: pass context manager, expected: hello }

samples.Counter.add:
  fixture: [tally]
  dataset:
    - case: { id: pass instance by class, input: 2, expected: 2 }

samples.Counter.double:
  dataset:
    - case: { id: pass static, input: 2, expected: 4 }

samples.norm:
  serializer: named
  dataset:
    - case: { id: pass by name, inputs: { point: { x: 2 }, scale: 3 }, expected: 6 }
    - case: { id: pass by position, inputs: [{ x: 2, y: 1 }, 3], expected: 9 }
    - case: { id: fail cannot be built, inputs: { point: { z: 2 } } }

"samples:norm":
  serializer: whole
  dataset:
    - case: { id: pass spread, input: [1, 2], expected: 30 }
