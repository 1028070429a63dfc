# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: move-meeting-to-bigger-room-13a5b4-s0-c1
family: move-meeting-to-bigger-room-13a5b4
title: Move a meeting that has outgrown its room
kind: workflow
domain: enterprise
complexity: easy
tags: [meeting-rooms, booking]

prompt: >-
  The "Budget review" meeting on 2025-01-13 has outgrown its room. Could you move it to another one
  in the same building, keeping the time? Of the rooms available then that seat at least 8 people,
  take the one with the fewest seats. Tell me which room it ends up in; just the name is fine.

seed_sql: |
  CREATE TABLE buildings (id INTEGER PRIMARY KEY, name TEXT NOT NULL, address TEXT NOT NULL);
  CREATE TABLE rooms (id INTEGER PRIMARY KEY, building_id INTEGER NOT NULL REFERENCES buildings (id), name TEXT NOT NULL UNIQUE, seats INTEGER NOT NULL, in_service INTEGER NOT NULL);
  CREATE TABLE meetings (id INTEGER PRIMARY KEY, room_id INTEGER NOT NULL REFERENCES rooms (id), title TEXT NOT NULL, day TEXT NOT NULL, starts TEXT NOT NULL, ends TEXT NOT NULL, headcount INTEGER NOT NULL, status TEXT NOT NULL);
  CREATE TABLE agenda_items (meeting_id INTEGER NOT NULL REFERENCES meetings (id), topic TEXT NOT NULL);
  CREATE TABLE catering_orders (meeting_id INTEGER NOT NULL REFERENCES meetings (id), item TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE visitors (meeting_id INTEGER NOT NULL REFERENCES meetings (id), name TEXT NOT NULL, company TEXT NOT NULL);
  CREATE TABLE webinars (title TEXT NOT NULL, day TEXT NOT NULL, presenter TEXT NOT NULL, platform TEXT NOT NULL);
  CREATE TABLE shuttles (route TEXT NOT NULL, departs TEXT NOT NULL);
  CREATE TABLE lost_items (item TEXT NOT NULL, found_on TEXT NOT NULL);
  INSERT INTO buildings (id, name, address) VALUES
    (23079, 'North House', 'Mill Lane, Leeds'),
    (26391, 'Canal Works', 'Wharf Street, Leeds');
  INSERT INTO webinars (title, day, presenter, platform) VALUES
    ('Pension basics', '2025-01-14', 'Anton Lombardi', 'Zoom'),
    ('Sales kickoff', '2025-01-22', 'Marek Yamada', 'Teams'),
    ('Quarterly planning', '2024-10-18', 'Ximena Zielinski', 'Teams');
  INSERT INTO shuttles (route, departs) VALUES
    ('Office to station', '17:45'),
    ('Station to office', '08:15');
  INSERT INTO lost_items (item, found_on) VALUES
    ('Blue umbrella', '2024-12-31'),
    ('Laptop charger', '2025-01-03');
  INSERT INTO rooms (id, building_id, name, seats, in_service) VALUES
    (15056, 26391, 'Harbour', 20, 1),
    (15671, 23079, 'Birch', 10, 1),
    (16006, 23079, 'Cedar', 14, 1),
    (16742, 23079, 'Elm', 36, 1),
    (17370, 26391, 'Fjord', 5, 1),
    (17578, 26391, 'Lagoon', 32, 1),
    (18530, 26391, 'Atoll', 48, 1),
    (18708, 23079, 'Juniper', 12, 0),
    (19580, 26391, 'Glacier', 13, 1),
    (20021, 23079, 'Maple', 22, 1),
    (20599, 23079, 'Rowan', 4, 1);
  INSERT INTO meetings (id, room_id, title, day, starts, ends, headcount, status) VALUES
    (33871, 20599, 'Budget review', '2025-01-06', '09:00', '10:00', 3, 'confirmed'),
    (34632, 15671, 'Sales kickoff', '2025-01-15', '10:00', '12:00', 19, 'confirmed'),
    (35208, 20599, 'Design critique', '2025-01-14', '13:00', '14:30', 7, 'confirmed'),
    (35522, 17370, 'Vendor briefing', '2025-01-16', '15:00', '16:00', 11, 'confirmed'),
    (36397, 17370, 'Design critique', '2025-01-21', '13:00', '14:30', 3, 'confirmed'),
    (36731, 20599, 'Budget review', '2025-01-13', '09:00', '10:00', 8, 'confirmed'),
    (37273, 20021, 'New starter welcome', '2025-01-15', '14:00', '15:00', 18, 'confirmed'),
    (38209, 15056, 'Audit walkthrough', '2025-01-17', '11:00', '12:30', 16, 'confirmed'),
    (38749, 15671, 'Payroll training', '2025-01-14', '14:00', '15:00', 9, 'confirmed'),
    (39211, 19580, 'Quarterly planning', '2025-01-17', '09:30', '11:30', 17, 'confirmed'),
    (39487, 15671, 'Hiring debrief', '2025-01-13', '09:00', '10:30', 6, 'cancelled');
  INSERT INTO agenda_items (meeting_id, topic) VALUES
    (34632, 'Regional targets'),
    (39211, 'Hiring priorities'),
    (35208, 'Checkout redesign'),
    (35522, 'Delivery schedule'),
    (36731, 'Travel spending');
  INSERT INTO catering_orders (meeting_id, item, status) VALUES
    (35208, 'Sandwich platter', 'ordered'),
    (36731, 'Coffee and pastries', 'ordered'),
    (34632, 'Fruit bowl', 'ordered'),
    (35522, 'Tea and biscuits', 'ordered'),
    (39211, 'Breakfast rolls', 'ordered');
  INSERT INTO visitors (meeting_id, name, company) VALUES
    (39211, 'Meera Ferreira', 'Ferreira Advisory'),
    (34632, 'Sabine Grimaldi', 'Bondarenko Retail'),
    (36731, 'Oskar Cabrera', 'Cabrera Accounting'),
    (35522, 'Nuria Pacheco', 'Pappas Freight'),
    (35208, 'Irina Garrido', 'Saarinen Garrido');

tools:
  - name: move_meeting
    description: Move a meeting to another room at the same time.
    role: required
    cost: 2
    params: {meeting_id: {type: integer}, room_id: {type: integer}}
    sql: |-
      UPDATE meetings SET room_id = :room_id WHERE id = :meeting_id
  - name: clear_agenda
    description: Remove all the topics from the agenda of a meeting.
    role: noise
    cost: 2
    params: {meeting_id: {type: integer}}
    sql: |-
      DELETE FROM agenda_items WHERE meeting_id = :meeting_id
  - name: list_available_rooms
    description: List the rooms in a meeting's building that are available at its time.
    role: required
    params: {meeting_id: {type: integer}}
    sql: |-
      SELECT r.id AS room_id, r.name, r.seats FROM meetings m JOIN rooms c ON c.id = m.room_id JOIN rooms r ON r.building_id = c.building_id WHERE m.id = :meeting_id AND r.in_service = 1 AND NOT EXISTS (SELECT 1 FROM meetings o WHERE o.id <> m.id AND o.room_id = r.id AND o.status = 'confirmed' AND o.day = m.day AND o.starts < m.ends AND o.ends > m.starts) ORDER BY r.name
  - name: find_meeting
    description: Find a meeting by its title and day.
    role: required
    params: {title: {type: string}, day: {type: string, description: YYYY-MM-DD}}
    sql: |-
      SELECT id AS meeting_id, starts, ends, status FROM meetings WHERE title = :title COLLATE NOCASE AND day = :day ORDER BY id

noise_ratio: 0.2
limits: {max_steps: 8, budget: 8}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_meeting
        args: {title: Budget review, day: "2025-01-13"}
        reasoning: Titles repeat, so go by the title and the day.
      - tool: list_available_rooms
        args: {meeting_id: 36731}
        reasoning: See which rooms in the building are available then, and how many they seat.
      - tool: move_meeting
        args: {meeting_id: 36731, room_id: 15671}
        computed:
          room_id: |-
            SELECT room_id FROM step2 WHERE seats = (SELECT MIN(seats) FROM step2 WHERE seats >= 8)
        reasoning: Move it to the smallest room that seats everyone.
      - tool: submit
        args: {answer: Birch}
        computed:
          answer: |-
            SELECT name FROM step2 WHERE seats = (SELECT MIN(seats) FROM step2 WHERE seats >= 8)
  - type: recovery
    note: Mistypes title at first.
    score: 0.98
    steps:
      - {tool: find_meeting, args: {title: Budget revie, day: "2025-01-13"}}
      - tool: find_meeting
        args: {title: Budget review, day: "2025-01-13"}
        reasoning: Titles repeat, so go by the title and the day.
      - tool: list_available_rooms
        args: {meeting_id: 36731}
        reasoning: See which rooms in the building are available then, and how many they seat.
      - tool: move_meeting
        args: {meeting_id: 36731, room_id: 15671}
        reasoning: Move it to the smallest room that seats everyone.
      - {tool: submit, args: {answer: Birch}}
  - type: instructive
    note: Calls clear_agenda in place of move_meeting.
    score: 0
    steps:
      - {tool: find_meeting, args: {title: Budget review, day: "2025-01-13"}}
      - {tool: list_available_rooms, args: {meeting_id: 36731}}
      - {tool: clear_agenda, args: {meeting_id: 36731}}
      - {tool: submit, args: {answer: Birch}}

rubric:
  - id: moved
    check: state
    weight: 0.45
    sql: |-
      SELECT room_id FROM meetings WHERE id = 36731
    expect: [[15671]]
  - id: right_answer
    check: answer
    weight: 0.45
    expect: Birch
    after_writes: true
    rests_on: [Birch, 10]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: something with meeting rooms
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 1
