# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: find-stuck-depot-parcels-8aa22e-s0-c2
family: find-stuck-depot-parcels-8aa22e
title: Find a customer's parcels that are stuck at a depot
kind: workflow
domain: logistics
complexity: medium
tags: [parcels, depots, tracking]

prompt: >-
  Our customer idris.bello@example.com is chasing late deliveries. Which of their parcels are stuck
  at the Avonmouth depot? Today is 2025-06-18. By stuck I mean that the parcel's stay there is still
  open and it arrived more calendar days ago than that depot's dwell limit; exactly on the limit
  doesn't count. Leave out cancelled parcels. I just need the tracking codes, in any order.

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
    (16587, 'Marta Kowalska', 'marta.kowalska@example.com', 1),
    (17229, 'Marta Kowalska', 'm.kowalska@example.org', 1),
    (18460, 'Idris Bello', 'idris.bello@example.com', 1),
    (20920, 'Fiona Tran', 'fiona.tran@example.net', 1);
  INSERT INTO depots (id, name, dwell_limit_days, accepting) VALUES
    (50245, 'Leeds North', 3, 1),
    (52144, 'Leeds South', 5, 1),
    (54917, 'Avonmouth', 4, 1);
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
    (59864, 16587, 'PX48271K', 'in_transit'),
    (60214, 16587, 'PX93654D', 'in_transit'),
    (60555, 16587, 'PX17496M', 'in_transit'),
    (60759, 16587, 'PX65839T', 'in_transit'),
    (61202, 16587, 'PX29745B', 'in_transit'),
    (61421, 16587, 'PX84162R', 'in_transit'),
    (61956, 16587, 'PX57928H', 'cancelled'),
    (62016, 17229, 'PX76483W', 'in_transit'),
    (62515, 17229, 'PX38567C', 'in_transit'),
    (62899, 17229, 'PX92814N', 'in_transit'),
    (63203, 17229, 'PX14659F', 'delivered'),
    (63383, 18460, 'PX69372J', 'in_transit'),
    (63675, 18460, 'PX25986V', 'in_transit'),
    (64033, 18460, 'PX87245L', 'in_transit'),
    (64297, 18460, 'PX43798G', 'cancelled'),
    (64523, 20920, 'PX51637S', 'in_transit'),
    (65123, 20920, 'PX98426A', 'in_transit'),
    (65385, 20920, 'PX36194E', 'in_transit'),
    (65625, 20920, 'PX72853Y', 'in_transit');
  INSERT INTO pickups (id, customer_id, pickup_on, address, status) VALUES
    (24272, 16587, '2025-06-23', 'Alder Mill, Otley', 'booked'),
    (25824, 17229, '2025-06-24', 'Rose Cottage, Ilkley', 'booked'),
    (28668, 18460, '2025-06-25', 'Quay Studios, Portishead', 'booked'),
    (29820, 20920, '2025-06-26', 'The Old Forge, Morley', 'booked');
  INSERT INTO inspections (id, depot_id, inspected_on, result) VALUES
    (41125, 50245, '2025-03-11', 'Passed'),
    (43766, 52144, '2025-04-08', 'Dock lighting to be replaced'),
    (44086, 54917, '2025-04-22', 'Passed');
  INSERT INTO stays (id, parcel_id, depot_id, arrived_on, status) VALUES
    (33450, 63203, 50245, '2025-06-02', 'closed'),
    (33521, 65625, 52144, '2025-06-03', 'closed'),
    (34030, 64297, 54917, '2025-06-04', 'open'),
    (34174, 61956, 50245, '2025-06-05', 'open'),
    (34580, 64033, 54917, '2025-06-05', 'closed'),
    (34652, 60759, 50245, '2025-06-06', 'closed'),
    (34911, 63383, 54917, '2025-06-07', 'open'),
    (35253, 65123, 52144, '2025-06-08', 'open'),
    (35630, 60759, 52144, '2025-06-09', 'open'),
    (35808, 62899, 50245, '2025-06-09', 'open'),
    (36128, 59864, 50245, '2025-06-10', 'open'),
    (36434, 65625, 54917, '2025-06-10', 'open'),
    (36668, 61202, 52144, '2025-06-11', 'open'),
    (36952, 62016, 50245, '2025-06-11', 'open'),
    (37139, 64523, 52144, '2025-06-12', 'open'),
    (37398, 62515, 50245, '2025-06-13', 'open'),
    (37840, 63675, 54917, '2025-06-13', 'open'),
    (38057, 65385, 52144, '2025-06-13', 'open'),
    (38207, 60214, 50245, '2025-06-14', 'open'),
    (38483, 61421, 52144, '2025-06-14', 'open'),
    (38847, 64033, 54917, '2025-06-14', 'open'),
    (39174, 60555, 50245, '2025-06-15', 'open');

tools:
  - name: list_parcels
    description: List a customer's parcels, with their tracking code and status.
    role: required
    params: {customer_id: {type: integer}}
    sql: |-
      SELECT id AS parcel_id, tracking_code, status FROM parcels WHERE customer_id = :customer_id ORDER BY tracking_code
  - name: find_locker
    description: Find a parcel locker by name, with its opening hours.
    role: noise
    params: {name: {type: string}}
    sql: |-
      SELECT address, opening_hours FROM lockers WHERE name = :name
  - name: find_depot
    description: Find a depot by name, with its dwell limit in days.
    role: required
    params: {name: {type: string}}
    sql: |-
      SELECT id AS depot_id, name, dwell_limit_days FROM depots WHERE name = :name
  - name: find_customer
    description: Find a customer by their email address.
    role: required
    params: {email: {type: string}}
    sql: |-
      SELECT id AS customer_id, name FROM customers WHERE email = :email
  - name: list_depot_stays
    description: List the parcel stays at a depot, with their arrival date and status.
    role: required
    params: {depot_id: {type: integer}}
    sql: |-
      SELECT parcel_id, arrived_on, status FROM stays WHERE depot_id = :depot_id ORDER BY arrived_on, id
  - name: list_pickups
    description: List a customer's pickups, with their date, address and status.
    role: noise
    params: {customer_id: {type: integer}}
    sql: |-
      SELECT pickup_on, address, status FROM pickups WHERE customer_id = :customer_id ORDER BY pickup_on

noise_ratio: 0.3
limits: {max_steps: 9, budget: 8}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_customer
        args: {email: idris.bello@example.com}
        reasoning: Names repeat, so go by the address.
      - tool: list_parcels
        args: {customer_id: 18460}
        reasoning: Get their parcels and tracking codes, and see which are cancelled.
      - {tool: find_depot, args: {name: Avonmouth}, reasoning: Get the depot and its dwell limit.}
      - tool: list_depot_stays
        args: {depot_id: 54917}
        reasoning: >-
          See which of their parcels are still there and have been for longer than the limit.
      - tool: submit
        args: {answer: [PX25986V, PX69372J]}
        computed:
          answer: |-
            SELECT step2.tracking_code FROM step2 JOIN step4 ON step4.parcel_id = step2.parcel_id CROSS JOIN step3 WHERE step2.status <> 'cancelled' AND step4.status = 'open' AND julianday('2025-06-18') - julianday(step4.arrived_on) > step3.dwell_limit_days ORDER BY step2.tracking_code
  - type: recovery
    note: Tries list_pickups before list_parcels.
    score: 0.98
    steps:
      - tool: find_customer
        args: {email: idris.bello@example.com}
        reasoning: Names repeat, so go by the address.
      - {tool: list_pickups, args: {customer_id: 18460}}
      - tool: list_parcels
        args: {customer_id: 18460}
        reasoning: Get their parcels and tracking codes, and see which are cancelled.
      - {tool: find_depot, args: {name: Avonmouth}, reasoning: Get the depot and its dwell limit.}
      - tool: list_depot_stays
        args: {depot_id: 54917}
        reasoning: >-
          See which of their parcels are still there and have been for longer than the limit.
      - {tool: submit, args: {answer: [PX25986V, PX69372J]}}
  - type: instructive
    note: Reports a arrived_on from list_depot_stays.
    score: 0
    steps:
      - {tool: find_customer, args: {email: idris.bello@example.com}}
      - {tool: list_parcels, args: {customer_id: 18460}}
      - {tool: find_depot, args: {name: Avonmouth}}
      - {tool: list_depot_stays, args: {depot_id: 54917}}
      - {tool: submit, args: {answer: "2025-06-04"}}

rubric:
  - {id: right_answer, check: answer, weight: 0.9, expect: [PX25986V, PX69372J]}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: which parcels of a customer are stuck at a depot
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 2
