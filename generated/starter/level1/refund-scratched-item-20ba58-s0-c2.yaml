# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: refund-scratched-item-20ba58-s0-c2
family: refund-scratched-item-20ba58
title: Give a customer a partial refund for a scratched item
kind: workflow
domain: retail
complexity: easy
tags: [refund, customer service]

prompt: >-
  The customer on order HW-61042 says the Brass floor lamp we delivered is scratched, but they're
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
    (35914, 'HW-60878', 'Isak Thackeray', '2022-11-07', 0),
    (36335, 'HW-60896', 'Isak Thackeray', '2022-11-08', 0),
    (37306, 'HW-61255', 'Kirsten Ogawa', '2022-11-15', 0),
    (38768, 'HW-61042', 'Alba Rosales', '2022-11-09', 0),
    (39569, 'HW-61117', 'Beatriz Kaplan', '2022-11-12', 0),
    (41048, 'HW-61329', 'Katya Osei', '2022-11-18', 0);
  INSERT INTO stores (id, city, address, hours) VALUES
    (51668, 'Seattle', '77 Harbor Avenue', '10:00-19:00'),
    (53793, 'Portland', '418 Alder Street', '09:00-18:00');
  INSERT INTO gift_cards (id, code, balance, expires_on) VALUES
    (23600, 'GC-PLVD', 89.21, '2024-01-04'),
    (26776, 'GC-KTRM', 52.57, '2023-10-07');
  INSERT INTO suppliers (id, name, country) VALUES
    (13790, 'Lindgren Atelier', 'Portugal'),
    (14538, 'Baptiste Woodworks', 'Denmark');
  INSERT INTO order_items (id, order_id, product, status, price, discount) VALUES
    (43510, 35914, 'Linen cushion', 'delivered', 38.17, 0.0),
    (44008, 41048, 'Rattan footstool', 'delivered', 93.59, 0.0),
    (44142, 37306, 'Round wall mirror', 'delivered', 115.35, 8.9),
    (44758, 37306, 'Round wall mirror', 'cancelled', 124.53, 0.0),
    (44930, 38768, 'Brass desk lamp', 'delivered', 75.58, 0.0),
    (45484, 38768, 'Brass floor lamp', 'cancelled', 144.97, 7.16),
    (45626, 41048, 'Rattan armchair', 'cancelled', 465.38, 0.0),
    (46008, 41048, 'Rattan armchair', 'delivered', 444.73, 59.17),
    (46362, 39569, 'Walnut bookcase', 'delivered', 366.29, 44.01),
    (46851, 38768, 'Brass floor lamp', 'delivered', 134.54, 11.61),
    (47322, 36335, 'Oak side table', 'delivered', 211.79, 0.0),
    (47515, 35914, 'Oak side table', 'cancelled', 194.55, 0.0),
    (47985, 39569, 'Walnut bookcase', 'cancelled', 390.91, 31.78),
    (48289, 37306, 'Oval wall mirror', 'delivered', 102.7, 0.0),
    (48672, 39569, 'Pine bookcase', 'delivered', 165.07, 0.0),
    (49182, 35914, 'Oak side table', 'delivered', 206.65, 14.2);
  INSERT INTO shipments (order_id, carrier, shipped_on) VALUES
    (39569, 'Northline', '2022-11-16'),
    (36335, 'ParcelWay', '2022-11-14'),
    (35914, 'Northline', '2022-11-10'),
    (38768, 'ParcelWay', '2022-11-11'),
    (41048, 'Northline', '2022-11-22'),
    (37306, 'ParcelWay', '2022-11-17');
  INSERT INTO order_notes (order_id, note) VALUES
    (37306, 'Doorbell is out of order.'),
    (35914, 'Side entrance is easiest for deliveries.'),
    (38768, 'Customer prefers mornings.'),
    (39569, 'Third floor, no lift.'),
    (41048, 'Parking is behind the building.');
  INSERT INTO invoices (order_id, invoice_number, issued_on) VALUES
    (35914, 'INV-1827', '2022-11-10'),
    (39569, 'INV-1876', '2022-11-16'),
    (41048, 'INV-1921', '2022-11-22'),
    (38768, 'INV-1842', '2022-11-11'),
    (37306, 'INV-1894', '2022-11-17'),
    (36335, 'INV-1858', '2022-11-14');
  INSERT INTO assembly_visits (order_id, day, fitter) VALUES
    (41048, '2022-11-25', 'Vera'),
    (35914, '2022-11-14', 'Vera'),
    (39569, '2022-11-21', 'Arjun');

tools:
  - name: find_order
    description: Find an order by its order number.
    role: required
    params: {order_number: {type: string}}
    sql: |-
      SELECT id AS order_id, customer_name, placed_on FROM orders WHERE order_number = :order_number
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
  - name: list_assembly_visits
    description: List an order's assembly visits, with their day and fitter.
    role: noise
    params: {order_id: {type: integer}}
    sql: |-
      SELECT day, fitter FROM assembly_visits WHERE order_id = :order_id ORDER BY day

noise_ratio: 0.2
limits: {max_steps: 8, budget: 8}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_order
        args: {order_number: HW-61042}
        reasoning: Look up the order by its number.
      - tool: list_order_items
        args: {order_id: 38768}
        pick: {where: {product: Brass floor lamp, status: delivered}}
        reasoning: Take the delivered item, not the cancelled one of the same name.
      - tool: refund_item
        args: {item_id: 46851, amount: 18.44}
        computed:
          amount: |-
            SELECT ROUND((price - discount) * 15 / 100.0, 2) FROM step2
        reasoning: Refund 15% of the price after the discount.
      - tool: submit
        args: {answer: 18.44}
        computed:
          answer: |-
            SELECT ROUND((price - discount) * 15 / 100.0, 2) FROM step2
  - type: recovery
    note: Tries list_assembly_visits before list_order_items.
    score: 0.98
    steps:
      - tool: find_order
        args: {order_number: HW-61042}
        reasoning: Look up the order by its number.
      - {tool: list_assembly_visits, args: {order_id: 38768}}
      - tool: list_order_items
        args: {order_id: 38768}
        pick: {where: {product: Brass floor lamp, status: delivered}}
        reasoning: Take the delivered item, not the cancelled one of the same name.
      - tool: refund_item
        args: {item_id: 46851, amount: 18.44}
        reasoning: Refund 15% of the price after the discount.
      - {tool: submit, args: {answer: 18.44}}
  - type: instructive
    note: >-
      Takes the row of list_order_items with product = 'Brass desk lamp' and status = 'delivered'.
    score: 0
    steps:
      - {tool: find_order, args: {order_number: HW-61042}}
      - tool: list_order_items
        args: {order_id: 38768}
        pick: {where: {product: Brass desk lamp, status: delivered}}
      - {tool: refund_item, args: {item_id: 44930, amount: 11.34}}
      - {tool: submit, args: {answer: 11.34}}

rubric:
  - id: refunded
    check: state
    weight: 0.45
    sql: |-
      SELECT item_id, amount FROM refunds
    expect: [[46851, 18.44]]
  - id: right_answer
    check: answer
    weight: 0.45
    expect: 18.44
    after_writes: true
    rests_on: [134.54, 11.61]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: help a customer
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 2
