fixtures:
  db:
    setup: shop.fixtures.database
    kwargs: { rows: [[north, 500], [south, 70]] }

serializers:
  order: { schema: shop.orders.Order }

shop.orders.discounted:
  evals:
    WholeCents: { type: int, strict: true }
    NeverDearer: { assertion: "output <= input[0]" }
  dataset:
    - case: { id: a fifth off, inputs: [1000, 20], expected: 800 }
    - case: { id: rounds down, inputs: [999, 50], expected: 499 }
    - case: { id: no discount, inputs: [1000, 0], expected: 1000 }
    - case: { id: free, inputs: [1000, 100], expected: 0 }
    - case: { id: too much, inputs: [1000, 101], raises: ValueError, match: 0 to 100 }

shop.orders.place:
  fixture: [db]
  serializer: order
  dataset:
    - case: { id: known customer, input: { customer: north, cents: 250 }, expected: 750 }
    - case: { id: fresh database, input: { customer: north, cents: 1 }, expected: 501 }
    - case: { id: new customer, input: { customer: east, cents: 40 }, expected: 40 }
