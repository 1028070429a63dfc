# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: next-exam-room-d4d83b-s0-c1
family: next-exam-room-d4d83b
title: Find the room of a student's next exam
kind: workflow
domain: education
complexity: easy
tags: [exams, lookup]

prompt: >-
  A student, anika.ribeiro@example.edu, is asking which room their next exam is in. Could you check?
  I mean the earliest one after today, 2027-03-15, for which their registration is confirmed. Just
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
    (70449, 'Anika Ribeiro', 'anika.ribeiro@example.edu', 1),
    (71183, 'Hamid Ivanov', 'hamid.ivanov@example.edu', 1),
    (72557, 'Bruno Pillai', 'bruno.pillai@example.edu', 1),
    (73507, 'Anika Ribeiro', 'a.ribeiro@example.edu', 1),
    (75156, 'Yara Bianchi', 'yara.bianchi@example.edu', 1);
  INSERT INTO exams (id, subject, exam_date, room_code) VALUES
    (78914, 'Microeconomics', '2027-03-18', 'BRN-4A'),
    (79507, 'Academic Writing', '2027-03-30', 'LAN-2G'),
    (79921, 'Calculus', '2027-03-08', 'HAL-1C'),
    (80535, 'Modern History', '2027-03-19', 'WYC-3D'),
    (81417, 'Organic Chemistry', '2027-03-16', 'KEL-2F'),
    (82264, 'Data Structures', '2027-03-25', 'TAV-6E'),
    (83219, 'Statistics', '2027-03-23', 'MOR-5B'),
    (83547, 'Social Psychology', '2027-03-11', 'PEM-3H');
  INSERT INTO staff (id, name, email, department) VALUES
    (23635, 'Imani Nowak', 'imani.nowak@example.edu', 'Chemistry'),
    (25495, 'Farah Osei', 'farah.osei@example.edu', 'Humanities'),
    (27734, 'Conrad Espinoza', 'conrad.espinoza@example.edu', 'Economics');
  INSERT INTO campus_events (id, title, event_date) VALUES
    (58154, 'Summer concert', '2027-04-16'),
    (61194, 'Careers fair', '2027-04-07');
  INSERT INTO shuttles (id, destination, departs) VALUES
    (12695, 'Sports Park', '12:40'),
    (15029, 'Riverside Halls', '17:25'),
    (18354, 'Central Station', '08:15');
  INSERT INTO clubs (name, meeting_day) VALUES
    ('Chess Society', 'Tuesday'),
    ('Rowing Club', 'Saturday'),
    ('Debating Union', 'Thursday');
  INSERT INTO library_loans (id, student_id, title, due_date) VALUES
    (42140, 73507, 'Markets and Prices', '2027-04-05'),
    (42550, 72557, 'Practical Regression', '2027-04-08'),
    (44293, 75156, 'Europe After the War', '2027-04-06'),
    (45150, 70449, 'Reaction Mechanisms', '2027-04-02'),
    (46979, 71183, 'Trees and Graphs', '2027-04-09');
  INSERT INTO registrations (id, student_id, exam_id, status) VALUES
    (86046, 73507, 78914, 'confirmed'),
    (86203, 72557, 83547, 'confirmed'),
    (86669, 72557, 80535, 'withdrawn'),
    (86933, 75156, 82264, 'confirmed'),
    (87047, 71183, 81417, 'waitlisted'),
    (87459, 70449, 79507, 'confirmed'),
    (87792, 70449, 81417, 'confirmed'),
    (88085, 70449, 79921, 'confirmed'),
    (88319, 72557, 82264, 'confirmed'),
    (88509, 75156, 79921, 'confirmed'),
    (88821, 71183, 79507, 'confirmed'),
    (89293, 73507, 81417, 'withdrawn'),
    (89383, 71183, 79921, 'confirmed'),
    (89876, 71183, 82264, 'confirmed'),
    (90061, 75156, 80535, 'confirmed'),
    (90385, 73507, 83219, 'confirmed'),
    (90722, 73507, 83547, 'confirmed'),
    (91073, 71183, 83219, 'withdrawn'),
    (91355, 75156, 78914, 'waitlisted'),
    (91492, 72557, 83219, 'confirmed');
  INSERT INTO exam_aids (id, exam_id, item) VALUES
    (50057, 80535, 'Bilingual dictionary'),
    (51735, 78914, 'Basic calculator'),
    (52113, 83219, 'Formula sheet'),
    (53130, 81417, 'Molecular model kit'),
    (55458, 82264, 'One page of handwritten notes');
  INSERT INTO invigilators (id, exam_id, name) VALUES
    (33750, 82264, 'Rania Fitzroy'),
    (34944, 80535, 'Farah Osei'),
    (35146, 83219, 'Vera Rosales'),
    (36429, 78914, 'Conrad Espinoza'),
    (38204, 81417, 'Imani Nowak');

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
        args: {email: anika.ribeiro@example.edu}
        reasoning: Names repeat, so go by the address.
      - tool: list_exam_registrations
        args: {student_id: 70449}
        reasoning: See the dates and statuses of the student's exams.
      - tool: get_exam
        args: {exam_id: 81417}
        computed:
          exam_id: |-
            SELECT exam_id FROM step2 WHERE status = 'confirmed' AND exam_date = (SELECT MIN(exam_date) FROM step2 WHERE status = 'confirmed' AND exam_date > '2027-03-15')
        reasoning: Get the room of the earliest confirmed exam after today.
      - {tool: submit, args: {answer: KEL-2F}}
  - type: recovery
    note: Tries list_exam_invigilators before get_exam.
    score: 0.97
    steps:
      - tool: find_student
        args: {email: anika.ribeiro@example.edu}
        reasoning: Names repeat, so go by the address.
      - tool: list_exam_registrations
        args: {student_id: 70449}
        reasoning: See the dates and statuses of the student's exams.
      - {tool: list_exam_invigilators, args: {exam_id: 81417}}
      - tool: get_exam
        args: {exam_id: 81417}
        reasoning: Get the room of the earliest confirmed exam after today.
      - {tool: submit, args: {answer: KEL-2F}}
  - type: instructive
    note: Reports a subject from get_exam.
    score: 0
    steps:
      - {tool: find_student, args: {email: anika.ribeiro@example.edu}}
      - {tool: list_exam_registrations, args: {student_id: 70449}}
      - {tool: get_exam, args: {exam_id: 81417}}
      - {tool: submit, args: {answer: Organic Chemistry}}

rubric:
  - {id: right_answer, check: answer, weight: 0.9, expect: KEL-2F, rests_on: [KEL-2F]}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: which room is a student's next exam in
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 1
