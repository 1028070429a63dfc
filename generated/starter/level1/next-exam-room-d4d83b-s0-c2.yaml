# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: next-exam-room-d4d83b-s0-c2
family: next-exam-room-d4d83b
title: Find the room of a student's next exam
kind: workflow
domain: education
complexity: easy
tags: [exams, lookup]

prompt: >-
  A student, a.okafor@example.edu, is asking which room their next exam is in. Could you check? I
  mean the earliest one after today, 2026-05-18, for which their registration is confirmed. Just the
  room code, please.

seed_sql: |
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
  INSERT INTO students (id, name, email, active) VALUES
    (14547, 'Amara Okafor', 'amara.okafor@example.edu', 1),
    (16053, 'Amara Okafor', 'a.okafor@example.edu', 1),
    (16779, 'Jonas Lindqvist', 'jonas.lindqvist@example.edu', 1),
    (17932, 'Mei Tanaka', 'mei.tanaka@example.edu', 1),
    (19452, 'Rafael Duarte', 'rafael.duarte@example.edu', 1);
  INSERT INTO exams (id, subject, exam_date, room_code) VALUES
    (77690, 'Calculus', '2026-05-11', 'HAL-1C'),
    (78802, 'Organic Chemistry', '2026-05-19', 'KEL-2F'),
    (79730, 'Microeconomics', '2026-05-21', 'BRN-4A'),
    (80480, 'Modern History', '2026-05-22', 'WYC-3D'),
    (81328, 'Statistics', '2026-05-26', 'MOR-5B'),
    (82066, 'Data Structures', '2026-05-28', 'TAV-6E'),
    (82479, 'Academic Writing', '2026-06-02', 'LAN-2G'),
    (83508, 'Social Psychology', '2026-05-14', 'PEM-3H');
  INSERT INTO staff (id, name, email, department) VALUES
    (23314, 'Helen Marsh', 'helen.marsh@example.edu', 'Chemistry'),
    (25571, 'Tariq Aziz', 'tariq.aziz@example.edu', 'Economics'),
    (27123, 'Ingrid Vos', 'ingrid.vos@example.edu', 'Humanities');
  INSERT INTO campus_events (id, title, event_date) VALUES
    (57269, 'Careers fair', '2026-06-10'),
    (60980, 'Summer concert', '2026-06-19');
  INSERT INTO shuttles (id, destination, departs) VALUES
    (68834, 'Central Station', '08:15'),
    (70559, 'Sports Park', '12:40'),
    (73582, 'Riverside Halls', '17:25');
  INSERT INTO clubs (name, meeting_day) VALUES
    ('Chess Society', 'Tuesday'),
    ('Debating Union', 'Thursday'),
    ('Rowing Club', 'Saturday');
  INSERT INTO library_loans (id, student_id, title, due_date) VALUES
    (41545, 14547, 'Reaction Mechanisms', '2026-06-05'),
    (42110, 16053, 'Markets and Prices', '2026-06-08'),
    (43071, 16779, 'Europe After the War', '2026-06-09'),
    (45203, 17932, 'Practical Regression', '2026-06-11'),
    (45690, 19452, 'Trees and Graphs', '2026-06-12');
  INSERT INTO registrations (id, student_id, exam_id, status) VALUES
    (49312, 14547, 77690, 'confirmed'),
    (49621, 14547, 82479, 'confirmed'),
    (49787, 14547, 78802, 'confirmed'),
    (50026, 16053, 78802, 'withdrawn'),
    (50506, 16053, 81328, 'confirmed'),
    (50735, 16053, 79730, 'confirmed'),
    (50937, 16053, 83508, 'confirmed'),
    (51441, 16779, 77690, 'confirmed'),
    (51618, 16779, 79730, 'waitlisted'),
    (52028, 16779, 80480, 'confirmed'),
    (52294, 16779, 82066, 'confirmed'),
    (52509, 17932, 82066, 'confirmed'),
    (52871, 17932, 83508, 'confirmed'),
    (53070, 17932, 80480, 'withdrawn'),
    (53319, 17932, 81328, 'confirmed'),
    (53566, 19452, 82479, 'confirmed'),
    (53990, 19452, 78802, 'waitlisted'),
    (54344, 19452, 82066, 'confirmed'),
    (54707, 19452, 81328, 'withdrawn'),
    (54897, 19452, 77690, 'confirmed');
  INSERT INTO exam_aids (id, exam_id, item) VALUES
    (86173, 78802, 'Molecular model kit'),
    (87454, 79730, 'Basic calculator'),
    (87643, 80480, 'Bilingual dictionary'),
    (89747, 81328, 'Formula sheet'),
    (90960, 82066, 'One page of handwritten notes');
  INSERT INTO invigilators (id, exam_id, name) VALUES
    (32749, 78802, 'Helen Marsh'),
    (33714, 79730, 'Tariq Aziz'),
    (34846, 80480, 'Ingrid Vos'),
    (36948, 81328, 'Paolo Ricci'),
    (37662, 82066, 'Grace Mensah');

tools:
  - name: get_exam
    description: Show the subject of an exam and the room it is held in.
    role: required
    params: {exam_id: {type: integer}}
    sql: |-
      SELECT subject, room_code FROM exams WHERE id = :exam_id
  - name: find_student
    description: Find a student by their email address.
    role: required
    params: {email: {type: string}}
    sql: |-
      SELECT id AS student_id, name FROM students WHERE email = :email
  - name: list_exam_invigilators
    description: List the people who are assigned to supervise an exam.
    role: noise
    params: {exam_id: {type: integer}}
    sql: |-
      SELECT name FROM invigilators WHERE exam_id = :exam_id ORDER BY id
  - name: list_exam_registrations
    description: List a student's exam registrations, with date and status.
    role: required
    params: {student_id: {type: integer}}
    sql: |-
      SELECT r.exam_id, e.exam_date, r.status FROM registrations r JOIN exams e ON e.id = r.exam_id WHERE r.student_id = :student_id ORDER BY r.id

noise_ratio: 0.2
limits: {max_steps: 8, budget: 7}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_student
        args: {email: a.okafor@example.edu}
        reasoning: Names repeat, so go by the address.
      - tool: list_exam_registrations
        args: {student_id: 16053}
        reasoning: See the dates and statuses of the student's exams.
      - tool: get_exam
        args: {exam_id: 79730}
        computed:
          exam_id: |-
            SELECT exam_id FROM step2 WHERE status = 'confirmed' AND exam_date = (SELECT MIN(exam_date) FROM step2 WHERE status = 'confirmed' AND exam_date > '2026-05-18')
        reasoning: Get the room of the earliest confirmed exam after today.
      - {tool: submit, args: {answer: BRN-4A}}
  - type: recovery
    note: Tries list_exam_invigilators before get_exam.
    score: 0.97
    steps:
      - tool: find_student
        args: {email: a.okafor@example.edu}
        reasoning: Names repeat, so go by the address.
      - tool: list_exam_registrations
        args: {student_id: 16053}
        reasoning: See the dates and statuses of the student's exams.
      - {tool: list_exam_invigilators, args: {exam_id: 79730}}
      - tool: get_exam
        args: {exam_id: 79730}
        reasoning: Get the room of the earliest confirmed exam after today.
      - {tool: submit, args: {answer: BRN-4A}}
  - type: instructive
    note: Reports a subject from get_exam.
    score: 0
    steps:
      - {tool: find_student, args: {email: a.okafor@example.edu}}
      - {tool: list_exam_registrations, args: {student_id: 16053}}
      - {tool: get_exam, args: {exam_id: 79730}}
      - {tool: submit, args: {answer: Microeconomics}}

rubric:
  - {id: right_answer, check: answer, weight: 0.9, expect: BRN-4A}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: which room is a student's next exam in
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 2
