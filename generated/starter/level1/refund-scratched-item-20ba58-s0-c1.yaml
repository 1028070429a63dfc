# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: refund-scratched-item-20ba58-s0-c1
family: refund-scratched-item-20ba58
title: Give a customer a partial refund for a scratched item
kind: workflow
domain: retail
complexity: easy
tags: [refund, customer service]

prompt: >-
  The customer on order HW-48213 says the Oak side table we delivered is scratched, but they're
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
    (34920, 'HW-48213', 'Maya Lindqvist', '2025-03-03', 0),
    (36277, 'HW-48377', 'Daniel Okafor', '2025-03-05', 0),
    (36977, 'HW-48452', 'Priya Raman', '2025-03-08', 0),
    (37810, 'HW-48590', 'Tomas Ferreira', '2025-03-11', 0),
    (38798, 'HW-48664', 'Grace Whitlock', '2025-03-14', 0),
    (40373, 'HW-48231', 'Maya Lindqvist', '2025-03-04', 0);
  INSERT INTO stores (id, city, address, hours) VALUES
    (43898, 'Portland', '418 Alder Street', '09:00-18:00'),
    (48395, 'Seattle', '77 Harbor Avenue', '10:00-19:00');
  INSERT INTO gift_cards (id, code, balance, expires_on) VALUES
    (56806, 'GC-KTRM', 37.8, '2026-01-31'),
    (58675, 'GC-PLVD', 64.15, '2026-04-30');
  INSERT INTO suppliers (id, name, country) VALUES
    (23783, 'Birk Woodworks', 'Denmark'),
    (26928, 'Luz Atelier', 'Portugal');
  INSERT INTO order_items (id, order_id, product, status, price, discount) VALUES
    (15987, 34920, 'Oak side table', 'cancelled', 139.9, 0.0),
    (16113, 34920, 'Oak side table', 'delivered', 148.6, 14.2),
    (16570, 34920, 'Linen cushion', 'delivered', 27.45, 0.0),
    (17199, 36277, 'Brass floor lamp', 'delivered', 96.75, 8.35),
    (17498, 36277, 'Brass floor lamp', 'cancelled', 104.25, 5.15),
    (17876, 36277, 'Brass desk lamp', 'delivered', 54.35, 0.0),
    (18021, 36977, 'Pine bookcase', 'delivered', 118.7, 0.0),
    (18482, 36977, 'Walnut bookcase', 'cancelled', 281.1, 22.85),
    (18823, 36977, 'Walnut bookcase', 'delivered', 263.4, 31.65),
    (19271, 37810, 'Round wall mirror', 'delivered', 82.95, 6.4),
    (19568, 37810, 'Round wall mirror', 'cancelled', 89.55, 0.0),
    (19918, 37810, 'Oval wall mirror', 'delivered', 73.85, 0.0),
    (20595, 38798, 'Rattan armchair', 'cancelled', 334.65, 0.0),
    (20795, 38798, 'Rattan armchair', 'delivered', 319.8, 42.55),
    (21229, 38798, 'Rattan footstool', 'delivered', 67.3, 0.0),
    (21609, 40373, 'Oak side table', 'delivered', 152.3, 0.0);
  INSERT INTO shipments (order_id, carrier, shipped_on) VALUES
    (34920, 'Northline', '2025-03-06'),
    (36277, 'ParcelWay', '2025-03-07'),
    (36977, 'Northline', '2025-03-12'),
    (37810, 'ParcelWay', '2025-03-13'),
    (38798, 'Northline', '2025-03-18'),
    (40373, 'ParcelWay', '2025-03-10');
  INSERT INTO order_notes (order_id, note) VALUES
    (34920, 'Side entrance is easiest for deliveries.'),
    (36277, 'Customer prefers mornings.'),
    (36977, 'Third floor, no lift.'),
    (37810, 'Doorbell is out of order.'),
    (38798, 'Parking is behind the building.');
  INSERT INTO invoices (order_id, invoice_number, issued_on) VALUES
    (34920, 'INV-7714', '2025-03-06'),
    (36277, 'INV-7729', '2025-03-07'),
    (36977, 'INV-7763', '2025-03-12'),
    (37810, 'INV-7781', '2025-03-13'),
    (38798, 'INV-7808', '2025-03-18'),
    (40373, 'INV-7745', '2025-03-10');
  INSERT INTO assembly_visits (order_id, day, fitter) VALUES
    (34920, '2025-03-10', 'Jonas'),
    (36977, '2025-03-17', 'Amira'),
    (38798, '2025-03-21', 'Jonas');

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
        args: {order_number: HW-48213}
        reasoning: Look up the order by its number.
      - tool: list_order_items
        args: {order_id: 34920}
        pick: {where: {product: Oak side table, status: delivered}}
        reasoning: Take the delivered item, not the cancelled one of the same name.
      - tool: refund_item
        args: {item_id: 16113, amount: 20.16}
        computed:
          amount: |-
            SELECT ROUND((price - discount) * 15 / 100.0, 2) FROM step2
        reasoning: Refund 15% of the price after the discount.
      - tool: submit
        args: {answer: 20.16}
        computed:
          answer: |-
            SELECT ROUND((price - discount) * 15 / 100.0, 2) FROM step2
  - type: recovery
    note: Mistypes order_number at first.
    score: 0.98
    steps:
      - {tool: find_order, args: {order_number: HW-4821}}
      - tool: find_order
        args: {order_number: HW-48213}
        reasoning: Look up the order by its number.
      - tool: list_order_items
        args: {order_id: 34920}
        pick: {where: {product: Oak side table, status: delivered}}
        reasoning: Take the delivered item, not the cancelled one of the same name.
      - tool: refund_item
        args: {item_id: 16113, amount: 20.16}
        reasoning: Refund 15% of the price after the discount.
      - {tool: submit, args: {answer: 20.16}}
  - type: instructive
    note: >-
      Takes the row of list_order_items with product = 'Oak side table' and status = 'cancelled'.
    score: 0
    steps:
      - {tool: find_order, args: {order_number: HW-48213}}
      - tool: list_order_items
        args: {order_id: 34920}
        pick: {where: {product: Oak side table, status: cancelled}}
      - {tool: refund_item, args: {item_id: 15987, amount: 20.99}}
      - {tool: submit, args: {answer: 20.99}}

rubric:
  - id: refunded
    check: state
    weight: 0.45
    sql: |-
      SELECT item_id, amount FROM refunds
    expect: [[16113, 20.16]]
  - {id: right_answer, check: answer, weight: 0.45, expect: 20.16}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: help a customer
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 1
