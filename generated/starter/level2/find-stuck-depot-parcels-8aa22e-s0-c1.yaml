# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: find-stuck-depot-parcels-8aa22e-s0-c1
family: find-stuck-depot-parcels-8aa22e
title: Find a customer's parcels that are stuck at a depot
kind: workflow
domain: logistics
complexity: medium
tags: [parcels, depots, tracking]

prompt: >-
  Our customer shira.valdez@example.net is chasing late deliveries. Which of their parcels are stuck
  at the Leeds South depot? Today is 2023-07-26. By stuck I mean that the parcel's stay there is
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
    (29853, 'Katya Mirza', 'katya.mirza@example.com', 1),
    (31024, 'Katya Mirza', 'k.mirza@example.org', 1),
    (33066, 'Wesley Jansen', 'wesley.jansen@example.com', 1),
    (34976, 'Shira Valdez', 'shira.valdez@example.net', 1);
  INSERT INTO depots (id, name, dwell_limit_days, accepting) VALUES
    (54455, 'Avonmouth', 4, 1),
    (57791, 'Leeds North', 3, 1),
    (58262, 'Leeds South', 5, 1);
  INSERT INTO subscriptions (email, topic) VALUES
    ('katya.mirza@example.com', 'Price changes'),
    ('shira.valdez@example.net', 'Price changes'),
    ('wesley.jansen@example.com', 'Export news'),
    ('k.mirza@example.org', 'Seasonal offers');
  INSERT INTO lockers (name, address, opening_hours) VALUES
    ('Leeds South', 'Dewsbury Road, Leeds', '07:00-21:00'),
    ('Avonmouth', 'Portview Road, Bristol', '06:30-20:00'),
    ('Leeds North', 'Harrogate Road, Leeds', '06:00-22:00');
  INSERT INTO vehicles (plate, model, payload_kg) VALUES
    ('WR72 HTP', 'Iveco Daily', 1480),
    ('YD21 KLM', 'Ford Transit', 1350);
  INSERT INTO rates (zone, service, price) VALUES
    ('domestic', 'Express', 10.09),
    ('europe', 'Standard', 14.77),
    ('domestic', 'Standard', 5.49);
  INSERT INTO packaging (item, price) VALUES
    ('Padded envelope', 0.72),
    ('Poster tube', 2.0),
    ('Small box', 1.4);
  INSERT INTO parcels (id, customer_id, tracking_code, status) VALUES
    (38399, 33066, 'PX44873L', 'in_transit'),
    (38709, 29853, 'PX75371D', 'in_transit'),
    (39007, 33066, 'PX32638G', 'cancelled'),
    (39315, 29853, 'PX54384T', 'in_transit'),
    (39843, 29853, 'PX33771M', 'in_transit'),
    (40118, 34976, 'PX36785S', 'in_transit'),
    (40435, 29853, 'PX51938K', 'in_transit'),
    (40666, 33066, 'PX31242V', 'in_transit'),
    (40873, 31024, 'PX67932F', 'delivered'),
    (41474, 31024, 'PX77772C', 'in_transit'),
    (41567, 34976, 'PX69233Y', 'in_transit'),
    (42068, 34976, 'PX61845A', 'in_transit'),
    (42255, 29853, 'PX67996R', 'in_transit'),
    (42595, 29853, 'PX39489B', 'in_transit'),
    (42837, 31024, 'PX96738W', 'in_transit'),
    (43087, 33066, 'PX15597J', 'in_transit'),
    (43419, 34976, 'PX87336E', 'in_transit'),
    (43860, 31024, 'PX93661N', 'in_transit'),
    (44215, 29853, 'PX94273H', 'cancelled');
  INSERT INTO pickups (id, customer_id, pickup_on, address, status) VALUES
    (45968, 33066, '2023-08-02', 'Quay Studios, Portishead', 'booked'),
    (46914, 29853, '2023-07-31', 'Alder Mill, Otley', 'booked'),
    (48979, 34976, '2023-08-03', 'The Old Forge, Morley', 'booked'),
    (50381, 31024, '2023-08-01', 'Rose Cottage, Ilkley', 'booked');
  INSERT INTO inspections (id, depot_id, inspected_on, result) VALUES
    (14048, 58262, '2023-05-16', 'Dock lighting to be replaced'),
    (16259, 54455, '2023-05-30', 'Passed'),
    (17431, 57791, '2023-04-18', 'Passed');
  INSERT INTO stays (id, parcel_id, depot_id, arrived_on, status) VALUES
    (22832, 44215, 57791, '2023-07-13', 'open'),
    (23228, 38709, 57791, '2023-07-22', 'open'),
    (23398, 39843, 57791, '2023-07-23', 'open'),
    (23620, 43419, 58262, '2023-07-21', 'open'),
    (24041, 40435, 57791, '2023-07-18', 'open'),
    (24211, 43860, 57791, '2023-07-17', 'open'),
    (24598, 42068, 58262, '2023-07-16', 'open'),
    (24710, 40666, 54455, '2023-07-21', 'open'),
    (25083, 42595, 58262, '2023-07-19', 'open'),
    (25389, 38399, 54455, '2023-07-22', 'open'),
    (25722, 39315, 58262, '2023-07-17', 'open'),
    (25919, 39007, 54455, '2023-07-12', 'open'),
    (26287, 40873, 57791, '2023-07-10', 'closed'),
    (26346, 41474, 57791, '2023-07-21', 'open'),
    (26633, 42837, 57791, '2023-07-19', 'open'),
    (27144, 41567, 58262, '2023-07-11', 'closed'),
    (27158, 43087, 54455, '2023-07-15', 'open'),
    (27517, 42255, 58262, '2023-07-22', 'open'),
    (27754, 40118, 58262, '2023-07-20', 'open'),
    (28103, 38399, 54455, '2023-07-13', 'closed'),
    (28318, 41567, 54455, '2023-07-18', 'open'),
    (28679, 39315, 57791, '2023-07-14', 'closed');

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
        args: {email: shira.valdez@example.net}
        reasoning: Names repeat, so go by the address.
      - tool: list_parcels
        args: {customer_id: 34976}
        reasoning: Get their parcels and tracking codes, and see which are cancelled.
      - {tool: find_depot, args: {name: Leeds South}, reasoning: Get the depot and its dwell limit.}
      - tool: list_depot_stays
        args: {depot_id: 58262}
        reasoning: >-
          See which of their parcels are still there and have been for longer than the limit.
      - tool: submit
        args: {answer: [PX36785S, PX61845A]}
        computed:
          answer: |-
            SELECT step2.tracking_code FROM step2 JOIN step4 ON step4.parcel_id = step2.parcel_id CROSS JOIN step3 WHERE step2.status <> 'cancelled' AND step4.status = 'open' AND julianday('2023-07-26') - julianday(step4.arrived_on) > step3.dwell_limit_days ORDER BY step2.tracking_code
  - type: recovery
    note: Tries list_subscriptions before find_customer.
    score: 0.98
    steps:
      - {tool: list_subscriptions, args: {email: shira.valdez@example.net}}
      - tool: find_customer
        args: {email: shira.valdez@example.net}
        reasoning: Names repeat, so go by the address.
      - tool: list_parcels
        args: {customer_id: 34976}
        reasoning: Get their parcels and tracking codes, and see which are cancelled.
      - {tool: find_depot, args: {name: Leeds South}, reasoning: Get the depot and its dwell limit.}
      - tool: list_depot_stays
        args: {depot_id: 58262}
        reasoning: >-
          See which of their parcels are still there and have been for longer than the limit.
      - {tool: submit, args: {answer: [PX36785S, PX61845A]}}
  - type: instructive
    note: Reports a arrived_on from list_depot_stays.
    score: 0
    steps:
      - {tool: find_customer, args: {email: shira.valdez@example.net}}
      - {tool: list_parcels, args: {customer_id: 34976}}
      - {tool: find_depot, args: {name: Leeds South}}
      - {tool: list_depot_stays, args: {depot_id: 58262}}
      - {tool: submit, args: {answer: "2023-07-11"}}

rubric:
  - id: right_answer
    check: answer
    weight: 0.9
    expect: [PX36785S, PX61845A]
    rests_on: [PX36785S, in_transit, PX61845A, 5, "2023-07-16", "2023-07-20"]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: which parcels of a customer are stuck at a depot
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 1
