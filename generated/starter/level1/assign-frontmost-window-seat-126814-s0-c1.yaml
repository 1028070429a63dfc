# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: assign-frontmost-window-seat-126814-s0-c1
family: assign-frontmost-window-seat-126814
title: Give a passenger the frontmost free window seat
kind: workflow
domain: travel
complexity: easy
tags: [airline, seating]

prompt: >-
  The passenger on booking KQ7XMP would like to sit by the window, as far forward as possible.
  Please give them the free window seat with the lowest row number on their flight, in the cabin
  they booked, at no charge. Then tell me which seat it is, just the label (row number and letter).

seed_sql: |
  CREATE TABLE flights (id INTEGER PRIMARY KEY, flight_number TEXT NOT NULL, day TEXT NOT NULL, origin TEXT NOT NULL, destination TEXT NOT NULL, gate TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE seats (id INTEGER PRIMARY KEY, flight_id INTEGER NOT NULL REFERENCES flights (id), label TEXT NOT NULL, seat_row INTEGER NOT NULL, position TEXT NOT NULL, cabin TEXT NOT NULL, blocked INTEGER NOT NULL);
  CREATE TABLE bookings (id INTEGER PRIMARY KEY, reference TEXT NOT NULL UNIQUE, passenger TEXT NOT NULL, flight_id INTEGER NOT NULL REFERENCES flights (id), cabin TEXT NOT NULL, seat_id INTEGER REFERENCES seats (id), status TEXT NOT NULL);
  CREATE TABLE bags (booking_id INTEGER NOT NULL REFERENCES bookings (id), tag TEXT NOT NULL, weight_kg REAL NOT NULL);
  CREATE TABLE meal_orders (booking_id INTEGER NOT NULL REFERENCES bookings (id), meal TEXT NOT NULL);
  CREATE TABLE crew (flight_id INTEGER NOT NULL REFERENCES flights (id), name TEXT NOT NULL, role TEXT NOT NULL);
  CREATE TABLE seat_charges (booking_id INTEGER NOT NULL REFERENCES bookings (id), seat_id INTEGER NOT NULL REFERENCES seats (id), amount REAL NOT NULL);
  CREATE TABLE lounges (airport TEXT NOT NULL, name TEXT NOT NULL, hours TEXT NOT NULL);
  CREATE TABLE shuttles (airport TEXT NOT NULL, destination TEXT NOT NULL, fare REAL NOT NULL);
  CREATE TABLE lost_items (airport TEXT NOT NULL, item TEXT NOT NULL, found_on TEXT NOT NULL);
  INSERT INTO flights (id, flight_number, day, origin, destination, gate, status) VALUES
    (20776, 'NV482', '2025-09-16', 'LIS', 'OSL', 'N41', 'scheduled'),
    (22667, 'NV482', '2025-09-18', 'LIS', 'OSL', 'N43', 'scheduled'),
    (26220, 'NV736', '2025-09-19', 'OSL', 'VIE', 'E52', 'scheduled');
  INSERT INTO lounges (airport, name, hours) VALUES
    ('LIS', 'Tejo Lounge', '05:00-23:00'),
    ('OSL', 'Fjord Lounge', '05:30-22:00'),
    ('VIE', 'Danube Lounge', '06:00-22:30');
  INSERT INTO shuttles (airport, destination, fare) VALUES
    ('LIS', 'Cais do Sodre', 4.6),
    ('OSL', 'Central Station', 18.75),
    ('VIE', 'Westbahnhof', 10.5);
  INSERT INTO lost_items (airport, item, found_on) VALUES
    ('LIS', 'Blue umbrella', '2025-09-08'),
    ('OSL', 'Reading glasses', '2025-09-10'),
    ('VIE', 'Grey scarf', '2025-09-11');
  INSERT INTO seats (id, flight_id, label, seat_row, position, cabin, blocked) VALUES
    (13960, 20776, '5A', 5, 'window', 'business', 0),
    (14026, 20776, '3A', 3, 'window', 'business', 0),
    (14301, 20776, '3C', 3, 'aisle', 'business', 0),
    (14538, 20776, '4F', 4, 'window', 'business', 0),
    (14815, 20776, '6D', 6, 'aisle', 'business', 0),
    (14980, 20776, '16F', 16, 'window', 'economy', 0),
    (15122, 20776, '8A', 8, 'window', 'economy', 1),
    (15465, 20776, '8C', 8, 'aisle', 'economy', 0),
    (15576, 20776, '9F', 9, 'window', 'economy', 0),
    (15873, 20776, '11A', 11, 'window', 'economy', 0),
    (15985, 20776, '21B', 21, 'middle', 'economy', 0),
    (16306, 22667, '3F', 3, 'window', 'business', 1),
    (16471, 22667, '6F', 6, 'window', 'business', 0),
    (16744, 22667, '4C', 4, 'aisle', 'business', 0),
    (16848, 22667, '5A', 5, 'window', 'business', 0),
    (17033, 22667, '9A', 9, 'window', 'economy', 0),
    (17270, 22667, '10E', 10, 'middle', 'economy', 0),
    (17568, 22667, '19A', 19, 'window', 'economy', 0),
    (17729, 22667, '14F', 14, 'window', 'economy', 0),
    (17943, 22667, '23D', 23, 'aisle', 'economy', 0),
    (18088, 22667, '22F', 22, 'window', 'economy', 0),
    (18330, 26220, '3A', 3, 'window', 'business', 0),
    (18684, 26220, '10F', 10, 'window', 'economy', 0),
    (18738, 26220, '25F', 25, 'window', 'economy', 0),
    (19145, 26220, '13A', 13, 'window', 'economy', 1),
    (19354, 26220, '17A', 17, 'window', 'economy', 0),
    (19371, 26220, '15D', 15, 'aisle', 'economy', 0),
    (19640, 26220, '26E', 26, 'middle', 'economy', 0);
  INSERT INTO crew (flight_id, name, role) VALUES
    (20776, 'Rui Esteves', 'captain'),
    (20776, 'Hanne Moe', 'purser'),
    (22667, 'Clara Nunes', 'captain'),
    (22667, 'Jonas Eide', 'purser'),
    (26220, 'Eva Leitner', 'captain');
  INSERT INTO bookings (id, reference, passenger, flight_id, cabin, seat_id, status) VALUES
    (30800, 'KQ7XMP', 'Marta Figueira', 20776, 'economy', 15985, 'confirmed'),
    (31258, 'RW3TZL', 'Daniel Okafor', 20776, 'business', 14815, 'confirmed'),
    (31999, 'HJ8VNS', 'Ingrid Solheim', 22667, 'economy', 17943, 'confirmed'),
    (32341, 'PX5GYU', 'Kenji Morita', 22667, 'business', NULL, 'confirmed'),
    (33186, 'ZM6LQW', 'Leila Mansour', 26220, 'economy', 19640, 'confirmed'),
    (33436, 'TN4KRH', 'Oskar Lindqvist', 20776, 'business', 14026, 'confirmed'),
    (34405, 'GV9SJX', 'Priya Raman', 20776, 'economy', 15576, 'confirmed'),
    (34771, 'LY2WPK', 'Marta Figueira', 22667, 'economy', 17033, 'confirmed'),
    (35199, 'SU7HMT', 'Felix Brandner', 26220, 'economy', 18684, 'confirmed'),
    (36165, 'ZM6LWQ', 'Leila Mansour', 22667, 'economy', NULL, 'cancelled');
  INSERT INTO bags (booking_id, tag, weight_kg) VALUES
    (30800, 'NV550183', 18.4),
    (31258, 'NV550227', 21.7),
    (31999, 'NV561940', 15.2),
    (32341, 'NV562075', 27.3),
    (33186, 'NV573618', 19.9);
  INSERT INTO meal_orders (booking_id, meal) VALUES
    (30800, 'Vegetarian pasta'),
    (31258, 'Grilled cod'),
    (31999, 'Gluten-free salad'),
    (32341, 'Mushroom risotto'),
    (33186, 'Chicken wrap');
  INSERT INTO seat_charges (booking_id, seat_id, amount) VALUES
    (34405, 15576, 34.5);

tools:
  - name: find_booking
    description: Find a booking by its reference, with its flight and cabin.
    role: required
    params:
      reference:
        type: |-
          string
    sql: |-
      SELECT id AS booking_id, passenger, flight_id, cabin, status FROM bookings WHERE reference = :reference
  - name: list_crew
    description: List a flight's crew members, with their names and roles.
    role: noise
    params: {flight_id: {type: integer}}
    sql: |-
      SELECT name, role FROM crew WHERE flight_id = :flight_id ORDER BY name
  - name: list_seats
    description: List a flight's seats, with row, position, cabin and status.
    role: required
    params: {flight_id: {type: integer}}
    sql: |-
      SELECT s.id AS seat_id, s.label, s.seat_row, s.position, s.cabin, CASE WHEN s.blocked = 1 THEN 'blocked' WHEN EXISTS (SELECT 1 FROM bookings b WHERE b.seat_id = s.id) THEN 'taken' ELSE 'free' END AS status FROM seats s WHERE s.flight_id = :flight_id ORDER BY s.label
  - name: assign_seat
    description: Assign a seat to a booking, releasing any seat it had before.
    role: required
    cost: 2
    params: {booking_id: {type: integer}, seat_id: {type: integer}}
    sql: |-
      UPDATE bookings SET seat_id = :seat_id WHERE id = :booking_id

noise_ratio: 0.2
limits: {max_steps: 8, budget: 8}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_booking
        args:
          reference: |-
            KQ7XMP
        reasoning: Get the booking, its flight and its cabin.
      - tool: list_seats
        args: {flight_id: 20776}
        pick: {where: {cabin: economy, position: window, status: free}, min: seat_row}
        reasoning: Take the free window seat with the lowest row number in the booked cabin.
      - tool: assign_seat
        args: {booking_id: 30800, seat_id: 15873}
        reasoning: Give the passenger that seat.
      - {tool: submit, args: {answer: "11A"}}
  - type: recovery
    note: Tries list_crew before list_seats.
    score: 0.98
    steps:
      - tool: find_booking
        args:
          reference: |-
            KQ7XMP
        reasoning: Get the booking, its flight and its cabin.
      - {tool: list_crew, args: {flight_id: 20776}}
      - tool: list_seats
        args: {flight_id: 20776}
        pick: {where: {cabin: economy, position: window, status: free}, min: seat_row}
        reasoning: Take the free window seat with the lowest row number in the booked cabin.
      - tool: assign_seat
        args: {booking_id: 30800, seat_id: 15873}
        reasoning: Give the passenger that seat.
      - {tool: submit, args: {answer: "11A"}}
  - type: instructive
    note: >-
      Takes the row of list_seats with cabin = 'economy' and position = 'window' and status = 'free'
      and the largest seat_row.
    score: 0
    steps:
      - tool: find_booking
        args:
          reference: |-
            KQ7XMP
      - tool: list_seats
        args: {flight_id: 20776}
        pick: {where: {cabin: economy, position: window, status: free}, max: seat_row}
      - {tool: assign_seat, args: {booking_id: 30800, seat_id: 14980}}
      - {tool: submit, args: {answer: "16F"}}

rubric:
  - id: seated
    check: state
    weight: 0.45
    sql: |-
      SELECT seat_id FROM bookings WHERE id = 30800
    expect: [[15873]]
  - {id: right_answer, check: answer, weight: 0.45, expect: "11A"}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: give a passenger the frontmost free window seat
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 1
