# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: find-stuck-depot-parcels-8aa22e-s0-c2
family: find-stuck-depot-parcels-8aa22e
title: Find a customer's parcels that are stuck at a depot
kind: workflow
domain: logistics
complexity: medium
tags: [parcels, depots, tracking]

prompt: >-
  Our customer florin.molnar@example.com is chasing late deliveries. Which of their parcels are
  stuck at the Avonmouth depot? Today is 2024-09-04. By stuck I mean that the parcel's stay there is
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
    (55875, 'Florin Molnar', 'florin.molnar@example.com', 1),
    (57866, 'Rafael Ghosh', 'rafael.ghosh@example.com', 1),
    (59876, 'Rafael Ghosh', 'r.ghosh@example.org', 1),
    (61469, 'Pablo Ogawa', 'pablo.ogawa@example.net', 1);
  INSERT INTO depots (id, name, dwell_limit_days, accepting) VALUES
    (40633, 'Leeds North', 3, 1),
    (42120, 'Leeds South', 5, 1),
    (44261, 'Avonmouth', 4, 1);
  INSERT INTO subscriptions (email, topic) VALUES
    ('florin.molnar@example.com', 'Export news'),
    ('pablo.ogawa@example.net', 'Price changes'),
    ('rafael.ghosh@example.com', 'Price changes'),
    ('r.ghosh@example.org', 'Seasonal offers');
  INSERT INTO lockers (name, address, opening_hours) VALUES
    ('Leeds South', 'Dewsbury Road, Leeds', '07:00-21:00'),
    ('Avonmouth', 'Portview Road, Bristol', '06:30-20:00'),
    ('Leeds North', 'Harrogate Road, Leeds', '06:00-22:00');
  INSERT INTO vehicles (plate, model, payload_kg) VALUES
    ('WR72 HTP', 'Iveco Daily', 1480),
    ('YD21 KLM', 'Ford Transit', 1350);
  INSERT INTO rates (zone, service, price) VALUES
    ('europe', 'Standard', 19.24),
    ('domestic', 'Express', 13.14),
    ('domestic', 'Standard', 7.15);
  INSERT INTO packaging (item, price) VALUES
    ('Poster tube', 2.61),
    ('Small box', 1.83),
    ('Padded envelope', 0.94);
  INSERT INTO parcels (id, customer_id, tracking_code, status) VALUES
    (49075, 55875, 'PX49782G', 'cancelled'),
    (49442, 59876, 'PX11886C', 'in_transit'),
    (49648, 57866, 'PX78489D', 'in_transit'),
    (50158, 59876, 'PX12583N', 'in_transit'),
    (50458, 59876, 'PX77154W', 'in_transit'),
    (50768, 61469, 'PX77299S', 'in_transit'),
    (51043, 57866, 'PX11473H', 'cancelled'),
    (51437, 55875, 'PX55273J', 'in_transit'),
    (51553, 57866, 'PX74957R', 'in_transit'),
    (51863, 55875, 'PX83872L', 'in_transit'),
    (52098, 55875, 'PX29392V', 'in_transit'),
    (52544, 57866, 'PX39761K', 'in_transit'),
    (52889, 61469, 'PX21252A', 'in_transit'),
    (53148, 57866, 'PX58778B', 'in_transit'),
    (53536, 61469, 'PX19648E', 'in_transit'),
    (53841, 61469, 'PX43436Y', 'in_transit'),
    (53995, 57866, 'PX81474T', 'in_transit'),
    (54430, 57866, 'PX94228M', 'in_transit'),
    (54906, 59876, 'PX65151F', 'delivered');
  INSERT INTO pickups (id, customer_id, pickup_on, address, status) VALUES
    (31335, 57866, '2024-09-09', 'Alder Mill, Otley', 'booked'),
    (31784, 59876, '2024-09-10', 'Rose Cottage, Ilkley', 'booked'),
    (34220, 55875, '2024-09-11', 'Quay Studios, Portishead', 'booked'),
    (35573, 61469, '2024-09-12', 'The Old Forge, Morley', 'booked');
  INSERT INTO inspections (id, depot_id, inspected_on, result) VALUES
    (14602, 44261, '2024-07-09', 'Passed'),
    (15938, 42120, '2024-06-25', 'Dock lighting to be replaced'),
    (19037, 40633, '2024-05-28', 'Passed');
  INSERT INTO stays (id, parcel_id, depot_id, arrived_on, status) VALUES
    (23508, 49442, 40633, '2024-08-30', 'open'),
    (23735, 53995, 42120, '2024-08-26', 'open'),
    (23964, 52544, 40633, '2024-08-27', 'open'),
    (24416, 53841, 44261, '2024-08-27', 'open'),
    (24553, 51553, 42120, '2024-08-31', 'open'),
    (24882, 50768, 42120, '2024-08-29', 'open'),
    (25246, 52889, 42120, '2024-08-25', 'open'),
    (25432, 54430, 40633, '2024-09-01', 'open'),
    (25766, 53148, 42120, '2024-08-28', 'open'),
    (25891, 51863, 44261, '2024-08-31', 'open'),
    (26327, 49075, 44261, '2024-08-21', 'open'),
    (26408, 49648, 40633, '2024-08-31', 'open'),
    (26906, 54906, 40633, '2024-08-19', 'closed'),
    (27023, 51043, 40633, '2024-08-22', 'open'),
    (27447, 53995, 40633, '2024-08-23', 'closed'),
    (27494, 51437, 44261, '2024-08-24', 'open'),
    (27808, 50158, 40633, '2024-08-26', 'open'),
    (28167, 53841, 42120, '2024-08-20', 'closed'),
    (28535, 50458, 40633, '2024-08-28', 'open'),
    (28763, 52098, 44261, '2024-08-30', 'open'),
    (29053, 51863, 44261, '2024-08-22', 'closed'),
    (29323, 53536, 42120, '2024-08-30', 'open');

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
        args: {email: florin.molnar@example.com}
        reasoning: Names repeat, so go by the address.
      - tool: list_parcels
        args: {customer_id: 55875}
        reasoning: Get their parcels and tracking codes, and see which are cancelled.
      - {tool: find_depot, args: {name: Avonmouth}, reasoning: Get the depot and its dwell limit.}
      - tool: list_depot_stays
        args: {depot_id: 44261}
        reasoning: >-
          See which of their parcels are still there and have been for longer than the limit.
      - tool: submit
        args: {answer: [PX29392V, PX55273J]}
        computed:
          answer: |-
            SELECT step2.tracking_code FROM step2 JOIN step4 ON step4.parcel_id = step2.parcel_id CROSS JOIN step3 WHERE step2.status <> 'cancelled' AND step4.status = 'open' AND julianday('2024-09-04') - julianday(step4.arrived_on) > step3.dwell_limit_days ORDER BY step2.tracking_code
  - type: recovery
    note: Tries list_pickups before list_parcels.
    score: 0.98
    steps:
      - tool: find_customer
        args: {email: florin.molnar@example.com}
        reasoning: Names repeat, so go by the address.
      - {tool: list_pickups, args: {customer_id: 55875}}
      - tool: list_parcels
        args: {customer_id: 55875}
        reasoning: Get their parcels and tracking codes, and see which are cancelled.
      - {tool: find_depot, args: {name: Avonmouth}, reasoning: Get the depot and its dwell limit.}
      - tool: list_depot_stays
        args: {depot_id: 44261}
        reasoning: >-
          See which of their parcels are still there and have been for longer than the limit.
      - {tool: submit, args: {answer: [PX29392V, PX55273J]}}
  - type: instructive
    note: Reports a arrived_on from list_depot_stays.
    score: 0
    steps:
      - {tool: find_customer, args: {email: florin.molnar@example.com}}
      - {tool: list_parcels, args: {customer_id: 55875}}
      - {tool: find_depot, args: {name: Avonmouth}}
      - {tool: list_depot_stays, args: {depot_id: 44261}}
      - {tool: submit, args: {answer: "2024-08-21"}}

rubric:
  - id: right_answer
    check: answer
    weight: 0.9
    expect: [PX29392V, PX55273J]
    rests_on: [PX29392V, in_transit, PX55273J, 4, "2024-08-24", "2024-08-30"]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: which parcels of a customer are stuck at a depot
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 2
