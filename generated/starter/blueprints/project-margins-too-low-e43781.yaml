# yaml-language-server: $schema=.incident-blueprint.schema.json
type: blueprint
format: 2
kind: incident
family: project-margins-too-low-e43781
complexity: hard

provenance:
  scenario: project margins are wrong since timesheets and expenses can be deleted in the app
  model: model-written
  prompt_version: fabd0571

name: project-margins-too-low
title: Project margins are lower than in the project app
domain: enterprise
tags: [finance, projects, consulting]

seed_sql: |-
  CREATE TABLE projects (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, client TEXT NOT NULL);
  CREATE TABLE employees (id INTEGER PRIMARY KEY, name TEXT NOT NULL, hourly_cost INTEGER NOT NULL);
  CREATE TABLE invoices (id INTEGER PRIMARY KEY, project_id INTEGER NOT NULL REFERENCES projects (id), day TEXT NOT NULL, amount REAL NOT NULL);
  CREATE TABLE timesheets (id INTEGER PRIMARY KEY, project_id INTEGER NOT NULL REFERENCES projects (id), employee_id INTEGER NOT NULL REFERENCES employees (id), day TEXT NOT NULL, hours REAL NOT NULL, removed_at TEXT);
  CREATE TABLE expenses (id INTEGER PRIMARY KEY, project_id INTEGER NOT NULL REFERENCES projects (id), receipt_no TEXT NOT NULL UNIQUE, day TEXT NOT NULL, category TEXT NOT NULL, amount REAL NOT NULL, status TEXT NOT NULL);
  CREATE TABLE room_bookings (id INTEGER PRIMARY KEY, room TEXT NOT NULL, day TEXT NOT NULL, purpose TEXT NOT NULL);
  CREATE TABLE software_licences (id INTEGER PRIMARY KEY, product TEXT NOT NULL, seats INTEGER NOT NULL, renews_on TEXT NOT NULL);
  CREATE TABLE helpdesk_tickets (id INTEGER PRIMARY KEY, day TEXT NOT NULL, topic TEXT NOT NULL, priority TEXT NOT NULL);
  INSERT INTO projects VALUES (1, 'Atlas ERP Rollout', 'Marlow Foods'), (2, 'Beacon CRM Migration', 'Tern Insurance'), (3, 'Cedar Security Audit', 'Halden Energy'), (4, 'Delta Portal Redesign', 'Orwell Freight');
  INSERT INTO employees VALUES (1, 'Priya Nair', 95), (2, 'Tom Becker', 72), (3, 'Lucia Ortega', 84), (4, 'Sam Adeyemi', 61);
  INSERT INTO invoices VALUES (101, 1, '2025-03-04', 3200), (102, 2, '2025-03-04', 2450), (103, 3, '2025-03-04', 1900), (104, 4, '2025-03-05', 2750), (105, 1, '2025-03-11', 3200), (106, 2, '2025-03-11', 2180), (107, 3, '2025-03-11', 1640);
  INSERT INTO timesheets VALUES (201, 1, 1, '2025-03-03', 8, NULL), (202, 2, 2, '2025-03-03', 7.5, NULL), (203, 1, 1, '2025-03-04', 8, NULL), (204, 2, 2, '2025-03-04', 6, NULL), (205, 3, 3, '2025-03-04', 7, NULL), (206, 4, 4, '2025-03-04', 5.5, NULL), (207, 4, 4, '2025-03-05', 6.5, NULL), (208, 3, 3, '2025-03-05', 4, NULL), (209, 1, 2, '2025-03-10', 7, '2025-03-10 17:42'), (210, 2, 2, '2025-03-10', 6.5, NULL), (211, 3, 3, '2025-03-10', 5, NULL), (212, 1, 1, '2025-03-11', 9, '2025-03-11 18:05'), (213, 1, 1, '2025-03-11', 6, NULL), (214, 2, 4, '2025-03-11', 4.5, '2025-03-12 09:14'), (215, 2, 2, '2025-03-11', 8, NULL), (216, 3, 3, '2025-03-11', 7.5, NULL), (217, 4, 4, '2025-03-12', 3, NULL), (218, 1, 3, '2025-03-12', 2.5, NULL);
  INSERT INTO expenses VALUES (301, 1, 'R-5101', '2025-03-03', 'hotel', 164.5, 'approved'), (302, 1, 'R-5102', '2025-03-04', 'hotel', 164.5, 'approved'), (303, 2, 'R-5103', '2025-03-04', 'rail', 88.2, 'approved'), (304, 3, 'R-5104', '2025-03-04', 'meals', 42.75, 'approved'), (305, 2, 'R-5105', '2025-03-05', 'taxi', 31.4, 'submitted'), (306, 3, 'R-5106', '2025-03-10', 'equipment', 276.9, 'discarded'), (307, 2, 'R-5107', '2025-03-10', 'hotel', 149, 'approved'), (308, 1, 'R-5108', '2025-03-11', 'flight', 512.3, 'discarded'), (309, 1, 'R-5109', '2025-03-11', 'rail', 126.8, 'submitted'), (310, 3, 'R-5110', '2025-03-11', 'taxi', 54.6, 'approved'), (311, 2, 'R-5111', '2025-03-12', 'meals', 67.15, 'submitted');
  INSERT INTO room_bookings VALUES (1, 'Boardroom', '2025-03-04', 'Partner meeting'), (2, 'Studio', '2025-03-04', 'Design workshop'), (3, 'Library', '2025-03-07', 'Interviews'), (4, 'Boardroom', '2025-03-11', 'Quarterly planning');
  INSERT INTO software_licences VALUES (1, 'Diagram editor', 15, '2025-06-30'), (2, 'Video calls', 40, '2025-09-01'), (3, 'Password manager', 45, '2026-01-15');
  INSERT INTO helpdesk_tickets VALUES (1, '2025-03-04', 'VPN access', 'high'), (2, '2025-03-06', 'Printer jam', 'low'), (3, '2025-03-11', 'Laptop battery', 'normal'), (4, '2025-03-11', 'VPN access', 'normal');

cause: soft_delete
locations: [timesheets.removed_at, expenses.status]
report: project_margins

broken_sql: |-
  WITH billed AS (SELECT project_id, SUM(amount) AS total FROM invoices GROUP BY project_id), labour AS (SELECT t.project_id, SUM(t.hours * e.hourly_cost) AS total FROM timesheets t JOIN employees e ON e.id = t.employee_id GROUP BY t.project_id), spent AS (SELECT project_id, SUM(amount) AS total FROM expenses GROUP BY project_id) SELECT p.name AS project, ROUND(COALESCE(b.total, 0) - COALESCE(l.total, 0) - COALESCE(s.total, 0), 2) AS margin FROM projects p LEFT JOIN billed b ON b.project_id = p.id LEFT JOIN labour l ON l.project_id = p.id LEFT JOIN spent s ON s.project_id = p.id ORDER BY p.name

reference_sql: |-
  WITH billed AS (SELECT project_id, SUM(amount) AS total FROM invoices GROUP BY project_id), labour AS (SELECT t.project_id, SUM(t.hours * e.hourly_cost) AS total FROM timesheets t JOIN employees e ON e.id = t.employee_id WHERE t.removed_at IS NULL GROUP BY t.project_id), spent AS (SELECT project_id, SUM(amount) AS total FROM expenses WHERE status <> 'discarded' GROUP BY project_id) SELECT p.name AS project, ROUND(COALESCE(b.total, 0) - COALESCE(l.total, 0) - COALESCE(s.total, 0), 2) AS margin FROM projects p LEFT JOIN billed b ON b.project_id = p.id LEFT JOIN labour l ON l.project_id = p.id LEFT JOIN spent s ON s.project_id = p.id ORDER BY p.name

alternative_sql: |-
  SELECT p.name AS project, ROUND((SELECT TOTAL(i.amount) FROM invoices i WHERE i.project_id = p.id) - (SELECT TOTAL(CASE WHEN t.removed_at IS NOT NULL THEN 0 ELSE t.hours * e.hourly_cost END) FROM timesheets t JOIN employees e ON e.id = t.employee_id WHERE t.project_id = p.id) - (SELECT TOTAL(x.amount) FROM expenses x WHERE x.project_id = p.id AND x.status IN ('submitted', 'approved')), 2) AS margin FROM projects p ORDER BY p.name

near_misses:
  - |-
    WITH billed AS (SELECT project_id, SUM(amount) AS total FROM invoices GROUP BY project_id), labour AS (SELECT t.project_id, SUM(t.hours * e.hourly_cost) AS total FROM timesheets t JOIN employees e ON e.id = t.employee_id WHERE t.removed_at IS NULL GROUP BY t.project_id), spent AS (SELECT project_id, SUM(amount) AS total FROM expenses WHERE status = 'approved' GROUP BY project_id) SELECT p.name AS project, ROUND(COALESCE(b.total, 0) - COALESCE(l.total, 0) - COALESCE(s.total, 0), 2) AS margin FROM projects p LEFT JOIN billed b ON b.project_id = p.id LEFT JOIN labour l ON l.project_id = p.id LEFT JOIN spent s ON s.project_id = p.id ORDER BY p.name
  - |-
    WITH billed AS (SELECT project_id, SUM(amount) AS total FROM invoices GROUP BY project_id), labour AS (SELECT t.project_id, SUM(t.hours * e.hourly_cost) AS total FROM timesheets t JOIN employees e ON e.id = t.employee_id WHERE t.id NOT IN (209, 212, 214) GROUP BY t.project_id), spent AS (SELECT project_id, SUM(amount) AS total FROM expenses WHERE id NOT IN (306, 308) GROUP BY project_id) SELECT p.name AS project, ROUND(COALESCE(b.total, 0) - COALESCE(l.total, 0) - COALESCE(s.total, 0), 2) AS margin FROM projects p LEFT JOIN billed b ON b.project_id = p.id LEFT JOIN labour l ON l.project_id = p.id LEFT JOIN spent s ON s.project_id = p.id ORDER BY p.name

half_fixes:
  - |-
    WITH billed AS (SELECT project_id, SUM(amount) AS total FROM invoices GROUP BY project_id), labour AS (SELECT t.project_id, SUM(t.hours * e.hourly_cost) AS total FROM timesheets t JOIN employees e ON e.id = t.employee_id WHERE t.removed_at IS NULL GROUP BY t.project_id), spent AS (SELECT project_id, SUM(amount) AS total FROM expenses GROUP BY project_id) SELECT p.name AS project, ROUND(COALESCE(b.total, 0) - COALESCE(l.total, 0) - COALESCE(s.total, 0), 2) AS margin FROM projects p LEFT JOIN billed b ON b.project_id = p.id LEFT JOIN labour l ON l.project_id = p.id LEFT JOIN spent s ON s.project_id = p.id ORDER BY p.name
  - |-
    WITH billed AS (SELECT project_id, SUM(amount) AS total FROM invoices GROUP BY project_id), labour AS (SELECT t.project_id, SUM(t.hours * e.hourly_cost) AS total FROM timesheets t JOIN employees e ON e.id = t.employee_id GROUP BY t.project_id), spent AS (SELECT project_id, SUM(amount) AS total FROM expenses WHERE status <> 'discarded' GROUP BY project_id) SELECT p.name AS project, ROUND(COALESCE(b.total, 0) - COALESCE(l.total, 0) - COALESCE(s.total, 0), 2) AS margin FROM projects p LEFT JOIN billed b ON b.project_id = p.id LEFT JOIN labour l ON l.project_id = p.id LEFT JOIN spent s ON s.project_id = p.id ORDER BY p.name

holdouts:
  - |-
    INSERT INTO projects VALUES (5, 'Ember Data Platform', 'Linden Health');
    INSERT INTO employees VALUES (5, 'Hana Sato', 78);
    INSERT INTO invoices VALUES (111, 5, '2025-03-17', 2100), (112, 5, '2025-03-20', 2100);
    INSERT INTO timesheets VALUES (221, 5, 5, '2025-03-17', 7, NULL), (222, 5, 5, '2025-03-18', 7, NULL), (223, 5, 1, '2025-03-18', 5.5, '2025-03-19 08:50'), (224, 5, 2, '2025-03-19', 4, NULL);
    INSERT INTO expenses VALUES (321, 5, 'R-5121', '2025-03-17', 'hotel', 138.4, 'approved'), (322, 5, 'R-5122', '2025-03-18', 'hotel', 138.4, 'approved'), (323, 5, 'R-5123', '2025-03-18', 'meals', 93.25, 'discarded'), (324, 5, 'R-5124', '2025-03-19', 'flight', 347.6, 'submitted');
  - |-
    UPDATE timesheets SET removed_at = '2025-03-18 10:20' WHERE id = 211;
    UPDATE expenses SET status = 'discarded' WHERE id = 311;
    UPDATE expenses SET status = 'approved' WHERE id = 309;
    INSERT INTO invoices VALUES (113, 4, '2025-03-18', 1320);
    INSERT INTO timesheets VALUES (225, 4, 4, '2025-03-18', 8, '2025-03-18 16:35'), (226, 4, 4, '2025-03-18', 5, NULL);
    INSERT INTO expenses VALUES (325, 4, 'R-5125', '2025-03-18', 'rail', 74.9, 'submitted'), (326, 4, 'R-5126', '2025-03-19', 'taxi', 46.3, 'discarded');

vary_columns: [invoices.amount, timesheets.hours, expenses.amount]

change_log:
  - at: "2025-03-03 10:15"
    source: stg_room_bookings
    message: Room names now follow the new signs on the doors.
  - at: "2025-03-05 15:40"
    source: dashboards
    message: Moved the margin chart to the top of the delivery page.
  - at: "2025-03-06 11:05"
    source: stg_timesheets
    message: >-
      Picked up the spring release of the project app. Staff can now take a time entry off their
      sheet themselves; the export keeps the line and notes when they did.
    bearing: clue
  - at: "2025-03-07 14:20"
    source: stg_expenses
    message: >-
      Claims now have a bin button in the app. Binned claims leave the project page but stay in the
      feed under a status of their own, which is handy for audit.
    bearing: clue
  - at: "2025-03-10 09:30"
    source: stg_employees
    message: >-
      Rebuilt the employee table from the new HR system ahead of the pay review, appending each
      department's hourly costs in turn.
    bearing: lead
  - at: "2025-03-11 13:00"
    source: stg_helpdesk_tickets
    message: Ticket priorities are now written in lower case.
  - at: "2025-03-12 16:10"
    source: stg_software_licences
    message: Updated the renewal dates from procurement's list.

scheduler_runs:
  - {at: "2025-03-04 23:00", source: load_timesheets, message: success}
  - {at: "2025-03-04 23:45", source: build_project_margins, message: success}
  - {at: "2025-03-07 22:00", source: load_room_bookings, message: success}
  - {at: "2025-03-11 22:30", source: load_invoices, message: success}
  - at: "2025-03-11 23:15"
    source: load_expenses
    message: Connection lost partway through the batch; restarted from the beginning and succeeded.
    bearing: lead
  - {at: "2025-03-12 23:00", source: load_timesheets, message: success}
  - {at: "2025-03-12 23:45", source: build_project_margins, message: success}

diff_sql: |-
  WITH lines AS (SELECT day, project_id, amount AS billed, 0 AS labour, 0 AS spent FROM invoices UNION ALL SELECT t.day, t.project_id, 0, t.hours * e.hourly_cost, 0 FROM timesheets t JOIN employees e ON e.id = t.employee_id UNION ALL SELECT day, project_id, 0, 0, amount FROM expenses) SELECT l.day AS day, p.name AS project, ROUND(SUM(l.billed), 2) AS invoiced, ROUND(SUM(l.labour), 2) AS labour_cost, ROUND(SUM(l.spent), 2) AS expense_cost, ROUND(SUM(l.billed - l.labour - l.spent), 2) AS margin FROM lines l JOIN projects p ON p.id = l.project_id WHERE l.day IN (:date_a, :date_b) GROUP BY l.day, p.name ORDER BY l.day, p.name

probe_sql: |-
  SELECT 'timesheets' AS source, CASE WHEN removed_at IS NULL THEN 'removed_at empty' ELSE 'removed_at set' END AS state, COUNT(*) AS entries, MIN(day) AS first_day, MAX(day) AS last_day FROM timesheets GROUP BY 2 UNION ALL SELECT 'expenses', status, COUNT(*), MIN(day), MAX(day) FROM expenses GROUP BY status ORDER BY 1, 2

distractors:
  - name: compare_room_bookings
    description: Count the bookings of each meeting room on two days.
    params:
      - {name: date_a, type: string}
      - {name: date_b, type: string}
    sql: |-
      SELECT day, room, COUNT(*) AS bookings FROM room_bookings WHERE day IN (:date_a, :date_b) GROUP BY day, room ORDER BY day, room
  - name: compare_helpdesk_tickets
    description: Count the helpdesk tickets by priority on two days.
    params:
      - {name: date_a, type: string}
      - {name: date_b, type: string}
    sql: |-
      SELECT day, priority, COUNT(*) AS tickets FROM helpdesk_tickets WHERE day IN (:date_a, :date_b) GROUP BY day, priority ORDER BY day, priority
  - name: list_software_licences
    description: List the company's software licences with their seats and renewal dates.
    sql: |-
      SELECT product, seats, renews_on FROM software_licences ORDER BY renews_on, id
  - name: list_helpdesk_tickets
    description: List the problems that staff reported to the helpdesk, newest first.
    sql: |-
      SELECT day, topic, priority FROM helpdesk_tickets ORDER BY day DESC, id DESC
  - name: list_meetings
    description: List the booked meetings with their rooms and purposes, newest first.
    sql: |-
      SELECT day, room, purpose FROM room_bookings ORDER BY day DESC, id DESC
  - name: summarise_ticket_topics
    description: Show how often each helpdesk topic came up and when it was last reported.
    sql: |-
      SELECT topic, COUNT(*) AS tickets, MAX(day) AS last_reported FROM helpdesk_tickets GROUP BY topic ORDER BY topic

figures_sql: |-
  SELECT '2025-03-04' AS date_a, '2025-03-11' AS date_b, b.project AS project, b.margin AS shown, f.margin AS expected FROM broken b JOIN fixed f ON f.project = b.project ORDER BY f.margin - b.margin DESC, b.project LIMIT 1

request: >-
  The project_margins report has {project} at a margin of {shown}, but its manager sees {expected}
  in the project app, and other projects look low too. The two still agreed on {date_a} and were
  apart by {date_b}. The report should list every project with its margin to date, as the app has it
  now: the amount invoiced, less labour (hours times the employee's hourly cost), less expenses,
  rounded to two decimals. Expenses count whether they are approved or still awaiting approval, and
  a project with nothing under one of these headings has zero there. Can you find out what went
  wrong before the portfolio review?
