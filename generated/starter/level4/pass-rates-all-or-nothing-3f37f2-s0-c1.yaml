# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: pass-rates-all-or-nothing-3f37f2-s0-c1
family: pass-rates-all-or-nothing-3f37f2
title: Course pass rates all show 0 or 100 percent
kind: incident
domain: education
complexity: easy
tags: [exams, registry]

prompt: |-
  The pass_rate_by_course report says that in every course either everyone passed or nobody did. It has Organic Chemistry at 0%, but the tutor's mark sheet works out at 75%. The figures were right on 2025-05-12 and wrong by 2025-05-19. For each course with exam results, it should give the percentage of all its results to date that are passes, rounded to one decimal place. Can you find out what went wrong before the exam board meets?

  Submit the cause, one column at its root, and a corrected query that stays right as new data arrives. It must return exactly these columns: course, pass_rate_pct.

seed_sql: |
  CREATE TABLE courses (id INTEGER PRIMARY KEY, title TEXT NOT NULL UNIQUE, department TEXT NOT NULL);
  CREATE TABLE exam_results (id INTEGER PRIMARY KEY, course_id INTEGER NOT NULL REFERENCES courses (id), student_no TEXT NOT NULL, exam_date TEXT NOT NULL, passed INTEGER NOT NULL CHECK (passed IN (0, 1)), UNIQUE (course_id, student_no));
  CREATE TABLE rooms (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, building TEXT NOT NULL, seats INTEGER NOT NULL);
  CREATE TABLE room_bookings (id INTEGER PRIMARY KEY, room_id INTEGER NOT NULL REFERENCES rooms (id), day TEXT NOT NULL, purpose TEXT NOT NULL, hours REAL NOT NULL);
  CREATE TABLE library_loans (id INTEGER PRIMARY KEY, student_no TEXT NOT NULL, book_title TEXT NOT NULL, loaned_on TEXT NOT NULL, due_on TEXT NOT NULL);
  INSERT INTO courses (id, title, department) VALUES
    (1, 'Applied Statistics', 'Mathematics'),
    (2, 'Organic Chemistry', 'Science'),
    (3, 'Microeconomics', 'Business'),
    (4, 'Academic Writing', 'Humanities');
  INSERT INTO rooms (id, name, building, seats) VALUES
    (1, 'Main Hall', 'Founders Building', 180),
    (2, 'Seminar Room B', 'Founders Building', 28),
    (3, 'Lecture Theatre 2', 'Riverside Building', 95);
  INSERT INTO library_loans (id, student_no, book_title, loaned_on, due_on) VALUES
    (1, 'S2041', 'Middlemarch', '2025-05-12', '2025-06-02'),
    (2, 'S2050', 'The Periodic Table', '2025-05-12', '2025-06-02'),
    (3, 'S2057', 'The Wealth of Nations', '2025-05-14', '2025-06-04'),
    (4, 'S2045', 'The Elements of Style', '2025-05-19', '2025-06-09'),
    (5, 'S2041', 'Silent Spring', '2025-05-19', '2025-06-09');
  INSERT INTO exam_results (id, course_id, student_no, exam_date, passed) VALUES
    (101, 1, 'S2041', '2025-05-12', 1),
    (103, 1, 'S2043', '2025-05-12', 1),
    (104, 4, 'S2044', '2025-05-12', 1),
    (107, 1, 'S2047', '2025-05-19', 0),
    (109, 1, 'S2049', '2025-05-19', 0),
    (110, 2, 'S2041', '2025-05-19', 1),
    (112, 2, 'S2051', '2025-05-19', 1),
    (114, 2, 'S2053', '2025-05-19', 0),
    (115, 2, 'S2054', '2025-05-19', 1),
    (116, 4, 'S2055', '2025-05-19', 1),
    (117, 4, 'S2056', '2025-05-19', 1),
    (118, 3, 'S2042', '2025-05-20', 1),
    (119, 3, 'S2044', '2025-05-20', 0),
    (120, 3, 'S2047', '2025-05-20', 0),
    (122, 3, 'S2058', '2025-05-20', 0),
    (123, 3, 'S2059', '2025-05-20', 1),
    (124, 3, 'S2060', '2025-05-20', 0);
  INSERT INTO room_bookings (id, room_id, day, purpose, hours) VALUES
    (1, 2, '2025-05-12', 'Staff meeting', 1.5),
    (2, 3, '2025-05-12', 'Guest lecture', 2.0),
    (3, 1, '2025-05-15', 'Careers fair', 6.0),
    (4, 2, '2025-05-19', 'Debating society', 2.5),
    (5, 1, '2025-05-19', 'Choir rehearsal', 2.0);
  CREATE TABLE report_definitions (name TEXT PRIMARY KEY, definition TEXT NOT NULL);
  INSERT INTO report_definitions (name, definition) VALUES
    ('pass_rate_by_course', 'SELECT c.title AS course, ROUND(SUM(r.passed) / COUNT(*) * 100.0, 1) AS pass_rate_pct FROM exam_results r JOIN courses c ON c.id = r.course_id GROUP BY c.title');
  CREATE TABLE change_log (at TEXT NOT NULL, source TEXT NOT NULL, message TEXT NOT NULL);
  INSERT INTO change_log (at, source, message) VALUES
    ('2025-05-07 10:15', 'stg_rooms', 'Updated the seating plans after the Riverside refurbishment.'),
    ('2025-05-09 15:40', 'stg_courses', 'Added an index on department.'),
    ('2025-05-13 09:05', 'stg_library_loans', 'Due dates now come straight from the library system.'),
    ('2025-05-15 14:20', 'stg_exam_results', 'Tidied the column types to match the registry export. The passed flag is now stored as a plain 1 or 0 rather than a decimal, for earlier results too. No outcomes changed.'),
    ('2025-05-16 11:30', 'dashboards', 'Switched the faculty dashboard to the new college colours.'),
    ('2025-05-20 16:10', 'stg_room_bookings', 'Student societies can now book rooms in the evening.');
  CREATE TABLE scheduler_runs (at TEXT NOT NULL, job TEXT NOT NULL, message TEXT NOT NULL);
  INSERT INTO scheduler_runs (at, job, message) VALUES
    ('2025-05-12 22:00', 'load_exam_results', 'success'),
    ('2025-05-12 23:00', 'pass_rate_by_course', 'success'),
    ('2025-05-14 21:30', 'load_library_loans', 'success'),
    ('2025-05-19 21:00', 'load_room_bookings', 'success'),
    ('2025-05-19 22:00', 'load_exam_results', 'Connection to the registry timed out partway through; succeeded on retry.'),
    ('2025-05-20 22:00', 'load_exam_results', 'success'),
    ('2025-05-20 23:00', 'pass_rate_by_course', 'success');

tools:
  - name: compare_library_loans
    description: Compare the number of library loans made on two days.
    role: noise
    params:
      date_a: {type: string, description: As YYYY-MM-DD.}
      date_b: {type: string, description: As YYYY-MM-DD.}
    sql: |-
      SELECT loaned_on, COUNT(*) AS loans FROM library_loans WHERE loaned_on IN (:date_a, :date_b) GROUP BY loaned_on ORDER BY loaned_on
  - name: show_report
    description: Show the query behind the report.
    role: required
    sql: |-
      SELECT name, definition FROM report_definitions
  - {name: run_sql, builtin: true, role: required, cost: 2, depends_on: [list_tables]}
  - name: list_rooms
    description: List the teaching rooms with their building and number of seats.
    role: noise
    sql: |-
      SELECT name, building, seats FROM rooms ORDER BY name
  - {name: inspect_schema, builtin: true, role: required, depends_on: [list_tables]}
  - name: check_airflow
    description: Read the scheduler's run history, newest first.
    role: noise
    sql: |-
      SELECT at, job, message FROM scheduler_runs ORDER BY at DESC
  - name: diff_report
    description: Compare the report's figures for two days.
    role: required
    cost: 1.5
    params:
      date_a: {type: string, description: As YYYY-MM-DD.}
      date_b: {type: string, description: As YYYY-MM-DD.}
    sql: |-
      SELECT r.exam_date AS exam_date, c.title AS course, ROUND(SUM(r.passed) / COUNT(*) * 100.0, 1) AS pass_rate_pct FROM exam_results r JOIN courses c ON c.id = r.course_id WHERE r.exam_date IN (:date_a, :date_b) GROUP BY r.exam_date, c.title ORDER BY r.exam_date, c.title
  - {name: list_tables, builtin: true, role: required, cost: 0.5}
  - name: check_logs
    description: Read the pipeline's change log, newest first.
    role: required
    sql: |-
      SELECT at, source, message FROM change_log ORDER BY at DESC

noise_ratio: 0.3
limits: {max_steps: 15, budget: 20, min_steps: 2}

paths:
  - type: optimal
    score: 1
    steps:
      - {tool: show_report, reasoning: See how the report is calculated.}
      - tool: diff_report
        args: {date_a: "2025-05-12", date_b: "2025-05-19"}
        reasoning: Confirm the symptom.
      - {tool: check_logs, reasoning: Look for a change around that time.}
      - {tool: list_tables, reasoning: See what data there is.}
      - tool: inspect_schema
        args: {table: exam_results}
        reasoning: Learn the columns of exam_results.
      - {tool: inspect_schema, args: {table: courses}, reasoning: Learn the columns of courses.}
      - tool: run_sql
        args:
          query: >-
            SELECT course_id, SUM(passed) AS passes, COUNT(*) AS results, SUM(passed) / COUNT(*) AS
            share_as_reported, TYPEOF(SUM(passed)) AS sum_type, ROUND(AVG(passed), 3) AS
            mean_of_passed FROM exam_results GROUP BY course_id ORDER BY course_id
        reasoning: Test the suspicion on the data.
      - tool: submit
        args:
          cause: integer_division
          location: exam_results.passed
          sql: |-
            WITH t AS (SELECT course_id, AVG(passed) AS pass_share FROM exam_results GROUP BY course_id) SELECT c.title AS course, ROUND(t.pass_share * 100, 1) AS pass_rate_pct FROM t JOIN courses c ON c.id = t.course_id
        reasoning: The data confirms the cause.
  - type: recovery
    note: "Asks for * before it knows the columns."
    score: 0.98
    steps:
      - {tool: show_report, reasoning: See how the report is calculated.}
      - tool: diff_report
        args: {date_a: "2025-05-12", date_b: "2025-05-19"}
        reasoning: Confirm the symptom.
      - {tool: check_logs, reasoning: Look for a change around that time.}
      - {tool: list_tables, reasoning: See what data there is.}
      - {tool: run_sql, args: {query: "SELECT * FROM exam_results"}, reasoning: Look at rows.}
      - tool: inspect_schema
        args: {table: exam_results}
        reasoning: Learn the columns of exam_results.
      - {tool: inspect_schema, args: {table: courses}, reasoning: Learn the columns of courses.}
      - tool: run_sql
        args:
          query: >-
            SELECT course_id, SUM(passed) AS passes, COUNT(*) AS results, SUM(passed) / COUNT(*) AS
            share_as_reported, TYPEOF(SUM(passed)) AS sum_type, ROUND(AVG(passed), 3) AS
            mean_of_passed FROM exam_results GROUP BY course_id ORDER BY course_id
        reasoning: Test the suspicion on the data.
      - tool: submit
        args:
          cause: integer_division
          location: exam_results.passed
          sql: |-
            WITH t AS (SELECT course_id, AVG(passed) AS pass_share FROM exam_results GROUP BY course_id) SELECT c.title AS course, ROUND(t.pass_share * 100, 1) AS pass_rate_pct FROM t JOIN courses c ON c.id = t.course_id
        reasoning: The data confirms the cause.
  - type: instructive
    note: Submits a fix that does not hold for all data.
    score: 0.3
    steps:
      - {tool: show_report}
      - {tool: diff_report, args: {date_a: "2025-05-12", date_b: "2025-05-19"}}
      - {tool: check_logs}
      - tool: submit
        args:
          cause: integer_division
          location: exam_results.passed
          sql: |-
            SELECT c.title AS course, ROUND(100 * SUM(r.passed) / COUNT(*), 1) AS pass_rate_pct FROM exam_results r JOIN courses c ON c.id = r.course_id GROUP BY c.title

rubric:
  - id: cause
    check: diagnosis
    weight: 0.3
    cause: integer_division
    choices:
      - sign_error
      - stale_dimension
      - key_mismatch
      - join_fanout
      - null_handling
      - integer_division
      - timezone_shift
      - soft_delete
    locations: [exam_results.passed]
    rests_on:
      - >-
        SELECT c.title AS course, ROUND(SUM(r.passed) / COUNT(*) * 100.0, 1) AS pass_rate_pct FROM
        exam_results r JOIN courses c ON c.id = r.course_id GROUP BY c.title
  - id: fix
    check: query
    weight: 0.5
    tolerance: 0.01
    reference: |-
      SELECT c.title AS course, ROUND(100.0 * SUM(r.passed) / COUNT(*), 1) AS pass_rate_pct FROM exam_results r JOIN courses c ON c.id = r.course_id GROUP BY c.title
    broken: |-
      SELECT c.title AS course, ROUND(SUM(r.passed) / COUNT(*) * 100.0, 1) AS pass_rate_pct FROM exam_results r JOIN courses c ON c.id = r.course_id GROUP BY c.title
    holdouts:
      - |
        INSERT INTO courses (id, title, department) VALUES
          (5, 'Cell Biology', 'Science');
        INSERT INTO exam_results (id, course_id, student_no, exam_date, passed) VALUES
          (201, 5, 'S2051', '2025-05-27', 1),
          (202, 5, 'S2061', '2025-05-27', 1),
          (203, 5, 'S2062', '2025-05-27', 0);
      - |
        INSERT INTO exam_results (id, course_id, student_no, exam_date, passed) VALUES
          (211, 4, 'S2063', '2025-05-28', 0),
          (212, 4, 'S2064', '2025-05-28', 1),
          (213, 4, 'S2065', '2025-05-28', 1),
          (214, 3, 'S2066', '2025-05-29', 1),
          (215, 3, 'S2067', '2025-05-29', 1);
      - |
        INSERT INTO courses (id, title, department) VALUES
          (6, 'Linear Algebra', 'Mathematics');
        INSERT INTO exam_results (id, course_id, student_no, exam_date, passed) VALUES
          (221, 6, 'S2043', '2025-06-02', 1),
          (222, 6, 'S2046', '2025-06-02', 1),
          (223, 6, 'S2048', '2025-06-02', 0),
          (224, 6, 'S2068', '2025-06-02', 1),
          (225, 6, 'S2069', '2025-06-03', 1),
          (226, 6, 'S2070', '2025-06-03', 1),
          (227, 2, 'S2071', '2025-06-03', 0);
    rests_on:
      - >-
        SELECT c.title AS course, ROUND(SUM(r.passed) / COUNT(*) * 100.0, 1) AS pass_rate_pct FROM
        exam_results r JOIN courses c ON c.id = r.course_id GROUP BY c.title
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: evidence, check: called, weight: 0.05, required: false, tools: [check_logs]}
  - {id: explained, check: reasoning, weight: 0.05, required: false}

provenance:
  scenario: course pass rates all show 0 or 100 percent
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 1
