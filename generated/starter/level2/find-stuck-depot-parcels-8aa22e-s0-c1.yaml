# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: find-stuck-depot-parcels-8aa22e-s0-c1
family: find-stuck-depot-parcels-8aa22e
title: Find a customer's parcels that are stuck at a depot
kind: workflow
domain: logistics
complexity: medium
tags: [parcels, depots, tracking]

prompt: >-
  Our customer fiona.tran@example.net is chasing late deliveries. Which of their parcels are stuck
  at the Leeds South depot? Today is 2025-06-18. By stuck I mean that the parcel's stay there is
  still open and it arrived more calendar days ago than that depot's dwell limit; exactly on the
  limit doesn't count. Leave out cancelled parcels. I just need the tracking codes, in any order.

seed_sql: |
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
  INSERT INTO customers (id, name, email, active) VALUES
    (50165, 'Marta Kowalska', 'marta.kowalska@example.com', 1),
    (51056, 'Marta Kowalska', 'm.kowalska@example.org', 1),
    (52257, 'Idris Bello', 'idris.bello@example.com', 1),
    (54123, 'Fiona Tran', 'fiona.tran@example.net', 1);
  INSERT INTO depots (id, name, dwell_limit_days, accepting) VALUES
    (38872, 'Leeds North', 3, 1),
    (40945, 'Leeds South', 5, 1),
    (43011, 'Avonmouth', 4, 1);
  INSERT INTO subscriptions (email, topic) VALUES
    ('marta.kowalska@example.com', 'Price changes'),
    ('m.kowalska@example.org', 'Seasonal offers'),
    ('idris.bello@example.com', 'Export news'),
    ('fiona.tran@example.net', 'Price changes');
  INSERT INTO lockers (name, address, opening_hours) VALUES
    ('Leeds North', 'Harrogate Road, Leeds', '06:00-22:00'),
    ('Leeds South', 'Dewsbury Road, Leeds', '07:00-21:00'),
    ('Avonmouth', 'Portview Road, Bristol', '06:30-20:00');
  INSERT INTO vehicles (plate, model, payload_kg) VALUES
    ('YD21 KLM', 'Ford Transit', 1350),
    ('WR72 HTP', 'Iveco Daily', 1480);
  INSERT INTO rates (zone, service, price) VALUES
    ('domestic', 'Standard', 6.45),
    ('domestic', 'Express', 11.85),
    ('europe', 'Standard', 17.35);
  INSERT INTO packaging (item, price) VALUES
    ('Small box', 1.65),
    ('Padded envelope', 0.85),
    ('Poster tube', 2.35);
  INSERT INTO parcels (id, customer_id, tracking_code, status) VALUES
    (16823, 50165, 'PX48271K', 'in_transit'),
    (17169, 50165, 'PX93654D', 'in_transit'),
    (17526, 50165, 'PX17496M', 'in_transit'),
    (17680, 50165, 'PX65839T', 'in_transit'),
    (18150, 50165, 'PX29745B', 'in_transit'),
    (18236, 50165, 'PX84162R', 'in_transit'),
    (18569, 50165, 'PX57928H', 'cancelled'),
    (19124, 51056, 'PX76483W', 'in_transit'),
    (19247, 51056, 'PX38567C', 'in_transit'),
    (19592, 51056, 'PX92814N', 'in_transit'),
    (20062, 51056, 'PX14659F', 'delivered'),
    (20089, 52257, 'PX69372J', 'in_transit'),
    (20388, 52257, 'PX25986V', 'in_transit'),
    (20882, 52257, 'PX87245L', 'in_transit'),
    (21028, 52257, 'PX43798G', 'cancelled'),
    (21560, 54123, 'PX51637S', 'in_transit'),
    (21833, 54123, 'PX98426A', 'in_transit'),
    (22026, 54123, 'PX36194E', 'in_transit'),
    (22564, 54123, 'PX72853Y', 'in_transit');
  INSERT INTO pickups (id, customer_id, pickup_on, address, status) VALUES
    (24441, 50165, '2025-06-23', 'Alder Mill, Otley', 'booked'),
    (26218, 51056, '2025-06-24', 'Rose Cottage, Ilkley', 'booked'),
    (27425, 52257, '2025-06-25', 'Quay Studios, Portishead', 'booked'),
    (28916, 54123, '2025-06-26', 'The Old Forge, Morley', 'booked');
  INSERT INTO inspections (id, depot_id, inspected_on, result) VALUES
    (59683, 38872, '2025-03-11', 'Passed'),
    (60746, 40945, '2025-04-08', 'Dock lighting to be replaced'),
    (61922, 43011, '2025-04-22', 'Passed');
  INSERT INTO stays (id, parcel_id, depot_id, arrived_on, status) VALUES
    (32236, 20062, 38872, '2025-06-02', 'closed'),
    (32614, 22564, 40945, '2025-06-03', 'closed'),
    (32977, 21028, 43011, '2025-06-04', 'open'),
    (33131, 18569, 38872, '2025-06-05', 'open'),
    (33420, 20882, 43011, '2025-06-05', 'closed'),
    (33592, 17680, 38872, '2025-06-06', 'closed'),
    (33892, 20089, 43011, '2025-06-07', 'open'),
    (34371, 21833, 40945, '2025-06-08', 'open'),
    (34647, 17680, 40945, '2025-06-09', 'open'),
    (34753, 19592, 38872, '2025-06-09', 'open'),
    (35107, 16823, 38872, '2025-06-10', 'open'),
    (35415, 22564, 43011, '2025-06-10', 'open'),
    (35580, 18150, 40945, '2025-06-11', 'open'),
    (35970, 19124, 38872, '2025-06-11', 'open'),
    (36062, 21560, 40945, '2025-06-12', 'open'),
    (36538, 19247, 38872, '2025-06-13', 'open'),
    (36699, 20388, 43011, '2025-06-13', 'open'),
    (37055, 22026, 40945, '2025-06-13', 'open'),
    (37220, 17169, 38872, '2025-06-14', 'open'),
    (37484, 18236, 40945, '2025-06-14', 'open'),
    (37862, 20882, 43011, '2025-06-14', 'open'),
    (38088, 17526, 38872, '2025-06-15', 'open');

tools:
  - name: find_depot
    description: Find a depot by name, with its dwell limit in days.
    role: required
    params: {name: {type: string}}
    sql: |-
      SELECT id AS depot_id, name, dwell_limit_days FROM depots WHERE name = :name
  - name: list_depot_stays
    description: List the parcel stays at a depot, with their arrival date and status.
    role: required
    params: {depot_id: {type: integer}}
    sql: |-
      SELECT parcel_id, arrived_on, status FROM stays WHERE depot_id = :depot_id ORDER BY arrived_on, id
  - name: list_parcels
    description: List a customer's parcels, with their tracking code and status.
    role: required
    params: {customer_id: {type: integer}}
    sql: |-
      SELECT id AS parcel_id, tracking_code, status FROM parcels WHERE customer_id = :customer_id ORDER BY tracking_code
  - name: list_pickups
    description: List a customer's pickups, with their date, address and status.
    role: noise
    params: {customer_id: {type: integer}}
    sql: |-
      SELECT pickup_on, address, status FROM pickups WHERE customer_id = :customer_id ORDER BY pickup_on
  - name: find_customer
    description: Find a customer by their email address.
    role: required
    params: {email: {type: string}}
    sql: |-
      SELECT id AS customer_id, name FROM customers WHERE email = :email
  - name: list_subscriptions
    description: List the mailings that go to an email address.
    role: noise
    params: {email: {type: string}}
    sql: |-
      SELECT topic FROM subscriptions WHERE email = :email ORDER BY topic

noise_ratio: 0.3
limits: {max_steps: 9, budget: 8}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_customer
        args: {email: fiona.tran@example.net}
        reasoning: Names repeat, so go by the address.
      - tool: list_parcels
        args: {customer_id: 54123}
        reasoning: Get their parcels and tracking codes, and see which are cancelled.
      - {tool: find_depot, args: {name: Leeds South}, reasoning: Get the depot and its dwell limit.}
      - tool: list_depot_stays
        args: {depot_id: 40945}
        reasoning: >-
          See which of their parcels are still there and have been for longer than the limit.
      - tool: submit
        args: {answer: [PX51637S, PX98426A]}
        computed:
          answer: |-
            SELECT step2.tracking_code FROM step2 JOIN step4 ON step4.parcel_id = step2.parcel_id CROSS JOIN step3 WHERE step2.status <> 'cancelled' AND step4.status = 'open' AND julianday('2025-06-18') - julianday(step4.arrived_on) > step3.dwell_limit_days ORDER BY step2.tracking_code
  - type: recovery
    note: Tries list_subscriptions before find_customer.
    score: 0.98
    steps:
      - {tool: list_subscriptions, args: {email: fiona.tran@example.net}}
      - tool: find_customer
        args: {email: fiona.tran@example.net}
        reasoning: Names repeat, so go by the address.
      - tool: list_parcels
        args: {customer_id: 54123}
        reasoning: Get their parcels and tracking codes, and see which are cancelled.
      - {tool: find_depot, args: {name: Leeds South}, reasoning: Get the depot and its dwell limit.}
      - tool: list_depot_stays
        args: {depot_id: 40945}
        reasoning: >-
          See which of their parcels are still there and have been for longer than the limit.
      - {tool: submit, args: {answer: [PX51637S, PX98426A]}}
  - type: instructive
    note: Reports a arrived_on from list_depot_stays.
    score: 0
    steps:
      - {tool: find_customer, args: {email: fiona.tran@example.net}}
      - {tool: list_parcels, args: {customer_id: 54123}}
      - {tool: find_depot, args: {name: Leeds South}}
      - {tool: list_depot_stays, args: {depot_id: 40945}}
      - {tool: submit, args: {answer: "2025-06-03"}}

rubric:
  - {id: right_answer, check: answer, weight: 0.9, expect: [PX51637S, PX98426A]}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: which parcels of a customer are stuck at a depot
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 1
