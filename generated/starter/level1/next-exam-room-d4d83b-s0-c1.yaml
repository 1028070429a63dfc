# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: next-exam-room-d4d83b-s0-c1
family: next-exam-room-d4d83b
title: Find the room of a student's next exam
kind: workflow
domain: education
complexity: easy
tags: [exams, lookup]

prompt: >-
  A student, amara.okafor@example.edu, is asking which room their next exam is in. Could you check?
  I mean the earliest one after today, 2026-05-18, for which their registration is confirmed. Just
  the room code, please.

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
    (69578, 'Amara Okafor', 'amara.okafor@example.edu', 1),
    (70744, 'Amara Okafor', 'a.okafor@example.edu', 1),
    (72095, 'Jonas Lindqvist', 'jonas.lindqvist@example.edu', 1),
    (73991, 'Mei Tanaka', 'mei.tanaka@example.edu', 1),
    (74422, 'Rafael Duarte', 'rafael.duarte@example.edu', 1);
  INSERT INTO exams (id, subject, exam_date, room_code) VALUES
    (78101, 'Calculus', '2026-05-11', 'HAL-1C'),
    (78697, 'Organic Chemistry', '2026-05-19', 'KEL-2F'),
    (79512, 'Microeconomics', '2026-05-21', 'BRN-4A'),
    (80424, 'Modern History', '2026-05-22', 'WYC-3D'),
    (80717, 'Statistics', '2026-05-26', 'MOR-5B'),
    (81927, 'Data Structures', '2026-05-28', 'TAV-6E'),
    (82365, 'Academic Writing', '2026-06-02', 'LAN-2G'),
    (83687, 'Social Psychology', '2026-05-14', 'PEM-3H');
  INSERT INTO staff (id, name, email, department) VALUES
    (45859, 'Helen Marsh', 'helen.marsh@example.edu', 'Chemistry'),
    (46862, 'Tariq Aziz', 'tariq.aziz@example.edu', 'Economics'),
    (48872, 'Ingrid Vos', 'ingrid.vos@example.edu', 'Humanities');
  INSERT INTO campus_events (id, title, event_date) VALUES
    (87493, 'Careers fair', '2026-06-10'),
    (90647, 'Summer concert', '2026-06-19');
  INSERT INTO shuttles (id, destination, departs) VALUES
    (36232, 'Central Station', '08:15'),
    (36479, 'Sports Park', '12:40'),
    (39280, 'Riverside Halls', '17:25');
  INSERT INTO clubs (name, meeting_day) VALUES
    ('Chess Society', 'Tuesday'),
    ('Debating Union', 'Thursday'),
    ('Rowing Club', 'Saturday');
  INSERT INTO library_loans (id, student_id, title, due_date) VALUES
    (61509, 69578, 'Reaction Mechanisms', '2026-06-05'),
    (62591, 70744, 'Markets and Prices', '2026-06-08'),
    (63363, 72095, 'Europe After the War', '2026-06-09'),
    (64593, 73991, 'Practical Regression', '2026-06-11'),
    (65846, 74422, 'Trees and Graphs', '2026-06-12');
  INSERT INTO registrations (id, student_id, exam_id, status) VALUES
    (54533, 69578, 78101, 'confirmed'),
    (54785, 69578, 82365, 'confirmed'),
    (55037, 69578, 78697, 'confirmed'),
    (55398, 70744, 78697, 'withdrawn'),
    (55697, 70744, 80717, 'confirmed'),
    (55893, 70744, 79512, 'confirmed'),
    (56257, 70744, 83687, 'confirmed'),
    (56638, 72095, 78101, 'confirmed'),
    (56807, 72095, 79512, 'waitlisted'),
    (57153, 72095, 80424, 'confirmed'),
    (57372, 72095, 81927, 'confirmed'),
    (57840, 73991, 81927, 'confirmed'),
    (58194, 73991, 83687, 'confirmed'),
    (58300, 73991, 80424, 'withdrawn'),
    (58773, 73991, 80717, 'confirmed'),
    (59022, 74422, 82365, 'confirmed'),
    (59200, 74422, 78697, 'waitlisted'),
    (59441, 74422, 81927, 'confirmed'),
    (59838, 74422, 80717, 'withdrawn'),
    (60236, 74422, 78101, 'confirmed');
  INSERT INTO exam_aids (id, exam_id, item) VALUES
    (25921, 78697, 'Molecular model kit'),
    (28242, 79512, 'Basic calculator'),
    (28559, 80424, 'Bilingual dictionary'),
    (30349, 80717, 'Formula sheet'),
    (31799, 81927, 'One page of handwritten notes');
  INSERT INTO invigilators (id, exam_id, name) VALUES
    (18057, 78697, 'Helen Marsh'),
    (19729, 79512, 'Tariq Aziz'),
    (19934, 80424, 'Ingrid Vos'),
    (21567, 80717, 'Paolo Ricci'),
    (22458, 81927, 'Grace Mensah');

tools:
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
  - name: get_exam
    description: Show the subject of an exam and the room it is held in.
    role: required
    params: {exam_id: {type: integer}}
    sql: |-
      SELECT subject, room_code FROM exams WHERE id = :exam_id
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
        args: {email: amara.okafor@example.edu}
        reasoning: Names repeat, so go by the address.
      - tool: list_exam_registrations
        args: {student_id: 69578}
        reasoning: See the dates and statuses of the student's exams.
      - tool: get_exam
        args: {exam_id: 78697}
        computed:
          exam_id: |-
            SELECT exam_id FROM step2 WHERE status = 'confirmed' AND exam_date = (SELECT MIN(exam_date) FROM step2 WHERE status = 'confirmed' AND exam_date > '2026-05-18')
        reasoning: Get the room of the earliest confirmed exam after today.
      - {tool: submit, args: {answer: KEL-2F}}
  - type: recovery
    note: Tries list_exam_invigilators before get_exam.
    score: 0.97
    steps:
      - tool: find_student
        args: {email: amara.okafor@example.edu}
        reasoning: Names repeat, so go by the address.
      - tool: list_exam_registrations
        args: {student_id: 69578}
        reasoning: See the dates and statuses of the student's exams.
      - {tool: list_exam_invigilators, args: {exam_id: 78697}}
      - tool: get_exam
        args: {exam_id: 78697}
        reasoning: Get the room of the earliest confirmed exam after today.
      - {tool: submit, args: {answer: KEL-2F}}
  - type: instructive
    note: Reports a subject from get_exam.
    score: 0
    steps:
      - {tool: find_student, args: {email: amara.okafor@example.edu}}
      - {tool: list_exam_registrations, args: {student_id: 69578}}
      - {tool: get_exam, args: {exam_id: 78697}}
      - {tool: submit, args: {answer: Organic Chemistry}}

rubric:
  - {id: right_answer, check: answer, weight: 0.9, expect: KEL-2F}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: which room is a student's next exam in
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 1
