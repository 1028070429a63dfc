# yaml-language-server: $schema=.workflow-blueprint.schema.json
type: blueprint
format: 1
kind: workflow
family: workflow
complexity: medium
name: move-climbing-session
title: Move a climber to an earlier session
domain: leisure
tags: [booking]

seed_sql: |-
  CREATE TABLE members (id INTEGER PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL UNIQUE, active INTEGER NOT NULL);
  CREATE TABLE courses (id INTEGER PRIMARY KEY, title TEXT NOT NULL, coach TEXT NOT NULL);
  CREATE TABLE sessions (id INTEGER PRIMARY KEY, course_id INTEGER NOT NULL REFERENCES courses (id), day TEXT NOT NULL, status TEXT NOT NULL, fee REAL NOT NULL);
  CREATE TABLE bookings (id INTEGER PRIMARY KEY, member_id INTEGER NOT NULL REFERENCES members (id), session_id INTEGER NOT NULL REFERENCES sessions (id), paid REAL NOT NULL);
  CREATE TABLE rentals (member_id INTEGER NOT NULL REFERENCES members (id), item TEXT NOT NULL);
  CREATE TABLE messages (member_id INTEGER NOT NULL REFERENCES members (id), body TEXT NOT NULL);
  INSERT INTO members VALUES (101, 'Noor Haddad', 'noor@example.com', 1), (102, 'Noor Haddad', 'n.haddad@example.org', 1);
  INSERT INTO courses VALUES (201, 'Lead climbing', 'Pia'), (202, 'Bouldering', 'Emeka');
  INSERT INTO sessions VALUES (301, 201, '2025-05-06', 'full', 41), (302, 201, '2025-05-13', 'open', 46.5), (303, 201, '2025-05-27', 'open', 38), (304, 202, '2025-05-08', 'open', 33.25), (305, 202, '2025-05-29', 'open', 26);
  INSERT INTO bookings VALUES (401, 101, 303, 38), (402, 101, 304, 33.25), (403, 102, 305, 26);
  INSERT INTO rentals VALUES (101, 'Harness'), (102, 'Chalk bag');

tools:
  - name: find_member
    description: Find a member by email address.
    params:
      - {name: email, type: string}
    sql: |-
      SELECT id AS member_id, name FROM members WHERE email = :email
  - name: list_bookings
    description: List a member's bookings, with the day and the amount paid.
    params:
      - {name: member_id, type: integer}
    sql: |-
      SELECT b.id AS booking_id, s.course_id, s.day, b.paid FROM bookings b JOIN sessions s ON s.id = b.session_id WHERE b.member_id = :member_id ORDER BY b.id
  - name: list_sessions
    description: List the sessions of a course, with their status and fee.
    params:
      - {name: course_id, type: integer}
    sql: |-
      SELECT id AS session_id, day, status, fee FROM sessions WHERE course_id = :course_id ORDER BY id
  - name: move_booking
    description: Move a booking to another session.
    params:
      - {name: booking_id, type: integer}
      - {name: session_id, type: integer}
    sql: |-
      UPDATE bookings SET session_id = :session_id WHERE id = :booking_id
  - name: message_member
    description: Send a member a message.
    params:
      - {name: member_id, type: integer}
      - {name: body, type: string, free: true}
    sql: |-
      INSERT INTO messages VALUES (:member_id, :body)

distractors:
  - name: list_rentals
    description: List the gear that a member has on loan from the desk.
    params:
      - {name: member_id, type: integer}
    sql: |-
      SELECT item FROM rentals WHERE member_id = :member_id ORDER BY item
  - name: get_course
    description: Show the title of a course and who coaches it.
    params:
      - {name: course_id, type: integer}
    sql: |-
      SELECT title, coach FROM courses WHERE id = :course_id
  - name: suspend_member
    description: Suspend a member's access to the wall.
    params:
      - {name: member_id, type: integer}
    sql: |-
      UPDATE members SET active = 0 WHERE id = :member_id

cases_sql: |-
  SELECT m.email, m.id AS member_id, s.day, b.id AS booking_id, n.id AS new_session_id, ROUND(n.fee - b.paid, 2) AS extra FROM bookings b JOIN members m ON m.id = b.member_id JOIN sessions s ON s.id = b.session_id JOIN sessions n ON n.course_id = s.course_id AND n.day = (SELECT MIN(day) FROM sessions WHERE course_id = s.course_id AND status = 'open') WHERE n.id <> s.id ORDER BY b.id

request: >-
  {email} can't make the session on {day}. Please move that booking to the earliest open session of
  the same course, and tell me how much more it costs than they paid. Just the amount; we collect it
  at the desk. A quick message to them would be nice, but isn't essential.

steps:
  - tool: find_member
    args:
      - {name: email, source: slot, value: email}
    reasoning: Names repeat, so go by the address.
  - tool: list_bookings
    args:
      - {name: member_id, source: cell, value: step1.member_id}
    pick:
      where:
        - {name: day, source: slot, value: day}
    reasoning: Find the booking on that day.
  - tool: list_sessions
    args:
      - {name: course_id, source: cell, value: step2.course_id}
    pick:
      where:
        - {name: status, source: literal, value: open}
      min: day
    reasoning: Take the earliest session that is open.
  - tool: move_booking
    args:
      - {name: booking_id, source: cell, value: step2.booking_id}
      - {name: session_id, source: cell, value: step3.session_id}
    reasoning: Make the change.
  - tool: message_member
    args:
      - {name: member_id, source: cell, value: step1.member_id}
      - {name: body, source: literal, value: Your booking has been moved.}
    optional: true
    reasoning: Let them know.

goals:
  - id: moved
    sql: |-
      SELECT session_id FROM bookings WHERE id = :booking_id
    expect_sql: |-
      SELECT :new_session_id
  - id: told
    sql: |-
      SELECT member_id FROM messages
    expect_sql: |-
      SELECT :member_id
    optional: true

answer:
  source: query
  value: SELECT ROUND(step3.fee - step2.paid, 2) FROM step2, step3
  expect_sql: |-
    SELECT :extra
