# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: next-exam-room-d4d83b-s0-c2
family: next-exam-room-d4d83b
title: Find the room of a student's next exam
kind: workflow
domain: education
complexity: easy
tags: [exams, lookup]

prompt: >-
  A student, t.grimaldi@example.edu, is asking which room their next exam is in. Could you check? I
  mean the earliest one after today, 2025-06-23, for which their registration is confirmed. Just the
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
    (16823, 'Giulia Lindgren', 'giulia.lindgren@example.edu', 1),
    (18099, 'Thea Grimaldi', 'thea.grimaldi@example.edu', 1),
    (20116, 'Pablo Fitzroy', 'pablo.fitzroy@example.edu', 1),
    (21364, 'Lucia Bergstrom', 'lucia.bergstrom@example.edu', 1),
    (22214, 'Thea Grimaldi', 't.grimaldi@example.edu', 1);
  INSERT INTO exams (id, subject, exam_date, room_code) VALUES
    (69508, 'Statistics', '2025-07-01', 'MOR-5B'),
    (69848, 'Organic Chemistry', '2025-06-24', 'KEL-2F'),
    (70472, 'Microeconomics', '2025-06-26', 'BRN-4A'),
    (71660, 'Academic Writing', '2025-07-08', 'LAN-2G'),
    (72486, 'Calculus', '2025-06-16', 'HAL-1C'),
    (73235, 'Modern History', '2025-06-27', 'WYC-3D'),
    (73973, 'Social Psychology', '2025-06-19', 'PEM-3H'),
    (74243, 'Data Structures', '2025-07-03', 'TAV-6E');
  INSERT INTO staff (id, name, email, department) VALUES
    (88345, 'Oskar Olsen', 'oskar.olsen@example.edu', 'Humanities'),
    (89460, 'Olga Bondarenko', 'olga.bondarenko@example.edu', 'Chemistry'),
    (90535, 'Anders Chaudhry', 'anders.chaudhry@example.edu', 'Economics');
  INSERT INTO campus_events (id, title, event_date) VALUES
    (27555, 'Summer concert', '2025-07-25'),
    (29371, 'Careers fair', '2025-07-16');
  INSERT INTO shuttles (id, destination, departs) VALUES
    (78116, 'Sports Park', '12:40'),
    (79447, 'Central Station', '08:15'),
    (81924, 'Riverside Halls', '17:25');
  INSERT INTO clubs (name, meeting_day) VALUES
    ('Debating Union', 'Thursday'),
    ('Rowing Club', 'Saturday'),
    ('Chess Society', 'Tuesday');
  INSERT INTO library_loans (id, student_id, title, due_date) VALUES
    (53068, 21364, 'Trees and Graphs', '2025-07-18'),
    (54363, 22214, 'Markets and Prices', '2025-07-14'),
    (55670, 18099, 'Reaction Mechanisms', '2025-07-11'),
    (56566, 16823, 'Europe After the War', '2025-07-15'),
    (57046, 20116, 'Practical Regression', '2025-07-17');
  INSERT INTO registrations (id, student_id, exam_id, status) VALUES
    (45706, 21364, 69508, 'withdrawn'),
    (46083, 16823, 70472, 'waitlisted'),
    (46467, 21364, 69848, 'waitlisted'),
    (46730, 18099, 69848, 'confirmed'),
    (47043, 22214, 70472, 'confirmed'),
    (47314, 20116, 74243, 'confirmed'),
    (47536, 21364, 72486, 'confirmed'),
    (47866, 21364, 71660, 'confirmed'),
    (48139, 16823, 73235, 'confirmed'),
    (48415, 16823, 72486, 'confirmed'),
    (48788, 16823, 74243, 'confirmed'),
    (48997, 20116, 73973, 'confirmed'),
    (49432, 18099, 71660, 'confirmed'),
    (49560, 22214, 69508, 'confirmed'),
    (49919, 20116, 69508, 'confirmed'),
    (50324, 22214, 69848, 'withdrawn'),
    (50404, 20116, 73235, 'withdrawn'),
    (50747, 22214, 73973, 'confirmed'),
    (51119, 18099, 72486, 'confirmed'),
    (51337, 21364, 74243, 'confirmed');
  INSERT INTO exam_aids (id, exam_id, item) VALUES
    (61331, 70472, 'Basic calculator'),
    (61870, 69848, 'Molecular model kit'),
    (64141, 73235, 'Bilingual dictionary'),
    (64485, 69508, 'Formula sheet'),
    (65560, 74243, 'One page of handwritten notes');
  INSERT INTO invigilators (id, exam_id, name) VALUES
    (38079, 74243, 'Goran Pemberton'),
    (39102, 70472, 'Anders Chaudhry'),
    (40248, 69848, 'Olga Bondarenko'),
    (41367, 69508, 'Alvaro Fontaine'),
    (43145, 73235, 'Oskar Olsen');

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
        args: {email: t.grimaldi@example.edu}
        reasoning: Names repeat, so go by the address.
      - tool: list_exam_registrations
        args: {student_id: 22214}
        reasoning: See the dates and statuses of the student's exams.
      - tool: get_exam
        args: {exam_id: 70472}
        computed:
          exam_id: |-
            SELECT exam_id FROM step2 WHERE status = 'confirmed' AND exam_date = (SELECT MIN(exam_date) FROM step2 WHERE status = 'confirmed' AND exam_date > '2025-06-23')
        reasoning: Get the room of the earliest confirmed exam after today.
      - {tool: submit, args: {answer: BRN-4A}}
  - type: recovery
    note: Tries list_exam_invigilators before get_exam.
    score: 0.97
    steps:
      - tool: find_student
        args: {email: t.grimaldi@example.edu}
        reasoning: Names repeat, so go by the address.
      - tool: list_exam_registrations
        args: {student_id: 22214}
        reasoning: See the dates and statuses of the student's exams.
      - {tool: list_exam_invigilators, args: {exam_id: 70472}}
      - tool: get_exam
        args: {exam_id: 70472}
        reasoning: Get the room of the earliest confirmed exam after today.
      - {tool: submit, args: {answer: BRN-4A}}
  - type: instructive
    note: Reports a subject from get_exam.
    score: 0
    steps:
      - {tool: find_student, args: {email: t.grimaldi@example.edu}}
      - {tool: list_exam_registrations, args: {student_id: 22214}}
      - {tool: get_exam, args: {exam_id: 70472}}
      - {tool: submit, args: {answer: Microeconomics}}

rubric:
  - {id: right_answer, check: answer, weight: 0.9, expect: BRN-4A, rests_on: [BRN-4A]}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: which room is a student's next exam in
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 2
