# yaml-language-server: $schema=.workflow-blueprint.schema.json
type: blueprint
format: 2
kind: workflow
family: find-stuck-depot-parcels-8aa22e
complexity: medium

provenance:
  scenario: which parcels of a customer are stuck at a depot
  model: model-written
  prompt_version: fabd0571

name: find-stuck-depot-parcels
title: Find a customer's parcels that are stuck at a depot
domain: logistics
tags: [parcels, depots, tracking]

seed_sql: |-
  CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL UNIQUE, active INTEGER NOT NULL);
  CREATE TABLE depots (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, dwell_limit_days INTEGER NOT NULL, accepting INTEGER NOT NULL);
  CREATE TABLE parcels (id INTEGER PRIMARY KEY, customer_id INTEGER NOT NULL REFERENCES customers (id), tracking_code TEXT NOT NULL UNIQUE, status TEXT NOT NULL);
  CREATE TABLE stays (id INTEGER PRIMARY KEY, parcel_id INTEGER NOT NULL REFERENCES parcels (id), depot_id INTEGER NOT NULL REFERENCES depots (id), arrived_on TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE pickups (id INTEGER PRIMARY KEY, customer_id INTEGER NOT NULL REFERENCES customers (id), pickup_on TEXT NOT NULL, address TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE inspections (id INTEGER PRIMARY KEY, depot_id INTEGER NOT NULL REFERENCES depots (id), inspected_on TEXT NOT NULL, result TEXT NOT NULL);
  CREATE TABLE subscriptions (email TEXT NOT NULL, topic TEXT NOT NULL);
  CREATE TABLE lockers (name TEXT NOT NULL, address TEXT NOT NULL, opening_hours TEXT NOT NULL);
  CREATE TABLE vehicles (plate TEXT NOT NULL, model TEXT NOT NULL, payload_kg INTEGER NOT NULL);
  CREATE TABLE rates (zone TEXT NOT NULL, service TEXT NOT NULL, price REAL NOT NULL);
  CREATE TABLE packaging (item TEXT NOT NULL, price REAL NOT NULL);
  INSERT INTO customers VALUES (101, 'Marta Kowalska', 'marta.kowalska@example.com', 1), (102, 'Marta Kowalska', 'm.kowalska@example.org', 1), (103, 'Idris Bello', 'idris.bello@example.com', 1), (104, 'Fiona Tran', 'fiona.tran@example.net', 1);
  INSERT INTO depots VALUES (201, 'Leeds North', 3, 1), (202, 'Leeds South', 5, 1), (203, 'Avonmouth', 4, 1);
  INSERT INTO parcels VALUES (301, 101, 'PX48271K', 'in_transit'), (302, 101, 'PX93654D', 'in_transit'), (303, 101, 'PX17496M', 'in_transit'), (304, 101, 'PX65839T', 'in_transit'), (305, 101, 'PX29745B', 'in_transit'), (306, 101, 'PX84162R', 'in_transit'), (307, 101, 'PX57928H', 'cancelled'), (308, 102, 'PX76483W', 'in_transit'), (309, 102, 'PX38567C', 'in_transit'), (310, 102, 'PX92814N', 'in_transit'), (311, 102, 'PX14659F', 'delivered'), (312, 103, 'PX69372J', 'in_transit'), (313, 103, 'PX25986V', 'in_transit'), (314, 103, 'PX87245L', 'in_transit'), (315, 103, 'PX43798G', 'cancelled'), (316, 104, 'PX51637S', 'in_transit'), (317, 104, 'PX98426A', 'in_transit'), (318, 104, 'PX36194E', 'in_transit'), (319, 104, 'PX72853Y', 'in_transit');
  INSERT INTO stays VALUES (401, 311, 201, '2025-06-02', 'closed'), (402, 319, 202, '2025-06-03', 'closed'), (403, 315, 203, '2025-06-04', 'open'), (404, 307, 201, '2025-06-05', 'open'), (405, 314, 203, '2025-06-05', 'closed'), (406, 304, 201, '2025-06-06', 'closed'), (407, 312, 203, '2025-06-07', 'open'), (408, 317, 202, '2025-06-08', 'open'), (409, 304, 202, '2025-06-09', 'open'), (410, 310, 201, '2025-06-09', 'open'), (411, 301, 201, '2025-06-10', 'open'), (412, 319, 203, '2025-06-10', 'open'), (413, 305, 202, '2025-06-11', 'open'), (414, 308, 201, '2025-06-11', 'open'), (415, 316, 202, '2025-06-12', 'open'), (416, 309, 201, '2025-06-13', 'open'), (417, 313, 203, '2025-06-13', 'open'), (418, 318, 202, '2025-06-13', 'open'), (419, 302, 201, '2025-06-14', 'open'), (420, 306, 202, '2025-06-14', 'open'), (421, 314, 203, '2025-06-14', 'open'), (422, 303, 201, '2025-06-15', 'open');
  INSERT INTO pickups VALUES (501, 101, '2025-06-23', 'Alder Mill, Otley', 'booked'), (502, 102, '2025-06-24', 'Rose Cottage, Ilkley', 'booked'), (503, 103, '2025-06-25', 'Quay Studios, Portishead', 'booked'), (504, 104, '2025-06-26', 'The Old Forge, Morley', 'booked');
  INSERT INTO inspections VALUES (601, 201, '2025-03-11', 'Passed'), (602, 202, '2025-04-08', 'Dock lighting to be replaced'), (603, 203, '2025-04-22', 'Passed');
  INSERT INTO subscriptions VALUES ('marta.kowalska@example.com', 'Price changes'), ('m.kowalska@example.org', 'Seasonal offers'), ('idris.bello@example.com', 'Export news'), ('fiona.tran@example.net', 'Price changes');
  INSERT INTO lockers VALUES ('Leeds North', 'Harrogate Road, Leeds', '06:00-22:00'), ('Leeds South', 'Dewsbury Road, Leeds', '07:00-21:00'), ('Avonmouth', 'Portview Road, Bristol', '06:30-20:00');
  INSERT INTO vehicles VALUES ('YD21 KLM', 'Ford Transit', 1350), ('WR72 HTP', 'Iveco Daily', 1480);
  INSERT INTO rates VALUES ('domestic', 'Standard', 6.45), ('domestic', 'Express', 11.85), ('europe', 'Standard', 17.35);
  INSERT INTO packaging VALUES ('Small box', 1.65), ('Padded envelope', 0.85), ('Poster tube', 2.35);

tools:
  - name: find_customer
    description: Find a customer by their email address.
    params:
      - {name: email, type: string}
    sql: |-
      SELECT id AS customer_id, name FROM customers WHERE email = :email
  - name: list_parcels
    description: List a customer's parcels, with their tracking code and status.
    params:
      - {name: customer_id, type: integer}
    sql: |-
      SELECT id AS parcel_id, tracking_code, status FROM parcels WHERE customer_id = :customer_id ORDER BY tracking_code
  - name: find_depot
    description: Find a depot by name, with its dwell limit in days.
    params:
      - {name: name, type: string}
    sql: |-
      SELECT id AS depot_id, name, dwell_limit_days FROM depots WHERE name = :name
  - name: list_depot_stays
    description: List the parcel stays at a depot, with their arrival date and status.
    params:
      - {name: depot_id, type: integer}
    sql: |-
      SELECT parcel_id, arrived_on, status FROM stays WHERE depot_id = :depot_id ORDER BY arrived_on, id

distractors:
  - name: list_subscriptions
    description: List the mailings that go to an email address.
    params:
      - {name: email, type: string}
    sql: |-
      SELECT topic FROM subscriptions WHERE email = :email ORDER BY topic
  - name: list_pickups
    description: List a customer's pickups, with their date, address and status.
    params:
      - {name: customer_id, type: integer}
    sql: |-
      SELECT pickup_on, address, status FROM pickups WHERE customer_id = :customer_id ORDER BY pickup_on
  - name: find_locker
    description: Find a parcel locker by name, with its opening hours.
    params:
      - {name: name, type: string}
    sql: |-
      SELECT address, opening_hours FROM lockers WHERE name = :name
  - name: list_depot_inspections
    description: List the safety inspections at a depot, with their date and result.
    params:
      - {name: depot_id, type: integer}
    sql: |-
      SELECT inspected_on, result FROM inspections WHERE depot_id = :depot_id ORDER BY inspected_on
  - name: suspend_customer
    description: Suspend a customer's account for new shipments.
    params:
      - {name: customer_id, type: integer}
    sql: |-
      UPDATE customers SET active = 0 WHERE id = :customer_id
  - name: cancel_pickups
    description: Cancel all the pickups that a customer has booked.
    params:
      - {name: customer_id, type: integer}
    sql: |-
      UPDATE pickups SET status = 'cancelled' WHERE customer_id = :customer_id AND status = 'booked'
  - name: stop_depot_intake
    description: Stop a depot from accepting any incoming parcels.
    params:
      - {name: depot_id, type: integer}
    sql: |-
      UPDATE depots SET accepting = 0 WHERE id = :depot_id
  - name: list_vehicles
    description: List the delivery vehicles, with their model and payload.
    sql: |-
      SELECT plate, model, payload_kg FROM vehicles ORDER BY plate
  - name: list_rates
    description: List the shipping services for a zone, with their price.
    params:
      - {name: zone, type: string, enum: [domestic, europe]}
    sql: |-
      SELECT service, price FROM rates WHERE zone = :zone ORDER BY price
  - name: list_packaging
    description: List the packaging materials on sale, with their price.
    sql: |-
      SELECT item, price FROM packaging ORDER BY item

cases_sql: |-
  SELECT c.email, c.id AS customer_id, d.name AS depot, d.id AS depot_id, '2025-06-18' AS today FROM customers c JOIN parcels p ON p.customer_id = c.id JOIN stays s ON s.parcel_id = p.id JOIN depots d ON d.id = s.depot_id WHERE p.status <> 'cancelled' AND s.status = 'open' AND julianday('2025-06-18') - julianday(s.arrived_on) > d.dwell_limit_days GROUP BY c.id, d.id HAVING COUNT(*) >= 2 ORDER BY c.email, d.name

request: >-
  Our customer {email} is chasing late deliveries. Which of their parcels are stuck at the {depot}
  depot? Today is {today}. By stuck I mean that the parcel's stay there is still open and it arrived
  more calendar days ago than that depot's dwell limit; exactly on the limit doesn't count. Leave
  out cancelled parcels. I just need the tracking codes, in any order.

steps:
  - tool: find_customer
    args:
      - {name: email, source: slot, value: email}
    reasoning: Names repeat, so go by the address.
  - tool: list_parcels
    args:
      - {name: customer_id, source: cell, value: step1.customer_id}
    reasoning: Get their parcels and tracking codes, and see which are cancelled.
  - tool: find_depot
    args:
      - {name: name, source: slot, value: depot}
    reasoning: Get the depot and its dwell limit.
  - tool: list_depot_stays
    args:
      - {name: depot_id, source: cell, value: step3.depot_id}
    reasoning: See which of their parcels are still there and have been for longer than the limit.

answer:
  source: query
  value: >-
    SELECT step2.tracking_code FROM step2 JOIN step4 ON step4.parcel_id = step2.parcel_id CROSS JOIN
    step3 WHERE step2.status <> 'cancelled' AND step4.status = 'open' AND julianday(:today) -
    julianday(step4.arrived_on) > step3.dwell_limit_days ORDER BY step2.tracking_code
  expect_sql: |-
    SELECT p.tracking_code FROM parcels p JOIN stays s ON s.parcel_id = p.id JOIN depots d ON d.id = s.depot_id WHERE p.customer_id = :customer_id AND d.id = :depot_id AND p.status <> 'cancelled' AND s.status = 'open' AND julianday(:today) - julianday(s.arrived_on) > d.dwell_limit_days ORDER BY p.tracking_code
  is_list: true

vary:
  people: [customers.name]
  codes: [parcels.tracking_code]
  amounts: [rates.price, packaging.price]
  dates: weeks
  shuffle:
    - customers
    - depots
    - parcels
    - stays
    - pickups
    - inspections
    - subscriptions
    - lockers
    - vehicles
    - rates
    - packaging
