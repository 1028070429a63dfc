# yaml-language-server: $schema=.challenge.schema.json
format: 2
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
    (29110, 'NV482', '2023-08-10', 'LIS', 'OSL', 'N43', 'scheduled'),
    (30755, 'NV482', '2023-08-08', 'LIS', 'OSL', 'N41', 'scheduled'),
    (33221, 'NV736', '2023-08-11', 'OSL', 'VIE', 'E52', 'scheduled');
  INSERT INTO lounges (airport, name, hours) VALUES
    ('OSL', 'Fjord Lounge', '05:30-22:00'),
    ('LIS', 'Tejo Lounge', '05:00-23:00'),
    ('VIE', 'Danube Lounge', '06:00-22:30');
  INSERT INTO shuttles (airport, destination, fare) VALUES
    ('VIE', 'Westbahnhof', 7.6),
    ('OSL', 'Central Station', 13.57),
    ('LIS', 'Cais do Sodre', 3.33);
  INSERT INTO lost_items (airport, item, found_on) VALUES
    ('OSL', 'Reading glasses', '2023-08-02'),
    ('VIE', 'Grey scarf', '2023-08-03'),
    ('LIS', 'Blue umbrella', '2023-07-31');
  INSERT INTO seats (id, flight_id, label, seat_row, position, cabin, blocked) VALUES
    (14561, 29110, '3F', 3, 'window', 'business', 1),
    (14655, 29110, '19A', 19, 'window', 'economy', 0),
    (14860, 33221, '10F', 10, 'window', 'economy', 0),
    (15170, 33221, '3A', 3, 'window', 'business', 0),
    (15351, 30755, '6D', 6, 'aisle', 'business', 0),
    (15545, 30755, '3A', 3, 'window', 'business', 0),
    (15735, 33221, '13A', 13, 'window', 'economy', 1),
    (15956, 29110, '5A', 5, 'window', 'business', 0),
    (16173, 29110, '6F', 6, 'window', 'business', 0),
    (16392, 30755, '16F', 16, 'window', 'economy', 0),
    (16591, 29110, '14F', 14, 'window', 'economy', 0),
    (16903, 30755, '21B', 21, 'middle', 'economy', 0),
    (17020, 30755, '9F', 9, 'window', 'economy', 0),
    (17284, 33221, '17A', 17, 'window', 'economy', 0),
    (17394, 30755, '11A', 11, 'window', 'economy', 0),
    (17749, 29110, '4C', 4, 'aisle', 'business', 0),
    (17924, 30755, '8A', 8, 'window', 'economy', 1),
    (18126, 33221, '26E', 26, 'middle', 'economy', 0),
    (18329, 30755, '8C', 8, 'aisle', 'economy', 0),
    (18548, 29110, '22F', 22, 'window', 'economy', 0),
    (18711, 30755, '5A', 5, 'window', 'business', 0),
    (19027, 33221, '15D', 15, 'aisle', 'economy', 0),
    (19081, 29110, '23D', 23, 'aisle', 'economy', 0),
    (19458, 29110, '10E', 10, 'middle', 'economy', 0),
    (19661, 33221, '25F', 25, 'window', 'economy', 0),
    (19794, 29110, '9A', 9, 'window', 'economy', 0),
    (20093, 30755, '4F', 4, 'window', 'business', 0),
    (20189, 30755, '3C', 3, 'aisle', 'business', 0);
  INSERT INTO crew (flight_id, name, role) VALUES
    (30755, 'Kamala Rosales', 'purser'),
    (33221, 'Deepak Szabo', 'captain'),
    (29110, 'Giulia Demir', 'captain'),
    (29110, 'Lucia Mirza', 'purser'),
    (30755, 'Stefan Fontaine', 'captain');
  INSERT INTO bookings (id, reference, passenger, flight_id, cabin, seat_id, status) VALUES
    (20850, 'RW3TZL', 'Fiona Rinaldi', 30755, 'business', 15351, 'confirmed'),
    (21546, 'ZM6LWQ', 'Greta Quigley', 29110, 'economy', NULL, 'cancelled'),
    (22243, 'TN4KRH', 'Henrik Barros', 30755, 'business', 15545, 'confirmed'),
    (22734, 'PX5GYU', 'Milan Salazar', 29110, 'business', NULL, 'confirmed'),
    (23748, 'SU7HMT', 'Emil Jaramillo', 33221, 'economy', 14860, 'confirmed'),
    (24333, 'LY2WPK', 'Camila Yoon', 29110, 'economy', 19794, 'confirmed'),
    (24719, 'ZM6LQW', 'Greta Quigley', 33221, 'economy', 18126, 'confirmed'),
    (25404, 'HJ8VNS', 'Alba Laurent', 29110, 'economy', 19081, 'confirmed'),
    (25968, 'KQ7XMP', 'Camila Yoon', 30755, 'economy', 16903, 'confirmed'),
    (26707, 'GV9SJX', 'Aaron Lundy', 30755, 'economy', 17020, 'confirmed');
  INSERT INTO bags (booking_id, tag, weight_kg) VALUES
    (25404, 'NV858149', 11.0),
    (22734, 'NV858284', 19.8),
    (20850, 'NV846436', 15.7),
    (25968, 'NV846392', 13.3),
    (24719, 'NV869827', 14.4);
  INSERT INTO meal_orders (booking_id, meal) VALUES
    (25404, 'Gluten-free salad'),
    (25968, 'Vegetarian pasta'),
    (22734, 'Mushroom risotto'),
    (24719, 'Chicken wrap'),
    (20850, 'Grilled cod');
  INSERT INTO seat_charges (booking_id, seat_id, amount) VALUES
    (26707, 17020, 34.5);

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
        args: {flight_id: 30755}
        pick: {where: {cabin: business, position: window, status: free}, min: seat_row}
        reasoning: Take the free window seat with the lowest row number in the booked cabin.
      - tool: assign_seat
        args: {booking_id: 20850, seat_id: 20093}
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
        args: {flight_id: 30755}
        pick: {where: {cabin: business, position: window, status: free}, min: seat_row}
        reasoning: Take the free window seat with the lowest row number in the booked cabin.
      - tool: assign_seat
        args: {booking_id: 20850, seat_id: 20093}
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
        args: {flight_id: 30755}
        pick: {where: {cabin: business, position: window, status: free}, max: seat_row}
      - {tool: assign_seat, args: {booking_id: 20850, seat_id: 18711}}
      - {tool: submit, args: {answer: "5A"}}

rubric:
  - id: seated
    check: state
    weight: 0.45
    sql: |-
      SELECT seat_id FROM bookings WHERE id = 20850
    expect: [[20093]]
  - id: right_answer
    check: answer
    weight: 0.45
    expect: "4F"
    after_writes: true
    rests_on: ["4F"]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: give a passenger the frontmost free window seat
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 2
