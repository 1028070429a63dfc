# yaml-language-server: $schema=.incident-blueprint.schema.json
type: blueprint
format: 2
kind: incident
family: pass-rates-all-or-nothing-3f37f2
complexity: easy

provenance:
  scenario: course pass rates all show 0 or 100 percent
  model: model-written
  prompt_version: fabd0571

name: pass-rates-all-or-nothing
title: Course pass rates all show 0 or 100 percent
domain: education
tags: [exams, registry]

seed_sql: |-
  CREATE TABLE courses (id INTEGER PRIMARY KEY, title TEXT NOT NULL UNIQUE, department TEXT NOT NULL);
  CREATE TABLE exam_results (id INTEGER PRIMARY KEY, course_id INTEGER NOT NULL REFERENCES courses (id), student_no TEXT NOT NULL, exam_date TEXT NOT NULL, passed INTEGER NOT NULL CHECK (passed IN (0, 1)), UNIQUE (course_id, student_no));
  CREATE TABLE rooms (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, building TEXT NOT NULL, seats INTEGER NOT NULL);
  CREATE TABLE room_bookings (id INTEGER PRIMARY KEY, room_id INTEGER NOT NULL REFERENCES rooms (id), day TEXT NOT NULL, purpose TEXT NOT NULL, hours REAL NOT NULL);
  CREATE TABLE library_loans (id INTEGER PRIMARY KEY, student_no TEXT NOT NULL, book_title TEXT NOT NULL, loaned_on TEXT NOT NULL, due_on TEXT NOT NULL);
  INSERT INTO courses VALUES (1, 'Applied Statistics', 'Mathematics'), (2, 'Organic Chemistry', 'Science'), (3, 'Microeconomics', 'Business'), (4, 'Academic Writing', 'Humanities');
  INSERT INTO exam_results VALUES (101, 1, 'S2041', '2025-05-12', 1), (102, 1, 'S2042', '2025-05-12', 1), (103, 1, 'S2043', '2025-05-12', 1), (104, 4, 'S2044', '2025-05-12', 1), (105, 4, 'S2045', '2025-05-12', 1), (106, 1, 'S2046', '2025-05-19', 1), (107, 1, 'S2047', '2025-05-19', 0), (108, 1, 'S2048', '2025-05-19', 1), (109, 1, 'S2049', '2025-05-19', 0), (110, 2, 'S2041', '2025-05-19', 1), (111, 2, 'S2050', '2025-05-19', 0), (112, 2, 'S2051', '2025-05-19', 1), (113, 2, 'S2052', '2025-05-19', 1), (114, 2, 'S2053', '2025-05-19', 0), (115, 2, 'S2054', '2025-05-19', 1), (116, 4, 'S2055', '2025-05-19', 1), (117, 4, 'S2056', '2025-05-19', 1), (118, 3, 'S2042', '2025-05-20', 1), (119, 3, 'S2044', '2025-05-20', 0), (120, 3, 'S2047', '2025-05-20', 0), (121, 3, 'S2057', '2025-05-20', 1), (122, 3, 'S2058', '2025-05-20', 0), (123, 3, 'S2059', '2025-05-20', 1), (124, 3, 'S2060', '2025-05-20', 0);
  INSERT INTO rooms VALUES (1, 'Main Hall', 'Founders Building', 180), (2, 'Seminar Room B', 'Founders Building', 28), (3, 'Lecture Theatre 2', 'Riverside Building', 95);
  INSERT INTO room_bookings VALUES (1, 2, '2025-05-12', 'Staff meeting', 1.5), (2, 3, '2025-05-12', 'Guest lecture', 2), (3, 1, '2025-05-15', 'Careers fair', 6), (4, 2, '2025-05-19', 'Debating society', 2.5), (5, 1, '2025-05-19', 'Choir rehearsal', 2);
  INSERT INTO library_loans VALUES (1, 'S2041', 'Middlemarch', '2025-05-12', '2025-06-02'), (2, 'S2050', 'The Periodic Table', '2025-05-12', '2025-06-02'), (3, 'S2057', 'The Wealth of Nations', '2025-05-14', '2025-06-04'), (4, 'S2045', 'The Elements of Style', '2025-05-19', '2025-06-09'), (5, 'S2041', 'Silent Spring', '2025-05-19', '2025-06-09');

cause: integer_division
locations: [exam_results.passed]
report: pass_rate_by_course

broken_sql: |-
  SELECT c.title AS course, ROUND(SUM(r.passed) / COUNT(*) * 100.0, 1) AS pass_rate_pct FROM exam_results r JOIN courses c ON c.id = r.course_id GROUP BY c.title

reference_sql: |-
  SELECT c.title AS course, ROUND(100.0 * SUM(r.passed) / COUNT(*), 1) AS pass_rate_pct FROM exam_results r JOIN courses c ON c.id = r.course_id GROUP BY c.title

alternative_sql: |-
  WITH t AS (SELECT course_id, AVG(passed) AS pass_share FROM exam_results GROUP BY course_id) SELECT c.title AS course, ROUND(t.pass_share * 100, 1) AS pass_rate_pct FROM t JOIN courses c ON c.id = t.course_id

near_misses:
  - |-
    SELECT c.title AS course, ROUND(100 * SUM(r.passed) / COUNT(*), 1) AS pass_rate_pct FROM exam_results r JOIN courses c ON c.id = r.course_id GROUP BY c.title
  - |-
    SELECT c.title AS course, ROUND(CAST(SUM(r.passed) / COUNT(*) AS REAL) * 100, 1) AS pass_rate_pct FROM exam_results r JOIN courses c ON c.id = r.course_id GROUP BY c.title

holdouts:
  - |-
    INSERT INTO courses VALUES (5, 'Cell Biology', 'Science');
    INSERT INTO exam_results VALUES (201, 5, 'S2051', '2025-05-27', 1), (202, 5, 'S2061', '2025-05-27', 1), (203, 5, 'S2062', '2025-05-27', 0);
  - |-
    INSERT INTO exam_results VALUES (211, 4, 'S2063', '2025-05-28', 0), (212, 4, 'S2064', '2025-05-28', 1), (213, 4, 'S2065', '2025-05-28', 1), (214, 3, 'S2066', '2025-05-29', 1), (215, 3, 'S2067', '2025-05-29', 1);
  - |-
    INSERT INTO courses VALUES (6, 'Linear Algebra', 'Mathematics');
    INSERT INTO exam_results VALUES (221, 6, 'S2043', '2025-06-02', 1), (222, 6, 'S2046', '2025-06-02', 1), (223, 6, 'S2048', '2025-06-02', 0), (224, 6, 'S2068', '2025-06-02', 1), (225, 6, 'S2069', '2025-06-03', 1), (226, 6, 'S2070', '2025-06-03', 1), (227, 2, 'S2071', '2025-06-03', 0);

vary_tables: [exam_results]

change_log:
  - at: "2025-05-07 10:15"
    source: stg_rooms
    message: Updated the seating plans after the Riverside refurbishment.
  - {at: "2025-05-09 15:40", source: stg_courses, message: Added an index on department.}
  - at: "2025-05-13 09:05"
    source: stg_library_loans
    message: Due dates now come straight from the library system.
  - at: "2025-05-15 14:20"
    source: stg_exam_results
    message: >-
      Tidied the column types to match the registry export. The passed flag is now stored as a plain
      1 or 0 rather than a decimal, for earlier results too. No outcomes changed.
    bearing: clue
  - at: "2025-05-16 11:30"
    source: dashboards
    message: Switched the faculty dashboard to the new college colours.
  - at: "2025-05-20 16:10"
    source: stg_room_bookings
    message: Student societies can now book rooms in the evening.

scheduler_runs:
  - {at: "2025-05-12 22:00", source: load_exam_results, message: success}
  - {at: "2025-05-12 23:00", source: pass_rate_by_course, message: success}
  - {at: "2025-05-14 21:30", source: load_library_loans, message: success}
  - {at: "2025-05-19 21:00", source: load_room_bookings, message: success}
  - at: "2025-05-19 22:00"
    source: load_exam_results
    message: Connection to the registry timed out partway through; succeeded on retry.
    bearing: lead
  - {at: "2025-05-20 22:00", source: load_exam_results, message: success}
  - {at: "2025-05-20 23:00", source: pass_rate_by_course, message: success}

diff_sql: |-
  SELECT r.exam_date AS exam_date, c.title AS course, ROUND(SUM(r.passed) / COUNT(*) * 100.0, 1) AS pass_rate_pct FROM exam_results r JOIN courses c ON c.id = r.course_id WHERE r.exam_date IN (:date_a, :date_b) GROUP BY r.exam_date, c.title ORDER BY r.exam_date, c.title

probe_sql: |-
  SELECT course_id, SUM(passed) AS passes, COUNT(*) AS results, SUM(passed) / COUNT(*) AS share_as_reported, TYPEOF(SUM(passed)) AS sum_type, ROUND(AVG(passed), 3) AS mean_of_passed FROM exam_results GROUP BY course_id ORDER BY course_id

distractors:
  - name: list_rooms
    description: List the teaching rooms with their building and number of seats.
    sql: |-
      SELECT name, building, seats FROM rooms ORDER BY name
  - name: compare_room_bookings
    description: Compare the number of room bookings and the hours booked on two days.
    params:
      - {name: date_a, type: string}
      - {name: date_b, type: string}
    sql: |-
      SELECT day, COUNT(*) AS bookings, SUM(hours) AS hours_booked FROM room_bookings WHERE day IN (:date_a, :date_b) GROUP BY day ORDER BY day
  - name: compare_library_loans
    description: Compare the number of library loans made on two days.
    params:
      - {name: date_a, type: string}
      - {name: date_b, type: string}
    sql: |-
      SELECT loaned_on, COUNT(*) AS loans FROM library_loans WHERE loaned_on IN (:date_a, :date_b) GROUP BY loaned_on ORDER BY loaned_on
  - name: get_student_loans
    description: List the library loans of one student, by student number.
    params:
      - {name: student_no, type: string}
    sql: |-
      SELECT book_title, loaned_on, due_on FROM library_loans WHERE student_no = :student_no ORDER BY loaned_on, id
  - name: get_room_schedule
    description: Show the bookings of one room in date order.
    params:
      - {name: room_id, type: integer}
    sql: |-
      SELECT day, purpose, hours FROM room_bookings WHERE room_id = :room_id ORDER BY day, id
  - name: summarize_building_capacity
    description: Show the number of rooms and seats in each building.
    sql: |-
      SELECT building, COUNT(*) AS room_count, SUM(seats) AS total_seats FROM rooms GROUP BY building ORDER BY building

figures_sql: |-
  SELECT '2025-05-12' AS date_a, '2025-05-19' AS date_b, b.course AS course, b.pass_rate_pct AS shown, f.pass_rate_pct AS expected FROM broken b JOIN fixed f ON f.course = b.course ORDER BY f.pass_rate_pct - b.pass_rate_pct DESC, b.course LIMIT 1

request: >-
  The pass_rate_by_course report says that in every course either everyone passed or nobody did. It
  has {course} at {shown}%, but the tutor's mark sheet works out at {expected}%. The figures were
  right on {date_a} and wrong by {date_b}. For each course with exam results, it should give the
  percentage of all its results to date that are passes, rounded to one decimal place. Can you find
  out what went wrong before the exam board meets?
