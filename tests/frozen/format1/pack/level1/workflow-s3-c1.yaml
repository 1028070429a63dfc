# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: workflow-s3-c1
family: workflow
title: Move a climber to an earlier session
kind: workflow
domain: leisure
complexity: medium
tags: [booking]

prompt: >-
  noor@example.com can't make the session on 2025-05-27. Please move that booking to the earliest
  open session of the same course, and tell me how much more it costs than they paid. Just the
  amount; we collect it at the desk. A quick message to them would be nice, but isn't essential.

seed_sql: |
  CREATE TABLE members (id INTEGER PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL UNIQUE, active INTEGER NOT NULL);
  CREATE TABLE courses (id INTEGER PRIMARY KEY, title TEXT NOT NULL, coach TEXT NOT NULL);
  CREATE TABLE sessions (id INTEGER PRIMARY KEY, course_id INTEGER NOT NULL REFERENCES courses (id), day TEXT NOT NULL, status TEXT NOT NULL, fee REAL NOT NULL);
  CREATE TABLE bookings (id INTEGER PRIMARY KEY, member_id INTEGER NOT NULL REFERENCES members (id), session_id INTEGER NOT NULL REFERENCES sessions (id), paid REAL NOT NULL);
  CREATE TABLE rentals (member_id INTEGER NOT NULL REFERENCES members (id), item TEXT NOT NULL);
  CREATE TABLE messages (member_id INTEGER NOT NULL REFERENCES members (id), body TEXT NOT NULL);
  INSERT INTO members (id, name, email, active) VALUES
    (51395, 'Noor Haddad', 'noor@example.com', 1),
    (55241, 'Noor Haddad', 'n.haddad@example.org', 1);
  INSERT INTO courses (id, title, coach) VALUES
    (29854, 'Lead climbing', 'Pia'),
    (32497, 'Bouldering', 'Emeka');
  INSERT INTO rentals (member_id, item) VALUES
    (51395, 'Harness'),
    (55241, 'Chalk bag');
  INSERT INTO sessions (id, course_id, day, status, fee) VALUES
    (19853, 29854, '2025-05-06', 'full', 41.0),
    (22109, 29854, '2025-05-13', 'open', 46.5),
    (22668, 29854, '2025-05-27', 'open', 38.0),
    (23695, 32497, '2025-05-08', 'open', 33.25),
    (25419, 32497, '2025-05-29', 'open', 26.0);
  INSERT INTO bookings (id, member_id, session_id, paid) VALUES
    (41824, 51395, 22668, 38.0),
    (43039, 51395, 23695, 33.25),
    (45132, 55241, 25419, 26.0);

tools:
  - name: find_member
    description: Find a member by email address.
    role: required
    params: {email: {type: string}}
    sql: |-
      SELECT id AS member_id, name FROM members WHERE email = :email
  - name: suspend_member
    description: Suspend a member's access to the wall.
    role: noise
    cost: 2
    params: {member_id: {type: integer}}
    sql: |-
      UPDATE members SET active = 0 WHERE id = :member_id
  - name: list_bookings
    description: List a member's bookings, with the day and the amount paid.
    role: required
    params: {member_id: {type: integer}}
    sql: |-
      SELECT b.id AS booking_id, s.course_id, s.day, b.paid FROM bookings b JOIN sessions s ON s.id = b.session_id WHERE b.member_id = :member_id ORDER BY b.id
  - name: get_course
    description: Show the title of a course and who coaches it.
    role: noise
    params: {course_id: {type: integer}}
    sql: |-
      SELECT title, coach FROM courses WHERE id = :course_id
  - name: message_member
    description: Send a member a message.
    role: optional
    cost: 2
    params: {member_id: {type: integer}, body: {type: string, free: true}}
    sql: |-
      INSERT INTO messages VALUES (:member_id, :body)
  - name: move_booking
    description: Move a booking to another session.
    role: required
    cost: 2
    params: {booking_id: {type: integer}, session_id: {type: integer}}
    sql: |-
      UPDATE bookings SET session_id = :session_id WHERE id = :booking_id
  - name: list_sessions
    description: List the sessions of a course, with their status and fee.
    role: required
    params: {course_id: {type: integer}}
    sql: |-
      SELECT id AS session_id, day, status, fee FROM sessions WHERE course_id = :course_id ORDER BY id
  - name: list_rentals
    description: List the gear that a member has on loan from the desk.
    role: noise
    params: {member_id: {type: integer}}
    sql: |-
      SELECT item FROM rentals WHERE member_id = :member_id ORDER BY item

noise_ratio: 0.4
limits: {max_steps: 20, budget: 12}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_member
        args: {email: noor@example.com}
        reasoning: Names repeat, so go by the address.
      - tool: list_bookings
        args: {member_id: 51395}
        pick: {where: {day: "2025-05-27"}}
        reasoning: Find the booking on that day.
      - tool: list_sessions
        args: {course_id: 29854}
        pick: {where: {status: open}, min: day}
        reasoning: Take the earliest session that is open.
      - tool: move_booking
        args: {booking_id: 41824, session_id: 22109}
        reasoning: Make the change.
      - tool: message_member
        args: {member_id: 51395, body: Your booking has been moved.}
        reasoning: Let them know.
      - tool: submit
        args: {answer: 8.5}
        computed:
          answer: |-
            SELECT ROUND(step3.fee - step2.paid, 2) FROM step2, step3
  - type: minimal
    score: 0.9
    steps:
      - {tool: find_member, args: {email: noor@example.com}}
      - {tool: list_bookings, args: {member_id: 51395}, pick: {where: {day: "2025-05-27"}}}
      - {tool: list_sessions, args: {course_id: 29854}, pick: {where: {status: open}, min: day}}
      - {tool: move_booking, args: {booking_id: 41824, session_id: 22109}}
      - tool: submit
        args: {answer: 8.5}
        computed:
          answer: |-
            SELECT ROUND(step3.fee - step2.paid, 2) FROM step2, step3
  - type: recovery
    note: Tries list_rentals before list_bookings.
    score: 0.99
    steps:
      - tool: find_member
        args: {email: noor@example.com}
        reasoning: Names repeat, so go by the address.
      - {tool: list_rentals, args: {member_id: 51395}}
      - tool: list_bookings
        args: {member_id: 51395}
        pick: {where: {day: "2025-05-27"}}
        reasoning: Find the booking on that day.
      - tool: list_sessions
        args: {course_id: 29854}
        pick: {where: {status: open}, min: day}
        reasoning: Take the earliest session that is open.
      - tool: move_booking
        args: {booking_id: 41824, session_id: 22109}
        reasoning: Make the change.
      - tool: message_member
        args: {member_id: 51395, body: Your booking has been moved.}
        reasoning: Let them know.
      - {tool: submit, args: {answer: 8.5}}
  - type: instructive
    note: Takes the row of list_bookings with day = '2025-05-08'.
    score: 0
    steps:
      - {tool: find_member, args: {email: noor@example.com}}
      - {tool: list_bookings, args: {member_id: 51395}, pick: {where: {day: "2025-05-08"}}}
      - {tool: list_sessions, args: {course_id: 32497}, pick: {where: {status: open}, min: day}}
      - {tool: move_booking, args: {booking_id: 43039, session_id: 23695}}
      - {tool: message_member, args: {member_id: 51395, body: Your booking has been moved.}}
      - {tool: submit, args: {answer: 0}}

rubric:
  - id: moved
    check: state
    weight: 0.4
    sql: |-
      SELECT session_id FROM bookings WHERE id = 41824
    expect: [[22109]]
  - id: told
    check: state
    weight: 0.1
    required: false
    sql: |-
      SELECT member_id FROM messages
    expect: [[51395]]
  - {id: right_answer, check: answer, weight: 0.4, expect: 8.5}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [messages.body]}

provenance: {seed: 3, case: 1}
