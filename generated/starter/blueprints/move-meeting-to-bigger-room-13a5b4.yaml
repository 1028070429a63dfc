# yaml-language-server: $schema=.workflow-blueprint.schema.json
type: blueprint
format: 2
kind: workflow
family: move-meeting-to-bigger-room-13a5b4
complexity: easy
provenance: {scenario: something with meeting rooms, model: model-written, prompt_version: d9ab5d73}
name: move-meeting-to-bigger-room
title: Move a meeting that has outgrown its room
domain: enterprise
tags: [meeting-rooms, booking]

seed_sql: |-
  CREATE TABLE buildings (id INTEGER PRIMARY KEY, name TEXT NOT NULL, address TEXT NOT NULL);
  CREATE TABLE rooms (id INTEGER PRIMARY KEY, building_id INTEGER NOT NULL REFERENCES buildings (id), name TEXT NOT NULL UNIQUE, seats INTEGER NOT NULL, in_service INTEGER NOT NULL);
  CREATE TABLE meetings (id INTEGER PRIMARY KEY, room_id INTEGER NOT NULL REFERENCES rooms (id), title TEXT NOT NULL, day TEXT NOT NULL, starts TEXT NOT NULL, ends TEXT NOT NULL, headcount INTEGER NOT NULL, status TEXT NOT NULL);
  CREATE TABLE agenda_items (meeting_id INTEGER NOT NULL REFERENCES meetings (id), topic TEXT NOT NULL);
  CREATE TABLE catering_orders (meeting_id INTEGER NOT NULL REFERENCES meetings (id), item TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE visitors (meeting_id INTEGER NOT NULL REFERENCES meetings (id), name TEXT NOT NULL, company TEXT NOT NULL);
  CREATE TABLE webinars (title TEXT NOT NULL, day TEXT NOT NULL, presenter TEXT NOT NULL, platform TEXT NOT NULL);
  CREATE TABLE shuttles (route TEXT NOT NULL, departs TEXT NOT NULL);
  CREATE TABLE lost_items (item TEXT NOT NULL, found_on TEXT NOT NULL);
  INSERT INTO buildings VALUES (101, 'North House', 'Mill Lane, Leeds'), (102, 'Canal Works', 'Wharf Street, Leeds');
  INSERT INTO rooms VALUES (201, 101, 'Rowan', 4, 1), (202, 101, 'Maple', 22, 1), (203, 101, 'Birch', 10, 1), (204, 101, 'Elm', 36, 1), (205, 101, 'Cedar', 14, 1), (206, 101, 'Juniper', 12, 0), (207, 102, 'Fjord', 5, 1), (208, 102, 'Lagoon', 32, 1), (209, 102, 'Glacier', 13, 1), (210, 102, 'Harbour', 20, 1), (211, 102, 'Atoll', 48, 1);
  INSERT INTO meetings VALUES (301, 201, 'Budget review', '2025-09-15', '09:00', '10:00', 8, 'confirmed'), (302, 201, 'Design critique', '2025-09-16', '13:00', '14:30', 7, 'confirmed'), (303, 203, 'Sales kickoff', '2025-09-17', '10:00', '12:00', 19, 'confirmed'), (304, 207, 'Vendor briefing', '2025-09-18', '15:00', '16:00', 11, 'confirmed'), (305, 209, 'Quarterly planning', '2025-09-19', '09:30', '11:30', 17, 'confirmed'), (306, 203, 'Hiring debrief', '2025-09-15', '09:00', '10:30', 6, 'cancelled'), (307, 203, 'Payroll training', '2025-09-16', '14:00', '15:00', 9, 'confirmed'), (308, 210, 'Audit walkthrough', '2025-09-19', '11:00', '12:30', 16, 'confirmed'), (309, 201, 'Budget review', '2025-09-08', '09:00', '10:00', 3, 'confirmed'), (310, 207, 'Design critique', '2025-09-23', '13:00', '14:30', 3, 'confirmed'), (311, 202, 'New starter welcome', '2025-09-17', '14:00', '15:00', 18, 'confirmed');
  INSERT INTO agenda_items VALUES (301, 'Travel spending'), (302, 'Checkout redesign'), (303, 'Regional targets'), (304, 'Delivery schedule'), (305, 'Hiring priorities');
  INSERT INTO catering_orders VALUES (301, 'Coffee and pastries', 'ordered'), (302, 'Sandwich platter', 'ordered'), (303, 'Fruit bowl', 'ordered'), (304, 'Tea and biscuits', 'ordered'), (305, 'Breakfast rolls', 'ordered');
  INSERT INTO visitors VALUES (301, 'Imogen Clarke', 'Clarke Accounting'), (302, 'Tomas Varga', 'Studio Varga'), (303, 'Amara Obi', 'Brightline Retail'), (304, 'Kenji Mori', 'Pennine Freight'), (305, 'Leila Farouk', 'Farouk Advisory');
  INSERT INTO webinars VALUES ('Sales kickoff', '2025-09-24', 'Dana Whitfield', 'Teams'), ('Pension basics', '2025-09-16', 'Ravi Menon', 'Zoom'), ('Quarterly planning', '2025-06-20', 'Sofia Lind', 'Teams');
  INSERT INTO shuttles VALUES ('Station to office', '08:15'), ('Office to station', '17:45');
  INSERT INTO lost_items VALUES ('Blue umbrella', '2025-09-02'), ('Laptop charger', '2025-09-05');

tools:
  - name: find_meeting
    description: Find a meeting by its title and day.
    params:
      - {name: title, type: string}
      - {name: day, type: string, description: YYYY-MM-DD}
    sql: |-
      SELECT id AS meeting_id, starts, ends, status FROM meetings WHERE title = :title COLLATE NOCASE AND day = :day ORDER BY id
  - name: list_available_rooms
    description: List the rooms in a meeting's building that are available at its time.
    params:
      - {name: meeting_id, type: integer}
    sql: |-
      SELECT r.id AS room_id, r.name, r.seats FROM meetings m JOIN rooms c ON c.id = m.room_id JOIN rooms r ON r.building_id = c.building_id WHERE m.id = :meeting_id AND r.in_service = 1 AND NOT EXISTS (SELECT 1 FROM meetings o WHERE o.id <> m.id AND o.room_id = r.id AND o.status = 'confirmed' AND o.day = m.day AND o.starts < m.ends AND o.ends > m.starts) ORDER BY r.name
  - name: move_meeting
    description: Move a meeting to another room at the same time.
    params:
      - {name: meeting_id, type: integer}
      - {name: room_id, type: integer}
    sql: |-
      UPDATE meetings SET room_id = :room_id WHERE id = :meeting_id

distractors:
  - name: find_webinar
    description: Find a webinar by its title and day.
    params:
      - {name: title, type: string}
      - {name: day, type: string, description: YYYY-MM-DD}
    sql: |-
      SELECT presenter, platform FROM webinars WHERE title = :title COLLATE NOCASE AND day = :day ORDER BY presenter
  - name: list_agenda_items
    description: List the topics that are on the agenda of a meeting.
    params:
      - {name: meeting_id, type: integer}
    sql: |-
      SELECT topic FROM agenda_items WHERE meeting_id = :meeting_id ORDER BY topic
  - name: list_catering_orders
    description: List the food and drink ordered for a meeting, with their status.
    params:
      - {name: meeting_id, type: integer}
    sql: |-
      SELECT item, status FROM catering_orders WHERE meeting_id = :meeting_id ORDER BY item
  - name: list_visitors
    description: List the outside visitors who are registered for a meeting.
    params:
      - {name: meeting_id, type: integer}
    sql: |-
      SELECT name AS visitor, company FROM visitors WHERE meeting_id = :meeting_id ORDER BY name
  - name: cancel_meeting
    description: Cancel a meeting for everyone who is invited.
    params:
      - {name: meeting_id, type: integer}
    sql: |-
      UPDATE meetings SET status = 'cancelled' WHERE id = :meeting_id
  - name: cancel_catering
    description: Cancel the food and drink ordered for a meeting.
    params:
      - {name: meeting_id, type: integer}
    sql: |-
      UPDATE catering_orders SET status = 'cancelled' WHERE meeting_id = :meeting_id
  - name: clear_agenda
    description: Remove all the topics from the agenda of a meeting.
    params:
      - {name: meeting_id, type: integer}
    sql: |-
      DELETE FROM agenda_items WHERE meeting_id = :meeting_id
  - name: list_buildings
    description: List the company's buildings, with their addresses.
    sql: |-
      SELECT name AS building, address FROM buildings ORDER BY name
  - name: list_shuttles
    description: List the staff shuttles, with their departure times.
    sql: |-
      SELECT route, departs FROM shuttles ORDER BY departs
  - name: list_lost_items
    description: List the lost items that are held at reception.
    sql: |-
      SELECT item, found_on FROM lost_items ORDER BY found_on

cases_sql: |-
  WITH fits AS (SELECT m.title, m.day, m.headcount, m.id AS meeting_id, r.id AS new_room_id, r.name AS new_room_name, r.seats FROM meetings m JOIN rooms c ON c.id = m.room_id JOIN rooms r ON r.building_id = c.building_id WHERE m.status = 'confirmed' AND m.headcount > c.seats AND r.in_service = 1 AND r.seats >= m.headcount AND NOT EXISTS (SELECT 1 FROM meetings o WHERE o.id <> m.id AND o.room_id = r.id AND o.status = 'confirmed' AND o.day = m.day AND o.starts < m.ends AND o.ends > m.starts)) SELECT f.title, f.day, f.headcount, f.meeting_id, f.new_room_id, f.new_room_name FROM fits f WHERE f.seats = (SELECT MIN(g.seats) FROM fits g WHERE g.meeting_id = f.meeting_id) ORDER BY f.day

request: >-
  The "{title}" meeting on {day} has outgrown its room. Could you move it to another one in the same
  building, keeping the time? Of the rooms available then that seat at least {headcount} people,
  take the one with the fewest seats. Tell me which room it ends up in; just the name is fine.

steps:
  - tool: find_meeting
    args:
      - {name: title, source: slot, value: title}
      - {name: day, source: slot, value: day}
    reasoning: Titles repeat, so go by the title and the day.
  - tool: list_available_rooms
    args:
      - {name: meeting_id, source: cell, value: step1.meeting_id}
    reasoning: See which rooms in the building are available then, and how many they seat.
  - tool: move_meeting
    args:
      - {name: meeting_id, source: cell, value: step1.meeting_id}
      - name: room_id
        source: query
        value: >-
          SELECT room_id FROM step2 WHERE seats = (SELECT MIN(seats) FROM step2 WHERE seats >=
          :headcount)
    reasoning: Move it to the smallest room that seats everyone.

goals:
  - id: moved
    sql: |-
      SELECT room_id FROM meetings WHERE id = :meeting_id
    expect_sql: |-
      SELECT :new_room_id

answer:
  source: query
  value: >-
    SELECT name FROM step2 WHERE seats = (SELECT MIN(seats) FROM step2 WHERE seats >= :headcount)
  expect_sql: |-
    SELECT :new_room_name

vary:
  people: [visitors.name, webinars.presenter]
  firms: [visitors.company]
  dates: weeks
  shuffle:
    - buildings
    - rooms
    - meetings
    - agenda_items
    - catering_orders
    - visitors
    - webinars
    - shuttles
    - lost_items
