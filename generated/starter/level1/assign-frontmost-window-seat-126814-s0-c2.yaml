# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: assign-frontmost-window-seat-126814-s0-c2
family: assign-frontmost-window-seat-126814
title: Give a passenger the frontmost free window seat
kind: workflow
domain: travel
complexity: easy
tags: [airline, seating]

prompt: >-
  The passenger on booking RW3TZL would like to sit by the window, as far forward as possible.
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
    (27576, 'NV482', '2025-09-16', 'LIS', 'OSL', 'N41', 'scheduled'),
    (28706, 'NV482', '2025-09-18', 'LIS', 'OSL', 'N43', 'scheduled'),
    (31622, 'NV736', '2025-09-19', 'OSL', 'VIE', 'E52', 'scheduled');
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
    (12221, 27576, '5A', 5, 'window', 'business', 0),
    (12497, 27576, '3A', 3, 'window', 'business', 0),
    (12658, 27576, '3C', 3, 'aisle', 'business', 0),
    (12847, 27576, '4F', 4, 'window', 'business', 0),
    (13104, 27576, '6D', 6, 'aisle', 'business', 0),
    (13397, 27576, '16F', 16, 'window', 'economy', 0),
    (13473, 27576, '8A', 8, 'window', 'economy', 1),
    (13650, 27576, '8C', 8, 'aisle', 'economy', 0),
    (13882, 27576, '9F', 9, 'window', 'economy', 0),
    (14255, 27576, '11A', 11, 'window', 'economy', 0),
    (14483, 27576, '21B', 21, 'middle', 'economy', 0),
    (14615, 28706, '3F', 3, 'window', 'business', 1),
    (14712, 28706, '6F', 6, 'window', 'business', 0),
    (15101, 28706, '4C', 4, 'aisle', 'business', 0),
    (15150, 28706, '5A', 5, 'window', 'business', 0),
    (15454, 28706, '9A', 9, 'window', 'economy', 0),
    (15703, 28706, '10E', 10, 'middle', 'economy', 0),
    (15917, 28706, '19A', 19, 'window', 'economy', 0),
    (16189, 28706, '14F', 14, 'window', 'economy', 0),
    (16224, 28706, '23D', 23, 'aisle', 'economy', 0),
    (16583, 28706, '22F', 22, 'window', 'economy', 0),
    (16745, 31622, '3A', 3, 'window', 'business', 0),
    (16914, 31622, '10F', 10, 'window', 'economy', 0),
    (17163, 31622, '25F', 25, 'window', 'economy', 0),
    (17371, 31622, '13A', 13, 'window', 'economy', 1),
    (17686, 31622, '17A', 17, 'window', 'economy', 0),
    (17776, 31622, '15D', 15, 'aisle', 'economy', 0),
    (18101, 31622, '26E', 26, 'middle', 'economy', 0);
  INSERT INTO crew (flight_id, name, role) VALUES
    (27576, 'Rui Esteves', 'captain'),
    (27576, 'Hanne Moe', 'purser'),
    (28706, 'Clara Nunes', 'captain'),
    (28706, 'Jonas Eide', 'purser'),
    (31622, 'Eva Leitner', 'captain');
  INSERT INTO bookings (id, reference, passenger, flight_id, cabin, seat_id, status) VALUES
    (18720, 'KQ7XMP', 'Marta Figueira', 27576, 'economy', 14483, 'confirmed'),
    (19723, 'RW3TZL', 'Daniel Okafor', 27576, 'business', 13104, 'confirmed'),
    (20360, 'HJ8VNS', 'Ingrid Solheim', 28706, 'economy', 16224, 'confirmed'),
    (20420, 'PX5GYU', 'Kenji Morita', 28706, 'business', NULL, 'confirmed'),
    (21095, 'ZM6LQW', 'Leila Mansour', 31622, 'economy', 18101, 'confirmed'),
    (21941, 'TN4KRH', 'Oskar Lindqvist', 27576, 'business', 12497, 'confirmed'),
    (22673, 'GV9SJX', 'Priya Raman', 27576, 'economy', 13882, 'confirmed'),
    (23142, 'LY2WPK', 'Marta Figueira', 28706, 'economy', 15454, 'confirmed'),
    (23404, 'SU7HMT', 'Felix Brandner', 31622, 'economy', 16914, 'confirmed'),
    (24431, 'ZM6LWQ', 'Leila Mansour', 28706, 'economy', NULL, 'cancelled');
  INSERT INTO bags (booking_id, tag, weight_kg) VALUES
    (18720, 'NV550183', 18.4),
    (19723, 'NV550227', 21.7),
    (20360, 'NV561940', 15.2),
    (20420, 'NV562075', 27.3),
    (21095, 'NV573618', 19.9);
  INSERT INTO meal_orders (booking_id, meal) VALUES
    (18720, 'Vegetarian pasta'),
    (19723, 'Grilled cod'),
    (20360, 'Gluten-free salad'),
    (20420, 'Mushroom risotto'),
    (21095, 'Chicken wrap');
  INSERT INTO seat_charges (booking_id, seat_id, amount) VALUES
    (22673, 13882, 34.5);

tools:
  - name: assign_seat
    description: Assign a seat to a booking, releasing any seat it had before.
    role: required
    cost: 2
    params: {booking_id: {type: integer}, seat_id: {type: integer}}
    sql: |-
      UPDATE bookings SET seat_id = :seat_id WHERE id = :booking_id
  - name: find_booking
    description: Find a booking by its reference, with its flight and cabin.
    role: required
    params:
      reference:
        type: |-
          string
    sql: |-
      SELECT id AS booking_id, passenger, flight_id, cabin, status FROM bookings WHERE reference = :reference
  - name: charge_seat_fee
    description: Charge a booking the selection fee for a particular seat.
    role: noise
    cost: 2
    params: {booking_id: {type: integer}, seat_id: {type: integer}}
    sql: |-
      INSERT INTO seat_charges VALUES (:booking_id, :seat_id, 34.5)
  - name: list_seats
    description: List a flight's seats, with row, position, cabin and status.
    role: required
    params: {flight_id: {type: integer}}
    sql: |-
      SELECT s.id AS seat_id, s.label, s.seat_row, s.position, s.cabin, CASE WHEN s.blocked = 1 THEN 'blocked' WHEN EXISTS (SELECT 1 FROM bookings b WHERE b.seat_id = s.id) THEN 'taken' ELSE 'free' END AS status FROM seats s WHERE s.flight_id = :flight_id ORDER BY s.label

noise_ratio: 0.2
limits: {max_steps: 8, budget: 8}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_booking
        args:
          reference: |-
            RW3TZL
        reasoning: Get the booking, its flight and its cabin.
      - tool: list_seats
        args: {flight_id: 27576}
        pick: {where: {cabin: business, position: window, status: free}, min: seat_row}
        reasoning: Take the free window seat with the lowest row number in the booked cabin.
      - tool: assign_seat
        args: {booking_id: 19723, seat_id: 12847}
        reasoning: Give the passenger that seat.
      - {tool: submit, args: {answer: "4F"}}
  - type: recovery
    note: Mistypes reference at first.
    score: 0.98
    steps:
      - tool: find_booking
        args:
          reference: |-
            RW3TZ
      - tool: find_booking
        args:
          reference: |-
            RW3TZL
        reasoning: Get the booking, its flight and its cabin.
      - tool: list_seats
        args: {flight_id: 27576}
        pick: {where: {cabin: business, position: window, status: free}, min: seat_row}
        reasoning: Take the free window seat with the lowest row number in the booked cabin.
      - tool: assign_seat
        args: {booking_id: 19723, seat_id: 12847}
        reasoning: Give the passenger that seat.
      - {tool: submit, args: {answer: "4F"}}
  - type: instructive
    note: >-
      Takes the row of list_seats with cabin = 'business' and position = 'window' and status =
      'free' and the largest seat_row.
    score: 0
    steps:
      - tool: find_booking
        args:
          reference: |-
            RW3TZL
      - tool: list_seats
        args: {flight_id: 27576}
        pick: {where: {cabin: business, position: window, status: free}, max: seat_row}
      - {tool: assign_seat, args: {booking_id: 19723, seat_id: 12221}}
      - {tool: submit, args: {answer: "5A"}}

rubric:
  - id: seated
    check: state
    weight: 0.45
    sql: |-
      SELECT seat_id FROM bookings WHERE id = 19723
    expect: [[12847]]
  - {id: right_answer, check: answer, weight: 0.45, expect: "4F"}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: give a passenger the frontmost free window seat
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 2
