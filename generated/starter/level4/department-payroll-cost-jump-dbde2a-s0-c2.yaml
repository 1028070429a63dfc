# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: department-payroll-cost-jump-dbde2a-s0-c2
family: department-payroll-cost-jump-dbde2a
title: Payroll cost per department jumped overnight
kind: incident
domain: enterprise
complexity: easy
tags: [payroll, finance]

prompt: |-
  The payroll_cost_by_department report has Logistics at 2003.56, but the payroll office makes it 1629.63. The figures still agreed for 2025-03-11 and jumped with 2025-03-12, although nobody was hired or given a raise. For every department with payroll entries, the report should give the total gross pay for all shifts worked to date, rounded to two decimals. Can you find out what went wrong before we send the costs to the department heads?

  Submit the cause, one column at its root, and a corrected query that stays right as new data arrives. It must return exactly these columns: department, payroll_cost.

seed_sql: |
  CREATE TABLE departments (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
  CREATE TABLE employees (id INTEGER PRIMARY KEY, full_name TEXT NOT NULL, job_title TEXT NOT NULL, hired_on TEXT NOT NULL);
  CREATE TABLE payroll_lines (id INTEGER PRIMARY KEY, entry_ref TEXT NOT NULL, employee_id INTEGER NOT NULL REFERENCES employees (id), department_id INTEGER NOT NULL REFERENCES departments (id), work_date TEXT NOT NULL, gross_pay REAL NOT NULL, batch_id INTEGER NOT NULL);
  CREATE TABLE leave_requests (id INTEGER PRIMARY KEY, employee_id INTEGER NOT NULL REFERENCES employees (id), requested_on TEXT NOT NULL, starts_on TEXT NOT NULL, days INTEGER NOT NULL, status TEXT NOT NULL);
  CREATE TABLE job_openings (id INTEGER PRIMARY KEY, department_id INTEGER NOT NULL REFERENCES departments (id), job_title TEXT NOT NULL, posted_on TEXT NOT NULL);
  INSERT INTO departments (id, name) VALUES
    (1, 'Logistics'),
    (2, 'Customer Support'),
    (3, 'Facilities');
  INSERT INTO employees (id, full_name, job_title, hired_on) VALUES
    (101, 'Amara Okafor', 'Dispatcher', '2021-06-14'),
    (102, 'Tomas Lindgren', 'Forklift operator', '2022-09-05'),
    (103, 'Priya Nair', 'Support agent', '2023-01-16'),
    (104, 'Daniel Reyes', 'Support agent', '2024-04-08'),
    (105, 'Helen Marsh', 'Maintenance technician', '2020-11-02');
  INSERT INTO job_openings (id, department_id, job_title, posted_on) VALUES
    (1, 2, 'Support team lead', '2025-03-04'),
    (2, 1, 'Route planner', '2025-03-11'),
    (3, 3, 'Electrician', '2025-03-12');
  INSERT INTO payroll_lines (id, entry_ref, employee_id, department_id, work_date, gross_pay, batch_id) VALUES
    (1, 'PE-7001', 101, 1, '2025-03-10', 252.73, 501),
    (2, 'PE-7002', 102, 1, '2025-03-10', 152.0, 501),
    (3, 'PE-7003', 103, 2, '2025-03-10', 69.35, 501),
    (4, 'PE-7004', 103, 2, '2025-03-10', 69.35, 501),
    (5, 'PE-7005', 105, 3, '2025-03-10', 179.06, 501),
    (6, 'PE-7006', 101, 1, '2025-03-11', 252.73, 502),
    (7, 'PE-7007', 102, 1, '2025-03-11', 195.15, 502),
    (8, 'PE-7008', 104, 2, '2025-03-11', 123.21, 502),
    (9, 'PE-7009', 105, 3, '2025-03-11', 151.06, 502),
    (10, 'PE-7010', 101, 1, '2025-03-12', 221.93, 503),
    (11, 'PE-7011', 102, 1, '2025-03-12', 152.0, 503),
    (12, 'PE-7012', 104, 2, '2025-03-12', 123.21, 503),
    (13, 'PE-7010', 101, 1, '2025-03-12', 221.93, 504),
    (14, 'PE-7011', 102, 1, '2025-03-12', 152.0, 504),
    (15, 'PE-7012', 104, 2, '2025-03-12', 123.21, 504),
    (16, 'PE-7013', 105, 3, '2025-03-12', 89.77, 504),
    (17, 'PE-7014', 105, 3, '2025-03-12', 89.77, 504),
    (18, 'PE-7015', 101, 1, '2025-03-13', 252.73, 505),
    (19, 'PE-7016', 102, 1, '2025-03-13', 150.36, 505),
    (20, 'PE-7017', 103, 2, '2025-03-13', 182.01, 505),
    (21, 'PE-7018', 105, 3, '2025-03-13', 179.06, 505);
  INSERT INTO leave_requests (id, employee_id, requested_on, starts_on, days, status) VALUES
    (1, 102, '2025-03-06', '2025-04-14', 5, 'approved'),
    (2, 103, '2025-03-11', '2025-05-02', 1, 'approved'),
    (3, 105, '2025-03-12', '2025-06-09', 10, 'pending'),
    (4, 101, '2025-03-12', '2025-04-22', 3, 'pending');
  CREATE TABLE report_definitions (name TEXT PRIMARY KEY, definition TEXT NOT NULL);
  INSERT INTO report_definitions (name, definition) VALUES
    ('payroll_cost_by_department', 'SELECT d.name AS department, ROUND(SUM(p.gross_pay), 2) AS payroll_cost FROM payroll_lines p JOIN departments d ON d.id = p.department_id GROUP BY d.name');
  CREATE TABLE change_log (at TEXT NOT NULL, source TEXT NOT NULL, message TEXT NOT NULL);
  INSERT INTO change_log (at, source, message) VALUES
    ('2025-03-04 10:15', 'stg_job_openings', 'Job titles now come from the recruiting catalogue.'),
    ('2025-03-06 13:40', 'stg_leave_requests', 'Added the date on which each request was made.'),
    ('2025-03-07 15:20', 'load_payroll', 'The loader now commits as it goes and retries by itself after a timeout. Each attempt gets its own batch_id. The entry_ref that the payroll system issues for each shift worked is passed through unchanged.'),
    ('2025-03-10 09:05', 'dashboards', 'Moved the payroll chart to the finance overview page.'),
    ('2025-03-12 11:30', 'stg_departments', 'Rebuilt the department list from the new organisation chart.'),
    ('2025-03-13 14:10', 'stg_employees', 'Trimmed trailing spaces from job titles.');
  CREATE TABLE scheduler_runs (at TEXT NOT NULL, job TEXT NOT NULL, message TEXT NOT NULL);
  INSERT INTO scheduler_runs (at, job, message) VALUES
    ('2025-03-10 23:30', 'load_payroll', 'success, batch 501'),
    ('2025-03-11 23:30', 'load_payroll', 'success, batch 502'),
    ('2025-03-12 22:00', 'load_departments', 'success'),
    ('2025-03-12 23:50', 'load_payroll', 'success on retry as batch 504, which read the day''s export from the top after batch 503 timed out'),
    ('2025-03-13 05:00', 'load_leave_requests', 'success'),
    ('2025-03-13 05:15', 'load_job_openings', 'success'),
    ('2025-03-13 23:30', 'load_payroll', 'success, batch 505');

tools:
  - name: check_logs
    description: Read the pipeline's change log, newest first.
    role: required
    sql: |-
      SELECT at, source, message FROM change_log ORDER BY at DESC
  - name: leave_by_status
    description: Total the days of leave by approval status.
    role: noise
    sql: |-
      SELECT status, SUM(days) AS total_days FROM leave_requests GROUP BY status ORDER BY status
  - name: list_job_openings
    description: List the vacancies that departments posted between two dates.
    role: noise
    params:
      date_a: {type: string, description: As YYYY-MM-DD.}
      date_b: {type: string, description: As YYYY-MM-DD.}
    sql: |-
      SELECT posted_on, department_id, job_title FROM job_openings WHERE posted_on BETWEEN :date_a AND :date_b ORDER BY posted_on, id
  - {name: list_tables, builtin: true, role: required, cost: 0.5}
  - {name: run_sql, builtin: true, role: required, cost: 2, depends_on: [list_tables]}
  - name: check_airflow
    description: Read the scheduler's run history, newest first.
    role: required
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
      SELECT p.work_date AS work_date, d.name AS department, ROUND(SUM(p.gross_pay), 2) AS payroll_cost FROM payroll_lines p JOIN departments d ON d.id = p.department_id WHERE p.work_date IN (:date_a, :date_b) GROUP BY p.work_date, d.name ORDER BY p.work_date, d.name
  - name: show_report
    description: Show the query behind the report.
    role: required
    sql: |-
      SELECT name, definition FROM report_definitions
  - {name: inspect_schema, builtin: true, role: required, depends_on: [list_tables]}
  - name: list_employees
    description: List the employees with their job titles and hire dates.
    role: noise
    sql: |-
      SELECT id, full_name, job_title, hired_on FROM employees ORDER BY id

noise_ratio: 0.3
limits: {max_steps: 15, budget: 20, min_steps: 2}

paths:
  - type: optimal
    score: 1
    steps:
      - {tool: show_report, reasoning: See how the report is calculated.}
      - tool: diff_report
        args: {date_a: "2025-03-11", date_b: "2025-03-12"}
        reasoning: Confirm the symptom.
      - {tool: check_logs, reasoning: Look for a change around that time.}
      - {tool: check_airflow, reasoning: Look for an unusual run.}
      - {tool: list_tables, reasoning: See what data there is.}
      - tool: inspect_schema
        args: {table: payroll_lines}
        reasoning: Learn the columns of payroll_lines.
      - tool: inspect_schema
        args: {table: departments}
        reasoning: Learn the columns of departments.
      - tool: run_sql
        args:
          query: >-
            SELECT entry_ref, work_date, COUNT(*) AS copies, MIN(batch_id) AS first_batch,
            MAX(batch_id) AS last_batch FROM payroll_lines GROUP BY entry_ref, work_date HAVING
            COUNT(*) > 1 ORDER BY entry_ref
        reasoning: Test the suspicion on the data.
      - tool: submit
        args:
          cause: duplicate_load
          location: payroll_lines.entry_ref
          sql: |-
            SELECT d.name AS department, ROUND(SUM(p.gross_pay), 2) AS payroll_cost FROM payroll_lines p JOIN departments d ON d.id = p.department_id WHERE p.id IN (SELECT MIN(id) FROM payroll_lines GROUP BY entry_ref) GROUP BY d.name
        reasoning: The data confirms the cause.
  - type: recovery
    note: "Asks for * before it knows the columns."
    score: 0.98
    steps:
      - {tool: show_report, reasoning: See how the report is calculated.}
      - tool: diff_report
        args: {date_a: "2025-03-11", date_b: "2025-03-12"}
        reasoning: Confirm the symptom.
      - {tool: check_logs, reasoning: Look for a change around that time.}
      - {tool: check_airflow, reasoning: Look for an unusual run.}
      - {tool: list_tables, reasoning: See what data there is.}
      - {tool: run_sql, args: {query: "SELECT * FROM payroll_lines"}, reasoning: Look at rows.}
      - tool: inspect_schema
        args: {table: payroll_lines}
        reasoning: Learn the columns of payroll_lines.
      - tool: inspect_schema
        args: {table: departments}
        reasoning: Learn the columns of departments.
      - tool: run_sql
        args:
          query: >-
            SELECT entry_ref, work_date, COUNT(*) AS copies, MIN(batch_id) AS first_batch,
            MAX(batch_id) AS last_batch FROM payroll_lines GROUP BY entry_ref, work_date HAVING
            COUNT(*) > 1 ORDER BY entry_ref
        reasoning: Test the suspicion on the data.
      - tool: submit
        args:
          cause: duplicate_load
          location: payroll_lines.entry_ref
          sql: |-
            SELECT d.name AS department, ROUND(SUM(p.gross_pay), 2) AS payroll_cost FROM payroll_lines p JOIN departments d ON d.id = p.department_id WHERE p.id IN (SELECT MIN(id) FROM payroll_lines GROUP BY entry_ref) GROUP BY d.name
        reasoning: The data confirms the cause.
  - type: instructive
    note: Submits a fix that does not hold for all data.
    score: 0.3
    steps:
      - {tool: show_report}
      - {tool: diff_report, args: {date_a: "2025-03-11", date_b: "2025-03-12"}}
      - {tool: check_logs}
      - tool: submit
        args:
          cause: duplicate_load
          location: payroll_lines.entry_ref
          sql: |-
            SELECT d.name AS department, ROUND(SUM(p.gross_pay), 2) AS payroll_cost FROM payroll_lines p JOIN departments d ON d.id = p.department_id WHERE p.batch_id <> 503 GROUP BY d.name

rubric:
  - id: cause
    check: diagnosis
    weight: 0.3
    cause: duplicate_load
    choices:
      - sign_error
      - integer_division
      - duplicate_load
      - timezone_shift
      - stale_dimension
      - unit_mismatch
      - key_mismatch
      - null_handling
    locations: [payroll_lines.entry_ref, payroll_lines.batch_id]
    rests_on:
      - >-
        SELECT d.name AS department, ROUND(SUM(p.gross_pay), 2) AS payroll_cost FROM payroll_lines p
        JOIN departments d ON d.id = p.department_id GROUP BY d.name
  - id: fix
    check: query
    weight: 0.5
    tolerance: 0.01
    reference: |-
      SELECT d.name AS department, ROUND(SUM(p.gross_pay), 2) AS payroll_cost FROM (SELECT DISTINCT entry_ref, department_id, gross_pay FROM payroll_lines) p JOIN departments d ON d.id = p.department_id GROUP BY d.name
    broken: |-
      SELECT d.name AS department, ROUND(SUM(p.gross_pay), 2) AS payroll_cost FROM payroll_lines p JOIN departments d ON d.id = p.department_id GROUP BY d.name
    holdouts:
      - |
        INSERT INTO departments (id, name) VALUES
          (4, 'Security');
        INSERT INTO employees (id, full_name, job_title, hired_on) VALUES
          (106, 'Marek Novak', 'Security officer', '2025-03-17');
        INSERT INTO payroll_lines (id, entry_ref, employee_id, department_id, work_date, gross_pay, batch_id) VALUES
          (22, 'PE-7019', 106, 4, '2025-03-17', 87.35, 507),
          (23, 'PE-7020', 106, 4, '2025-03-17', 87.35, 507),
          (24, 'PE-7019', 106, 4, '2025-03-17', 87.35, 508),
          (25, 'PE-7020', 106, 4, '2025-03-17', 87.35, 508),
          (26, 'PE-7021', 101, 1, '2025-03-17', 223.49, 508),
          (27, 'PE-7022', 106, 4, '2025-03-18', 155.62, 509);
      - |
        INSERT INTO payroll_lines (id, entry_ref, employee_id, department_id, work_date, gross_pay, batch_id) VALUES
          (31, 'PE-7031', 105, 3, '2025-03-20', 153.04, 512),
          (32, 'PE-7031', 105, 3, '2025-03-20', 153.04, 513),
          (33, 'PE-7032', 103, 2, '2025-03-20', 232.57, 513),
          (34, 'PE-7031', 105, 3, '2025-03-20', 153.04, 514),
          (35, 'PE-7032', 103, 2, '2025-03-20', 232.57, 514),
          (36, 'PE-7033', 104, 2, '2025-03-20', 232.57, 514),
          (37, 'PE-7034', 102, 1, '2025-03-20', 150.8, 514);
    rests_on:
      - >-
        SELECT d.name AS department, ROUND(SUM(p.gross_pay), 2) AS payroll_cost FROM payroll_lines p
        JOIN departments d ON d.id = p.department_id GROUP BY d.name
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: evidence, check: called, weight: 0.05, required: false, tools: [check_airflow]}
  - {id: explained, check: reasoning, weight: 0.05, required: false}

provenance:
  scenario: payroll cost per department jumped after a nightly job was retried
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 2
