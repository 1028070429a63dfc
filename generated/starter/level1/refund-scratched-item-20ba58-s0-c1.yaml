# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: refund-scratched-item-20ba58-s0-c1
family: refund-scratched-item-20ba58
title: Give a customer a partial refund for a scratched item
kind: workflow
domain: retail
complexity: easy
tags: [refund, customer service]

prompt: >-
  The customer on order HW-52374 says the Oak side table we delivered is scratched, but they're
  happy to keep it. Please refund them 15% of what they paid for that delivered item (its price
  minus its discount), rounded to the nearest cent. Then tell me how much you refunded, just the
  amount, and I'll call them back.

seed_sql: |
  CREATE TABLE orders (id INTEGER PRIMARY KEY, order_number TEXT NOT NULL UNIQUE, customer_name TEXT NOT NULL, placed_on TEXT NOT NULL, on_hold INTEGER NOT NULL DEFAULT 0);
  CREATE TABLE order_items (id INTEGER PRIMARY KEY, order_id INTEGER NOT NULL REFERENCES orders (id), product TEXT NOT NULL, status TEXT NOT NULL, price REAL NOT NULL, discount REAL NOT NULL);
  CREATE TABLE refunds (item_id INTEGER NOT NULL REFERENCES order_items (id), amount REAL NOT NULL);
  CREATE TABLE surcharges (item_id INTEGER NOT NULL REFERENCES order_items (id), amount REAL NOT NULL);
  CREATE TABLE shipments (order_id INTEGER NOT NULL REFERENCES orders (id), carrier TEXT NOT NULL, shipped_on TEXT NOT NULL);
  CREATE TABLE order_notes (order_id INTEGER NOT NULL REFERENCES orders (id), note TEXT NOT NULL);
  CREATE TABLE invoices (order_id INTEGER NOT NULL REFERENCES orders (id), invoice_number TEXT NOT NULL, issued_on TEXT NOT NULL);
  CREATE TABLE assembly_visits (order_id INTEGER NOT NULL REFERENCES orders (id), day TEXT NOT NULL, fitter TEXT NOT NULL);
  CREATE TABLE stores (id INTEGER PRIMARY KEY, city TEXT NOT NULL, address TEXT NOT NULL, hours TEXT NOT NULL);
  CREATE TABLE gift_cards (id INTEGER PRIMARY KEY, code TEXT NOT NULL UNIQUE, balance REAL NOT NULL, expires_on TEXT NOT NULL);
  CREATE TABLE suppliers (id INTEGER PRIMARY KEY, name TEXT NOT NULL, country TEXT NOT NULL);
  INSERT INTO orders (id, order_number, customer_name, placed_on, on_hold) VALUES
    (24243, 'HW-52374', 'Delia Pappas', '2024-05-06', 0),
    (25221, 'HW-52613', 'Goran Nowak', '2024-05-11', 0),
    (26391, 'HW-52751', 'Jasper Gorski', '2024-05-14', 0),
    (27424, 'HW-52825', 'Umar Calloway', '2024-05-17', 0),
    (28258, 'HW-52538', 'Petra Acheson', '2024-05-08', 0),
    (29177, 'HW-52392', 'Delia Pappas', '2024-05-07', 0);
  INSERT INTO stores (id, city, address, hours) VALUES
    (14119, 'Seattle', '77 Harbor Avenue', '10:00-19:00'),
    (16187, 'Portland', '418 Alder Street', '09:00-18:00');
  INSERT INTO gift_cards (id, code, balance, expires_on) VALUES
    (31958, 'GC-PLVD', 74.18, '2025-07-03'),
    (36076, 'GC-KTRM', 43.71, '2025-04-05');
  INSERT INTO suppliers (id, name, country) VALUES
    (46309, 'Bianchi Woodworks', 'Denmark'),
    (47116, 'Lindgren Atelier', 'Portugal');
  INSERT INTO order_items (id, order_id, product, status, price, discount) VALUES
    (55722, 25221, 'Walnut bookcase', 'cancelled', 325.03, 26.42),
    (56031, 27424, 'Rattan armchair', 'delivered', 369.78, 49.2),
    (56263, 24243, 'Oak side table', 'cancelled', 161.76, 0.0),
    (56613, 27424, 'Rattan armchair', 'cancelled', 386.95, 0.0),
    (57283, 26391, 'Round wall mirror', 'delivered', 95.91, 7.4),
    (57556, 28258, 'Brass floor lamp', 'cancelled', 120.54, 5.95),
    (58074, 25221, 'Pine bookcase', 'delivered', 137.25, 0.0),
    (58409, 26391, 'Round wall mirror', 'cancelled', 103.54, 0.0),
    (58725, 29177, 'Oak side table', 'delivered', 176.1, 0.0),
    (58936, 24243, 'Oak side table', 'delivered', 171.82, 14.2),
    (59254, 28258, 'Brass floor lamp', 'delivered', 111.87, 9.65),
    (59671, 24243, 'Linen cushion', 'delivered', 31.74, 0.0),
    (60007, 27424, 'Rattan footstool', 'delivered', 77.82, 0.0),
    (60411, 25221, 'Walnut bookcase', 'delivered', 304.56, 36.6),
    (60731, 28258, 'Brass desk lamp', 'delivered', 62.84, 0.0),
    (61335, 26391, 'Oval wall mirror', 'delivered', 85.39, 0.0);
  INSERT INTO shipments (order_id, carrier, shipped_on) VALUES
    (26391, 'ParcelWay', '2024-05-16'),
    (24243, 'Northline', '2024-05-09'),
    (29177, 'ParcelWay', '2024-05-13'),
    (25221, 'Northline', '2024-05-15'),
    (27424, 'Northline', '2024-05-21'),
    (28258, 'ParcelWay', '2024-05-10');
  INSERT INTO order_notes (order_id, note) VALUES
    (24243, 'Side entrance is easiest for deliveries.'),
    (28258, 'Customer prefers mornings.'),
    (27424, 'Parking is behind the building.'),
    (26391, 'Doorbell is out of order.'),
    (25221, 'Third floor, no lift.');
  INSERT INTO invoices (order_id, invoice_number, issued_on) VALUES
    (24243, 'INV-5165', '2024-05-09'),
    (29177, 'INV-5196', '2024-05-13'),
    (28258, 'INV-5180', '2024-05-10'),
    (25221, 'INV-5214', '2024-05-15'),
    (26391, 'INV-5232', '2024-05-16'),
    (27424, 'INV-5259', '2024-05-21');
  INSERT INTO assembly_visits (order_id, day, fitter) VALUES
    (25221, '2024-05-20', 'Isak'),
    (24243, '2024-05-13', 'Damian'),
    (27424, '2024-05-24', 'Damian');

tools:
  - name: list_order_items
    description: List an order's items, with their status, price and discount in dollars.
    role: required
    params: {order_id: {type: integer}}
    sql: |-
      SELECT id AS item_id, product, status, price, discount FROM order_items WHERE order_id = :order_id ORDER BY id
  - name: refund_item
    description: Refund an amount to the customer for an order item.
    role: required
    cost: 2
    params: {item_id: {type: integer}, amount: {type: number, description: In dollars.}}
    sql: |-
      INSERT INTO refunds (item_id, amount) VALUES (:item_id, :amount)
  - name: surcharge_item
    description: Charge the customer an extra amount for an order item.
    role: noise
    cost: 2
    params: {item_id: {type: integer}, amount: {type: number, description: In dollars.}}
    sql: |-
      INSERT INTO surcharges (item_id, amount) VALUES (:item_id, :amount)
  - name: find_order
    description: Find an order by its order number.
    role: required
    params: {order_number: {type: string}}
    sql: |-
      SELECT id AS order_id, customer_name, placed_on FROM orders WHERE order_number = :order_number

noise_ratio: 0.2
limits: {max_steps: 8, budget: 8}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_order
        args: {order_number: HW-52374}
        reasoning: Look up the order by its number.
      - tool: list_order_items
        args: {order_id: 24243}
        pick: {where: {product: Oak side table, status: delivered}}
        reasoning: Take the delivered item, not the cancelled one of the same name.
      - tool: refund_item
        args: {item_id: 58936, amount: 23.64}
        computed:
          amount: |-
            SELECT ROUND((price - discount) * 15 / 100.0, 2) FROM step2
        reasoning: Refund 15% of the price after the discount.
      - tool: submit
        args: {answer: 23.64}
        computed:
          answer: |-
            SELECT ROUND((price - discount) * 15 / 100.0, 2) FROM step2
  - type: recovery
    note: Mistypes order_number at first.
    score: 0.98
    steps:
      - {tool: find_order, args: {order_number: HW-5237}}
      - tool: find_order
        args: {order_number: HW-52374}
        reasoning: Look up the order by its number.
      - tool: list_order_items
        args: {order_id: 24243}
        pick: {where: {product: Oak side table, status: delivered}}
        reasoning: Take the delivered item, not the cancelled one of the same name.
      - tool: refund_item
        args: {item_id: 58936, amount: 23.64}
        reasoning: Refund 15% of the price after the discount.
      - {tool: submit, args: {answer: 23.64}}
  - type: instructive
    note: >-
      Takes the row of list_order_items with product = 'Oak side table' and status = 'cancelled'.
    score: 0
    steps:
      - {tool: find_order, args: {order_number: HW-52374}}
      - tool: list_order_items
        args: {order_id: 24243}
        pick: {where: {product: Oak side table, status: cancelled}}
      - {tool: refund_item, args: {item_id: 56263, amount: 24.26}}
      - {tool: submit, args: {answer: 24.26}}

rubric:
  - id: refunded
    check: state
    weight: 0.45
    sql: |-
      SELECT item_id, amount FROM refunds
    expect: [[58936, 23.64]]
  - id: right_answer
    check: answer
    weight: 0.45
    expect: 23.64
    after_writes: true
    rests_on: [171.82, 14.2]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: help a customer
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 1
