# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: hold-latest-shipment-d48edf-s0-c2
family: hold-latest-shipment-d48edf
title: Put a customer's latest shipment on hold
kind: workflow
domain: logistics
complexity: easy
tags: [shipping, hold]

prompt: >-
  Our customer m.kowalski@example.org isn't ready to take their latest shipment. Could you put it on
  hold? Of their shipments that are still pending, I mean the one with the most recent booking date.
  Then tell me its tracking code, just the code.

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
    (74525, 'Marta Kowalski', 'marta.kowalski@example.com', 1),
    (75429, 'Marta Kowalski', 'm.kowalski@example.org', 1),
    (77139, 'Daniel Osei', 'daniel.osei@example.net', 1),
    (77523, 'Priya Raman', 'priya.raman@example.com', 1),
    (78815, 'Henrik Lund', 'henrik.lund@example.org', 1),
    (79916, 'Daniel Osei', 'd.osei@example.com', 1);
  INSERT INTO suppliers (id, name, email, phone) VALUES
    (27677, 'Northgate Packaging', 'sales@northgate.example.com', '0113 496 0142'),
    (30803, 'Brook Pallets', 'orders@brook.example.org', '0117 496 0873');
  INSERT INTO depots (id, city, opening_hours) VALUES
    (46605, 'Leeds', '06:00-20:00'),
    (50408, 'Bristol', '07:00-19:00');
  INSERT INTO vehicles (id, plate, payload_kg) VALUES
    (16231, 'YD21 KLM', 1350),
    (18500, 'WR72 PXA', 3400);
  INSERT INTO carriers (id, name, cutoff_time) VALUES
    (89851, 'Pennine Freight', '16:30'),
    (93731, 'Severn Express', '17:45');
  INSERT INTO shipments (id, customer_id, tracking_code, booked_on, status) VALUES
    (82155, 74525, 'TRK-48K27Q', '2025-05-19', 'delivered'),
    (82761, 74525, 'TRK-93M61D', '2025-06-09', 'pending'),
    (82966, 74525, 'TRK-15W84H', '2025-06-03', 'pending'),
    (83264, 74525, 'TRK-72B39N', '2025-06-11', 'cancelled'),
    (83415, 75429, 'TRK-26F58R', '2025-06-04', 'pending'),
    (83739, 75429, 'TRK-81T43C', '2025-06-12', 'pending'),
    (84290, 75429, 'TRK-59J17V', '2025-05-27', 'delivered'),
    (84417, 77139, 'TRK-37P92L', '2025-06-06', 'pending'),
    (84958, 77139, 'TRK-64X25G', '2025-06-10', 'cancelled'),
    (85053, 77139, 'TRK-19D76S', '2025-05-30', 'pending'),
    (85598, 77523, 'TRK-85H31Z', '2025-05-28', 'in_transit'),
    (85891, 77523, 'TRK-42N68A', '2025-06-02', 'pending'),
    (85982, 77523, 'TRK-76R14E', '2025-06-13', 'pending'),
    (86280, 77523, 'TRK-28C95Y', '2025-06-05', 'pending'),
    (86735, 78815, 'TRK-53V87K', '2025-06-11', 'cancelled'),
    (86914, 78815, 'TRK-97G42W', '2025-05-29', 'pending'),
    (87343, 78815, 'TRK-31L56T', '2025-06-10', 'pending'),
    (87713, 79916, 'TRK-68S23B', '2025-05-22', 'delivered'),
    (88057, 79916, 'TRK-14Z79M', '2025-06-12', 'in_transit');
  INSERT INTO quotes (id, customer_id, quote_code, quoted_on, price) VALUES
    (38357, 74525, 'QT-7741', '2025-06-14', 184.6),
    (38672, 75429, 'QT-7658', '2025-05-21', 92.35),
    (40875, 77139, 'QT-7753', '2025-06-15', 268.9),
    (41995, 77523, 'QT-7672', '2025-05-23', 147.15),
    (43257, 78815, 'QT-7769', '2025-06-16', 73.8);
  INSERT INTO invoices (id, customer_id, invoice_code, due_on, amount) VALUES
    (58416, 74525, 'INV-58213', '2025-06-18', 126.45),
    (59106, 75429, 'INV-58247', '2025-06-26', 88.7),
    (60993, 77139, 'INV-58196', '2025-06-17', 342.15),
    (62512, 77523, 'INV-58262', '2025-06-27', 159.3),
    (63373, 78815, 'INV-58178', '2025-06-20', 64.95);
  INSERT INTO parcels (id, shipment_id, contents, weight_kg) VALUES
    (66764, 82761, 'Ceramic tiles', 23.4),
    (67707, 82966, 'Tile adhesive', 15.2),
    (68252, 83739, 'Desk lamps', 6.8),
    (69817, 84417, 'Bicycle parts', 11.7),
    (70170, 85982, 'Cotton fabric', 18.3),
    (71945, 87343, 'Hand tools', 9.6);

tools:
  - name: find_supplier
    description: Find a supplier by email address.
    role: noise
    params: {email: {type: string}}
    sql: |-
      SELECT name, phone FROM suppliers WHERE email = :email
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
  - name: find_customer
    description: Find a customer by email address.
    role: required
    params: {email: {type: string}}
    sql: |-
      SELECT id AS customer_id, name FROM customers WHERE email = :email

noise_ratio: 0.2
limits: {max_steps: 8, budget: 8}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_customer
        args: {email: m.kowalski@example.org}
        reasoning: Names repeat, so go by the email address.
      - tool: list_shipments
        args: {customer_id: 75429}
        pick: {where: {status: pending}, max: booked_on}
        reasoning: Take the pending shipment that was booked last.
      - {tool: hold_shipment, args: {shipment_id: 83739}, reasoning: Put that shipment on hold.}
      - {tool: submit, args: {answer: TRK-81T43C}}
  - type: recovery
    note: Tries find_supplier before find_customer.
    score: 0.98
    steps:
      - {tool: find_supplier, args: {email: m.kowalski@example.org}}
      - tool: find_customer
        args: {email: m.kowalski@example.org}
        reasoning: Names repeat, so go by the email address.
      - tool: list_shipments
        args: {customer_id: 75429}
        pick: {where: {status: pending}, max: booked_on}
        reasoning: Take the pending shipment that was booked last.
      - {tool: hold_shipment, args: {shipment_id: 83739}, reasoning: Put that shipment on hold.}
      - {tool: submit, args: {answer: TRK-81T43C}}
  - type: instructive
    note: Takes the row of list_shipments with status = 'pending' and the smallest booked_on.
    score: 0
    steps:
      - {tool: find_customer, args: {email: m.kowalski@example.org}}
      - tool: list_shipments
        args: {customer_id: 75429}
        pick: {where: {status: pending}, min: booked_on}
      - {tool: hold_shipment, args: {shipment_id: 83415}}
      - {tool: submit, args: {answer: TRK-26F58R}}

rubric:
  - id: held
    check: state
    weight: 0.45
    sql: |-
      SELECT status FROM shipments WHERE id = 83739
    expect: [[on_hold]]
  - {id: right_answer, check: answer, weight: 0.45, expect: TRK-81T43C}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: put a hold on the latest shipment to a customer
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 2
