# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: hold-latest-shipment-d48edf-s0-c1
family: hold-latest-shipment-d48edf
title: Put a customer's latest shipment on hold
kind: workflow
domain: logistics
complexity: easy
tags: [shipping, hold]

prompt: >-
  Our customer anton.yamada@example.com isn't ready to take their latest shipment. Could you put it
  on hold? Of their shipments that are still pending, I mean the one with the most recent booking
  date. Then tell me its tracking code, just the code.

seed_sql: |
  CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL UNIQUE, active INTEGER NOT NULL);
  CREATE TABLE shipments (id INTEGER PRIMARY KEY, customer_id INTEGER NOT NULL REFERENCES customers (id), tracking_code TEXT NOT NULL UNIQUE, booked_on TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE quotes (id INTEGER PRIMARY KEY, customer_id INTEGER NOT NULL REFERENCES customers (id), quote_code TEXT NOT NULL, quoted_on TEXT NOT NULL, price REAL NOT NULL);
  CREATE TABLE invoices (id INTEGER PRIMARY KEY, customer_id INTEGER NOT NULL REFERENCES customers (id), invoice_code TEXT NOT NULL, due_on TEXT NOT NULL, amount REAL NOT NULL);
  CREATE TABLE parcels (id INTEGER PRIMARY KEY, shipment_id INTEGER NOT NULL REFERENCES shipments (id), contents TEXT NOT NULL, weight_kg REAL NOT NULL);
  CREATE TABLE suppliers (id INTEGER PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL UNIQUE, phone TEXT NOT NULL);
  CREATE TABLE depots (id INTEGER PRIMARY KEY, city TEXT NOT NULL, opening_hours TEXT NOT NULL);
  CREATE TABLE vehicles (id INTEGER PRIMARY KEY, plate TEXT NOT NULL, payload_kg INTEGER NOT NULL);
  CREATE TABLE carriers (id INTEGER PRIMARY KEY, name TEXT NOT NULL, cutoff_time TEXT NOT NULL);
  INSERT INTO customers (id, name, email, active) VALUES
    (26870, 'Delia Fairbairn', 'delia.fairbairn@example.net', 1),
    (27735, 'Anton Yamada', 'anton.yamada@example.com', 1),
    (28692, 'Anton Yamada', 'a.yamada@example.org', 1),
    (29782, 'Delia Fairbairn', 'd.fairbairn@example.com', 1),
    (30982, 'Naomi Quintero', 'naomi.quintero@example.org', 1),
    (31193, 'Goran Pemberton', 'goran.pemberton@example.com', 1);
  INSERT INTO suppliers (id, name, email, phone) VALUES
    (42587, 'Bondarenko Pallets', 'orders@bondarenko.example.org', '0117 496 0873'),
    (46028, 'Navarro Packaging', 'sales@navarro.example.com', '0113 496 0142');
  INSERT INTO depots (id, city, opening_hours) VALUES
    (65875, 'Leeds', '06:00-20:00'),
    (66534, 'Bristol', '07:00-19:00');
  INSERT INTO vehicles (id, plate, payload_kg) VALUES
    (82864, 'YD21 KLM', 1350),
    (86117, 'WR72 PXA', 3400);
  INSERT INTO carriers (id, name, cutoff_time) VALUES
    (14807, 'Severn Express', '17:45'),
    (18927, 'Pennine Freight', '16:30');
  INSERT INTO shipments (id, customer_id, tracking_code, booked_on, status) VALUES
    (74996, 30982, 'TRK-51G29W', '2025-02-13', 'pending'),
    (75577, 26870, 'TRK-81P75L', '2025-02-21', 'pending'),
    (75672, 31193, 'TRK-14N68A', '2025-02-17', 'pending'),
    (76026, 26870, 'TRK-77X86G', '2025-02-25', 'cancelled'),
    (76380, 28692, 'TRK-76T46C', '2025-02-27', 'pending'),
    (76581, 30982, 'TRK-64V36K', '2025-02-26', 'cancelled'),
    (77159, 27735, 'TRK-41M15D', '2025-02-24', 'pending'),
    (77259, 26870, 'TRK-89D21S', '2025-02-14', 'pending'),
    (77668, 31193, 'TRK-17H76Z', '2025-02-12', 'in_transit'),
    (78081, 30982, 'TRK-91L13T', '2025-02-25', 'pending'),
    (78300, 27735, 'TRK-42K19Q', '2025-02-03', 'delivered'),
    (78586, 28692, 'TRK-82J99V', '2025-02-11', 'delivered'),
    (78746, 27735, 'TRK-29B71N', '2025-02-26', 'cancelled'),
    (79343, 31193, 'TRK-56R78E', '2025-02-28', 'pending'),
    (79591, 31193, 'TRK-12C53Y', '2025-02-20', 'pending'),
    (79949, 28692, 'TRK-71F45R', '2025-02-19', 'pending'),
    (80301, 29782, 'TRK-63S41B', '2025-02-06', 'delivered'),
    (80549, 29782, 'TRK-11Z91M', '2025-02-27', 'in_transit'),
    (80751, 27735, 'TRK-64W37H', '2025-02-18', 'pending');
  INSERT INTO quotes (id, customer_id, quote_code, quoted_on, price) VALUES
    (34900, 31193, 'QT-7168', '2025-02-07', 108.4),
    (35453, 27735, 'QT-7237', '2025-03-01', 135.98),
    (36984, 30982, 'QT-7265', '2025-03-03', 54.36),
    (38147, 28692, 'QT-7154', '2025-02-05', 68.03),
    (40113, 26870, 'QT-7249', '2025-03-02', 198.08);
  INSERT INTO invoices (id, customer_id, invoice_code, due_on, amount) VALUES
    (55493, 31193, 'INV-30697', '2025-03-14', 117.35),
    (56766, 26870, 'INV-30631', '2025-03-04', 252.04),
    (57297, 28692, 'INV-30682', '2025-03-13', 65.34),
    (58170, 30982, 'INV-30613', '2025-03-07', 47.84),
    (59904, 27735, 'INV-30648', '2025-03-05', 93.15);
  INSERT INTO parcels (id, shipment_id, contents, weight_kg) VALUES
    (93588, 76380, 'Desk lamps', 5.0),
    (95556, 78081, 'Hand tools', 7.1),
    (95714, 80751, 'Tile adhesive', 11.2),
    (96722, 79343, 'Cotton fabric', 13.5),
    (97690, 77159, 'Ceramic tiles', 17.2),
    (98735, 75577, 'Bicycle parts', 8.6);

tools:
  - name: cancel_shipment
    description: Cancel the booking of a shipment.
    role: noise
    cost: 2
    params: {shipment_id: {type: integer}}
    sql: |-
      UPDATE shipments SET status = 'cancelled' WHERE id = :shipment_id
  - name: find_customer
    description: Find a customer by email address.
    role: required
    params: {email: {type: string}}
    sql: |-
      SELECT id AS customer_id, name FROM customers WHERE email = :email
  - name: hold_shipment
    description: Put a shipment on hold at the depot.
    role: required
    cost: 2
    params: {shipment_id: {type: integer}}
    sql: |-
      UPDATE shipments SET status = 'on_hold' WHERE id = :shipment_id
  - name: list_shipments
    description: List a customer's shipments, with tracking code, booking date and status.
    role: required
    params: {customer_id: {type: integer}}
    sql: |-
      SELECT id AS shipment_id, tracking_code, booked_on, status FROM shipments WHERE customer_id = :customer_id ORDER BY id

noise_ratio: 0.2
limits: {max_steps: 8, budget: 8}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_customer
        args: {email: anton.yamada@example.com}
        reasoning: Names repeat, so go by the email address.
      - tool: list_shipments
        args: {customer_id: 27735}
        pick: {where: {status: pending}, max: booked_on}
        reasoning: Take the pending shipment that was booked last.
      - {tool: hold_shipment, args: {shipment_id: 77159}, reasoning: Put that shipment on hold.}
      - {tool: submit, args: {answer: TRK-41M15D}}
  - type: recovery
    note: Mistypes email at first.
    score: 0.98
    steps:
      - {tool: find_customer, args: {email: anton.yamada@example.co}}
      - tool: find_customer
        args: {email: anton.yamada@example.com}
        reasoning: Names repeat, so go by the email address.
      - tool: list_shipments
        args: {customer_id: 27735}
        pick: {where: {status: pending}, max: booked_on}
        reasoning: Take the pending shipment that was booked last.
      - {tool: hold_shipment, args: {shipment_id: 77159}, reasoning: Put that shipment on hold.}
      - {tool: submit, args: {answer: TRK-41M15D}}
  - type: instructive
    note: Takes the row of list_shipments with the largest booked_on.
    score: 0
    steps:
      - {tool: find_customer, args: {email: anton.yamada@example.com}}
      - {tool: list_shipments, args: {customer_id: 27735}, pick: {max: booked_on}}
      - {tool: hold_shipment, args: {shipment_id: 78746}}
      - {tool: submit, args: {answer: TRK-29B71N}}

rubric:
  - id: held
    check: state
    weight: 0.45
    sql: |-
      SELECT status FROM shipments WHERE id = 77159
    expect: [[on_hold]]
  - id: right_answer
    check: answer
    weight: 0.45
    expect: TRK-41M15D
    after_writes: true
    rests_on: [TRK-41M15D]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: put a hold on the latest shipment to a customer
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 1
