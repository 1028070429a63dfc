# yaml-language-server: $schema=.workflow-blueprint.schema.json
type: blueprint
format: 2
kind: workflow
family: next-exam-room-d4d83b
complexity: easy

provenance:
  scenario: which room is a student's next exam in
  model: model-written
  prompt_version: d9ab5d73

name: next-exam-room
title: Find the room of a student's next exam
domain: education
tags: [exams, lookup]

seed_sql: |-
  CREATE TABLE students (id INTEGER PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL UNIQUE, active INTEGER NOT NULL);
  CREATE TABLE exams (id INTEGER PRIMARY KEY, subject TEXT NOT NULL, exam_date TEXT NOT NULL, room_code TEXT NOT NULL);
  CREATE TABLE registrations (id INTEGER PRIMARY KEY, student_id INTEGER NOT NULL REFERENCES students (id), exam_id INTEGER NOT NULL REFERENCES exams (id), status TEXT NOT NULL);
  CREATE TABLE library_loans (id INTEGER PRIMARY KEY, student_id INTEGER NOT NULL REFERENCES students (id), title TEXT NOT NULL, due_date TEXT NOT NULL);
  CREATE TABLE exam_aids (id INTEGER PRIMARY KEY, exam_id INTEGER NOT NULL REFERENCES exams (id), item TEXT NOT NULL);
  CREATE TABLE invigilators (id INTEGER PRIMARY KEY, exam_id INTEGER NOT NULL REFERENCES exams (id), name TEXT NOT NULL);
  CREATE TABLE staff (id INTEGER PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL UNIQUE, department TEXT NOT NULL);
  CREATE TABLE campus_events (id INTEGER PRIMARY KEY, title TEXT NOT NULL, event_date TEXT NOT NULL);
  CREATE TABLE shuttles (id INTEGER PRIMARY KEY, destination TEXT NOT NULL, departs TEXT NOT NULL);
  CREATE TABLE clubs (name TEXT NOT NULL, meeting_day TEXT NOT NULL);
  INSERT INTO students VALUES (101, 'Amara Okafor', 'amara.okafor@example.edu', 1), (102, 'Amara Okafor', 'a.okafor@example.edu', 1), (103, 'Jonas Lindqvist', 'jonas.lindqvist@example.edu', 1), (104, 'Mei Tanaka', 'mei.tanaka@example.edu', 1), (105, 'Rafael Duarte', 'rafael.duarte@example.edu', 1);
  INSERT INTO exams VALUES (201, 'Calculus', '2026-05-11', 'HAL-1C'), (202, 'Organic Chemistry', '2026-05-19', 'KEL-2F'), (203, 'Microeconomics', '2026-05-21', 'BRN-4A'), (204, 'Modern History', '2026-05-22', 'WYC-3D'), (205, 'Statistics', '2026-05-26', 'MOR-5B'), (206, 'Data Structures', '2026-05-28', 'TAV-6E'), (207, 'Academic Writing', '2026-06-02', 'LAN-2G'), (208, 'Social Psychology', '2026-05-14', 'PEM-3H');
  INSERT INTO registrations VALUES (301, 101, 201, 'confirmed'), (302, 101, 207, 'confirmed'), (303, 101, 202, 'confirmed'), (304, 102, 202, 'withdrawn'), (305, 102, 205, 'confirmed'), (306, 102, 203, 'confirmed'), (307, 102, 208, 'confirmed'), (308, 103, 201, 'confirmed'), (309, 103, 203, 'waitlisted'), (310, 103, 204, 'confirmed'), (311, 103, 206, 'confirmed'), (312, 104, 206, 'confirmed'), (313, 104, 208, 'confirmed'), (314, 104, 204, 'withdrawn'), (315, 104, 205, 'confirmed'), (316, 105, 207, 'confirmed'), (317, 105, 202, 'waitlisted'), (318, 105, 206, 'confirmed'), (319, 105, 205, 'withdrawn'), (320, 105, 201, 'confirmed');
  INSERT INTO library_loans VALUES (401, 101, 'Reaction Mechanisms', '2026-06-05'), (402, 102, 'Markets and Prices', '2026-06-08'), (403, 103, 'Europe After the War', '2026-06-09'), (404, 104, 'Practical Regression', '2026-06-11'), (405, 105, 'Trees and Graphs', '2026-06-12');
  INSERT INTO exam_aids VALUES (501, 202, 'Molecular model kit'), (502, 203, 'Basic calculator'), (503, 204, 'Bilingual dictionary'), (504, 205, 'Formula sheet'), (505, 206, 'One page of handwritten notes');
  INSERT INTO invigilators VALUES (601, 202, 'Helen Marsh'), (602, 203, 'Tariq Aziz'), (603, 204, 'Ingrid Vos'), (604, 205, 'Paolo Ricci'), (605, 206, 'Grace Mensah');
  INSERT INTO staff VALUES (701, 'Helen Marsh', 'helen.marsh@example.edu', 'Chemistry'), (702, 'Tariq Aziz', 'tariq.aziz@example.edu', 'Economics'), (703, 'Ingrid Vos', 'ingrid.vos@example.edu', 'Humanities');
  INSERT INTO campus_events VALUES (801, 'Careers fair', '2026-06-10'), (802, 'Summer concert', '2026-06-19');
  INSERT INTO shuttles VALUES (901, 'Central Station', '08:15'), (902, 'Sports Park', '12:40'), (903, 'Riverside Halls', '17:25');
  INSERT INTO clubs VALUES ('Chess Society', 'Tuesday'), ('Debating Union', 'Thursday'), ('Rowing Club', 'Saturday');

tools:
  - name: find_student
    description: Find a student by their email address.
    params:
      - {name: email, type: string}
    sql: |-
      SELECT id AS student_id, name FROM students WHERE email = :email
  - name: list_exam_registrations
    description: List a student's exam registrations, with date and status.
    params:
      - {name: student_id, type: integer}
    sql: |-
      SELECT r.exam_id, e.exam_date, r.status FROM registrations r JOIN exams e ON e.id = r.exam_id WHERE r.student_id = :student_id ORDER BY r.id
  - name: get_exam
    description: Show the subject of an exam and the room it is held in.
    params:
      - {name: exam_id, type: integer}
    sql: |-
      SELECT subject, room_code FROM exams WHERE id = :exam_id

distractors:
  - name: find_staff_member
    description: Find a staff member by their email address.
    params:
      - {name: email, type: string}
    sql: |-
      SELECT name, department FROM staff WHERE email = :email
  - name: list_library_loans
    description: List a student's library loans, with title and due date.
    params:
      - {name: student_id, type: integer}
    sql: |-
      SELECT title, due_date FROM library_loans WHERE student_id = :student_id ORDER BY id
  - name: list_exam_aids
    description: List the aids that candidates may bring to an exam.
    params:
      - {name: exam_id, type: integer}
    sql: |-
      SELECT item FROM exam_aids WHERE exam_id = :exam_id ORDER BY id
  - name: list_exam_invigilators
    description: List the people who are assigned to supervise an exam.
    params:
      - {name: exam_id, type: integer}
    sql: |-
      SELECT name FROM invigilators WHERE exam_id = :exam_id ORDER BY id
  - name: suspend_student
    description: Suspend a student's account by their email address.
    params:
      - {name: email, type: string}
    sql: |-
      UPDATE students SET active = 0 WHERE email = :email
  - name: withdraw_exam_registrations
    description: Withdraw a student from all the exams they registered for.
    params:
      - {name: student_id, type: integer}
    sql: |-
      UPDATE registrations SET status = 'withdrawn' WHERE student_id = :student_id
  - name: cancel_exam
    description: Cancel an exam for everyone who is registered for it.
    params:
      - {name: exam_id, type: integer}
    sql: |-
      UPDATE registrations SET status = 'cancelled' WHERE exam_id = :exam_id
  - name: list_campus_events
    description: List the events on campus, with their title and date.
    sql: |-
      SELECT title, event_date FROM campus_events ORDER BY event_date
  - name: list_shuttles
    description: List the campus shuttles, with destination and time.
    sql: |-
      SELECT destination, departs FROM shuttles ORDER BY departs
  - name: list_clubs
    description: List the student clubs and the days on which they meet.
    sql: |-
      SELECT name, meeting_day FROM clubs ORDER BY name

cases_sql: |-
  SELECT s.email, '2026-05-18' AS today, e.room_code FROM students s JOIN registrations r ON r.student_id = s.id AND r.status = 'confirmed' JOIN exams e ON e.id = r.exam_id WHERE e.exam_date = (SELECT MIN(e2.exam_date) FROM registrations r2 JOIN exams e2 ON e2.id = r2.exam_id WHERE r2.student_id = s.id AND r2.status = 'confirmed' AND e2.exam_date > '2026-05-18') ORDER BY s.id

request: >-
  A student, {email}, is asking which room their next exam is in. Could you check? I mean the
  earliest one after today, {today}, for which their registration is confirmed. Just the room code,
  please.

steps:
  - tool: find_student
    args:
      - {name: email, source: slot, value: email}
    reasoning: Names repeat, so go by the address.
  - tool: list_exam_registrations
    args:
      - {name: student_id, source: cell, value: step1.student_id}
    reasoning: See the dates and statuses of the student's exams.
  - tool: get_exam
    args:
      - name: exam_id
        source: query
        value: >-
          SELECT exam_id FROM step2 WHERE status = 'confirmed' AND exam_date = (SELECT
          MIN(exam_date) FROM step2 WHERE status = 'confirmed' AND exam_date > :today)
    reasoning: Get the room of the earliest confirmed exam after today.

answer:
  source: cell
  value: step3.room_code
  expect_sql: |-
    SELECT :room_code

vary:
  people: [students.name, invigilators.name, staff.name]
  dates: weeks
  shuffle:
    - students
    - exams
    - registrations
    - library_loans
    - exam_aids
    - invigilators
    - staff
    - campus_events
    - shuttles
    - clubs
