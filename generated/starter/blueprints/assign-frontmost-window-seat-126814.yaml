# yaml-language-server: $schema=.workflow-blueprint.schema.json
type: blueprint
format: 2
kind: workflow
family: assign-frontmost-window-seat-126814
complexity: easy

provenance:
  scenario: give a passenger the frontmost free window seat
  model: model-written
  prompt_version: d9ab5d73

name: assign-frontmost-window-seat
title: Give a passenger the frontmost free window seat
domain: travel
tags: [airline, seating]

seed_sql: |-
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
  INSERT INTO flights VALUES (101, 'NV482', '2025-09-16', 'LIS', 'OSL', 'N41', 'scheduled'), (102, 'NV482', '2025-09-18', 'LIS', 'OSL', 'N43', 'scheduled'), (103, 'NV736', '2025-09-19', 'OSL', 'VIE', 'E52', 'scheduled');
  INSERT INTO seats VALUES (201, 101, '5A', 5, 'window', 'business', 0), (202, 101, '3A', 3, 'window', 'business', 0), (203, 101, '3C', 3, 'aisle', 'business', 0), (204, 101, '4F', 4, 'window', 'business', 0), (205, 101, '6D', 6, 'aisle', 'business', 0), (206, 101, '16F', 16, 'window', 'economy', 0), (207, 101, '8A', 8, 'window', 'economy', 1), (208, 101, '8C', 8, 'aisle', 'economy', 0), (209, 101, '9F', 9, 'window', 'economy', 0), (210, 101, '11A', 11, 'window', 'economy', 0), (211, 101, '21B', 21, 'middle', 'economy', 0), (212, 102, '3F', 3, 'window', 'business', 1), (213, 102, '6F', 6, 'window', 'business', 0), (214, 102, '4C', 4, 'aisle', 'business', 0), (215, 102, '5A', 5, 'window', 'business', 0), (216, 102, '9A', 9, 'window', 'economy', 0), (217, 102, '10E', 10, 'middle', 'economy', 0), (218, 102, '19A', 19, 'window', 'economy', 0), (219, 102, '14F', 14, 'window', 'economy', 0), (220, 102, '23D', 23, 'aisle', 'economy', 0), (221, 102, '22F', 22, 'window', 'economy', 0), (222, 103, '3A', 3, 'window', 'business', 0), (223, 103, '10F', 10, 'window', 'economy', 0), (224, 103, '25F', 25, 'window', 'economy', 0), (225, 103, '13A', 13, 'window', 'economy', 1), (226, 103, '17A', 17, 'window', 'economy', 0), (227, 103, '15D', 15, 'aisle', 'economy', 0), (228, 103, '26E', 26, 'middle', 'economy', 0);
  INSERT INTO bookings VALUES (301, 'KQ7XMP', 'Marta Figueira', 101, 'economy', 211, 'confirmed'), (302, 'RW3TZL', 'Daniel Okafor', 101, 'business', 205, 'confirmed'), (303, 'HJ8VNS', 'Ingrid Solheim', 102, 'economy', 220, 'confirmed'), (304, 'PX5GYU', 'Kenji Morita', 102, 'business', NULL, 'confirmed'), (305, 'ZM6LQW', 'Leila Mansour', 103, 'economy', 228, 'confirmed'), (306, 'TN4KRH', 'Oskar Lindqvist', 101, 'business', 202, 'confirmed'), (307, 'GV9SJX', 'Priya Raman', 101, 'economy', 209, 'confirmed'), (308, 'LY2WPK', 'Marta Figueira', 102, 'economy', 216, 'confirmed'), (309, 'SU7HMT', 'Felix Brandner', 103, 'economy', 223, 'confirmed'), (310, 'ZM6LWQ', 'Leila Mansour', 102, 'economy', NULL, 'cancelled');
  INSERT INTO bags VALUES (301, 'NV550183', 18.4), (302, 'NV550227', 21.7), (303, 'NV561940', 15.2), (304, 'NV562075', 27.3), (305, 'NV573618', 19.9);
  INSERT INTO meal_orders VALUES (301, 'Vegetarian pasta'), (302, 'Grilled cod'), (303, 'Gluten-free salad'), (304, 'Mushroom risotto'), (305, 'Chicken wrap');
  INSERT INTO crew VALUES (101, 'Rui Esteves', 'captain'), (101, 'Hanne Moe', 'purser'), (102, 'Clara Nunes', 'captain'), (102, 'Jonas Eide', 'purser'), (103, 'Eva Leitner', 'captain');
  INSERT INTO seat_charges VALUES (307, 209, 34.5);
  INSERT INTO lounges VALUES ('LIS', 'Tejo Lounge', '05:00-23:00'), ('OSL', 'Fjord Lounge', '05:30-22:00'), ('VIE', 'Danube Lounge', '06:00-22:30');
  INSERT INTO shuttles VALUES ('LIS', 'Cais do Sodre', 4.6), ('OSL', 'Central Station', 18.75), ('VIE', 'Westbahnhof', 10.5);
  INSERT INTO lost_items VALUES ('LIS', 'Blue umbrella', '2025-09-08'), ('OSL', 'Reading glasses', '2025-09-10'), ('VIE', 'Grey scarf', '2025-09-11');

tools:
  - name: find_booking
    description: Find a booking by its reference, with its flight and cabin.
    params:
      - {name: reference, type: string}
    sql: |-
      SELECT id AS booking_id, passenger, flight_id, cabin, status FROM bookings WHERE reference = :reference
  - name: list_seats
    description: List a flight's seats, with row, position, cabin and status.
    params:
      - {name: flight_id, type: integer}
    sql: |-
      SELECT s.id AS seat_id, s.label, s.seat_row, s.position, s.cabin, CASE WHEN s.blocked = 1 THEN 'blocked' WHEN EXISTS (SELECT 1 FROM bookings b WHERE b.seat_id = s.id) THEN 'taken' ELSE 'free' END AS status FROM seats s WHERE s.flight_id = :flight_id ORDER BY s.label
  - name: assign_seat
    description: Assign a seat to a booking, releasing any seat it had before.
    params:
      - {name: booking_id, type: integer}
      - {name: seat_id, type: integer}
    sql: |-
      UPDATE bookings SET seat_id = :seat_id WHERE id = :booking_id

distractors:
  - name: list_bags
    description: List the checked bags on a booking, with tag and weight.
    params:
      - {name: reference, type: string}
    sql: |-
      SELECT g.tag, g.weight_kg FROM bags g JOIN bookings b ON b.id = g.booking_id WHERE b.reference = :reference ORDER BY g.tag
  - name: list_meal_orders
    description: List the in-flight meals that were ordered on a booking.
    params:
      - {name: reference, type: string}
    sql: |-
      SELECT m.meal FROM meal_orders m JOIN bookings b ON b.id = m.booking_id WHERE b.reference = :reference ORDER BY m.meal
  - name: list_crew
    description: List a flight's crew members, with their names and roles.
    params:
      - {name: flight_id, type: integer}
    sql: |-
      SELECT name, role FROM crew WHERE flight_id = :flight_id ORDER BY name
  - name: get_flight
    description: Show a flight's number, date, route and departure gate.
    params:
      - {name: flight_id, type: integer}
    sql: |-
      SELECT flight_number, day, origin, destination, gate FROM flights WHERE id = :flight_id
  - name: cancel_booking
    description: Cancel a booking by its reference, releasing any seat it has.
    params:
      - {name: reference, type: string}
    sql: |-
      UPDATE bookings SET status = 'cancelled', seat_id = NULL WHERE reference = :reference
  - name: close_flight
    description: Close a flight to any further ticket sales and check-ins.
    params:
      - {name: flight_id, type: integer}
    sql: |-
      UPDATE flights SET status = 'closed' WHERE id = :flight_id
  - name: charge_seat_fee
    description: Charge a booking the selection fee for a particular seat.
    params:
      - {name: booking_id, type: integer}
      - {name: seat_id, type: integer}
    sql: |-
      INSERT INTO seat_charges VALUES (:booking_id, :seat_id, 34.5)
  - name: list_lounges
    description: List the lounges at an airport, with their opening hours.
    params:
      - {name: airport, type: string, description: Three-letter IATA code.}
    sql: |-
      SELECT name, hours FROM lounges WHERE airport = :airport ORDER BY name
  - name: list_shuttles
    description: List an airport's shuttle buses, with destination and fare.
    params:
      - {name: airport, type: string, description: Three-letter IATA code.}
    sql: |-
      SELECT destination, fare FROM shuttles WHERE airport = :airport ORDER BY destination
  - name: list_lost_items
    description: List the lost items at an airport, with the date found.
    params:
      - {name: airport, type: string, description: Three-letter IATA code.}
    sql: |-
      SELECT item, found_on FROM lost_items WHERE airport = :airport ORDER BY found_on

cases_sql: |-
  SELECT b.reference, b.id AS booking_id, s.id AS new_seat_id, s.label AS new_label FROM bookings b JOIN seats s ON s.id = (SELECT w.id FROM seats w WHERE w.flight_id = b.flight_id AND w.cabin = b.cabin AND w.position = 'window' AND w.blocked = 0 AND NOT EXISTS (SELECT 1 FROM bookings o WHERE o.seat_id = w.id) ORDER BY w.seat_row LIMIT 1) WHERE b.status = 'confirmed' AND NOT EXISTS (SELECT 1 FROM seats c WHERE c.id = b.seat_id AND c.position = 'window') ORDER BY b.id

request: >-
  The passenger on booking {reference} would like to sit by the window, as far forward as possible.
  Please give them the free window seat with the lowest row number on their flight, in the cabin
  they booked, at no charge. Then tell me which seat it is, just the label (row number and letter).

steps:
  - tool: find_booking
    args:
      - {name: reference, source: slot, value: reference}
    reasoning: Get the booking, its flight and its cabin.
  - tool: list_seats
    args:
      - {name: flight_id, source: cell, value: step1.flight_id}
    pick:
      where:
        - {name: cabin, source: cell, value: step1.cabin}
        - {name: position, source: literal, value: window}
        - {name: status, source: literal, value: free}
      min: seat_row
    reasoning: Take the free window seat with the lowest row number in the booked cabin.
  - tool: assign_seat
    args:
      - {name: booking_id, source: cell, value: step1.booking_id}
      - {name: seat_id, source: cell, value: step2.seat_id}
    reasoning: Give the passenger that seat.

goals:
  - id: seated
    sql: |-
      SELECT seat_id FROM bookings WHERE id = :booking_id
    expect_sql: |-
      SELECT :new_seat_id

answer:
  source: cell
  value: step2.label
  expect_sql: |-
    SELECT :new_label

vary:
  people: [bookings.passenger, crew.name]
  codes: [bags.tag]
  amounts: [bags.weight_kg, seat_charges.amount, shuttles.fare]
  dates: weeks
  shuffle: [flights, seats, bookings, bags, meal_orders, crew, lounges, shuttles, lost_items]
