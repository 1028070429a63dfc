# yaml-language-server: $schema=.incident-blueprint.schema.json
type: blueprint
format: 2
kind: incident
family: department-payroll-cost-jump-dbde2a
complexity: easy

provenance:
  scenario: payroll cost per department jumped after a nightly job was retried
  model: model-written
  prompt_version: fabd0571

name: department-payroll-cost-jump
title: Payroll cost per department jumped overnight
domain: enterprise
tags: [payroll, finance]

seed_sql: |-
  CREATE TABLE departments (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
  CREATE TABLE employees (id INTEGER PRIMARY KEY, full_name TEXT NOT NULL, job_title TEXT NOT NULL, hired_on TEXT NOT NULL);
  CREATE TABLE payroll_lines (id INTEGER PRIMARY KEY, entry_ref TEXT NOT NULL, employee_id INTEGER NOT NULL REFERENCES employees (id), department_id INTEGER NOT NULL REFERENCES departments (id), work_date TEXT NOT NULL, gross_pay REAL NOT NULL, batch_id INTEGER NOT NULL);
  CREATE TABLE leave_requests (id INTEGER PRIMARY KEY, employee_id INTEGER NOT NULL REFERENCES employees (id), requested_on TEXT NOT NULL, starts_on TEXT NOT NULL, days INTEGER NOT NULL, status TEXT NOT NULL);
  CREATE TABLE job_openings (id INTEGER PRIMARY KEY, department_id INTEGER NOT NULL REFERENCES departments (id), job_title TEXT NOT NULL, posted_on TEXT NOT NULL);
  INSERT INTO departments VALUES (1, 'Logistics'), (2, 'Customer Support'), (3, 'Facilities');
  INSERT INTO employees VALUES (101, 'Amara Okafor', 'Dispatcher', '2021-06-14'), (102, 'Tomas Lindgren', 'Forklift operator', '2022-09-05'), (103, 'Priya Nair', 'Support agent', '2023-01-16'), (104, 'Daniel Reyes', 'Support agent', '2024-04-08'), (105, 'Helen Marsh', 'Maintenance technician', '2020-11-02');
  INSERT INTO payroll_lines VALUES (1, 'PE-7001', 101, 1, '2025-03-10', 212.5, 501), (2, 'PE-7002', 102, 1, '2025-03-10', 188.4, 501), (3, 'PE-7003', 103, 2, '2025-03-10', 88.25, 501), (4, 'PE-7004', 103, 2, '2025-03-10', 88.25, 501), (5, 'PE-7005', 105, 3, '2025-03-10', 204.8, 501), (6, 'PE-7006', 101, 1, '2025-03-11', 212.5, 502), (7, 'PE-7007', 102, 1, '2025-03-11', 194.1, 502), (8, 'PE-7008', 104, 2, '2025-03-11', 171.6, 502), (9, 'PE-7009', 105, 3, '2025-03-11', 198.3, 502), (10, 'PE-7010', 101, 1, '2025-03-12', 219.75, 503), (11, 'PE-7011', 102, 1, '2025-03-12', 188.4, 503), (12, 'PE-7012', 104, 2, '2025-03-12', 171.6, 503), (13, 'PE-7010', 101, 1, '2025-03-12', 219.75, 504), (14, 'PE-7011', 102, 1, '2025-03-12', 188.4, 504), (15, 'PE-7012', 104, 2, '2025-03-12', 171.6, 504), (16, 'PE-7013', 105, 3, '2025-03-12', 102.4, 504), (17, 'PE-7014', 105, 3, '2025-03-12', 102.4, 504), (18, 'PE-7015', 101, 1, '2025-03-13', 212.5, 505), (19, 'PE-7016', 102, 1, '2025-03-13', 191.2, 505), (20, 'PE-7017', 103, 2, '2025-03-13', 176.5, 505), (21, 'PE-7018', 105, 3, '2025-03-13', 204.8, 505);
  INSERT INTO leave_requests VALUES (1, 102, '2025-03-06', '2025-04-14', 5, 'approved'), (2, 103, '2025-03-11', '2025-05-02', 1, 'approved'), (3, 105, '2025-03-12', '2025-06-09', 10, 'pending'), (4, 101, '2025-03-12', '2025-04-22', 3, 'pending');
  INSERT INTO job_openings VALUES (1, 2, 'Support team lead', '2025-03-04'), (2, 1, 'Route planner', '2025-03-11'), (3, 3, 'Electrician', '2025-03-12');

cause: duplicate_load
locations: [payroll_lines.entry_ref, payroll_lines.batch_id]
report: payroll_cost_by_department

broken_sql: |-
  SELECT d.name AS department, ROUND(SUM(p.gross_pay), 2) AS payroll_cost FROM payroll_lines p JOIN departments d ON d.id = p.department_id GROUP BY d.name

reference_sql: |-
  SELECT d.name AS department, ROUND(SUM(p.gross_pay), 2) AS payroll_cost FROM (SELECT DISTINCT entry_ref, department_id, gross_pay FROM payroll_lines) p JOIN departments d ON d.id = p.department_id GROUP BY d.name

alternative_sql: |-
  SELECT d.name AS department, ROUND(SUM(p.gross_pay), 2) AS payroll_cost FROM payroll_lines p JOIN departments d ON d.id = p.department_id WHERE p.id IN (SELECT MIN(id) FROM payroll_lines GROUP BY entry_ref) GROUP BY d.name

near_misses:
  - |-
    SELECT d.name AS department, ROUND(SUM(p.gross_pay), 2) AS payroll_cost FROM payroll_lines p JOIN departments d ON d.id = p.department_id WHERE p.batch_id <> 503 GROUP BY d.name
  - |-
    SELECT d.name AS department, ROUND(SUM(p.gross_pay), 2) AS payroll_cost FROM (SELECT DISTINCT employee_id, department_id, work_date, gross_pay FROM payroll_lines) p JOIN departments d ON d.id = p.department_id GROUP BY d.name

holdouts:
  - |-
    INSERT INTO departments VALUES (4, 'Security');
    INSERT INTO employees VALUES (106, 'Marek Novak', 'Security officer', '2025-03-17');
    INSERT INTO payroll_lines VALUES (22, 'PE-7019', 106, 4, '2025-03-17', 96.5, 507), (23, 'PE-7020', 106, 4, '2025-03-17', 96.5, 507), (24, 'PE-7019', 106, 4, '2025-03-17', 96.5, 508), (25, 'PE-7020', 106, 4, '2025-03-17', 96.5, 508), (26, 'PE-7021', 101, 1, '2025-03-17', 224.3, 508), (27, 'PE-7022', 106, 4, '2025-03-18', 185.7, 509);
  - |-
    INSERT INTO payroll_lines VALUES (31, 'PE-7031', 105, 3, '2025-03-20', 210.6, 512), (32, 'PE-7031', 105, 3, '2025-03-20', 210.6, 513), (33, 'PE-7032', 103, 2, '2025-03-20', 179.9, 513), (34, 'PE-7031', 105, 3, '2025-03-20', 210.6, 514), (35, 'PE-7032', 103, 2, '2025-03-20', 179.9, 514), (36, 'PE-7033', 104, 2, '2025-03-20', 179.9, 514), (37, 'PE-7034', 102, 1, '2025-03-20', 186.15, 514);

vary_columns: [payroll_lines.gross_pay]

change_log:
  - at: "2025-03-04 10:15"
    source: stg_job_openings
    message: Job titles now come from the recruiting catalogue.
  - at: "2025-03-06 13:40"
    source: stg_leave_requests
    message: Added the date on which each request was made.
  - at: "2025-03-07 15:20"
    source: load_payroll
    message: >-
      The loader now commits as it goes and retries by itself after a timeout. Each attempt gets its
      own batch_id. The entry_ref that the payroll system issues for each shift worked is passed
      through unchanged.
    bearing: clue
  - at: "2025-03-10 09:05"
    source: dashboards
    message: Moved the payroll chart to the finance overview page.
  - at: "2025-03-12 11:30"
    source: stg_departments
    message: Rebuilt the department list from the new organisation chart.
    bearing: lead
  - at: "2025-03-13 14:10"
    source: stg_employees
    message: Trimmed trailing spaces from job titles.

scheduler_runs:
  - {at: "2025-03-10 23:30", source: load_payroll, message: "success, batch 501"}
  - {at: "2025-03-11 23:30", source: load_payroll, message: "success, batch 502"}
  - {at: "2025-03-12 22:00", source: load_departments, message: success}
  - at: "2025-03-12 23:50"
    source: load_payroll
    message: >-
      success on retry as batch 504, which read the day's export from the top after batch 503 timed
      out
    bearing: clue
  - {at: "2025-03-13 05:00", source: load_leave_requests, message: success}
  - {at: "2025-03-13 05:15", source: load_job_openings, message: success}
  - {at: "2025-03-13 23:30", source: load_payroll, message: "success, batch 505"}

diff_sql: |-
  SELECT p.work_date AS work_date, d.name AS department, ROUND(SUM(p.gross_pay), 2) AS payroll_cost FROM payroll_lines p JOIN departments d ON d.id = p.department_id WHERE p.work_date IN (:date_a, :date_b) GROUP BY p.work_date, d.name ORDER BY p.work_date, d.name

probe_sql: |-
  SELECT entry_ref, work_date, COUNT(*) AS copies, MIN(batch_id) AS first_batch, MAX(batch_id) AS last_batch FROM payroll_lines GROUP BY entry_ref, work_date HAVING COUNT(*) > 1 ORDER BY entry_ref

distractors:
  - name: list_employees
    description: List the employees with their job titles and hire dates.
    sql: |-
      SELECT id, full_name, job_title, hired_on FROM employees ORDER BY id
  - name: get_employee
    description: Show the HR record of one employee.
    params:
      - {name: employee_id, type: integer}
    sql: |-
      SELECT id, full_name, job_title, hired_on FROM employees WHERE id = :employee_id
  - name: headcount_by_job_title
    description: Count the employees who hold each job title.
    sql: |-
      SELECT job_title, COUNT(*) AS headcount FROM employees GROUP BY job_title ORDER BY job_title
  - name: compare_leave_requests
    description: Compare the leave requested on two days.
    params:
      - {name: date_a, type: string}
      - {name: date_b, type: string}
    sql: |-
      SELECT requested_on, COUNT(*) AS requests, SUM(days) AS days_requested FROM leave_requests WHERE requested_on IN (:date_a, :date_b) GROUP BY requested_on ORDER BY requested_on
  - name: leave_by_status
    description: Total the days of leave by approval status.
    sql: |-
      SELECT status, SUM(days) AS total_days FROM leave_requests GROUP BY status ORDER BY status
  - name: list_job_openings
    description: List the vacancies that departments posted between two dates.
    params:
      - {name: date_a, type: string}
      - {name: date_b, type: string}
    sql: |-
      SELECT posted_on, department_id, job_title FROM job_openings WHERE posted_on BETWEEN :date_a AND :date_b ORDER BY posted_on, id

figures_sql: |-
  SELECT '2025-03-11' AS date_a, '2025-03-12' AS date_b, b.department AS department, b.payroll_cost AS shown, f.payroll_cost AS expected FROM broken b JOIN fixed f ON f.department = b.department ORDER BY b.payroll_cost - f.payroll_cost DESC, b.department LIMIT 1

request: >-
  The payroll_cost_by_department report has {department} at {shown}, but the payroll office makes it
  {expected}. The figures still agreed for {date_a} and jumped with {date_b}, although nobody was
  hired or given a raise. For every department with payroll entries, the report should give the
  total gross pay for all shifts worked to date, rounded to two decimals. Can you find out what went
  wrong before we send the costs to the department heads?
