# yaml-language-server: $schema=.challenge.schema.json
format: 2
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
    (14684, 'NV482', '2026-04-23', 'LIS', 'OSL', 'N43', 'scheduled'),
    (16737, 'NV736', '2026-04-24', 'OSL', 'VIE', 'E52', 'scheduled'),
    (19678, 'NV482', '2026-04-21', 'LIS', 'OSL', 'N41', 'scheduled');
  INSERT INTO lounges (airport, name, hours) VALUES
    ('LIS', 'Tejo Lounge', '05:00-23:00'),
    ('VIE', 'Danube Lounge', '06:00-22:30'),
    ('OSL', 'Fjord Lounge', '05:30-22:00');
  INSERT INTO shuttles (airport, destination, fare) VALUES
    ('OSL', 'Central Station', 16.53),
    ('VIE', 'Westbahnhof', 9.26),
    ('LIS', 'Cais do Sodre', 4.06);
  INSERT INTO lost_items (airport, item, found_on) VALUES
    ('LIS', 'Blue umbrella', '2026-04-13'),
    ('VIE', 'Grey scarf', '2026-04-16'),
    ('OSL', 'Reading glasses', '2026-04-15');
  INSERT INTO seats (id, flight_id, label, seat_row, position, cabin, blocked) VALUES
    (31459, 14684, '6F', 6, 'window', 'business', 0),
    (31638, 14684, '3F', 3, 'window', 'business', 1),
    (31929, 16737, '25F', 25, 'window', 'economy', 0),
    (32078, 14684, '5A', 5, 'window', 'business', 0),
    (32444, 19678, '8A', 8, 'window', 'economy', 1),
    (32500, 19678, '8C', 8, 'aisle', 'economy', 0),
    (32822, 19678, '6D', 6, 'aisle', 'business', 0),
    (32983, 16737, '3A', 3, 'window', 'business', 0),
    (33284, 19678, '4F', 4, 'window', 'business', 0),
    (33466, 14684, '23D', 23, 'aisle', 'economy', 0),
    (33567, 19678, '3A', 3, 'window', 'business', 0),
    (33841, 16737, '15D', 15, 'aisle', 'economy', 0),
    (34133, 14684, '4C', 4, 'aisle', 'business', 0),
    (34407, 19678, '21B', 21, 'middle', 'economy', 0),
    (34518, 19678, '3C', 3, 'aisle', 'business', 0),
    (34688, 14684, '10E', 10, 'middle', 'economy', 0),
    (34926, 16737, '13A', 13, 'window', 'economy', 1),
    (35179, 19678, '9F', 9, 'window', 'economy', 0),
    (35407, 14684, '14F', 14, 'window', 'economy', 0),
    (35490, 14684, '19A', 19, 'window', 'economy', 0),
    (35718, 16737, '10F', 10, 'window', 'economy', 0),
    (36021, 14684, '22F', 22, 'window', 'economy', 0),
    (36160, 19678, '5A', 5, 'window', 'business', 0),
    (36540, 19678, '16F', 16, 'window', 'economy', 0),
    (36623, 16737, '26E', 26, 'middle', 'economy', 0),
    (36795, 14684, '9A', 9, 'window', 'economy', 0),
    (37100, 16737, '17A', 17, 'window', 'economy', 0),
    (37239, 19678, '11A', 11, 'window', 'economy', 0);
  INSERT INTO crew (flight_id, name, role) VALUES
    (14684, 'Aylin Ashworth', 'purser'),
    (19678, 'Petra Bondarenko', 'purser'),
    (16737, 'Julian Vogel', 'captain'),
    (19678, 'Delia Radcliffe', 'captain'),
    (14684, 'Adrian Zielinski', 'captain');
  INSERT INTO bookings (id, reference, passenger, flight_id, cabin, seat_id, status) VALUES
    (24799, 'KQ7XMP', 'Damian Aguilar', 19678, 'economy', 34407, 'confirmed'),
    (25375, 'ZM6LWQ', 'Tariq Salazar', 14684, 'economy', NULL, 'cancelled'),
    (25933, 'ZM6LQW', 'Tariq Salazar', 16737, 'economy', 36623, 'confirmed'),
    (26359, 'RW3TZL', 'Wanda Jansen', 19678, 'business', 32822, 'confirmed'),
    (27113, 'GV9SJX', 'Gideon Urbina', 19678, 'economy', 35179, 'confirmed'),
    (27788, 'PX5GYU', 'Callum Brennan', 14684, 'business', NULL, 'confirmed'),
    (28388, 'TN4KRH', 'Linnea Fujimoto', 19678, 'business', 33567, 'confirmed'),
    (28662, 'SU7HMT', 'Freya Fitzroy', 16737, 'economy', 35718, 'confirmed'),
    (29022, 'LY2WPK', 'Damian Aguilar', 14684, 'economy', 36795, 'confirmed'),
    (29915, 'HJ8VNS', 'Nestor Quintero', 14684, 'economy', 33466, 'confirmed');
  INSERT INTO bags (booking_id, tag, weight_kg) VALUES
    (26359, 'NV594692', 19.1),
    (24799, 'NV594648', 16.2),
    (25933, 'NV618083', 17.5),
    (29915, 'NV606405', 13.4),
    (27788, 'NV606540', 24.1);
  INSERT INTO meal_orders (booking_id, meal) VALUES
    (24799, 'Vegetarian pasta'),
    (29915, 'Gluten-free salad'),
    (27788, 'Mushroom risotto'),
    (26359, 'Grilled cod'),
    (25933, 'Chicken wrap');
  INSERT INTO seat_charges (booking_id, seat_id, amount) VALUES
    (27113, 35179, 34.5);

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
        args: {flight_id: 19678}
        pick: {where: {cabin: economy, position: window, status: free}, min: seat_row}
        reasoning: Take the free window seat with the lowest row number in the booked cabin.
      - tool: assign_seat
        args: {booking_id: 24799, seat_id: 37239}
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
      - {tool: list_crew, args: {flight_id: 19678}}
      - tool: list_seats
        args: {flight_id: 19678}
        pick: {where: {cabin: economy, position: window, status: free}, min: seat_row}
        reasoning: Take the free window seat with the lowest row number in the booked cabin.
      - tool: assign_seat
        args: {booking_id: 24799, seat_id: 37239}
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
        args: {flight_id: 19678}
        pick: {where: {cabin: economy, position: window, status: free}, max: seat_row}
      - {tool: assign_seat, args: {booking_id: 24799, seat_id: 36540}}
      - {tool: submit, args: {answer: "16F"}}

rubric:
  - id: seated
    check: state
    weight: 0.45
    sql: |-
      SELECT seat_id FROM bookings WHERE id = 24799
    expect: [[37239]]
  - id: right_answer
    check: answer
    weight: 0.45
    expect: "11A"
    after_writes: true
    rests_on: ["11A"]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: give a passenger the frontmost free window seat
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 1
