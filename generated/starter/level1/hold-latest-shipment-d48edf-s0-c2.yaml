# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: hold-latest-shipment-d48edf-s0-c2
family: hold-latest-shipment-d48edf
title: Put a customer's latest shipment on hold
kind: workflow
domain: logistics
complexity: easy
tags: [shipping, hold]

prompt: >-
  Our customer i.jablonski@example.org isn't ready to take their latest shipment. Could you put it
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
    (90692, 'Idris Jablonski', 'i.jablonski@example.org', 1),
    (91549, 'Karim Jansen', 'k.jansen@example.com', 1),
    (92135, 'Wanda Marchetti', 'wanda.marchetti@example.com', 1),
    (93969, 'Nuria Rahimi', 'nuria.rahimi@example.org', 1),
    (94563, 'Idris Jablonski', 'idris.jablonski@example.com', 1),
    (96044, 'Karim Jansen', 'karim.jansen@example.net', 1);
  INSERT INTO suppliers (id, name, email, phone) VALUES
    (73863, 'Nyberg Packaging', 'sales@nyberg.example.com', '0113 496 0142'),
    (76323, 'Barros Pallets', 'orders@barros.example.org', '0117 496 0873');
  INSERT INTO depots (id, city, opening_hours) VALUES
    (52691, 'Leeds', '06:00-20:00'),
    (55531, 'Bristol', '07:00-19:00');
  INSERT INTO vehicles (id, plate, payload_kg) VALUES
    (12312, 'YD21 KLM', 1350),
    (16019, 'WR72 PXA', 3400);
  INSERT INTO carriers (id, name, cutoff_time) VALUES
    (23276, 'Pennine Freight', '16:30'),
    (26572, 'Severn Express', '17:45');
  INSERT INTO shipments (id, customer_id, tracking_code, booked_on, status) VALUES
    (83737, 93969, 'TRK-72V81K', '2023-01-11', 'cancelled'),
    (83827, 91549, 'TRK-84Z25M', '2023-01-12', 'in_transit'),
    (84328, 92135, 'TRK-49R49E', '2023-01-13', 'pending'),
    (84606, 92135, 'TRK-74N28A', '2023-01-02', 'pending'),
    (85007, 92135, 'TRK-24C42Y', '2023-01-05', 'pending'),
    (85344, 90692, 'TRK-77J78V', '2022-12-27', 'delivered'),
    (85594, 94563, 'TRK-17B72N', '2023-01-11', 'cancelled'),
    (85928, 96044, 'TRK-87X63G', '2023-01-10', 'cancelled'),
    (86201, 90692, 'TRK-86F27R', '2023-01-04', 'pending'),
    (86653, 94563, 'TRK-11M65D', '2023-01-09', 'pending'),
    (86703, 93969, 'TRK-24L63T', '2023-01-10', 'pending'),
    (87266, 93969, 'TRK-91G65W', '2022-12-29', 'pending'),
    (87526, 90692, 'TRK-59T88C', '2023-01-12', 'pending'),
    (87723, 92135, 'TRK-63H68Z', '2022-12-28', 'in_transit'),
    (88191, 96044, 'TRK-44P82L', '2023-01-06', 'pending'),
    (88451, 96044, 'TRK-92D31S', '2022-12-30', 'pending'),
    (88856, 91549, 'TRK-15S83B', '2022-12-22', 'delivered'),
    (88949, 94563, 'TRK-36K42Q', '2022-12-19', 'delivered'),
    (89412, 94563, 'TRK-81W32H', '2023-01-03', 'pending');
  INSERT INTO quotes (id, customer_id, quote_code, quoted_on, price) VALUES
    (43472, 93969, 'QT-8624', '2023-01-16', 53.18),
    (44615, 96044, 'QT-8608', '2023-01-15', 193.77),
    (45599, 94563, 'QT-8596', '2023-01-14', 133.02),
    (46793, 90692, 'QT-8513', '2022-12-21', 66.55),
    (48423, 92135, 'QT-8527', '2022-12-23', 106.03);
  INSERT INTO invoices (id, customer_id, invoice_code, due_on, amount) VALUES
    (63260, 94563, 'INV-28481', '2023-01-18', 91.12),
    (64980, 93969, 'INV-28446', '2023-01-20', 46.8),
    (66176, 92135, 'INV-28530', '2023-01-27', 114.79),
    (67044, 90692, 'INV-28515', '2023-01-26', 63.92),
    (68756, 96044, 'INV-28464', '2023-01-17', 246.55);
  INSERT INTO parcels (id, shipment_id, contents, weight_kg) VALUES
    (35697, 84328, 'Cotton fabric', 13.2),
    (36105, 87526, 'Desk lamps', 4.9),
    (37007, 86703, 'Hand tools', 6.9),
    (38235, 89412, 'Tile adhesive', 11.0),
    (39621, 86653, 'Ceramic tiles', 16.9),
    (40536, 88191, 'Bicycle parts', 8.4);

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
        args: {email: i.jablonski@example.org}
        reasoning: Names repeat, so go by the email address.
      - tool: list_shipments
        args: {customer_id: 90692}
        pick: {where: {status: pending}, max: booked_on}
        reasoning: Take the pending shipment that was booked last.
      - {tool: hold_shipment, args: {shipment_id: 87526}, reasoning: Put that shipment on hold.}
      - {tool: submit, args: {answer: TRK-59T88C}}
  - type: recovery
    note: Tries find_supplier before find_customer.
    score: 0.98
    steps:
      - {tool: find_supplier, args: {email: i.jablonski@example.org}}
      - tool: find_customer
        args: {email: i.jablonski@example.org}
        reasoning: Names repeat, so go by the email address.
      - tool: list_shipments
        args: {customer_id: 90692}
        pick: {where: {status: pending}, max: booked_on}
        reasoning: Take the pending shipment that was booked last.
      - {tool: hold_shipment, args: {shipment_id: 87526}, reasoning: Put that shipment on hold.}
      - {tool: submit, args: {answer: TRK-59T88C}}
  - type: instructive
    note: Takes the row of list_shipments with status = 'pending' and the smallest booked_on.
    score: 0
    steps:
      - {tool: find_customer, args: {email: i.jablonski@example.org}}
      - tool: list_shipments
        args: {customer_id: 90692}
        pick: {where: {status: pending}, min: booked_on}
      - {tool: hold_shipment, args: {shipment_id: 86201}}
      - {tool: submit, args: {answer: TRK-86F27R}}

rubric:
  - id: held
    check: state
    weight: 0.45
    sql: |-
      SELECT status FROM shipments WHERE id = 87526
    expect: [[on_hold]]
  - id: right_answer
    check: answer
    weight: 0.45
    expect: TRK-59T88C
    after_writes: true
    rests_on: [TRK-59T88C]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: put a hold on the latest shipment to a customer
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 2
