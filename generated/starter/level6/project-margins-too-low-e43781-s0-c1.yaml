# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: project-margins-too-low-e43781-s0-c1
family: project-margins-too-low-e43781
title: Project margins are lower than in the project app
kind: incident
domain: enterprise
complexity: hard
tags: [finance, projects, consulting]

prompt: |-
  The project_margins report has Atlas ERP Rollout at a margin of 1602.95, but its manager sees 3777.61 in the project app, and other projects look low too. The two still agreed on 2025-03-04 and were apart by 2025-03-11. The report should list every project with its margin to date, as the app has it now: the amount invoiced, less labour (hours times the employee's hourly cost), less expenses, rounded to two decimals. Expenses count whether they are approved or still awaiting approval, and a project with nothing under one of these headings has zero there. Can you find out what went wrong before the portfolio review?

  Submit the cause, one column at its root, and a corrected query that stays right as new data arrives. It must return exactly these columns: project, margin.

seed_sql: |
  CREATE TABLE projects (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, client TEXT NOT NULL);
  CREATE TABLE employees (id INTEGER PRIMARY KEY, name TEXT NOT NULL, hourly_cost INTEGER NOT NULL);
  CREATE TABLE invoices (id INTEGER PRIMARY KEY, project_id INTEGER NOT NULL REFERENCES projects (id), day TEXT NOT NULL, amount REAL NOT NULL);
  CREATE TABLE timesheets (id INTEGER PRIMARY KEY, project_id INTEGER NOT NULL REFERENCES projects (id), employee_id INTEGER NOT NULL REFERENCES employees (id), day TEXT NOT NULL, hours REAL NOT NULL, removed_at TEXT);
  CREATE TABLE expenses (id INTEGER PRIMARY KEY, project_id INTEGER NOT NULL REFERENCES projects (id), receipt_no TEXT NOT NULL UNIQUE, day TEXT NOT NULL, category TEXT NOT NULL, amount REAL NOT NULL, status TEXT NOT NULL);
  CREATE TABLE room_bookings (id INTEGER PRIMARY KEY, room TEXT NOT NULL, day TEXT NOT NULL, purpose TEXT NOT NULL);
  CREATE TABLE software_licences (id INTEGER PRIMARY KEY, product TEXT NOT NULL, seats INTEGER NOT NULL, renews_on TEXT NOT NULL);
  CREATE TABLE helpdesk_tickets (id INTEGER PRIMARY KEY, day TEXT NOT NULL, topic TEXT NOT NULL, priority TEXT NOT NULL);
  INSERT INTO projects (id, name, client) VALUES
    (1, 'Atlas ERP Rollout', 'Marlow Foods'),
    (2, 'Beacon CRM Migration', 'Tern Insurance'),
    (3, 'Cedar Security Audit', 'Halden Energy'),
    (4, 'Delta Portal Redesign', 'Orwell Freight');
  INSERT INTO employees (id, name, hourly_cost) VALUES
    (1, 'Priya Nair', 95),
    (2, 'Tom Becker', 72),
    (3, 'Lucia Ortega', 84),
    (4, 'Sam Adeyemi', 61);
  INSERT INTO room_bookings (id, room, day, purpose) VALUES
    (1, 'Boardroom', '2025-03-04', 'Partner meeting'),
    (2, 'Studio', '2025-03-04', 'Design workshop'),
    (3, 'Library', '2025-03-07', 'Interviews'),
    (4, 'Boardroom', '2025-03-11', 'Quarterly planning');
  INSERT INTO software_licences (id, product, seats, renews_on) VALUES
    (1, 'Diagram editor', 15, '2025-06-30'),
    (2, 'Video calls', 40, '2025-09-01'),
    (3, 'Password manager', 45, '2026-01-15');
  INSERT INTO helpdesk_tickets (id, day, topic, priority) VALUES
    (1, '2025-03-04', 'VPN access', 'high'),
    (2, '2025-03-06', 'Printer jam', 'low'),
    (3, '2025-03-11', 'Laptop battery', 'normal'),
    (4, '2025-03-11', 'VPN access', 'normal');
  INSERT INTO invoices (id, project_id, day, amount) VALUES
    (101, 1, '2025-03-04', 3389.0),
    (102, 2, '2025-03-04', 2239.0),
    (103, 3, '2025-03-04', 1926.0),
    (104, 4, '2025-03-05', 2068.0),
    (105, 1, '2025-03-11', 3389.0),
    (106, 2, '2025-03-11', 1740.0),
    (107, 3, '2025-03-11', 1865.0);
  INSERT INTO expenses (id, project_id, receipt_no, day, category, amount, status) VALUES
    (301, 1, 'R-5101', '2025-03-03', 'hotel', 192.48, 'approved'),
    (302, 1, 'R-5102', '2025-03-04', 'hotel', 192.48, 'approved'),
    (303, 2, 'R-5103', '2025-03-04', 'rail', 80.69, 'approved'),
    (304, 3, 'R-5104', '2025-03-04', 'meals', 41.38, 'approved'),
    (305, 2, 'R-5105', '2025-03-05', 'taxi', 22.32, 'submitted'),
    (306, 3, 'R-5106', '2025-03-10', 'equipment', 199.23, 'discarded'),
    (307, 2, 'R-5107', '2025-03-10', 'hotel', 139.66, 'approved'),
    (308, 1, 'R-5108', '2025-03-11', 'flight', 664.76, 'discarded'),
    (309, 1, 'R-5109', '2025-03-11', 'rail', 148.83, 'submitted'),
    (310, 3, 'R-5110', '2025-03-11', 'taxi', 53.34, 'approved'),
    (311, 2, 'R-5111', '2025-03-12', 'meals', 50.01, 'submitted');
  INSERT INTO timesheets (id, project_id, employee_id, day, hours, removed_at) VALUES
    (201, 1, 1, '2025-03-03', 8.5, NULL),
    (202, 2, 2, '2025-03-03', 7.1, NULL),
    (203, 1, 1, '2025-03-04', 8.5, NULL),
    (204, 2, 2, '2025-03-04', 6.4, NULL),
    (205, 3, 3, '2025-03-04', 8.7, NULL),
    (206, 4, 4, '2025-03-04', 5.2, NULL),
    (207, 4, 4, '2025-03-05', 7.7, NULL),
    (208, 3, 3, '2025-03-05', 3.8, NULL),
    (209, 1, 2, '2025-03-10', 8.7, '2025-03-10 17:42'),
    (210, 2, 2, '2025-03-10', 7.7, NULL),
    (211, 3, 3, '2025-03-10', 4.8, NULL),
    (212, 1, 1, '2025-03-11', 9.3, '2025-03-11 18:05'),
    (213, 1, 1, '2025-03-11', 6.4, NULL),
    (214, 2, 4, '2025-03-11', 3.7, '2025-03-12 09:14'),
    (215, 2, 2, '2025-03-11', 8.5, NULL),
    (216, 3, 3, '2025-03-11', 7.1, NULL),
    (217, 4, 4, '2025-03-12', 3.7, NULL),
    (218, 1, 3, '2025-03-12', 2.9, NULL);
  CREATE TABLE report_definitions (name TEXT PRIMARY KEY, definition TEXT NOT NULL);
  INSERT INTO report_definitions (name, definition) VALUES
    ('project_margins', 'WITH billed AS (SELECT project_id, SUM(amount) AS total FROM invoices GROUP BY project_id), labour AS (SELECT t.project_id, SUM(t.hours * e.hourly_cost) AS total FROM timesheets t JOIN employees e ON e.id = t.employee_id GROUP BY t.project_id), spent AS (SELECT project_id, SUM(amount) AS total FROM expenses GROUP BY project_id) SELECT p.name AS project, ROUND(COALESCE(b.total, 0) - COALESCE(l.total, 0) - COALESCE(s.total, 0), 2) AS margin FROM projects p LEFT JOIN billed b ON b.project_id = p.id LEFT JOIN labour l ON l.project_id = p.id LEFT JOIN spent s ON s.project_id = p.id ORDER BY p.name');
  CREATE TABLE change_log (at TEXT NOT NULL, source TEXT NOT NULL, message TEXT NOT NULL);
  INSERT INTO change_log (at, source, message) VALUES
    ('2025-03-03 10:15', 'stg_room_bookings', 'Room names now follow the new signs on the doors.'),
    ('2025-03-05 15:40', 'dashboards', 'Moved the margin chart to the top of the delivery page.'),
    ('2025-03-06 11:05', 'stg_timesheets', 'Picked up the spring release of the project app. Staff can now take a time entry off their sheet themselves; the export keeps the line and notes when they did.'),
    ('2025-03-07 14:20', 'stg_expenses', 'Claims now have a bin button in the app. Binned claims leave the project page but stay in the feed under a status of their own, which is handy for audit.'),
    ('2025-03-10 09:30', 'stg_employees', 'Rebuilt the employee table from the new HR system ahead of the pay review, appending each department''s hourly costs in turn.'),
    ('2025-03-11 13:00', 'stg_helpdesk_tickets', 'Ticket priorities are now written in lower case.'),
    ('2025-03-12 16:10', 'stg_software_licences', 'Updated the renewal dates from procurement''s list.');
  CREATE TABLE scheduler_runs (at TEXT NOT NULL, job TEXT NOT NULL, message TEXT NOT NULL);
  INSERT INTO scheduler_runs (at, job, message) VALUES
    ('2025-03-04 23:00', 'load_timesheets', 'success'),
    ('2025-03-04 23:45', 'build_project_margins', 'success'),
    ('2025-03-07 22:00', 'load_room_bookings', 'success'),
    ('2025-03-11 22:30', 'load_invoices', 'success'),
    ('2025-03-11 23:15', 'load_expenses', 'Connection lost partway through the batch; restarted from the beginning and succeeded.'),
    ('2025-03-12 23:00', 'load_timesheets', 'success'),
    ('2025-03-12 23:45', 'build_project_margins', 'success');

tools:
  - name: show_report
    description: Show the query behind the report.
    role: required
    sql: |-
      SELECT name, definition FROM report_definitions
  - name: compare_helpdesk_tickets
    description: Count the helpdesk tickets by priority on two days.
    role: noise
    params:
      date_a: {type: string, description: As YYYY-MM-DD.}
      date_b: {type: string, description: As YYYY-MM-DD.}
    sql: |-
      SELECT day, priority, COUNT(*) AS tickets FROM helpdesk_tickets WHERE day IN (:date_a, :date_b) GROUP BY day, priority ORDER BY day, priority
  - {name: run_sql, builtin: true, role: required, cost: 2, depends_on: [list_tables]}
  - name: list_meetings
    description: List the booked meetings with their rooms and purposes, newest first.
    role: noise
    sql: |-
      SELECT day, room, purpose FROM room_bookings ORDER BY day DESC, id DESC
  - {name: inspect_schema, builtin: true, role: required, depends_on: [list_tables]}
  - {name: list_tables, builtin: true, role: required, cost: 0.5}
  - name: check_airflow
    description: Read the scheduler's run history, newest first.
    role: noise
    sql: |-
      SELECT at, job, message FROM scheduler_runs ORDER BY at DESC
  - name: summarise_ticket_topics
    description: Show how often each helpdesk topic came up and when it was last reported.
    role: noise
    sql: |-
      SELECT topic, COUNT(*) AS tickets, MAX(day) AS last_reported FROM helpdesk_tickets GROUP BY topic ORDER BY topic
  - name: diff_report
    description: Compare the report's figures for two days.
    role: required
    cost: 1.5
    params:
      date_a: {type: string, description: As YYYY-MM-DD.}
      date_b: {type: string, description: As YYYY-MM-DD.}
    sql: |-
      WITH lines AS (SELECT day, project_id, amount AS billed, 0 AS labour, 0 AS spent FROM invoices UNION ALL SELECT t.day, t.project_id, 0, t.hours * e.hourly_cost, 0 FROM timesheets t JOIN employees e ON e.id = t.employee_id UNION ALL SELECT day, project_id, 0, 0, amount FROM expenses) SELECT l.day AS day, p.name AS project, ROUND(SUM(l.billed), 2) AS invoiced, ROUND(SUM(l.labour), 2) AS labour_cost, ROUND(SUM(l.spent), 2) AS expense_cost, ROUND(SUM(l.billed - l.labour - l.spent), 2) AS margin FROM lines l JOIN projects p ON p.id = l.project_id WHERE l.day IN (:date_a, :date_b) GROUP BY l.day, p.name ORDER BY l.day, p.name
  - name: check_logs
    description: Read the pipeline's change log, newest first.
    role: required
    sql: |-
      SELECT at, source, message FROM change_log ORDER BY at DESC
  - name: list_helpdesk_tickets
    description: List the problems that staff reported to the helpdesk, newest first.
    role: noise
    sql: |-
      SELECT day, topic, priority FROM helpdesk_tickets ORDER BY day DESC, id DESC
  - name: compare_room_bookings
    description: Count the bookings of each meeting room on two days.
    role: noise
    params:
      date_a: {type: string, description: As YYYY-MM-DD.}
      date_b: {type: string, description: As YYYY-MM-DD.}
    sql: |-
      SELECT day, room, COUNT(*) AS bookings FROM room_bookings WHERE day IN (:date_a, :date_b) GROUP BY day, room ORDER BY day, room

noise_ratio: 0.5
limits: {max_steps: 15, budget: 20, min_steps: 2}

paths:
  - type: optimal
    score: 1
    steps:
      - {tool: show_report, reasoning: See how the report is calculated.}
      - tool: diff_report
        args: {date_a: "2025-03-04", date_b: "2025-03-11"}
        reasoning: Confirm the symptom.
      - {tool: check_logs, reasoning: Look for a change around that time.}
      - {tool: list_tables, reasoning: See what data there is.}
      - {tool: inspect_schema, args: {table: invoices}, reasoning: Learn the columns of invoices.}
      - tool: inspect_schema
        args: {table: timesheets}
        reasoning: Learn the columns of timesheets.
      - {tool: inspect_schema, args: {table: employees}, reasoning: Learn the columns of employees.}
      - {tool: inspect_schema, args: {table: expenses}, reasoning: Learn the columns of expenses.}
      - {tool: inspect_schema, args: {table: projects}, reasoning: Learn the columns of projects.}
      - tool: run_sql
        args:
          query: >-
            SELECT 'timesheets' AS source, CASE WHEN removed_at IS NULL THEN 'removed_at empty' ELSE
            'removed_at set' END AS state, COUNT(*) AS entries, MIN(day) AS first_day, MAX(day) AS
            last_day FROM timesheets GROUP BY 2 UNION ALL SELECT 'expenses', status, COUNT(*),
            MIN(day), MAX(day) FROM expenses GROUP BY status ORDER BY 1, 2
        reasoning: Test the suspicion on the data.
      - tool: submit
        args:
          cause: soft_delete
          location: timesheets.removed_at
          sql: |-
            SELECT p.name AS project, ROUND((SELECT TOTAL(i.amount) FROM invoices i WHERE i.project_id = p.id) - (SELECT TOTAL(CASE WHEN t.removed_at IS NOT NULL THEN 0 ELSE t.hours * e.hourly_cost END) FROM timesheets t JOIN employees e ON e.id = t.employee_id WHERE t.project_id = p.id) - (SELECT TOTAL(x.amount) FROM expenses x WHERE x.project_id = p.id AND x.status IN ('submitted', 'approved')), 2) AS margin FROM projects p ORDER BY p.name
        reasoning: The data confirms the cause.
  - type: recovery
    note: "Asks for * before it knows the columns."
    score: 0.98
    steps:
      - {tool: show_report, reasoning: See how the report is calculated.}
      - tool: diff_report
        args: {date_a: "2025-03-04", date_b: "2025-03-11"}
        reasoning: Confirm the symptom.
      - {tool: check_logs, reasoning: Look for a change around that time.}
      - {tool: list_tables, reasoning: See what data there is.}
      - {tool: run_sql, args: {query: "SELECT * FROM invoices"}, reasoning: Look at rows.}
      - {tool: inspect_schema, args: {table: invoices}, reasoning: Learn the columns of invoices.}
      - tool: inspect_schema
        args: {table: timesheets}
        reasoning: Learn the columns of timesheets.
      - {tool: inspect_schema, args: {table: employees}, reasoning: Learn the columns of employees.}
      - {tool: inspect_schema, args: {table: expenses}, reasoning: Learn the columns of expenses.}
      - {tool: inspect_schema, args: {table: projects}, reasoning: Learn the columns of projects.}
      - tool: run_sql
        args:
          query: >-
            SELECT 'timesheets' AS source, CASE WHEN removed_at IS NULL THEN 'removed_at empty' ELSE
            'removed_at set' END AS state, COUNT(*) AS entries, MIN(day) AS first_day, MAX(day) AS
            last_day FROM timesheets GROUP BY 2 UNION ALL SELECT 'expenses', status, COUNT(*),
            MIN(day), MAX(day) FROM expenses GROUP BY status ORDER BY 1, 2
        reasoning: Test the suspicion on the data.
      - tool: submit
        args:
          cause: soft_delete
          location: timesheets.removed_at
          sql: |-
            SELECT p.name AS project, ROUND((SELECT TOTAL(i.amount) FROM invoices i WHERE i.project_id = p.id) - (SELECT TOTAL(CASE WHEN t.removed_at IS NOT NULL THEN 0 ELSE t.hours * e.hourly_cost END) FROM timesheets t JOIN employees e ON e.id = t.employee_id WHERE t.project_id = p.id) - (SELECT TOTAL(x.amount) FROM expenses x WHERE x.project_id = p.id AND x.status IN ('submitted', 'approved')), 2) AS margin FROM projects p ORDER BY p.name
        reasoning: The data confirms the cause.
  - type: instructive
    note: Fixes only one of the two places.
    score: 0.3
    steps:
      - {tool: show_report}
      - {tool: diff_report, args: {date_a: "2025-03-04", date_b: "2025-03-11"}}
      - {tool: check_logs}
      - tool: submit
        args:
          cause: soft_delete
          location: timesheets.removed_at
          sql: |-
            WITH billed AS (SELECT project_id, SUM(amount) AS total FROM invoices GROUP BY project_id), labour AS (SELECT t.project_id, SUM(t.hours * e.hourly_cost) AS total FROM timesheets t JOIN employees e ON e.id = t.employee_id WHERE t.removed_at IS NULL GROUP BY t.project_id), spent AS (SELECT project_id, SUM(amount) AS total FROM expenses GROUP BY project_id) SELECT p.name AS project, ROUND(COALESCE(b.total, 0) - COALESCE(l.total, 0) - COALESCE(s.total, 0), 2) AS margin FROM projects p LEFT JOIN billed b ON b.project_id = p.id LEFT JOIN labour l ON l.project_id = p.id LEFT JOIN spent s ON s.project_id = p.id ORDER BY p.name

rubric:
  - id: cause
    check: diagnosis
    weight: 0.3
    cause: soft_delete
    choices:
      - null_handling
      - integer_division
      - duplicate_load
      - timezone_shift
      - unit_mismatch
      - stale_dimension
      - soft_delete
      - sign_error
    locations: [timesheets.removed_at, expenses.status]
    rests_on:
      - >-
        WITH billed AS (SELECT project_id, SUM(amount) AS total FROM invoices GROUP BY project_id),
        labour AS (SELECT t.project_id, SUM(t.hours * e.hourly_cost) AS total FROM timesheets t JOIN
        employees e ON e.id = t.employee_id GROUP BY t.project_id), spent AS (SELECT project_id,
        SUM(amount) AS total FROM expenses GROUP BY project_id) SELECT p.name AS project,
        ROUND(COALESCE(b.total, 0) - COALESCE(l.total, 0) - COALESCE(s.total, 0), 2) AS margin FROM
        projects p LEFT JOIN billed b ON b.project_id = p.id LEFT JOIN labour l ON l.project_id =
        p.id LEFT JOIN spent s ON s.project_id = p.id ORDER BY p.name
  - id: fix
    check: query
    weight: 0.5
    tolerance: 0.01
    reference: |-
      WITH billed AS (SELECT project_id, SUM(amount) AS total FROM invoices GROUP BY project_id), labour AS (SELECT t.project_id, SUM(t.hours * e.hourly_cost) AS total FROM timesheets t JOIN employees e ON e.id = t.employee_id WHERE t.removed_at IS NULL GROUP BY t.project_id), spent AS (SELECT project_id, SUM(amount) AS total FROM expenses WHERE status <> 'discarded' GROUP BY project_id) SELECT p.name AS project, ROUND(COALESCE(b.total, 0) - COALESCE(l.total, 0) - COALESCE(s.total, 0), 2) AS margin FROM projects p LEFT JOIN billed b ON b.project_id = p.id LEFT JOIN labour l ON l.project_id = p.id LEFT JOIN spent s ON s.project_id = p.id ORDER BY p.name
    broken: |-
      WITH billed AS (SELECT project_id, SUM(amount) AS total FROM invoices GROUP BY project_id), labour AS (SELECT t.project_id, SUM(t.hours * e.hourly_cost) AS total FROM timesheets t JOIN employees e ON e.id = t.employee_id GROUP BY t.project_id), spent AS (SELECT project_id, SUM(amount) AS total FROM expenses GROUP BY project_id) SELECT p.name AS project, ROUND(COALESCE(b.total, 0) - COALESCE(l.total, 0) - COALESCE(s.total, 0), 2) AS margin FROM projects p LEFT JOIN billed b ON b.project_id = p.id LEFT JOIN labour l ON l.project_id = p.id LEFT JOIN spent s ON s.project_id = p.id ORDER BY p.name
    holdouts:
      - |
        INSERT INTO projects (id, name, client) VALUES
          (5, 'Ember Data Platform', 'Linden Health');
        INSERT INTO employees (id, name, hourly_cost) VALUES
          (5, 'Hana Sato', 78);
        INSERT INTO invoices (id, project_id, day, amount) VALUES
          (111, 5, '2025-03-17', 1503.0),
          (112, 5, '2025-03-20', 1503.0);
        INSERT INTO expenses (id, project_id, receipt_no, day, category, amount, status) VALUES
          (321, 5, 'R-5121', '2025-03-17', 'hotel', 110.62, 'approved'),
          (322, 5, 'R-5122', '2025-03-18', 'hotel', 110.62, 'approved'),
          (323, 5, 'R-5123', '2025-03-18', 'meals', 109.67, 'discarded'),
          (324, 5, 'R-5124', '2025-03-19', 'flight', 343.95, 'submitted');
        INSERT INTO timesheets (id, project_id, employee_id, day, hours, removed_at) VALUES
          (221, 5, 5, '2025-03-17', 8.7, NULL),
          (222, 5, 5, '2025-03-18', 8.7, NULL),
          (223, 5, 1, '2025-03-18', 5.2, '2025-03-19 08:50'),
          (224, 5, 2, '2025-03-19', 3.8, NULL);
      - |
        UPDATE expenses SET status = 'approved' WHERE id = 309;
        UPDATE expenses SET status = 'discarded' WHERE id = 311;
        UPDATE timesheets SET removed_at = '2025-03-18 10:20' WHERE id = 211;
        INSERT INTO invoices (id, project_id, day, amount) VALUES
          (113, 4, '2025-03-18', 1365.0);
        INSERT INTO expenses (id, project_id, receipt_no, day, category, amount, status) VALUES
          (325, 4, 'R-5125', '2025-03-18', 'rail', 55.44, 'submitted'),
          (326, 4, 'R-5126', '2025-03-19', 'taxi', 41.06, 'discarded');
        INSERT INTO timesheets (id, project_id, employee_id, day, hours, removed_at) VALUES
          (225, 4, 4, '2025-03-18', 8.5, '2025-03-18 16:35'),
          (226, 4, 4, '2025-03-18', 4.8, NULL);
    rests_on:
      - >-
        WITH billed AS (SELECT project_id, SUM(amount) AS total FROM invoices GROUP BY project_id),
        labour AS (SELECT t.project_id, SUM(t.hours * e.hourly_cost) AS total FROM timesheets t JOIN
        employees e ON e.id = t.employee_id GROUP BY t.project_id), spent AS (SELECT project_id,
        SUM(amount) AS total FROM expenses GROUP BY project_id) SELECT p.name AS project,
        ROUND(COALESCE(b.total, 0) - COALESCE(l.total, 0) - COALESCE(s.total, 0), 2) AS margin FROM
        projects p LEFT JOIN billed b ON b.project_id = p.id LEFT JOIN labour l ON l.project_id =
        p.id LEFT JOIN spent s ON s.project_id = p.id ORDER BY p.name
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: evidence, check: called, weight: 0.05, required: false, tools: [check_logs]}
  - {id: explained, check: reasoning, weight: 0.05, required: false}

provenance:
  scenario: project margins are wrong since timesheets and expenses can be deleted in the app
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 1
