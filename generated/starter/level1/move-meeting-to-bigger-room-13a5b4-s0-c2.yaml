# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: move-meeting-to-bigger-room-13a5b4-s0-c2
family: move-meeting-to-bigger-room-13a5b4
title: Move a meeting that has outgrown its room
kind: workflow
domain: enterprise
complexity: easy
tags: [meeting-rooms, booking]

prompt: >-
  The "Design critique" meeting on 2025-12-16 has outgrown its room. Could you move it to another
  one in the same building, keeping the time? Of the rooms available then that seat at least 7
  people, take the one with the fewest seats. Tell me which room it ends up in; just the name is
  fine.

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
    (20688, 'North House', 'Mill Lane, Leeds'),
    (21952, 'Canal Works', 'Wharf Street, Leeds');
  INSERT INTO webinars (title, day, presenter, platform) VALUES
    ('Sales kickoff', '2025-12-24', 'Carmen Fairbairn', 'Teams'),
    ('Quarterly planning', '2025-09-19', 'Lucia Pappas', 'Teams'),
    ('Pension basics', '2025-12-16', 'Hanna Molnar', 'Zoom');
  INSERT INTO shuttles (route, departs) VALUES
    ('Station to office', '08:15'),
    ('Office to station', '17:45');
  INSERT INTO lost_items (item, found_on) VALUES
    ('Blue umbrella', '2025-12-02'),
    ('Laptop charger', '2025-12-05');
  INSERT INTO rooms (id, building_id, name, seats, in_service) VALUES
    (11420, 21952, 'Harbour', 20, 1),
    (11986, 20688, 'Elm', 36, 1),
    (12461, 20688, 'Cedar', 14, 1),
    (12956, 20688, 'Juniper', 12, 0),
    (13657, 20688, 'Birch', 10, 1),
    (14067, 20688, 'Maple', 22, 1),
    (14802, 20688, 'Rowan', 4, 1),
    (15325, 21952, 'Glacier', 13, 1),
    (15854, 21952, 'Lagoon', 32, 1),
    (16051, 21952, 'Atoll', 48, 1),
    (16669, 21952, 'Fjord', 5, 1);
  INSERT INTO meetings (id, room_id, title, day, starts, ends, headcount, status) VALUES
    (30254, 14802, 'Design critique', '2025-12-16', '13:00', '14:30', 7, 'confirmed'),
    (31032, 15325, 'Quarterly planning', '2025-12-19', '09:30', '11:30', 17, 'confirmed'),
    (31520, 13657, 'Hiring debrief', '2025-12-15', '09:00', '10:30', 6, 'cancelled'),
    (32238, 14067, 'New starter welcome', '2025-12-17', '14:00', '15:00', 18, 'confirmed'),
    (32609, 13657, 'Payroll training', '2025-12-16', '14:00', '15:00', 9, 'confirmed'),
    (33171, 16669, 'Vendor briefing', '2025-12-18', '15:00', '16:00', 11, 'confirmed'),
    (33619, 16669, 'Design critique', '2025-12-23', '13:00', '14:30', 3, 'confirmed'),
    (34305, 14802, 'Budget review', '2025-12-15', '09:00', '10:00', 8, 'confirmed'),
    (34668, 14802, 'Budget review', '2025-12-08', '09:00', '10:00', 3, 'confirmed'),
    (35409, 11420, 'Audit walkthrough', '2025-12-19', '11:00', '12:30', 16, 'confirmed'),
    (35678, 13657, 'Sales kickoff', '2025-12-17', '10:00', '12:00', 19, 'confirmed');
  INSERT INTO agenda_items (meeting_id, topic) VALUES
    (34305, 'Travel spending'),
    (35678, 'Regional targets'),
    (30254, 'Checkout redesign'),
    (33171, 'Delivery schedule'),
    (31032, 'Hiring priorities');
  INSERT INTO catering_orders (meeting_id, item, status) VALUES
    (33171, 'Tea and biscuits', 'ordered'),
    (31032, 'Breakfast rolls', 'ordered'),
    (35678, 'Fruit bowl', 'ordered'),
    (34305, 'Coffee and pastries', 'ordered'),
    (30254, 'Sandwich platter', 'ordered');
  INSERT INTO visitors (meeting_id, name, company) VALUES
    (33171, 'Omar Wainwright', 'Pemberton Freight'),
    (35678, 'Paloma Holloway', 'Bergstrom Retail'),
    (34305, 'Adrian Corrigan', 'Corrigan Accounting'),
    (31032, 'Ilse Fontaine', 'Fontaine Advisory'),
    (30254, 'Marisol Lombardi', 'Sekhon Lombardi');

tools:
  - name: list_available_rooms
    description: List the rooms in a meeting's building that are available at its time.
    role: required
    params: {meeting_id: {type: integer}}
    sql: |-
      SELECT r.id AS room_id, r.name, r.seats FROM meetings m JOIN rooms c ON c.id = m.room_id JOIN rooms r ON r.building_id = c.building_id WHERE m.id = :meeting_id AND r.in_service = 1 AND NOT EXISTS (SELECT 1 FROM meetings o WHERE o.id <> m.id AND o.room_id = r.id AND o.status = 'confirmed' AND o.day = m.day AND o.starts < m.ends AND o.ends > m.starts) ORDER BY r.name
  - name: clear_agenda
    description: Remove all the topics from the agenda of a meeting.
    role: noise
    cost: 2
    params: {meeting_id: {type: integer}}
    sql: |-
      DELETE FROM agenda_items WHERE meeting_id = :meeting_id
  - name: move_meeting
    description: Move a meeting to another room at the same time.
    role: required
    cost: 2
    params: {meeting_id: {type: integer}, room_id: {type: integer}}
    sql: |-
      UPDATE meetings SET room_id = :room_id WHERE id = :meeting_id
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
        args: {title: Design critique, day: "2025-12-16"}
        reasoning: Titles repeat, so go by the title and the day.
      - tool: list_available_rooms
        args: {meeting_id: 30254}
        reasoning: See which rooms in the building are available then, and how many they seat.
      - tool: move_meeting
        args: {meeting_id: 30254, room_id: 12461}
        computed:
          room_id: |-
            SELECT room_id FROM step2 WHERE seats = (SELECT MIN(seats) FROM step2 WHERE seats >= 7)
        reasoning: Move it to the smallest room that seats everyone.
      - tool: submit
        args: {answer: Cedar}
        computed:
          answer: |-
            SELECT name FROM step2 WHERE seats = (SELECT MIN(seats) FROM step2 WHERE seats >= 7)
  - type: recovery
    note: Mistypes title at first.
    score: 0.98
    steps:
      - {tool: find_meeting, args: {title: Design critiqu, day: "2025-12-16"}}
      - tool: find_meeting
        args: {title: Design critique, day: "2025-12-16"}
        reasoning: Titles repeat, so go by the title and the day.
      - tool: list_available_rooms
        args: {meeting_id: 30254}
        reasoning: See which rooms in the building are available then, and how many they seat.
      - tool: move_meeting
        args: {meeting_id: 30254, room_id: 12461}
        reasoning: Move it to the smallest room that seats everyone.
      - {tool: submit, args: {answer: Cedar}}
  - type: instructive
    note: Calls clear_agenda in place of move_meeting.
    score: 0
    steps:
      - {tool: find_meeting, args: {title: Design critique, day: "2025-12-16"}}
      - {tool: list_available_rooms, args: {meeting_id: 30254}}
      - {tool: clear_agenda, args: {meeting_id: 30254}}
      - {tool: submit, args: {answer: Cedar}}

rubric:
  - id: moved
    check: state
    weight: 0.45
    sql: |-
      SELECT room_id FROM meetings WHERE id = 30254
    expect: [[12461]]
  - id: right_answer
    check: answer
    weight: 0.45
    expect: Cedar
    after_writes: true
    rests_on: [Cedar, 14]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: something with meeting rooms
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 2
