# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: refund-scratched-item-20ba58-s0-c2
family: refund-scratched-item-20ba58
title: Give a customer a partial refund for a scratched item
kind: workflow
domain: retail
complexity: easy
tags: [refund, customer service]

prompt: >-
  The customer on order HW-48377 says the Brass floor lamp we delivered is scratched, but they're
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
    (48282, 'HW-48213', 'Maya Lindqvist', '2025-03-03', 0),
    (49268, 'HW-48377', 'Daniel Okafor', '2025-03-05', 0),
    (50556, 'HW-48452', 'Priya Raman', '2025-03-08', 0),
    (51734, 'HW-48590', 'Tomas Ferreira', '2025-03-11', 0),
    (52192, 'HW-48664', 'Grace Whitlock', '2025-03-14', 0),
    (53863, 'HW-48231', 'Maya Lindqvist', '2025-03-04', 0);
  INSERT INTO stores (id, city, address, hours) VALUES
    (17385, 'Portland', '418 Alder Street', '09:00-18:00'),
    (20204, 'Seattle', '77 Harbor Avenue', '10:00-19:00');
  INSERT INTO gift_cards (id, code, balance, expires_on) VALUES
    (58552, 'GC-KTRM', 37.8, '2026-01-31'),
    (61324, 'GC-PLVD', 64.15, '2026-04-30');
  INSERT INTO suppliers (id, name, country) VALUES
    (29568, 'Birk Woodworks', 'Denmark'),
    (33077, 'Luz Atelier', 'Portugal');
  INSERT INTO order_items (id, order_id, product, status, price, discount) VALUES
    (41273, 48282, 'Oak side table', 'cancelled', 139.9, 0.0),
    (41812, 48282, 'Oak side table', 'delivered', 148.6, 14.2),
    (42249, 48282, 'Linen cushion', 'delivered', 27.45, 0.0),
    (42335, 49268, 'Brass floor lamp', 'delivered', 96.75, 8.35),
    (42837, 49268, 'Brass floor lamp', 'cancelled', 104.25, 5.15),
    (43216, 49268, 'Brass desk lamp', 'delivered', 54.35, 0.0),
    (43472, 50556, 'Pine bookcase', 'delivered', 118.7, 0.0),
    (43870, 50556, 'Walnut bookcase', 'cancelled', 281.1, 22.85),
    (44308, 50556, 'Walnut bookcase', 'delivered', 263.4, 31.65),
    (44654, 51734, 'Round wall mirror', 'delivered', 82.95, 6.4),
    (45014, 51734, 'Round wall mirror', 'cancelled', 89.55, 0.0),
    (45612, 51734, 'Oval wall mirror', 'delivered', 73.85, 0.0),
    (45992, 52192, 'Rattan armchair', 'cancelled', 334.65, 0.0),
    (46342, 52192, 'Rattan armchair', 'delivered', 319.8, 42.55),
    (46584, 52192, 'Rattan footstool', 'delivered', 67.3, 0.0),
    (47084, 53863, 'Oak side table', 'delivered', 152.3, 0.0);
  INSERT INTO shipments (order_id, carrier, shipped_on) VALUES
    (48282, 'Northline', '2025-03-06'),
    (49268, 'ParcelWay', '2025-03-07'),
    (50556, 'Northline', '2025-03-12'),
    (51734, 'ParcelWay', '2025-03-13'),
    (52192, 'Northline', '2025-03-18'),
    (53863, 'ParcelWay', '2025-03-10');
  INSERT INTO order_notes (order_id, note) VALUES
    (48282, 'Side entrance is easiest for deliveries.'),
    (49268, 'Customer prefers mornings.'),
    (50556, 'Third floor, no lift.'),
    (51734, 'Doorbell is out of order.'),
    (52192, 'Parking is behind the building.');
  INSERT INTO invoices (order_id, invoice_number, issued_on) VALUES
    (48282, 'INV-7714', '2025-03-06'),
    (49268, 'INV-7729', '2025-03-07'),
    (50556, 'INV-7763', '2025-03-12'),
    (51734, 'INV-7781', '2025-03-13'),
    (52192, 'INV-7808', '2025-03-18'),
    (53863, 'INV-7745', '2025-03-10');
  INSERT INTO assembly_visits (order_id, day, fitter) VALUES
    (48282, '2025-03-10', 'Jonas'),
    (50556, '2025-03-17', 'Amira'),
    (52192, '2025-03-21', 'Jonas');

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
        args: {order_number: HW-48377}
        reasoning: Look up the order by its number.
      - tool: list_order_items
        args: {order_id: 49268}
        pick: {where: {product: Brass floor lamp, status: delivered}}
        reasoning: Take the delivered item, not the cancelled one of the same name.
      - tool: refund_item
        args: {item_id: 42335, amount: 13.26}
        computed:
          amount: |-
            SELECT ROUND((price - discount) * 15 / 100.0, 2) FROM step2
        reasoning: Refund 15% of the price after the discount.
      - tool: submit
        args: {answer: 13.26}
        computed:
          answer: |-
            SELECT ROUND((price - discount) * 15 / 100.0, 2) FROM step2
  - type: recovery
    note: Tries list_assembly_visits before list_order_items.
    score: 0.98
    steps:
      - tool: find_order
        args: {order_number: HW-48377}
        reasoning: Look up the order by its number.
      - {tool: list_assembly_visits, args: {order_id: 49268}}
      - tool: list_order_items
        args: {order_id: 49268}
        pick: {where: {product: Brass floor lamp, status: delivered}}
        reasoning: Take the delivered item, not the cancelled one of the same name.
      - tool: refund_item
        args: {item_id: 42335, amount: 13.26}
        reasoning: Refund 15% of the price after the discount.
      - {tool: submit, args: {answer: 13.26}}
  - type: instructive
    note: >-
      Takes the row of list_order_items with product = 'Brass floor lamp' and status = 'cancelled'.
    score: 0
    steps:
      - {tool: find_order, args: {order_number: HW-48377}}
      - tool: list_order_items
        args: {order_id: 49268}
        pick: {where: {product: Brass floor lamp, status: cancelled}}
      - {tool: refund_item, args: {item_id: 42837, amount: 14.87}}
      - {tool: submit, args: {answer: 14.87}}

rubric:
  - id: refunded
    check: state
    weight: 0.45
    sql: |-
      SELECT item_id, amount FROM refunds
    expect: [[42335, 13.26]]
  - {id: right_answer, check: answer, weight: 0.45, expect: 13.26}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: help a customer
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 2
